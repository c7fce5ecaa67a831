"""Sends a bundle to a device over ssh, or to a drive. The device itself checks all of it."""

import re
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import IO

from mdd_edge.bundle.opening import Bundle, open_bundle
from mdd_edge.calibration.stored import active_calibrations
from mdd_edge.device.package import SIGNED, write_package
from mdd_edge.device.trust import signature_of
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
