"""Computes the memory that a bundle will need, from its model's shape. Nothing here is a measurement."""

from contextlib import closing
from dataclasses import dataclass

from rich.filesize import decimal

from mdd_edge import machine
from mdd_edge.backbone.context import batch_limit
from mdd_edge.backbone.model import Model
from mdd_edge.bundle import Bundle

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


def parts_of(shape: Shape, weights: int, context: int, cache_tokens: int) -> dict[str, int]:
    token_bytes = 2 * 2 * shape.layers * shape.kv_heads * shape.head_width  # a key and a value, in 16 bits
    batch = batch_limit(context, 0)
    return {
        "weights": weights,
        "context": context * token_bytes,
        "other conversations": cache_tokens * token_bytes,
        "working memory": batch * (4 * (3 * shape.feed_forward + 4 * shape.width) + 2 * context),
        "runtime": RUNTIME_BYTES + BYTES_A_WORD * shape.vocabulary,
    }


def bundled_model(bundle: Bundle) -> tuple[Shape, int, int]:
    """Its shape, the bytes of its weights, and its context."""
    backbone = bundle.manifest.backbone
    with closing(Model(bundle.gguf, vocabulary_only=True)) as model:
        keys = "feed_forward_length", "attention.head_count", "attention.head_count_kv", "attention.key_length"
        feed_forward, heads, kv_heads, head = (int(model.metadata(f"{model.architecture}.{key}") or 0) for key in keys)
        attention = heads, kv_heads or heads, head or backbone.width // heads
        shape = Shape(backbone.n_layers, backbone.width, feed_forward, *attention, model.vocabulary_size)
    return shape, bundle.gguf.stat().st_size, backbone.context


def shortfall(bundle: Bundle) -> str | None:
    """Why the bundle would not fit in the memory that is free now, if it would not."""
    shape, weights, context = bundled_model(bundle)
    needed, free = sum(parts_of(shape, weights, context, context).values()), machine.available_bytes()
    return f"The bundle needs {decimal(needed)} of memory, and {decimal(free)} is free." if needed > free else None
