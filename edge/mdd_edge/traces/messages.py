"""Reads chat messages, with their parts, reasoning and tool calls; and writes one."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.layouts import ReadOptions
from mdd_edge.traces.leftovers import as_lines, ignored_by
from mdd_edge.traces.markup import shown_parts, split_reasoning
from mdd_edge.traces.names import OF_MESSAGE, OF_PASSAGE, ROLES, part_named
from mdd_edge.traces.nodes import Node, leftovers, tracked, whole
from mdd_edge.traces.trace import Message, Role, ToolCall
from mdd_edge.traces.values import as_objects, as_text, is_empty, name_of, parsed, spelled

MAX_MESSAGES = 10_000

_BOOKKEEPING_ROLES = ("extra", "control", "exit", "remove")
_PEOPLE = ("user", "user_proxy", "human")
_CONTENT_KEYS = ("content", "parts", "blocks", "contents", "text")
_CALL_KEYS = ("tool_calls", "toolCalls", "toolInvocations", "function_call")
_ARGUMENT_KEYS = ("arguments", "args", "input", "tool_kwargs", "parameters", "action", "queries", "code")
_OUTCOME_KEYS = ("output", "result", "results", "error")
_MEDIA_KEYS = ("images", "audio", "files", "attachments")
_TEXT_KEYS = ("text", "thinking", "think", "reasoning", "reasoningText", "refusal", "content", "summary", "value")
_PASSAGE_TEXT_KEYS = ("document", "text", "content", "page_content", "pageContent", "snippet", "output", "result")
_FAILED = "The tool reported an error."

# The types of a message's parts.
_TEXT = {"text", "input_text", "output_text", "refusal", "message", "user_prompt"}
_REASONING = {"thinking", "think", "reasoning", "reasoning_text", "reasoning_content", "summary_text"}
_REASONING |= {"reasoning_summary"}
_CALLS = {"tool_use", "tool_call", "function_call", "server_tool_use", "mcp_tool_use", "tool_invocation"}
_RESULTS = {"tool_result", "tool_call_response", "function_response", "tool_return", "retry_prompt"}
_RESULT_ENDINGS = ("_call_output", "_tool_result", "_tool_return")
_HOLD_NO_TEXT = {"redacted_thinking", "reasoning_encrypted", "mcp_list_tools", "step_start", "cache", "cache_point"}
_MEDIA = ("image", "audio", "video", "file", "document", "blob", "uri", "inline_data", "binary")


def passages_in(value: Any) -> Iterator[str]:
    """Yield what was retrieved for the model, or returned to it. It takes plain JSON."""
    if isinstance(value, list):
        for item in value:
            yield from passages_in(item)
    elif isinstance(value, dict) and (key := next(filter(value.get, _PASSAGE_TEXT_KEYS), None)):
        yield from passages_in(value[key])
        left_out = {key, *OF_PASSAGE, *(["name"] if "tool_call_id" in value else [])}
        if beside := {name: own for name, own in value.items() if not (name in left_out or is_empty(own))}:
            yield spelled(beside)
    elif not is_empty(value):
        yield value.strip() if isinstance(value, str) else spelled(value)


def _under(item: Node, part: str) -> list[Any]:
    return [item.take(key) for key in item if part_named(key, False) == part]


def _kind_of(part: Node) -> str:
    return name_of(part.first("type", "block_type", "part_kind"))


def _tool_call(call: Node) -> ToolCall:
    call.bookkeeping = OF_MESSAGE
    if boxed := next((key for key in ("function", "tool_call") if isinstance(call.raw.get(key), dict)), None):
        return _tool_call(call.take(boxed))
    name = as_text(call.first("name", "tool", "tool_name", "toolName", "function"), "a tool's name")
    if not name and (name := _kind_of(call)) in ("", *_CALLS, "function"):
        raise Unscorable("a tool call has no name")
    arguments = parsed(whole(call.first(*_ARGUMENT_KEYS)) or {})
    return ToolCall(name, arguments if isinstance(arguments, str) else spelled(arguments))


def _failed(result: Node) -> bool:
    return result.first("is_error", "isError") is True or result.raw.get("status") == "error"


def _as_content(result: Any) -> Any:
    """A tool may return anything. Text and typed parts stay as they are, and the rest is spelled out."""

    def is_part(item: Any) -> bool:
        kind = isinstance(item, Node) and ("text" if item.keys() == {"text"} else _kind_of(item))
        return bool(kind and (kind in _TEXT | _RESULTS or kind.endswith(_RESULT_ENDINGS) or kind.startswith(_MEDIA)))

    stays = isinstance(result, str | None) or (isinstance(result, list) and all(map(is_part, result)))
    return result if stays else spelled(whole(result))


class _Builder:
    """Gathers one item's parts. A tool result among them ends a message, and what follows it begins another."""

    def __init__(self, options: ReadOptions, role: Role, media: bool, prefill: str = "") -> None:
        self._options, self._role, self._media, self._prefill = options, role, media, prefill
        self._done: list[Message] = []
        self.text: list[str] = []
        self.reasoning: list[str] = []
        self.calls: list[ToolCall] = []

    def add(self, value: Any, into: list[str]) -> None:
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, Node):
                for own in self._options.rewritten(part, "part"):
                    self._add_part(own, into)
            elif (text := as_text(part, "a message's content")) and self._role == "assistant" and into is self.text:
                for piece in shown_parts(text):
                    if isinstance(piece, dict):
                        self.add_call(tracked(piece))
                    else:
                        into.append(piece)
            elif text:
                into.append(text)

    def _add_part(self, part: Node, into: list[str]) -> None:
        kind, part.bookkeeping = _kind_of(part), OF_MESSAGE
        boxes = [kind] if kind else _CALLS | _RESULTS | _REASONING
        if box := next((key for key in part if name_of(key) in boxes and isinstance(part[key], dict)), None):
            kind, part = name_of(box), part.take(box)
            part.bookkeeping = OF_MESSAGE
        kind = kind or ("text" if part.keys() & _TEXT_KEYS else "_".join(map(name_of, part)))
        if kind in _TEXT or kind in _REASONING:
            is_thought = kind in _REASONING or (part.raw.get("thought") is True and part.take("thought"))
            part.take("role")
            for key in _TEXT_KEYS:
                self.add(part.take(key), self.reasoning if is_thought else into)
        elif kind == "system_prompt":
            self._insert("system", part.take("content"))
        elif kind in _RESULTS or kind.endswith(_RESULT_ENDINGS):
            part.side = "given"
            self.add_result(part.first("content", "response", *_OUTCOME_KEYS))
            if _failed(part):
                self.add_result(_FAILED)
        elif kind in _CALLS or kind.endswith("_call"):
            self.add_call(part)
        elif kind in _HOLD_NO_TEXT or any(word in kind for word in _MEDIA):
            self._media |= kind not in _HOLD_NO_TEXT
            part.is_settled = True
        else:
            raise Unscorable("a message has a part of a type that is not known")

    def add_call(self, call: Node) -> None:
        self.calls.append(_tool_call(call))
        for outcome in (call.take(key) for key in _OUTCOME_KEYS if call.raw.get(key) is not None):
            self.add_result(outcome)

    def add_result(self, result: Any) -> None:
        self._insert("tool", _as_content(result))

    def _insert(self, role: Role, content: Any) -> None:
        inserted = _Builder(self._options, role, self._media)
        inserted.add(content, inserted.text)
        self._end()
        self._done += inserted.messages()

    def _end(self, even_if_empty: bool = False) -> None:
        text, inline = "\n".join(self.text), list[str]()
        if not text.startswith(self._prefill):  # Some servers repeat it.
            text = self._prefill + text
        if self._role == "assistant":
            inline, text = split_reasoning(text)
        # Some servers give the same reasoning both in a field and inline.
        reasoning = "\n\n".join(dict.fromkeys(filter(None, map(str.strip, (*self.reasoning, *inline)))))
        if even_if_empty or text.strip() or reasoning or self.calls:
            self._done.append(Message(self._role, text.strip(), reasoning, tuple(self.calls), self._media))
        self._prefill = ""
        for gathered in (self.text, self.reasoning, self.calls):
            gathered.clear()

    def messages(self) -> list[Message]:
        self._end(even_if_empty=not self._done or (self._media and not self._done[-1].media))
        return self._done


