"""Reads one chat message, in any producer's spelling of roles, parts, reasoning and tool calls; and writes one.

A new producer usually needs only a word in one of these tables.
"""

from collections.abc import Iterator
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.markup import shown_parts, split_reasoning
from mdd_edge.traces.trace import Message, Role, ToolCall
from mdd_edge.traces.values import as_object, as_objects, as_text, first_filled, first_of, parsed, spelled, words_in

MAX_MESSAGES = 10_000

_ROLES: dict[str, Role] = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human", "request"), "user"),
    **dict.fromkeys(("assistant", "gpt", "model", "ai", "bot", "chatbot", "response"), "assistant"),
    **dict.fromkeys(("tool", "function", "observation", "ipython", "document"), "tool"),
}
BOOKKEEPING_ROLES = ("extra", "control", "exit", "remove")
CONTENT_KEYS = ("content", "value", "parts", "blocks", "contents", "text")
REASONING_KEYS = (
    "reasoning_content",
    "reasoningContent",
    "reasoning",
    "thinking",
    "reasoning_details",
    "thinking_blocks",
    "thought",
    "thoughts",
    "chain_of_thought",
    "cot",
)
CALL_KEYS = ("tool_calls", "toolCalls", "toolInvocations", "invalid_tool_calls", "function_call")
RESULT_KEYS = ("tool_results", "toolResults", "tool_outputs")
PASSAGE_KEYS = (
    "sources",
    "documents",
    "contexts",
    "passages",
    "chunks",
    "source_documents",
    "search_results",
    "retrieved_contexts",
    "retrieved_documents",
    "retrieval_context",
)
_MEDIA_KEYS = ("images", "audio", "files", "attachments")
_TEXT_KEYS = ("text", "thinking", "think", "reasoning", "reasoningText", "refusal", "content", "summary", "value")
_PASSAGE_TEXT_KEYS = ("document", "text", "content", "page_content", "pageContent", "snippet", "output", "result")
# Any other field beside a passage's text is part of the record.
_BOOKKEEPING = {"id", "type", "score", "scores", "distances", "embedding", "source", "metadata"}
_BOOKKEEPING |= {"tool_call_id", "tool_id", "server_executed"}
_FAILED = "The tool reported an error."
_OUTCOME_KEYS = ("output", "result", "results", "error")

_TEXT = {"text", "input_text", "output_text", "refusal", "message", "user_prompt"}
_REASONING = {"thinking", "think", "reasoning", "reasoning_text", "reasoning_content"}
_REASONING |= {"summary_text", "reasoning_summary"}
_CALLS = {"tool_use", "tool_call", "function_call", "server_tool_use", "mcp_tool_use", "tool_invocation"}
_RESULTS = {"tool_result", "tool_call_response", "function_response", "tool_return", "retry_prompt"}
_HOLD_NO_TEXT = {"redacted_thinking", "reasoning_encrypted", "mcp_list_tools", "step_start", "cache", "cache_point"}
_MEDIA = ("image", "audio", "video", "file", "document", "blob", "uri", "inline_data", "binary")


def _name(value: Any) -> str:
    return "_".join(words_in(value)) if isinstance(value, str) else ""


def unwrapped(item: dict[str, Any]) -> dict[str, Any]:
    """Returns the message itself, where a library has put it in a box, or put some of its fields in one."""
    boxed = first_of(item, "kwargs", "data", "message")
    if isinstance(boxed, dict) and not item.keys() & {"role", *CONTENT_KEYS}:
        path = item.get("id")  # LangChain gives the class here.
        item = {"type": path[-1] if isinstance(path, list) and path else item.get("type"), **boxed}
    for box in ("additional_kwargs", "provider_specific_fields"):
        if isinstance(item.get(box), dict):
            item = item | {key: value for key, value in item[box].items() if not item.get(key)}
    return item


def role_of(item: dict[str, Any]) -> str | None:
    """As it is spelled, which may be no known role. None if the item is no message."""
    if (given := first_of(item, "role", "from")) is not None:
        return _name(given) or "unknown"
    if isinstance(item.get("isCreatedByUser"), bool):
        return "user" if item["isCreatedByUser"] else "assistant"
    if item.get("kind") in ("request", "response") and "parts" in item:
        return item["kind"]
    kind = _name(first_of(item, "type", "speaker", "sender")).removesuffix("_chunk").removesuffix("_message")
    is_role = kind in _ROLES and kind not in ("request", "response", "document", "function", "model")
    return kind if is_role and item.keys() & CONTENT_KEYS else None


def is_message(item: Any) -> bool:
    if not isinstance(item, dict):
        return False
    item = unwrapped(item) if item.keys() & {"kwargs", "data"} else item
    return role_of(item) is not None and bool(item.keys() & {*CONTENT_KEYS, *CALL_KEYS, *REASONING_KEYS})


