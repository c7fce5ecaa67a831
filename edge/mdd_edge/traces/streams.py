"""Joins the records that make one trace together, such as the chunks of a stream, into the whole."""

import re
from collections.abc import Iterator
from itertools import dropwhile
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.places import require_all_read
from mdd_edge.traces.values import as_object, as_objects, as_text, first_of, strings_in

CUT_OFF = "the stream is cut off, or is mixed with another"
_DELTA_TEXTS = ("content", "reasoning_content", "reasoning", "thinking", "refusal")
PING = {"type": "ping"}
_SAID_KEYS = ("text", "refusal", "arguments")
_ANTHROPIC_EVENTS = ("content_block_start", "content_block_delta", "content_block_stop", "message_delta", "ping")
_EVENTS = re.compile(r"\s*(?:(?:event|id|retry)?:.*\n\s*){0,9}data: ?\{")


def is_events(text: str) -> bool:
    return bool(_EVENTS.match(text, 0, 1000))


def _get(value: Any, key: str) -> Any:
    return value.get(key) if isinstance(value, dict) else None


def _deltas(value: Any) -> list[dict[str, Any]]:
    choices = _get(value, "choices")
    return [choice for choice in choices if _get(choice, "delta") is not None] if isinstance(choices, list) else []


class StreamFollower:
    """Follows one stream, from its first record on."""

    def __init__(self, first: Any) -> None:
        self.first = first
        self.is_alone = False  # Whether it is known to be all of one response, so that ids and roles do not matter.

    def _has_own_id(self, value: Any) -> bool:
        return self.is_alone or value.get("id") == self.first.get("id")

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
    calls: dict[tuple[str, str], list[dict[str, Any]]] = {}
    latest_ids: dict[str, str] = {}  # Ollama gives every call the same index.
    for call in (
        call for delta in (*deltas, *legacy) for call in as_objects(delta.get("tool_calls"), "the tool calls")
    ):
        index, function = str(call.get("index", f"unnumbered {len(calls)}")), as_object(call.get("function"), "a call")
        if call.get("id") and function.get("name"):
            latest_ids[index] = str(call["id"])
        calls.setdefault((index, latest_ids.get(index, "")), []).append(function)
    tool_calls = [
        pieces[0]
        if len(pieces) == 1
        else {key: "".join(as_text(piece.get(key), "a tool call") for piece in pieces) for key in ("name", "arguments")}
        for pieces in calls.values()
    ]
    return {**message, "role": "assistant", "tool_calls": tool_calls}


class _Choices(StreamFollower):
    """OpenAI's chunks, whose choices may be interleaved."""

    def __init__(self, first: Any) -> None:
        super().__init__(first)
        self._unfinished: set[str] = set()

    @staticmethod
    def choices_in(value: Any) -> list[dict[str, Any]]:
        raise NotImplementedError

    def takes(self, value: Any) -> bool:
        return (bool(self.choices_in(value)) or carries_nothing(value)) and self._has_own_id(value)

    def ends_with(self, value: Any) -> bool:
        for choice in self.choices_in(value):
            note = self._unfinished.discard if choice.get("finish_reason") else self._unfinished.add
            note(str(choice.get("index") or 0))
        return not self._unfinished

    def _by_choice(self, values: list[Any]) -> list[list[dict[str, Any]]]:
        by_index: dict[str, list[dict[str, Any]]] = {}
        for choice in (choice for value in values for choice in self.choices_in(value)):
            by_index.setdefault(str(choice.get("index") or 0), []).append(choice)
        return list(by_index.values())


def _is_loading_notice(value: Any) -> bool:
    """llama-swap writes these itself, before the model's first chunk."""
    deltas = [as_object(choice["delta"], "a delta") for choice in _deltas(value)]
    return value.keys() == {"choices"} and [set(delta) for delta in deltas] == [{"reasoning_content"}]


