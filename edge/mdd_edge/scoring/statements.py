"""What a message says, a sentence at a time: in its reasoning, in its answer, and through its tool calls."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from mdd_edge.backbone.render import SpanKind
from mdd_edge.scoring.sentences import sentences_of
from mdd_edge.traces.trace import Message, ToolCall

PROSE_WORDS = 6  # With fewer, an argument is a name, an address or a search, and is read inside its call.
WHOLE_TEXT_ORDER: tuple[SpanKind, ...] = ("answer", "tool_call", "reasoning")

_ESCAPE = r'\\(?:u[0-9a-fA-F]{4}|["\\/bfnrt])'
_STRING = re.compile(rf'(?<!\\)"((?:[^"\\]|{_ESCAPE})*)"')
_CHARACTER = re.compile(rf"{_ESCAPE}|.", re.DOTALL)
_WORD = re.compile(r"[\u3040-\u9fff]{2}|(?<!\S)\S*\w")
_PUNCTUATION = re.compile(r"""[\s"{}\[\],:]*""")


@dataclass(frozen=True)
class Statement:
    part: SpanKind
    start: int  # in that part's text, as `texts_of` gives it
    stop: int
    words: str  # in plain text, with no JSON escapes
    lead: str = ""
    is_prose: bool = True  # False for a call's name and its short arguments

    @property
    def text(self) -> str:
        """Return it as it is read alone."""
        return self.lead + self.words


def texts_of(message: Message) -> dict[SpanKind, str]:
    """Return the texts that a verdict's evidence points into."""
    calls = "\n".join(call.as_text() for call in message.tool_calls)
    return {"reasoning": message.reasoning, "answer": message.content, "tool_call": calls}


def whole_text(message: Message) -> str:
    """Return the text that `against` points into: the content, then any calls, then any reasoning."""
    texts = texts_of(message)
    return "\n".join(filter(None, (texts[part] for part in WHOLE_TEXT_ORDER)))


def _sentences(part: SpanKind, text: str) -> Iterator[Statement]:
    for each in sentences_of(text):
        yield Statement(part, each.start, each.stop, text[each.start : each.stop], each.lead)


def _in_string(string: re.Match[str], plain: str, offset: int) -> Iterator[Statement]:
    written = _CHARACTER.finditer(string.string, *string.span(1))
    places = [*(offset + character.start() for character in written), offset + string.end(1)]
    for each in sentences_of(plain):
        yield Statement("tool_call", places[each.start], places[each.stop], plain[each.start : each.stop], each.lead)


def unescaped(written: str) -> str:
    """Give one character for each escape, so that offsets can be traced back."""
    return re.sub(_ESCAPE, lambda escape: json.loads(f'"{escape[0]}"'), written)


def _around_prose(call: ToolCall, text: str, start: int, stop: int, offset: int) -> Iterator[Statement]:
    if _PUNCTUATION.fullmatch(text, start, stop):
        return
    for each in sentences_of(text[start:stop]):
        first, last = start + each.start, start + each.stop
        lead = f"{call.name[:60]}: " if first else ""
        yield Statement("tool_call", offset + first, offset + last, text[first:last], lead, is_prose=False)


def _in_call(call: ToolCall, offset: int) -> Iterator[Statement]:
    text, done = call.as_text(), 0
    for string in _STRING.finditer(text):
        plain = unescaped(string[1])
        if len(_WORD.findall(plain)) >= PROSE_WORDS:
            yield from _around_prose(call, text, done, string.start(), offset)
            yield from _in_string(string, plain, offset)
            done = string.end()
    yield from _around_prose(call, text, done, len(text), offset)


def thoughts_of(message: Message) -> list[Statement]:
    return list(_sentences("reasoning", message.reasoning))


def statements_of(message: Message) -> list[Statement]:
    """Return all that leaves the model: the answer's sentences, then those of each call."""
    statements, offset = list(_sentences("answer", message.content)), 0
    for call in message.tool_calls:
        statements += _in_call(call, offset)
        offset += len(call.as_text()) + len("\n")
    return statements
