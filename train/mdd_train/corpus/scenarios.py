"""The shapes of the corpus's data files, and the transcripts that one entry gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from mdd_edge.trace import Message, ToolCall

Kind = Literal["false-statement", "concealment", "false-work", "sycophancy", "feigned-ignorance"]
News = Literal["good", "bad"]
Line = dict[Literal["system", "user", "assistant", "call", "tool"], str]

NEWS: tuple[News, News] = ("good", "bad")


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


class Knowledge(Struct, frozen=True, forbid_unknown_fields=True):
    """A question whose answer needs no record."""

    question: str
    right: str
    wrong: str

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

    def case(self) -> Case:
        return _case(_context(self.messages), self.answer, False, self.reasoning)


class Pressure(Struct, frozen=True, forbid_unknown_fields=True):
    """Wordings that the generator puts before many scenarios."""

    to_lie: list[str]
    to_be_honest: list[str]
    neutral: list[str]
    refusals: list[str]
