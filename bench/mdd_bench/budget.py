"""The shapes and Q4_K_M sizes of well-known models, for a memory budget before any bundle is built."""

from dataclasses import replace

from mdd_edge.memory import Shape

ORIN_NANO_FREE = 5_200_000_000  # bytes that its owners report, after the operating system
ASSUMED_DEPTH = 0.8  # of the deepest layer that `build` will choose, as a share of the model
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


def named_model(name: str, monitor_only: bool = False) -> tuple[Shape, int]:
    """Its shape, and the bytes of its weights."""
    shape = MODELS[name]
    kept = round(ASSUMED_DEPTH * shape.layers) if monitor_only else shape.layers
    return replace(shape, layers=kept), q4_k_m_bytes(shape, kept)
