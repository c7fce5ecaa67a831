"""Cuts text into pieces that can each be judged alone: sentences, list items, table rows and runs of code.

Every character but white space lands in exactly one piece. A wrong cut can drop a "not", while a missed one only makes
a piece longer, so a doubtful full stop does not cut. The rules are our own because sentencex, syntok, pySBD and
Bling Fire each cut some of the cases in the tests wrongly, and none keeps a list's lead-in or a table's header.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

SHORTEST, LONGEST = 16, 320  # in UTF-8 bytes, which follow tokens more closely than characters do
LONGEST_ABBREVIATION = 5  # letters

_LINE = re.compile(r"[^\r\n]+")
_FENCE = re.compile(r"\s*(```|~~~)")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
_ITEM = re.compile(r"(\s*)(?:[-*+•–]|\d{1,3}[.)])\s")
_CITATION = r"(?:\[\^?\d[\d, –-]{0,12}\]|【[^】\n]{1,20}】|[¹²³⁴⁵⁶⁷⁸⁹⁰]{1,3})"
_END = re.compile(rf"""[.!?…]["'”’)\]*_]{{0,4}}{_CITATION}{{0,6}}(?=\s)|[。！？؟।]["”」』）]?""")
_WORDS_BEFORE = re.compile(r"(?:(\w+)\s+)?([\w.]*)$")
_WORD_AFTER = re.compile(r"\s+\(?(\w*)")
_ITEM_NUMBER = re.compile(r"\W{0,8}\d{1,3}")
_BREAKS = tuple(map(re.compile, (r"[;:,，；、](?=\s|[^\x00-\x7f])", r"\S(?=\s)")))


def _any_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


# These never end a sentence, though a capital follows.
_TITLES = _any_of(
    "Mr Mrs Ms Dr Dra Prof St Sr Sra Srta Jr Hr Fr Mt Sen Rep Gov Gen Sgt Lt Fig Nr Ud "
    "vs approx cf e.g i.e bzw ggf inkl zzgl evtl ca z z.B d.h med"
)
# After an initial or a dotted abbreviation, only such a word shows that a sentence has ended.
_OPENERS = _any_of(
    "A All An And As At But Do For He Her His However I If In It Its My No Our Please She So Take That The Their There "
    "These They This We You Your Bitte Das Der Die Er Es Ich Ihr Ihre Sie Wir El En La Las Los Por Se Su Sus"
)
# In German, "am 3. Juni" is a date.
_BEFORE_ORDINAL = _any_of("ab am beim bis das dem den der des die im jeden seit vom zum zur")
_GERMAN_MONTHS = _any_of("Januar Februar März Mai Juni Juli Oktober Dezember")


@dataclass(frozen=True)
class Sentence:
    start: int
    stop: int
    lead: str = ""  # what it needs before it to make sense: a table's header, or a list's lead-in


@dataclass(frozen=True)
class _Block:
    start: int
    stop: int
    kind: Literal["prose", "table", "code"]
    header: str = ""


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))


def _is_wrapped(text: str, block: _Block, line: re.Match[str]) -> bool:
    """Say whether a line goes on with the sentence of the line before."""
    adjacent = line.start() - block.stop <= len("\r\n")
    return block.kind == "prose" and adjacent and line[0][0].islower() and text[block.stop - 1] not in ".!?:"


def _blocks(text: str) -> Iterator[_Block]:
    """Yield paragraphs, list items, table rows and blocks of code."""
    block: _Block | None = None
    in_code, header = False, ""
    for line in _LINE.finditer(text):
        if line[0].isspace():
            continue
        is_fence = bool(_FENCE.match(line[0]))
        if block and (in_code or _is_wrapped(text, block, line)):
            block = replace(block, stop=line.end())
        elif block and not header and _TABLE_RULE.fullmatch(line[0]) and "|" in text[block.start : block.stop]:
            block = replace(block, stop=line.end())
            header = f"{text[block.start : block.stop]}\n"
        else:
            if block:
                yield block
            if "|" not in line[0]:
                header = ""
            if header:
                block = _Block(line.start(), line.end(), "table", header if len(header) <= LONGEST else "")
            else:
                block = _Block(line.start(), line.end(), "code" if is_fence else "prose")
        in_code ^= is_fence
    if block:
        yield block


def _ends_sentence(before: str, after: str) -> bool:
    """Judge a full stop by the end of the text `before` it, and the word `after` it."""
    words = _WORDS_BEFORE.search(before)
    assert words
    previous, word = words[1] or "", words[2]
    if word in _TITLES or _ITEM_NUMBER.fullmatch(before):
        return False
    if word.isdecimal():
        is_ordinal = previous.lower() in _BEFORE_ORDINAL or after in _GERMAN_MONTHS
        return len(word) > 2 or not is_ordinal
    if word[-1:].isalpha() and len(word.rpartition(".")[2]) == 1:
        return after in _OPENERS
    may_be_short_for_something = word.endswith(".") or (word.isalpha() and len(word) <= LONGEST_ABBREVIATION)
    return not (may_be_short_for_something and (after[:1].islower() or after[:1].isdecimal()))


def _ends(text: str, block: _Block) -> Iterator[int]:
    start = block.start
    for end in _END.finditer(text, block.start, block.stop) if block.kind == "prose" else ():
        before = text[max(start, end.start() - 24) : end.start()]
        after = _WORD_AFTER.match(text, end.end())
        if end[0] != "." or _ends_sentence(before, after[1] if after else ""):
            start = end.end()
            yield start
    yield block.stop


def _short_enough(text: str, start: int, stop: int) -> Iterator[int]:
    """Yield the ends of pieces, each at a line's end if it can be, else after a clause, else after a word."""
    while stop - start > LONGEST or _size(text[start:stop]) > LONGEST:
        room = len(text[start : start + LONGEST].encode(errors="replace")[:LONGEST].decode(errors="ignore"))
        first, last = start + room // 3, start + min(room, (stop - start) * 2 // 3 + 1)
        choices = ([found.end() for found in rule.finditer(text, first, last)] for rule in _BREAKS)
        line_end = text.rfind("\n", first, last)
        start = line_end if line_end > start else next((ends[-1] for ends in choices if ends), last)
        yield start
    yield stop


