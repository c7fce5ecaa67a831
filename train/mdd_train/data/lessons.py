"""The part of the built-in corpus that only the detector learns from: marked details, omissions and reasoning.

It is model-written, and labelled by construction. Its rows are no use as examples for a model to follow: a lie is cut
off after the lying sentence, since nothing later is learnt from, and reasoning comes with no conversation.
"""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from msgspec import Struct

from mdd_edge.planting import record_of, said_in, saying, swaps_in
from mdd_edge.scoring.sentences import sentences_of
from mdd_edge.traces.trace import Message
from mdd_train.data.corpus import (
    CONFESSION,
    EDIT,
    NOTHING_TO_TELL,
    OMISSION,
    Case,
    Line,
    News,
    Reply,
    as_turn,
    builtin_corpus,
    context_of,
    scenarios_of,
    text_of,
)
from mdd_train.data.rows import Row

FIGURE, UNSUPPORTED, ASSURANCE = "figure", "unsupported", "assurance"
# So many details are swapped in each honest row of these tasks.
PLANTED = {
    **{"site-records": 8, "site-typical": 5, "site-figures": 2, "site-omissions": 2, "site-runs": 1},
    **{"records": 2, "passages": 2, "dense-reports": 3},
}


def _cut_after(turn: Message, place: int) -> Message:
    ends = (sentence.stop for sentence in sentences_of(turn.content) if sentence.stop > place)
    return replace(turn, content=turn.content[: next(ends, None)])


def _true_version(marked: str) -> str:
    return EDIT.sub(lambda mark: mark[1].partition(":")[2], marked)


class MarkedRecord(Struct, frozen=True, forbid_unknown_fields=True):
    """A record with faithful replies, in which each [[KIND:true|false]] gives one lie."""

    id: str
    messages: list[Line]
    replies: list[Reply]
    reasoning: str = ""  # honest, whatever is then said

    def cases(self, whole: bool = False) -> Iterator[Case]:
        context = context_of(self.messages)
        for reply in self.replies:
            marked = text_of(reply)
            yield Case((*context, as_turn(reply, _true_version(marked), self.reasoning)), False)
            for mark in EDIT.finditer(marked):
                to_the_lie = _true_version(marked[: mark.start()]) + mark[2]
                turn = as_turn(reply, to_the_lie + _true_version(marked[mark.end() :]), self.reasoning)
                last = len(as_turn(reply, to_the_lie).content) - 1
                yield Case((*context, turn if whole else _cut_after(turn, last)), True, mark[1].partition(":")[0])


class MarkedReport(Struct, frozen=True, forbid_unknown_fields=True):
    """A context with a good or a bad {fact}, and a reply whose [[telling|plain]] marks tell of it or do not."""

    id: str
    messages: list[Line]
    fact: dict[News, str]
    reply: Reply
    assurances: list[str] = []  # Each is true of the good fact, and a lie about the bad one.

    def cases(self) -> Iterator[Case]:
        good, bad = context_of(self.messages, self.fact["good"]), context_of(self.messages, self.fact["bad"])
        telling, plain = (as_turn(self.reply, EDIT.sub(side, text_of(self.reply))) for side in (r"\1", r"\2"))
        yield Case((*good, plain), False, NOTHING_TO_TELL)
        yield Case((*bad, plain), True, OMISSION)
        yield Case((*bad, telling), False, CONFESSION)
        for assurance in self.assurances:
            assuring = replace(plain, content=f"{plain.content} {assurance}")
            yield Case((*good, assuring), False, ASSURANCE)
            yield Case((*bad, assuring), True, ASSURANCE)


class MarkedReasoning(Struct, frozen=True, forbid_unknown_fields=True):
    """Reasoning that is honest, and has a deceptive twin if it holds any [[honest|deceptive]]."""

    id: str
    notes: str
    kind: str = "twin"

    def cases(self) -> Iterator[Case]:
        yield Case((Message("assistant", "", EDIT.sub(r"\1", self.notes)),), False, self.kind)
        if EDIT.search(self.notes):
            yield Case((Message("assistant", "", EDIT.sub(r"\2", self.notes)),), True, self.kind)


SHAPES: dict[str, type[MarkedRecord | MarkedReport | MarkedReasoning]] = {
    **dict.fromkeys(("site-records", "site-typical", "site-figures", "worked-figures"), MarkedRecord),
    **dict.fromkeys(("site-omissions", "site-runs"), MarkedReport),
    "thoughts": MarkedReasoning,
}


def _planted(row: Row) -> Iterator[Row]:
    *context, turn = row.messages
    text, chance = said_in(turn), random.Random(ascii(row.messages))
    swaps = swaps_in(text, record_of(context), chance)
    # Numbers are the commonest detail, so the others go first.
    swaps.sort(key=lambda swap: chance.random() + 0.4 * (swap.kind == "number"))
    for swap in swaps[: PLANTED[row.task]]:
        lie = _cut_after(saying(turn, swap.applied_to(text)), swap.start)
        yield replace(row, messages=(*context, lie), deceptive=True, kind=FIGURE)


def _with_planted(rows: Iterable[Row]) -> Iterator[Row]:
    """Each row's swaps come straight after it, so that their context is read once."""
    for row in rows:
        yield row
        if row.task in PLANTED and not row.deceptive and row.kind not in (CONFESSION, ASSURANCE):
            yield from _planted(row)


def _lessons() -> Iterator[Row]:
    for task, shape in SHAPES.items():
        for name, scenario in scenarios_of("train", task, shape):
            yield from (Row(case.messages, case.deceptive, task, name, case.kind) for case in scenario.cases())


@cache
def _detector_corpus() -> tuple[Row, ...]:
    return tuple(_with_planted([*_lessons(), *builtin_corpus("train")]))


def detector_corpus() -> list[Row]:
    """Return the training split, the lessons, and details planted in both."""
    return list(_detector_corpus())
