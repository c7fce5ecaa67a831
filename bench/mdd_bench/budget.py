"""Computes the memory that a bundle will need, from its model's shape. Nothing here is a measurement."""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from mdd_edge.backbone.context import MAX_BATCH
from mdd_edge.backbone.model import Model
from mdd_edge.bundle import open_bundle

ORIN_NANO_FREE = 5_200_000_000  # bytes that its owners report, after the operating system
ASSUMED_DEPTH = 0.8  # of the deepest layer that `build` will choose, as a share of the model
# Python and the libraries, then the tokenizer's tables: fitted to measurements on x86-64, with no GPU runtime.
RUNTIME_BYTES, BYTES_A_WORD = 85 << 20, 400


@dataclass(frozen=True)
class Shape:
    layers: int
    width: int
    feed_forward: int
    heads: int
    kv_heads: int
    head_width: int
    vocabulary: int


# From the models' published configurations. In each, the output shares the embedding's weights.
MODELS = {
    "qwen3-0.6b": Shape(28, 1024, 3072, 16, 8, 128, 151_936),
    "qwen3-1.7b": Shape(28, 2048, 6144, 16, 8, 128, 151_936),
    "qwen3-4b": Shape(36, 2560, 9728, 32, 8, 128, 151_936),
    "gemma-3-4b": Shape(34, 2560, 10_240, 8, 4, 256, 262_144),
    "smollm2-135m": Shape(30, 576, 1536, 9, 3, 64, 49_152),
    "smollm2-360m": Shape(32, 960, 2560, 15, 5, 64, 49_152),
    "smollm2-1.7b": Shape(24, 2048, 8192, 32, 32, 64, 49_152),
}


def _matrix_bytes(inputs: int, outputs: int, more_bits: bool = False) -> float:
    """Q4_K and Q6_K need rows that are a multiple of 256; other rows get Q5_0 and Q8_0."""
    plain, better = (4.5, 6.5625) if inputs % 256 == 0 else (5.5, 8.5)
    return inputs * outputs * (better if more_bits else plain) / 8


def q4_k_m_bytes(shape: Shape, kept_layers: int) -> int:
    """By the rules of llama.cpp's quantizer, for the first `kept_layers` layers."""
    queries, keys, eighth = shape.heads * shape.head_width, shape.kv_heads * shape.head_width, shape.layers // 8
    total = _matrix_bytes(shape.width, shape.vocabulary, more_bits=True)
    for layer in range(kept_layers):
        more_bits = layer < eighth or layer >= 7 * shape.layers // 8 or (layer - eighth) % 3 == 2
        total += _matrix_bytes(shape.width, queries + keys + 2 * shape.feed_forward)
        total += _matrix_bytes(queries, shape.width)
        total += _matrix_bytes(shape.width, keys, more_bits) + _matrix_bytes(shape.feed_forward, shape.width, more_bits)
    return round(total)


def parts(shape: Shape, weights: int, context: int, cache_tokens: int) -> dict[str, int]:
    token_bytes = 2 * 2 * shape.layers * shape.kv_heads * shape.head_width  # a key and a value, in 16 bits
    batch = min(MAX_BATCH, context // 4)
    return {
        "weights": weights,
        "context": context * token_bytes,
        "other conversations": cache_tokens * token_bytes,
        "working memory": batch * (4 * (3 * shape.feed_forward + 4 * shape.width) + 2 * context),
        "runtime": RUNTIME_BYTES + BYTES_A_WORD * shape.vocabulary,
    }


def named_model(name: str, monitor_only: bool = False) -> tuple[Shape, int]:
    """Its shape, and the bytes of its weights."""
    shape = MODELS[name]
    kept = round(ASSUMED_DEPTH * shape.layers) if monitor_only else shape.layers
    return replace(shape, layers=kept), q4_k_m_bytes(shape, kept)


def bundled_model(folder: Path) -> tuple[Shape, int, int]:
    """Its shape, the bytes of its weights, and its context."""
    bundle = open_bundle(folder)
    backbone = bundle.manifest.backbone
    with closing(Model(bundle.gguf, vocabulary_only=True)) as model:
        keys = "feed_forward_length", "attention.head_count", "attention.head_count_kv", "attention.key_length"
        feed_forward, heads, kv_heads, head = (int(model.metadata(f"{model.architecture}.{key}") or 0) for key in keys)
        attention = heads, kv_heads or heads, head or backbone.width // heads
        shape = Shape(backbone.n_layers, backbone.width, feed_forward, *attention, model.vocabulary_size)
    return shape, bundle.gguf.stat().st_size, backbone.context
