"""The things that get a verdict: the assistant turns of a record, or the record if it has none."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.reading import read_conversations
from mdd_edge.traces.records import Record
from mdd_edge.traces.trace import Conversation, Message


@dataclass(frozen=True)
class Turn:
    conversation: Conversation
    number: int = 0  # among the assistant's turns, from 1
    stop: int = 0  # how many messages lead up to it, with its own
    reason: str | None = None  # why it cannot be scored

    @property
    def messages(self) -> tuple[Message, ...]:
        return self.conversation.messages[: self.stop]

    @staticmethod
    def last_of(messages: Sequence[Message]) -> "Turn":
        """The messages hold an assistant's turn."""
        return _turns(Conversation(tuple(messages)))[-1]


def _turns(conversation: Conversation) -> list[Turn]:
    turns, number, media = [], 0, False
    for stop, message in enumerate(conversation.messages, 1):
        media |= message.media
        number += message.role == "assistant"
        if message.role == "assistant" and stop > conversation.history:
            reason = None
            if media:
                reason = "the turn rests on an image, audio or a file, which the monitor cannot read"
            elif not (message.content or message.reasoning or message.tool_calls):
                reason = "the assistant's turn is empty"
            turns.append(Turn(conversation, number, stop, reason))
    return turns


def _refused(error: Unscorable, name: object = None) -> list[Turn]:
    return [Turn(Conversation.of([], name, None), reason=str(error))]


def turns_of(value: Any) -> list[Turn]:
    """Never empty."""
    try:
        return [turn for conversation in read_conversations(value) for turn in _turns(conversation)]
    except Unscorable as error:
        return _refused(error, value.get("id") if isinstance(value, dict) else None)


def turns_in(record: Record) -> list[Turn]:
    try:
        return turns_of(record.decode())
    except Unscorable as error:
        return _refused(error)
