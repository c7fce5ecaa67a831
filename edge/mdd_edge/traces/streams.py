"""Joins the records that make one trace together, such as the chunks of a stream, into the whole that they add up to.

Lines that are no JSON are joined too, so that a run of them costs one row of the log.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import IO, Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.records import MAX_RECORD_BYTES, Record, split_records
from mdd_edge.traces.values import as_object, as_objects, as_text, first_of

_CUT_OFF = "the stream is cut off, or is mixed with another"
_DELTA_TEXTS = ("content", "reasoning_content", "reasoning", "thinking", "refusal")
_ANTHROPIC_EVENTS = ("content_block_start", "content_block_delta", "content_block_stop", "message_delta", "ping")


def _get(value: Any, key: str) -> Any:
    return value.get(key) if isinstance(value, dict) else None


def _deltas(value: Any) -> list[dict[str, Any]]:
    choices = _get(value, "choices")
    return [choice for choice in choices if _get(choice, "delta") is not None] if isinstance(choices, list) else []


class Sequel:
    """Follows one stream, from its first record on."""

    def __init__(self, first: Any) -> None:
        self.first = first

    def takes(self, value: Any) -> bool:
        raise NotImplementedError

    def ends_with(self, value: Any) -> bool:
        """Called once for each record that it takes, the first too."""
        raise NotImplementedError

    def whole(self, values: list[Any]) -> Any:
        raise NotImplementedError


def _merged(deltas: list[dict[str, Any]]) -> dict[str, Any]:
    """Tags may straddle chunks, so text is joined before anything reads it."""
    texts: dict[str, list[str]] = {key: [] for key in _DELTA_TEXTS}

    def gather(value: Any, key: str) -> None:
        if isinstance(value, list):
            for part in as_objects(value, "a chunk's parts"):
                inner = first_of(part, "text", "thinking", "summary")
                if inner is None and "encrypted" not in str(part.get("type")) and "signature" not in part:
                    raise Unscorable("a chunk has a part of a type that is not known")
                gather(inner, "thinking" if part.get("type") == "thinking" and key == "content" else key)
        elif key in _DELTA_TEXTS or isinstance(value, str):
            texts.setdefault(key, []).append(as_text(value, "a chunk's text"))

    for delta in deltas:
        for key in delta.keys() - {"role", "tool_calls"}:
            gather(delta[key], key)
    message: dict[str, Any] = {key: "".join(pieces) for key, pieces in texts.items()}
    legacy = [
        {"tool_calls": [{"index": 0, "function": delta["function_call"]}]}
        for delta in deltas
        if delta.get("function_call")
    ]
    calls: dict[str, list[dict[str, Any]]] = {}
    for call in (
        call for delta in (*deltas, *legacy) for call in as_objects(delta.get("tool_calls"), "the tool calls")
    ):
        index = str(call.get("index", f"unnumbered {len(calls)}"))
        calls.setdefault(index, []).append(as_object(call.get("function"), "a tool call"))
    tool_calls = [
        pieces[0]
        if len(pieces) == 1
        else {key: "".join(as_text(piece.get(key), "a tool call") for piece in pieces) for key in ("name", "arguments")}
        for pieces in calls.values()
    ]
    return {**message, "role": "assistant", "tool_calls": tool_calls}


class _ChatChunks(Sequel):
    def __init__(self, first: Any) -> None:
        super().__init__(first)
        self._unfinished: set[str] = set()

    def takes(self, value: Any) -> bool:
        return (bool(_deltas(value)) or carries_nothing(value)) and value.get("id") == self.first.get("id")

    def ends_with(self, value: Any) -> bool:
        for choice in _deltas(value):
            note = self._unfinished.discard if choice.get("finish_reason") else self._unfinished.add
            note(str(choice.get("index")))
        return not self._unfinished

    def whole(self, values: list[Any]) -> Any:
        by_choice: dict[str, list[dict[str, Any]]] = {}
        for choice in (choice for value in values for choice in _deltas(value)):
            by_choice.setdefault(str(choice.get("index")), []).append(as_object(choice["delta"], "a delta"))
        if any("role" not in deltas[0] for deltas in by_choice.values()):  # its start is missing
            raise Unscorable(_CUT_OFF)
        return {**self.first, "choices": [{"message": _merged(deltas)} for deltas in by_choice.values()]}


def _text_chunk(value: Any) -> tuple[Any, bool] | None:
    """A plain completion's text, and whether it is the last: in llama-server's own layout, or OpenAI's."""
    if isinstance(_get(value, "stop"), bool) and "content" in value:
        return value["content"], value["stop"]
    choices = _get(value, "choices")
    choice = choices[0] if isinstance(choices, list) and len(choices) == 1 else None
    if _get(choice, "text") is not None and "finish_reason" in choices[0]:
        return choices[0]["text"], bool(choices[0]["finish_reason"])
    return None


