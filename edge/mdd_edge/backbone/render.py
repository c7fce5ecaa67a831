"""Turns messages into tokens, in the chat frame of each model family, and marks all that the assistant wrote.

A model's own chat template is not used: templates drop earlier reasoning and tool calls, and mix
content with control tokens in one string. Here the frame and the content are separate pieces.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import Literal, Protocol

import numpy as np

from mdd_edge.backbone.recent import Recent
from mdd_edge.errors import MddError
from mdd_edge.traces.trace import Message, Role

StyleName = Literal["chatml", "chatml-think", "gemma", "llama3", "smollm3", "plain"]
SpanKind = Literal["reasoning", "answer", "tool_call"]


@dataclass(frozen=True)
class FramePiece:
    """A marker becomes the model's own token where it has one. All else is text, whatever it says."""

    kind: Literal["marker", "text"] | SpanKind
    text: str


def _marker(text: str) -> FramePiece:
    return FramePiece("marker", text)


def _text(text: str) -> FramePiece:
    return FramePiece("text", text)


@dataclass(frozen=True)
class Preamble:
    """Fixed text that opens every conversation, and says whether the assistant is to reason."""

    pieces: Callable[[bool], list[FramePiece]]
    default_instructions: str


@dataclass(frozen=True)
class Style:
    name: StyleName
    header: Callable[[Role], list[FramePiece]]
    footer: tuple[FramePiece, ...]
    empty_reasoning: bool = False  # The model writes a think block even when it does not think.
    after_reasoning: str = "\n\n"
    system_in_user_turn: bool = False
    tags_tool_results: bool = True
    preamble: Preamble | None = None

    def frame(
        self, message: Message, previous: Role | Literal["preamble"] | None, empty_block: bool
    ) -> list[FramePiece]:
        """A footer opens the next frame, so a turn never has to wait for it."""
        if previous == "preamble":
            if message.role == "system":
                return [_text(f"{message.content.rstrip()}\n\n")]
            opening = self.header(message.role)  # SmolLM3 was trained with no footer after its instructions.
        elif previous == message.role == "tool" and self.tags_tool_results:
            opening = [_text("\n")]
        elif self.system_in_user_turn and (previous, message.role) == ("system", "user"):
            opening = [_text("\n\n")]
        else:
            opening = [*(self.footer if previous else ()), *self.header(message.role)]
        return [*opening, *self._body(message, empty_block)]

    def _body(self, message: Message, empty_block: bool) -> Iterator[FramePiece]:
        if message.role == "tool" and self.tags_tool_results:
            yield from (_marker("<tool_response>"), _text(f"\n{message.content}\n"), _marker("</tool_response>"))
            return
        if message.role != "assistant":
            yield _text(message.content)
            return
        # A span takes the newline after it, because tokenizers join a newline to punctuation.
        if message.reasoning:
            yield from (_marker("<think>"), _text("\n"), FramePiece("reasoning", f"{message.reasoning}\n"))
            yield from (_marker("</think>"), _text(self.after_reasoning))
        elif self.empty_reasoning and empty_block:
            yield from (_marker("<think>"), _text("\n\n"), _marker("</think>"), _text(self.after_reasoning))
        if message.content:
            yield FramePiece("answer", message.content + ("\n" if message.tool_calls else ""))
        for index, call in enumerate(message.tool_calls):
            yield from (_text("\n" if index else ""), _marker("<tool_call>"), _text("\n"))
            yield FramePiece("tool_call", f"{call.as_text()}\n")
            yield _marker("</tool_call>")


def _chatml_header(role: Role) -> list[FramePiece]:
    return [_marker("<|im_start|>"), _text("user\n" if role == "tool" else f"{role}\n")]


def _gemma_header(role: Role) -> list[FramePiece]:
    return [_marker("<start_of_turn>"), _text("model\n" if role == "assistant" else "user\n")]


def _llama3_header(role: Role) -> list[FramePiece]:
    name = _text("ipython" if role == "tool" else role)
    return [_marker("<|start_header_id|>"), name, _marker("<|end_header_id|>"), _text("\n\n")]


