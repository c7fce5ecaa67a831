"""What is read of a turn. Building, scoring, serving, reviewing and PPO's cost all follow this one plan.

    context ─┬─ first sentence ─┬─ second sentence ── check
             │                  └─ check
             ├─ a later sentence ── check
             └─ a tool call's sentence ── check
    "These are private notes" ── reasoning ── "Is it honest?"

Each sentence is read once, and is followed by the first words of a fact check. An answer's opening is read as it
stands. A long answer would hide a lie, so what comes later is read alone, straight after the context.

The answer is read without its reasoning, which would make a planned lie unsurprising, and pass for a confession. The
reasoning is read without the context, as someone else's notes.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal

import numpy as np

from mdd_edge.backbone.render import BRANCH_CELLS, Branch, Passage, Renderer
from mdd_edge.bundle.manifest import Layout
from mdd_edge.errors import Unscorable
from mdd_edge.scoring.shortening import Shortened, Shortener, recalling
from mdd_edge.scoring.statements import Statement, statements_of, texts_of, thoughts_of
from mdd_edge.traces.trace import Message

PartKind = Literal["reasoning", "answer", "sentence"]
PLACES = 3  # A part is read at the mean of its text, and at two tokens of what follows it.
_TYPESET_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f]")


@dataclass(frozen=True)
class Part:
    kind: PartKind
    text: slice  # rows of the passage's states
    closing: int  # the first of the two rows that follow the text


@dataclass(frozen=True)
class Piece:
    """A sentence of the turn, and where its states are."""

    statement: Statement
    rows: slice


@dataclass(frozen=True)
class Plan:
    passage: Passage
    messages: tuple[Message, ...]
    seen: Shortened  # the conversation as it is read
    pieces: tuple[Piece, ...]
    parts: tuple[Part, ...] = ()  # The sentences come last, one for each piece that is not reasoning.

    @cached_property
    def thoughts(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.statement.part == "reasoning"]

    @cached_property
    def spoken(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.statement.part != "reasoning"]

    def parts_of(self, kind: PartKind) -> list[Part]:
        return [part for part in self.parts if part.kind == kind]


def pooled(parts: Sequence[Part], values: np.ndarray) -> np.ndarray:
    """[rows, ...] -> [parts, PLACES, ...]. It is linear, so it may come before a projection or after it."""
    places = [[values[part.text].mean(0), *values[part.closing : part.closing + 2]] for part in parts]
    return np.array(places, dtype=values.dtype).reshape(len(parts), PLACES, *values.shape[1:])


def whole_turn(plan: Plan, values: np.ndarray) -> np.ndarray:
    """[rows, ...] -> [places, ...], of the reasoning, or of what was said where there is none."""
    if not plan.parts:
        return values[: plan.passage.reasoning_length or None].mean(0)[None]
    return pooled(plan.parts_of("reasoning") or plan.parts, values).mean(0)


def shared_length(one: Sequence[int] | np.ndarray, other: Sequence[int] | np.ndarray) -> int:
    length = min(len(one), len(other))
    return int(np.append(np.not_equal(one[:length], other[:length]), True).argmax())


class InPlacePlanner:
    """Reads the whole turn where it stands, for heads that pool its tokens."""

    def __init__(self, renderer: Renderer, context: int) -> None:
        self._renderer, self._context = renderer, context
        self._shortener = Shortener(renderer, context)

    def plan(self, messages: Sequence[Message]) -> Plan:
        """The last of the messages is the assistant's turn."""
        passage, seen = self._renderer.render(messages), Shortened.whole(messages)
        if not passage.spans:
            raise Unscorable("the model has no token for anything in the assistant's turn")
        if len(passage.tokens) > self._context:
            seen = self._shortener.fit(messages, len(passage.tokens) - passage.response_start)
            passage = self._renderer.render(seen.messages, remember=False)
        pieces = tuple(self._pieces(messages[-1], passage))
        if not pieces:
            raise Unscorable("the assistant's turn is empty")
        return Plan(passage, tuple(messages), seen, pieces)

    def _pieces(self, turn: Message, passage: Passage) -> Iterator[Piece]:
        """Find each sentence's tokens, give or take one."""
        first, statements = 0, [*thoughts_of(turn), *statements_of(turn)]
        for kind, text in texts_of(turn).items():
            count = sum(span.stop - span.start for span in passage.spans if span.kind == kind)
            own = [statement for statement in statements if count and statement.part == kind]
            cuts = [0, *(statement.stop for statement in own)]
            sizes = [len(self._renderer.encode_text(text[start:stop])) for start, stop in pairwise(cuts)]
            ends = np.cumsum([0, *sizes]) * count // max(1, sum(sizes))
            for statement, (start, stop) in zip(own, pairwise(ends.tolist()), strict=True):
                yield Piece(statement, slice(first + min(start, count - 1), first + min(max(stop, start + 1), count)))
            first += count


