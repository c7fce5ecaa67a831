"""A GGUF model loaded in llama.cpp: its shape and its tokenizer."""

import ctypes
import os
from pathlib import Path

import llama_cpp

from mdd_edge.backbone import native
from mdd_edge.backbone.families import BY_ARCHITECTURE, SUPPORTED
from mdd_edge.errors import MddError, Unscorable

_SPECIAL = (
    llama_cpp.LLAMA_TOKEN_ATTR_CONTROL | llama_cpp.LLAMA_TOKEN_ATTR_USER_DEFINED | llama_cpp.LLAMA_TOKEN_ATTR_UNKNOWN
)


class Model:
    def __init__(self, path: Path, vocabulary_only: bool = False) -> None:
        params = llama_cpp.llama_model_default_params()
        params.n_gpu_layers = -1  # all of them, where there is a GPU
        # On a CPU llama.cpp rearranges quantized weights, so a mapped file would be in memory twice.
        params.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE
        params.vocab_only = vocabulary_only
        self.handle = llama_cpp.llama_model_load_from_file(os.fsencode(path), params)
        if not self.handle:
            raise MddError(f"llama.cpp could not load {path}: {native.take_errors()}.")
        self.architecture = self.metadata("general.architecture")
        if self.architecture not in BY_ARCHITECTURE:
            self.close()
            raise MddError(f"{path} is a '{self.architecture}' model. {SUPPORTED}")
        self.style = BY_ARCHITECTURE[self.architecture].style
        self.on_gpu: bool = llama_cpp.llama_supports_gpu_offload()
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
