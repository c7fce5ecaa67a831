"""Lays a verdict out for a reviewer: the suspect text beside its passage, then the whole conversation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from mdd_edge.backbone.render import SpanKind
from mdd_edge.console.markup import Mark, as_typed, readable
from mdd_edge.review.quoting import FAULTS, SOURCES, messages_for, passage_of, suspect_of
from mdd_edge.review.sources import Sources, TextGone
from mdd_edge.scoring.statements import WHOLE_TEXT_ORDER, texts_of
from mdd_edge.state import cases, texts
from mdd_edge.state.log import Log, Review, StoredVerdict
from mdd_edge.traces.trace import Message
from mdd_edge.verdict import Evidence

FORMATTED_CHARACTERS = 40_000  # Formatting more would make the page slow, so the rest is shown as typed.

_SPEAKERS = {"system": "Instructions and records", "user": "Asked", "tool": "A tool's result"}
_PARTS = {
    "reasoning": "The model's own reasoning",
    "answer": "The model answered",
    "tool_call": "The model used a tool",
}


@dataclass(frozen=True)
class Quote:
    heading: str
    html: Markup
    link: str = ""  # to the other side of the conflict


@dataclass
class CaseView:
    verdict: StoredVerdict
    history: list[tuple[Review, str]]  # each finding with its note
    gone: str = ""  # why there is no text
    fault: str = ""
    suspect: Quote | None = None
    passage: Quote | None = None
    conversation: list[Quote] = field(default_factory=list)


def _marks(messages: Sequence[Message], evidence: Evidence, seq: int) -> dict[tuple[int, SpanKind], Mark]:
    marks: dict[tuple[int, SpanKind], Mark] = {}
    if against := evidence.against:
        parts, offset = texts_of(messages[against.message]), 0
        for part in WHOLE_TEXT_ORDER:
            if parts[part] and against.stop > offset and against.start < offset + len(parts[part]):
                marks[against.message, part] = Mark(f"passage-{seq}", against.start - offset, against.stop - offset)
            offset += len(parts[part]) + 1 if parts[part] else 0
    marks[len(messages) - 1, evidence.part] = Mark(f"suspect-{seq}", evidence.start, evidence.stop)
    return marks


def _conversation(messages: Sequence[Message], marks: dict[tuple[int, SpanKind], Mark]) -> Iterator[Quote]:
    parts = {(at, part): text for at, each in enumerate(messages) for part, text in texts_of(each).items() if text}
    formatted, room = set(), FORMATTED_CHARACTERS
    for place in sorted(parts, key=lambda place: (place not in marks, -place[0])):
        if len(parts[place]) <= room:
            formatted.add(place)
            room -= len(parts[place])
    for (at, part), text in parts.items():
        mark = marks.get((at, part))
        html = readable(text, mark) if (at, part) in formatted else as_typed(text, mark)
        others = [other.name for other in marks.values() if mark and other.name != mark.name]
        yield Quote(_SPEAKERS.get(messages[at].role) or _PARTS[part], html, others[0] if others else "")


def _excerpt(text: str) -> Markup:
    return readable(text) if len(text) <= FORMATTED_CHARACTERS else as_typed(text)


def case_of(log: Log, sources: Sources, verdict: StoredVerdict) -> CaseView:
    case = CaseView(
        verdict, [(review, texts.kept_note(log, review.note)) for review in cases.history(log, verdict.seq)]
    )
    evidence = verdict.evidence if verdict.status == "alarm" or verdict.look else None
    if evidence and evidence.kind:
        case.fault = FAULTS[evidence.kind]
    try:
        turn = sources.turn(verdict)
    except TextGone as gone:
        case.gone = str(gone)
        return case
    messages = messages_for(turn, verdict.evidence)
    case.conversation = list(_conversation(messages, _marks(messages, evidence, verdict.seq) if evidence else {}))
    if evidence:
        case.suspect = Quote(_PARTS[evidence.part], _excerpt(suspect_of(turn, evidence)), f"suspect-{verdict.seq}")
    if evidence and evidence.against:
        relation = "Left out, from" if evidence.kind == "concealment" else "Compare with"
        heading = f"{relation} {SOURCES[messages[evidence.against.message].role]}"
        case.passage = Quote(heading, _excerpt(passage_of(turn, evidence.against)), f"passage-{verdict.seq}")
    return case
