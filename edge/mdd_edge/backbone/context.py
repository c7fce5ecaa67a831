"""A llama.cpp context, and the batches that go into it."""

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import llama_cpp
import numpy as np

from mdd_edge.backbone import native
from mdd_edge.backbone.callback import Callback
from mdd_edge.backbone.model import Model
from mdd_edge.errors import MddError, Unscorable

MAX_BATCH = 512
BRANCH_CELLS = 768  # These are kept beyond the context, so that a full one can still be branched from.

# What the last block is to compute. "states" keeps every token's row, and leaves out the vocabulary head.
Output = Literal["nothing", "states", "logits"]


@dataclass(frozen=True)
class Run:
    """Neighbouring tokens of one sequence."""

    tokens: np.ndarray
    position: int
    sequence: int = 0


def batch_limit(context: int, sliding_window: int) -> int:
    # llama.cpp saves only a sliding window's worth of keys, so a batch that may be saved must fit in one.
    return min(MAX_BATCH, context // 4, sliding_window or MAX_BATCH)


def _pointer(array: np.ndarray, kind: Any) -> Any:
    return array.ctypes.data_as(ctypes.POINTER(kind))


class Context:
    def __init__(
        self,
        model: Model,
        size: int,
        threads: int,
        sequences: int = 1,
        callback: Callback | None = None,
        all_states: bool = True,
    ) -> None:
        """Without `all_states` it can give logits for one token, and needs far less room for that."""
        self.size, self.sequences = size, sequences
        self.batch_limit = batch_limit(size, model.sliding_window)
        params = llama_cpp.llama_context_default_params()
        params.n_ctx = size + BRANCH_CELLS
        params.n_batch = params.n_ubatch = self.batch_limit
        params.n_threads = params.n_threads_batch = threads
        params.n_seq_max, params.kv_unified = sequences, True
        params.n_outputs_max = 0 if all_states else sequences
        params.embeddings = self._embeddings = all_states
        params.pooling_type = llama_cpp.LLAMA_POOLING_TYPE_LAST
        params.swa_full = True  # rewinding and shifting need the keys outside Gemma's window
        self._callback = callback  # llama.cpp holds only its address
        if callback:
            params.cb_eval, params.cb_eval_user_data = callback.function, callback.data
        self.handle = llama_cpp.llama_init_from_model(model.handle, params)
        if not self.handle:
            raise MddError(f"llama.cpp could not make a {size}-token context: {native.take_errors()}.")
        self.memory = llama_cpp.llama_get_memory(self.handle)

        limit = self.batch_limit
        self._tokens, self._positions, self._owners = np.zeros((3, limit), dtype=np.int32)
        self._outputs, self._ones = np.zeros(limit, dtype=np.int8), np.ones(limit, dtype=np.int32)
        self._owner_addresses = np.array([self._owners[at:].ctypes.data for at in range(limit)], dtype=np.uintp)
        self._batch = llama_cpp.llama_batch(
            token=_pointer(self._tokens, ctypes.c_int32),
            pos=_pointer(self._positions, ctypes.c_int32),
            n_seq_id=_pointer(self._ones, ctypes.c_int32),
            seq_id=_pointer(self._owner_addresses, ctypes.POINTER(ctypes.c_int32)),
            logits=_pointer(self._outputs, ctypes.c_int8),
        )

    def decode(self, runs: Sequence[Run], output: Output) -> None:
        count = 0
        for run in runs:
            place = slice(count, count + len(run.tokens))
            self._tokens[place], self._owners[place] = run.tokens, run.sequence
            self._positions[place] = np.arange(run.position, run.position + len(run.tokens))
            count = place.stop
        self._outputs[:count] = output == "states"
        self._outputs[count - 1] = output != "nothing"
        if self._embeddings != (output == "states"):
            self._embeddings = not self._embeddings
            llama_cpp.llama_set_embeddings(self.handle, self._embeddings)
        self._batch.n_tokens = count
        if llama_cpp.llama_decode(self.handle, self._batch):
            raise Unscorable(f"llama.cpp failed on the trace: {native.take_errors()}")

    def share(self, source: int, target: int, length: int) -> None:
        """Begin the sequence `target` with the first tokens of `source`. No key is copied."""
        llama_cpp.llama_memory_seq_cp(self.memory, source, target, 0, length)

    def drop(self, sequence: int) -> None:
        llama_cpp.llama_memory_seq_rm(self.memory, sequence, -1, -1)

    def clear(self, erase: bool = False) -> None:
        llama_cpp.llama_memory_clear(self.memory, erase)

    def close(self) -> None:
        if self.handle:
            llama_cpp.llama_free(self.handle)
            self.handle = None
