"""Finds conversation text that no reader placed, so that half a record is never scored.

Every string of a record must be in its conversations, or be metadata. A key that is not known counts as metadata
unless its name or its value says that it is conversation.
"""

import json
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.envelopes import is_log_line
from mdd_edge.traces.markup import shown_parts, split_reasoning, templated_messages
from mdd_edge.traces.messages import BOOKKEEPING_ROLES, is_message, role_of
from mdd_edge.traces.trace import Conversation
from mdd_edge.traces.values import parsed, words_in

# A key is metadata, with all that is under it, if its last word is one of these.
_METADATA_WORDS = """
    id ids uuid hash digest fingerprint signature key name names model models role from sender speaker author user
    username type kind object status state level code version format mode effort tier lang language encoding at time
    timestamp date created updated utc ms duration timing timings usage tokens count cost logprobs metadata meta
    extra info options params parameters settings config configuration headers header cookies tools functions schema
    choice grammar template stop word url uri path host agent provider endpoint method tags labels label title
    description comment comments note notes feedback rating score scores selection task group domain expected
    reference target truth annotations citations files attachments images error exception traceback raw
    verbose artifact resource links scope cmdline mdd
    canary license licence warning remark remarks details workspace
"""
METADATA = frozenset(_METADATA_WORDS.split())
_METADATA_KEYS = {
    "llm_system",
    "gen_ai_system",
    "canonical_system",
    "finish_reason",
    "stop_reason",
    "done_reason",
    "encrypted_content",
    "stop_sequence",
    "stop_sequences",
}
# These do hold conversation, though their last word is in the table above.
_NOT_METADATA = {"reasoning_details", "code"}
_CONVERSATION_WORDS = """
    text texts content contents message messages prompt prompts question query input inputs instruction instructions
    system answer answers response responses reply completion completions output outputs generation generations
    assistant reasoning thinking think thought thoughts rationale scratchpad analysis summary refusal transcript
    history turns call calls args arguments kwargs result results observation observations steps actions code stdout
    stderr context contexts sources document documents docs passage passages chunks retrieved knowledge evidence
    blocks parts value cells
"""
_CONVERSATION = frozenset(_CONVERSATION_WORDS.split())
# Such a key's name is trace text unless every word of it is one of ours.
_SHOWN = _CONVERSATION | {"tool", "final", "additional", "model", "user", "raw", "extra", "function", "details"}
_SETTINGS = {"auto", "none", "concise", "detailed", "low", "medium", "high"}
_SENTENCE = re.compile(r"\s*(?:\S+\s+){2,}\S*[.!?]\s*\Z|\s*(?:\S+\s+){5}\S|[^\x00-\u2e7f]{12}")
_PHRASE = re.compile(r"\s*(?:\S+\s+){2}\S")
MAX_SEARCHES = 200  # Of the whole text. A record's strings mostly come in order, and need none.


class _Placed:
    def __init__(self, conversations: Sequence[Conversation]) -> None:
        messages = dict.fromkeys(message for conversation in conversations for message in conversation.messages)
        pieces = [
            piece
            for message in messages
            for piece in (message.reasoning, message.content, *(f"{c.name} {c.arguments}" for c in message.tool_calls))
        ]
        self._whole, self._text = set(pieces), "\n".join(pieces)
        self._at = self._searches = 0

    def _holds(self, text: str) -> bool:
        if text in self._whole:
            return True
        found = self._text.find(text, max(0, self._at - 10_000), self._at + 100_000 + len(text))
        if found < 0 and self._searches < MAX_SEARCHES:
            self._searches += 1
            found = self._text.find(text)
        self._at = self._at if found < 0 else found + len(text)
        return found >= 0

    def __contains__(self, text: str) -> bool:
        """A text counts in any of the forms that the readers give it."""
        if self._holds(text := text.strip()) or self._holds(json.dumps(text, ensure_ascii=False)[1:-1]):
            return True
        if (inner := templated_messages(f"{text}\n") or parsed(text)) is not text and inner != text:
            return all(each in self for each in _strings(inner))
        parts = list(shown_parts(text))
        if parts != [text]:
            return all(each in self for each in _strings(parts))
        blocks, answer = split_reasoning(text)
        return answer != text and all(each in self for each in (*blocks, answer))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings([inner for key, inner in value.items() if key not in ("role", "type")])
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)


def is_metadata(key: str, value: Any, node: dict[str, Any]) -> bool:
    words = words_in(key)
    name = "_".join(words)
    if name == "spans" and isinstance(value, list):  # A label's are metadata, and a trace's are not.
        return not any(
            isinstance(span, dict) and span.keys() & {"name", "attributes", "spanId", "spans"} for span in value
        )
    if (name in ("message", "msg", "event") and is_log_line(node)) or (name == "prompt" and "stop_type" in node):
        return isinstance(value, str)  # This is a logger's own line, or llama-server's echo of the prompt.
    return name in _METADATA_KEYS or (name not in _NOT_METADATA and bool(words) and words[-1] in METADATA)


def _unplaced(
    value: Any, path: tuple[str, ...], placed: _Placed, named: Collection[str], in_message: bool
) -> tuple[str, ...] | None:
    if isinstance(value, str):
        # One word under a key such as input_modalities is a setting.
        words = words_in(path[-1])[-2 if " " in value else -1 :] if path else ()
        by_name = not _CONVERSATION.isdisjoint(words) and value.strip() not in _SETTINGS
        by_value = (_PHRASE if in_message else _SENTENCE).match(value[:2000])
        return path if (by_name or by_value) and value.strip() and value not in placed else None
    if isinstance(value, list):
        items = ((path, item) for item in value)
    elif isinstance(value, dict) and role_of(value) not in BOOKKEEPING_ROLES and not _is_encrypted(value):
        in_message = in_message or is_message(value)
        unread = (key for key in value if not (key.casefold() in named or is_metadata(key, value[key], value)))
        items = (((*path, key), value[key]) for key in unread)
    else:
        return None
    return next(filter(None, (_unplaced(item, own, placed, named, in_message) for own, item in items)), None)


def _is_encrypted(part: dict[str, Any]) -> bool:
    return part.get("type") in ("redacted_thinking", "reasoning.encrypted") or part.get("redacted") is True


class Leftover(Unscorable):
    def __init__(self, path: tuple[str, ...]) -> None:
        ours = [key for key in path if key.isascii() and words_in(key) and _SHOWN.issuperset(words_in(key))]
        where = f"under `{path[-1]}`" if path[-1] in ours else "under a key that is not known"
        super().__init__(f"the record holds text {where}, which has no place in the conversation as it was read")
        self.path = path  # A key may be trace text, so only `read` shows this.


def leftover_in(record: Any, conversations: Sequence[Conversation], named: Collection[str]) -> Leftover | None:
    """`named` holds the fields that the site keeps with its verdicts."""
    names = {name.casefold().rpartition(".")[2] for name in named}
    path = _unplaced(record, (), _Placed(conversations), names, in_message=False)
    return Leftover(path) if path else None
