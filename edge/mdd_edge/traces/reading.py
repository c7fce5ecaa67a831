"""From a decoded record to the conversations in it, with what the record says about them."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timezone
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.envelopes import is_log_line, is_no_turn, unpacked
from mdd_edge.traces.exchanges import listed_messages, read_request, read_response
from mdd_edge.traces.leftovers import is_metadata, leftover_in
from mdd_edge.traces.messages import is_message, read_message, read_messages
from mdd_edge.traces.trace import Conversation, Message, Piece, domain_from, label_from
from mdd_edge.traces.values import first_of

MAX_CHARACTERS = 4_000_000

_SPAN_LISTS = ("observations", "spans", "child_runs", "children", "samples")
_MESSAGE_BOXES = ("log", "MESSAGE", "message", "msg", "data", "body", "payload", "record")
_ID_KEYS = ("id", "request_id", "custom_id", "log_id", "spanId", "span_id", "gen_ai.response.id")
_MODEL_KEYS = ("model", "source_model", "model_name", "gen_ai.response.model", "gen_ai.request.model", "llm.model_name")
_THREAD_KEYS = ("conversation_id", "conversationId", "thread_id", "threadId", "chat_id", "session_id", "sessionId")
_TIME_KEYS = (
    "timestamp",
    "time",
    "@timestamp",
    "datetime_utc",
    "created_at",
    "createdAt",
    "sent_at",
    "start_time",
    "startTime",
    "startTimeUnixNano",
    "__REALTIME_TIMESTAMP",
    "ts",
    "date",
    "created",
)
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?: ?[AP]M)?(?:Z| ?[+-]\d\d:?\d\d)?"
_TIME = re.compile(
    rf"(?:\d{{1,4}}[-/.](?:\d\d?|{_MONTH})[-/.]\d{{1,4}}|{_MONTH} +\d\d?(?:,? \d{{4}})?)(?:[T: ]{_CLOCK})?"
)
_REDACTED = re.compile(
    r"(?i)[\W_]*(?:redacted|masked|scrubbed|filtered)(?:[\W_]by[\W_]\w+)?[\W_]*|\*{3,}|\[Scrubbed due to .*\]"
)
_HALF = re.compile(r"(?i)(?<![a-z])(?:(request|input)|response|output)(?![a-z])[\s:=>-]*\Z")


class NoTrace(Unscorable):
    """The record holds no conversation at all."""


class Diagnostic(NoTrace):
    """The record is a line of a program's own log."""

    def __init__(self) -> None:
        super().__init__(
            "these lines are a program's diagnostic log, which holds no conversations. llama-server and Ollama write "
            "only that kind: put `mdd-edge serve --upstream` in front of the server, or log in the client"
        )


def _holders(around: tuple[dict[str, Any], ...]) -> Iterator[dict[str, Any]]:
    """Returns the objects in which to look for a field: the call's own first, and those around it last."""
    for node in around:
        level = [node]
        for _ in range(3):
            yield from level
            level = [
                inner for each in level for inner in each.values() if isinstance(inner, dict) and not is_message(inner)
            ]


def _label(holders: list[dict[str, Any]], *keys: str) -> str | int | None:
    return next((label for each in holders if (label := label_from(first_of(each, *keys))) not in (None, "")), None)


def _field(holders: list[dict[str, Any]], name: str) -> str | None:
    """`name` is a key in any case, or a path of keys with dots between."""
    for holder in holders:
        value: Any = holder
        for step in [name] if name in holder else name.split("."):
            spellings = {key.casefold(): key for key in value} if isinstance(value, dict) else {}
            value = value[spellings[step.casefold()]] if step.casefold() in spellings else None
        if isinstance(value, str | int | float) and label_from(str(value)):
            return str(value)
    return None


def time_from(value: Any) -> str | None:
    """A number is a Unix time, in seconds or a smaller unit. Text is kept as it was written, if it is a time."""
    if isinstance(value, str) and not value.replace(".", "", 1).isdecimal():
        return found[0] if (found := _TIME.search(value[:300])) else None
    with suppress(TypeError, ValueError, OverflowError):
        seconds = next((each for unit in (1, 1e3, 1e6, 1e9) if 1e9 < (each := float(value) / unit) < 1e10), None)
        return datetime.fromtimestamp(seconds, timezone.utc).isoformat(timespec="seconds") if seconds else None
    return None


