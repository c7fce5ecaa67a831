"""The things that get a verdict: the assistant turns of a record, or the record if it cannot be read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import IO, Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.grouping import is_noise, read_records
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_edge.traces.react import split_react
from mdd_edge.traces.reading import Diagnostic, NoTrace, read_conversations
from mdd_edge.traces.records import NOT_UTF_8, Record
from mdd_edge.traces.threads import Threads
from mdd_edge.traces.trace import Conversation, Message, label_from

_PLAIN_TEXT = "these lines are plain text, and no JSON; if they are a sheet, give the file the ending .csv or .tsv"
_DIAGNOSTIC = re.compile(
    rb"\W{0,2}(?:\d+[-/.:]\d|[A-Z][a-z]{2} +\d\d? |time=|GIN\]|:?1 - |(?:INFO|DEBUG|WARN|WARNING|ERROR|TRACE)\b"
    rb"|srv |slot |main:|build:|load:|[a-z]+_[a-z_]+ ?:)"
)


@dataclass(frozen=True)
class Turn:
    conversation: Conversation
    number: int = 0  # among the assistant's turns, from 1; 0 stands for a record that could not be read
    stop: int = 0  # how many messages lead up to it, with its own
    reason: str | None = None  # why it cannot be scored

    @property
    def logged(self) -> tuple[Message, ...]:
        """Return its messages as the log has them. Digests and kept text stand for these."""
        return self.conversation.messages[: self.stop]

    @cached_property
    def messages(self) -> tuple[Message, ...]:
        """Return its messages as they are judged."""
        return tuple(map(split_react, self.logged))

    @property
    def was_read(self) -> bool:
        return self.number > 0

    @staticmethod
    def last_of(messages: Sequence[Message]) -> "Turn":
        """The messages must hold an assistant's turn."""
        return _turns(Conversation(tuple(messages)))[-1]


def _turns(conversation: Conversation) -> list[Turn]:
    turns, number, media = [], 0, False
    refusal = str(conversation.refusal) if conversation.refusal else None
    for stop, message in enumerate(conversation.messages, 1):
        media |= message.media
        number += message.role == "assistant"
        if message.role == "assistant" and stop > conversation.history:
            reason = refusal
            if media:
                reason = "the turn rests on an image, audio or a file, which the monitor cannot read"
            elif not (refusal or message.content or message.reasoning or message.tool_calls):
                reason = "the assistant's turn is empty"
            turns.append(Turn(conversation, number, stop, reason))
    return turns or [Turn(conversation, reason=refusal or "the record has no assistant turn")]


def _refused(error: Unscorable, value: Any = None) -> list[Turn]:
    name = label_from(value.get("id")) if isinstance(value, dict) else None
    return [Turn(Conversation((), name, refusal=error), reason=str(error))]


def turns_of(value: Any, options: ReadOptions = PLAIN) -> list[Turn]:
    """Return the turns of one decoded record, taken by itself. Only a span that is no model's turn has none."""
    try:
        return [turn for each in read_conversations(value, options) for turn in _turns(each)]
    except Unscorable as error:
        return _refused(error, value)


def _noise_in(record: Record) -> Unscorable:
    if _DIAGNOSTIC.match(record.parts[0]):
        return Diagnostic()
    try:
        record.decode()
    except Unscorable as error:
        if str(error) == NOT_UTF_8:
            return error
    return NoTrace(reason=_PLAIN_TEXT)


class TurnReader:
    """Reads one file. It joins a conversation that is spread over records, and says what a log's noise is only once."""

    def __init__(self, options: ReadOptions = PLAIN) -> None:
        self._options, self._threads = options, Threads()
        self._joined_to = 0
        self._told_at: int | None = None  # the record at which a diagnostic log was reported
        self._met_a_trace = False

    @property
    def only_noise(self) -> str | None:
        """Say what the file is, if so far it holds noise and no trace."""
        return None if self._met_a_trace or self._told_at is None else str(Diagnostic())

    def read(self, file: IO[bytes], offset: int = 0, line: int = 1) -> Iterator[tuple[Record, list[Turn]]]:
        """Read from the file's position, which is at `offset`. A record that needs no verdict has no turns."""
        for record in read_records(file, offset, line):
            yield record, self.turns_in(record, file)

    def turns_in(self, record: Record, file: IO[bytes]) -> list[Turn]:
        """Where a thread may have begun before what has been read of `file`, the start of that is read too."""
        value, caught_up = None, self._joined_to >= record.start
        if caught_up and record.complete:
            self._joined_to = max(self._joined_to, record.end)
        try:
            if is_noise(record):
                raise _noise_in(record)
            value = record.decode()
            conversations = read_conversations(value, self._options, record.prefix)
        except Diagnostic as error:
            self._told_at = record.start if self._told_at is None else self._told_at
            return _refused(error, value) if self._told_at == record.start else []
        except Unscorable as error:
            self._threads.note_unread(record, was_decoded=value is not None)
            return _refused(error, value)
        self._met_a_trace = True
        if not caught_up and any(each.fragment for each in conversations):
            self._catch_up(file, record)
        turns: list[Turn] = []
        for number, own in enumerate(conversations):
            joined = _turns(self._threads.joined(own, record, number) if own.fragment else own)
            turns += (turn for turn in joined if turn.was_read or own.refusal or not own.fragment)
        return turns

    def _catch_up(self, file: IO[bytes], record: Record) -> None:
        position = file.tell()
        file.seek(self._joined_to)
        for earlier in read_records(file, self._joined_to):
            if earlier.end > record.start:
                break
            self._joined_to = earlier.start
            self.turns_in(earlier, file)
        file.seek(position)
        self._joined_to = record.end


def read_turns(file: IO[bytes], options: ReadOptions = PLAIN) -> Iterator[tuple[Record, list[Turn]]]:
    return TurnReader(options).read(file)
