"""Fits a conversation that is longer than the backbone's context, keeping what bears on the turn that is judged.

It is cut into excerpts. The latest are kept, and of the earlier ones the opening, the records and the least ordinary.
That choice moves only now and then, so the next turn finds it in the cache. Then, for each sentence of the turn and of
its question, the excerpts that share the rarest words with it are brought back. Those that find no room are handed on,
to be read with their sentence alone.
"""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby

from mdd_edge.backbone.recent import Recent
from mdd_edge.backbone.render import Renderer
from mdd_edge.scoring.json_records import json_pieces
from mdd_edge.scoring.sentences import sentences_of
from mdd_edge.scoring.words import WordIndex, words_of
from mdd_edge.traces.trace import Message

# These are shares of the room. The latest excerpts grow from theirs into all that is left, and are then cut back.
EARLY_SHARE, RECALLED_SHARE, LEAST_LATEST_SHARE = 0.32, 0.2, 0.16
EXCERPT_TOKENS = 96
CHARACTERS_A_TOKEN = 3  # in JSON
FRAME_TOKENS = 12  # No family's frame around a message takes more.
BEST_MATCHES = 2  # So many excerpts are taken to bear on each sentence.
COMMON_SHARE = 0.1  # A word that stands in more of the excerpts says nothing of which one is meant.
RECALLED = "From earlier in this conversation:"


@dataclass(frozen=True)
class Excerpt:
    message: Message  # the whole message where that is short, and else a piece of its text
    tokens: int
    words: frozenset[str]

    @property
    def quoted(self) -> str:
        return f"[{self.message.role}] {_text(self.message)}"


@dataclass(frozen=True)
class Shortened:
    messages: tuple[Message, ...]
    left_out: int  # tokens
    complete: bool  # Whether every excerpt that bears on the turn found room.
    still_needed: tuple[tuple[str, ...], ...] = ()  # For each sentence that was given, its excerpts that found none.

    @classmethod
    def whole(cls, messages: Sequence[Message]) -> "Shortened":
        return cls(tuple(messages), left_out=0, complete=True)


def _text(message: Message) -> str:
    return "\n".join(
        filter(None, (message.reasoning, message.content, *(call.as_text() for call in message.tool_calls)))
    )


def _best_matches(index: WordIndex, excerpts: int, sentence: str) -> list[int]:
    """Of equal matches the latest wins, because a later record replaces an earlier one."""
    shared = index.matches(sentence, most_holders=max(BEST_MATCHES + 1, COMMON_SHARE * excerpts))
    return heapq.nlargest(BEST_MATCHES, shared, key=lambda at: (shared[at], at))


def _best_first(matches: Sequence[list[int]]) -> Iterator[int]:
    """The best match of every sentence comes before any second best."""
    return (own[rank] for rank in range(BEST_MATCHES) for own in matches if rank < len(own))


def _sentences_in(text: str) -> list[str]:
    return [text[each.start : each.stop] for each in sentences_of(text)]


def _asked_in(context: Sequence[Message]) -> list[str]:
    """Where the question is a whole document, what it asks stands at one end."""
    asked = _sentences_in(next((message.content for message in reversed(context) if message.role == "user"), ""))
    return [*asked[-2:], *asked[:1]]


def recalling(quoted: Iterable[str]) -> Message:
    return Message("tool", "\n".join([RECALLED, *quoted]))


def _fitting(wanted: Iterable[int], excerpts: Sequence[Excerpt], room: float) -> list[int]:
    """Return the excerpts that fit, when taken in the order of `wanted`."""
    taken = []
    for at in wanted:
        if excerpts[at].tokens <= room:
            room -= excerpts[at].tokens
            taken.append(at)
    return sorted(taken)


