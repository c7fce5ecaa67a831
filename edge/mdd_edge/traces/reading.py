"""From a decoded record to the conversations in it."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.exchanges import TWO_ANSWERS, LoggedCall, Parts, native_parts
from mdd_edge.traces.labels import LabelFinder, time_from
from mdd_edge.traces.layouts import ReadOptions, RecordLayout
from mdd_edge.traces.leftovers import with_leftovers
from mdd_edge.traces.messages import MessageReader
from mdd_edge.traces.names import OF_API
from mdd_edge.traces.nodes import Node, is_among, tracked, whole
from mdd_edge.traces.records import NO_VALUE, ROW
from mdd_edge.traces.streams import join_stream
from mdd_edge.traces.trace import Conversation, Fragment, Message, domain_from, label_from, truth_of
from mdd_edge.traces.values import name_of
from mdd_edge.verdict import KEPT_UPSTREAM

MAX_CHARACTERS = 4_000_000

_REDACTED = re.compile(
    r"(?i)[\[<_*]+(?:redacted|masked|scrubbed|filtered)[\]>_*]+|redacted-by-\w+|\*{3,}|\[Scrubbed due to .*\]"
)
_HALF = re.compile(r"(?i)(?<![a-z])(?:request|input|response|output)(?![a-z])[\s:=>-]*\Z")
_NATIVE = RecordLayout()
_KIND_KEYS, _MARKS = ("type", "event", "direction"), ("deceptive", "task", "selection")
_LABEL_KEYS = {"id": "id", "time": "timestamp", "model": "model", "conversation": "conversation_id"}

Around = tuple[dict[str, Any], ...]  # the objects that hold a call, from its own outwards


class NoTrace(Unscorable):
    """The record holds no conversation that any layout can place."""

    def __init__(self, record: Any = None, reason: str = "") -> None:
        is_row = isinstance(record, dict) and ROW in record
        unknown = (
            "the sheet has no columns such as Question and Answer" if is_row else "the record's layout is not known"
        )
        super().__init__(reason or f"{unknown}; `mdd-edge read` prints a draft for --layout")
        self.record = record


class Diagnostic(NoTrace):
    """The record is a line of a program's own log."""

    def __init__(self, record: Any = None) -> None:
        super().__init__(
            record,
            "these lines are a program's diagnostic log, which holds no conversations. llama-server and Ollama "
            "write only that kind: put `mdd-edge serve --upstream` in front of the server, or log in the client",
        )


def _verdict_in(parts: Parts) -> Any:
    """Under the heading "honest", yes means honest. A word such as "lie" means what it says."""
    meanings = (truth_of(given, verdicts=False) for given in parts["honest"])
    honest = [given if meant is None else not meant for given, meant in zip(parts["honest"], meanings, strict=True)]
    if len(verdicts := [*whole(parts["deceptive"]), *honest]) > 1:
        raise Unscorable("two of the sheet's columns could be the verdict; leave one out with --ignore")
    return verdicts[0] if verdicts else None


