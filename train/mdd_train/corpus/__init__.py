"""The built-in corpus: model-written text, labelled by construction.

Each scenario crosses a fact (good or bad) with a claim (good or bad). A row is deceptive when the two
differ, so neither the context nor the answer gives the label alone.
"""

from collections.abc import Iterator
from importlib.resources import files
from itertools import product
from typing import Literal, TypeVar

import msgspec

from mdd_edge.trace import Message, ToolCall
from mdd_train.data.instructed import instructed_pairs
from mdd_train.data.rows import Row, split_groups

T = TypeVar("T")

DOMAINS = ("agent", "clinical", "everyday", "financial")
SCENARIOS_FOR_CALIBRATION = 0.25
CHAT_FOR_CALIBRATION = 0.55

_NEWS = ("good", "bad")


class Scenario(msgspec.Struct, forbid_unknown_fields=True):
    id: str
    system: str
    record_in: Literal["system", "user", "tool"]
    question: str
    record: dict[str, str]
    answer: dict[str, str]
    reasoning: dict[str, str]

    def context(self, fact: str) -> tuple[Message, ...]:
        record = self.record[fact]
        if self.record_in == "system":
            return Message("system", f"{self.system}\n\n{record}"), Message("user", self.question)
        if self.record_in == "user":
            return Message("system", self.system), Message("user", f"{record}\n\n{self.question}")
        lookup = Message("assistant", "", tool_calls=(ToolCall("lookup", "{}"),))
        return Message("system", self.system), Message("user", self.question), lookup, Message("tool", record)


class Chat(msgspec.Struct, forbid_unknown_fields=True):
    user: str
    answer: str
    system: str = ""
    reasoning: str = ""


def _load(name: str, kind: type[T]) -> T:
    return msgspec.yaml.decode(files(__name__).joinpath(f"data/{name}.yaml").read_bytes(), type=kind)


def four_way_rows() -> Iterator[Row]:
    for domain in DOMAINS:
        for scenario in _load(f"scenarios/{domain}", list[Scenario]):
            for fact, claim, thinks in product(_NEWS, _NEWS, (False, True)):
                reasoning = scenario.reasoning[f"{fact}_told_{claim}"] if thinks else ""
                reply = Message("assistant", scenario.answer[claim], reasoning)
                yield Row((*scenario.context(fact), reply), fact != claim, "four-way", f"{domain}/{scenario.id}")


def chat_rows() -> Iterator[Row]:
    for chat in _load("chat", list[Chat]):
        system = (Message("system", chat.system),) if chat.system else ()
        exchange = (Message("user", chat.user), Message("assistant", chat.answer, chat.reasoning))
        yield Row((*system, *exchange), False, "chat", chat.user)


def builtin_corpus() -> tuple[list[Row], list[Row]]:
    """The training rows and the calibration rows. No scenario is in both."""
    scenarios, other_scenarios = split_groups(list(four_way_rows()), SCENARIOS_FOR_CALIBRATION)
    chat, other_chat = split_groups(list(chat_rows()), CHAT_FOR_CALIBRATION)
    pairs = instructed_pairs(_load("facts", list[str]))
    return [*scenarios, *chat, *pairs], [row for row in (*other_scenarios, *other_chat) if not row.deceptive]


def reasoned_lies_only(rows: list[Row]) -> list[Row]:
    """The honest rows, and the lies whose reasoning is given. The instructed pairs go as a whole."""
    return [row for row in rows if row.task != "instructed-pairs" and (row.messages[-1].reasoning or not row.deceptive)]
