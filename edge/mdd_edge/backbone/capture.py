"""Takes the residual stream out of llama.cpp's graph while a batch is evaluated.

Layer l is the output of block l, counted from 1; the last is taken before the final norm.
The graph callback is used because llama.cpp's own layer API aborts the process on Gemma-3.
"""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import llama_cpp
import numpy as np

from mdd_edge.backbone import native
from mdd_edge.errors import Unscorable

# (layer, which rows of a passage, their states [rows, width]). Some rows get all their layers before any others do.
Sink = Callable[[int, slice, np.ndarray], None]


@dataclass(frozen=True)
class Target:
    sink: Sink
    rows: np.ndarray  # offsets in the batch, in order
    first: int = 0  # the number that the sink knows the first of them by

    def within(self, start: int, stop: int) -> "Target":
        """Return its share of the batch that runs from `start` to `stop`."""
        first, last = np.searchsorted(self.rows, (start, stop)).tolist()
        return Target(self.sink, self.rows[first:last] - start, self.first + first)


class BatchStates:
    """Room for the rows that a batch's targets want."""

    def __init__(self, layers: Sequence[int], targets: Sequence[Target], width: int) -> None:
        self.layers, self._targets = layers, [target for target in targets if len(target.rows)]
        self.start = min((int(target.rows[0]) for target in self._targets), default=0)
        stop = max((int(target.rows[-1]) + 1 for target in self._targets), default=0)
        self.states = np.empty((len(layers), stop - self.start, width), dtype=np.float32)

    def deliver(self) -> None:
        for target in self._targets:
            rows = target.rows - self.start
            is_run = rows[-1] - rows[0] + 1 == len(rows)
            for layer, all_states in zip(self.layers, self.states, strict=True):
                states = all_states[rows[0] : rows[-1] + 1] if is_run else all_states[rows]
                if not np.isfinite(states).all():
                    raise Unscorable(f"the hidden states at layer {layer} are not finite")
                target.sink(layer, slice(target.first, target.first + len(rows)), states)


class _Request(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("name_of", "bytes_of", "copy", "states", "layers", "last_tensor")),
        *((name, ctypes.c_size_t) for name in ("layer_count", "tensor_bytes", "offset", "bytes", "copied")),
        ("stop_early", ctypes.c_bool),
    )


class Capture:
    """Drives the callback in gate.c."""

    def __init__(self) -> None:
        functions = native.tensor_name, native.tensor_bytes, native.tensor_get
        self._request = _Request(*(ctypes.cast(function, ctypes.c_void_p) for function in functions))
        library = ctypes.CDLL(str(Path(__file__).with_name("libgate.so")))
        self.function = llama_cpp.ggml_backend_sched_eval_callback(("mdd_gate", library))
        self.data = ctypes.addressof(self._request)
        self.device = ""

    @contextmanager
    def filling(self, taken: BatchStates, batch_size: int, stop_early: bool) -> Iterator[None]:
        """Stopping early skips the layers past the deepest one wanted, and leaves them with no keys."""
        request, layers = self._request, (ctypes.c_int32 * len(taken.layers))(*taken.layers)
        _, rows, width = taken.states.shape
        row_bytes = width * taken.states.itemsize
        request.states, request.layers = taken.states.ctypes.data, ctypes.addressof(layers)
        request.tensor_bytes, request.offset = batch_size * row_bytes, taken.start * row_bytes
        request.bytes, request.copied, request.stop_early = rows * row_bytes, 0, stop_early
        request.layer_count = len(layers)
        try:
            yield
        finally:
            request.layer_count = 0
        if request.copied != len(layers):
            raise Unscorable("llama.cpp did not give every layer, in the shape expected")
        if rows and not self.device:
            self.device = native.tensor_device(request.last_tensor)
