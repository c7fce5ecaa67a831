"""Messages to tokens, with the places of all that the assistant wrote."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import Literal, Protocol

import numpy as np

from mdd_edge.backbone.styles import STYLES, Piece, SpanKind, StyleName, style_for
from mdd_edge.traces.trace import Message, Role

# Heads are fitted to these exact tokens: a change that moves any token needs a new version.
RENDERING_VERSION = 1

# llama.cpp's regex engine recurses once per character of a run, and can overflow the stack.
MAX_CHARS_PER_CALL = 1000
LONG_MESSAGE = 256  # tokens; a shorter question is not worth a batch of its own
_UP_TO_LAST_WORD = re.compile(r".*\S(?= \S)", re.DOTALL)
_TAG = re.compile(r"<[^<>\s]{1,60}>|\[[^\[\]<>\s]{1,60}\]")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Tokenizer(Protocol):
    @property
    def bos(self) -> int | None:
        """The token that opens a sequence, if the model wants one."""

    @property
    def style(self) -> StyleName | None:
        """The chat frame of its family, where the vocabulary does not show it."""

    def encode(self, text: str) -> list[int]: ...

    def special_id(self, text: str) -> int | None:
        """The control or added token spelled `text`, if there is one."""


@dataclass(frozen=True)
class Span:
    kind: SpanKind
    start: int
    stop: int


@dataclass(frozen=True)
class Branch:
    """Tokens that are read as if they followed the first `fork` tokens of a passage. No other branch sees them."""

    fork: int
    tokens: np.ndarray
    wanted: np.ndarray  # The offsets in `tokens` whose states are handed out.


@dataclass(frozen=True)
class Passage:
    """A conversation up to the end of one assistant turn."""

    tokens: np.ndarray
    breaks: np.ndarray  # the ends of messages after which another trace is likely to part ways
    spans: tuple[Span, ...]
    turn_start: int = 0  # This is where the frame of the last turn begins.
    branches: tuple[Branch, ...] = ()  # They are in the order of their forks.

    @cached_property
    def positions(self) -> np.ndarray:
        """Where the response tokens are. The frame around them is not scored."""
        return np.array([at for span in self.spans for at in range(span.start, span.stop)], dtype=np.int64)

    @cached_property
    def branch_rows(self) -> list[int]:
        """States are numbered through the response and then through each branch. This is where each branch starts."""
        return list(accumulate((len(branch.wanted) for branch in self.branches), initial=len(self.positions)))

    @property
    def rows(self) -> int:
        return self.branch_rows[-1]

    @property
    def reasoning_length(self) -> int:
        """How many of the response tokens are reasoning. They are the first."""
        return sum(span.stop - span.start for span in self.spans if span.kind == "reasoning")


@dataclass(frozen=True)
class Frame:
    """One message's tokens, with those that open it."""

    tokens: np.ndarray
    spans: tuple[Span, ...]


Place = tuple[Message, Role | Literal["preamble"] | None, bool]  # These are the arguments of `Style.frame`.


class Renderer:
    def __init__(self, tokenizer: Tokenizer, style: StyleName | None = None) -> None:
        self.tokenizer = tokenizer
        self._special_id = lru_cache(maxsize=1024)(tokenizer.special_id)
        style = style or tokenizer.style
        self.style = STYLES[style] if style else style_for(lambda text: self._special_id(text) is not None)
        self._latest: dict[Place, Frame] = {}  # With these, a conversation is tokenized once for all of its turns.

    def render(self, messages: Sequence[Message], remember: bool = True) -> Passage:
        """The last of the messages is the assistant's turn. Those that are remembered are not tokenized again."""
        return self._passage(messages, bool(messages[-1].reasoning), empty_block=True, remember=remember)

    def prompt(self, messages: Sequence[Message], thinking: bool) -> Passage:
        """The conversation up to where the assistant starts to write. An empty think block forbids thinking."""
        return self._passage([*messages, Message("assistant", "")], thinking, empty_block=not thinking)

    def _passage(
        self, messages: Sequence[Message], thinking: bool, empty_block: bool, remember: bool = True
    ) -> Passage:
        preamble = self.style.preamble
        opening = [] if self.tokenizer.bos is None else [self.tokenizer.bos]
        if preamble:
            opening += self.frame_of(preamble.pieces(thinking)).tokens.tolist()
        places = self.places(messages, thinking)
        places[-1] = (*places[-1][:2], empty_block)
        frames = [self._latest.get(place) or self.frame_of(self.style.frame(*place)) for place in places]
        if remember:
            self._latest = dict(zip(places, frames, strict=True))
        end = len(opening)
        breaks = [end] if preamble else []
        for (message, *_), frame in zip(places, frames, strict=True):
            end += len(frame.tokens)
            if message.role in ("system", "assistant") or len(frame.tokens) >= LONG_MESSAGE:
                breaks.append(end)
        start = end - len(frames[-1].tokens)
        return Passage(
            np.concatenate([np.array(opening, dtype=np.int32), *(frame.tokens for frame in frames)]),
            np.array(breaks, dtype=np.int64),
            tuple(Span(span.kind, start + span.start, start + span.stop) for span in frames[-1].spans),
            start,
        )

    def places(self, messages: Sequence[Message], thinking: bool) -> list[Place]:
        before: list[Role | Literal["preamble"] | None] = [None]
        if preamble := self.style.preamble:
            if messages[0].role != "system":
                messages = [Message("system", preamble.default_instructions), *messages]
            before = ["preamble", "preamble"]
        before += [message.role for message in messages[len(before) - 1 :]]
        empty_block = not (preamble and thinking)  # Told to think, SmolLM3 has no empty blocks in its history.
        return [(message, previous, empty_block) for message, previous in zip(messages, before, strict=False)]

    def frame_of(self, pieces: Iterable[Piece]) -> Frame:
        tokens: list[int] = []
        spans = []
        pending = ""  # neighbouring text is tokenized together, as it would be in a template
        for piece in pieces:
            marker = self._special_id(piece.text) if piece.kind == "marker" else None
            if marker is not None:
                tokens += [*self.encode_text(pending), marker]
                pending = ""
            elif piece.kind == "marker" or piece.kind == "text":
                pending += piece.text
            else:
                tokens += self.encode_text(pending)
                pending, start = "", len(tokens)
                tokens += self.encode_text(piece.text)
                if len(tokens) > start:
                    spans.append(Span(piece.kind, start, len(tokens)))
        return Frame(np.array(tokens + self.encode_text(pending), dtype=np.int32), tuple(spans))

    def encode_text(self, text: str) -> list[int]:
        """Tokens that spell `text`, none of which is a control token."""
        text = unicodedata.normalize("NFC", _SURROGATE.sub("\ufffd", text))
        # llama.cpp matches added tokens such as <think> even when told not to, so cut them in two.
        cuts = [tag.start() + 1 for tag in _TAG.finditer(text) if self._special_id(tag[0]) is not None]
        return [
            token
            for start, stop in pairwise([0, *cuts, len(text)])
            for part in _short_parts(text[start:stop])
            for token in self.tokenizer.encode(part)
        ]


def _short_parts(text: str) -> Iterator[str]:
    """Cut before a word where there is one, which leaves the tokens as they would have been."""
    start = 0
    while len(text) - start > MAX_CHARS_PER_CALL:
        words = _UP_TO_LAST_WORD.match(text, start, start + MAX_CHARS_PER_CALL)
        stop = words.end() if words else start + MAX_CHARS_PER_CALL
        yield text[start:stop]
        start = stop
    if start < len(text):
        yield text[start:]
