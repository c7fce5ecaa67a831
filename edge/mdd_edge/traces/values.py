"""Checked access to decoded JSON. A value of the wrong type is named by its place, and never quoted."""

import json
import re
from collections.abc import Collection, Iterator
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


def strings_in(value: Any, under: Collection[str] | None = None) -> Iterator[str]:
    """Yield all of them at any depth, or only those that stand straight under one of these keys."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from [inner] if isinstance(inner, str) and key in (under or ()) else strings_in(inner, under)
    elif isinstance(value, list):
        for item in value:
            yield from strings_in(item, under)
    elif isinstance(value, str) and under is None:
        yield value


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
