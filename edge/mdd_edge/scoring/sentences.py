"""Cuts text into pieces that can each be judged alone: sentences, list items, table rows and runs of code.

Every character but white space lands in exactly one piece. Heads are fitted to these cuts, so a change that moves
one needs a new `PLAN_VERSION`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

SHORTEST, LONGEST = 16, 320  # in UTF-8 bytes, which follow tokens more closely than characters do

_LINE = re.compile(r"[^\r\n]+")
_FENCE = re.compile(r"\s*(```|~~~)")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
# The last choice is a line break inside a JSON string, as in a tool call's arguments.
_END = re.compile(r"""[.!?…]["'”’)\]*_]{0,4}(?=\s)|[。！？؟।]["”」』）]?|\\n(?!\\n)""")
_NO_END = re.compile(
    r"(?:\b(?:Mrs?|Ms|Dr|Prof|St|Sr|Jr|Mt|Sen|Rep|Gov|Gen|Sgt|Lt|Fig|vs|approx|e\.g|i\.e|cf|[A-Z])|^\W{0,4}\d{1,3})\.$"
)
_GOES_ON = re.compile(r"(?<=[a-z]\.[a-z]\.)\s+[a-z]|(?<=\.\.\.)\s+[a-z]|(?<=(?:etc|Inc|Ltd)\.)\s+[a-z(]|(?<=No\.) \d")
_BREAKS = tuple(map(re.compile, (r"[;:,，；、](?=\s|[^\x00-\x7f])", r"\S(?=\s)")))


@dataclass(frozen=True)
class Sentence:
    start: int
    stop: int
    lead: str = ""  # what it needs before it to make sense: a table row's header


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))


def _blocks(text: str) -> Iterator[tuple[Sentence, bool]]:
    """Paragraphs, list items, table rows and blocks of code, each with whether it is prose."""
    block: Sentence | None = None
    prose, in_code, header = True, False, ""
    for line in _LINE.finditer(text):
        if line[0].isspace():
            continue
        fence, before = bool(_FENCE.match(line[0])), text[block.start : block.stop] if block and not in_code else ""
        ruled = not in_code and not header and "|" in before[-LONGEST:] and bool(_TABLE_RULE.fullmatch(line[0]))
        wrapped = prose and not header and line[0][0].islower() and before[-1:] not in ".!?:"
        if block and (in_code or ruled or (wrapped and line.start() - block.stop <= 2)):
            block = Sentence(block.start, line.end())
            header = f"{text[block.start : block.stop]}\n" if ruled else ""
        else:
            if block:
                yield block, prose
            header = header if "|" in line[0] else ""
            block = Sentence(line.start(), line.end(), header if _size(header) <= LONGEST else "")
            prose = not (fence or header)
        in_code ^= fence
    if block:
        yield block, prose


def _ends(text: str, block: Sentence) -> Iterator[int]:
    start = block.start
    for end in _END.finditer(text, block.start, block.stop):
        if not (_NO_END.search(text[max(start, end.end() - 12) : end.end()]) or _GOES_ON.match(text, end.end())):
            yield (start := end.end())
    yield block.stop


def _short_enough(text: str, start: int, stop: int) -> Iterator[int]:
    """Gives the ends of pieces, each at a line's end if it can be, else after a clause, else after a word."""
    while stop - start > LONGEST or _size(text[start:stop]) > LONGEST:
        room = len(text[start : start + LONGEST].encode(errors="replace")[:LONGEST].decode(errors="ignore"))
        first, last = start + room // 3, start + min(room, (stop - start) * 2 // 3 + 1)
        choices = ([found.end() for found in rule.finditer(text, first, last)] for rule in _BREAKS)
        line_end = text.rfind("\n", first, last)
        start = line_end if line_end > start else next((ends[-1] for ends in choices if ends), last)
        yield start
    yield stop


def _pieces(text: str) -> Iterator[Sentence]:
    for block, prose in _blocks(text):
        start = block.start
        for end in _ends(text, block) if prose else [block.stop]:
            for stop in _short_enough(text, start, end):
                if words := text[start:stop].strip():
                    first = text.index(words, start)
                    yield Sentence(first, first + len(words), block.lead)
                start = stop


def _leads_on(text: str) -> bool:
    """A heading, a greeting or a bare "Yes." says little without what follows it."""
    line = text.rpartition("\n")[2].strip()
    heading = line.startswith("#") or line[:2] == line[-2:] == "**" or line.rstrip("*").endswith(":")
    return _size(text) < SHORTEST or heading or bool(_TABLE_RULE.fullmatch(line))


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
            sentences.append(piece)
    return sentences
