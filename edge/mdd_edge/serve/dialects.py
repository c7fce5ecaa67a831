"""Each API's way to write an answer, and the translation of a Responses request into a chat request."""

import json
import time
import uuid
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Any, Protocol

import msgspec

from mdd_edge.serve.generation import Delta
from mdd_edge.serve.request import Fields, Refusal, without_nulls
from mdd_edge.serve.routes import OLLAMA_ROUTES

EVENTS, JSON, JSON_LINES = "text/event-stream", "application/json", "application/x-ndjson"
WITHHELD = "content_filter"


@dataclass(frozen=True)
class Ending:
    message: Fields
    reason: str
    usage: Fields
    extras: Fields = field(default_factory=dict)  # These go beside the API's own fields.


def token_usage(prompt: int, written: int) -> Fields:
    return {"prompt_tokens": prompt, "completion_tokens": written, "total_tokens": prompt + written}


def event(body: Fields) -> str:
    """Written in ASCII, because an id may hold a lone surrogate."""
    name = f"event: {body['type']}\n" if "type" in body else ""
    return f"{name}data: {json.dumps(body)}\n\n"


class Dialect(Protocol):
    def opening(self) -> Iterable[str]: ...

    def piece(self, delta: Delta) -> Iterable[str]: ...

    def closing(self, ending: Ending) -> Iterable[str]: ...

    def whole(self, ending: Ending) -> Fields: ...


class Chat:
    def __init__(self, header: Fields, fields: Fields) -> None:
        options = fields.get("stream_options")
        self._header, self._with_usage = header, isinstance(options, dict) and options.get("include_usage")

    def _chunk(self, delta: Delta | None, reason: str | None = None, **extras: Any) -> str:
        choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": reason}]
        return event({**self._header, "object": "chat.completion.chunk", "choices": choices, **extras})

    def opening(self) -> Iterator[str]:
        yield self._chunk({"role": "assistant", "content": ""})

    def piece(self, delta: Delta) -> Iterator[str]:
        yield self._chunk(delta)

    def closing(self, ending: Ending) -> Iterator[str]:
        yield self._chunk({}, ending.reason, **ending.extras)
        if self._with_usage:
            yield self._chunk(None, usage=ending.usage, **ending.extras)
        yield "data: [DONE]\n\n"

    def whole(self, ending: Ending) -> Fields:
        choice = {"index": 0, "message": ending.message, "finish_reason": ending.reason}
        return {**self._header, "object": "chat.completion", "choices": [choice], "usage": ending.usage} | ending.extras


class ResponsesApi:
    def __init__(self, header: Fields, fields: Fields) -> None:
        self._output: list[Fields] = []
        self._pieces: list[str] = []  # the text of the item that is open
        self._sent = 0
        self._response = {
            "id": header["id"],
            "object": "response",
            "created_at": header["created"],
            "model": header["model"],
            "status": "in_progress",
            "output": self._output,
            "tools": [],
            "tool_choice": "auto",
            "parallel_tool_calls": fields.get("parallel_tool_calls", True),
        }

    def _event(self, name: str, /, **body: Any) -> str:
        self._sent += 1
        return event({"type": f"response.{name}", "sequence_number": self._sent - 1, **body})

    def _of_item(self, name: str, /, **body: Any) -> str:
        return self._event(name, item_id=self._output[-1]["id"], output_index=len(self._output) - 1, **body)

    def _open(self, prefix: str, **item: Any) -> Iterator[str]:
        yield from self._close()
        self._output.append({"id": f"{prefix}_{uuid.uuid4().hex}", "status": "in_progress", **item})
        yield self._event("output_item.added", output_index=len(self._output) - 1, item=self._output[-1])

    def _close(self) -> Iterator[str]:
        if not self._output or (item := self._output[-1])["status"] == "completed":
            return
        text, self._pieces, item["status"] = "".join(self._pieces), [], "completed"
        if item["type"] == "function_call":
            item["arguments"] = text
            yield self._of_item("function_call_arguments.done", name=item["name"], arguments=text)
        else:
            part = item["content"][0]
            part["text"] = text
            yield self._of_item(f"{part['type']}.done", content_index=0, text=text, logprobs=[])
            yield self._of_item("content_part.done", content_index=0, part=part)
        yield self._event("output_item.done", output_index=len(self._output) - 1, item=item)

    def _write(self, text: str, part: Fields, prefix: str, **item: Any) -> Iterator[str]:
        if not self._output or self._output[-1]["type"] != item["type"]:
            yield from self._open(prefix, content=[], **item)
            self._output[-1]["content"].append({**part, "text": ""})
            yield self._of_item("content_part.added", content_index=0, part={**part, "text": ""})
        self._pieces.append(text)
        yield self._of_item(f"{part['type']}.delta", content_index=0, delta=text, logprobs=[])

    def opening(self) -> Iterator[str]:
        return (self._event(name, response=self._response) for name in ("created", "in_progress"))

    def piece(self, delta: Delta) -> Iterator[str]:
        if text := delta.get("reasoning_content"):
            yield from self._write(text, {"type": "reasoning_text"}, "rs", type="reasoning", summary=[])
        if text := delta.get("content"):
            part = {"type": "output_text", "annotations": []}
            yield from self._write(text, part, "msg", type="message", role="assistant")
        for call in delta.get("tool_calls", ()):
            name, arguments = call["function"]["name"], call["function"]["arguments"]
            yield from self._open("fc", type="function_call", call_id=call["id"], name=name, arguments="")
            self._pieces.append(arguments)
            yield self._of_item("function_call_arguments.delta", delta=arguments)

    def closing(self, ending: Ending) -> Iterator[str]:
        yield from self._close()
        cause = {"length": "max_output_tokens", WITHHELD: WITHHELD}.get(ending.reason)
        usage = {
            "input_tokens": ending.usage["prompt_tokens"],
            "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
            "output_tokens": ending.usage["completion_tokens"],
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": ending.usage["total_tokens"],
        }
        status = "incomplete" if cause else "completed"
        self._response |= {"status": status, "incomplete_details": cause and {"reason": cause}, "usage": usage}
        self._response |= ending.extras
        yield self._event(status, response=self._response)

    def whole(self, ending: Ending) -> Fields:
        list(self.piece(ending.message))
        list(self.closing(ending))
        return self._response


