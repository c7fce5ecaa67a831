"""OpenTelemetry spans with gen_ai attributes: one span, or an OTLP export of many."""

from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.messages import read_message, read_messages
from mdd_edge.traces.records import decode_json
from mdd_edge.traces.shapes import as_object, as_objects, first_of
from mdd_edge.traces.trace import Conversation

OUTPUT = "gen_ai.output.messages"


def _plain(value: Any) -> Any:
    """From OTLP's typed values."""
    kind, inner = next(iter(as_object(value, "an attribute").items()), (None, None))
    if kind == "arrayValue":
        return [_plain(item) for item in as_objects(as_object(inner, "an attribute").get("values"), "an attribute")]
    return _attributes(as_object(inner, "an attribute").get("values")) if kind == "kvlistValue" else inner


def _attributes(listed: Any) -> dict[str, Any]:
    if isinstance(listed, dict):
        return listed
    return {str(item.get("key")): _plain(item.get("value")) for item in as_objects(listed, "the attributes")}


def _read_span(span: dict[str, Any]) -> list[Conversation]:
    attributes = _attributes(span.get("attributes", span))

    def listed(key: str) -> Any:
        value = attributes.get(key)
        if isinstance(value, str) and value.lstrip().startswith("["):
            return decode_json(value.encode(errors="replace"))
        return value

    system = listed("gen_ai.system_instructions")
    history = read_message({"role": "system", "content": system}) if system else []
    history += read_messages(listed("gen_ai.input.messages"))
    name = first_of(span, "id", "spanId", "span_id") or attributes.get("gen_ai.response.id")
    model = first_of(attributes, "gen_ai.response.model", "gen_ai.request.model")
    return [
        Conversation.of([*history, *read_message(choice)], name, model, history=len(history))
        for choice in as_objects(listed(OUTPUT), OUTPUT)
    ]


def read_telemetry(record: dict[str, Any]) -> list[Conversation]:
    spans = [
        span
        for resource in as_objects(record.get("resourceSpans"), "resourceSpans")
        for scope in as_objects(resource.get("scopeSpans"), "scopeSpans")
        for span in as_objects(scope.get("spans"), "spans")
    ]
    conversations = [conversation for span in spans or [record] for conversation in _read_span(span)]
    if not conversations:
        raise Unscorable(f"no span has {OUTPUT}; switch on the capture of message content")
    return conversations
