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

# (layer, which response tokens, their states [tokens, width])
Sink = Callable[[int, slice, np.ndarray], None]


@dataclass(frozen=True)
class Target:
    sink: Sink
    rows: np.ndarray  # response tokens, as offsets in the batch
    first: int  # how many response tokens came before


class Capture:
    def __init__(self, width: int, batch_size: Callable[[], int], gated: bool = False) -> None:
        """`batch_size` says how many tokens llama.cpp is evaluating."""
        self._width, self._batch_size, self._stop_early = width, batch_size, False
        # Of context, only the keys and values are needed. The gate shows nothing but each block's end.
        self._end_of_context = b"l_out-%d" if gated else b"kqv_out-%d"
        self._wanted: dict[bytes, int] = {}
        self._targets: Sequence[Target] = ()
        self._layers_seen = 0
        self._error: Exception | None = None
        self.device = ""

    @contextmanager
    def taking(self, layers: Sequence[int], targets: Sequence[Target], stop_early: bool) -> Iterator[None]:
        """Stopping early skips the layers past the deepest one wanted, and leaves them with no keys."""
        self._stop_early = stop_early
        self._targets = [target for target in targets if len(target.rows)]
        if self._targets:
            self._wanted = {b"l_out-%d" % (layer - 1): layer for layer in layers}
        elif self._stop_early:
            self._wanted = {self._end_of_context % (max(layers) - 1): max(layers)}
        self._layers_seen, self._error = 0, None
        try:
            yield
            if self._error or self._layers_seen != len(self._wanted):
                raise self._error or Unscorable("llama.cpp did not give every layer")
        finally:
            self._wanted, self._targets = {}, ()

    def on_node(self, tensor: int, asking: bool, _: int) -> bool:
        layer = self._wanted.get(native.tensor_name(tensor))
        if asking or layer is None:
            return layer is not None
        try:
            self.device = self.device or native.tensor_device(tensor)
            for target in self._targets:
                self._deliver(tensor, layer, target)
        except Exception as error:  # ctypes would print it and carry on
            self._error = error
            return False
        self._layers_seen += 1
        return not self._stop_early or self._layers_seen < len(self._wanted)

    def _deliver(self, tensor: int, layer: int, target: Target) -> None:
        rows = target.rows
        # ggml aborts on a read past the end of a tensor.
        if native.tensor_bytes(tensor) != self._batch_size() * self._width * np.dtype(np.float32).itemsize:
            raise Unscorable(f"llama.cpp gave layer {layer} in an unexpected shape")
        states = native.copy_rows(tensor, int(rows[0]), int(rows[-1] - rows[0]) + 1, self._width)
        if len(states) != len(rows):
            states = states[rows - rows[0]]
        if not np.isfinite(states).all():
            raise Unscorable(f"the hidden states at layer {layer} are not finite")
        target.sink(layer, slice(target.first, target.first + len(rows)), states)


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
        """Use it around a batch of one token. Its states go into `states` [layers, width]."""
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
