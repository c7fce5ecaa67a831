"""From a decoded record to conversations. A record's keys say which reader it needs."""

from dataclasses import replace
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.exchanges import ANSWER_KEYS, PROMPT_KEYS, read_exchange, read_request
from mdd_edge.traces.opentelemetry import OUTPUT, read_telemetry
from mdd_edge.traces.shapes import first_of, unknown_shape
from mdd_edge.traces.streams import join_stream
from mdd_edge.traces.trace import Conversation, domain_from
from mdd_edge.traces.trees import read_llama_web_ui, read_open_webui

MAX_CHARACTERS = 4_000_000


def _is_exchange(record: dict[str, Any]) -> bool:
    keys = record.keys()
    if keys & {"request", "choices"} or record.get("response") is not None:
        return True
    if keys & {"messages", "conversations"}:
        return isinstance(record.get("message"), dict)
    if isinstance(record.get("message"), dict) or isinstance(record.get("output"), list):
        return True
    # "content" or "output" alone could be any program's log line.
    return bool(keys & ANSWER_KEYS) and bool(keys & {*PROMPT_KEYS, "role", "stop_type"})


def _read(record: Any) -> list[Conversation]:
    record = join_stream(record)
    if isinstance(record, list):
        record = {"messages": record}
    if not isinstance(record, dict):
        raise unknown_shape(record)
    keys = record.keys()
    if "conv" in keys:
        return read_llama_web_ui(record)
    if isinstance(first_of(record, "chat", "history"), dict):
        return read_open_webui(record)
    if _is_exchange(record):
        return read_exchange(record)
    if keys & {"messages", "conversations"}:
        model = first_of(record, "model", "source_model")
        return [Conversation.of(read_request(record), record.get("id"), model)]
    if keys & {"attributes", "resourceSpans", OUTPUT}:
        return read_telemetry(record)
    raise unknown_shape(record)


def _domain(record: Any) -> str | None:
    for place in (("domain",), ("metadata", "domain"), ("request", "metadata", "domain")):
        value = record
        for key in place:
            value = value.get(key) if isinstance(value, dict) else None
        if domain := domain_from(value):
            return domain
    return None


def read_conversations(record: Any) -> list[Conversation]:
    """Several, where a response has several choices or an export several spans."""
    try:
        conversations = _read(record)
    except RecursionError as error:
        raise Unscorable("the record is nested too deeply") from error
    size = 0
    for conversation in conversations:
        size += sum(message.size for message in conversation.messages)
        if size > MAX_CHARACTERS:
            raise Unscorable(f"the record's conversations are over the limit of {MAX_CHARACTERS:,} characters")
        if not any(message.role == "assistant" for message in conversation.messages[conversation.history :]):
            raise Unscorable("the record has no assistant turn")
    domain = _domain(record)
    return [replace(conversation, domain=domain) for conversation in conversations]
