"""`mdd-edge sign` and `flash`, which need no train extra. The device itself checks all that it is sent."""

import re
import shlex
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import IO

import click

from mdd_edge.bundle.calibrations import active_calibrations
from mdd_edge.bundle.manifest import Bundle, open_bundle
from mdd_edge.bundle.trust import signature_of
from mdd_edge.cli.options import allow_older_option, builtin_calibration_option, key_option
from mdd_edge.deploy.package import SIGNED, write_package
from mdd_edge.errors import MddError
from mdd_edge.files import replacing
from mdd_edge.progress import say

_HOST = re.compile(r"[^\s-]\S*")
# Without these a pulled cable would hang the rest of the fleet. The user's own options come first, and so win.
_SSH_OPTIONS = ("-T", "-oConnectTimeout=20", "-oServerAliveInterval=15")


def open_signed(folder: Path) -> Bundle:
    bundle = open_bundle(folder)
    active_calibrations(bundle)
    for file in (bundle.folder / name for name in SIGNED):
        if file.exists() and not signature_of(file).exists():
            raise MddError(f"{file} is not signed, so no device would take it. Run `mdd-edge sign {folder}`.")
    return bundle


def flash_drive(bundle: Bundle, drive: Path) -> Path:
    path = drive / f"mdd-edge-{bundle.id}.tar"
    say(f"Writing {path}")
    with replacing(path) as scratch, scratch.open("wb") as file:
        write_package(bundle, file)
    if drive.stat().st_dev == Path("/").stat().st_dev:
        say(f"{drive} is on this machine's own disk. If you meant a stick, it is not mounted there.", "yellow")
    return path


def _relay(host: str, lines: IO[bytes]) -> None:
    for line in lines:
        say(f"{host}: {line.decode(errors='replace').rstrip()}")


def flash_host(bundle: Bundle, host: str, ssh: Sequence[str], command: str) -> bool:
    """`command` reads the package on its stdin. Returns whether the device switched to it."""
    if not _HOST.fullmatch(host):
        raise MddError(f"'{host}' is not a host. Give it as HOST or USER@HOST.")
    say(f"{host}: sending bundle {bundle.id}")
    arguments = [*ssh, *_SSH_OPTIONS, "--", host, command]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as remote:
        assert remote.stdin
        relay = Thread(target=_relay, args=(host, remote.stdout), daemon=True)
        relay.start()
        with suppress(BrokenPipeError), remote.stdin:  # a device that refuses stops reading, and says why
            write_package(bundle, remote.stdin)
        relay.join()
    return remote.returncode == 0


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
