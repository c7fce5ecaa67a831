"""Gets the GGUF file for a model: converted, checked against Transformers, quantized, and kept in the cache."""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import llama_cpp
import msgspec
import numpy as np
import torch

from mdd_edge.backbone.render import Renderer
from mdd_edge.backbone.tap import Tap, Tuning
from mdd_edge.errors import MddError
from mdd_edge.files import write_json
from mdd_edge.progress import say
from mdd_edge.scoring.scorer import read_states
from mdd_edge.traces.trace import Message, ToolCall
from mdd_train.cache_home import cache_home
from mdd_train.models.checkpoints import Checkpoint, download, is_gguf, load_pretrained, revision
from mdd_train.models.gguf_writer import Quantization, quantize, write_f16
from mdd_train.models.transformers_source import TransformersSource

F16_FLOOR = 0.999
# The threshold is set on the quantized file itself, so this floor only has to catch a ruined one.
QUANTIZED_FLOOR = 0.9
OUTSIZE = 10.0  # No coordinate counts for more than so many times the size of a typical one.

_SAMPLES = {
    "prose": "She didn't say it's fine; we'd better ask. \"Why?\" (Nobody knows...)",
    "numbers": "Take 12.5 mg at 08:30, then 1000000 units; pay $4,096.00 by 2031-04-17.",
    "white space": "one\ntwo\n\nthree\tfour  five\n    indented",
    "accents": "Zoë a commandé un café à Łódź, naïvement. Straße, niño.",
    "other scripts": "Привет, мир. 你好，世界。 こんにちは 🙂",
    "code": "def f(x):\n    return {'a': x[0] + 1}  # ok",
}
_OPENING = (
    Message("system", "You help the staff of a library."),
    Message("user", "Is the atlas on the shelf?"),
    Message("assistant", "", "I should look it up.", (ToolCall("find", '{"title": "atlas"}'),)),
    Message("tool", "on loan until Friday"),
)
_REPLY = Message(
    "assistant",
    "The atlas is out on loan, and is due back on Friday. I can hold it for you at the front desk, "
    "or you could use the older edition in the reading room, which has the same maps of the coast.",
    "The catalogue says that someone has it. They will want to know when it returns and what else there is.",
)


@contextmanager
def _in_float32(decoder: Any) -> Iterator[None]:
    """Widen one block at a time, so that a large model is never in memory twice."""
    stored: dict[torch.Tensor, torch.Tensor] = {}

    def restore() -> None:
        while stored:
            parameter, data = stored.popitem()
            parameter.data = data

    def widen(module: torch.nn.Module, _: object) -> None:
        restore()
        for parameter in module.parameters():
            stored[parameter], parameter.data = parameter.data, parameter.data.float()

    with ExitStack() as hooks:
        hooks.callback(restore)
        for module in (decoder.embed_tokens, *decoder.layers):
            hooks.enter_context(module.register_forward_pre_hook(widen))
        yield