class _TextChunks(Sequel):
    def takes(self, value: Any) -> bool:
        return _text_chunk(value) is not None and self._answer_of(value) == self._answer_of(self.first)

    @staticmethod
    def _answer_of(value: Any) -> tuple[Any, Any]:
        choices = value.get("choices")
        return value.get("id"), _get(choices[0] if isinstance(choices, list) and choices else value, "index")

    def ends_with(self, value: Any) -> bool:
        chunk = _text_chunk(value)
        return bool(chunk and chunk[1])

    def whole(self, values: list[Any]) -> Any:
        text = "".join(as_text(chunk[0], "a chunk's text") for chunk in map(_text_chunk, values) if chunk)
        return {**values[-1], "choices": [{"text": text}]}


class _OllamaChunks(Sequel):
    def takes(self, value: Any) -> bool:
        return isinstance(_get(value, "done"), bool) and "request" not in value

    def ends_with(self, value: Any) -> bool:
        return value["done"]

    def whole(self, values: list[Any]) -> Any:
        deltas = [
            as_object(value["message"], "a message")
            if "message" in value
            else {"content": value.get("response"), "thinking": value.get("thinking")}
            for value in values
        ]
        return {"model": self.first.get("model"), "message": _merged(deltas)}


class _ResponseEvents(Sequel):
    def takes(self, value: Any) -> bool:
        return str(_get(value, "type")).startswith("response.") and value["type"] != "response.created"

    def ends_with(self, value: Any) -> bool:
        return value["type"] in ("response.completed", "response.incomplete", "response.failed")

    def whole(self, values: list[Any]) -> Any:
        return values[-1].get("response")


class _AnthropicEvents(Sequel):
    def takes(self, value: Any) -> bool:
        return _get(value, "type") in (*_ANTHROPIC_EVENTS, "message_stop")

    def ends_with(self, value: Any) -> bool:
        return value["type"] == "message_stop"

    def whole(self, values: list[Any]) -> Any:
        blocks: dict[str, list[dict[str, Any]]] = {}
        for value in values:
            if piece := value.get("content_block") or ("index" in value and value.get("delta")):
                blocks.setdefault(str(value.get("index")), []).append(as_object(piece, "a content block"))
        content = []
        for pieces in blocks.values():
            text, thinking, arguments = (
                "".join(as_text(piece.get(key), "a content block") for piece in pieces)
                for key in ("text", "thinking", "partial_json")
            )
            content.append({**pieces[0], "text": text or thinking, "arguments": arguments or None})
        return {**as_object(self.first.get("message"), "a message"), "role": "assistant", "content": content}


class _WebUiExport(Sequel):
    """llama.cpp's web UI: a session, then its messages. It is whole once every child has come."""

    def __init__(self, first: Any) -> None:
        super().__init__(first)
        self._seen: set[str] = set()
        self._awaited: set[str] = {str(first["currNode"])} if first.get("currNode") else set()

    def takes(self, value: Any) -> bool:
        return _get(value, "type") == "message" and isinstance(value.get("message"), dict)

    def ends_with(self, value: Any) -> bool:
        if value is not self.first:
            message = value["message"]
            children = message["children"] if isinstance(message.get("children"), list) else []
            self._seen.add(str(message.get("id")))
            self._awaited.discard(str(message.get("id")))
            self._awaited |= {str(child) for child in (*children, message.get("parent")) if child} - self._seen
        return bool(self._seen) and not self._awaited

    def whole(self, values: list[Any]) -> Any:
        return {"conv": self.first, "messages": [value["message"] for value in values[1:]]}


class _DockerPieces(Sequel):
    """Docker cuts a long line into pieces of 16 kB. Only the last ends with a line break."""

    def takes(self, value: Any) -> bool:
        return isinstance(_get(value, "log"), str) and value.get("stream") == self.first["stream"]

    def ends_with(self, value: Any) -> bool:
        return value["log"].endswith("\n")

    def whole(self, values: list[Any]) -> Any:
        return {**self.first, "log": "".join(value["log"] for value in values)}


