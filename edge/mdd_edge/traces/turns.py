"""The things that get a verdict: the assistant turns of a record, or the record if it cannot be read."""

import re
from collections import OrderedDict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import IO, Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.grouping import is_noise, read_records
from mdd_edge.traces.react import split_react
from mdd_edge.traces.reading import MAX_CHARACTERS, Diagnostic, read_conversations
from mdd_edge.traces.records import UTF_16, Record
from mdd_edge.traces.trace import Conversation, Message, label_from

MAX_PIECES = 1000  # A turn is read with at most so many earlier records of its thread.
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

    @property
    def messages(self) -> tuple[Message, ...]:
        """Return its messages as they are judged."""
        return tuple(map(split_react, self.logged))

    @property
    def was_read(self) -> bool:
        return self.number > 0

    @staticmethod
    def last_of(messages: Sequence[Message]) -> "Turn":
        """The messages hold an assistant's turn."""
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


def turns_of(value: Any, named: Collection[str] = ()) -> list[Turn]:
    """Gives the turns of one decoded record, taken by itself.

    It is empty only for a span that is not a model's turn.
    """
    try:
        return [turn for each in read_conversations(value, named=named) for turn in _turns(each)]
    except Unscorable as error:
        return _refused(error, value)


@dataclass(frozen=True)
class _Earlier:
    start: int  # This is where its record is in the file.
    conversation: Conversation
    opens: bool


class TurnReader:
    """Reads one file. It joins a conversation that is spread over records, and says what a log's noise is only once."""

    def __init__(self, named: Collection[str] = ()) -> None:
        """`named` holds the fields that the site keeps with its verdicts."""
        self._named = named
        self._threads: OrderedDict[str, list[_Earlier]] = OrderedDict()
        self._held = self._joined_to = 0
        self._told: dict[str, int] = {}  # This gives the record at which each kind of noise was reported.
        self._met_a_trace = False

    @property
    def only_noise(self) -> str | None:
        """Says what the file is, if so far it holds noise and no trace."""
        return None if self._met_a_trace else next(iter(self._told), None)

    def read(self, file: IO[bytes], offset: int = 0, line: int = 1) -> Iterator[tuple[Record, list[Turn]]]:
        """Reads from the file's position, which is at `offset`. A record that needs no verdict has no turns."""
        for record in read_records(file, offset, line):
            yield record, self.turns_in(record, file)

    def turns_in(self, record: Record, file: IO[bytes]) -> list[Turn]:
        """Where a thread may have begun before what has been read of `file`, the start of that is read too."""
        value = None
        try:
            if is_noise(record) and _DIAGNOSTIC.match(record.parts[0]):
                raise Diagnostic
            conversations = read_conversations(value := record.decode(), record.prefix, self._named)
        except Unscorable as error:
            is_told = isinstance(error, Diagnostic) or str(error) == UTF_16
            if is_told and self._told.setdefault(str(error), record.start) != record.start:
                return []
            return _refused(error, value)
        finally:
            caught_up = self._joined_to >= record.start
            self._joined_to = max(self._joined_to, record.end) if caught_up and record.complete else self._joined_to
        self._met_a_trace = True
        if len(conversations) != 1 or not conversations[0].piece:
            return [turn for each in conversations for turn in _turns(each)]
        if not caught_up:
            self._catch_up(file, record)
        joined = self._joined(conversations[0], record)
        return [turn for turn in _turns(joined) if turn.was_read or conversations[0].refusal]

    def _catch_up(self, file: IO[bytes], record: Record) -> None:
        position = file.tell()
        file.seek(self._joined_to)
        for earlier in read_records(file, self._joined_to):
            if earlier.end > record.start:
                break
            self.turns_in(earlier, file)
        file.seek(position)
        self._joined_to = record.end

    def _joined(self, own: Conversation, record: Record) -> Conversation:
        assert own.piece
        opens = own.piece.opens or (record.opens_list and not own.piece.thread)
        thread = self._threads.setdefault(own.piece.thread, [])
        self._threads.move_to_end(own.piece.thread)
        earlier: list[Conversation] = []
        for each in () if opens else (each for each in reversed(thread) if each.start < record.start):
            earlier.insert(0, each.conversation)
            if each.opens or len(earlier) == MAX_PIECES:
                break
        if not thread or thread[-1].start < record.start:
            self._keep(thread, _Earlier(record.start, own, opens))
        messages: list[Message] = []
        instructions = set()
        for message in (message for each in (*earlier, own) for message in each.messages):
            if message not in instructions:  # Each row of a thread may give the system prompt again.
                messages.append(message)
                instructions |= {message} if message.role == "system" else set()
        new = len(own.messages) - own.history
        if all(message.role == "assistant" for message in messages):
            return own  # These are responses that were logged alone, and no conversation.
        refusal = own.refusal
        before = (
            [each.opens for each in thread[-MAX_PIECES:] if each.start < record.start] if own.piece.by_order else []
        )
        if not opens and before and before[-2:] not in ([True], [False, True]):
            refusal = refusal or Unscorable("requests overlap in this log, and no request_id says which this answers")
        if any(each.refusal for each in earlier):
            refusal = refusal or Unscorable("an earlier record of this conversation could not be read whole")
        return replace(own, messages=tuple(messages), history=len(messages) - new, refusal=refusal)

    def _keep(self, thread: list[_Earlier], piece: _Earlier) -> None:
        """The threads that have been quiet for longest are forgotten first."""
        thread.append(piece)
        self._held += _size(piece)
        while self._held > 4 * MAX_CHARACTERS:
            name, oldest = next(iter(self._threads.items()))
            self._held -= _size(oldest.pop(0))
            if not oldest:
                del self._threads[name]


def _size(piece: _Earlier) -> int:
    return 500 + sum(message.size for message in piece.conversation.messages)  # An object itself takes about 500 bytes.


def read_turns(file: IO[bytes], named: Collection[str] = ()) -> Iterator[tuple[Record, list[Turn]]]:
    return TurnReader(named).read(file)