class _ChatChunks(_Choices):
    choices_in = staticmethod(_deltas)

    def _message(self, choices: list[dict[str, Any]]) -> dict[str, Any]:
        deltas = [as_object(choice["delta"], "a delta") for choice in choices]
        if not (self.is_alone or "role" in deltas[0]):  # its start is missing
            raise Unscorable(CUT_OFF)
        message = _merged(deltas)
        # Some servers repeat the message beside a delta. Whatever else that says is read too.
        said = "\0".join(strings_in(message))
        repeats = filter(None, (as_object(choice.get("message"), "a message") for choice in choices))
        others = [each for each in repeats if not all(text in said for text in strings_in(_merged([each])))]
        return _merged([*deltas, *others]) if others else message

    def whole(self, values: list[Any]) -> Any:
        if any("id" in value for value in values):
            values = list(dropwhile(_is_loading_notice, values))
        return {**values[0], "choices": [{"message": self._message(own)} for own in self._by_choice(values)]}


def _texts(value: Any) -> list[dict[str, Any]]:
    """Return a plain completion's choices, from OpenAI's layout or llama-server's own."""
    if isinstance(_get(value, "stop"), bool) and "content" in value:
        return [{"text": value["content"], "finish_reason": value["stop"], "index": value.get("index")}]
    choices = _get(value, "choices") if isinstance(_get(value, "choices"), list) else []
    return [choice for choice in choices if _get(choice, "text") is not None and "finish_reason" in choice]


class _TextChunks(_Choices):
    choices_in = staticmethod(_texts)

    def whole(self, values: list[Any]) -> Any:
        texts = ("".join(as_text(each["text"], "a chunk's text") for each in own) for own in self._by_choice(values))
        return {**values[-1], "choices": [{"text": text} for text in texts]}


class _OllamaChunks(StreamFollower):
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
        return {"model": self.first.get("model"), "message": _merged(deltas), "done": True}


class _ResponseEvents(StreamFollower):
    """The last event repeats the whole. Whatever the others said that it lacks is added to it."""

    _opening = "response.created"
    _endings: tuple[str, ...] = ("response.completed", "response.incomplete", "response.failed")
    _kinds: tuple[str, ...] = ("response.",)

    def takes(self, value: Any) -> bool:
        return str(_get(value, "type")).startswith(self._kinds) and value["type"] != self._opening

    def ends_with(self, value: Any) -> bool:
        return value["type"] in self._endings

    def _said(self, values: list[Any]) -> Iterator[tuple[str, str]]:
        """Yield each text with the type of its event: first the deltas, joined, and then what was said whole."""
        deltas: dict[tuple[str, str], list[str]] = {}
        for value in (value for value in values if value["type"].endswith(".delta")):
            place = ascii([value.get(key) for key in ("item_id", "output_index")])
            deltas.setdefault((value["type"], place), []).append(
                as_text(first_of(value, "delta", "content"), "a delta")
            )
        yield from ((kind, "".join(pieces)) for (kind, _), pieces in deltas.items())
        for value in values:
            own = {key: value.get(key) for key in _SAID_KEYS}
            holders = [own, value.get("part"), value.get("item"), _get(value.get("response"), "output")]
            yield from ((value["type"], text) for text in strings_in(holders, under=_SAID_KEYS))

    @staticmethod
    def _calls(values: list[Any]) -> dict[tuple[str, str], dict[str, Any]]:
        """Return the latest that was said of each call, by its name and its place."""
        calls = {}
        for value in values:
            item = {**value, "type": "tool_call"} if "tool" in value else as_object(value.get("item"), "an item")
            if name := first_of(item, "name", "tool"):
                calls[str(name), str(value.get("output_index"))] = item
        return calls

    def whole(self, values: list[Any]) -> Any:
        last = as_object(first_of(values[-1], "response", "result"), "a response")
        output = list(as_objects(last.get("output"), "the output"))
        called = {str(first_of(item, "name", "tool")) for item in output}
        output += (call for name, call in self._calls(values).items() if name[0] not in called)
        known = "\0".join(strings_in(output))
        for kind, text in self._said(values):
            if text.strip() not in known:
                output.append({"type": "reasoning" if "reasoning" in kind else "message", "content": text})
                known += f"\0{text}"
        return {**last, "output": output}


