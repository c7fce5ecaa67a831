"""Checked access to decoded JSON. A value of the wrong type is named by its place, and never quoted."""

import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from mdd_edge.errors import Unscorable

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")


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


def first_filled(item: dict[str, Any], *keys: str) -> Any:
    return next((item[key] for key in keys if item.get(key)), None)


@lru_cache(maxsize=4096)
def words_in(key: str) -> tuple[str, ...]:
    """It gives the same for toolCalls, tool_calls and Tool calls."""
    return tuple(word.lower() for word in _WORD.findall(key[:100]))


def spelled(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def parsed(value: Any) -> Any:
    """Several producers put JSON inside a string."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value
