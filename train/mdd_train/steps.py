"""Lets a long run be shared between processes, be killed at any point, and go on. All must see the same folder."""

import gc
import hashlib
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import torch
from accelerate import PartialState

from mdd_edge.errors import MddError
from mdd_edge.files import read_versioned, write_json
from mdd_edge.progress import say, track

T = TypeVar("T")


@cache
def processes() -> PartialState:
    # The others wait at a barrier for as long as the first one fits probes.
    return PartialState(cpu=not torch.cuda.is_available(), timeout=timedelta(days=2))


def own_share(items: Sequence[T], run: int = 1) -> list[T]:
    """Dealt in runs of neighbours, which are the ones that share a prefix."""
    state = processes()
    return [item for at, item in enumerate(items) if at // run % state.num_processes == state.process_index]


def use_threads(threads: int | None) -> None:
    if threads:
        torch.set_num_threads(threads)


def default_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]


R = TypeVar("R")

STEP_FORMAT = 1


class _Mark(msgspec.Struct):
    format: int
    key: str
    extent: int
    done: bool


def _read_mark(marker: Path) -> _Mark:
    return read_versioned(marker.read_bytes(), _Mark, range(1, STEP_FORMAT + 1), f"{marker} has step format")


def _begin(folder: Path, marker: Path, key: str, extent: int) -> None:
    mark = _read_mark(marker) if marker.exists() else None
    goes_on = mark and mark.key == key and mark.extent <= extent and folder.exists()
    if goes_on and mark and mark.extent == extent:
        return
    if not goes_on and folder.exists() and any(folder.iterdir()):
        if not mark:
            raise MddError(f"{folder} exists, and was not made by `mdd-edge train`. Choose another --out.")
        aside = next(path for n in count(1) if not (path := folder.with_name(f"{folder.name}.old-{n}")).exists())
        folder.rename(aside)
        say(f"{folder} was made from other settings or inputs. It is now {aside}, which you may delete.")
    write_json(marker, _Mark(STEP_FORMAT, key, extent, done=False))
    folder.mkdir(exist_ok=True)


def run_step(folder: Path, inputs: object, work: Callable[[Path], None], extent: int = 0) -> Path:
    """Every process calls `work`, unless it was finished on the same `inputs`. Work on other inputs is set aside.

    With a larger `extent`, such as more steps, the work goes on from where it ended.
    """
    marker, key, state = folder.parent / ".steps" / f"{folder.name}.json", digest(inputs), processes()
    if state.is_main_process:
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # it will hold traces
        _begin(folder, marker, key, extent)
    state.wait_for_everyone()
    if not _read_mark(marker).done:
        say(f"Step: {folder.name}", "bold")
        try:
            work(folder)
        except torch.OutOfMemoryError as error:
            raise MddError(f"The GPU's memory ran out in the step {folder.name}. Use smaller batches.") from error
        gc.collect()
        torch.cuda.empty_cache()  # the next step may be llama.cpp's, which cannot use what torch holds
        state.wait_for_everyone()
        if state.is_main_process:
            write_json(marker, _Mark(STEP_FORMAT, key, extent, done=True))
    state.wait_for_everyone()
    return folder


def in_batches(
    items: Sequence[T],
    work: Callable[[Sequence[T], int], list[R]],
    kind: type[R],
    size: int,
    folder: Path,
    description: str,
    length: Callable[[T], int],
) -> list[R]:
    """`work` gets items of like length, and the batch's number. Processes share the batches, and each is stored."""
    order = sorted(range(len(items)), key=lambda at: length(items[at]))
    batches = [[items[at] for at in order[start : start + size]] for start in range(0, len(items), size)]
    paths = [folder / f"{digest(number, batch)}.json" for number, batch in enumerate(batches)]
    missing = [number for number in own_share(range(len(batches))) if not paths[number].exists()]
    for number in track(missing, f"{description}, in batches", len(missing)):
        write_json(paths[number], work(batches[number], number))
    processes().wait_for_everyone()
    shape: Any = list.__class_getitem__(kind)
    results = [result for path in paths for result in msgspec.json.decode(path.read_bytes(), type=shape)]
    return [result for _, result in sorted(zip(order, results, strict=True), key=lambda pair: pair[0])]
