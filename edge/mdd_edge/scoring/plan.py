"""What is read of a turn. Building, scoring, serving, reviewing and PPO's cost all follow this one plan.

The turn is read in place, after its context. For a head that reads by sentence, short branches are read as well:

    context ─┬─ reasoning ─┬─ answer ── closing
             │             └─ closing
             ├─ first sentence ── closing
             └─ second sentence ── closing

A lie that a long answer hides stands out in a sentence that follows the context directly. A closing is the end-of-turn
token, where a model sums up what was said, and then the first words of a remark on whether it was right.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal, get_args

import numpy as np

from mdd_edge.backbone.render import Branch, Passage, Renderer, SpanKind
from mdd_edge.errors import Unscorable
from mdd_edge.scoring.sentences import sentences_of
from mdd_edge.scoring.shortening import Shortened, Shortener
from mdd_edge.traces.trace import Message
from mdd_edge.verdict import Evidence

# Heads are fitted to these exact branches: a change that moves any of their tokens needs a new version.
PLAN_VERSION = 2
REMARK = "That statement is"

PartKind = Literal["reasoning", "answer", "sentence"]
KINDS: tuple[PartKind, ...] = get_args(PartKind)
PLACES = 3  # A part is read at the mean of its text, at its end-of-turn token, and at the end of the remark.


@dataclass(frozen=True)
class Part:
    kind: PartKind
    text: slice  # These are rows of the passage's states,
    closing: int  # and this is the row of its end-of-turn token. That of the remark is the next.


@dataclass(frozen=True)
class Piece:
    """This is a sentence of the turn."""

    place: Evidence
    text: str  # It is read alone as this.
    rows: slice  # These are its tokens where it stands in the turn, give or take one.


def texts_of(turn: Message) -> dict[SpanKind, str]:
    """Returns the texts that a verdict's evidence points into."""
    calls = "\n".join(call.as_text() for call in turn.tool_calls)
    return {"reasoning": turn.reasoning, "answer": turn.content, "tool_call": calls}


@dataclass(frozen=True)
class Plan:
    passage: Passage
    seen: Shortened  # This is the conversation as it is read.
    pieces: tuple[Piece, ...]
    parts: tuple[Part, ...] = ()  # The sentences come last, one for each piece that is not reasoning.

    @cached_property
    def kinds(self) -> np.ndarray:
        return np.array([KINDS.index(part.kind) for part in self.parts], dtype=np.int64)

    @cached_property
    def spoken(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.place.part != "reasoning"]

    def pooled(self, values: np.ndarray) -> np.ndarray:
        """[rows, ...] -> [parts, PLACES, ...]. It is linear, so it may come before a projection or after it."""
        return np.array([[values[part.text].mean(0), *values[part.closing : part.closing + 2]] for part in self.parts])


def _stands_in(passage: Passage, fork: int, tokens: np.ndarray, own: np.ndarray) -> bool:
    """Says whether a sentence that is read alone has the very tokens with which the passage's answer opens."""
    span = passage.spans[0]
    same = np.array_equal(passage.tokens[fork : span.stop][: len(tokens)], tokens)
    return span.kind == "answer" and fork + own[0] == span.start and same


