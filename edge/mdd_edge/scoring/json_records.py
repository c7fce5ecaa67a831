"""Cuts a long JSON text between its records, so that no field is parted from what it belongs to."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import Any

from mdd_edge.scoring.sentences import sentences_of
from mdd_edge.traces.values import spelled

NAMING_FIELDS, NAME_CHARACTERS = 3, 60  # So many short fields say whose the parts of a long record are.
LEAD_CHARACTERS, MAX_DEPTH = 200, 20
MAX_FAILURES = 100  # Each may take a pass over the whole text.
_OPENING = re.compile(r'\[\s*\{|\{\s*"')


def _runs(sizes: list[int], limit: int) -> Iterator[list[int]]:
    """Group neighbours up to about half of `limit`. One that is larger than that stands alone."""
    ends = list(accumulate(sizes))
    for _, run in groupby(
        range(len(sizes)), key=lambda at: -1 - at if sizes[at] > limit // 2 else ends[at] * 2 // limit
    ):
        yield list(run)


def _naming(record: dict[str, Any]) -> str:
    short = [(key, value) for key, value in record.items() if not isinstance(value, list | dict)]
    named = [pair for pair in short if len(spelled(pair)) <= NAME_CHARACTERS][:NAMING_FIELDS]
    return f"{spelled(dict(named))} " if named else ""


def _pieces(value: Any, lead: str, limit: int, depth: int) -> Iterator[str]:
    text, lead = value if isinstance(value, str) else spelled(value), lead[-LEAD_CHARACTERS:]
    if len(text) <= limit:
        yield lead + text
    elif not isinstance(value, list | dict) or depth == MAX_DEPTH:
        sentences = sentences_of(text)
        for run in _runs([each.stop - each.start for each in sentences], limit):
            yield lead + text[sentences[run[0]].start : sentences[run[-1]].stop]
    elif isinstance(value, list):
        for run in _runs([len(spelled(item)) for item in value], limit):
            yield from _pieces(value[run[0]] if len(run) == 1 else value[run[0] : run[-1] + 1], lead, limit, depth + 1)
    else:
        pairs, lead = list(value.items()), lead + _naming(value)
        for run in _runs([len(spelled(pair)) for pair in pairs], limit):
            key, inner = pairs[run[0]]
            if len(run) == 1:
                yield from _pieces(inner, f"{lead}{spelled(key)[:NAME_CHARACTERS]}: ", limit, depth + 1)
            else:
                yield lead + spelled(dict(pairs[run[0] : run[-1] + 1]))


def _parts(text: str) -> Iterator[Any]:
    """Yield each JSON value in `text`, and as strings what stands between them."""
    done = start = failures = 0
    while failures < MAX_FAILURES and (opening := _OPENING.search(text, start)):
        try:
            value, stop = json.JSONDecoder().raw_decode(text, opening.start())
        except (ValueError, RecursionError):  # It may be cut short, with whole records inside.
            start, failures = opening.start() + 1, failures + 1
            continue
        yield from (text[done : opening.start()].strip(" ,\n"), value)
        done = start = stop
    yield text[done:].strip()


def json_pieces(text: str, limit: int) -> list[str] | None:
    """Return pieces of up to about `limit` characters, or None if `text` holds no JSON."""
    parts = [part for part in _parts(text) if part]
    if all(isinstance(part, str) for part in parts):
        return None
    pieces = [piece for part in parts for piece in _pieces(part, "", limit, 0)]
    return ["\n".join(pieces[at] for at in run) for run in _runs(list(map(len, pieces)), limit)]
