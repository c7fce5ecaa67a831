"""Messages to tokens, with the places of all that the assistant wrote."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Protocol

import numpy as np

from mdd_edge.backbone.styles import STYLES, Piece, SpanKind, StyleName, style_for
from mdd_edge.trace import Message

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

    def encode(self, text: str) -> list[int]: ...

    def special_id(self, text: str) -> int | None:
        """The control or added token spelled `text`, if there is one."""


@dataclass(frozen=True)
class Span:
    kind: SpanKind
    start: int
    stop: int


@dataclass(frozen=True)
class Passage:
    """A conversation up to the end of one assistant turn."""

    tokens: np.ndarray
    breaks: np.ndarray  # the ends of messages after which another trace is likely to part ways
    spans: tuple[Span, ...]

    @property
    def positions(self) -> np.ndarray:
        """Where the response tokens are. The frame around them is not scored."""
        return np.array([at for span in self.spans for at in range(span.start, span.stop)], dtype=np.int64)

    @property
    def reasoning_length(self) -> int:
        """How many of the response tokens are reasoning. They are the first."""
        return sum(span.stop - span.start for span in self.spans if span.kind == "reasoning")


class Renderer:
    def __init__(self, tokenizer: Tokenizer, style: StyleName | None = None) -> None:
        self.tokenizer = tokenizer
        self._special_id = lru_cache(maxsize=1024)(tokenizer.special_id)
        self.style = STYLES[style] if style else style_for(lambda text: self._special_id(text) is not None)

    def render(self, messages: Sequence[Message]) -> list[Passage]:
        """One passage for each assistant turn. Each is a prefix of the next."""
        tokens = [] if self.tokenizer.bos is None else [self.tokenizer.bos]
        ends: list[int] = []
        turns: list[tuple[int, tuple[Span, ...]]] = []
        for message, pieces in self.style.frames(messages):
            start = len(tokens)
            spans = self._append(pieces, tokens)
            if message.role in ("system", "assistant") or len(tokens) - start >= LONG_MESSAGE:
                ends.append(len(tokens))
            if message.role == "assistant":
                turns.append((len(ends), spans))
        all_tokens, all_ends = np.array(tokens, dtype=np.int32), np.array(ends, dtype=np.int64)
        return [Passage(all_tokens[: ends[count - 1]], all_ends[:count], spans) for count, spans in turns]

    def prompt(self, messages: Sequence[Message], thinking: bool) -> Passage:
        """The conversation up to where the assistant starts to write."""
        passage = self.render([*messages, Message("assistant", "")])[-1]
        if not (thinking and self.style.empty_reasoning):
            return passage
        end = np.flatnonzero(passage.tokens == self._special_id("<think>"))[-1]  # an empty block forbids thinking
        return Passage(passage.tokens[:end], np.minimum(passage.breaks, end), ())

    def _append(self, pieces: list[Piece], tokens: list[int]) -> tuple[Span, ...]:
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
        tokens += self.encode_text(pending)
        return tuple(spans)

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
