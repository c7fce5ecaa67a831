"""Keeps the keys and values of what has been read, a segment at a time, for system prompts and earlier turns.

Quantized states depend a little on how tokens are batched. These cuts depend on the passage alone,
and only whole segments are reused, so reuse never changes a score.

llama.cpp's own cache holds the latest conversation. Segments that leave it go on a shelf in host memory,
if they have been met twice, or if segments lately tend to be. They come back into the very cells that they
would have been computed in, so the states do not move by a bit.
Cells are only ever filled in order: given a gap, llama.cpp would overwrite keys outside Gemma's window.
"""

import ctypes
import hashlib
import mmap
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

import llama_cpp

from mdd_edge.backbone import native
from mdd_edge.backbone.context import Context
from mdd_edge.backbone.render import Passage
from mdd_edge.errors import Unscorable

MIN_SEGMENT = 16
SIGHTINGS_KEPT = 10_000
CREDIT = 16  # Each token that comes a second time pays for shelving so many that have come only once.


@dataclass(frozen=True)
class Segment:
    start: int
    stop: int
    key: bytes  # stands for its tokens, and for all the segments before it

    def __len__(self) -> int:
        return self.stop - self.start


def _cuts(passage: Passage, limit: int) -> Iterator[tuple[int, int]]:
    start = 0
    for end in passage.breaks.tolist():
        while end - start > limit:
            yield start, start + limit
            start += limit
        if end - start >= MIN_SEGMENT or start < end == len(passage.tokens):
            yield start, end
            start = end


def segments_of(passage: Passage, limit: int, writing: bool = False) -> list[Segment]:
    """Writing needs the keys of every layer, which scoring does not compute. So the two share no segment."""
    segments, key = [], b"writing" if writing else b""
    for start, stop in _cuts(passage, limit):
        key = hashlib.sha256(key + passage.tokens[start:stop].tobytes()).digest()
        segments.append(Segment(start, stop, key))
    return segments


