"""A bundle as one tar stream. The small signed files come first, so nothing large is taken from a stranger."""

import io
import shutil
import signal
import tarfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from rich.filesize import decimal

from mdd_edge.bundle.calibrations import FILE_NAME as CALIBRATION_NAME
from mdd_edge.bundle.manifest import MANIFEST_NAME, Bundle, Manifest, read_manifest
from mdd_edge.bundle.trust import check_signature, signature_of
from mdd_edge.errors import MddError
from mdd_edge.files import replacing
from mdd_edge.progress import say, track

SIGNED = (MANIFEST_NAME, CALIBRATION_NAME)
OPENING = tuple(name for file in SIGNED for name in (file, signature_of(Path(file)).name))
MAX_SMALL_FILE = 256 << 20
SPARE_BYTES = 256 << 20  # left free, so that the verdict log can go on
SILENCE_SECONDS = 120
MIB = 1 << 20


@dataclass(frozen=True)
class Entry:
    name: str
    size: int
    data: IO[bytes]


def write_package(bundle: Bundle, stream: IO[bytes]) -> None:
    with tarfile.open(fileobj=stream, mode="w|", format=tarfile.GNU_FORMAT, bufsize=MIB) as tar:
        for entry in entries_of_folder(bundle.folder):
            header = tarfile.TarInfo(entry.name)
            header.size = entry.size
            tar.addfile(header, entry.data)


def entries_of_folder(folder: Path) -> Iterator[Entry]:
    small = [name for name in OPENING if (folder / name).exists()]
    for name in (*small, *(file.name for file in read_manifest(folder)[0].files)):
        with (folder / name).open("rb") as data:
            yield Entry(name, (folder / name).stat().st_size, data)


class _Impatient(io.BufferedIOBase):
    """After a pulled cable sshd may wait for hours, and all that time no other install or rollback could run."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream

    def read(self, size: int | None = -1) -> bytes:
        def give_up(*_: object) -> None:
            raise MddError(f"The package is cut off: no more of it came for {SILENCE_SECONDS} s. Send it again.")

        before = signal.signal(signal.SIGALRM, give_up)
        signal.alarm(SILENCE_SECONDS)
        try:
            return self._stream.read(size or -1)
        finally:
            signal.alarm(0)
            signal.signal(signal.SIGALRM, before)


def entries_of_package(stream: IO[bytes]) -> Iterator[Entry]:
    with tarfile.open(fileobj=_Impatient(stream), mode="r|", bufsize=MIB) as tar:
        for member in tar:
            if not (member.isreg() and (data := tar.extractfile(member))):
                raise MddError(f"The package holds '{member.name[:80]}', which is not a plain file.")
            yield Entry(member.name, member.size, data)


def _copy(entry: Entry, folder: Path) -> None:
    if (free := shutil.disk_usage(folder).free) < entry.size + SPARE_BYTES:
        needed = f"{entry.name} needs {decimal(entry.size)}, with {decimal(SPARE_BYTES)} to spare"
        raise MddError(f"The disk is too full: {needed}, and {decimal(free)} is free in {folder.parent}.")
    blocks: Iterable[bytes] = iter(partial(entry.data.read, MIB), b"")
    if entry.size > 16 * MIB:
        blocks = track(blocks, f"Copying {entry.name}, in MiB", -(-entry.size // MIB))
    try:
        with replacing(folder / entry.name) as scratch, scratch.open("wb") as file:
            file.writelines(blocks)
    except tarfile.ReadError as error:
        raise MddError(f"The package is cut off, in {entry.name}. Copy it again.") from error


def _signed_manifest(folder: Path, trusted: Path) -> Manifest:
    if not (folder / MANIFEST_NAME).exists():
        raise MddError(f"The package does not begin with {MANIFEST_NAME}. Make it with `mdd-edge flash`.")
    say(f"The bundle is signed by the trusted key {check_signature(folder / MANIFEST_NAME, trusted)}.")
    calibration = folder / CALIBRATION_NAME
    if calibration.exists():
        check_signature(calibration, trusted)
    return read_manifest(folder)[0]


def unpack(entries: Iterable[Entry], folder: Path, trusted: Path) -> None:
    """Only names that this module or the signed manifest gives are ever written, and those are bare."""
    awaited: set[str] | None = None
    try:
        for entry in entries:
            if awaited is None and entry.name in OPENING:
                if entry.size > MAX_SMALL_FILE:
                    raise MddError(f"{entry.name} is over the limit of {decimal(MAX_SMALL_FILE)}.")
            else:
                if awaited is None:
                    awaited = {file.name for file in _signed_manifest(folder, trusted).files}
                if entry.name not in awaited:
                    raise MddError(f"The package holds '{entry.name[:80]}', which is no part of the signed bundle.")
                awaited.remove(entry.name)
            _copy(entry, folder)
    except tarfile.TarError as error:
        raise MddError(f"The package is cut off or damaged, or is not one ({error}). Copy it again.") from error
    if awaited is None or awaited:
        missing = min(awaited) if awaited else "the model"
        raise MddError(f"The package is cut off or damaged: it ends before {missing}. Copy it again.")
