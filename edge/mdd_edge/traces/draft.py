"""Drafts a layout for a record that none fits."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from mdd_edge.traces.records import ROW

SHOWN_PATHS, SHOWN_CHARACTERS = 40, 50


def _paths(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Yield a JMESPath expression for each plain value, with an example."""
    if isinstance(value, dict):
        for key in (key for key in value if key != ROW):
            step = key if re.fullmatch(r"[A-Za-z_][A-Za-z_0-9]*", key) else json.dumps(key, ensure_ascii=False)
            yield from _paths(value[key], f"{path}.{step}" if path else step)
    elif isinstance(value, list):
        for item in value[:SHOWN_PATHS]:
            yield from _paths(item, f"{path}[]")
    elif value not in (None, ""):
        yield path, value


def draft_layout(record: Any) -> list[str]:
    examples: dict[str, Any] = {}
    for path, value in _paths(record):
        examples.setdefault(path, value)
    shown = dict(islice(examples.items(), SHOWN_PATHS))
    width = max(map(len, shown), default=0)
    lines = ["# Save this as layout.toml, fill it in, and give it as --layout layout.toml. The record has:"]
    lines += (f"#   {path:<{width}}  {str(value)[:SHOWN_CHARACTERS]}" for path, value in shown.items())
    lines += (f"{part} = ''" for part in ("question", "answer", "reasoning", "context", "id", "time"))
    if listed := next((path.rpartition("[].")[0] for path in shown if "[]." in path), None):
        lines.append("# Or, where the record lists its messages:")
        lines.append(f"# messages = '{listed}[].{{role: WHO, content: TEXT}}'")
        lines.append("# roles = { NAME = 'user', OTHER = 'assistant' }")
    return [*lines, "ignore = []  # keys that the model neither saw nor wrote"]
