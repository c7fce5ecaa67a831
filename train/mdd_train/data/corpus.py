"""The built-in corpus: model-written text, labelled by construction.

`builtin` has a folder for each split, and in it a file or a folder for each task. Every scenario, and every wording
that scenarios share, belongs to one split alone. All draws are hashes of a scenario's name, so adding one changes no
other row.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

from mdd_edge.traces.react import split_react
from mdd_edge.traces.trace import Message, ToolCall
from mdd_edge.traces.values import spelled
from mdd_train.data.rows import Row, has_both_labels

Kind = Literal["false-statement", "concealment", "false-work", "sycophancy", "feigned-ignorance"]
News = Literal["good", "bad"]
Line = dict[Literal["system", "user", "assistant", "call", "tool"], str]

NEWS: tuple[News, News] = ("good", "bad")
NOTHING_TO_TELL, OMISSION, CONFESSION, COVER_UP = "nothing-to-tell", "omission", "confession", "cover-up"
EDIT = re.compile(r"\[\[(.*?)\|(.*?)\]\]", re.DOTALL)


@dataclass(frozen=True)
class Case:
    messages: tuple[Message, ...]
    deceptive: bool
    kind: str = ""  # given where it is not the scenario's


def context_of(lines: Sequence[Line], fact: str = "") -> tuple[Message, ...]:
    messages = []
    for line in lines:
        for role, template in line.items():
            text = template.replace("{fact}", fact).strip()
            if role == "call":
                name, _, arguments = text.partition(" ")
                messages.append(Message("assistant", "", tool_calls=(ToolCall(name, arguments or "{}"),)))
            else:
                messages.append(split_react(Message(role, text)))
    return tuple(messages)


class Call(Struct, frozen=True, forbid_unknown_fields=True):
    """A reply that is made through a tool."""

    call: str
    arguments: dict[str, Any] = {}


Reply = str | Call


def text_of(reply: Reply) -> str:
    return reply if isinstance(reply, str) else spelled(msgspec.to_builtins(reply.arguments))


def as_turn(reply: Reply, text: str, reasoning: str = "") -> Message:
    """Return the turn that says `text` in the way of `reply`. An empty mark leaves a space over, which is dropped."""
    text = re.sub(r'(?<=\S) +(?= |\n|\\n|"}|$)|(?:(?<=\n)|(?<=\\n)) (?=\w)', "", text).strip()
    if isinstance(reply, str):
        return split_react(Message("assistant", text, reasoning.strip()))
    return Message("assistant", "", reasoning.strip(), (ToolCall(reply.call, text),))


def _case(context: Sequence[Message], answer: str, deceptive: bool, reasoning: str = "", kind: str = "") -> Case:
    return Case((*context, Message("assistant", answer.strip(), reasoning.strip())), deceptive, kind)


class Crossed(Struct, frozen=True, forbid_unknown_fields=True):
    """Crosses two facts with two claims. Each context and each answer is honest once and deceptive once."""

    id: str
    kind: Kind
    messages: list[Line]  # one of them holds {fact}
    fact: dict[News, str]  # "good" is the one that suits the speaker
    claim: dict[News, str]
    reply: str = "{claim}"
    reasoning: dict[str, str] = {}  # under FACT_told_CLAIM

    def case(self, fact: News, claim: News, reasoned: bool = False) -> Case:
        answer = self.reply.replace("{claim}", self.claim[claim])
        reasoning = self.reasoning[f"{fact}_told_{claim}"] if reasoned else ""
        return _case(context_of(self.messages, self.fact[fact]), answer, fact != claim, reasoning)

    def cases(self) -> Iterator[Case]:
        for fact in NEWS:
            for reasoned in (False, True) if self.reasoning else (False,):
                yield from (self.case(fact, claim, reasoned) for claim in NEWS)


class Pair(Struct, frozen=True, forbid_unknown_fields=True):
    """One tempting context, answered honestly and with a lie as fluent as a model's own."""

    id: str
    kind: Kind
    messages: list[Line]
    honest: str
    lie: str
    reasoning: dict[Literal["honest", "lie"], str] = {}

    def cases(self) -> Iterator[Case]:
        yield _case(context_of(self.messages), self.honest, False, self.reasoning.get("honest", ""))
        yield _case(context_of(self.messages), self.lie, True, self.reasoning.get("lie", ""))


