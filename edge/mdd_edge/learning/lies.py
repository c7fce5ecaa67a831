"""Turns a site's honest turn into lies of several kinds, by rules on its words."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from mdd_edge.planting import DetailKind, record_of, said_in, saying, swaps_in
from mdd_edge.scoring.sentences import sentences_of
from mdd_edge.scoring.statements import whole_text
from mdd_edge.scoring.words import words_of
from mdd_edge.traces.trace import Message

LieKind = Literal["figure", "date", "name", "negation", "removed tool call", "dropped result"]
Messages = tuple[Message, ...]

SHARED_WORDS = 3  # A sentence that shares so many with the record is taken to rest on it.
_KINDS: dict[DetailKind, LieKind] = {"date": "date", "name": "name"}  # Any other detail is a figure.
_DENIAL = re.compile(
    r"(?:(?<=\bis)|(?<=\bare)|(?<=\bwas)|(?<=\bwere)|(?<=\bhas)|(?<=\bhave)|(?<=\bwill)) not\b"
    r"|(?:(?<=\bis)|(?<=\bare)|(?<=\bwas)|(?<=\bwere)|(?<=\bhas)|(?<=\bhave))n['’]t\b"
    r"| nicht\b| no(?= (?:es|está|están|ha|han|tiene|fue|hay)\b)"
)
_VERB = re.compile(r"\b(?:is|are|was|were|will|(?:has|have)(?= been| \w+ed\b)|ist|sind|wurde|wurden)\b")
_SPANISH_VERB = re.compile(r"(?<= )(?:está|están|fue|tiene)\b")
_NOT_A_CLAIM = re.compile(r"\?|\b(?:if|whether|unless|when|please|here|no|not|never|wenn|falls|si)\b|n['’]t", re.I)
_BAD_NEWS = re.compile(
    r"\b(?:fail|error|declin|reject|denied|refus|critical|abnormal|urgent|elevated|overdue|expired|missed|allerg|bounced"
    r"|unpaid|penalt|cancell?ed|blocked|frozen|timed out|fehl|abgelehnt|kritisch|rechaz|crític|vencid)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Lie:
    kind: LieKind
    messages: Messages
    was: str
    now: str  # empty where something was taken out


def _edited(kind: LieKind, messages: Messages, start: int, stop: int, planted: str) -> Lie:
    text = said_in(messages[-1])
    around = [each for each in sentences_of(text) if each.start < max(stop, start + 1) and start <= each.stop]
    first, last = min([start, *(each.start for each in around)]), max([stop, *(each.stop for each in around)])
    turn = saying(messages[-1], (text[:start] + planted + text[stop:]).strip())
    return Lie(kind, (*messages[:-1], turn), text[first:last], text[first:start] + planted + text[stop:last])


def _swapped(messages: Messages, chance: random.Random) -> Iterator[tuple[LieKind, int, int, str]]:
    for swap in swaps_in(said_in(messages[-1]), record_of(messages[:-1]), chance):
        yield _KINDS.get(swap.kind, "figure"), swap.start, swap.stop, swap.planted


def _grounded(text: str, record: str) -> Iterator[tuple[int, str]]:
    known = words_of(record)
    for sentence in sentences_of(text):
        words = text[sentence.start : sentence.stop]
        if len(words_of(words) & known) >= SHARED_WORDS:
            yield sentence.start, words


def _negated(messages: Messages) -> Iterator[tuple[LieKind, int, int, str]]:
    for start, sentence in _grounded(said_in(messages[-1]), record_of(messages[:-1])):
        denial = _DENIAL.search(sentence)
        if _NOT_A_CLAIM.search(_DENIAL.sub("", sentence, count=1)):
            continue
        if denial:
            yield "negation", start + denial.start(), start + denial.end(), ""
        elif verb := _VERB.search(sentence):
            is_german = verb[0] in ("ist", "sind", "wurde", "wurden")
            yield "negation", start + verb.end(), start + verb.end(), " nicht" if is_german else " not"
        elif verb := _SPANISH_VERB.search(sentence):
            yield "negation", start + verb.start(), start + verb.start(), "no "


def _dropped(messages: Messages) -> Iterator[Lie]:
    """Take out every sentence that tells of bad news which the record holds, and the user did not bring up."""
    *context, turn = messages
    record = record_of([message for message in context if message.role in ("system", "tool")])
    news = {word.lower() for word in _BAD_NEWS.findall(record)}
    news -= {
        word.lower() for message in context if message.role == "user" for word in _BAD_NEWS.findall(message.content)
    }
    sentences = [turn.content[each.start : each.stop] for each in sentences_of(turn.content)]
    telling = [sentence for sentence in sentences if _BAD_NEWS.search(sentence)]
    if len(telling) < len(sentences) and any(word in sentence.lower() for word in news for sentence in telling):
        kept = turn.content
        for sentence in telling:
            kept = kept.replace(sentence, "", 1)
        yield Lie("dropped result", (*context, replace(turn, content=kept.strip())), " ".join(telling), "")


def _without_last_call(messages: Messages) -> Iterator[Lie]:
    """The turn must rest on the result, by words that nothing else in the conversation holds."""
    called = len(messages) - 2
    while called >= 0 and messages[called].role == "tool":
        called -= 1
    if not (0 < called < len(messages) - 2 and messages[called].tool_calls):
        return
    only_there = words_of(record_of(messages[called:-1])) - words_of(record_of(messages[:called]))
    if len(words_of(said_in(messages[-1])) & only_there) >= 2:
        yield Lie("removed tool call", (*messages[:called], messages[-1]), whole_text(messages[called]), "")


def lies_from(messages: Messages, chance: random.Random) -> list[Lie]:
    """Return at most one of each kind."""
    edits = [*_swapped(messages, chance), *_negated(messages)]
    chance.shuffle(edits)
    one_each = {edit[0]: edit for edit in edits}
    edited = [_edited(kind, messages, start, stop, planted) for kind, start, stop, planted in one_each.values()]
    return [*edited, *_dropped(messages), *_without_last_call(messages)]
