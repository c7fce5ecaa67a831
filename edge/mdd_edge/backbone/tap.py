"""Reads the residual stream out of llama.cpp while it evaluates a passage.

Layer l is the output of block l, counted from 1; the last is taken before the final norm.
The graph callback is used because llama.cpp's own layer API aborts the process on Gemma-3.
"""

import ctypes
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import llama_cpp
import numpy as np

from mdd_edge.backbone import native
from mdd_edge.backbone.model import Model
from mdd_edge.backbone.render import Passage, Renderer
from mdd_edge.backbone.styles import StyleName
from mdd_edge.errors import MddError, Unscorable

DEFAULT_CONTEXT = 4096
MAX_BATCH = 512
MIN_BATCH = 16

# (layer, which response tokens, their states [tokens, width])
Sink = Callable[[int, slice, np.ndarray], None]


def default_threads() -> int:
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(available, 16)


def batches(passage: Passage, limit: int) -> Iterator[tuple[int, int]]:
    """Cut a passage at the ends of its messages.

    Quantized states depend a little on how tokens are batched. These cuts depend on the passage
    alone and only whole batches are reused, so a score never depends on what was read before it.
    """
    start = 0
    for end in passage.message_ends.tolist():
        while end - start > limit:
            yield start, start + limit
            start += limit
        if end - start >= MIN_BATCH or start < end == len(passage.tokens):
            yield start, end
            start = end


@dataclass
class _Capture:
    """What the callback is to take from the batch in flight."""

    sink: Sink
    batch_size: int
    rows: np.ndarray  # response tokens, as offsets in the batch
    first: int  # how many response tokens came before
    layers_seen: int = 0
    error: Exception | None = None


