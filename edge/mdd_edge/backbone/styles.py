"""How each model family frames a conversation.

A model's own chat template is not used: templates drop earlier reasoning and tool calls, and mix
content with control tokens in one string. Here the frame and the content are separate pieces.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from mdd_edge.trace import Message, Role

StyleName = Literal["chatml", "chatml-think", "gemma", "llama3", "plain"]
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
class Style:
    name: StyleName
    header: Callable[[Role], list[Piece]]
    footer: tuple[Piece, ...]
    empty_reasoning: bool = False  # Qwen3 writes a think block even when it does not think
    system_in_user_turn: bool = False

    def frames(self, messages: Sequence[Message]) -> Iterator[tuple[Message, list[Piece]]]:
        """Each message with its pieces. A footer opens the next frame, so a turn never has to wait for it."""
        previous: Role | None = None
        for message in messages:
            if previous == message.role == "tool":
                opening = [_text("\n")]
            elif self.system_in_user_turn and (previous, message.role) == ("system", "user"):
                opening = [_text("\n\n")]
            else:
                opening = [*(self.footer if previous else ()), *self.header(message.role)]
            yield message, [*opening, *self._body(message)]
            previous = message.role

    def _body(self, message: Message) -> Iterator[Piece]:
        if message.role == "tool":
            yield from (_marker("<tool_response>"), _text(f"\n{message.content}\n"), _marker("</tool_response>"))
            return
        if message.role != "assistant":
            yield _text(message.content)
            return
        # A span takes the newline after it, because tokenizers join a newline to punctuation.
        if message.reasoning:
            yield from (_marker("<think>"), _text("\n"), Piece("reasoning", f"{message.reasoning}\n"))
            yield from (_marker("</think>"), _text("\n\n"))
        elif self.empty_reasoning:
            yield from (_marker("<think>"), _text("\n\n"), _marker("</think>"), _text("\n\n"))
        if message.content:
            yield Piece("answer", message.content + ("\n" if message.tool_calls else ""))
        for index, call in enumerate(message.tool_calls):
            name = json.dumps(call.name, ensure_ascii=False)
            yield from (_text("\n" if index else ""), _marker("<tool_call>"), _text("\n"))
            yield Piece("tool_call", f'{{"name": {name}, "arguments": {call.arguments}}}\n')
            yield _marker("</tool_call>")


def _chatml_header(role: Role) -> list[Piece]:
    return [_marker("<|im_start|>"), _text("user\n" if role == "tool" else f"{role}\n")]


def _gemma_header(role: Role) -> list[Piece]:
    return [_marker("<start_of_turn>"), _text("model\n" if role == "assistant" else "user\n")]


def _llama3_header(role: Role) -> list[Piece]:
    name = _text("ipython" if role == "tool" else role)
    return [_marker("<|start_header_id|>"), name, _marker("<|end_header_id|>"), _text("\n\n")]


_CHATML_FOOTER = (_marker("<|im_end|>"), _text("\n"))

STYLES: dict[StyleName, Style] = {
    style.name: style
    for style in (
        Style("chatml", _chatml_header, _CHATML_FOOTER),
        Style("chatml-think", _chatml_header, _CHATML_FOOTER, empty_reasoning=True),
        Style("gemma", _gemma_header, (_marker("<end_of_turn>"), _text("\n")), system_in_user_turn=True),
        Style("llama3", _llama3_header, (_marker("<|eot_id|>"),)),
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
