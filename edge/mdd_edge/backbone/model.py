"""A GGUF model in llama.cpp: its shape, its tokenizer, and a context that takes batches of tokens."""

import ctypes
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import llama_cpp
import numpy as np

from mdd_edge.backbone import native
from mdd_edge.backbone.capture import Callback
from mdd_edge.backbone.families import BY_ARCHITECTURE, SUPPORTED
from mdd_edge.backbone.gguf_file import StoredTensor, layer_count, layers_to_load, load_first_layers, tensors_in
from mdd_edge.backbone.render import BRANCH_CELLS
from mdd_edge.errors import MddError, Unscorable

_SPECIAL = (
    llama_cpp.LLAMA_TOKEN_ATTR_CONTROL | llama_cpp.LLAMA_TOKEN_ATTR_USER_DEFINED | llama_cpp.LLAMA_TOKEN_ATTR_UNKNOWN
)


def _tiles_faster(tensors: Iterable[StoredTensor]) -> bool:
    """With AVX-512 VNNI, llama.cpp's tiled product is its fastest for Q4_K, but rearranged weights never get it."""
    features = llama_cpp.llama_print_system_info()
    if b"AVX512_VNNI = 1" not in features or b"AMX_INT8 = 1" in features:
        return False
    return any(tensor.type == llama_cpp.GGML_TYPE_Q4_K for tensor in tensors)


def _leave_page_cache(path: Path) -> None:
    """Checking the file's hash has just filled it, and a Jetson's GPU cannot allocate from memory that it holds."""
    with path.open("rb") as file:
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


class Model:
    def __init__(
        self, path: Path, vocabulary_only: bool = False, use_gpu: bool = True, deepest_layer: int | None = None
    ) -> None:
        """With `deepest_layer`, the later ones may be left out, and the model then cannot write."""
        tensors = {} if vocabulary_only else tensors_in(path)
        params = llama_cpp.llama_model_default_params()
        self.on_gpu: bool = use_gpu and llama_cpp.llama_supports_gpu_offload()
        params.n_gpu_layers = -1 if self.on_gpu else 0  # With -1, every layer goes there.
        params.use_extra_bufts = vocabulary_only or self.on_gpu or not _tiles_faster(tensors.values())
        # On a CPU llama.cpp rearranges quantized weights, so a mapped file would be in memory twice.
        params.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE
        params.vocab_only = vocabulary_only
        if self.on_gpu and not vocabulary_only:
            _leave_page_cache(path)
        if (keep := layers_to_load(tensors, deepest_layer)) < layer_count(tensors):
            self.handle = load_first_layers(path, keep, params)
        else:
            self.handle = llama_cpp.llama_model_load_from_file(os.fsencode(path), params)
        if not self.handle:
            raise MddError(f"llama.cpp could not load {path}: {native.take_errors()}.")
        self.architecture = self.metadata("general.architecture")
        if self.architecture not in BY_ARCHITECTURE:
            self.close()
            raise MddError(f"{path} is a '{self.architecture}' model. {SUPPORTED}")
        self.style = BY_ARCHITECTURE[self.architecture].style
        self.file_type = int(self.metadata("general.file_type") or llama_cpp.LLAMA_FTYPE_GUESSED)
        self.n_layers: int = llama_cpp.llama_model_n_layer(self.handle)
        self.width: int = llama_cpp.llama_model_n_embd(self.handle)
        self.trained_context: int = llama_cpp.llama_model_n_ctx_train(self.handle)
        self.sliding_window: int = llama_cpp.llama_model_n_swa(self.handle)
        self.vocab = llama_cpp.llama_model_get_vocab(self.handle)
        self.vocabulary_size: int = llama_cpp.llama_vocab_n_tokens(self.vocab)
        wants_bos = llama_cpp.llama_vocab_get_add_bos(self.vocab)
        self.bos: int | None = llama_cpp.llama_vocab_bos(self.vocab) if wants_bos else None

    def metadata(self, key: str) -> str:
        buffer = ctypes.create_string_buffer(256)
        llama_cpp.llama_model_meta_val_str(self.handle, key.encode(), buffer, len(buffer))
        return buffer.value.decode(errors="replace")

    @property
    def chat_template(self) -> str:
        return (llama_cpp.llama_model_chat_template(self.handle, None) or b"").decode(errors="replace")

    @property
    def end_of_text(self) -> str:
        token = llama_cpp.llama_vocab_eos(self.vocab)
        return self.piece(token).decode() if token >= 0 else ""

    def encode(self, text: str) -> list[int]:
        return self._tokenize(text, parse_special=False)

    def special_id(self, text: str) -> int | None:
        tokens = self._tokenize(text, parse_special=True)
        if len(tokens) == 1 and llama_cpp.llama_vocab_get_attr(self.vocab, tokens[0]) & _SPECIAL:
            return tokens[0]
        return None

    def ends_turn(self, token: int) -> bool:
        return llama_cpp.llama_vocab_is_eog(self.vocab, token)

    def piece(self, token: int) -> bytes:
        size = -llama_cpp.llama_token_to_piece(self.vocab, token, None, 0, 0, True)
        buffer = ctypes.create_string_buffer(size)
        llama_cpp.llama_token_to_piece(self.vocab, token, buffer, size, 0, True)
        return buffer.raw

    def _tokenize(self, text: str, parse_special: bool) -> list[int]:
        data = text.encode()
        # SentencePiece may spell a space in three byte tokens, and add one in front.
        tokens = (llama_cpp.llama_token * (3 * len(data) + 8))()
        count = llama_cpp.llama_tokenize(self.vocab, data, len(data), tokens, len(tokens), False, parse_special)
        if count < 0:
            raise Unscorable("llama.cpp could not tokenize the text")
        return tokens[:count]

    def close(self) -> None:
        if self.handle:
            llama_cpp.llama_model_free(self.handle)
            self.handle = None


