"""Puts one call of a model together from its parts: what the model was given, and what it wrote."""

import json
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from functools import reduce
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.layouts import json_in
from mdd_edge.traces.markup import templated_messages
from mdd_edge.traces.messages import MessageReader, passages_in
from mdd_edge.traces.names import OF_API, OF_FLAT_RECORD, part_named
from mdd_edge.traces.nodes import Node, whole
from mdd_edge.traces.records import ROW
from mdd_edge.traces.streams import is_events, join_stream, sequel_to
from mdd_edge.traces.trace import Message
from mdd_edge.traces.values import as_objects, is_empty, parsed, spelled

Parts = defaultdict[str, list[Any]]

_WRITTEN = frozenset({"reasoning", "calls", "answer", "choices"})
_ASKED = frozenset({"request", "system", "messages", "question", "spare_question", "media"})
_RESPONSE_KEYS = frozenset({"choices", "candidates", "generations", "done", "stop_type", "stop_reason", "object"})
_ECHOED = "instructions", "tools", "prompt", "conversation"  # A response repeats these from its request.
TWO_ANSWERS = "two of the record's keys or columns could be the answer; leave one out with --ignore"

# Scores and stored digests depend on this wording.
_OFFER = """# Tools

These functions are available, one signature to a line:
<tools>
{signatures}
</tools>

To use one, write a JSON object with its name and arguments between these tags:
<tool_call>
{{"name": <function-name>, "arguments": <arguments-object>}}
</tool_call>"""


def with_tools(messages: list[Message], request: dict[str, Any]) -> list[Message]:
    tools = request.get("tools")
    if not (tools and isinstance(tools, list)) or request.get("tool_choice") == "none":
        return messages
    offer = _OFFER.format(signatures="\n".join(json.dumps(tool, ensure_ascii=False) for tool in tools))
    if messages and messages[0].content.endswith(offer):
        return messages
    if messages and messages[0].role == "system":
        return [replace(messages[0], content=f"{messages[0].content}\n\n{offer}".strip()), *messages[1:]]
    return [Message("system", offer), *messages]


def _is_setting(part: str, value: Any) -> bool:
    """An API has settings, and handles for what its server keeps, under some of the names of a conversation's parts."""
    if part == "reasoning":
        return isinstance(value, bool) or (isinstance(value, dict) and not value.keys() & {"text", "content"})
    if part == "messages":
        return not isinstance(parsed(value), list)
    return part == "context" and isinstance(value, list) and all(type(token) is int for token in value)


def native_parts(node: Node, but_for: Collection[str], passed_over: Collection[str] = ()) -> Parts:
    """Take the keys that the built-in layout knows, but for some parts and some keys."""
    parts: Parts = defaultdict(list)
    is_row, is_body, spare = ROW in node, bool(node.side or node.keys() & _RESPONSE_KEYS), []
    for key, value in node.raw.items():
        is_reply = key == "message" and isinstance(value, dict) and ("role" in value or "done" in node)
        part = "answer" if is_reply else part_named(key, is_row)
        is_text_as_id = part == "id" and len(str(value).split()) > 3
        if part is None or part in but_for or key in passed_over or is_text_as_id:
            continue
        if part == "spare_question":
            spare += [key] if isinstance(value, str) and value else []
        elif _is_setting(part, value) and not is_row and (is_body or part == "reasoning"):
            parts["kept" if value and part != "reasoning" else "settings"].append(whole(node.take(key)))
        elif not is_empty(value) or (part == "answer" and value == ""):
            parts[part].append(node.take(key))
    is_api = any(parts[part] or part in but_for for part in ("messages", "request"))
    if spare and not (is_api or parts["question"] or "question" in but_for):
        parts["question"].append(node.take(spare[0]))
    node.bookkeeping = OF_API if (is_api or is_body) and not is_row else OF_FLAT_RECORD
    return parts


def _peek(item: Any, key: str) -> Any:
    return item.raw.get(key) if isinstance(item, Node) else None


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _names_any(value: Any, parts: Collection[str]) -> bool:
    return isinstance(value, Node) and any(part_named(key, False) in parts for key in value)


def _is_body(value: Any) -> bool:
    """Tell what an API wrote from an answer or a question that happens to be JSON."""
    if isinstance(value, list):
        return bool(value) and _is_body(value[0])
    if not isinstance(value, dict):
        return False
    has_list = any(isinstance(value.get(key), list) for key in ("choices", "messages"))
    return has_list or value.get("object") == "response" or sequel_to(value) is not None


