"""The few ggml calls that llama-cpp-python does not bind, and llama.cpp's log."""

import ctypes
import os
import re
from collections import deque
from typing import Any

import llama_cpp
import numpy as np
from llama_cpp._ggml import libggml

from mdd_edge.errors import MddError

_LOG_LEVEL_ERROR = 4  # ggml_log_level in ggml.h

_SHORT_OF_MEMORY = re.compile("out of memory|alloc|mem_buffer", re.IGNORECASE)

_errors: deque[str] = deque(maxlen=3)


def bind(name: str, result: Any, *arguments: Any) -> Any:
    return ctypes.CFUNCTYPE(result, *arguments)((name, libggml))


tensor_name = bind("ggml_get_name", ctypes.c_char_p, ctypes.c_void_p)
tensor_bytes = bind("ggml_nbytes", ctypes.c_size_t, ctypes.c_void_p)
_buffer_name = bind("ggml_backend_buffer_name", ctypes.c_char_p, ctypes.c_void_p)
tensor_get = bind("ggml_backend_tensor_get", None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_size_t)


def tensor_device(tensor: int) -> str:
    """Return the name of the buffer that holds it, such as CPU or CUDA0."""
    buffer = ctypes.c_void_p.from_address(tensor + ctypes.sizeof(ctypes.c_void_p))  # the field after `type` in ggml.h
    return _buffer_name(buffer).decode()


class _TypeTraits(ctypes.Structure):
    """The start of ggml_type_traits in ggml.h."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_int64) for name in ("block_size", "interleave", "type_size")),
        ("is_quantized", ctypes.c_bool),
        ("to_float", ctypes.CFUNCTYPE(None, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_int64)),
    )


_traits_of = bind("ggml_get_type_traits", ctypes.POINTER(_TypeTraits), ctypes.c_int)


def to_floats(packed: bytes, tensor_type: int, shape: tuple[int, int]) -> np.ndarray:
    if tensor_type == llama_cpp.GGML_TYPE_F32:
        return np.frombuffer(packed, np.float32).reshape(shape).copy()
    traits, values = _traits_of(tensor_type).contents, np.empty(shape, dtype=np.float32)
    if not traits.to_float:
        raise MddError(f"Weights of the type {traits.name.decode()} cannot be read.")
    traits.to_float(packed, values.ctypes.data, values.size)
    return values


@llama_cpp.llama_log_callback
def _keep_errors(level: int, text: bytes, _: ctypes.c_void_p) -> None:
    if level == _LOG_LEVEL_ERROR:
        _errors.append(text.decode(errors="replace").strip())


def take_errors() -> str:
    """Say what llama.cpp last complained of. Its log is otherwise silent."""
    text = "; ".join(_errors)
    _errors.clear()
    return text or "it gave no cause"


@ctypes.CFUNCTYPE(None, ctypes.c_char_p)
def _explain_abort(cause: bytes) -> None:
    """The process ends when this returns. CUDA's own message is in the log, and not in `cause`."""
    said = "; ".join([cause.decode(errors="replace"), *_errors])
    advice = " `mdd-edge memory` says how much the bundle needs." if _SHORT_OF_MEMORY.search(said) else ""
    os.write(2, f"Error: llama.cpp had to stop ({said}).{advice}\n".encode())


libggml.ggml_set_abort_callback(_explain_abort)
llama_cpp.llama_log_set(_keep_errors, ctypes.c_void_p(0))
llama_cpp.llama_backend_init()
