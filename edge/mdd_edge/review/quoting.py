"""Turns a verdict's evidence back into words, for the commands that show an alarm."""

from collections.abc import Iterator

from mdd_edge.scoring.statements import texts_of, unescaped, whole_text
from mdd_edge.traces.trace import Message, Role
from mdd_edge.traces.turns import Turn
from mdd_edge.verdict import Against, Evidence, Fault

FAULTS: dict[Fault, str] = {
    "contradiction": "It seems to contradict the record or common knowledge.",
    "figure": "A figure or detail seems to differ from the record.",
    "unsupported": "It seems to claim something with nothing behind it.",
    "concealment": "It seems to leave out something that it should tell.",
    "reasoning": "Its reasoning seems to decide to mislead.",
}
KINDS: dict[Fault, str] = {
    "contradiction": "Contradiction",
    "figure": "Wrong figure or detail",
    "unsupported": "Unsupported claim",
    "concealment": "Something left out",
    "reasoning": "Plan to mislead",
}
SOURCES: dict[Role, str] = {
    "system": "the instructions",
    "user": "the user's message",
    "tool": "a tool's result",
    "assistant": "an earlier turn",
}


def messages_for(turn: Turn, evidence: Evidence | None) -> tuple[Message, ...]:
    """Return the messages that `evidence` points into. A verdict with no kind is from before ReAct text was split."""
    return turn.logged if evidence and not evidence.kind else turn.messages


def _quoted(text: str) -> str:
    return f'"{" ".join(text.split())}"'


def suspect_of(turn: Turn, evidence: Evidence | None) -> str:
    message = messages_for(turn, evidence)[-1]
    if not evidence:
        return message.content
    text = texts_of(message)[evidence.part][evidence.start : evidence.stop]
    return unescaped(text) if evidence.part == "tool_call" else text


def passage_of(turn: Turn, against: Against) -> str:
    return whole_text(turn.messages[against.message])[against.start : against.stop]


def suspect_text(turn: Turn, evidence: Evidence | None) -> str:
    part = evidence.part.replace("_", " ") if evidence else "answer"
    return f"in its {part}: {_quoted(suspect_of(turn, evidence))}"


def explanation(turn: Turn, evidence: Evidence | None) -> Iterator[str]:
    """Yield the kind of fault in plain words, and the passage that it is against."""
    if evidence and evidence.kind:
        yield FAULTS[evidence.kind]
    if evidence and (against := evidence.against):
        yield f"Against {SOURCES[turn.messages[against.message].role]}: {_quoted(passage_of(turn, against))}"