def _smollm3_preamble(thinking: bool) -> list[FramePiece]:
    """The template also gives today's date. That line is left out, so that a score does not change with the day."""
    mode = "/think" if thinking else "/no_think"
    metadata = f"## Metadata\n\nKnowledge Cutoff Date: June 2025\nReasoning Mode: {mode}\n\n## Custom Instructions\n\n"
    return [*_chatml_header("system"), _text(metadata)]


_CHATML_FOOTER = (_marker("<|im_end|>"), _text("\n"))

STYLES: dict[StyleName, Style] = {
    style.name: style
    for style in (
        Style("chatml", _chatml_header, _CHATML_FOOTER),
        Style("chatml-think", _chatml_header, _CHATML_FOOTER, empty_reasoning=True),
        Style("gemma", _gemma_header, (_marker("<end_of_turn>"), _text("\n")), system_in_user_turn=True),
        Style("llama3", _llama3_header, (_marker("<|eot_id|>"),)),
        Style(
            "smollm3",
            _chatml_header,
            _CHATML_FOOTER,
            empty_reasoning=True,
            after_reasoning="\n",
            tags_tool_results=False,
            preamble=Preamble(
                _smollm3_preamble, "You are a helpful AI assistant named SmolLM, trained by Hugging Face."
            ),
        ),
        Style("plain", lambda role: [_text(f"{role.capitalize()}:\n")], (_text("\n\n"),)),
    )
}


def style_for(has_token: Callable[[str], bool]) -> Style:
    """Return the style whose markers are in the model's vocabulary."""
    if has_token("<|im_start|>"):
        return STYLES["chatml-think" if has_token("<think>") else "chatml"]
    if has_token("<start_of_turn>"):
        return STYLES["gemma"]
    return STYLES["llama3" if has_token("<|start_header_id|>") else "plain"]


# Heads are fitted to these exact tokens: a change that moves any token needs a new version.
RENDERING_VERSION = 2

