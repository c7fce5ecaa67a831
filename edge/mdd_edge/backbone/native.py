"""The few ggml calls that llama-cpp-python does not bind, and llama.cpp's log."""

import ctypes
import os
from collections import deque
from typing import Any

import llama_cpp
import numpy as np
from llama_cpp._ggml import libggml

_LOG_LEVEL_ERROR = 4  # ggml_log_level in ggml.h

_errors: deque[str] = deque(maxlen=3)


def bind(name: str, result: Any, *arguments: Any) -> Any:
    return ctypes.CFUNCTYPE(result, *arguments)((name, libggml))


tensor_name = bind("ggml_get_name", ctypes.c_char_p, ctypes.c_void_p)
tensor_bytes = bind("ggml_nbytes", ctypes.c_size_t, ctypes.c_void_p)
_buffer_name = bind("ggml_backend_buffer_name", ctypes.c_char_p, ctypes.c_void_p)
tensor_get = bind("ggml_backend_tensor_get", None, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_size_t)


def tensor_device(tensor: int) -> str:
    """Returns the name of the buffer that holds it, such as CPU or CUDA0."""
    buffer = ctypes.c_void_p.from_address(tensor + ctypes.sizeof(ctypes.c_void_p))  # the field after `type` in ggml.h
    return _buffer_name(buffer).decode()


def copy_rows(tensor: int, first: int, count: int, width: int) -> np.ndarray:
    """Rows of a float32 tensor, from whichever device holds it."""
    rows = np.empty((count, width), dtype=np.float32)
    tensor_get(tensor, rows.ctypes.data, first * width * rows.itemsize, rows.nbytes)
    return rows


@llama_cpp.llama_log_callback
def _keep_errors(level: int, text: bytes, _: ctypes.c_void_p) -> None:
    if level == _LOG_LEVEL_ERROR:
        _errors.append(text.decode(errors="replace").strip())


def take_errors() -> str:
    """Says what llama.cpp last complained of. Its log is otherwise silent."""
    text = "; ".join(_errors)
    _errors.clear()
    return text or "it gave no cause"


@ctypes.CFUNCTYPE(None, ctypes.c_char_p)
def _explain_abort(cause: bytes) -> None:
    """The process ends when this returns."""
    advice = "It is probably short of memory. `mdd-edge memory` says how much the bundle needs."
    os.write(2, f"Error: llama.cpp had to stop ({cause.decode(errors='replace')}). {advice}\n".encode())


libggml.ggml_set_abort_callback(_explain_abort)
llama_cpp.llama_log_set(_keep_errors, ctypes.c_void_p(0))
llama_cpp.llama_backend_init()