def _is_output_item(item: Node) -> bool:
    """In the Responses API's flat list, items with no role are the assistant's, and neighbours make one turn."""
    if "role" not in item:
        return "type" in item
    is_plain = not any(part_named(key, False) in ("calls", "reasoning") for key in item)
    return is_plain and (item.raw.get("type"), item["role"]) == ("message", "assistant")


class MessageReader:
    def __init__(self, options: ReadOptions, roles: Mapping[str, Role]) -> None:
        self._options, self._roles = options, ROLES | {name_of(name): role for name, role in roles.items()}

    def is_message(self, item: Any) -> bool:
        return isinstance(item, Node) and ("role" in item or bool(self._options.layout_for(item, "message")))

    def read(self, items: Any, prefill: str = "") -> list[Message]:
        """`prefill` is the start of the first message, which the request gave."""
        if len(items := as_objects(items, "the messages")) > MAX_MESSAGES:
            raise Unscorable(f"the conversation has {len(items):,} messages, and the limit is {MAX_MESSAGES:,}")
        grouped: list[tuple[Node, Node]] = []  # Each in the native spelling, and as it was given.
        run: list[Node] | None = None
        for given, item in ((each, own) for each in items for own in self._options.rewritten(each, "message")):
            given.bookkeeping = OF_MESSAGE
            if not _is_output_item(item):
                grouped.append((item, given))
                run = None
                continue
            if run is None:
                run = []
                turn = Node({"role": "assistant", "content": run})
                grouped.append((turn, turn))
            run.append(item)
            given.side = "written"
        return [each for at, pair in enumerate(grouped) for each in self._read_one(*pair, "" if at else prefill)]

    def _role_of(self, item: Node) -> Role:
        spelling = item.take("role")
        if (role := self._roles.get(name_of(spelling))) is None:
            raise Unscorable(f"a message has {'no role' if spelling is None else 'a role that is not known'}")
        if role == "assistant" and name_of(item.raw.get("name")) in _PEOPLE:
            raise Unscorable("a message has the assistant's role and a user's name, so who spoke is not known")
        return role

    def _read_one(self, item: Node, given: Node, prefill: str) -> list[Message]:
        """Retrieved passages and tool results that the item holds become messages of their own."""
        if name_of(item.raw.get("role")) in _BOOKKEEPING_ROLES:
            item.is_settled = given.is_settled = True
            return []
        for box in ("additional_kwargs", "provider_specific_fields"):
            if isinstance(item.raw.get(box), dict):
                self._unbox(item, item.take(box))
        role, item.bookkeeping = self._role_of(item), OF_MESSAGE
        item.side = given.side = "written" if role == "assistant" else "given"
        media = any([whole(item.take(key)) for key in _MEDIA_KEYS])  # noqa: C419  Each must be taken.
        builder = _Builder(self._options, role, media, prefill)
        passages = [Message("tool", text) for text in passages_in(whole(_under(item, "passages")))]
        if role == "assistant":
            self._add_written(item, builder)
            return [*passages, *builder.messages()]
        content = item.first(*_CONTENT_KEYS)
        builder.add(_as_content(content) if role == "tool" else content, builder.text)
        if role == "tool":
            error = item.take("error")
            if isinstance(error, Node):
                error.bookkeeping, error = OF_MESSAGE, error.take("message")
            builder.add(_as_content(error or None), builder.text)
            builder.add(_FAILED if _failed(item) else None, builder.text)
        *others, last = builder.messages()
        if item is given and not self._options.ignore_unknown:
            unknown = as_lines(leftovers(item, ignored_by(self._options)))
            last = replace(last, content=f"{last.content}\n{unknown}".strip())
        is_blank = role == "system" and not last.content and item is not given
        return [*others, *([] if is_blank else [last]), *passages]

    @staticmethod
    def _unbox(item: Node, box: Node) -> None:
        """A library may keep the server's own spelling of a field beside its own."""
        for key, value in whole(box).items():
            if is_empty(item.raw.get(key)):
                item.raw = item.raw | {key: value}
                item[key] = value
                item.opened.pop(key, None)

    @staticmethod
    def _add_written(item: Node, builder: _Builder) -> None:
        listed = item.first(*_CALL_KEYS)
        listed = item.adopt(parsed(listed)) if isinstance(listed, str) else listed
        calls = as_objects([listed] if isinstance(listed, Node) else listed, "the tool calls")
        calls = [*calls, *as_objects(item.take("invalid_tool_calls"), "the tool calls")]
        results = list(passages_in(whole(_under(item, "results"))))
        # Where the item holds what its calls returned, its text was written after them.
        answered = bool(results) or any(call.raw.get(key) is not None for call in calls for key in _OUTCOME_KEYS)
        for call in calls if answered else ():
            builder.add_call(call)
        for result in results:
            builder.add_result(result)
        builder.add(item.first(*_CONTENT_KEYS), builder.text)
        builder.add(item.take("refusal"), builder.text)
        for reasoning in (*_under(item, "reasoning"), item.take("thinking_blocks")):
            builder.add(reasoning, builder.reasoning)
        in_parts = list(builder.calls)  # LangChain lists the calls that its parts already hold.
        for call in () if answered else calls:
            if _tool_call(call) not in in_parts:
                builder.add_call(call)


def message_as_json(message: Message) -> dict[str, Any]:
    calls = [{"type": "function", "function": {"name": c.name, "arguments": c.arguments}} for c in message.tool_calls]
    extras = {"reasoning_content": message.reasoning, "tool_calls": calls}
    return {"role": message.role, "content": message.content, **{key: it for key, it in extras.items() if it}}
