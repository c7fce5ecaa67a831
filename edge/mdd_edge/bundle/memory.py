"""Computes the memory that a bundle will need, from its model's shape. Nothing here is a measurement."""

from contextlib import closing
from dataclasses import dataclass, replace

from llama_cpp import llama_supports_gpu_offload
from rich.filesize import decimal

from mdd_edge.backbone.families import Shape
from mdd_edge.backbone.gguf_file import layers_to_load, tensors_in
from mdd_edge.backbone.model import Model, batch_limit
from mdd_edge.backbone.render import BRANCH_CELLS
from mdd_edge.backbone.tap import Tuning
from mdd_edge.bundle.manifest import Bundle
from mdd_edge.device import machine
from mdd_edge.errors import MddError

# Python and the libraries, then the tokenizer's tables: fitted to measurements on x86-64, with no GPU runtime.
RUNTIME_BYTES, BYTES_A_WORD = 85 << 20, 400
ROOMY_CONTEXTS, SPARE_BYTES = 4, 4 << 30


def _matrix_bytes(inputs: int, outputs: int, more_bits: bool = False) -> float:
    """Q4_K and Q6_K need rows that are a multiple of 256; other rows get Q5_0 and Q8_0."""
    plain, better = (4.5, 6.5625) if inputs % 256 == 0 else (5.5, 8.5)
    return inputs * outputs * (better if more_bits else plain) / 8


@dataclass(frozen=True)
class Weights:
    total: int
    tied: int  # These bytes serve as both embedding and output. With a GPU, llama.cpp holds them twice.


def q4_k_m_weights(shape: Shape, kept_layers: int, tied: bool = True) -> Weights:
    """Sizes the first `kept_layers` layers by the rules of llama.cpp's quantizer."""
    queries, keys, eighth = shape.heads * shape.head_width, shape.kv_heads * shape.head_width, shape.layers // 8
    output = _matrix_bytes(shape.width, shape.vocabulary, more_bits=True)
    total = output + (0 if tied else _matrix_bytes(shape.width, shape.vocabulary))
    for layer in range(kept_layers):
        more_bits = layer < eighth or layer >= 7 * shape.layers // 8 or (layer - eighth) % 3 == 2
        total += _matrix_bytes(shape.width, queries + keys + 2 * shape.feed_forward)
        total += _matrix_bytes(queries, shape.width)
        total += _matrix_bytes(shape.width, keys, more_bits) + _matrix_bytes(shape.feed_forward, shape.width, more_bits)
    return Weights(round(total), round(tied * output))


def parts_of(shape: Shape, weights: Weights, context: int, cache_tokens: int, on_gpu: bool) -> dict[str, int]:
    token_bytes = 2 * 2 * shape.layers * shape.kv_heads * shape.head_width  # a key and a value, in 16 bits
    batch = batch_limit(context, 0)
    return {
        "weights": weights.total,
        "embeddings again, for the GPU": on_gpu * weights.tied,
        "context": (context + BRANCH_CELLS) * token_bytes,
        "other conversations": cache_tokens * token_bytes,
        "working memory": batch * (4 * (3 * shape.feed_forward + 4 * shape.width) + 2 * context),
        "runtime": RUNTIME_BYTES + BYTES_A_WORD * shape.vocabulary,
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
    """Returns the weights that a monitor loads, and how many layers they make."""
    tensors = tensors_in(bundle.gguf)
    layers = layers_to_load(tensors, None if generating else max(bundle.manifest.head.layers))
    tied = (b"output.weight" not in tensors) * tensors[b"token_embd.weight"].bytes
    return Weights(sum(tensor.bytes for tensor in tensors.values() if tensor.layer <= layers), tied), layers


def bundled_model(bundle: Bundle, generating: bool) -> tuple[Shape, Weights, int]:
    """Returns the shape, weights and context of the model as a monitor loads it."""
    weights, layers = _loaded_weights(bundle, generating)
    with closing(Model(bundle.gguf, vocabulary_only=True)) as model:
        return replace(gguf_shape(model), layers=layers), weights, bundle.manifest.backbone.context


def _needed(bundle: Bundle, tuning: Tuning) -> int:
    shape, weights, built = bundled_model(bundle, tuning.generating)
    context = tuning.context or built
    return sum(parts_of(shape, weights, context, tuning.shelf_for(context), llama_supports_gpu_offload()).values())


def shortfall(bundle: Bundle, tuning: Tuning | None = None) -> str | None:
    """Says why the bundle would not fit in the memory that is free now, if it would not."""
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
    needed = _loaded_weights(bundle, generating)[0].total + RUNTIME_BYTES
    if needed < left:  # Even its vocabulary takes some room to load.
        shape, weights, context = bundled_model(bundle, generating)
        reserved = 4 * batch_limit(context, 0) * shape.vocabulary  # llama.cpp reserves this for logits.
        needed = reserved + sum(parts_of(shape, weights, context, cache_tokens=0, on_gpu=False).values())
    if needed > left:
        raise MddError(
            f"The bundle needs at least {decimal(needed)} of memory, and this process's limit leaves {decimal(left)}. "
            "Raise the limit (`ulimit -v`), or build a smaller bundle."
        )
