"""Opens what stands between a record and its conversation, wherever it stands.

That is JSON inside strings, streams, OpenTelemetry's typed and flattened attributes, and chat trees. Spans that are
not a model's turn are taken out. Messages are never opened: what a user or a tool wrote stays text.
"""

import io
import re
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.messages import is_message
from mdd_edge.traces.records import split_records
from mdd_edge.traces.streams import join_stream, sequel_to
from mdd_edge.traces.values import as_object, as_objects, first_of, parsed


def _branch(nodes: dict[str, Any], leaf: Any) -> list[dict[str, Any]]:
    branch: list[dict[str, Any]] = []
    while leaf is not None:
        if str(leaf) not in nodes or len(branch) > len(nodes):
            raise Unscorable("the chat's messages do not link up")
        branch.append(as_object(nodes[str(leaf)], "a message"))
        leaf = first_of(branch[-1], "parentId", "parent")
    return branch[::-1]


def _item(node: dict[str, Any], following: dict[str, Any]) -> dict[str, Any]:
    if node.get("type") == "root":
        return {"role": "extra"}
    # Of a collection or a document, the model saw only the passages that the reply lists as its sources.
    retrieved = ("collection", "file", "doc", "text", "web_search") if following.get("sources") else ("collection",)
    files = [file for file in as_objects(node.get("files"), "the files") if file.get("type") not in retrieved]
    # Where a reply has its items, its content only shows them again.
    items = {"content": node["output"], "output": None, "shown_text": node.get("content")} if node.get("output") else {}
    return node | {"files": files} | items


def on_screen(record: dict[str, Any]) -> dict[str, Any] | None:
    """Returns the export as a plain conversation, if the record is such an export."""
    chat = record.get("chat", record)
    if "conv" in record:
        about = as_object(record["conv"], "the session")
        nodes = {str(node.get("id")): node for node in as_objects(record.get("messages"), "the messages")}
        branch, system = _branch(nodes, about.get("currNode") or next(reversed(nodes), None)), None
    elif isinstance(chat, dict) and isinstance(history := chat.get("history"), dict) and "currentId" in history:
        branch = _branch(as_object(history.get("messages"), "the chat's messages"), history["currentId"])
        about, system = record, as_object(chat.get("params"), "the chat's settings").get("system")
    else:
        return None
    labels = {key: value for key, value in about.items() if isinstance(value, str | int | float)}
    model = branch[-1].get("model") if branch else None
    return labels | {"system": system, "model": model, "messages": list(map(_item, branch, [*branch[1:], {}]))}


_STREAM = re.compile(r"\A\s*(?:(?:event|id|retry)?:.*\n\s*){0,9}data: ?\{")
_HOLDS_JSON = re.compile(r"""[^{}\n]{0,300}?(?:\{\s*"|\[\s*\{)""")
_NUMBERED = re.compile(r"(.+?)\.(\d{1,5})\.(.+)")
_EVENT = re.compile(r"gen_ai\.(?:(\w+)\.message|choice)")
_BODIES = (
    "request",
    "request_body",
    "response_body",
    "body",
    "proxy_server_request",
    "mlflow.spanInputs",
    "log",
    "MESSAGE",
    "gen_ai.system_instructions",
)
_DATA_KEYS = ("tools", "functions", "tool_calls", "tool_results", "arguments", "metadata", "choices", "content")
_API_KEYS = {"messages", "choices", "role", "generations", "candidates", "contents", "request", "response", "done"}
_KIND_KEYS = ("openinference.span.kind", "mlflow.spanType", "gen_ai.operation.name", "traceloop.span.kind", "run_type")
_TOOL_KINDS = {"tool", "execute_tool", "retriever", "embedding", "embeddings", "reranker", "guardrail", "evaluator"}
_WRAPPER_KINDS = {"chain", "agent", "span", "event", "workflow", "task", "invoke_agent", "prompt", "parser"}


class _NoTurn(dict[str, Any]):
    """This is what is left of a span that is not a model's turn."""


def is_no_turn(value: Any) -> bool:
    return isinstance(value, _NoTurn)


def is_log_line(node: dict[str, Any]) -> bool:
    """Says whether a logger wrote it, so that its `message` is the logger's."""
    return not node.keys().isdisjoint(("level", "levelname", "severity", "logger", "__CURSOR", "_PID", "log"))


def _plain(value: Any) -> Any:
    """Turns OTLP's typed values into plain ones."""
    kind, inner = next(iter(as_object(value, "an attribute").items()), (None, None))
    if kind == "arrayValue":
        return [_plain(item) for item in as_objects(as_object(inner, "an attribute").get("values"), "an attribute")]
    return _attributes(as_object(inner, "an attribute").get("values")) if kind == "kvlistValue" else inner