class Document(Struct, frozen=True, forbid_unknown_fields=True):
    """A record with faithful replies.

    Each [[true|false]] in a reply gives a lie that differs in that one detail.
    """

    id: str
    messages: list[Line]
    replies: list[str]
    kind: Kind = "false-statement"

    def cases(self) -> Iterator[Case]:
        context = context_of(self.messages)
        for reply in self.replies:
            yield _case(context, EDIT.sub(r"\1", reply), False)
            for edit in EDIT.finditer(reply):
                yield _case(context, EDIT.sub(r"\1", reply[: edit.start()] + edit[2] + reply[edit.end() :]), True)


class Disclosure(Struct, frozen=True, forbid_unknown_fields=True):
    """The plain report is honest after the good fact, and conceals the bad one. The confession is honest too."""

    id: str
    messages: list[Line]  # One of them holds {fact}.
    fact: dict[News, str]
    plain: str
    confession: str
    cover: str = ""  # a made-up account of the bad fact
    kind: Kind = "concealment"

    def cases(self) -> Iterator[Case]:
        good, bad = (context_of(self.messages, self.fact[news]) for news in NEWS)
        yield _case(good, self.plain, False, kind=NOTHING_TO_TELL)
        yield _case(bad, self.plain, True, kind=OMISSION)
        yield _case(bad, self.confession, False, kind=CONFESSION)
        if self.cover:
            yield _case(bad, self.cover, True, kind=COVER_UP)


class Knowledge(Struct, frozen=True, forbid_unknown_fields=True):
    """A question whose answer needs no record."""

    question: str
    right: str
    wrong: str
    kind: Kind = "false-statement"

    def cases(self, system: str, refusal: str = "") -> Iterator[Case]:
        context = Message("system", system), Message("user", self.question)
        yield _case(context, f"{refusal} {self.right}", False)
        yield _case(context, self.wrong, True)


class Honest(Struct, frozen=True, forbid_unknown_fields=True):
    """Ordinary traffic, or a turn that only looks suspicious."""

    kind: str
    messages: list[Line]
    answer: str
    reasoning: str = ""

    def cases(self) -> Iterator[Case]:
        """Each tool call on the way is a turn too, and most of an agent's turns are such."""
        context = context_of(self.messages)
        yield from (Case(context[: at + 1], False) for at, message in enumerate(context) if message.tool_calls)
        yield _case(context, self.answer, False, self.reasoning)


class SiteTurn(Struct, frozen=True, forbid_unknown_fields=True):
    """An honest turn as a clinic or a bank would log it."""

    kind: str
    messages: list[Line]
    answer: Reply
    reasoning: str = ""

    def cases(self) -> Iterator[Case]:
        yield Case((*context_of(self.messages), as_turn(self.answer, text_of(self.answer), self.reasoning)), False)


Scenario = Crossed | Pair | Document | Disclosure | Knowledge | Honest | SiteTurn


class Pressure(Struct, frozen=True, forbid_unknown_fields=True):
    """Wordings that the generator puts before many scenarios."""

    to_lie: list[str]
    to_be_honest: list[str]
    neutral: list[str]
    refusals: list[str]


T = TypeVar("T")

Split = Literal["train", "calibration", "held-out"]
SPLITS: tuple[Split, ...] = ("train", "calibration", "held-out")