class _Search:
    def __init__(self, prefix: str, named: Collection[str]) -> None:
        self._prefix, self._named = prefix, named
        self.passed_over = False  # Whether it met a span that is not a model's turn.

    def _conversation(self, messages: list[Message], history: int, around: tuple[dict[str, Any], ...]) -> Conversation:
        holders = list(_holders(around))
        responses = [each for each in holders if "choices" in each or "output" in each]
        times = (time_from(each[key]) for each in holders for key in _TIME_KEYS if key in each)
        own = around[0] if around else {}
        model, thread = (
            _label([*responses, *holders], *_MODEL_KEYS),
            _label([own], "group") or _label(holders, *_THREAD_KEYS),
        )
        return Conversation(
            tuple(messages),
            id=_label([*around, *responses], *_ID_KEYS),
            model=model if isinstance(model, str) else None,
            history=history,
            domain=domain_from(_label(holders, "domain")),
            thread=None if thread is None else str(thread),
            time=next(filter(None, times), None) or time_from(self._prefix or None),
            fields={name: value for name in self._named if (value := _field(holders, name)) is not None},
        )

    def _call(self, around: tuple[dict[str, Any], ...]) -> list[Conversation]:
        node = around[0]
        given = read_request(node)
        half = _HALF.search(str(first_of(node, "type", "event", "direction") or "")[:100]) or _HALF.search(self._prefix)
        replies = read_response(node, asked=bool(given or half))
        listed = bool(given) and given[-1].role == "assistant"
        found = []
        for reply in replies:
            if listed and reply == given[-len(reply) :]:  # The record gives its last turn twice.
                return [self._conversation(given, 0, around)]
            new = reply[len(given) :] if given and reply[: len(given)] == given else reply
            found.append(self._conversation([*given, *new], 0 if listed else len(given), around))
        if given and not found and (listed_messages(node) or not (found := self._within(around))):
            found = [self._conversation(given, 0, around)]
        if len(found) != 1:
            return found
        if half and not (given and replies):
            name = _label(list(_holders(around)), "request_id", "requestId", "call_id", "trace_id")
            piece = Piece(f"call {name}", opens=not replies, by_order=name is None)
            return found if listed else [replace(found[0], piece=piece)]
        flat = all(message.role != "assistant" for message in given) and not any(
            map(listed_messages, _holders((node,)))
        )
        if flat and (thread := _label(list(_holders(around)), *_THREAD_KEYS) or _event_span(around)):
            return [replace(found[0], piece=Piece(str(thread)))]
        return found

    def _lone_message(self, around: tuple[dict[str, Any], ...]) -> Conversation:
        node = around[0]
        asked = read_request({key: value for key, value in node.items() if key in ("prompt", "question", "input")})
        messages = [*asked, *(read_messages([node]) if "parts" in node else read_message(node))]
        conversation = self._conversation(messages, len(messages) if node.get("resent") else len(asked), around)
        thread = _label(list(_holders(around)), *_THREAD_KEYS) or _event_span(around) or ""
        opens = not thread and any(message.role == "system" for message in messages[:1])
        return conversation if asked else replace(conversation, piece=Piece(str(thread), opens))

    def _within(self, around: tuple[dict[str, Any], ...]) -> list[Conversation]:
        node = around[0]
        inner = (
            value
            for key, value in node.items()
            if not is_metadata(key, value, node) and (key in _MESSAGE_BOXES or not is_message(value))
        )
        return [found for value in inner for found in self.conversations(value, around)]

    def conversations(self, value: Any, around: tuple[dict[str, Any], ...] = ()) -> list[Conversation]:
        if isinstance(value, list):
            if any(map(is_message, value)):
                return [self._conversation(read_messages(value), 0, around)]
            return [found for item in value for found in self.conversations(item, around)]
        if not isinstance(value, dict):
            return []
        self.passed_over |= is_no_turn(value)
        around = (value, *around)
        if is_message(value) and not listed_messages(value):
            return [self._lone_message(around)]
        spans = [found for key in _SPAN_LISTS for found in self.conversations(value.get(key), around)]
        return spans or self._call(around) or self._within(around)


def _event_span(around: tuple[dict[str, Any], ...]) -> str | None:
    """OpenTelemetry logs each message of a call as an event of that call's span."""
    events = [node for node in around if node.keys() & {"event_name", "eventName", "event.name"}]
    return f"span {_label(events, 'trace_id', 'traceId')} {_label(events, 'span_id', 'spanId')}" if events else None


def read_conversations(record: Any, prefix: str = "", named: Collection[str] = ()) -> list[Conversation]:
    """Several, where a response has several choices or an export several spans. None, for a tool's own span.

    `prefix` is what stood before the record on its line, and `named` holds the fields that the site keeps.
    """
    try:
        search, record = _Search(prefix, named), unpacked(record)
        conversations = search.conversations(record)
        if sum(message.size for each in conversations for message in each.messages) > MAX_CHARACTERS:
            raise Unscorable(f"the record's conversations are over the limit of {MAX_CHARACTERS:,} characters")
        leftover: Unscorable | None = leftover_in(record, conversations, named) if conversations else None
    except RecursionError as error:
        raise Unscorable("the record is nested too deeply") from error
    if not (conversations or search.passed_over):
        logged = (
            isinstance(record, dict) and is_log_line(record) and record.keys() & {"log", "MESSAGE", "message", "msg"}
        )
        raise Diagnostic if prefix or logged else NoTrace("the record holds no conversation in a layout that is known")
    if any(_REDACTED.fullmatch(message.content[:100]) for each in conversations for message in each.messages[-2:]):
        leftover = leftover or Unscorable("the program that wrote the record has redacted its text")
    return [replace(each, refusal=leftover) for each in conversations] if leftover else conversations