def _nested(value: Any, kind: str) -> Any:
    """The chat API boxes what the Responses API gives flat."""
    if not isinstance(value, dict) or value.get("type") != kind:
        return value
    return {"type": kind, kind: {name: inner for name, inner in without_nulls(value).items() if name != "type"}}


def chat_request_from(fields: Fields) -> Fields:
    """Of a request to the Responses API. Its items stay as they are, since the reader of traces knows them."""
    chat = dict(fields)
    if kept := [name for name in ("previous_response_id", "conversation", "prompt", "background") if chat.pop(name, 0)]:
        raise Refusal(400, f"`{kept[0]}` needs stored responses, and none is kept. Send the whole conversation.")
    if set(msgspec.convert(chat.pop("include", []), list[str])) - {"reasoning.encrypted_content"}:
        raise Refusal(400, "`include` is not supported.", "unsupported_parameter")
    chat.pop("truncation", None)  # A prompt past the context is refused, whatever this says.
    given = msgspec.convert(chat.pop("input", []), str | list[Fields])
    instructions = chat.pop("instructions", None)
    system = [{"role": "system", "content": instructions}] if instructions else []
    form = without_nulls(chat.pop("text", {}))
    translated = {
        "messages": system + ([{"role": "user", "content": given}] if isinstance(given, str) else given),
        "max_completion_tokens": chat.pop("max_output_tokens", None),
        "reasoning_effort": without_nulls(chat.pop("reasoning", {})).get("effort"),
        "response_format": _nested(form.get("format"), "json_schema"),
        "tools": [_nested(tool, "function") for tool in msgspec.convert(chat.get("tools", []), list[Fields])],
        "tool_choice": _nested(chat.get("tool_choice"), "function"),
    }
    return without_nulls(chat | translated)


def _anthropic(header: Fields, text: str, stream: bool) -> tuple[str, str]:
    usage, stop = {"input_tokens": 0, "output_tokens": 0}, {"stop_reason": "refusal", "stop_sequence": None}
    message = {"id": header["id"], "type": "message", "role": "assistant", "model": header["model"], "usage": usage}
    if not stream:
        return JSON, json.dumps({**message, "content": [{"type": "text", "text": text}], **stop})
    events: list[Fields] = [
        {"type": "message_start", "message": {**message, "content": []}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": text}},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": stop, "usage": usage},
        {"type": "message_stop"},
    ]
    return EVENTS, "".join(map(event, events))


def stand_in(route: str, fields: Fields, text: str, stream: bool) -> tuple[str, str]:
    """Return the media type and the body that give `text` in place of another server's answer.

    Nothing of that is in it.
    """
    header = {"id": f"withheld-{uuid.uuid4().hex}", "created": int(time.time()), "model": fields.get("model", "")}
    message = {"role": "assistant", "content": text}
    if route == "messages":
        return _anthropic(header, text, stream)
    if route in OLLAMA_ROUTES:
        said = {"message": message} if route == "api/chat" else {"response": text}
        about = {"model": header["model"], "created_at": datetime.now(timezone.utc).isoformat()}
        return JSON_LINES if stream else JSON, json.dumps(about | said | {"done": True, "done_reason": WITHHELD}) + "\n"
    if route in ("chat/completions", "responses"):
        dialect = ResponsesApi(header, fields) if route == "responses" else Chat(header, fields)
        ending = Ending(message, WITHHELD, token_usage(0, 0))
        if stream:
            return EVENTS, "".join((*dialect.opening(), *dialect.piece({"content": text}), *dialect.closing(ending)))
        return JSON, json.dumps(dialect.whole(ending))
    if route == "api/v1/chat":
        result = {"model_instance_id": header["model"], "output": [{"type": "message", "content": text}]}
        events: list[Fields] = [{"type": "chat.start"}, {"type": "message.delta", "content": text}]
        events.append({"type": "chat.end", "result": result})
        return (EVENTS, "".join(map(event, events))) if stream else (JSON, json.dumps(result))
    if route in ("v1/completions", "v0/completions"):
        choice = {"index": 0, "text": text, "finish_reason": WITHHELD}
        body, end = {**header, "object": "text_completion", "choices": [choice]}, "data: [DONE]\n\n"
    else:  # llama-server's own layout
        body, end = {"content": text, "stop": True}, ""
    return (EVENTS, event(body) + end) if stream else (JSON, json.dumps(body))