class PrefixCache:
    def __init__(self, context: Context, shelf_tokens: int, most_shelf_tokens: int) -> None:
        """The shelf grows to `most_shelf_tokens` only as segments that it lacked are wanted again."""
        self._context, self._memory = context, context.memory
        self._scratch = context.sequences - 1  # llama.cpp saves and restores whole sequences only
        self.capacity, self._most_capacity, self._shelved_tokens = shelf_tokens, most_shelf_tokens, 0
        self._sightings: OrderedDict[bytes, int] = OrderedDict()
        self._credit = shelf_tokens
        self._shelf: OrderedDict[bytes, tuple[int, ctypes.Array[ctypes.c_uint8]]] = OrderedDict()
        self._live: list[Segment] = []  # those of sequence 0
        self._slid = False
        self.used = 0  # cells of sequence 0

    def count(self, segments: Sequence[Segment], missed: Sequence[Segment]) -> None:
        """Note that a passage is being read. `missed` is the part of its context that must be computed."""
        is_full = self._shelved_tokens + sum(map(len, segments)) > self.capacity
        if is_full and any(segment.key in self._sightings for segment in missed):
            self.capacity = min(2 * self.capacity, self._most_capacity)
        for segment in segments:
            self._sightings[segment.key] = sightings = self._sightings.pop(segment.key, 0) + 1
            if sightings == 2:
                self._credit = min(self._credit + CREDIT * len(segment), self._most_capacity)
        while len(self._sightings) > SIGHTINGS_KEPT:
            self._sightings.popitem(last=False)

    def live_count(self, context: Sequence[Segment]) -> int:
        """Say how many of these opening segments sequence 0 holds."""
        return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(context, self._live, strict=False))))

    def resume(self, context: Sequence[Segment]) -> int:
        """Make sequence 0 hold as many of these opening segments as are known, and return how many."""
        kept = self.live_count(context)
        if self._slid and kept == len(self._live):
            return kept
        if self._slid:
            self.clear()
            kept = 0
        # Held here, because shelving what they displace may push them off.
        returning = [(segment, self._shelf[segment.key][1]) for segment in self.shelved(context[kept:])]
        if kept < len(self._live):
            self.shelve(self._live, 0)
        self.truncate(context[kept - 1].stop if kept else 0)
        for segment, state in returning:
            self._restore(state)
            self.extend(len(segment), segment)
        return len(self._live)

    def extend(self, count: int, segment: Segment | None = None) -> None:
        """Tokens that make no segment are not reused."""
        self.used += count
        if segment:
            self._live.append(segment)

    def truncate(self, length: int) -> None:
        if not length:
            self.clear()
            return
        llama_cpp.llama_memory_seq_rm(self._memory, 0, length, -1)
        self._live, self.used = [segment for segment in self._live if segment.stop <= length], length

    def make_room(self, count: int) -> None:
        """Slide the window: keep the opening quarter, where the instructions are, and the most recent tokens."""
        if self.used + count > self._context.size:
            opening = dropped = self._context.size // 4
            llama_cpp.llama_memory_seq_rm(self._memory, 0, opening, opening + dropped)
            llama_cpp.llama_memory_seq_add(self._memory, 0, opening + dropped, -1, -dropped)
            self.used -= dropped
            self._slid = True

    def clear(self, erase: bool = False) -> None:
        self._context.clear(erase)
        self._live, self.used, self._slid = [], 0, False

    def forget(self, erase: bool = False) -> None:
        self.clear(erase)
        self._shelf.clear()
        self._sightings.clear()
        self._shelved_tokens, self._credit = 0, self.capacity

    def shelved(self, context: Sequence[Segment]) -> list[Segment]:
        return list(takewhile(lambda segment: segment.key in self._shelf, context))

    def _is_worth_shelving(self, segment: Segment) -> bool:
        if segment.stop > self.capacity:
            return False
        if segment.key in self._shelf or self._sightings.get(segment.key, 0) > 1:
            return True
        if self._credit < len(segment):
            return False
        self._credit -= len(segment)
        return True

    def shelve(self, chain: Sequence[Segment], sequence: int) -> None:
        """The last goes on first, so that a segment never leaves the shelf before those that follow it."""
        for segment in reversed(list(takewhile(self._is_worth_shelving, chain))):
            if segment.key not in self._shelf:
                while self._shelved_tokens + len(segment) > self.capacity:
                    self._shelved_tokens -= self._shelf.popitem(last=False)[1][0]
                self._shelf[segment.key] = len(segment), self._save(segment, sequence)
                self._shelved_tokens += len(segment)
            self._shelf.move_to_end(segment.key)

    def _save(self, segment: Segment, sequence: int) -> "ctypes.Array[ctypes.c_uint8]":
        handle = self._context.handle
        llama_cpp.llama_memory_seq_cp(self._memory, sequence, self._scratch, segment.start, segment.stop)
        size = llama_cpp.llama_state_seq_get_size(handle, self._scratch)
        # Pages of its own: pieces of every size, coming and going, would leave the heap full of holes.
        state = (ctypes.c_uint8 * size).from_buffer(mmap.mmap(-1, size, mmap.MAP_PRIVATE | mmap.MAP_POPULATE))
        written = llama_cpp.llama_state_seq_get_data(handle, state, len(state), self._scratch)
        self._release_scratch(written == len(state))
        return state

    def _restore(self, state: "ctypes.Array[ctypes.c_uint8]") -> None:
        read = llama_cpp.llama_state_seq_set_data(self._context.handle, state, len(state), self._scratch)
        llama_cpp.llama_memory_seq_cp(self._memory, self._scratch, 0, -1, -1)
        self._release_scratch(read == len(state))

    def _release_scratch(self, copied: bool) -> None:
        llama_cpp.llama_memory_seq_rm(self._memory, self._scratch, -1, -1)
        if not copied:
            self.forget()
            raise Unscorable(f"llama.cpp could not copy its cache: {native.take_errors()}")
