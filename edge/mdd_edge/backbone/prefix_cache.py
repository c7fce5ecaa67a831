"""Keeps the keys and values of what has been read, a segment at a time, for system prompts and earlier turns.

Quantized states depend a little on how tokens are batched. These cuts depend on the passage alone,
and only whole segments are reused, so reuse never changes a score.

llama.cpp's own cache holds the latest conversation. Segments that leave it go on a shelf in host memory.
They come back into the very cells that they would have been computed in, so the states do not move by a bit.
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
from mdd_edge.backbone.model import Context
from mdd_edge.backbone.render import Passage
from mdd_edge.errors import Unscorable

MIN_SEGMENT = 16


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
    def __init__(self, context: Context, shelf_tokens: int) -> None:
        self._context, self._memory = context, context.memory
        self._scratch = context.sequences - 1  # llama.cpp saves and restores whole sequences only
        self._capacity, self._shelved_tokens = shelf_tokens, 0
        self._shelf: OrderedDict[bytes, tuple[int, ctypes.Array[ctypes.c_uint8]]] = OrderedDict()
        self._live: list[Segment] = []  # those of sequence 0
        self._slid = False
        self.used = 0  # cells of sequence 0

    def resume(self, context: Sequence[Segment]) -> int:
        """Make sequence 0 hold as many of these opening segments as are known, and return how many."""
        kept = 0
        while kept < min(len(context), len(self._live)) and context[kept].key == self._live[kept].key:
            kept += 1
        if self._slid and kept == len(self._live):
            return kept
        if self._slid:
            self.clear()
            kept = 0
        # Held here, because shelving what they displace may push them off.
        returning = [(segment, self._shelf[segment.key][1]) for segment in self.shelved(context[kept:])]
        if kept < len(self._live):
            self.shelve_live()
        self.truncate(context[kept - 1].stop if kept else 0)
        for segment, state in returning:
            self._restore(state, 0)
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
        self._shelved_tokens = 0

    def shelved(self, context: Sequence[Segment]) -> list[Segment]:
        return list(takewhile(lambda segment: segment.key in self._shelf, context))

    def shelve_live(self) -> None:
        if not self._slid:
            self.shelve(self._live, 0)

    def shelve(self, chain: Sequence[Segment], sequence: int) -> None:
        """The last goes on first, so that a segment never leaves the shelf before those that follow it."""
        for segment in reversed([segment for segment in chain if segment.stop <= self._capacity]):
            if segment.key not in self._shelf:
                while self._shelved_tokens + len(segment) > self._capacity:
                    self._shelved_tokens -= self._shelf.popitem(last=False)[1][0]
                self._shelf[segment.key] = len(segment), self._save(segment, sequence)
                self._shelved_tokens += len(segment)
            self._shelf.move_to_end(segment.key)

    def lay_out(self, chains: Sequence[Sequence[Segment]]) -> None:
        """Give sequence i the i-th chain of shelved segments. Chains share the cells of what they have in common."""
        self.clear()
        holders: dict[bytes, int] = {}
        for sequence, chain in enumerate(chains):
            for segment in chain:
                holder = holders.setdefault(segment.key, sequence)
                if holder == sequence:
                    self._restore(self._shelf[segment.key][1], sequence)
                else:
                    llama_cpp.llama_memory_seq_cp(self._memory, holder, sequence, segment.start, segment.stop)

    def _save(self, segment: Segment, sequence: int) -> "ctypes.Array[ctypes.c_uint8]":
        handle = self._context.handle
        llama_cpp.llama_memory_seq_cp(self._memory, sequence, self._scratch, segment.start, segment.stop)
        size = llama_cpp.llama_state_seq_get_size(handle, self._scratch)
        # Pages of its own: pieces of every size, coming and going, would leave the heap full of holes.
        state = (ctypes.c_uint8 * size).from_buffer(mmap.mmap(-1, size, mmap.MAP_PRIVATE))
        written = llama_cpp.llama_state_seq_get_data(handle, state, len(state), self._scratch)
        self._release_scratch(written == len(state))
        return state

    def _restore(self, state: "ctypes.Array[ctypes.c_uint8]", sequence: int) -> None:
        read = llama_cpp.llama_state_seq_set_data(self._context.handle, state, len(state), self._scratch)
        llama_cpp.llama_memory_seq_cp(self._memory, self._scratch, sequence, -1, -1)
        self._release_scratch(read == len(state))

    def _release_scratch(self, copied: bool) -> None:
        llama_cpp.llama_memory_seq_rm(self._memory, self._scratch, -1, -1)
        if not copied:
            self.forget()
            raise Unscorable(f"llama.cpp could not copy its cache: {native.take_errors()}")
