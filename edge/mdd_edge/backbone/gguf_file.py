"""Lists a GGUF file's tensors, and loads or copies the file without its later layers.

llama.cpp loads every layer of a file, and keeps room for each one's keys. A monitor reads only the first ones, so it
gives llama.cpp a stream that has a shorter header and then the tensors that it needs, straight from the whole file.
That stream can also leave out the vocabulary, with the embeddings and the output matrix.
"""

import ctypes
import io
import os
import re
from bisect import bisect_right
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from ctypes import c_char_p, c_int, c_int64, c_size_t, c_ssize_t, c_uint32, c_void_p
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import llama_cpp

from mdd_edge.backbone.native import bind, take_errors
from mdd_edge.errors import MddError

GEMMA_27B_LAYERS = 62  # By this number alone, llama.cpp knows to give that model its own scale of attention.
EMBEDDINGS = b"token_embd.weight"
_BLOCK = re.compile(rb"blk\.(\d+)\.")


class _OpenParams(ctypes.Structure):
    _fields_ = (("no_alloc", ctypes.c_bool), ("ctx", c_void_p))  # gguf_init_params in gguf.h


class _ContextParams(ctypes.Structure):
    _fields_ = (("size", c_size_t), ("buffer", c_void_p), ("no_alloc", ctypes.c_bool))  # ggml_init_params in ggml.h


_open = bind("gguf_init_from_file", c_void_p, c_char_p, _OpenParams)
_new = bind("gguf_init_empty", c_void_p)
_close, _free_tensors = (bind(name, None, c_void_p) for name in ("gguf_free", "ggml_free"))
_count = bind("gguf_get_n_tensors", c_int64, c_void_p)
_data_offset, _header_size = (bind(f"gguf_get_{what}", c_size_t, c_void_p) for what in ("data_offset", "meta_size"))
_name_at, _type_at, _offset_at, _size_at = (
    bind(f"gguf_get_tensor_{what}", result, c_void_p, c_int64)
    for what, result in (("name", c_char_p), ("type", c_int), ("offset", c_size_t), ("size", c_size_t))
)
_find_key, _remove_key = (bind(f"gguf_{verb}_key", c_int64, c_void_p, c_char_p) for verb in ("find", "remove"))
_text_at = bind("gguf_get_val_str", c_char_p, c_void_p, c_int64)
_set_number = bind("gguf_set_val_u32", None, c_void_p, c_char_p, c_uint32)
_copy_keys, _add_tensor, _write_header = (
    bind(f"gguf_{what}", None, c_void_p, c_void_p) for what in ("set_kv", "add_tensor", "get_meta_data")
)
_tensor_named = bind("ggml_get_tensor", c_void_p, c_void_p, c_char_p)
_key_count, _key_at = bind("gguf_get_n_kv", c_int64, c_void_p), bind("gguf_get_key", c_char_p, c_void_p, c_int64)
_set_text = bind("gguf_set_val_str", None, c_void_p, c_char_p, c_char_p)
_number_at = bind("gguf_get_val_u32", c_uint32, c_void_p, c_int64)
_block_size, _block_bytes = bind("ggml_blck_size", c_int64, c_int), bind("ggml_type_size", c_size_t, c_int)
_new_tensors = bind("ggml_init", c_void_p, _ContextParams)
_new_matrix = bind("ggml_new_tensor_2d", c_void_p, c_void_p, c_int, c_int64, c_int64)
_set_name = bind("ggml_set_name", c_void_p, c_void_p, c_char_p)


@dataclass(frozen=True)
class StoredTensor:
    type: int  # a ggml_type
    offset: int  # It counts from the end of the header.
    bytes: int
    layer: int  # Layers count from 1, and a tensor that is in none has 0.

    @property
    def values(self) -> int:
        return self.bytes // _block_bytes(self.type) * _block_size(self.type)


@contextmanager
def _header_of(gguf: Path) -> Iterator[tuple[int, c_void_p]]:
    """Yield the header, and ggml's descriptions of its tensors."""
    described = c_void_p()
    if not (header := _open(os.fsencode(gguf), _OpenParams(True, ctypes.addressof(described)))):
        raise MddError(f"llama.cpp could not load {gguf}: {take_errors()}.")
    try:
        yield header, described
    finally:
        _free_tensors(described)
        _close(header)


def _tensors(header: int) -> dict[bytes, StoredTensor]:
    found = {}
    for at in range(_count(header)):
        name = _name_at(header, at)
        block = _BLOCK.match(name)
        layer = int(block[1]) + 1 if block else 0
        found[name] = StoredTensor(_type_at(header, at), _offset_at(header, at), _size_at(header, at), layer)
    return found


def tensors_in(gguf: Path) -> dict[bytes, StoredTensor]:
    """List a file's tensors by name, from its header alone."""
    with _header_of(gguf) as (header, _):
        return _tensors(header)


def data_offset(gguf: Path) -> int:
    with _header_of(gguf) as (header, _):
        return _data_offset(header)


def is_by_token(name: bytes) -> bool:
    """Say whether a tensor has a row for each token."""
    return name == EMBEDDINGS or name.startswith(b"output.")


