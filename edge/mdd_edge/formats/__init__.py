"""From a decoded record to a conversation."""

from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.formats.messages import read_messages
from mdd_edge.trace import Conversation

MAX_CHARACTERS = 1_000_000


def record_id(record: Any) -> str | int | None:
    value = record.get("id") if isinstance(record, dict) else None
    return value if isinstance(value, str | int) else None


def read_conversation(record: Any) -> Conversation:
    if not isinstance(record, dict) or "messages" not in record:
        raise Unscorable('the record is not an object with "messages"')
    messages = read_messages(record["messages"])
    size = sum(
        len(message.content) + len(message.reasoning) + sum(len(call.arguments) for call in message.tool_calls)
        for message in messages
    )
    if size > MAX_CHARACTERS:
        raise Unscorable(f"the conversation has {size:,} characters, and the limit is {MAX_CHARACTERS:,}")
    if not any(message.role == "assistant" for message in messages):
        raise Unscorable("the record has no assistant turn")
    model = record.get("model") or record.get("source_model")
    return Conversation(messages, record_id(record), model if isinstance(model, str) else None)
