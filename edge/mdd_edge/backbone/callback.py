"""What llama.cpp calls for each node of its graph: Python itself, or gate.c in front of it."""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import llama_cpp
import numpy as np

from mdd_edge.backbone import native
from mdd_edge.errors import Unscorable

OnNode = Callable[[int, bool, int], bool]


class Callback:
    def __init__(self, on_node: OnNode) -> None:
        self.function = llama_cpp.ggml_backend_sched_eval_callback(on_node)
        self.data: int | None = None


class _Gate(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("name_of", "bytes_of", "copy", "forward", "rows", "layers")),
        *((name, ctypes.c_size_t) for name in ("layer_count", "row_bytes", "copied")),
    )


class GatedCallback(Callback):
    """It reaches Python only for the residual stream of a batch, and not at all for a generated token."""

    def __init__(self, on_node: OnNode) -> None:
        super().__init__(on_node)
        self._in_python = self.function  # the gate holds only its address
        functions = native.tensor_name, native.tensor_bytes, native.tensor_get, self._in_python
        self._gate = _Gate(*(ctypes.cast(function, ctypes.c_void_p) for function in functions))
        library = ctypes.CDLL(str(Path(__file__).with_name("libgate.so")))
        self.function = llama_cpp.ggml_backend_sched_eval_callback(("mdd_gate", library))
        self.data = ctypes.addressof(self._gate)

    @contextmanager
    def copying(self, layers: Sequence[int], states: np.ndarray) -> Iterator[None]:
        """Around a batch of one token. Its states go into `states` [layers, width]."""
        gate, numbers = self._gate, (ctypes.c_int32 * len(layers))(*layers)
        rows = (ctypes.c_float * states.size).from_buffer(states.data)  # it refuses what C could not safely fill
        gate.layers, gate.layer_count = ctypes.addressof(numbers), len(layers)
        gate.rows, gate.row_bytes, gate.copied = ctypes.addressof(rows), ctypes.sizeof(rows) // len(layers), 0
        try:
            yield
        finally:
            gate.rows = None
        if gate.copied != len(layers):
            raise Unscorable("llama.cpp did not give every layer")
        if not np.isfinite(states).all():
            raise Unscorable("the hidden states are not finite")
