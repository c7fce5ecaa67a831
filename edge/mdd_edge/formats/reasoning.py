"""Separates reasoning that a model wrote inline from its answer. Only the tags are dropped."""

import re

_TAGS = (
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<reason>", "</reason>"),
    ("<reasoning>", "</reasoning>"),
    ("<thought>", "</thought>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("[THINK]", "[/THINK]"),
    ("<|channel>thought", "<channel|>"),
)
_SPACE = re.compile(r"\s*")


def split_reasoning(text: str) -> tuple[list[str], str]:
    """The reasoning blocks that open `text`, and the rest. A tag further on is part of the answer."""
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