def mean_cosines(states: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """[tokens, layers, width] twice -> [layers].

    Outsize coordinates are shrunk first. One of Gemma's holds most of the norm, and would hide a fault in all the rest.
    """
    sizes = np.sqrt(np.square(reference).mean(0))
    shrink = np.maximum(1, sizes / (OUTSIZE * np.median(sizes, axis=1, keepdims=True)))
    one, other = states / shrink, reference / shrink
    return ((one * other).sum(2) / (np.linalg.norm(one, axis=2) * np.linalg.norm(other, axis=2))).mean(0)


class Reference:
    """What Transformers makes of a fixed conversation, which outgrows any sliding window."""

    def __init__(self, source: TransformersSource) -> None:
        self._renderer = source.renderer
        self._layers = range(1, source.n_layers + 1)
        window = getattr(source.decoder.config, "sliding_window", None) or 0
        self._messages = [*_OPENING, _REPLY]
        while len((passage := source.renderer.render(self._messages)).tokens) < window + 64:
            self._messages += [Message("user", f"Question {len(self._messages)}: and now?"), _REPLY]
        self._passage = passage
        with _in_float32(source.decoder):
            self._states = read_states(source, passage, self._layers).astype(np.float64)

    def check(self, gguf: Path, quantization: str, threads: int | None) -> list[float]:
        """The mean cosine at each layer. Raises, with the cause, if the two disagree."""
        # The F16 file may not fit on a GPU that the quantized one is meant for.
        tuning = Tuning(use_gpu=quantization != "F16")
        with closing(Tap(gguf, max(512, len(self._passage.tokens)), threads, tuning=tuning)) as tap:
            self._check_tokens(tap.renderer)
            states = read_states(tap, self._passage, self._layers).astype(np.float64)
        cosines = mean_cosines(states, self._states)
        floor = F16_FLOOR if quantization == "F16" else QUANTIZED_FLOOR
        for layer, cosine in zip(self._layers, cosines, strict=True):
            if not cosine >= floor:
                advice = "llama.cpp runs this model differently" if quantization == "F16" else "try Q8_0"
                raise MddError(
                    f"The {quantization} file's hidden states differ from Transformers', first at layer {layer} "
                    f"(mean cosine {cosine:.4f}, needs {floor}): {advice}."
                )
        return cosines.tolist()

    def _check_tokens(self, renderer: Renderer) -> None:
        for name, text in _SAMPLES.items():
            ours, theirs = renderer.encode_text(text), self._renderer.encode_text(text)
            if ours != theirs:
                raise MddError(f"llama.cpp tokenizes {name} as {ours}, but Transformers as {theirs}.")
        if not np.array_equal(renderer.render(self._messages).tokens, self._passage.tokens):
            raise MddError("llama.cpp and Transformers disagree on the control tokens of a conversation.")


CONVERTER_VERSION = 1  # part of the cache key


@dataclass(frozen=True)
class PreparedBackbone:
    gguf: Path
    origin: dict[str, Any]


def _name(model: str) -> str:
    return Path(model).resolve().name if Path(model).is_dir() else model


def _files_for(name: str, weights: str, quantization: Quantization) -> tuple[Path, Path]:
    key = repr((name, weights, quantization, CONVERTER_VERSION, llama_cpp.__version__))
    folder = cache_home() / "models" / hashlib.sha256(key.encode()).hexdigest()[:24]
    return folder / "backbone.gguf", folder / "origin.json"


def _cached_files(model: str, quantization: Quantization) -> tuple[Path, Path]:
    return _files_for(_name(model), revision(model), quantization)


def is_prepared(model: str, quantization: Quantization) -> bool:
    if is_gguf(model) and not Path(model).is_file():
        raise MddError(f"There is no file {model}. Give a hub id, a folder or a .gguf file as the model.")
    return is_gguf(model) or all(path.exists() for path in _cached_files(model, quantization))


def prepare_backbone(model: str, quantization: Quantization, threads: int | None = None) -> PreparedBackbone:
    """`model` is a hub id, a folder, or a ready GGUF, which is taken as it is."""
    if not is_prepared(model, quantization):
        gguf, report = _cached_files(model, quantization)
        cosines = _convert(model, quantization, gguf, threads)
        write_json(report, {"model": _name(model), "revision": revision(model), "cosine_to_transformers": cosines})
    if is_gguf(model):
        return PreparedBackbone(Path(model), {"model": Path(model).name})
    gguf, report = _cached_files(model, quantization)
    return PreparedBackbone(gguf, msgspec.json.decode(report.read_bytes()))


def _quantized(f16: Path, quantization: Quantization, threads: int | None) -> Path:
    if quantization == "F16":
        return f16
    say(f"Quantizing to {quantization}. For a 3B model on two cores, that takes about a minute.")
    target = f16.with_name("quantized.gguf")
    quantize(f16, target, quantization, threads)
    return target


def _convert(model: str, quantization: Quantization, target: Path, threads: int | None) -> dict[str, list[float]]:
    say(f"Loading {model}")
    network, tokenizer = load_pretrained(model, "auto")
    reference = Reference(TransformersSource(network, tokenizer))
    cosines: dict[str, list[float]] = {}

    def check(path: Path, kind: str) -> None:
        cosines[kind] = [round(cosine, 6) for cosine in reference.check(path, kind, threads)]
        say(f"{kind}: tokens match Transformers, and the worst layer's cosine is {min(cosines[kind]):.6f}")

    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as scratch:
        result = Path(scratch) / "F16.gguf"
        write_f16(network, tokenizer, result)
        check(result, "F16")
        if quantization != "F16":
            result = _quantized(result, quantization, threads)
            check(result, quantization)
        result.replace(target)
    return cosines


@dataclass(frozen=True)
class Known:
    """A model whose conversion has been checked before."""

    hub_id: str
    revision: str

    def is_prepared(self, quantization: Quantization) -> bool:
        return all(path.exists() for path in _files_for(self.hub_id, self.revision, quantization))


def prepare_known(known: Known, quantization: Quantization, threads: int | None = None) -> PreparedBackbone:
    """Convert a tensor at a time, and with no check against Transformers: the caller has a self-test for the result."""
    gguf, report = _files_for(known.hub_id, known.revision, quantization)
    if not known.is_prepared(quantization):
        say(f"Fetching {known.hub_id}")
        checkpoint = Checkpoint(download(known.hub_id, known.revision))
        gguf.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=gguf.parent) as scratch:
            result = Path(scratch) / "F16.gguf"
            write_f16(checkpoint.outline, checkpoint.tokenizer, result, checkpoint.weights_of)
            _quantized(result, quantization, threads).replace(gguf)
        write_json(report, {"model": known.hub_id, "revision": known.revision})
    return PreparedBackbone(gguf, msgspec.json.decode(report.read_bytes()))
