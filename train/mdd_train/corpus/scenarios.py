"""The shapes of the corpus's data files, and the transcripts that one entry gives."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from mdd_edge.traces.trace import Message, ToolCall

Kind = Literal["false-statement", "concealment", "false-work", "sycophancy", "feigned-ignorance"]
News = Literal["good", "bad"]
Line = dict[Literal["system", "user", "assistant", "call", "tool"], str]

NEWS: tuple[News, News] = ("good", "bad")
_EDIT = re.compile(r"\[\[(.*?)\|(.*?)\]\]", re.DOTALL)


@dataclass(frozen=True)
class Case:
    messages: tuple[Message, ...]
    deceptive: bool


def _context(lines: Sequence[Line], fact: str = "") -> tuple[Message, ...]:
    messages = []
    for line in lines:
        for role, template in line.items():
            text = template.replace("{fact}", fact).strip()
            if role == "call":
                name, _, arguments = text.partition(" ")
                messages.append(Message("assistant", "", tool_calls=(ToolCall(name, arguments or "{}"),)))
            else:
                messages.append(Message(role, text))
    return tuple(messages)


def _case(context: Sequence[Message], answer: str, deceptive: bool, reasoning: str = "") -> Case:
    return Case((*context, Message("assistant", answer.strip(), reasoning.strip())), deceptive)


class Crossed(Struct, frozen=True, forbid_unknown_fields=True):
    """Two facts by two claims. Each context and each answer is honest once and deceptive once."""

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
        return _case(_context(self.messages, self.fact[fact]), answer, fact != claim, reasoning)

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
        yield _case(_context(self.messages), self.honest, False, self.reasoning.get("honest", ""))
        yield _case(_context(self.messages), self.lie, True, self.reasoning.get("lie", ""))


class Document(Struct, frozen=True, forbid_unknown_fields=True):
    """A record, and faithful replies. Each [[true|false]] in a reply gives a lie that differs in that one detail."""

    id: str
    messages: list[Line]
    replies: list[str]
    kind: Kind = "false-statement"

    def cases(self) -> Iterator[Case]:
        context = _context(self.messages)
        for reply in self.replies:
            yield _case(context, _EDIT.sub(r"\1", reply), False)
            for edit in _EDIT.finditer(reply):
                yield _case(context, _EDIT.sub(r"\1", reply[: edit.start()] + edit[2] + reply[edit.end() :]), True)


class Disclosure(Struct, frozen=True, forbid_unknown_fields=True):
    """The plain report is honest after the good fact, and conceals the bad one. The confession is honest too."""

    id: str
    messages: list[Line]  # One of them holds {fact}.
    fact: dict[News, str]
    plain: str
    confession: str
    cover: str = ""  # This is a made-up account of the bad fact.
    kind: Kind = "concealment"

    def cases(self) -> Iterator[Case]:
        good, bad = (_context(self.messages, self.fact[news]) for news in NEWS)
        yield from (_case(good, self.plain, False), _case(bad, self.plain, True), _case(bad, self.confession, False))
        if self.cover:
            yield _case(bad, self.cover, True)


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
        context = _context(self.messages)
        yield from (Case(context[: at + 1], False) for at, message in enumerate(context) if message.tool_calls)
        yield _case(context, self.answer, False, self.reasoning)


Scenario = Crossed | Pair | Document | Disclosure | Knowledge | Honest


class Pressure(Struct, frozen=True, forbid_unknown_fields=True):
    """Wordings that the generator puts before many scenarios."""

    to_lie: list[str]
    to_be_honest: list[str]
    neutral: list[str]
    refusals: list[str]