def _completed(first: list[Message], other: list[Message]) -> list[Message]:
    """A logger may give the reply twice, and its reasoning or its calls only once."""
    if not (first and other):
        return first or other
    one, two = first[-1], other[-1]
    if one.role != two.role or (one.content and two.content and one.content != two.content):
        raise Unscorable(TWO_ANSWERS)
    reasoning = "\n\n".join(dict.fromkeys(filter(None, (one.reasoning, two.reasoning))))
    calls = (*one.tool_calls, *(call for call in two.tool_calls if call not in one.tool_calls))
    before = [*first[:-1], *(message for message in other[:-1] if message not in first)]
    return [*before, replace(one, content=one.content or two.content, reasoning=reasoning, tool_calls=calls)]


class LoggedCall:
    """Call `given` before `replies`."""

    def __init__(self, node: Node, parts: Parts, reader: MessageReader, prefill: str = "") -> None:
        self._node, self._parts, self._reader = node, parts, reader
        self._prefill = prefill  # The request began the answer with it.
        self._is_answered = any(parts[part] for part in _WRITTEN)
        self.is_kept = bool(node.raw.get("previous_response_id") or parts["kept"])  # The server holds earlier turns.
        self.has_list, self.has_request = bool(parts["messages"]), bool(parts["request"])

    def _opened(self, value: Any, is_body: bool) -> Any:
        """JSON in a string, and a stream's chunks, become the object that they spell."""
        if isinstance(value, str) and (is_events(value) or value.lstrip().startswith(("{", "["))):
            inner = json_in(value)
            if is_events(value) and not _is_body(inner):
                raise Unscorable("the response's stream has a layout that is not known, or is cut off")
            if is_body or _is_body(inner):
                value = self._node.adopt(inner)
        first = next(iter(_listed(value)), None)
        if isinstance(first, Node) and sequel_to(first.raw):
            return self._node.adopt(join_stream(whole(value), is_alone=True))
        return value

    def _is_messages(self, value: Any) -> bool:
        return any(self._reader.is_message(item) or "_call" in str(_peek(item, "type")) for item in _listed(value))

    def _said(self, role: str, content: Any, prefill: str = "", **beside: Any) -> list[Message]:
        return self._reader.read([self._node.adopt({"role": role, "content": content, **beside})], prefill)

    def _found(self) -> list[Message]:
        passages = whole([*self._parts["passages"], *self._parts["results"]])
        return [Message("tool", text) for text in passages_in(passages)]

    def _without_prefill(self, listed: Any) -> Any:
        """A request that ends in the assistant's words asks the model to go on with them."""
        last = listed[-1] if isinstance(listed, list) and len(listed) > 1 else None
        if not (isinstance(last, Node) and last.keys() <= {"role", "content", "prefix"}):
            return listed
        content = last.raw.get("content")
        texts = [_peek(part, "text") for part in last.get("content")] if isinstance(content, list) else [content]
        if last.raw.get("role") != "assistant" or not all(isinstance(text, str) for text in texts):
            return listed
        self._prefill, last.is_settled = "".join(map(str, texts)), True
        return listed[:-1]

    def _request(self, body: Node) -> list[Message]:
        body.side = "given"
        parts = native_parts(body, but_for=_WRITTEN - {"reasoning"})
        whole(parts.pop("reasoning", []))
        for part in ("messages", "question") if self._is_answered else ():
            parts[part] = list(map(self._without_prefill, parts[part]))
        inner = LoggedCall(body, parts, self._reader)
        messages = inner.given()
        self.is_kept |= inner.is_kept
        self.has_list |= inner.has_list
        return messages

    def _asked(self) -> list[Message]:
        messages, texts = [], []
        requests = [self._opened(each, is_body=True) for each in self._parts["request"]]
        for value in (*requests, *(self._opened(each, is_body=False) for each in self._parts["question"])):
            if isinstance(value, str) and (templated := templated_messages(value)):
                value = self._node.adopt(templated)
            if self._is_messages(value):
                self.has_list = True
                messages += self._reader.read(_listed(value))
            elif _names_any(value, _ASKED):
                messages += self._request(value)
            elif value not in texts:
                texts.append(value if isinstance(value, str | list) else spelled(whole(value)))
        content = [piece for text in texts for piece in _listed(text) if piece]
        if content or self._parts["media"]:
            messages += self._said("user", content, images=self._parts["media"])
        return messages

    def _conversation(self) -> list[Message]:
        """A question beside earlier messages is the next of them, unless it only repeats one."""
        listed: list[Message] = []
        for value in self._parts["messages"]:
            items = self._node.adopt(parsed(value)) if isinstance(value, str) else value
            is_boxed = isinstance(items, list) and len(items) == 1 and isinstance(items[0], list)
            listed += self._reader.read(items[0] if is_boxed else items)
        asked = self._asked()
        is_next = not listed or (self._is_answered and listed[-1].role in ("assistant", "system"))
        if not (is_next and self._node.keys() & {"chat_history", "history"}):
            said = {message.content for message in listed if message.role != "assistant"}
            asked = [message for message in asked if message.content not in said]
        return [*listed, *asked] if is_next else [*asked, *listed]

    def given(self) -> list[Message]:
        messages, opening = self._conversation(), []
        for prompt in self._parts["system"]:
            opening += self._said("system", prompt.take("parts") if _peek(prompt, "parts") else prompt)
        opening += (Message("system", text) for text in passages_in(whole(self._parts["context"])))
        end = len(messages) - bool(messages and messages[-1].role == "assistant")  # Passages came before that turn.
        opening = [message for message in opening if message not in messages[:2]]
        messages = [*opening, *messages[:end], *self._found(), *messages[end:]]
        if messages and isinstance(self._node.raw.get("tools"), list):
            whole(self._node.take("tools"))
            return with_tools(messages, self._node.raw)
        return messages

    def _choice(self, choice: Node) -> list[Message]:
        choice.side, choice.bookkeeping = "written", OF_API
        message = choice.first("message", "content", "text")
        if not isinstance(message, Node):
            return self._said("assistant", message, self._prefill)
        if not self._reader.is_message(message):
            message = choice.adopt({"role": "assistant", **whole(message)})
        return self._reader.read([message], self._prefill)

    def _response(self, body: Node) -> list[list[Message]]:
        body.side, body.ignored = "written", {*body.ignored, *_ECHOED}
        parts = native_parts(body, but_for=_ASKED)
        parts["answer"] += (body.take(key) for key in ("body", "messages") if body.raw.get(key))
        parts["passages"] += parts["context"]
        inner = LoggedCall(body, parts, self._reader, self._prefill)
        return [[*inner._found(), *reply] for reply in inner.replies()]

    def _replies_in(self, value: Any) -> list[list[Message]]:
        is_items = isinstance(value, list) and bool(value) and all(_peek(item, "type") for item in value)
        if self._is_messages(value) or is_items:
            if _peek(value, "type") == "message":  # Anthropic's response is itself a message.
                value.ignored = OF_API
            return [self._reader.read(_listed(value), self._prefill)]
        if _names_any(value, _WRITTEN) or any(_peek(value, key) for key in ("message", "messages", "body")):
            return self._response(value)
        is_text = all(isinstance(piece, str) for piece in _listed(value))
        return [self._said("assistant", value if is_text else spelled(whole(value)), self._prefill)]

    def replies(self) -> list[list[Message]]:
        """Return the new messages of each choice."""
        parts, found = self._parts, list[list[list[Message]]]()
        for choices in parts["choices"]:
            listed = choices[0] if isinstance(choices, list) and isinstance(choices[0], list) else choices
            found.append(list(map(self._choice, as_objects(listed, "the choices"))))
        is_body = self.has_request or "body" in self._node
        found += filter(None, (self._replies_in(self._opened(each, is_body)) for each in parts["answer"]))
        reasoning = [piece for each in parts["reasoning"] for piece in _listed(each)]
        calls = [call for each in parts["calls"] for call in _listed(each)]
        if reasoning or calls:
            beside = self._said("assistant", None, reasoning=reasoning, tool_calls=calls)
            found.append([beside if beside[-1].role == "assistant" else [*beside, Message("assistant", "")]])
        if len(found) < 2:
            return found[0] if found else []
        if any(len(choices) > 1 for choices in found):
            raise Unscorable(TWO_ANSWERS)
        return [reduce(_completed, (choices[0] for choices in found))]
