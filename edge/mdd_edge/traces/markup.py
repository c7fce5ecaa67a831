"""Separates what stands inline in an assistant's text: reasoning, tool calls and the answer. Only marks are dropped."""

import html
import re
from collections.abc import Iterator
from typing import Any

from mdd_edge.traces.values import parsed

_TAGS = (
    ("<think>", "</think>"),
    ("[THINK]", "[/THINK]"),
    ("<unused94>thought", "<unused95>"),
    ("<thinking>", "</thinking>"),
    ("<reason>", "</reason>"),
    ("<reasoning>", "</reasoning>"),
    ("<thought>", "</thought>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel>thought", "<channel|>"),
    ("<seed:think>", "</seed:think>"),
    ("◁think▷", "◁/think▷"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("Here is my thought process:", "Here is my response:"),
)
_ANSWER_TAGS = (
    ("<output>", "</output>"),
    ("<answer>", "</answer>"),
    ("<response>", "</response>"),
    ("<|begin_of_solution|>", "<|end_of_solution|>"),
    ("<|START_RESPONSE|>", "<|END_RESPONSE|>"),
)
_SHOWN_CALL = re.compile(r'<details type="tool_calls"([^<>]*)>\s*(?:<summary>[^<>]*</summary>)?\s*</details>')
_ATTRIBUTE = re.compile(r'\b(name|arguments|result)="([^"]*)"')
_CHATML_TURN = re.compile(r"<\|im_start\|>(\w+)\n")
_WRITTEN_CALL = re.compile(r"<tool_call>((?:(?!</?tool_call>).)*)</tool_call>", re.DOTALL)
_WRITTEN_RESULT = re.compile(r"</?tool_response>")
_SPACE = re.compile(r"\s*")
# Open WebUI and Dify fold the reasoning away.
_FOLDED = re.compile(
    r'<details type="reasoning"[^<>]*>\s*(?:<summary>[^<>]*</summary>)?'
    r"|<details [^<>]*>\s*<summary>\s*Thinking\W*</summary>"
)
# A tag that stands in a sentence, in quotes or in code is only mentioned.
_LONE_CLOSING = re.compile(r"""(?<![ `'"(<*])</think>(?![`'"),.*]| [a-z])|</think>(?=\n\n)""")
_BARE_HARMONY = re.compile(r"analysis(?![ a-z])(.*?)assistantfinal", re.DOTALL)  # with its special tokens stripped
_HARMONY_END = re.compile(r"<\|(?:end|return|call)\|>")
_HARMONY_RECIPIENT = re.compile(r"\bto=([\w.-]+)")


def split_reasoning(text: str) -> tuple[list[str], str]:
    """Return the reasoning blocks in `text`, and its answer."""
    if text.lstrip().startswith(("<|channel|>", "<|start|>")):
        return _harmony(text)
    if bare_harmony := _BARE_HARMONY.match(text):
        return [bare_harmony[1]], text[bare_harmony.end() :]
    blocks, answer = _unfolded(text) if _FOLDED.match(text.lstrip()) else _tagged(text)
    bare = answer.strip()
    for start, stop in _ANSWER_TAGS:
        if bare.startswith(start) and bare.endswith(stop):
            return blocks, bare.removeprefix(start).removesuffix(stop)
    return blocks, answer


def shown_parts(text: str) -> Iterator[str | dict[str, Any]]:
    """Return the text between the tool calls that Open WebUI writes into it, and each call as a part."""
    for at, piece in enumerate(_SHOWN_CALL.split(text)):
        if at % 2:
            fields = {name: parsed(html.unescape(value)) for name, value in _ATTRIBUTE.findall(piece)}
            yield {"type": "tool_call", **fields}
        elif piece:
            yield piece


def templated_messages(prompt: str) -> list[dict[str, Any]] | None:
    """Return the messages of a prompt that was logged after a ChatML template had been applied, if it is one."""
    if not prompt.startswith("<|im_start|>"):
        return None
    before, *pieces = _CHATML_TURN.split(prompt)
    if before or pieces[-2:-1] != ["assistant"] or re.sub(r"</?think>", "", pieces[-1]).strip():
        return None
    messages = []
    for role, framed in zip(pieces[:-2:2], pieces[1:-2:2], strict=True):
        text = framed.strip().removesuffix("<|im_end|>")
        calls = [parsed(call) for call in _WRITTEN_CALL.findall(text)] if role == "assistant" else []
        if calls and all(isinstance(call, dict) for call in calls):
            messages.append({"role": role, "content": _WRITTEN_CALL.sub("", text), "tool_calls": calls})
        elif _WRITTEN_RESULT.match(text):
            messages += ({"role": "tool", "content": each} for each in _WRITTEN_RESULT.split(text) if each.strip())
        else:
            messages.append({"role": role, "content": text})
    return messages


def _harmony(text: str) -> tuple[list[str], str]:
    """gpt-oss writes channels. A tool call stays in the answer, after the name of its recipient."""
    reasoning: list[str] = []
    answer: list[str] = []
    for segment in _HARMONY_END.split(text):
        header, found, body = segment.partition("<|message|>")
        if not found:
            answer.append(header)
        elif recipient := _HARMONY_RECIPIENT.search(header):
            answer.append(f"{recipient[1]} {body}")
        else:
            (reasoning if "<|channel|>analysis" in header else answer).append(body)
    return reasoning, "\n".join(part for part in answer if part.strip())


def _unfolded(text: str) -> tuple[list[str], str]:
    answer, *sections = _FOLDED.split(text)
    quoted, _, after = zip(*(section.partition("</details>") for section in sections), strict=True)
    blocks = [re.sub(r"(?m)^> ?", "", html.unescape(block)) for block in quoted]
    return blocks, "".join((answer, *after))


def _tagged(text: str) -> tuple[list[str], str]:
    """Only blocks that open the text are reasoning. A tag further on is part of the answer."""
    blocks: list[str] = []
    at = _skip_space(text, 0)
    while tags := next((pair for pair in _TAGS if text.startswith(pair[0], at)), None):
        start = at + len(tags[0])
        stop = text.find(tags[1], start)
        if stop < 0:  # cut off while it was still thinking
            return [*blocks, text[start:]], ""
        blocks.append(text[start:stop])
        at = _skip_space(text, stop + len(tags[1]))
    # Some templates put the opening tag in the prompt, so the output holds only the closing one.
    if not blocks and (closing := _LONE_CLOSING.search(text)):
        before = text[: closing.start()]
        if "<think>" not in before and before.count("```") % 2 == 0:
            return [before], text[closing.end() :]
    return blocks, text[at:]


def _skip_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at