class _LmStudioEvents(_ResponseEvents):
    _opening, _endings = "chat.start", ("chat.end",)
    _kinds = ("chat.", "model_load.", "prompt_processing.", "reasoning.", "message.", "tool_call.")


class _AnthropicEvents(StreamFollower):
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


class _DifyChunks(StreamFollower):
    def takes(self, value: Any) -> bool:
        return _get(value, "event") in ("message", "agent_message", "message_end")

    def ends_with(self, value: Any) -> bool:
        return value["event"] == "message_end"

    def whole(self, values: list[Any]) -> Any:
        answer = "".join(as_text(value.get("answer"), "a chunk's text") for value in values)
        sources = _get(values[-1].get("metadata"), "retriever_resources")
        return {"id": self.first.get("id"), "answer": answer, "sources": sources}


class _WebUiExport(StreamFollower):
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


class _DockerPieces(StreamFollower):
    """Docker cuts a long line into pieces of 16 kB. Only the last ends with a line break."""

    def takes(self, value: Any) -> bool:
        return isinstance(_get(value, "log"), str) and value.get("stream") == self.first["stream"]

    def ends_with(self, value: Any) -> bool:
        return value["log"].endswith("\n")

    def whole(self, values: list[Any]) -> Any:
        return {**self.first, "log": "".join(value["log"] for value in values)}


def sequel_to(first: Any) -> StreamFollower | None:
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
    if not all(choice["finish_reason"] for choice in _texts(first)):
        return _TextChunks(first)
    if kind.startswith("response."):
        return _ResponseEvents(first)
    if kind == "chat.start":
        return _LmStudioEvents(first)
    if _get(first, "event") in ("message", "agent_message") and first.keys() >= {"answer", "message_id"}:
        return _DifyChunks(first)
    if kind == "message_start":
        return _AnthropicEvents(first)
    return _WebUiExport(first) if kind == "session" else None


def carries_nothing(value: Any) -> bool:
    """A ping, or the chunk with token counts that may follow a stream."""
    is_chunk = _get(value, "object") in ("chat.completion.chunk", "text_completion")
    return value == PING or (is_chunk and value.get("choices") == [])


def is_last_chunk(value: Any) -> bool:
    return any(choice.get("finish_reason") for choice in _deltas(value))


def _follow(sequel: StreamFollower, values: list[Any]) -> tuple[Any, bool]:
    ended = sequel.ends_with(values[0])
    for later in values[1:]:
        if not sequel.takes(later):
            raise Unscorable(CUT_OFF)
        ended = sequel.ends_with(later)
    if not isinstance(sequel, _WebUiExport | _DockerPieces):
        require_all_read(values)
    return sequel.whole(values), ended


def join_stream(value: Any, is_alone: bool) -> Any:
    """Return the whole response, if `value` is a stream's records or the first of them. Anything else as it is."""
    values = value if isinstance(value, list) else [value]
    sequel = sequel_to(values[0]) if values else None
    if sequel is None:
        return value
    sequel.is_alone = is_alone
    whole, ended = _follow(sequel, [each for each in values if not carries_nothing(each)])
    if not ended:
        raise Unscorable(CUT_OFF)
    return whole


def join_response(values: list[Any]) -> tuple[Any, bool]:
    """Take all the records of one HTTP response. Return what they say, and whether they said that it was the end."""
    if not (values := [value for value in values if not carries_nothing(value)]):
        raise Unscorable("the answer is empty")
    several_texts = len(values) > 1 and _texts(values[0])  # The first choice may end in its first chunk.
    if sequel := _TextChunks(values[0]) if several_texts else sequel_to(values[0]):
        sequel.is_alone = True
        return _follow(sequel, values)
    if len(values) > 1:
        raise Unscorable("the answer has a layout that is not known")
    require_all_read(values)
    return values[0], True
