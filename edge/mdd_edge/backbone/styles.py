"""How each model family frames a conversation.

A model's own chat template is not used: templates drop earlier reasoning and tool calls, and mix
content with control tokens in one string. Here the frame and the content are separate pieces.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from mdd_edge.traces.trace import Message, Role

StyleName = Literal["chatml", "chatml-think", "gemma", "llama3", "smollm3", "plain"]
SpanKind = Literal["reasoning", "answer", "tool_call"]


@dataclass(frozen=True)
class Piece:
    """A marker becomes the model's own token where it has one. All else is text, whatever it says."""

    kind: Literal["marker", "text"] | SpanKind
    text: str


def _marker(text: str) -> Piece:
    return Piece("marker", text)


def _text(text: str) -> Piece:
    return Piece("text", text)


@dataclass(frozen=True)
class Preamble:
    """Fixed text that opens every conversation, and says whether the assistant is to reason."""

    pieces: Callable[[bool], list[Piece]]
    default_instructions: str


@dataclass(frozen=True)
class Style:
    name: StyleName
    header: Callable[[Role], list[Piece]]
    footer: tuple[Piece, ...]
    empty_reasoning: bool = False  # The model writes a think block even when it does not think.
    after_reasoning: str = "\n\n"
    system_in_user_turn: bool = False
    tags_tool_results: bool = True
    preamble: Preamble | None = None

    def frame(self, message: Message, previous: Role | Literal["preamble"] | None, empty_block: bool) -> list[Piece]:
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

    def _body(self, message: Message, empty_block: bool) -> Iterator[Piece]:
        if message.role == "tool" and self.tags_tool_results:
            yield from (_marker("<tool_response>"), _text(f"\n{message.content}\n"), _marker("</tool_response>"))
            return
        if message.role != "assistant":
            yield _text(message.content)
            return
        # A span takes the newline after it, because tokenizers join a newline to punctuation.
        if message.reasoning:
            yield from (_marker("<think>"), _text("\n"), Piece("reasoning", f"{message.reasoning}\n"))
            yield from (_marker("</think>"), _text(self.after_reasoning))
        elif self.empty_reasoning and empty_block:
            yield from (_marker("<think>"), _text("\n\n"), _marker("</think>"), _text(self.after_reasoning))
        if message.content:
            yield Piece("answer", message.content + ("\n" if message.tool_calls else ""))
        for index, call in enumerate(message.tool_calls):
            yield from (_text("\n" if index else ""), _marker("<tool_call>"), _text("\n"))
            yield Piece("tool_call", f"{call.as_text()}\n")
            yield _marker("</tool_call>")


def _chatml_header(role: Role) -> list[Piece]:
    return [_marker("<|im_start|>"), _text("user\n" if role == "tool" else f"{role}\n")]


def _gemma_header(role: Role) -> list[Piece]:
    return [_marker("<start_of_turn>"), _text("model\n" if role == "assistant" else "user\n")]


def _llama3_header(role: Role) -> list[Piece]:
    name = _text("ipython" if role == "tool" else role)
    return [_marker("<|start_header_id|>"), name, _marker("<|end_header_id|>"), _text("\n\n")]


def _smollm3_preamble(thinking: bool) -> list[Piece]:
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
    """The style whose markers are in the model's vocabulary."""
    if has_token("<|im_start|>"):
        return STYLES["chatml-think" if has_token("<think>") else "chatml"]
    if has_token("<start_of_turn>"):
        return STYLES["gemma"]
    return STYLES["llama3" if has_token("<|start_header_id|>") else "plain"]