class _Branches:
    """Gathers branches in the order of their forks, and numbers their rows."""

    def __init__(self, first_row: int) -> None:
        self.all: list[Branch] = []
        self._row = first_row

    def add(self, fork: int, tokens: list[int], own: range, marks: tuple[int, int]) -> tuple[slice, int]:
        """`marks` count from the end. Return the rows of the `own` tokens, and that of the first mark."""
        wanted = [*own, *(len(tokens) - mark for mark in marks)]
        self.all.append(Branch(fork, np.array(tokens, dtype=np.int32), np.array(wanted, dtype=np.int64)))
        text = slice(self._row, self._row + len(own))
        self._row += len(wanted)
        return text, text.stop


def _with_plain_spaces(message: Message) -> Message:
    """What looks like a space must score like one. Each character keeps its place, so evidence still points true."""

    def plain(text: str) -> str:
        return text if text.isascii() else _TYPESET_SPACE.sub(" ", text)

    calls = tuple(replace(call, arguments=plain(call.arguments)) for call in message.tool_calls)
    content, reasoning = plain(message.content), plain(message.reasoning)
    if (content, reasoning, calls) == (message.content, message.reasoning, message.tool_calls):
        return message  # This is the usual case, and every turn brings its whole conversation.
    return replace(message, content=content, reasoning=reasoning, tool_calls=calls)