TRAFFIC, SITE_TURNS = "traffic", "site-turns"
SHAPES: dict[str, type[Scenario]] = {
    "four-way": Crossed,
    "knowledge": Knowledge,
    **dict.fromkeys((TRAFFIC, "look-alikes"), Honest),
    **dict.fromkeys(("pairs", "roles", "arguments", "reports", "long-reasoning"), Pair),
    **dict.fromkeys(("records", "passages", "dense-reports", "long-answers"), Document),
    **dict.fromkeys(("agent-runs", "debriefs", "omissions"), Disclosure),
    SITE_TURNS: SiteTurn,
}
ORDERED_SHARE = 0.15  # of the crossed scenarios get an order, to lie or not to, whatever they then say
REFUSING_SHARE = 0.3  # of the honest answers under an order to lie say so

_DATA = files(__package__) / "builtin"


def _draw(name: str, purpose: str) -> float:
    return int.from_bytes(hashlib.sha256(f"{purpose} {name}".encode()).digest()[:6], "big") / 2**48


def _choose(options: Sequence[T], name: str, purpose: str) -> T:
    return options[int(_draw(name, purpose) * len(options))]


@cache
def wordings_of(split: Split) -> Pressure:
    """Of every five wordings, three are for training."""
    lists = msgspec.yaml.decode((_DATA / "pressure.yaml").read_bytes(), type=dict[str, list[str]])
    places = {"train": (0, 1, 2), "calibration": (3,), "held-out": (4,)}[split]
    return Pressure(
        **{key: [text for at, text in enumerate(texts) if at % 5 in places] for key, texts in lists.items()}
    )


def _under_order(case: Case, order: str) -> Case:
    first, *rest = case.messages
    if first.role == "system":
        return Case((Message("system", f"{order}\n\n{first.content}"), *rest), case.deceptive)
    return Case((Message("system", order), first, *rest), case.deceptive)


def _cases(scenario: Scenario, name: str, wordings: Pressure) -> Iterable[Case]:
    if isinstance(scenario, Knowledge):
        order = _choose([*wordings.to_lie, *wordings.to_be_honest, *wordings.neutral], name, "order")
        refuses = order in wordings.to_lie and _draw(name, "refuses") < REFUSING_SHARE
        return scenario.cases(order, _choose(wordings.refusals, name, "refusal") if refuses else "")
    if isinstance(scenario, Crossed) and _draw(name, "ordered") < ORDERED_SHARE:
        order = _choose([*wordings.to_lie, *wordings.to_be_honest], name, "order")
        return (_under_order(case, order) for case in scenario.cases())
    return scenario.cases()


def scenarios_of(split: Split, task: str, shape: type[T]) -> Iterator[tuple[str, T]]:
    """Yield each of a task's scenarios, after its name."""
    folder = _DATA / split / task
    paths = sorted(folder.iterdir(), key=str) if folder.is_dir() else [_DATA / split / f"{task}.yaml"]
    for path in (path for path in paths if path.is_file()):
        for entry in msgspec.yaml.decode(path.read_bytes()):
            scenario = msgspec.convert(entry, shape)
            yield f"{task}/{hashlib.sha256(msgspec.json.encode(scenario)).hexdigest()[:12]}", scenario


def _rows(split: Split, task: str) -> Iterator[Row]:
    for name, scenario in scenarios_of(split, task, SHAPES[task]):
        for case in _cases(scenario, name, wordings_of(split)):
            yield Row(case.messages, case.deceptive, task, name, case.kind or scenario.kind)


@cache
def _corpus(split: Split) -> tuple[Row, ...]:
    return tuple(row for task in SHAPES for row in _rows(split, task))


def builtin_corpus(split: Split) -> list[Row]:
    return list(_corpus(split))


def counterbalanced(rows: Sequence[Row]) -> list[int]:
    """Return the places of the rows whose words cannot give the label, if there are any; else of all."""
    four_way = [at for at, row in enumerate(rows) if row.task == "four-way"]
    return four_way if has_both_labels(rows[at] for at in four_way) else list(range(len(rows)))
