"""`mdd-edge trust`, `install` and `rollback`"""

from contextlib import ExitStack
from pathlib import Path

import click

from mdd_edge.bundle.manifest import MANIFEST_NAME
from mdd_edge.bundle.opening import Bundle
from mdd_edge.calibration.stored import active_calibrations
from mdd_edge.cli.options import allow_older_option, builtin_calibration_option, root_option
from mdd_edge.device import device
from mdd_edge.device.package import entries_of_folder, entries_of_package
from mdd_edge.device.trust import trust_key
from mdd_edge.errors import MddError
from mdd_edge.progress import say


def _report(bundle: Bundle, place: device.Device) -> None:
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
    place = device.Device(root)
    with place.changing():
        key = trust_key(public_key, place.trusted)
    say(f"This device trusts key {key}. To undo that, remove {place.trusted / key}.pub.")


@click.command()
@root_option
@builtin_calibration_option
@allow_older_option
@click.argument("package", type=click.Path(exists=True, allow_dash=True, path_type=Path))
def install(root: Path, builtin_calibration: bool, allow_older: bool, package: Path) -> None:
    """Verify and self-test PACKAGE, then switch to it: a file from `flash` or its folder, a bundle, or - for stdin.

    \b
    Example:
      sudo mdd-edge install /media/usb/mdd-edge-6555b4737a865ebe.tar
    """
    place = device.Device(root)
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
        _report(device.install(place, entries, builtin_calibration, allow_older), place)


@click.command()
@root_option
def rollback(root: Path) -> None:
    """Self-test the previous bundle, then switch back to it, with the calibration that it had."""
    place = device.Device(root)
    _report(device.roll_back(place), place)
