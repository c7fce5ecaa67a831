"""Separates reasoning that a model wrote inline from its answer. Only the tags are dropped."""

import html
import re

from mdd_edge.backbone.families import FAMILIES

# After the families' own marks come those of models that may write a log, though they cannot be a backbone.
_TAGS = (
    *dict.fromkeys(marks for family in FAMILIES for marks in family.reasoning),
    ("<thinking>", "</thinking>"),
    ("<reason>", "</reason>"),
    ("<reasoning>", "</reasoning>"),
    ("<thought>", "</thought>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel>thought", "<channel|>"),
)
_SPACE = re.compile(r"\s*")
_OPEN_WEBUI = re.compile(r'<details type="reasoning"[^<>]*>\s*(?:<summary>[^<>]*</summary>)?')
_HARMONY_END = re.compile(r"<\|(?:end|return|call)\|>")
_HARMONY_RECIPIENT = re.compile(r"\bto=([\w.-]+)")


def split_reasoning(text: str) -> tuple[list[str], str]:
    """The reasoning blocks in `text`, and its answer."""
    if text.lstrip().startswith(("<|channel|>", "<|start|>")):
        return _harmony(text)
    blocks, answer = _open_webui(text) if _OPEN_WEBUI.match(text.lstrip()) else _tagged(text)
    bare = answer.strip()
    if bare.startswith("<output>") and bare.endswith("</output>"):
        return blocks, bare.removeprefix("<output>").removesuffix("</output>")
    return blocks, answer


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


def _open_webui(text: str) -> tuple[list[str], str]:
    answer, *sections = _OPEN_WEBUI.split(text)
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
    if not blocks:
        # Some templates put the opening tag in the prompt, so the output holds only the closing one.
        before, closed, after = text.partition("</think>")
        if closed and "<think>" not in before:
            return [before], after
    return blocks, text[at:]


def _skip_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at