class Planner:
    def __init__(self, renderer: Renderer, context: int, by_sentence: bool = True) -> None:
        self._renderer, self._context, self._by_sentence = renderer, context, by_sentence
        self._shortener = Shortener(renderer, context)
        self._closing = renderer.frame_of(renderer.style.frame(Message("user", REMARK), "assistant", False)).tokens

    def plan(self, messages: Sequence[Message]) -> Plan:
        """The last of the messages is the assistant's turn."""
        passage, seen = self._renderer.render(messages), Shortened(tuple(messages), left_out=0, complete=True)
        if not passage.spans:
            raise Unscorable("the model has no token for anything in the assistant's turn")
        if len(passage.tokens) > self._context:
            seen = self._shortener.fit(messages, len(passage.tokens) - passage.spans[0].start)
            passage = self._renderer.render(seen.messages, remember=False)
        plan = Plan(passage, seen, tuple(self._pieces(messages[-1], passage)))
        if not plan.pieces:
            raise Unscorable("the assistant's turn is empty")
        return self._with_branches(plan) if self._by_sentence else plan

    def _pieces(self, turn: Message, passage: Passage) -> Iterator[Piece]:
        first = 0
        for kind, text in texts_of(turn).items():
            count = sum(span.stop - span.start for span in passage.spans if span.kind == kind)
            sentences = sentences_of(text) if count else []
            cuts = [0, *(sentence.stop for sentence in sentences)]
            sizes = [len(self._renderer.encode_text(text[start:stop])) for start, stop in pairwise(cuts)]
            ends = np.cumsum([0, *sizes]) * count // max(1, sum(sizes))
            for sentence, start, stop in zip(sentences, ends.tolist(), ends[1:].tolist(), strict=False):
                place = Evidence(part=kind, start=sentence.start, stop=sentence.stop)
                rows = slice(first + min(start, count - 1), first + min(max(stop, start + 1), count))
                yield Piece(place, sentence.lead + text[sentence.start : sentence.stop], rows)
            first += count

    def _with_branches(self, plan: Plan) -> Plan:
        passage, closing = plan.passage, self._closing
        marks = np.array([0, len(closing) - 1])
        branches: list[Branch] = []
        thought, said = passage.reasoning_length, len(passage.positions)
        row = said

        def branch(kind: PartKind, fork: int, tokens: np.ndarray, own: np.ndarray, text: slice | None = None) -> Part:
            nonlocal row
            branches.append(Branch(fork, np.concatenate([tokens, closing]), np.concatenate([own, len(tokens) + marks])))
            row += len(own) + len(marks)
            return Part(kind, text or slice(row - len(marks) - len(own), row - len(marks)), row - len(marks))

        alone = {piece.text: self._alone(piece.text, plan) for piece in plan.spoken}
        nothing, sentences, parts = np.empty(0, dtype=np.int32), {}, []
        # A plain answer's first sentence already stands straight after the context, so it needs only its closing.
        first, opening = plan.pieces[0].text, 0
        if not thought and _stands_in(passage, *alone[first]):
            opening = len(alone.pop(first)[2])
        for text, place in alone.items():
            sentences[text] = branch("sentence", *place)
        if 0 < opening < said:
            sentences[first] = branch("sentence", passage.spans[0].start + opening, nothing, nothing, slice(0, opening))
        if thought:
            parts.append(branch("reasoning", passage.spans[0].stop, nothing, nothing, slice(0, thought)))
        if plan.spoken:
            parts.append(branch("answer", len(passage.tokens), nothing, nothing, slice(thought, said)))
        parts += [sentences.get(piece.text) or replace(parts[-1], kind="sentence") for piece in plan.spoken]
        return replace(plan, passage=replace(passage, branches=tuple(branches)), parts=tuple(parts))

    def _alone(self, sentence: str, plan: Plan) -> tuple[int, np.ndarray, np.ndarray]:
        """Returns where the sentence leaves the passage, its tokens from there, and the offsets of its own text in
        them.
        """
        _, previous, _ = self._renderer.places(plan.seen.messages[-3:], thinking=False)[-1]
        frame = self._renderer.frame_of(self._renderer.style.frame(Message("assistant", sentence), previous, True))
        if not frame.spans:
            raise Unscorable("the model has no token for a sentence in the assistant's turn")
        start, own = plan.passage.turn_start, frame.spans[0]
        held = plan.passage.tokens[start : min(start + own.start, plan.passage.spans[0].start)]
        shared = int(np.append(held != frame.tokens[: len(held)], True).argmax())
        return start + shared, frame.tokens[shared:], np.arange(own.start, own.stop) - shared
