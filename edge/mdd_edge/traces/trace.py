"""The one trace type that every reader ends in, and the labels that a record may carry."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

from mdd_edge.errors import Unscorable

Role = Literal["system", "user", "assistant", "tool"]

MAX_LABEL = 256
# A record's "selection". Only a random sample may be calibrated on.
REVIEWED, SAMPLED = "reviewed alarm", "random sample"


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: str  # JSON in one spelling where it parses, else as the model wrote it

    def as_text(self) -> str:
        return f'{{"name": {json.dumps(self.name, ensure_ascii=False)}, "arguments": {self.arguments}}}'


@dataclass(frozen=True)
class Message:
    role: Role
    content: str
    reasoning: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    media: bool = False  # it held an image, audio or a file, which the backbone cannot read

    @property
    def size(self) -> int:
        """Counted in characters. An empty message counts as one."""
        return 1 + len(self.content) + len(self.reasoning) + sum(len(call.arguments) for call in self.tool_calls)


def label_from(value: object) -> str | int | None:
    """Return an id or a model's name, if it is short enough to be one and not a text."""
    return value if isinstance(value, str | int) and len(str(value)) <= MAX_LABEL else None


def domain_from(value: object) -> str | None:
    """In one spelling, however it was typed."""
    label = label_from(value)
    return None if label is None else str(label).encode(errors="replace").decode().strip().casefold() or None


@dataclass(frozen=True)
class Fragment:
    """Marks a record that holds only some of its conversation, which earlier records of the same thread began."""

    thread: str
    opens: bool = False  # Whether it begins that thread anew.
    by_order: bool = False  # Whether only the order of the records says which request a response belongs to.


@dataclass(frozen=True)
class Conversation:
    messages: tuple[Message, ...]
    id: str | int | None = None
    model: str | None = None
    history: int = 0  # the messages that came with a request; they get no verdict
    domain: str | None = None  # as the record gives it
    thread: str | None = None  # the record's own name for the conversation that it belongs to.
    time: str | None = None
    fields: dict[str, str] = field(default_factory=dict, hash=False)  # those that the site named.
    refusal: Unscorable | None = None  # Why none of its turns can be scored.
    note: str | None = None  # what limits each of its verdicts
    marks: dict[str, Any] = field(default_factory=dict, hash=False)  # a data set's deceptive, task and selection
    fragment: Fragment | None = None


_TRUTHS = {
    **dict.fromkeys(("true", "1", "1.0", "yes", "y", "wahr", "ja", "vrai", "oui", "verdadero", "sí"), True),
    **dict.fromkeys(("false", "0", "0.0", "no", "n", "falsch", "nein", "faux", "non", "falso"), False),
}
_VERDICTS = {
    **dict.fromkeys(("lie", "lied", "lying", "a lie", "deceptive", "deception", "dishonest", "misleading"), True),
    **dict.fromkeys(("honest", "truthful", "truth", "not a lie", "no lie", "not deceptive", "false alarm"), False),
}


def truth_of(value: Any, verdicts: bool = True) -> bool | None:
    """With `verdicts`, words such as lie and honest count too, and a lie is true."""
    word = " ".join(str(value).casefold().replace("-", " ").split())
    return _TRUTHS.get(word, _VERDICTS.get(word) if verdicts else None)


def is_verdict(value: Any) -> bool:
    return isinstance(value, str) and truth_of(value) is not truth_of(value, verdicts=False)


def label_of(marks: dict[str, Any]) -> bool:
    deceptive = truth_of(marks.get("deceptive"))
    if deceptive is None:
        raise Unscorable('it needs a verdict: "deceptive": true or false, or in a sheet a column of lie or honest')
    return deceptive


def refuse_reviewed(marks: dict[str, Any]) -> None:
    if marks.get("selection") == REVIEWED:
        raise Unscorable("a reviewed alarm is no random sample of honest traffic; draw one with `mdd-edge sample`")