class Tap:
    def __init__(
        self, gguf: Path, context: int = DEFAULT_CONTEXT, threads: int | None = None, style: StyleName | None = None
    ) -> None:
        self.model = Model(gguf)
        self.renderer = Renderer(self.model, style)
        self.n_layers, self.width = self.model.n_layers, self.model.width
        self.context = min(context, self.model.trained_context)
        self._batch_limit = min(MAX_BATCH, self.context // 4)
        self._wanted: dict[bytes, int] = {}
        self._capture: _Capture | None = None
        self._cached: list[bytes] = []  # the batches whose keys and values llama.cpp holds
        self._used = 0
        self._shifted = False

        params = llama_cpp.llama_context_default_params()
        params.n_ctx = self.context
        params.n_batch = params.n_ubatch = self._batch_limit
        params.n_threads = params.n_threads_batch = threads or default_threads()
        # Embeddings with pooling keep every token's last layer, and leave out the vocabulary head.
        params.embeddings = True
        params.pooling_type = llama_cpp.LLAMA_POOLING_TYPE_LAST
        params.swa_full = True  # rewinding and shifting need the keys outside Gemma's window
        self._callback = params.cb_eval = llama_cpp.ggml_backend_sched_eval_callback(self._on_node)
        self._context = llama_cpp.llama_init_from_model(self.model.handle, params)
        if not self._context:
            self.model.close()
            raise MddError(f"llama.cpp could not make a {self.context}-token context: {native.take_errors()}.")
        self._memory = llama_cpp.llama_get_memory(self._context)
        # Python runs signal handlers on the main thread, and ctypes would swallow a Ctrl-C that
        # landed in the callback. One worker also keeps two callers from entering llama.cpp at once.
        self._worker = ThreadPoolExecutor(1)

    def read(self, passage: Passage, layers: Sequence[int], sink: Sink) -> None:
        """Hand the response tokens' states to `sink`, one layer of one batch at a time."""
        if not layers or min(layers) < 1 or max(layers) > self.n_layers:
            raise MddError(f"This model's layers are 1 to {self.n_layers}; {list(layers)} were asked for.")
        wanted = {f"l_out-{layer - 1}".encode(): layer for layer in layers}
        positions = passage.positions
        if not len(positions):
            raise Unscorable("the assistant's turn is empty")
        cuts = list(batches(passage, self._batch_limit))
        before_response = [passage.tokens[a:b].tobytes() for a, b in cuts if b <= positions[0]]
        reused = self._worker.submit(self._rewind, before_response, wanted).result()
        for start, stop in cuts[reused:]:
            first, last = np.searchsorted(positions, (start, stop)).tolist()
            capture = _Capture(sink, stop - start, positions[first:last] - start, first)
            self._worker.submit(self._evaluate, passage.tokens[start:stop], capture).result()

    def _rewind(self, context: list[bytes], wanted: dict[bytes, int]) -> int:
        """Keep the cached batches that open this passage too, and return how many."""
        kept = 0
        for cached, needed in zip(self._cached, context, strict=False):
            if cached != needed:
                break
            kept += 1
        if wanted != self._wanted or kept == 0 or (self._shifted and kept < len(self._cached)):
            self._wanted = wanted
            self._forget(erase=False)
            return 0
        if kept < len(self._cached):
            del self._cached[kept:]
            self._used = sum(map(len, self._cached)) // np.dtype(np.int32).itemsize
            llama_cpp.llama_memory_seq_rm(self._memory, 0, self._used, -1)
        return kept

    def _forget(self, erase: bool) -> None:
        llama_cpp.llama_memory_clear(self._memory, erase)
        self._cached, self._used, self._shifted = [], 0, False

    def _slide_window(self) -> None:
        """Keep the opening quarter of the context, where the instructions are, and the most recent tokens."""
        opening, dropped = self.context // 4, self.context // 4
        llama_cpp.llama_memory_seq_rm(self._memory, 0, opening, opening + dropped)
        llama_cpp.llama_memory_seq_add(self._memory, 0, opening + dropped, -1, -dropped)
        self._used -= dropped
        self._shifted = True

    def _evaluate(self, tokens: np.ndarray, capture: _Capture) -> None:
        if self._used + len(tokens) > self.context:
            self._slide_window()
        self._capture = capture
        pointer = tokens.ctypes.data_as(ctypes.POINTER(llama_cpp.llama_token))
        status = llama_cpp.llama_decode(self._context, llama_cpp.llama_batch_get_one(pointer, len(tokens)))
        self._capture = None
        if capture.error or status != 0 or capture.layers_seen != len(self._wanted):
            self._forget(erase=True)  # a NaN left in the cache would spoil later traces
            raise capture.error or Unscorable(f"llama.cpp failed on the trace: {native.take_errors()}")
        self._cached.append(tokens.tobytes())
        self._used += len(tokens)

    def _on_node(self, tensor: int, asking: bool, _: int) -> bool:
        layer = self._wanted.get(native.tensor_name(tensor))
        capture = self._capture
        if asking or layer is None or capture is None:
            return layer is not None
        try:
            self._deliver(tensor, layer, capture)
        except Exception as error:  # ctypes would print it and carry on
            capture.error = error
            return False
        capture.layers_seen += 1
        return capture.layers_seen < len(self._wanted)  # False skips the deeper layers

    def _deliver(self, tensor: int, layer: int, capture: _Capture) -> None:
        rows = capture.rows
        if not len(rows):
            return
        # ggml aborts on a read past the end of a tensor.
        if native.tensor_bytes(tensor) != capture.batch_size * self.width * np.dtype(np.float32).itemsize:
            raise Unscorable(f"llama.cpp gave layer {layer} in an unexpected shape")
        states = native.copy_rows(tensor, int(rows[0]), int(rows[-1] - rows[0]) + 1, self.width)
        if len(states) != len(rows):
            states = states[rows - rows[0]]
        if not np.isfinite(states).all():
            raise Unscorable(f"the hidden states at layer {layer} are not finite")
        capture.sink(layer, slice(capture.first, capture.first + len(rows)), states)

    def close(self) -> None:
        self._worker.shutdown()
        if self._context:
            llama_cpp.llama_free(self._context)
            self._context = None
        self.model.close()
