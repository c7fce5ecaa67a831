"""A llama.cpp context, and the batches of tokens that it takes."""

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import llama_cpp
import numpy as np

from mdd_edge.backbone import native
from mdd_edge.backbone.capture import Capture
from mdd_edge.backbone.model import Model
from mdd_edge.backbone.render import BRANCH_CELLS
from mdd_edge.errors import MddError, Unscorable

MAX_BATCH = 512
# On a CPU, llama.cpp has its fast attention only for batches of a whole tile. After a long context, that saves more
# than it costs to fill up a batch of over half a tile.
ATTENTION_TILE, LONG_CONTEXT = 64, 2048

# What the last block is to compute. "states" keeps every token's row, and "logits" gives them for the end of each run.
Output = Literal["nothing", "states", "logits"]


@dataclass(frozen=True)
class Run:
    """Neighbouring tokens of one sequence."""

    tokens: np.ndarray
    position: int
    sequence: int = 0


@dataclass(frozen=True)
class Batch:
    native: llama_cpp.llama_batch
    arrays: tuple[np.ndarray, ...]  # llama.cpp holds only their addresses.
    output: Output
    filler: Run | None = None

    def __len__(self) -> int:
        return self.native.n_tokens


def batch_limit(context: int, sliding_window: int) -> int:
    # llama.cpp saves only a sliding window's worth of keys, so a batch that may be saved must fit in one.
    return min(MAX_BATCH, context // 4, sliding_window or MAX_BATCH)


def _pointer(array: np.ndarray, kind: Any) -> Any:
    return ctypes.cast(array.ctypes.data, ctypes.POINTER(kind))


class Context:
    def __init__(
        self,
        model: Model,
        size: int,
        threads: int,
        sequences: int = 1,
        capture: Capture | None = None,
        all_states: bool = True,
    ) -> None:
        """Without `all_states` it can give logits for one token a sequence, and needs far less room for that."""
        self.size, self.sequences = size, sequences
        self.batch_limit = batch_limit(size, model.sliding_window)
        self._fills_tiles = not model.on_gpu and self.batch_limit == MAX_BATCH
        self._embeddings = model.embeddings
        # In llama.cpp's mode for pooling, a whole model keeps every row and yet computes no logits.
        self._can_pool = self._pools = all_states and not model.embeddings
        params = llama_cpp.llama_context_default_params()
        params.n_ctx = size + BRANCH_CELLS
        params.n_batch = params.n_ubatch = self.batch_limit
        params.n_threads = params.n_threads_batch = threads
        params.n_seq_max, params.kv_unified = sequences, True
        params.n_outputs_max = 0 if all_states else sequences
        params.embeddings = self._pools
        params.pooling_type = llama_cpp.LLAMA_POOLING_TYPE_LAST
        params.op_offload = model.on_gpu
        params.swa_full = True  # rewinding and shifting need the keys outside Gemma's window
        self._capture = capture  # llama.cpp holds only its address
        if capture:
            params.cb_eval, params.cb_eval_user_data = capture.function, capture.data
        self.handle = llama_cpp.llama_init_from_model(model.handle, params)
        if not self.handle:
            raise MddError(f"llama.cpp could not make a {size}-token context: {native.take_errors()}.")
        self.memory = llama_cpp.llama_get_memory(self.handle)

    def shared_batch(self, tokens: np.ndarray, positions: np.ndarray, members: np.ndarray) -> Batch:
        """Make a batch whose tokens may each be in several sequences, as `members` [tokens, sequences] says."""
        counts, sequences = members.sum(1), members.nonzero()[1]
        return self._batch(tokens, positions, counts, sequences, np.ones(len(tokens), dtype=np.int8), "states")

    def batch_of(self, runs: Sequence[Run], output: Output) -> Batch:
        filler = self._filler(runs)
        all_runs = [*runs, filler] if filler else runs
        sizes = [len(run.tokens) for run in all_runs]
        tokens = np.concatenate([run.tokens for run in all_runs])
        positions = np.concatenate([np.arange(run.position, run.position + len(run.tokens)) for run in all_runs])
        sequences = np.repeat([run.sequence for run in all_runs], sizes)
        wanted = np.full(len(tokens), output == "states", dtype=np.int8)
        wanted[np.cumsum(sizes[: len(runs)]) - 1] = output != "nothing"
        return self._batch(tokens, positions, np.ones(len(tokens)), sequences, wanted, output, filler)

    def _filler(self, runs: Sequence[Run]) -> Run | None:
        """Return tokens to follow the last run. No earlier token attends to them, and their keys are dropped."""
        last, missing = runs[-1], ATTENTION_TILE - sum(len(run.tokens) for run in runs)
        if self._fills_tiles and last.position >= LONG_CONTEXT and 0 < missing < ATTENTION_TILE // 2:
            return Run(np.repeat(last.tokens[-1], missing), last.position + len(last.tokens), last.sequence)
        return None

    def _batch(
        self,
        tokens: np.ndarray,
        positions: np.ndarray,
        counts: np.ndarray,
        sequences: np.ndarray,
        wanted: np.ndarray,
        output: Output,
        filler: Run | None = None,
    ) -> Batch:
        """Each token is in `counts` of the `sequences`, taken in order."""
        positions, counts, sequences = (each.astype(np.int32) for each in (positions, counts, sequences))
        addresses = sequences.ctypes.data + sequences.itemsize * (np.cumsum(counts, dtype=np.intp) - counts)
        batch = llama_cpp.llama_batch(
            n_tokens=len(tokens),
            pos=_pointer(positions, ctypes.c_int32),
            n_seq_id=_pointer(counts, ctypes.c_int32),
            seq_id=_pointer(addresses, ctypes.POINTER(ctypes.c_int32)),
            logits=_pointer(wanted, ctypes.c_int8),
        )
        if self._embeddings:
            inputs = self._embeddings.of(tokens)
            batch.embd = _pointer(inputs, ctypes.c_float)
        else:
            inputs = tokens.astype(np.int32)
            batch.token = _pointer(inputs, ctypes.c_int32)
        return Batch(batch, (inputs, positions, counts, sequences, addresses, wanted), output, filler)

    def evaluate(self, batch: Batch) -> None:
        if self._can_pool and self._pools != (batch.output == "states"):
            self._pools = not self._pools
            llama_cpp.llama_set_embeddings(self.handle, self._pools)
        if llama_cpp.llama_decode(self.handle, batch.native):
            raise Unscorable(f"llama.cpp failed on the trace: {native.take_errors()}")
        if batch.filler:
            llama_cpp.llama_memory_seq_rm(self.memory, batch.filler.sequence, batch.filler.position, -1)

    def decode(self, runs: Sequence[Run], output: Output) -> None:
        self.evaluate(self.batch_of(runs, output))

    def use_threads(self, threads: int) -> None:
        if threads != llama_cpp.llama_n_threads(self.handle):
            llama_cpp.llama_set_n_threads(self.handle, threads, threads)

    def share(self, source: int, target: int, length: int) -> None:
        """Begin the sequence `target` with the first tokens of `source`. No key is copied."""
        llama_cpp.llama_memory_seq_cp(self.memory, source, target, 0, length)

    def drop(self, sequence: int) -> None:
        llama_cpp.llama_memory_seq_rm(self.memory, sequence, -1, -1)

    def keep_only(self, sequence: int) -> None:
        llama_cpp.llama_memory_seq_keep(self.memory, sequence)

    def clear(self, erase: bool = False) -> None:
        llama_cpp.llama_memory_clear(self.memory, erase)

    def close(self) -> None:
        if self.handle:
            llama_cpp.llama_free(self.handle)
            self.handle = None
