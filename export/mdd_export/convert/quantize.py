"""Quantizes or cuts a GGUF file, with llama.cpp's own quantizer."""

import ctypes
import os
from pathlib import Path
from typing import Literal

import llama_cpp

from mdd_edge.backbone import native
from mdd_edge.errors import MddError

Quantization = Literal["F16", "Q8_0", "Q6_K", "Q5_K_M", "Q5_K_S", "Q5_0", "Q4_K_M", "Q4_K_S", "Q4_0", "Q3_K_M"]


def quantize(source: Path, target: Path, quantization: Quantization) -> None:
    params = llama_cpp.llama_model_quantize_default_params()
    params.ftype = getattr(llama_cpp, f"LLAMA_FTYPE_MOSTLY_{quantization}")
    if llama_cpp.llama_model_quantize(os.fsencode(source), os.fsencode(target), ctypes.byref(params)):
        raise MddError(f"llama.cpp could not quantize the model to {quantization}: {native.take_errors()}.")


def cut_layers(source: Path, target: Path, keep: int, n_layers: int) -> None:
    """Copies the first `keep` layers. Cutting before quantizing would change the tensors' types, and so the states."""
    params = llama_cpp.llama_model_quantize_default_params()
    params.only_copy = True
    dropped = [*range(keep, n_layers), -1]
    params.prune_layers = (ctypes.c_int32 * len(dropped))(*dropped)
    if llama_cpp.llama_model_quantize(os.fsencode(source), os.fsencode(target), ctypes.byref(params)):
        raise MddError(f"llama.cpp could not cut the model's later layers: {native.take_errors()}.")
