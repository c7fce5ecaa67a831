"""A device's folder of bundles. One rename of the link `current` is the only step that changes what runs."""

import fcntl
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from mdd_edge.backbone.tap import Tuning
from mdd_edge.bundle import calibrations
from mdd_edge.bundle.manifest import MANIFEST_NAME, Bundle, open_bundle, read_manifest
from mdd_edge.bundle.memory import shortfall
from mdd_edge.bundle.trust import TRUSTED, device_key, signature_of
from mdd_edge.deploy.package import Entry, unpack
from mdd_edge.deploy.self_test import run_self_test
from mdd_edge.device import machine
from mdd_edge.device.turn_taking import LOCKS, SERVING, is_held, services_aside
from mdd_edge.errors import MddError
from mdd_edge.files import replacing, sync, try_lock
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say

# In a bundle's folder, the id of the bundle that it took over from. So one switch changes both current and previous.
PREVIOUS = "previous"


@dataclass(frozen=True)
class Device:
    root: Path
    threads: int | None = None  # The self-test uses so many.

    @property
    def trusted(self) -> Path:
        return self.root / TRUSTED

    @property
    def link(self) -> Path:
        return self.root / "current"

    def folder(self, bundle_id: str) -> Path:
        return self.root / "bundles" / bundle_id

    @property
    def current(self) -> str | None:
        return self.link.readlink().name if self.link.is_symlink() else None

    @property
    def previous(self) -> str | None:
        note = self.link / PREVIOUS
        return note.read_text() or None if note.exists() else None

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Files are readable by the service's user, and the root's own mode keeps everyone else out."""
        old_mask = os.umask(0o022)
        try:
            self.root.mkdir(mode=0o750, parents=True, exist_ok=True)
            for name in LOCKS:
                (self.root / name).touch()
            with (self.root / "install.lock").open("wb") as lock:
                if not try_lock(lock, fcntl.LOCK_EX):
                    raise MddError(f"Another install or rollback is under way in {self.root}.")
                device_key(self.root)
                yield
        finally:
            os.umask(old_mask)


def _prove(bundle: Bundle, device: Device) -> None:
    """The services have stepped aside, so their memory counts as free."""
    serving = is_held(device.root, SERVING)
    if bundle.manifest.backbone.monitor_only and serving:
        raise MddError(f"Bundle {bundle.id} is monitor-only and cannot write answers, but a server is running here.")
    if missing := shortfall(bundle, Tuning(generating=serving)):
        raise MddError(f"{missing} Stop other programs, or build it with a smaller context or model.")
    with Monitor(bundle, device.threads) as monitor:
        say(run_self_test(monitor))
        say(monitor.describe())
        if machine.must_use_gpu() and not monitor.tap.ran_on_gpu:
            say(f"WARNING: {machine.ON_CPU}. Run `sudo mdd-edge doctor`.", "bold red")


def _switch(device: Device, bundle_id: str) -> None:
    if bundle_id != device.current:
        with replacing(device.folder(bundle_id) / PREVIOUS) as scratch:
            scratch.write_text(device.current or "")
    pending = device.root / ".next"
    pending.unlink(missing_ok=True)
    pending.symlink_to(device.folder(bundle_id).relative_to(device.root))
    pending.replace(device.link)
    sync(device.root)


def _is_calibration(file: Path) -> bool:
    """Its signature and its seal count too."""
    return file.stem == Path(calibrations.FILE_NAME).stem


def _take_calibration(arrived: Bundle, shelved: Bundle) -> None:
    """One that came in a package has its signature beside it, and gives way to the next. One made here stays."""
    brought, own = calibrations.active_calibrations(arrived), shelved.folder / calibrations.FILE_NAME
    made_here = own.exists() and not signature_of(own).exists()
    if made_here and (name := calibrations.active_calibrations(shelved).name) != brought.name:
        say(f"This device's own calibration {name} stays. To take {brought.name}, remove {own} first.", "yellow")
        return
    say(f"The package brings calibration {calibrations.save_calibration(shelved, brought.overall, brought.domains)}.")
    signature_of(arrived.folder / calibrations.FILE_NAME).replace(signature_of(own))


def _shelve(arrived: Bundle, device: Device) -> Bundle:
    """Each file is the same as any that it replaces."""
    shelved = Bundle(device.folder(arrived.id), arrived.manifest, arrived.id)
    shelved.folder.mkdir(parents=True, exist_ok=True)
    for file in sorted(arrived.folder.iterdir(), key=lambda file: file.name == MANIFEST_NAME):
        if not _is_calibration(file):
            file.replace(shelved.folder / file.name)
    if (arrived.folder / calibrations.FILE_NAME).exists():
        _take_calibration(arrived, shelved)
    for folder in (shelved.folder, shelved.folder.parent):
        sync(folder)
    return shelved


def _prune(device: Device) -> None:
    """Older bundles go. Their calibrations are small, and stay."""
    for folder in device.folder("").iterdir():
        if folder.name not in (device.current, device.previous):
            (folder / MANIFEST_NAME).unlink(missing_ok=True)
            for file in folder.iterdir():
                if file.is_file() and not _is_calibration(file):
                    file.unlink()
            if not any(folder.iterdir()):
                folder.rmdir()


def _calibration_lost(device: Device, bundle: Bundle) -> str | None:
    """Say what the site has now, and would lack with `bundle`."""
    next_one = calibrations.active_calibrations(bundle)
    if not (device.link / calibrations.FILE_NAME).exists():
        return None
    if next_one.name == calibrations.BUILTIN:
        return "site calibration"
    with suppress(MddError):  # a damaged bundle must not keep its replacement out
        running = calibrations.active_calibrations(Bundle(device.link, *read_manifest(device.link)))
        if domains := running.domains.keys() - next_one.domains.keys():
            return f"calibration for the domain {min(domains)}"
    return None


def _is_older(bundle: Bundle, device: Device) -> bool:
    """A bundle that does not say when it was built is older than any that does."""
    with suppress(MddError):  # a damaged bundle must not keep its replacement out
        return (bundle.manifest.built or "") < (read_manifest(device.link)[0].built or "")
    return False


def install(
    device: Device, entries: Iterable[Entry], builtin_calibration: bool = False, allow_older: bool = False
) -> Bundle:
    incoming = device.root / "incoming"
    with device.changing():
        shutil.rmtree(incoming, ignore_errors=True)  # what a killed install left
        incoming.mkdir()
        try:
            unpack(entries, incoming, device.trusted)
            arrived = open_bundle(incoming)
            if not arrived.manifest.self_test:
                raise MddError("The bundle has no self-test. Run `mdd-edge build` again, to get one that has.")
            if not allow_older and _is_older(arrived, device):
                raise MddError(
                    f"Bundle {arrived.id} was built before {device.current}, which runs now. "
                    "To go back to it on purpose, give --allow-older."
                )
            with services_aside(device.root):
                _prove(arrived, device)
                bundle = _shelve(arrived, device)
                if (lost := _calibration_lost(device, bundle)) and not builtin_calibration:
                    raise MddError(
                        f"Bundle {device.current} still runs: it has a {lost}, which cannot hold for {bundle.id}. "
                        f"Run `mdd-edge calibrate --bundle {bundle.folder} SAMPLE` and install again; or flash a "
                        "bundle that is calibrated; or give --builtin-calibration."
                    )
                _switch(device, bundle.id)
        finally:
            shutil.rmtree(incoming)
        _prune(device)
    return bundle


def roll_back(device: Device) -> Bundle:
    with device.changing():
        if not device.previous:
            raise MddError(f"{device.root} holds no previous bundle.")
        bundle = open_bundle(device.folder(device.previous))
        with services_aside(device.root):
            _prove(bundle, device)
            if lost := _calibration_lost(device, bundle):
                say(
                    f"WARNING: Bundle {bundle.id} has no {lost}, and {device.current}'s cannot hold for it.", "bold red"
                )
            _switch(device, bundle.id)
    return bundle
