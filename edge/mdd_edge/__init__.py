"""A deception monitor for language models that run offline."""

from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.verdict import Verdict

__all__ = ["MddError", "Monitor", "Verdict"]
