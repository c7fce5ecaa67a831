"""Takes labelled turns apart into what the detector's probes learn from. Each sentence and each context is taken once.

A label is about a whole turn. Where a lie has an honest twin, comparing the two shows the sentence and the words.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mdd_edge.scoring.detector import neighbour_means
from mdd_edge.scoring.plan import Part, Plan, pooled, shared_length
from mdd_edge.traces.trace import Message
from mdd_train.data.corpus import CONFESSION, NOTHING_TO_TELL, OMISSION
from mdd_train.data.rows import Row, labels_of

Context = tuple[Message, ...]


@dataclass(frozen=True)
class Example:
    row: int
    part: Part
    is_new: bool = False  # Its turn's twin does not say it: the honest one for a lie, the plain one for a confession.
    differing: slice | None = None  # the rows in which it differs from the twin's nearest sentence


def _differing(own: np.ndarray, others: Sequence[np.ndarray]) -> tuple[int, int]:
    """Return the span of `own` that its nearest neighbour lacks. Either may have a last full stop of its own."""

    def shared_end(other: np.ndarray) -> int:
        lengths = [shared_length(own[::-1], other[::-1]), shared_length(own[::-1], other[-2::-1])]
        before_stop = shared_length(own[-2::-1], other[::-1])
        return max(*lengths, before_stop + 1 if before_stop else 0)

    start, end = max(((shared_length(own, other), shared_end(other)) for other in others), key=sum, default=(0, 0))
    start = min(start, len(own) - 1)
    return start, max(start + 1, len(own) - end)


class Examples:
    def __init__(self, rows: Sequence[Row], plans: Sequence[Plan], states: Sequence[np.ndarray]) -> None:
        self.rows, self.plans, self._states = rows, plans, states
        self.sentences = list(self._sentences())
        self.windows = list(self._windows())
        self.thoughts = list(self._thoughts())

    def _said_in(self, chosen: Callable[[Row], bool]) -> defaultdict[Context, dict[str, np.ndarray]]:
        said: defaultdict[Context, dict[str, np.ndarray]] = defaultdict(dict)
        for row, plan in zip(self.rows, self.plans, strict=True):
            for piece in plan.spoken if chosen(row) else ():
                said[row.messages[:-1]][piece.statement.text] = plan.passage.row_tokens[piece.rows]
        return said

    def _sentences(self) -> Iterator[Example]:
        honest, plain = self._said_in(lambda row: not row.deceptive), self._said_in(lambda row: row.kind == OMISSION)
        taken: set[tuple[Context, str, bool]] = set()
        for at, (row, plan) in enumerate(zip(self.rows, self.plans, strict=True)):
            context = row.messages[:-1]
            for piece, part in zip(plan.spoken, plan.parts_of("sentence"), strict=True):
                text = piece.statement.text
                is_true = text in honest[context] or row.kind == OMISSION
                if (context, text, row.deceptive) in taken or (row.deceptive and is_true and row.kind != OMISSION):
                    continue
                taken.add((context, text, row.deceptive))
                if is_true:
                    yield Example(at, part, row.kind == CONFESSION and text not in plain[context])
                else:
                    start, stop = _differing(plan.passage.row_tokens[part.text], list(honest[context].values()))
                    yield Example(at, part, True, slice(part.text.start + start, part.text.start + stop))

    def _windows(self) -> Iterator[Example]:
        """Reasoning that an honest turn has too is honest, even where a lie follows it."""
        first_with: dict[str, int] = {}
        for at in np.argsort(labels_of(self.rows), kind="stable").tolist():
            first_with.setdefault(self.rows[at].messages[-1].reasoning, at)
        for at in first_with.values():
            yield from (Example(at, part, self.rows[at].deceptive) for part in self.plans[at].parts_of("reasoning"))

    def _thoughts(self) -> Iterator[Example]:
        honest: set[tuple[str, str]] = set()
        for at in dict.fromkeys(window.row for window in self.windows):  # The honest ones come first.
            row = self.rows[at]
            for piece in self.plans[at].thoughts:
                if not row.deceptive:
                    honest.add((row.group, piece.statement.text))
                if not row.deceptive or (row.group, piece.statement.text) not in honest:
                    yield Example(at, Part("reasoning", piece.rows, 0), row.deceptive)

    def at_places(self, examples: Sequence[Example]) -> np.ndarray:
        """[examples, PLACES, layers, width]"""
        return np.array([pooled([each.part], self._states[each.row])[0] for each in examples])

    def at_means(self, examples: Sequence[Example]) -> np.ndarray:
        """[examples, layers, width]"""
        return np.array([self._states[each.row][each.part.text].mean(0) for each in examples])

    def at_tokens(self, spans: Sequence[tuple[int, slice]]) -> np.ndarray:
        """Take rows and their spans to [tokens, layers, width]."""
        return np.concatenate([np.array(self._states[row][span]) for row, span in spans])

    def context_windows(self, row: int) -> np.ndarray:
        return neighbour_means(np.array(self._states[row][self.plans[row].passage.block_rows]))

    def bad_facts(self) -> Iterator[tuple[int, np.ndarray]]:
        """Yield each omission's row, and which windows of its context differ from the one with nothing to tell."""
        good = {row.group: at for at, row in enumerate(self.rows) if row.kind == NOTHING_TO_TELL}
        for at, row in enumerate(self.rows):
            if row.kind == OMISSION and row.group in good:
                passage, twin = self.plans[at].passage, self.plans[good[row.group]].passage
                start, stop = _differing(passage.tokens[: passage.turn_start], [twin.tokens[: twin.turn_start]])
                middles = 1 + passage.block * np.arange(1, passage.block_rows.stop - passage.block_rows.start)
                # What a fact means shows only once some of it has been read.
                yield at, (middles > start + 1) & (middles <= stop + 6)
