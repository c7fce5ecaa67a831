"""`mdd-edge sign` and `flash`. Neither needs the train extra."""

import shlex
from pathlib import Path

import click

from mdd_edge.bundle.opening import open_bundle
from mdd_edge.calibration.stored import active_calibrations
from mdd_edge.cli.options import allow_older_option, builtin_calibration_option, key_option
from mdd_edge.errors import MddError
from mdd_edge.progress import say
from mdd_export.flash import flash_drive, flash_host, open_signed

_bundle_argument = click.argument("bundle", type=click.Path(path_type=Path))


@click.command()
@key_option
@_bundle_argument
def sign(key: Path | None, bundle: Path) -> None:
    """Sign BUNDLE and its site calibration. `build` signs too, so this is for a new calibration or another key."""
    from mdd_export.signing import sign_bundle, signing_key

    opened = open_bundle(bundle)
    calibration = active_calibrations(opened).name
    signer = sign_bundle(opened.folder, signing_key(key))
    say(f"Signed bundle {opened.id}, with calibration {calibration}, by key {signer}.")


@click.command()
@click.option("--host", "hosts", multiple=True, metavar="[USER@]HOST", help="Install it there; give it once for each.")
@click.option("--drive", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Write a package there.")
@click.option("--ssh", default="ssh", show_default=True, metavar="COMMAND", help="With any options of its own.")
@click.option("--remote", default="sudo -n mdd-edge", show_default=True, metavar="COMMAND", help="mdd-edge on a host.")
@builtin_calibration_option
@allow_older_option
@_bundle_argument
def flash(
    hosts: tuple[str, ...],
    drive: Path | None,
    ssh: str,
    remote: str,
    builtin_calibration: bool,
    allow_older: bool,
    bundle: Path,
) -> None:
    """Install BUNDLE on devices over ssh, or write it to a drive for `mdd-edge install`.

    \b
    Examples:
      mdd-edge flash qwen/ --host ops@orin-01 --host ops@orin-02
      mdd-edge flash qwen/ --drive /media/usb
    """
    if not (hosts or drive):
        raise click.UsageError("Give --host or --drive.")
    options = " --builtin-calibration" * builtin_calibration + " --allow-older" * allow_older
    if options and not hosts:
        raise click.UsageError(f"With a drive, give{options} to `mdd-edge install` on the device.")
    try:
        ssh_words = shlex.split(ssh) or ["ssh"]
    except ValueError as error:
        raise click.BadParameter(f"{error}.", param_hint="--ssh") from error
    opened = open_signed(bundle)
    if drive:
        say(f"Done. On each device, run: sudo mdd-edge install {flash_drive(opened, drive).name}")
    command = f"{remote} install -{options}"
    if failed := [host for host in hosts if not flash_host(opened, host, ssh_words, command)]:
        raise MddError(f"{len(failed)} of {len(hosts)} hosts did not confirm the switch: {', '.join(failed)}.")
    if hosts:
        say(f"Bundle {opened.id} is current on {', '.join(hosts)}.", "green")