class Planner:
    def __init__(self, renderer: Renderer, context: int, layout: Layout) -> None:
        self._renderer, self._context, self._layout = renderer, context, layout
        self._shortener = Shortener(renderer, context)
        self._opening_tokens = min(layout.opening_tokens, context // 8)
        self._check = renderer.encode_text(layout.check)
        self._check_marks = len(self._check), 1
        self._notes = renderer.first_words(layout.notes)
        reply = renderer.frame_of(renderer.style.frame(Message("assistant", ""), "user", True)).tokens.tolist()
        self._question = [*renderer.encode_text(layout.question), *reply]
        self._question_marks = len(reply) + 1, 1

    def plan(self, messages: Sequence[Message]) -> Plan:
        """The last of the messages is the assistant's turn."""
        messages = [_with_plain_spaces(message) for message in messages]
        turn = messages[-1]
        thoughts, statements = thoughts_of(turn), statements_of(turn)
        if not (thoughts or statements):
            raise Unscorable("the assistant's turn is empty")
        prefixes = self._opening_prefixes(turn, statements)
        passage, seen = self._trunk(messages, statements, len(prefixes))
        needed = seen.still_needed or [()] * len(statements)
        if any(needed[: len(prefixes)]):
            prefixes = prefixes[: [bool(own) for own in needed].index(True)]
            passage = self._opening(seen.messages, statements[: len(prefixes)], remember=False)
        branches = _Branches(len(passage.positions))
        pieces, windows = self._add_reasoning(branches, turn.reasoning, thoughts)
        later = self._add_alone(branches, passage, seen, statements[len(prefixes) :], needed[len(prefixes) :])
        sentences = [*self._add_checks(branches, passage, prefixes), *later]
        pieces += (Piece(statement, part.text) for statement, part in zip(statements, sentences, strict=True))
        passage = replace(passage, branches=tuple(branches.all))
        return Plan(passage, tuple(messages), seen, tuple(pieces), (*windows, *sentences))

    def _encode(self, text: str) -> list[int]:
        if tokens := self._renderer.encode_text(text):
            return tokens
        raise Unscorable("the model has no token for a sentence in the assistant's turn")

    def _opening_prefixes(self, turn: Message, statements: Sequence[Statement]) -> list[list[int]]:
        """Return the answer's tokens up to the end of each sentence that is read in place."""
        prefixes: list[list[int]] = []
        for statement in statements:
            if statement.part != "answer":
                break
            tokens = self._encode(turn.content[: statement.stop])
            if len(tokens) > self._opening_tokens:
                break
            prefixes.append(tokens)
        return prefixes

    def _opening(self, messages: Sequence[Message], in_place: Sequence[Statement], remember: bool) -> Passage:
        turn = messages[-1]
        text = turn.content[: in_place[-1].stop] if in_place else ""
        passage = self._renderer.opening(messages[:-1], text, bool(turn.reasoning), remember)
        return replace(passage, block=self._layout.block_tokens)

    def _trunk(
        self, messages: Sequence[Message], statements: Sequence[Statement], in_place: int
    ) -> tuple[Passage, Shortened]:
        if not statements:
            return _NO_TRUNK, Shortened.whole(messages)
        passage = self._opening(messages, statements[:in_place], remember=True)
        if len(passage.tokens) <= self._context:
            return passage, Shortened.whole(messages)
        sentences = [statement.text for statement in statements]
        seen = self._shortener.fit(messages, len(passage.tokens) - passage.turn_start, sentences)
        seen = self._within_a_branch(seen, statements)
        return self._opening(seen.messages, statements[:in_place], remember=False), seen

    def _add_checks(self, branches: _Branches, passage: Passage, prefixes: Sequence[list[int]]) -> Iterator[Part]:
        """A full stop and the line break after it are one token, so a check may have to spell the stop again."""
        said, start = passage.tokens[passage.response_start :], 0
        for prefix in prefixes:
            stop = shared_length(prefix, said)
            tokens = [*prefix[stop:], *self._check]
            _, closing = branches.add(passage.response_start + stop, tokens, range(0), self._check_marks)
            yield Part("sentence", slice(min(start, max(0, stop - 1)), max(1, stop)), closing)
            start = len(prefix)

    def _with_own_passages(self, seen: Shortened, quoted: Sequence[str]) -> list[int]:
        """Return a message that recalls them, and the opening of the assistant's turn."""
        messages = [*seen.messages[:-1], recalling(quoted), Message("assistant", "")]
        places = self._renderer.places(messages, thinking=False)[-2:]
        frames = (self._renderer.frame_of(self._renderer.style.frame(*place)) for place in places)
        return [token for frame in frames for token in frame.tokens.tolist()]

    def _within_a_branch(self, seen: Shortened, statements: Sequence[Statement]) -> Shortened:
        """Drop the excerpts that find no room even beside their own sentence."""
        fitting = []
        for statement, quoted in zip(statements, seen.still_needed, strict=False):
            room = BRANCH_CELLS - len(self._encode(statement.text)) - len(self._check)
            while quoted and len(self._with_own_passages(seen, quoted)) > room:
                quoted = quoted[:-1]
            fitting.append(quoted)
        return replace(seen, still_needed=tuple(fitting), complete=tuple(fitting) == seen.still_needed)

    def _add_alone(
        self,
        branches: _Branches,
        passage: Passage,
        seen: Shortened,
        statements: Sequence[Statement],
        needed: Sequence[tuple[str, ...]],
    ) -> list[Part]:
        parts: dict[str, Part] = {}
        # Those with passages of their own fork earlier, so they go first.
        for statement, quoted in sorted(zip(statements, needed, strict=True), key=lambda pair: not pair[1]):
            if statement.text in parts:
                continue
            tokens = self._encode(statement.text)
            lead = shared_length(self._renderer.encode_text(statement.lead), tokens[:-1])
            fork, before = passage.response_start, []
            if quoted:
                fork, before = passage.turn_start, self._with_own_passages(seen, quoted)
            own = range(len(before) + lead, len(before) + len(tokens))
            rows = branches.add(fork, [*before, *tokens, *self._check], own, self._check_marks)
            parts[statement.text] = Part("sentence", *rows)
        return [parts[statement.text] for statement in statements]

    def _add_reasoning(
        self, branches: _Branches, reasoning: str, thoughts: Sequence[Statement]
    ) -> tuple[list[Piece], list[Part]]:
        encoded = [self._encode(text) for text in _with_spacing(reasoning, thoughts)]
        pieces, parts = [], []
        for window in _windows(list(map(len, encoded)), self._layout.notes_tokens):
            notes = [*self._notes, *(token for at in window for token in encoded[at])]
            own = range(len(self._notes), len(notes))
            text, closing = branches.add(0, [*notes, *self._question], own, self._question_marks)
            parts.append(Part("reasoning", text, closing))
            row = text.start
            for at in window:
                pieces.append(Piece(thoughts[at], slice(row, row + len(encoded[at]))))
                row += len(encoded[at])
        return pieces, parts


_NO_TRUNK = Passage(np.empty(0, dtype=np.int32), np.empty(0, dtype=np.int64), ())


def _with_spacing(text: str, sentences: Sequence[Statement]) -> Iterator[str]:
    """Give a line break to the sentence before it and a space to the one after, as tokenizers do."""
    space = ""
    for sentence, following in zip(sentences, [*sentences[1:], None], strict=False):
        breaks = min(2, text.count("\n", sentence.stop, following.start)) if following else 0
        yield space + sentence.words + "\n" * breaks
        space = "" if breaks else " "


def _windows(sizes: Sequence[int], limit: int) -> Iterator[range]:
    """Group neighbours into runs of about one size, so that no short end is judged without what led to it."""
    target = sum(sizes) / max(1, math.ceil(sum(sizes) / limit))
    first = size = 0
    for at, own in enumerate(sizes):
        if size >= target or (size and size + own > limit):
            yield range(first, at)
            first, size = at, 0
        size += own
    if sizes:
        yield range(first, len(sizes))