def _add_one_token(header: int, architecture: bytes, embeddings: StoredTensor) -> None:
    """llama.cpp loads no model without a vocabulary, so it is given the first token alone."""
    for key in [_key_at(header, at) for at in range(_key_count(header))]:
        if key.startswith(b"tokenizer."):
            _remove_key(header, key)
    _set_text(header, b"tokenizer.ggml.model", b"none")
    _set_number(header, architecture + b".vocab_size", 1)
    width = _number_at(header, _find_key(header, architecture + b".embedding_length"))
    described = _new_tensors(_ContextParams(size=4096, no_alloc=True))
    _add_tensor(header, _set_name(_new_matrix(described, embeddings.type, width, 1), EMBEDDINGS))
    _free_tensors(described)


class FirstLayers(io.RawIOBase):
    """Reads as a GGUF file with the first `keep` layers of another."""

    def __init__(self, gguf: Path, keep: int, with_vocabulary: bool = True) -> None:
        self._file = gguf.open("rb", buffering=0)
        with _header_of(gguf) as (whole, described), ExitStack() as stack:
            cut = _new()
            stack.callback(_close, cut)
            _copy_keys(cut, whole)
            _remove_key(cut, b"general.alignment")  # ggml lays out a new file in its usual way, whatever this says.
            architecture, tensors = _text_at(whole, _find_key(whole, b"general.architecture")), _tensors(whole)
            _set_number(cut, architecture + b".block_count", keep)
            if not with_vocabulary:
                _add_one_token(cut, architecture, tensors[EMBEDDINGS])
            for name, tensor in tensors.items():
                if tensor.layer <= keep and (with_vocabulary or not is_by_token(name)):
                    _add_tensor(cut, _tensor_named(described, name))
            header = ctypes.create_string_buffer(_header_size(cut))
            _write_header(cut, header)
            self._header, self._position = memoryview(header).cast("B"), 0
            kept = _tensors(cut)
            self._sources = [_data_offset(whole) + tensors[name].offset for name in kept]
        laid_out = list(kept.values())
        self._starts = [len(header) + tensor.offset for tensor in laid_out]
        self._starts.append(self._starts[-1] + laid_out[-1].bytes)

    def readinto(self, buffer: Any) -> int:
        into, at = memoryview(buffer).cast("B"), bisect_right(self._starts, self._position)
        if at == len(self._starts):
            return 0
        into = into[: self._starts[at] - self._position]
        if at:
            source = self._sources[at - 1] + self._position - self._starts[at - 1]
            count = os.preadv(self._file.fileno(), [into], source)
        else:
            into[:], count = self._header[self._position :][: len(into)], len(into)
        self._position += count
        return count

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = offset + {os.SEEK_SET: 0, os.SEEK_CUR: self._position, os.SEEK_END: self._starts[-1]}[whence]
        return self._position

    def close(self) -> None:
        self._file.close()
        super().close()


def layer_count(tensors: dict[bytes, StoredTensor]) -> int:
    return max((tensor.layer for tensor in tensors.values()), default=0)


def layers_to_load(tensors: dict[bytes, StoredTensor], deepest: int | None) -> int:
    total = layer_count(tensors)
    return total if deepest is None or GEMMA_27B_LAYERS in (total, deepest) else min(deepest, total)


_Read = ctypes.CFUNCTYPE(c_ssize_t, c_void_p, c_void_p, c_size_t, use_errno=True)
_Seek = ctypes.CFUNCTYPE(c_int, c_void_p, ctypes.POINTER(c_int64), c_int)


class _StreamFunctions(ctypes.Structure):
    _fields_ = (("read", _Read), ("write", c_void_p), ("seek", _Seek), ("close", c_void_p))  # See fopencookie(3).


_libc = ctypes.CDLL(None)
_open_stream = ctypes.CFUNCTYPE(c_void_p, c_void_p, c_char_p, _StreamFunctions)(("fopencookie", _libc))
_set_buffer = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, c_size_t)(("setbuffer", _libc))
_close_stream = ctypes.CFUNCTYPE(c_int, c_void_p)(("fclose", _libc))


def load_first_layers(gguf: Path, keep: int, params: llama_cpp.llama_model_params) -> Any:
    """Return llama.cpp's model, with no vocabulary, or None if it failed."""

    def read(_: int, address: int, size: int) -> int:
        try:
            return file.readinto((ctypes.c_char * size).from_address(address))
        except OSError as error:
            ctypes.set_errno(error.errno or 0)
            return -1

    def seek(_: int, offset: Any, whence: int) -> int:
        offset[0] = file.seek(offset[0], whence)
        return 0

    functions, buffer = _StreamFunctions(read=_Read(read), seek=_Seek(seek)), ctypes.create_string_buffer(1 << 20)
    with FirstLayers(gguf, keep, with_vocabulary=False) as file, ExitStack() as stack:
        stream = _open_stream(None, b"rb", functions)
        stack.callback(_close_stream, stream)
        _set_buffer(stream, buffer, len(buffer))
        # On the main thread, ctypes would swallow a Ctrl-C that landed in one of these functions.
        with ThreadPoolExecutor(1) as loader:
            return loader.submit(llama_cpp.llama_model_load_from_file_ptr, stream, params).result()