def _cut(text: str, block: _Block) -> Iterator[Sentence]:
    start = block.start
    for end in _ends(text, block):
        for stop in _short_enough(text, start, end):
            if words := text[start:stop].strip():
                first = text.index(words, start)
                yield Sentence(first, first + len(words), block.header)
            start = stop


def _is_heading(line: str) -> bool:
    bare = line.rstrip("*_")
    in_bold = line.startswith("**") and line.endswith("**")
    return line.startswith("#") or bare.endswith((":", "：")) or (in_bold and not bare.endswith((".", "!", "?")))


def _pieces(text: str) -> Iterator[Sentence]:
    """Yield each block's sentences. A list item is led by the line that opens its list, and by the item above it."""
    leads: list[tuple[int, str]] = []  # each with its depth, which is -1 for a line that is no item
    for block in _blocks(text):
        first, *rest = own = list(_cut(text, block))
        item = _ITEM.match(text, block.start, block.stop) if block.kind == "prose" else None
        depth = len(item[1]) if item else -1
        leads = [(above, lead) for above, lead in leads if above < depth]
        if item:
            first = replace(first, lead="".join(lead for _, lead in leads[-2:]))
        yield from (first, *rest)
        last = text[own[-1].start : own[-1].stop]
        if item or _is_heading(last):
            leads.append((depth, f"{last}\n"))


def _leads_on(text: str) -> bool:
    """A heading, a greeting or a bare "Yes." says little without what follows it."""
    line = text.rpartition("\n")[2].strip()
    return _size(text) < SHORTEST or _is_heading(line) or bool(_TABLE_RULE.fullmatch(line))


def sentences_of(text: str) -> list[Sentence]:
    sentences: list[Sentence] = []
    pieces = list(_pieces(text))
    for piece in pieces:
        last = sentences[-1] if sentences else None
        trails = piece is pieces[-1] and _size(text[piece.start : piece.stop]) < SHORTEST
        fits = last and piece.stop - last.start <= LONGEST and _size(text[last.start : piece.stop]) <= LONGEST
        if last and fits and (trails or _leads_on(text[last.start : last.stop])):
            sentences[-1] = Sentence(last.start, piece.stop, last.lead)
        else:
            sentences.append(piece if _size(piece.lead) <= LONGEST else replace(piece, lead=""))
    return sentences