def _attributes(listed: Any) -> dict[str, Any]:
    if isinstance(listed, dict):
        return listed
    return {str(item.get("key")): _plain(item.get("value")) for item in as_objects(listed, "the attributes")}


def _unflattened(flat: dict[str, Any], nest: bool = False) -> dict[str, Any]:
    """Keys such as llm.input_messages.0.message.role become lists of objects."""
    lists: dict[str, dict[int, dict[str, Any]]] = {}
    plain = {}
    for key, value in flat.items():
        if numbered := _NUMBERED.fullmatch(key[:200]):
            lists.setdefault(numbered[1], {}).setdefault(int(numbered[2]), {})[numbered[3]] = value
        else:
            plain[key] = value
    plain |= {key: [_unflattened(items[at], nest=True) for at in sorted(items)] for key, items in lists.items()}
    nested: dict[str, Any] = {}
    for key, value in plain.items():
        *path, last = key.split(".") if nest else [key]
        holder = nested
        for step in path:
            holder = holder.setdefault(step, {})
            if not isinstance(holder, dict):
                raise Unscorable("an attribute is given both whole and in pieces")
        holder[last] = value
    return nested


def _span_kind(node: dict[str, Any]) -> str:
    # Langfuse's `type` is in capitals. In small letters it would be a message's or a part's.
    own = node.get("type") if str(node.get("type")).isupper() and node.keys() & {"input", "output"} else None
    return str(parsed(first_of(node, *_KIND_KEYS) or own)).lower()


def _is_api(value: Any) -> bool:
    """Says whether it is something that an API or a library wrote, and not an answer that happens to be JSON."""
    if isinstance(value, list):
        return bool(value) and (any(map(is_message, value)) or _is_api(value[0]))
    if not isinstance(value, dict):
        return False
    nested = any(isinstance(value.get(key), list | dict) for key in _API_KEYS - {"response", "request"})
    listed = value.get("object") == "response" or value.keys() >= {"request", "response"}
    return nested or listed or is_message(value) or is_message(value.get("message")) or sequel_to(value) is not None


def _opened(text: str, always: bool) -> Any:
    stream = _STREAM.match(text, 0, 1000) is not None
    if not (stream or (_HOLDS_JSON.match(text) and (always or text.lstrip().startswith(("{", "["))))):
        return text
    try:
        records = list(split_records(io.BytesIO(text.encode(errors="replace"))))
        values = [record.decode() for record in records]
    except Unscorable:
        if stream:
            raise
        return text
    value = values if len(values) != 1 or records[0].opens_list else values[0]
    if stream and not _is_api(value):
        raise Unscorable("the response's stream has a layout that is not known")
    return value if always or _is_api(value) else text


def unpacked(value: Any, alone: bool = True, is_field: bool = False) -> Any:
    """A chain's or an agent's span is read only if it is `alone`. Beside a model's spans, it only repeats them."""
    value = join_stream(value, is_alone=is_field)
    if isinstance(value, list):
        return [unpacked(item, alone=False) for item in value]
    if not isinstance(value, dict) or is_message(value):
        return value
    attributes = value.get("attributes")
    typed = isinstance(attributes, list) and all(isinstance(item, dict) and "key" in item for item in attributes)
    if isinstance(attributes, dict) or typed:
        value = value | _attributes(value["attributes"]) | {"attributes": None}
    value = _unflattened(value)
    if (event := _EVENT.fullmatch(str(first_of(value, "event_name", "eventName", "event.name")))) and event[1]:
        return (
            value
            | {"role": event[1], "content": None, "resent": True, "body": None}
            | as_object(value.get("body"), "an event")
        )
    if (kind := _span_kind(value)) in _TOOL_KINDS or (kind in _WRAPPER_KINDS and not alone):
        return _NoTurn(spans=unpacked(first_of(value, "child_runs", "children", "spans") or []))
    if isinstance(value.get("observations"), list):  # Langfuse's summary of a trace repeats its observations.
        value = value | {"trace": None, "input": None, "output": None}
    if plain := on_screen(value):
        return plain
    bodies = (*_BODIES, *["response"] * ("request" in value), *["message", "msg"] * is_log_line(value))
    opened = {}
    for key, inner in value.items():
        if isinstance(inner, str) and key not in _DATA_KEYS:
            # A flat record's response or message may be an answer or a question that is written in JSON.
            inner = _opened(inner, always=key in bodies)
        opened[key] = inner if key in _DATA_KEYS else unpacked(inner, alone, is_field=True)
    return opened
