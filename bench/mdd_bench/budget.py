"""The memory budget of a well-known model, before any bundle is built."""

from dataclasses import replace

from mdd_edge.backbone.families import MODELS, Shape
from mdd_edge.bundle.memory import q4_k_m_bytes

ORIN_NANO_FREE = 5_200_000_000  # bytes that its owners report, after the operating system
ASSUMED_DEPTH = 0.75  # of the deepest layer that `build` will choose, as a share of the model


def named_model(name: str, monitor_only: bool = False) -> tuple[Shape, int]:
    """Its shape, and the bytes of its weights."""
    shape, tied, layers = MODELS[name].shape, MODELS[name].tied, MODELS[name].layers
    kept = max(layers, default=round(ASSUMED_DEPTH * shape.layers)) if monitor_only else shape.layers
    return replace(shape, layers=kept), q4_k_m_bytes(shape, kept, tied)