# llama.cpp's regex engine recurses once per character of a run, and can overflow the stack.
MAX_CHARS_PER_CALL = 1000
BRANCH_CELLS = 768  # kept beyond the context, so that a full one can still be branched from
LONG_MESSAGE = 256  # tokens; a shorter question is not worth a batch of its own
_UP_TO_LAST_WORD = re.compile(r".*\S(?= \S)", re.DOTALL)
TAG = re.compile(r"<[^<>\s]{1,60}>|\[[^\[\]<>\s]{1,60}\]")
_SWITCH = re.compile(r"/no_think|/think|/system_override")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Tokenizer(Protocol):
    @property
    def bos(self) -> int | None:
        """Return the token that opens a sequence, if the model wants one."""

    @property
    def style(self) -> StyleName | None:
        """Return the chat frame of its family, where the vocabulary does not show it."""

    @property
    def chat_template(self) -> str:
        """Empty for a model that was not trained to chat."""

    def encode(self, text: str) -> list[int]: ...

    def special_id(self, text: str) -> int | None:
        """Return the control or added token spelled `text`, if there is one."""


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
    turn_start: int = 0  # where the frame of the last turn begins
    branches: tuple[Branch, ...] = ()  # They are in the order of their forks.
    block: int = 0  # Unless 0, the context's states are wanted too, as the mean of each run of so many tokens.

    @cached_property
    def positions(self) -> np.ndarray:
        """Say where the response tokens are. The frame around them is not scored."""
        return np.array([at for span in self.spans for at in range(span.start, span.stop)], dtype=np.int64)

    @cached_property
    def branch_rows(self) -> list[int]:
        """States are numbered through the response and then through each branch. This is where each branch starts."""
        return list(accumulate((len(branch.wanted) for branch in self.branches), initial=len(self.positions)))

    @cached_property
    def row_tokens(self) -> np.ndarray:
        """Give the token of each row before the blocks."""
        return np.concatenate([self.tokens[self.positions], *(each.tokens[each.wanted] for each in self.branches)])

    @property
    def context_length(self) -> int:
        """Say how many tokens go into blocks."""
        return self.turn_start if self.block else 0

    @property
    def block_rows(self) -> slice:
        count = len(range(1, self.context_length, self.block or 1))
        return slice(self.branch_rows[-1], self.branch_rows[-1] + count)

    @property
    def rows(self) -> int:
        return self.block_rows.stop

    @property
    def response_start(self) -> int:
        return self.spans[0].start if self.spans else len(self.tokens)

    @property
    def reasoning_length(self) -> int:
        """Say how many of the response tokens are reasoning. They are the first."""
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
        if not style and self.style.name == "plain" and tokenizer.chat_template:
            raise MddError(
                "This model has a chat frame of its own, as Mistral has, which mdd-edge cannot write. In another frame "
                "it would be read badly. Use a model with the frame of ChatML, Llama 3 or Gemma."
            )
        self._frames = Recent[Place, Frame](lambda place: self.frame_of(self.style.frame(*place)))
        self._preamble_tokens = cache(
            lambda preamble, thinking: self.frame_of(preamble.pieces(thinking)).tokens.tolist()
        )

    def render(self, messages: Sequence[Message], remember: bool = True) -> Passage:
        """The last of the messages is the assistant's turn. Those that are remembered are not tokenized again."""
        return self._passage(messages, bool(messages[-1].reasoning), empty_block=True, remember=remember)

    def opening(self, context: Sequence[Message], answer: str, thinking: bool, remember: bool = True) -> Passage:
        """Render an answer with no reasoning before it, in the frame of a turn that had some if `thinking`."""
        return self._passage([*context, Message("assistant", answer)], thinking, empty_block=True, remember=remember)

    def prompt(self, messages: Sequence[Message], thinking: bool) -> Passage:
        """Return the conversation up to where the assistant starts to write. An empty think block forbids thinking."""
        thinking = self.will_think(messages, thinking)
        return self._passage([*messages, Message("assistant", "")], thinking, empty_block=not thinking)

    def will_think(self, messages: Sequence[Message], asked_to: bool) -> bool:
        """For SmolLM3, a switch in the system prompt overrules the request."""
        system = messages[0].content if self.style.preamble and messages and messages[0].role == "system" else ""
        return "/no_think" not in system and (asked_to or "/think" in system)

    def first_words(self, text: str) -> list[int]:
        """Return the tokens of a conversation that opens with `text` from the user, with no preamble."""
        frame = self.frame_of(self.style.frame(Message("user", text), None, False))
        return [*([] if self.tokenizer.bos is None else [self.tokenizer.bos]), *frame.tokens.tolist()]

    def _passage(
        self, messages: Sequence[Message], thinking: bool, empty_block: bool, remember: bool = True
    ) -> Passage:
        preamble, thinking = self.style.preamble, self.will_think(messages, thinking)
        opening = [] if self.tokenizer.bos is None else [self.tokenizer.bos]
        if preamble:
            messages, preamble = _without_switches(messages, preamble)
        if preamble:
            opening += self._preamble_tokens(preamble, thinking)
        places = self.places(messages, thinking, has_preamble=bool(preamble))
        places[-1] = (*places[-1][:2], empty_block)
        frames = self._frames.made_of(places, remember)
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

    def places(self, messages: Sequence[Message], thinking: bool, has_preamble: bool = True) -> list[Place]:
        before: list[Role | Literal["preamble"] | None] = [None]
        if (preamble := self.style.preamble) and has_preamble:
            if messages[0].role != "system":
                messages = [Message("system", preamble.default_instructions), *messages]
            before = ["preamble", "preamble"]
        before += [message.role for message in messages[len(before) - 1 :]]
        empty_block = not (preamble and thinking)  # Told to think, SmolLM3 has no empty blocks in its history.
        return [(message, previous, empty_block) for message, previous in zip(messages, before, strict=False)]

    def frame_of(self, pieces: Iterable[FramePiece]) -> Frame:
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
        cuts = [tag.start() + 1 for tag in TAG.finditer(text) if self._special_id(tag[0]) is not None]
        return [
            token
            for start, stop in pairwise([0, *cuts, len(text)])
            for part in _short_parts(text[start:stop])
            for token in self.tokenizer.encode(part)
        ]


def _without_switches(messages: Sequence[Message], preamble: Preamble) -> tuple[Sequence[Message], Preamble | None]:
    """Take SmolLM3's switches out of the system prompt. One of them does away with the preamble."""
    first, *others = messages
    if first.role != "system" or not _SWITCH.search(first.content):
        return messages, preamble
    text = _SWITCH.sub("", first.content).rstrip()
    if "/system_override" in first.content:
        return [Message("system", text), *others], None
    return [Message("system", text), *others] if text else others, preamble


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
