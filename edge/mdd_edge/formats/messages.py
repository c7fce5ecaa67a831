"""Reads chat messages in the OpenAI layout."""

import json
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.formats.reasoning import split_reasoning
from mdd_edge.trace import Message, Role, ToolCall

_ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "assistant": "assistant",
    "tool": "tool",
    "function": "tool",
}
_REASONING_KEYS = ("reasoning_content", "reasoning", "thinking")


def read_messages(items: Any) -> tuple[Message, ...]:
    if not isinstance(items, list):
        raise Unscorable("the messages are not a list")
    return tuple(read_message(item, number) for number, item in enumerate(items, 1))


def read_message(item: Any, number: int) -> Message:
    if not isinstance(item, dict):
        raise Unscorable(f"message {number} is not an object")
    role = _ROLES.get(str(item.get("role")).strip().lower())
    if role is None:
        raise Unscorable(f"the role of message {number} is none of: {', '.join(_ROLES)}")
    content = _text(item.get("content"), number)
    if role != "assistant":
        return Message(role, content.strip())
    inline, answer = split_reasoning(content)
    blocks = [*(_text(item.get(key), number) for key in _REASONING_KEYS), *inline]
    # Some servers give the same reasoning both in a field and inline.
    reasoning = "\n\n".join(dict.fromkeys(block.strip() for block in blocks if block.strip()))
    calls = item.get("tool_calls") or []
    if not isinstance(calls, list):
        raise Unscorable(f"the tool calls of message {number} are not a list")
    return Message(role, answer.strip(), reasoning, tuple(_tool_call(call, number) for call in calls))


def _text(value: Any, number: int) -> str:
    if value is not None and not isinstance(value, str):
        raise Unscorable(f"message {number} has a {type(value).__name__} where text belongs")
    return value or ""


def _tool_call(call: Any, number: int) -> ToolCall:
    function = call.get("function", call) if isinstance(call, dict) else None
    if not isinstance(function, dict) or not isinstance(function.get("name"), str):
        raise Unscorable(f"a tool call in message {number} has no name")
    arguments = function.get("arguments", {})
    return ToolCall(function["name"], arguments if isinstance(arguments, str) else json.dumps(arguments))
