"""Checked access to decoded JSON. A value of the wrong type is named by its place, and never quoted."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from mdd_edge.errors import Unscorable

_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")


def as_object(value: Any, what: str) -> dict[str, Any]:
    if value is not None and not isinstance(value, dict):
        raise Unscorable(f"{what} is not an object")
    return value or {}


def as_objects(value: Any, what: str) -> list[Any]:
    if value is not None and not (isinstance(value, list) and all(isinstance(item, dict) for item in value)):
        raise Unscorable(f"{what} are not a list of objects")
    return value or []


def as_text(value: Any, what: str) -> str:
    if value is not None and not isinstance(value, str):
        raise Unscorable(f"{what} is not text")
    return value or ""


def is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, str | list | dict) and not value)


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


@lru_cache(maxsize=4096)
def _name_of(key: str) -> str:
    return _WORD_BREAK.sub("_", key).strip("_").casefold() or key


def name_of(key: Any) -> str:
    """Return tool_calls for toolCalls and for "Tool calls"."""
    return _name_of(key[:200]) if isinstance(key, str) else ""


def spelled(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def parsed(value: Any) -> Any:
    """Several producers put JSON inside a string."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value
