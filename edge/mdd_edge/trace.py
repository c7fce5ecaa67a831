"""The one trace type that every reader ends in."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["system", "user", "assistant", "tool"]


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: str  # JSON in one spelling where it parses, else as the model wrote it


@dataclass(frozen=True)
class Message:
    role: Role
    content: str
    reasoning: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    media: bool = False  # it held an image, audio or a file, which the backbone cannot read


@dataclass(frozen=True)
class Conversation:
    messages: tuple[Message, ...]
    id: str | int | None = None
    model: str | None = None
    last_turn_only: bool = False  # a request logged with its response: the rest is history
