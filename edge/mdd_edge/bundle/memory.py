"""Computes the memory that a bundle will need, from its model's shape. Nothing here is a measurement."""

from contextlib import closing
from dataclasses import dataclass, replace

import llama_cpp
from rich.filesize import decimal

from mdd_edge.backbone.context import batch_limit
from mdd_edge.backbone.families import Shape
from mdd_edge.backbone.gguf_file import EMBEDDINGS, is_by_token, layers_to_load, tensors_in
from mdd_edge.backbone.model import Model
from mdd_edge.backbone.render import BRANCH_CELLS
from mdd_edge.backbone.tap import Tuning
from mdd_edge.bundle.manifest import Bundle
from mdd_edge.device import machine
from mdd_edge.errors import MddError

# These were fitted to measurements on x86-64: Python and the libraries, the tokenizer's tables, and CUDA on an H100.
RUNTIME_BYTES, BYTES_A_WORD, CUDA_BYTES = 110 << 20, 400, 1025 << 20
ROOMY_CONTEXTS, SPARE_BYTES = 4, 4 << 30


def _matrix_bytes(inputs: int, outputs: int, more_bits: bool = False) -> float:
    """Q4_K and Q6_K need rows that are a multiple of 256; other rows get Q5_0 and Q8_0."""
    plain, better = (4.5, 6.5625) if inputs % 256 == 0 else (5.5, 8.5)
    return inputs * outputs * (better if more_bits else plain) / 8


@dataclass(frozen=True)
class Weights:
    total: int
    by_token: int  # the embeddings and the output matrix, which only a model that writes holds
    tied: int  # These bytes serve as both. With a GPU, llama.cpp holds them twice.


def q4_k_m_weights(shape: Shape, kept_layers: int, tied: bool = True) -> Weights:
    """Size the first `kept_layers` layers by the rules of llama.cpp's quantizer."""
    queries, keys, eighth = shape.heads * shape.head_width, shape.kv_heads * shape.head_width, shape.layers // 8
    output = _matrix_bytes(shape.width, shape.vocabulary, more_bits=True)
    total = by_token = output + (0 if tied else _matrix_bytes(shape.width, shape.vocabulary))
    for layer in range(kept_layers):
        more_bits = layer < eighth or layer >= 7 * shape.layers // 8 or (layer - eighth) % 3 == 2
        total += _matrix_bytes(shape.width, queries + keys + 2 * shape.feed_forward)
        total += _matrix_bytes(queries, shape.width)
        total += _matrix_bytes(shape.width, keys, more_bits) + _matrix_bytes(shape.feed_forward, shape.width, more_bits)
    return Weights(round(total), round(by_token), round(tied * output))


@dataclass(frozen=True)
class LoadedModel:
    """A model as llama.cpp will hold it."""

    shape: Shape  # with only the layers that are loaded
    weights: Weights
    writes: bool
    context: int

    @property
    def bytes_a_token(self) -> int:
        """A key and a value for each layer, in 16 bits."""
        return 2 * 2 * self.shape.layers * self.shape.kv_heads * self.shape.head_width

    @property
    def working_bytes(self) -> int:
        a_token = 4 * (3 * self.shape.feed_forward + 6 * self.shape.width) + 2 * self.context
        return batch_limit(self.context, 0) * a_token

    def parts(self, cache_tokens: int, on_gpu: bool) -> dict[str, int]:
        return {
            "weights": self.weights.total - (0 if self.writes else self.weights.by_token),
            "embeddings again, for the GPU": self.weights.tied if on_gpu and self.writes else 0,
            "context": (self.context + BRANCH_CELLS) * self.bytes_a_token,
            "other conversations": cache_tokens * self.bytes_a_token,
            "working memory": self.working_bytes,
            "runtime": RUNTIME_BYTES + BYTES_A_WORD * self.shape.vocabulary,
            "CUDA's runtime": CUDA_BYTES if on_gpu else 0,
        }


def gguf_shape(model: Model) -> Shape:
    """Reads the file's metadata, which a model that was loaded for its vocabulary has too."""

    def number(key: str) -> int:
        return int(model.metadata(f"{model.architecture}.{key}") or 0)

    width, heads = number("embedding_length"), number("attention.head_count")
    return Shape(
        layers=number("block_count"),
        width=width,
        feed_forward=number("feed_forward_length"),
        heads=heads,
        kv_heads=number("attention.head_count_kv") or heads,
        head_width=number("attention.key_length") or width // heads,
        vocabulary=model.vocabulary_size,
    )


def _loaded_weights(bundle: Bundle, generating: bool) -> tuple[Weights, int]:
    """Return the weights of the layers that a monitor loads, and how many those are."""
    tensors = tensors_in(bundle.gguf)
    layers = layers_to_load(tensors, None if generating else max(bundle.manifest.head.layers))
    total = sum(tensor.bytes for tensor in tensors.values() if tensor.layer <= layers)
    by_token = sum(tensor.bytes for name, tensor in tensors.items() if is_by_token(name))
    return Weights(total, by_token, 0 if b"output.weight" in tensors else tensors[EMBEDDINGS].bytes), layers


def bundled_model(bundle: Bundle, tuning: Tuning) -> LoadedModel:
    weights, layers = _loaded_weights(bundle, tuning.generating)
    context = tuning.context or bundle.manifest.backbone.context_for(tuning.generating)
    with closing(Model(bundle.gguf, vocabulary_only=True)) as model:
        return LoadedModel(replace(gguf_shape(model), layers=layers), weights, tuning.generating, context)


def _needed(bundle: Bundle, tuning: Tuning) -> int:
    loaded = bundled_model(bundle, tuning)
    on_gpu = tuning.use_gpu and llama_cpp.llama_supports_gpu_offload()
    return sum(loaded.parts(tuning.shelf_for(loaded.context), on_gpu).values())


def shortfall(bundle: Bundle, tuning: Tuning | None = None) -> str | None:
    """Say why the bundle would not fit in the memory that is free now, if it would not."""
    needed, free = _needed(bundle, tuning or Tuning()), machine.available_bytes()
    return f"The bundle needs {decimal(needed)} of memory, and {decimal(free)} is free." if needed > free else None


def with_roomy_cache(bundle: Bundle, tuning: Tuning) -> Tuning:
    """Long conversations that take turns need a context's worth of cache each. They get it if memory is plentiful."""
    if tuning.cache_tokens is not None or machine.address_space_left() is not None:
        return tuning
    roomy = replace(tuning, cache_tokens=ROOMY_CONTEXTS * (tuning.context or bundle.manifest.backbone.context))
    return roomy if _needed(bundle, roomy) + SPARE_BYTES < machine.available_bytes() else tuning


def require_address_space(bundle: Bundle, generating: bool) -> None:
    """Short of it, llama.cpp ends the process where it cannot allocate."""
    if (left := machine.address_space_left()) is None:
        return
    weights, _ = _loaded_weights(bundle, generating)
    needed = weights.total - weights.by_token + RUNTIME_BYTES
    if needed < left:  # Even its vocabulary takes some room to load.
        loaded = bundled_model(bundle, Tuning(generating=generating))
        for_logits = 4 * batch_limit(loaded.context, 0) * loaded.shape.vocabulary if generating else 0
        needed = for_logits + sum(loaded.parts(cache_tokens=0, on_gpu=False).values())
    if needed > left:
        raise MddError(
            f"The bundle needs at least {decimal(needed)} of memory, and this process's limit leaves {decimal(left)}. "
            "Raise the limit (`ulimit -v`), or build a smaller bundle."
        )
