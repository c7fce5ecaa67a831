"""A GGUF model in llama.cpp: its weights, its shape and its tokenizer."""

import ctypes
import math
import os
from collections.abc import Iterable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import llama_cpp

from mdd_edge.backbone import native
from mdd_edge.backbone.embeddings import Embeddings
from mdd_edge.backbone.families import BY_ARCHITECTURE, SUPPORTED
from mdd_edge.backbone.gguf_file import StoredTensor, layers_to_load, load_first_layers, tensors_in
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
        self,
        path: Path,
        vocabulary_only: bool = False,
        use_gpu: bool = True,
        writes: bool = True,
        deepest_layer: int | None = None,
    ) -> None:
        """A model that only reads holds no embeddings, no output matrix, and no layer past `deepest_layer`."""
        tensors = {} if vocabulary_only else tensors_in(path)
        params = llama_cpp.llama_model_default_params()
        self.on_gpu: bool = use_gpu and llama_cpp.llama_supports_gpu_offload()
        params.n_gpu_layers = -1 if self.on_gpu else 0  # With -1, every layer goes there.
        params.use_extra_bufts = vocabulary_only or self.on_gpu or not _tiles_faster(tensors.values())
        # On a CPU llama.cpp rearranges quantized weights, so a mapped file would be in memory twice.
        params.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE
        params.vocab_only = vocabulary_only or not writes
        if self.on_gpu and not vocabulary_only:
            _leave_page_cache(path)
        self.embeddings: Embeddings | None = None
        self._held = ExitStack()
        self.handle = self._whole = self._hold(llama_cpp.llama_model_load_from_file(os.fsencode(path), params), path)
        self.architecture = self.metadata("general.architecture")
        if self.architecture not in BY_ARCHITECTURE or self.metadata("prism.hadamard.version"):
            self.close()
            raise MddError(f"{path} is a '{self.architecture}' model, of a kind that cannot be read. {SUPPORTED}")
        if not writes:
            params.vocab_only = False
            self.handle = self._hold(load_first_layers(path, layers_to_load(tensors, deepest_layer), params), path)
            width = llama_cpp.llama_model_n_embd(self.handle)
            scale = math.sqrt(width) if BY_ARCHITECTURE[self.architecture].scales_embeddings else 1.0
            self.embeddings = self._held.enter_context(closing(Embeddings(path, width, scale)))
        self.style = BY_ARCHITECTURE[self.architecture].style
        self.file_type = int(self.metadata("general.file_type") or llama_cpp.LLAMA_FTYPE_GUESSED)
        self.n_layers: int = llama_cpp.llama_model_n_layer(self.handle)
        self.width: int = llama_cpp.llama_model_n_embd(self.handle)
        self.trained_context: int = llama_cpp.llama_model_n_ctx_train(self.handle)
        self.sliding_window: int = llama_cpp.llama_model_n_swa(self.handle)
        self.vocab = llama_cpp.llama_model_get_vocab(self._whole)
        self.vocabulary_size: int = llama_cpp.llama_vocab_n_tokens(self.vocab)
        wants_bos = llama_cpp.llama_vocab_get_add_bos(self.vocab)
        self.bos: int | None = llama_cpp.llama_vocab_bos(self.vocab) if wants_bos else None

    def _hold(self, handle: Any, path: Path) -> Any:
        if not handle:
            self.close()
            raise MddError(f"llama.cpp could not load {path}: {native.take_errors()}.")
        self._held.callback(llama_cpp.llama_model_free, handle)
        return handle

    def metadata(self, key: str) -> str:
        buffer = ctypes.create_string_buffer(256)
        llama_cpp.llama_model_meta_val_str(self._whole, key.encode(), buffer, len(buffer))
        return buffer.value.decode(errors="replace")

    @property
    def chat_template(self) -> str:
        return (llama_cpp.llama_model_chat_template(self._whole, None) or b"").decode(errors="replace")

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
        self._held.close()
        self.handle = None