class Shortener:
    def __init__(self, renderer: Renderer, context: int) -> None:
        self._renderer, self._context = renderer, context
        self._excerpts = Recent[Message, list[Excerpt]](lambda message: list(self._cut(message)))

    def fit(self, messages: Sequence[Message], turn_tokens: int, sentences: Sequence[str] | None = None) -> Shortened:
        """A turn longer than half of the context is left whole, and the tap reads it through a sliding window.

        A caller that gives the turn's `sentences` must itself read each with what it still needs.
        """
        *before, turn = messages
        room = self._context - self._room_for_turn(turn_tokens)
        by_message = self._excerpts.made_of(before)
        owners = [number for number, own in enumerate(by_message) for _ in own]
        excerpts = [excerpt for own in by_message for excerpt in own]
        starts = list(accumulate((excerpt.tokens for excerpt in excerpts), initial=0))
        if starts[-1] <= room:
            return Shortened.whole(messages)

        latest = (1 - EARLY_SHARE - RECALLED_SHARE) * room
        step = latest - LEAST_LATEST_SHARE * room
        edge = math.ceil((starts[-1] - latest) / step) * step
        first_latest = next(at for at, start in enumerate(starts) if start >= edge)
        early = self._early(excerpts[:first_latest], room * EARLY_SHARE)
        kept = [*early, *range(first_latest, len(excerpts))]
        spare = room - sum(excerpts[at].tokens for at in kept)
        index, asked = WordIndex([excerpt.words for excerpt in excerpts]), _asked_in(before)
        said = _sentences_in(_text(replace(turn, reasoning="")) or turn.reasoning) if sentences is None else sentences
        matches = [_best_matches(index, len(excerpts), sentence) for sentence in (*asked, *said)]
        of_question, of_turn = matches[: len(asked)], matches[len(asked) :]
        bearing = dict.fromkeys([*_best_first(of_question), *_best_first(of_turn)])
        missing = [at for at in bearing if at < first_latest and at not in early]
        recalled = _fitting(missing, excerpts, spare)

        shortened = [_joined([excerpts[at] for at in own]) for _, own in groupby(kept, key=owners.__getitem__)]
        if recalled:
            last_asks = bool(shortened) and shortened[-1].role == "user"
            shortened.insert(len(shortened) - last_asks, recalling(excerpts[at].quoted for at in recalled))
        left_out = starts[-1] - sum(excerpts[at].tokens for at in (*kept, *recalled))
        unread = set(missing) - set(recalled)
        if sentences is None:
            return Shortened((*shortened, turn), left_out, complete=not unread)
        # If even the question's excerpts find no room, every sentence needs the best of them.
        for_all = [at for at in _best_first(of_question) if at in unread][:1]
        needed = ([at for at in dict.fromkeys((*own, *for_all)) if at in unread] for own in of_turn)
        return Shortened(
            (*shortened, turn), left_out, True, tuple(tuple(excerpts[at].quoted for at in own) for own in needed)
        )

    def _room_for_turn(self, tokens: int) -> int:
        """Return one of three sizes, so that one turn after another keeps the same excerpts."""
        for room in (self._context // 8, self._context // 4):
            if tokens <= room:
                return room
        return self._context // 2

    def _cut(self, message: Message) -> Iterator[Excerpt]:
        text, limit = _text(message), min(EXCERPT_TOKENS, self._context // 16)
        sentences = sentences_of(text)
        sizes = [len(self._renderer.encode_text(text[each.start : each.stop])) + 1 for each in sentences]
        if sum(sizes) <= 2 * limit:
            yield Excerpt(message, len(self._renderer.encode_text(text)) + FRAME_TOKENS, words_of(text))
            return
        ends = accumulate(sizes)
        runs = (list(run) for _, run in groupby(sentences, key=lambda _: next(ends) // limit))
        in_prose = (own[0].lead + text[own[0].start : own[-1].stop] for own in runs)
        for piece in json_pieces(text, CHARACTERS_A_TOKEN * 2 * limit) or in_prose:
            size = len(self._renderer.encode_text(piece)) + FRAME_TOKENS
            yield Excerpt(Message(message.role, piece), size, words_of(piece))

    @staticmethod
    def _early(excerpts: Sequence[Excerpt], room: float) -> list[int]:
        index = WordIndex([excerpt.words for excerpt in excerpts])
        ends = accumulate(excerpt.tokens for excerpt in excerpts)
        opening = max(1, sum(end <= room / 4 for end in ends))

        def rank(at: int) -> tuple[bool, bool, float]:
            return at >= opening, excerpts[at].message.role not in ("system", "tool"), -index.oddness(at)

        return _fitting(sorted(range(len(excerpts)), key=rank), excerpts, room)


def _joined(pieces: Sequence[Excerpt]) -> Message:
    first = pieces[0].message
    return first if len(pieces) == 1 else Message(first.role, "\n".join(piece.message.content for piece in pieces))
