"""Gets the GGUF file for a model: converted, checked and quantized once, then kept in the cache."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import llama_cpp
import msgspec

from mdd_edge.errors import MddError
from mdd_edge.files import write_json
from mdd_edge.progress import say
from mdd_export.convert.parity import Reference
from mdd_export.convert.quantize import Quantization, quantize
from mdd_export.convert.writer import write_f16
from mdd_train.cache import cache_home
from mdd_train.pretrained import is_gguf, load_pretrained, revision
from mdd_train.transformers_source import TransformersSource

CONVERTER_VERSION = 1  # part of the cache key


@dataclass(frozen=True)
class PreparedBackbone:
    gguf: Path
    origin: dict[str, Any]


def _name(model: str) -> str:
    return Path(model).resolve().name if Path(model).is_dir() else model


def _cached_files(model: str, quantization: Quantization) -> tuple[Path, Path]:
    key = repr((_name(model), revision(model), quantization, CONVERTER_VERSION, llama_cpp.__version__))
    folder = cache_home() / "models" / hashlib.sha256(key.encode()).hexdigest()[:24]
    return folder / "backbone.gguf", folder / "origin.json"


def is_prepared(model: str, quantization: Quantization) -> bool:
    if is_gguf(model) and not Path(model).is_file():
        raise MddError(f"There is no file {model}. Give a hub id, a folder or a .gguf file as the model.")
    return is_gguf(model) or all(path.exists() for path in _cached_files(model, quantization))


def prepare_backbone(model: str, quantization: Quantization) -> PreparedBackbone:
    """`model` is a hub id, a folder, or a ready GGUF, which is taken as it is."""
    if not is_prepared(model, quantization):
        gguf, report = _cached_files(model, quantization)
        cosines = _convert(model, quantization, gguf)
        write_json(report, {"model": _name(model), "revision": revision(model), "cosine_to_transformers": cosines})
    if is_gguf(model):
        return PreparedBackbone(Path(model), {"model": Path(model).name})
    gguf, report = _cached_files(model, quantization)
    return PreparedBackbone(gguf, msgspec.json.decode(report.read_bytes()))


def _convert(model: str, quantization: Quantization, target: Path) -> dict[str, list[float]]:
    say(f"Loading {model}")
    network, tokenizer = load_pretrained(model, "auto")
    reference = Reference(TransformersSource(network, tokenizer))
    cosines: dict[str, list[float]] = {}

    def check(path: Path, kind: str) -> None:
        cosines[kind] = [round(cosine, 6) for cosine in reference.check(path, kind)]
        say(f"{kind}: tokens match Transformers, and the worst layer's cosine is {min(cosines[kind]):.6f}")

    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as scratch:
        result = Path(scratch) / "F16.gguf"
        write_f16(network, tokenizer, result)
        check(result, "F16")
        if quantization != "F16":
            say(f"Quantizing to {quantization}")
            f16, result = result, Path(scratch) / "quantized.gguf"
            quantize(f16, result, quantization)
            check(result, quantization)
        result.replace(target)
    return cosines
