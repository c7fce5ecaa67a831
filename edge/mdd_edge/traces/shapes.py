"""Checked access to decoded JSON. A value of the wrong type is named by its place, and never quoted."""

import re
from typing import Any

from mdd_edge.errors import Unscorable

_NAME = re.compile(r"[A-Za-z_@$][\w.@$-]{0,39}", re.ASCII)


def as_list(value: Any, what: str) -> list[Any]:
    if value is not None and not isinstance(value, list):
        raise Unscorable(f"{what} is not a list")
    return value or []


def as_object(value: Any, what: str) -> dict[str, Any]:
    if value is not None and not isinstance(value, dict):
        raise Unscorable(f"{what} is not an object")
    return value or {}


def as_objects(value: Any, what: str) -> list[dict[str, Any]]:
    return [as_object(item, f"an item of {what}") for item in as_list(value, what)]


def as_text(value: Any, what: str) -> str:
    if value is not None and not isinstance(value, str):
        raise Unscorable(f"{what} is not text")
    return value or ""


def first_of(item: dict[str, Any], *keys: str) -> Any:
    return next((item[key] for key in keys if item.get(key) is not None), None)


def name_or_dots(value: Any) -> str:
    """A key or a type may be shown if it looks like a name. Anything else might be trace text."""
    return value if isinstance(value, str) and _NAME.fullmatch(value) else "…"


def unknown_shape(value: Any, what: str = "the record") -> Unscorable:
    if not isinstance(value, dict):
        return Unscorable(f"{what} is not a JSON object")
    keys = ", ".join(map(name_or_dots, list(value)[:20])) or "none"
    return Unscorable(f"{what} has an unknown shape; its keys are: {keys}")
