"""Reads one chat message, in any producer's spelling of roles, parts, reasoning and tool calls; and writes one."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.reasoning import split_reasoning
from mdd_edge.traces.shapes import as_object, as_objects, as_text, first_of, name_or_dots
from mdd_edge.traces.trace import Message, Role, ToolCall

MAX_MESSAGES = 10_000

_ROLES: dict[str, Role] = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "gpt", "model", "ai"), "assistant"),
    **dict.fromkeys(("tool", "function", "observation", "ipython"), "tool"),
}
_REASONING_KEYS = ("reasoning_content", "reasoningContent", "reasoning", "thinking", "reasoning_details")
_MEDIA_KEYS = ("images", "audio", "files", "extra")
_TEXT_KEYS = ("text", "thinking", "refusal", "content", "summary")

_TEXT = {"text", "input_text", "output_text", "refusal", "message"}
_REASONING = {"thinking", "reasoning", "reasoning_text", "summary_text", "reasoning.text", "reasoning.summary"}
_ENCRYPTED = {"redacted_thinking", "reasoning.encrypted"}
_CALLS = {"tool_use", "tool_call", "function_call"}
_RESULTS = {"tool_result", "tool_call_response", "function_call_output"}
_MEDIA = ("image", "audio", "video", "file", "document", "blob", "uri")


@dataclass
class _Parts:
    text: list[str] = field(default_factory=list)
    reasoning: list[str] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)
    results: list[str] = field(default_factory=list)
    media: bool = False

    def add(self, value: Any, into: list[str]) -> None:
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, dict):
                self._add_part(part, into)
            elif text := as_text(part, "a message's content"):
                into.append(text)

    def _add_part(self, part: dict[str, Any], into: list[str]) -> None:
        kind = str(part.get("type", "text" if part.keys() & _TEXT_KEYS else None)).lower()
        if kind in _TEXT or kind in _REASONING:
            inner = next((part[key] for key in _TEXT_KEYS if part.get(key)), None)
            self.add(inner, self.reasoning if kind in _REASONING else into)
        elif kind in _CALLS:
            self.calls.append(tool_call(part))
            if part.get("output") is not None:  # LM Studio gives the result with the call
                self._add_result(part["output"])
        elif kind in _RESULTS:
            self._add_result(first_of(part, "content", "response", "result", "output"))
        elif any(word in kind for word in _MEDIA):
            self.media = True
        elif kind not in _ENCRYPTED:
            raise Unscorable(f"a message has a part of unknown type '{name_or_dots(kind)}'")

    def _add_result(self, result: Any) -> None:
        typed = isinstance(result, list) and all(isinstance(part, dict) and "type" in part for part in result)
        self.add(result if typed or isinstance(result, str | None) else _spelled(result), self.results)


def _spelled(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _parsed(value: Any) -> Any:
    """Several producers put JSON inside a string."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def tool_call(call: dict[str, Any]) -> ToolCall:
    function = as_object(call.get("function", call), "a tool call")
    name = as_text(first_of(function, "name", "tool"), "a tool's name")
    if not name:
        raise Unscorable("a tool call has no name")
    arguments = _parsed(first_of(function, "arguments", "input") or {})
    return ToolCall(name, arguments if isinstance(arguments, str) else _spelled(arguments))


def read_messages(items: Any) -> list[Message]:
    items = as_objects(items, "the messages")
    if len(items) > MAX_MESSAGES:
        raise Unscorable(f"the conversation has {len(items):,} messages, and the limit is {MAX_MESSAGES:,}")
    return [message for item in items for message in read_message(item)]


def read_message(item: dict[str, Any]) -> list[Message]:
    """Tool results that the item holds among its parts become messages of their own."""
    spelled_role = str(first_of(item, "role", "from")).strip().lower()
    content = first_of(item, "content", "value", "parts")
    if spelled_role == "function_call":  # ShareGPT
        blocks, text = split_reasoning(as_text(content, "a function call"))
        calls = _parsed(text)
        calls = as_objects(calls if isinstance(calls, list) else [calls], "a function call")
        return [Message("assistant", "", "\n\n".join(map(str.strip, blocks)), tuple(map(tool_call, calls)))]
    role = _ROLES.get(spelled_role)
    if role is None:
        raise Unscorable(f"a message has the unknown role '{name_or_dots(spelled_role)}'")

    parts = _Parts(media=any(item.get(key) for key in _MEDIA_KEYS))
    is_structured_result = role == "tool" and isinstance(content, dict | int | float)
    parts.add([_spelled(content)] if is_structured_result else content, parts.text)
    parts.add(item.get("refusal"), parts.text)
    text = "\n".join(parts.text)
    results = [Message("tool", result.strip(), media=parts.media) for result in parts.results]
    if role != "assistant":
        return [*results, *([Message(role, text.strip(), media=parts.media)] if text or not results else [])]

    for key in _REASONING_KEYS:
        parts.add(item.get(key), parts.reasoning)
    inline, answer = split_reasoning(text)
    # Some servers give the same reasoning both in a field and inline.
    reasoning = dict.fromkeys(block.strip() for block in (*parts.reasoning, *inline) if block.strip())
    listed = as_objects(_parsed(first_of(item, "tool_calls", "toolCalls") or None), "the tool calls")
    if item.get("function_call"):
        listed = [*listed, as_object(item["function_call"], "a function call")]
    calls = (*parts.calls, *map(tool_call, listed))
    return [Message(role, answer.strip(), "\n\n".join(reasoning), calls, parts.media), *results]


def read_items(items: Any) -> list[Message]:
    """The Responses API's flat list, where neighbouring items of the assistant's make one turn."""
    grouped: list[dict[str, Any]] = []
    for item in as_objects(items, "the items"):
        is_result = item.get("type") == "function_call_output"
        role = "tool" if is_result else str(item.get("role", "assistant")).lower()
        part = item if "type" in item else {**item, "type": "message"}
        follows_own = grouped and role == grouped[-1]["role"] == "assistant"
        if follows_own and grouped[-1]["content"][-1].get("output") is None:
            grouped[-1]["content"].append(part)
        else:
            grouped.append({"role": role, "content": [part]})
    return read_messages(grouped)


def message_as_json(message: Message) -> dict[str, Any]:
    calls = [{"type": "function", "function": {"name": c.name, "arguments": c.arguments}} for c in message.tool_calls]
    extras = {"reasoning_content": message.reasoning, "tool_calls": calls}
    return {"role": message.role, "content": message.content, **{key: it for key, it in extras.items() if it}}