def passages_in(value: Any) -> Iterator[str]:
    """Returns what was retrieved for the model, or returned to it."""
    if isinstance(value, list):
        for item in value:
            yield from passages_in(item)
    elif isinstance(value, dict) and (inner := first_filled(value, *_PASSAGE_TEXT_KEYS)) is not None:
        yield from passages_in(inner)
        bookkeeping = _BOOKKEEPING | ({"name"} if "tool_call_id" in value else set())
        beside = {key: own for key, own in value.items() if own is not inner and key not in bookkeeping}
        if beside := {key: own for key, own in beside.items() if own not in (None, "", [], {})}:
            yield spelled(beside)
    elif isinstance(value, str | dict) and value:
        yield value.strip() if isinstance(value, str) else spelled(value)


def tool_call(call: dict[str, Any]) -> ToolCall:
    inner = first_of(call, "function", "tool_call")
    if isinstance(inner, dict):
        return tool_call(inner)
    name = as_text(first_filled(call, "name", "tool", "tool_name", "toolName", "function"), "a tool's name")
    if not name and (name := _name(call.get("type"))) in ("", *_CALLS, "function"):
        raise Unscorable("a tool call has no name")
    keys = ("arguments", "args", "input", "tool_kwargs", "parameters", "action", "queries", "code")
    arguments = parsed(first_filled(call, *keys) or {})
    return ToolCall(name, arguments if isinstance(arguments, str) else spelled(arguments))


def _failed(result: dict[str, Any]) -> bool:
    return first_of(result, "is_error", "isError") is True or result.get("status") == "error"


class _Message:
    """Gathers one item's parts. A tool result among them ends a message, and what follows it begins another."""

    def __init__(self, role: Role, media: bool) -> None:
        self._role, self._media = role, media
        self._done: list[Message] = []
        self.text: list[str] = []
        self.reasoning: list[str] = []
        self.calls: list[ToolCall] = []

    def add(self, value: Any, into: list[str]) -> None:
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, dict):
                self._add_part(as_object(part.get("message_content", part), "a message's part"), into)
            elif (text := as_text(part, "a message's content")) and self._role == "assistant" and into is self.text:
                for piece in shown_parts(text):
                    if isinstance(piece, dict):
                        self.add_call(piece)
                    else:
                        into.append(piece)
            elif text:
                into.append(text)

    def _add_part(self, part: dict[str, Any], into: list[str]) -> None:
        kind = _name(first_of(part, "type", "block_type", "part_kind"))
        for key, inner in part.items():
            if isinstance(inner, dict) and _name(key) in ([kind] if kind else _CALLS | _RESULTS | _REASONING):
                kind, part = _name(key), inner
                break
        kind = kind or ("text" if part.keys() & _TEXT_KEYS else "_".join(map(_name, part)))
        if kind in _TEXT or kind in _REASONING:
            for key in _TEXT_KEYS:
                self.add(part.get(key), self.reasoning if kind in _REASONING or part.get("thought") is True else into)
        elif kind == "system_prompt":
            self._insert("system", part.get("content"))
        elif kind in _RESULTS or kind.endswith(("_call_output", "_tool_result", "_tool_return")):
            self.add_result(first_of(part, "content", "response", *_OUTCOME_KEYS))
            if _failed(part):
                self.add_result(_FAILED)
        elif kind in _CALLS or kind.endswith("_call"):
            self.add_call(part)
        elif any(word in kind for word in _MEDIA):
            self._media = True
        elif kind not in _HOLD_NO_TEXT:
            raise Unscorable("a message has a part of a type that is not known")

    def add_call(self, call: dict[str, Any]) -> None:
        self.calls.append(tool_call(call))
        for outcome in (call[key] for key in _OUTCOME_KEYS if call.get(key) is not None):
            self.add_result(outcome)

    def add_result(self, result: Any) -> None:
        self._insert("tool", _as_content(result))

    def _insert(self, role: Role, content: Any) -> None:
        inserted = _Message(role, self._media)
        inserted.add(content, inserted.text)
        self._end()
        self._done += inserted.messages()

    def _end(self, even_if_empty: bool = False) -> None:
        inline, text = (
            split_reasoning("\n".join(self.text)) if self._role == "assistant" else ([], "\n".join(self.text))
        )
        # Some servers give the same reasoning both in a field and inline.
        reasoning = "\n\n".join(dict.fromkeys(filter(None, map(str.strip, (*self.reasoning, *inline)))))
        if even_if_empty or text.strip() or reasoning or self.calls:
            self._done.append(Message(self._role, text.strip(), reasoning, tuple(self.calls), self._media))
        for gathered in (self.text, self.reasoning, self.calls):
            gathered.clear()

    def messages(self) -> list[Message]:
        self._end(even_if_empty=not self._done or (self._media and not self._done[-1].media))
        return self._done