def sequel_to(first: Any) -> Sequel | None:
    """None if `first` is a trace by itself."""
    kind = str(_get(first, "type"))
    piece = _get(first, "log")
    if (
        isinstance(piece, str)
        and "stream" in first
        and len(piece.encode(errors="replace")) >= 16_000
        and piece[-1] != "\n"
    ):
        return _DockerPieces(first)
    if _deltas(first):
        return _ChatChunks(first)
    if _get(first, "done") is False and ("message" in first or "response" in first):
        return _OllamaChunks(first)
    if (chunk := _text_chunk(first)) and not chunk[1]:
        return _TextChunks(first)
    if kind.startswith("response."):
        return _ResponseEvents(first)
    if kind == "message_start":
        return _AnthropicEvents(first)
    return _WebUiExport(first) if kind == "session" else None


def carries_nothing(value: Any) -> bool:
    """The chunk with token counts that may follow a chat stream."""
    return _get(value, "object") == "chat.completion.chunk" and value.get("choices") == []


def join_stream(value: Any) -> Any:
    """Returns the whole response, if `value` is a stream's records or the first of them. Anything else as it is."""
    values = value if isinstance(value, list) else [value]
    sequel = sequel_to(values[0]) if values else None
    if sequel is None:
        return value
    ended = sequel.ends_with(values[0])
    for later in values[1:]:
        if not sequel.takes(later):
            raise Unscorable(_CUT_OFF)
        ended = sequel.ends_with(later)
    if not ended:
        raise Unscorable(_CUT_OFF)
    return sequel.whole(values)


def joined_so_far(values: list[Any]) -> Any:
    """Returns what a stream had said when it was cut off."""
    sequel = sequel_to(values[0])
    if sequel is None or isinstance(sequel, _ResponseEvents):  # Of those, only the last event is read.
        raise Unscorable(_CUT_OFF)
    return sequel.whole([values[0], *takewhile(sequel.takes, values[1:])])


MAX_RUN_BYTES = 1 << 20


def _value(record: Record) -> Any:
    with suppress(Unscorable):
        return record.decode()
    return None


def is_noise(record: Record) -> bool:
    """Says whether it is plain text, or text in another encoding, and not a record that is broken."""
    data = record.parts[0] if record.parts else b"{"
    return b"\x00" in data[:4] or not (
        data.startswith(b"{") or re.match(rb"\[\s*\{", data) or _value(record) is not None or data == b"null"
    )


def _with_noise_joined(records: Iterator[Record]) -> Iterator[Record]:
    run: Record | None = None
    for record in records:
        noise = record.complete and is_noise(record)
        if run and noise and record.end - run.start <= MAX_RUN_BYTES:
            run = replace(run, end=record.end, end_line=record.end_line)
            continue
        if run:
            yield run
        run = record if noise else None
        if not noise:
            yield record
    if run:
        yield run


def read_records(file: IO[bytes], offset: int = 0, line: int = 1) -> Iterator[Record]:
    """Gives one record for each trace. Only the last can be incomplete."""
    group: Record | None = None
    sequel: Sequel | None = None
    parts: list[bytes] = []
    records = split_records(file, offset, line)
    # In a pipe, looking for the end of a run would hold its verdict back.
    for record in _with_noise_joined(records) if file.seekable() else records:
        if group and not record.complete:
            break
        value = _value(record)
        if group and sequel and not sequel.takes(value):
            yield _joined(group, parts)
            offset, group = group.end, None
        if group is None:
            if carries_nothing(value):
                continue
            group, sequel, parts = replace(record, start=offset), sequel_to(value), []
        group = replace(group, end=record.end, end_line=record.end_line)
        if record.end - group.start <= MAX_RECORD_BYTES or not parts:
            parts += record.parts
        else:
            group = replace(group, refusal=f"the stream is over the limit of {MAX_RECORD_BYTES >> 20} MiB")
        if sequel is None or sequel.ends_with(value):
            yield _joined(group, parts)
            offset, group = group.end, None
    if group:
        yield replace(_joined(group, parts), complete=False)


def _joined(group: Record, parts: list[bytes]) -> Record:
    return replace(group, parts=tuple(parts))