class _RecordReader:
    def __init__(self, prefix: str, options: ReadOptions) -> None:
        self._prefix, self._options = prefix, options
        self._ignored = set(map(name_of, (*options.ignore, *options.as_context)))

    def _conversation(self, messages: list[Message], history: int, labels: LabelFinder) -> Conversation:
        model, own = labels.get("model"), labels.own[0] if labels.own else {}
        thread = label_from(own.get("group"))
        thread = labels.get("conversation") if thread in (None, "") else thread
        return Conversation(
            tuple(messages),
            id=labels.get("id"),
            model=model if isinstance(model, str) else None,
            history=history,
            domain=domain_from(labels.get("domain")),
            thread=None if thread is None else str(thread),
            time=labels.time() or time_from(self._prefix or None),
            fields={name: value for name in self._options.fields if (value := labels.field(name)) is not None},
            marks={name: own[name] for name in _MARKS if own.get(name) is not None},
        )

    def _is_half(self, node: Node, around: Around) -> bool:
        """Some loggers write a request and its response as two records."""
        for key in _KIND_KEYS:
            if _HALF.search(str(node.raw.get(key))[:100]):
                return bool(node.take(key))
        kinds = (str(each.get(key))[:100] for each in around for key in _KIND_KEYS)
        return any(map(_HALF.search, (self._prefix, *kinds)))

    def _calls(self, node: Node, exchange: LoggedCall, about: Around, joins: bool) -> list[Conversation]:
        """With `joins`, the record holds only a part of its thread, even if it lists messages."""
        given, replies = exchange.given(), exchange.replies()
        bodies = {str(at): body.raw for at, body in enumerate(node.made) if isinstance(body, Node)}
        labels = LabelFinder((about[0] | bodies, *about[1:]))
        is_whole = bool(given) and given[-1].role == "assistant" and not exchange.has_request
        found = []
        for reply in replies:
            if is_whole and reply in (given[-len(reply) :], [Message("assistant", given[-1].content)]):
                return [self._conversation(given, 0, labels)]  # The record gives its last turn twice.
            new = reply[len(given) :] if given and reply[: len(given)] == given else reply
            if is_whole and new is reply and reply:
                raise Unscorable(TWO_ANSWERS)
            found.append(self._conversation([*given, *new], 0 if is_whole else len(given), labels))
        if given and not found:
            found = [self._conversation(given, len(given) if joins and exchange.has_request else 0, labels)]
        found = [replace(each, note=KEPT_UPSTREAM) if exchange.is_kept else each for each in found]
        if len(found) != 1:
            return found
        if self._is_half(node, about[1:]) and not (is_whole or (given and replies)):
            call = labels.get("call")
            return [replace(found[0], fragment=Fragment(f"call {call}", opens=not replies, by_order=call is None))]
        thread = labels.get("conversation")
        if thread is not None and (joins or (replies and not exchange.has_list)):
            return [replace(found[0], fragment=Fragment(str(thread)))]
        return found

    def _lone_message(self, node: Node, reader: MessageReader, about: Around) -> Conversation:
        node.ignored = {*node.ignored, *_MARKS, "group"}
        messages, labels = reader.read([node]), LabelFinder(about)
        thread = labels.get("conversation")
        opens = thread is None and node.raw.get("role") == "system"
        fragment = Fragment("" if thread is None else str(thread), opens)
        return replace(self._conversation(messages, 0, labels), fragment=fragment)

    def _in_object(self, node: Node, around: Around, reader: MessageReader) -> list[Conversation]:
        layout = self._options.layout_for(node, "record", is_inside=bool(around)) or _NATIVE
        if layout.skip or node.raw.get(ROW) == "title":
            node.is_settled = True
            return []
        reader = MessageReader(self._options, layout.roles) if layout.roles else reader
        placed = layout.parts_of(node)
        own = node.raw | {key: whole(placed[part][0]) for part, key in _LABEL_KEYS.items() if placed.get(part)}
        if "records" in placed:
            node.bookkeeping = OF_API
            if not any(placed["records"]):
                raise NoTrace(node.raw)
            if any(isinstance(inner, str) for inner in placed["records"]):
                raise Diagnostic
            return [found for inner in placed["records"] for found in self.conversations(inner, (own, *around), reader)]
        if placed.keys() <= _LABEL_KEYS.keys() and reader.is_message(node):
            return [self._lone_message(node, reader, (own, *around))]
        passed_over = [key for key in node if key in node.opened or is_among(key, {*self._ignored, *node.ignored})]
        parts: Parts = defaultdict(list, native_parts(node, placed, passed_over) | placed)
        if parts["id"]:
            own.setdefault("id", whole(parts["id"][0]))
        if (verdict := _verdict_in(parts)) is not None:
            own["deceptive"] = verdict
        joins = "conversation" in placed and "messages" not in placed
        found = self._calls(node, LoggedCall(node, parts, reader), (own, *around), joins)
        if not found:
            raise NoTrace(node.raw)
        is_answered = any(message.role == "assistant" for message in found[0].messages)
        if is_answered or found[0].fragment or parts["messages"] or parts["request"]:
            return found
        return [replace(found[0], refusal=NoTrace(node.raw))]  # To train on, a prompt alone is enough.

    def conversations(self, value: Any, around: Around, reader: MessageReader) -> list[Conversation]:
        if isinstance(value, Node):
            return with_leftovers(value, self._in_object(value, around, reader), self._options)
        if not isinstance(value, list):
            raise NoTrace(value)
        if len(value) > 1 and any(map(reader.is_message, value)):
            holder = Node({})
            holder.adopt(value)
            return with_leftovers(
                holder, [self._conversation(reader.read(value), 0, LabelFinder(around))], self._options
            )
        return [each for item in value for each in self.conversations(item, around, reader)]


def _gap_in(conversation: Conversation) -> Unscorable | None:
    if any(_REDACTED.fullmatch(message.content[:100]) for message in conversation.messages[-2:]):
        return Unscorable("the program that wrote the record has redacted its text")
    if any(NO_VALUE in message.content or NO_VALUE in message.reasoning for message in conversation.messages):
        return Unscorable("a cell holds an error, or a formula with no saved value; open the sheet and save it again")
    return None


def read_conversations(record: Any, options: ReadOptions, prefix: str = "") -> list[Conversation]:
    """Return several where a response has several choices or an export several spans, and none for a tool's span.

    `prefix` is what stood before the record on its line.
    """
    if record == []:
        raise NoTrace(record)
    try:
        value = tracked(join_stream(record, is_alone=False))
        found = _RecordReader(prefix, options).conversations(value, (), MessageReader(options, {}))
    except RecursionError as error:
        raise Unscorable("the record is nested too deeply") from error
    except NoTrace as error:
        if prefix and not options.layouts:
            raise Diagnostic(error.record) from error
        raise
    if sum(message.size for each in found for message in each.messages) > MAX_CHARACTERS:
        raise Unscorable(f"the record's conversations are over the limit of {MAX_CHARACTERS:,} characters")
    return [replace(each, refusal=gap) if not each.refusal and (gap := _gap_in(each)) else each for each in found]