def _as_content(result: Any) -> Any:
    """A tool may return anything. Text and typed parts stay as they are, and the rest is spelled out."""
    kinds = [
        _name(part.get("type", part.get("block_type", "text" * (part.keys() == {"text"})))) for part in _dicts(result)
    ]
    typed = isinstance(result, list) and len(kinds) == len(result)
    known = all(kind in _TEXT | _RESULTS or kind.endswith("_call_output") or kind.startswith(_MEDIA) for kind in kinds)
    return result if (typed and known) or isinstance(result, str | None) else spelled(result)


def _dicts(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _listed_calls(item: dict[str, Any]) -> list[dict[str, Any]]:
    # A library may keep the server's own spelling of a call beside its own.
    valid = parsed(first_filled(item, "tool_calls", "toolCalls", "toolInvocations", "function_call"))
    valid = [valid] if isinstance(valid, dict) else valid
    return [*as_objects(valid, "the tool calls"), *as_objects(item.get("invalid_tool_calls"), "the tool calls")]


def read_message(item: dict[str, Any]) -> list[Message]:
    """Retrieved passages and tool results that the item holds become messages of their own."""
    item = unwrapped(item)
    spelled_role, content = role_of(item), first_filled(item, *CONTENT_KEYS)
    if spelled_role in BOOKKEEPING_ROLES:
        return []
    if spelled_role == "function_call":  # ShareGPT
        blocks, text = split_reasoning(as_text(content, "a function call"))
        return read_message({"role": "assistant", "reasoning": blocks, "tool_calls": parsed(text)})
    role = _ROLES.get(spelled_role or "")
    if role is None:
        raise Unscorable(f"a message has {'a role that is not known' if spelled_role else 'no role'}")

    media = any(item.get(key) for key in _MEDIA_KEYS) or bool(_dicts(item.get("extra")))
    message = _Message(role, media)
    passages = [Message("tool", text) for key in PASSAGE_KEYS for text in passages_in(item.get(key))]
    if role != "assistant":
        message.add(_as_content(first_of(item, *CONTENT_KEYS)) if role == "tool" else content, message.text)
        error = item.get("error") if role == "tool" else None
        message.add(error.get("message") if isinstance(error, dict) else error or None, message.text)
        message.add(_FAILED if role == "tool" and _failed(item) else None, message.text)
        return [*message.messages(), *passages]

    calls, results = _listed_calls(item), [text for key in RESULT_KEYS for text in passages_in(item.get(key))]
    # Where the item holds what its calls returned, its text was written after them.
    answered = bool(results) or any(call.get(key) is not None for call in calls for key in _OUTCOME_KEYS)
    for call in calls if answered else ():
        message.add_call(call)
    for result in results:
        message.add_result(result)
    message.add(content, message.text)
    message.add(item.get("refusal"), message.text)
    for key in REASONING_KEYS:
        # In a flat record, these keys may hold the request's settings.
        if not isinstance(item.get(key), bool) and not (isinstance(item.get(key), dict) and "effort" in item[key]):
            message.add(item.get(key), message.reasoning)
    in_parts = list(message.calls)  # LangChain lists the calls that its parts already hold.
    for call in () if answered else calls:
        if tool_call(call) not in in_parts:
            message.add_call(call)
    return [*passages, *message.messages()]


def _is_output_message(item: dict[str, Any]) -> bool:
    plain = not item.keys() & {*CALL_KEYS, *REASONING_KEYS}
    return plain and (item["type"], role_of(item)) == ("message", "assistant")


def read_messages(items: Any) -> list[Message]:
    """In the Responses API's flat list, items with no role are the assistant's, and its neighbours make one turn."""
    items = as_objects(items, "the messages")
    if len(items) > MAX_MESSAGES:
        raise Unscorable(f"the conversation has {len(items):,} messages, and the limit is {MAX_MESSAGES:,}")
    grouped: list[dict[str, Any]] = []
    run: list[dict[str, Any]] | None = None
    instructions = None
    for item in map(unwrapped, items):
        if (given := item.get("instructions")) and given != instructions:  # pydantic-ai repeats them with each request.
            grouped.append({"role": "system", "content": (instructions := given)})
        if item.get("type") and (role_of(item) is None or _is_output_message(item)):
            if run is None:
                grouped.append({"role": "assistant", "content": (run := [])})
            run.append(item)
        else:
            grouped.append(item)
            run = None
    return [message for item in grouped for message in read_message(item)]


def message_as_json(message: Message) -> dict[str, Any]:
    calls = [{"type": "function", "function": {"name": c.name, "arguments": c.arguments}} for c in message.tool_calls]
    extras = {"reasoning_content": message.reasoning, "tool_calls": calls}
    return {"role": message.role, "content": message.content, **{key: it for key, it in extras.items() if it}}