MAX_BATCH = 512
# On a CPU, llama.cpp has its fast attention only for batches of a whole tile. After a long context, that saves more
# than it costs to fill up a batch of over half a tile.
ATTENTION_TILE, LONG_CONTEXT = 64, 2048

# What the last block is to compute. "states" keeps every token's row, and leaves out the vocabulary head.
# "logits" gives them for the last token of each run.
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
        self._fills_tiles = not model.on_gpu and self.batch_limit == MAX_BATCH
        params = llama_cpp.llama_context_default_params()
        params.n_ctx = size + BRANCH_CELLS
        params.n_batch = params.n_ubatch = self.batch_limit
        params.n_threads = params.n_threads_batch = threads
        params.n_seq_max, params.kv_unified = sequences, True
        params.n_outputs_max = 0 if all_states else sequences
        params.embeddings = self._embeddings = all_states
        params.pooling_type = llama_cpp.LLAMA_POOLING_TYPE_LAST
        params.op_offload = model.on_gpu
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

    @property
    def batch_size(self) -> int:
        """Says how many tokens the latest batch has, with its filler."""
        return self._batch.n_tokens

    def _filler(self, runs: Sequence[Run]) -> Run:
        """Returns tokens to follow the last run. No earlier token attends to them, and their keys are dropped."""
        last, missing = runs[-1], ATTENTION_TILE - sum(len(run.tokens) for run in runs)
        pays = self._fills_tiles and last.position >= LONG_CONTEXT and 0 < missing < ATTENTION_TILE // 2
        return Run(np.repeat(last.tokens[-1], missing if pays else 0), last.position + len(last.tokens), last.sequence)

    def decode(self, runs: Sequence[Run], output: Output) -> None:
        count, filler = 0, self._filler(runs)
        for run in (*runs, filler):
            place = slice(count, count + len(run.tokens))
            self._tokens[place], self._owners[place] = run.tokens, run.sequence
            self._positions[place] = np.arange(run.position, run.position + len(run.tokens))
            count = place.stop
        self._outputs[:count] = output == "states"
        self._outputs[np.cumsum([len(run.tokens) for run in runs]) - 1] = output != "nothing"
        if self._embeddings != (output == "states"):
            self._embeddings = not self._embeddings
            llama_cpp.llama_set_embeddings(self.handle, self._embeddings)
        self._batch.n_tokens = count
        if llama_cpp.llama_decode(self.handle, self._batch):
            raise Unscorable(f"llama.cpp failed on the trace: {native.take_errors()}")
        if len(filler.tokens):
            llama_cpp.llama_memory_seq_rm(self.memory, filler.sequence, filler.position, -1)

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
