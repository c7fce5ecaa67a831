"""The chain-of-thought monitor: a projector of pooled reasoning states onto the unit sphere."""
