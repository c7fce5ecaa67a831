"""Decides what becomes of a value that no layout placed. It is read as context or it stops the verdict."""

import shlex
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mdd_edge.errors import Unscorable
from mdd_edge.traces.layouts import ReadOptions
from mdd_edge.traces.names import DOUBTFUL
from mdd_edge.traces.nodes import Leftover, Node, leftovers
from mdd_edge.traces.trace import Conversation, Message, is_verdict
from mdd_edge.traces.values import name_of, spelled, strings_in

_OUR_WORDS = frozenset().union(*DOUBTFUL.values())


class Doubtful(Unscorable):
    """A key may be trace text, so the reason names it only if all its words are ours."""

    def __init__(self, keys: Sequence[str]) -> None:
        ours = [name_of(key) for key in keys if _OUR_WORDS.issuperset(name_of(key).split("_"))]
        where = f"`{ours[0]}`" if ours else "a key that `mdd-edge read` names"
        super().__init__(
            f"the record has a value under {where}, which has no place in the conversation. It could be context, "
            "a label, a remark or the model's own text"
        )
        self.keys = keys

    def advice(self) -> str:
        ignore, context = (
            " ".join(f"{o} {shlex.quote(key)}" for key in self.keys) for o in ("--ignore", "--as-context")
        )
        return f"To leave it out, add: {ignore}. If the model was shown it: {context}. If the model wrote it: --layout."


def ignored_by(options: ReadOptions) -> set[str]:
    return {name_of(each) for name in (*options.fields, *options.ignore) for each in (name, name.rpartition(".")[2])}


def as_lines(values: Iterable[Leftover]) -> str:
    texts = ((".".join(each.path), each.value) for each in values)
    return "\n".join(f"{key}: {value if isinstance(value, str) else spelled(value)}" for key, value in texts)


def _keys_in(value: object) -> Iterable[tuple[str, object]]:
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield key, inner
        yield from _keys_in(inner)
    for item in value if isinstance(value, list) else ():
        yield from _keys_in(item)


def _could_be_more_than_context(key: str, value: object) -> bool:
    words = set(name_of(key).split("_"))
    if words & DOUBTFUL["expected"] or words & DOUBTFUL["label"] or is_verdict(value):
        return True
    has_words = any(char.isalpha() for text in strings_in(value) for char in text)
    return has_words and bool(words & DOUBTFUL["written"] or name_of(key) in DOUBTFUL["alone"])


def _is_doubtful(leftover: Leftover) -> bool:
    if leftover.side:
        return leftover.side == "written" and any(text.strip() for text in strings_in(leftover.value))
    inner = ((key, value) for key, value in _keys_in(leftover.value) if name_of(key) not in DOUBTFUL["alone"])
    own = ("".join(leftover.path[-1:]), leftover.value)
    return any(_could_be_more_than_context(*each) for each in (own, *inner))


def with_leftovers(node: Node, conversations: list[Conversation], options: ReadOptions) -> list[Conversation]:
    found = list(leftovers(node, ignored_by(options)))
    if not found or options.ignore_unknown:
        return conversations
    shown = set(map(name_of, options.as_context))
    doubts = ("".join(each.path[-1:]) for each in found if _is_doubtful(each))
    if keys := [key for key in dict.fromkeys(doubts) if name_of(key) not in shown]:
        return [replace(each, refusal=each.refusal or Doubtful(keys)) for each in conversations or [Conversation(())]]
    record = Message("system", as_lines(found))

    def with_record(conversation: Conversation) -> Conversation:
        messages = conversation.messages
        at = next((at for at, message in enumerate(messages) if message.role != "system"), len(messages))
        history = conversation.history + (conversation.history > 0)
        return replace(conversation, messages=(*messages[:at], record, *messages[at:]), history=history)

    return list(map(with_record, conversations))
