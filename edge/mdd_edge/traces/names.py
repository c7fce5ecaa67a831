"""The names that the built-in layout knows, from names.toml."""

import re
from functools import lru_cache
from importlib.resources import files

import msgspec

from mdd_edge.traces.trace import Role
from mdd_edge.traces.values import name_of

_TABLES = msgspec.toml.decode(files(__package__).joinpath("names.toml").read_bytes())


def _sets(table: str) -> dict[str, frozenset[str]]:
    return {name: frozenset(words.split()) for name, words in _TABLES[table].items()}


ROLES: dict[str, Role] = {word: role for role, words in _TABLES["roles"].items() for word in words.split()}
LABELS: dict[str, list[str]] = {label: words.split() for label, words in _TABLES["labels"].items()}
DOUBTFUL = _sets("doubtful")
_KNOWN = _sets("bookkeeping")
_ANYWHERE = _KNOWN["anywhere"].union(*LABELS.values())
OF_FLAT_RECORD = _ANYWHERE | _KNOWN["record"]
OF_API = OF_FLAT_RECORD | _KNOWN["wrapper"] | _KNOWN["request"] | _KNOWN["response"]
OF_MESSAGE = _ANYWHERE | _KNOWN["message"]
OF_PASSAGE = _KNOWN["passage"]


def _patterns(table: str) -> list[tuple[str, re.Pattern[str]]]:
    return [(part, re.compile("|".join(names.split()))) for part, names in _TABLES[table].items()]


_PARTS = _patterns("parts")
_COLUMNS = _patterns("columns") + _PARTS


@lru_cache(maxsize=4096)
def part_named(key: str, in_sheet: bool) -> str | None:
    """Return the part of a conversation that stands under this key or heading."""
    name = name_of(key)
    if in_sheet and DOUBTFUL["expected"].isdisjoint(name.split("_")):
        name = name_of(re.sub(r"\(.*\)", "", key))
    return next((part for part, names in (_COLUMNS if in_sheet else _PARTS) if names.fullmatch(name)), None)
