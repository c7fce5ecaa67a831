"""`mdd-edge trust`, `install`, `rollback` and `doctor`"""

import json
import sys
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

import click

from mdd_edge.bundle.calibrations import active_calibrations
from mdd_edge.bundle.manifest import MANIFEST_NAME, Bundle
from mdd_edge.bundle.trust import trust_key
from mdd_edge.cli.options import allow_older_option, builtin_calibration_option, root_option, threads_option
from mdd_edge.deploy import installing
from mdd_edge.deploy.doctor import examine
from mdd_edge.deploy.package import entries_of_folder, entries_of_package
from mdd_edge.errors import MddError
from mdd_edge.progress import printable, say


def _report(bundle: Bundle, place: installing.Device) -> None:
    back = f" `mdd-edge rollback` goes to {place.previous}." if place.previous else ""
    say(f"Bundle {bundle.id} is current, with calibration {active_calibrations(bundle).name}.{back}", "green")


@click.command()
@root_option
@click.argument("public_key", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def trust(root: Path, public_key: Path) -> None:
    """Let this device install the bundles that PUBLIC_KEY's owner signs.

    \b
    Example:
      sudo mdd-edge trust /media/usb/signing.pub
    """
    place = installing.Device(root)
    with place.changing():
        key = trust_key(public_key, place.trusted)
    say(f"This device trusts key {key}. To undo that, remove {place.trusted / key}.pub.")


@click.command()
@root_option
@builtin_calibration_option
@allow_older_option
@threads_option
@click.argument("package", type=click.Path(exists=True, allow_dash=True, path_type=Path))
def install(root: Path, builtin_calibration: bool, allow_older: bool, threads: int | None, package: Path) -> None:
    """Verify and self-test PACKAGE, then switch to it: a file from `flash` or its folder, a bundle, or - for stdin.

    \b
    Example:
      sudo mdd-edge install /media/usb/mdd-edge-6555b4737a865ebe.tar
    """
    place = installing.Device(root, threads)
    if (
        package.is_dir()
        and not (package / MANIFEST_NAME).exists()
        and (found := sorted(package.glob("mdd-edge-*.tar")))
    ):
        if len(found) > 1:
            raise MddError(f"{package} holds {len(found)} packages. Name one, such as {found[0]}.")
        package = found[0]
    with ExitStack() as stack:
        if package.is_dir():
            entries = entries_of_folder(package)
        else:
            entries = entries_of_package(stack.enter_context(click.open_file(package, "rb")))
        _report(installing.install(place, entries, builtin_calibration, allow_older), place)


@click.command()
@root_option
@threads_option
def rollback(root: Path, threads: int | None) -> None:
    """Self-test the previous bundle, then switch back to it, with the calibration that it had."""
    place = installing.Device(root, threads)
    _report(installing.roll_back(place), place)


_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


@click.command()
@click.option("--bundle", type=click.Path(path_type=Path), help="The bundle to check.  [default: the installed one]")
@root_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each finding.")
@threads_option
def doctor(bundle: Path | None, root: Path, as_json: bool, threads: int | None) -> None:
    """Check this machine and its bundle, and say how to fix what is wrong. The status is 1 if there is a problem."""
    healthy = True
    for finding in examine(bundle, installing.Device(root, threads)):
        healthy &= finding.level != "problem"
        if as_json:
            click.echo(json.dumps(asdict(finding)))
            continue
        level = click.style(f"{finding.level.upper():<8}", _COLOURS[finding.level], bold=finding.level == "problem")
        click.echo(f"{level} {finding.check:<14} {printable(finding.found)}")
        if finding.fix:
            click.echo(f"{'':<23} Fix: {finding.fix}")
    sys.exit(0 if healthy else 1)
