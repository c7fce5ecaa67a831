"""Joins a conversation that is spread over the records of a file."""

from collections import OrderedDict
from dataclasses import dataclass, replace

from mdd_edge.errors import Unscorable
from mdd_edge.traces.records import Record
from mdd_edge.traces.trace import Conversation, Message
from mdd_edge.verdict import RECORD_LOST

MAX_FRAGMENTS = 1000  # A turn is read with at most so many earlier records of its thread.
MAX_HELD, MAX_UNREAD, UNREAD_BYTES = 16_000_000, 200, 1 << 16
OBJECT_BYTES = 500

Place = tuple[int, int]  # a record's offset, and a conversation's number in it


@dataclass(frozen=True)
class _Earlier:
    place: Place
    conversation: Conversation
    opens: bool

    @property
    def size(self) -> int:
        return OBJECT_BYTES + sum(message.size for message in self.conversation.messages)


def _without_repeated_prompts(messages: list[Message]) -> list[Message]:
    """Each record of a thread may give the system prompt again."""
    firsts = {message: at for at, message in reversed(list(enumerate(messages))) if message.role == "system"}
    return [message for at, message in enumerate(messages) if message.role != "system" or firsts[message] == at]


class Threads:
    def __init__(self) -> None:
        self._threads: OrderedDict[str, list[_Earlier]] = OrderedDict()
        self._unread: dict[int, tuple[bytes, bool]] = {}
        self._held = 0

    def note_unread(self, record: Record, was_decoded: bool) -> None:
        self._unread[record.start] = b"".join(record.parts)[:UNREAD_BYTES], was_decoded
        if len(self._unread) > MAX_UNREAD:
            del self._unread[min(self._unread)]

    def _may_lack_a_record(self, name: str, since: int, until: int) -> bool:
        """An unread record may be the thread's if it names it, or if it came meanwhile and its name cannot be told."""
        spelling = name.encode("unicode_escape")
        return any(
            (name and spelling in text) or (start > since and not (was_decoded and name))
            for start, (text, was_decoded) in self._unread.items()
            if start < until
        )

    def joined(self, own: Conversation, record: Record, number: int) -> Conversation:
        assert own.fragment
        name, place = own.fragment.thread, (record.start, number)
        opens = own.fragment.opens or (record.opens_list and not name and not number)
        thread = self._threads.setdefault(name, [])
        self._threads.move_to_end(name)
        before = [each for each in thread[-2 * MAX_FRAGMENTS :] if each.place < place][-MAX_FRAGMENTS:]
        first = max((at for at, each in enumerate(before) if each.opens), default=0)
        earlier = [] if opens else before[first:]
        if not thread or thread[-1].place < place:
            self._keep(thread, _Earlier(place, own, opens))
        given = [*(message for each in earlier for message in each.conversation.messages), *own.messages[: own.history]]
        history = len(_without_repeated_prompts(given))
        messages = _without_repeated_prompts([*given, *own.messages[own.history :]])
        if all(message.role == "assistant" for message in messages):
            return own  # responses that were logged alone, and no conversation
        refusal, openings = own.refusal, [each.opens for each in before[-2:]]
        if own.fragment.by_order and not opens and openings not in ([], [True], [False, True]):
            refusal = refusal or Unscorable("requests overlap in this log, and no request_id says which this answers")
        if any(each.conversation.refusal for each in earlier):
            refusal = refusal or Unscorable("an earlier record of this conversation could not be read whole")
        since = record.start if opens or name else -1
        if earlier and not opens:
            since = earlier[0].place[0]
        note = RECORD_LOST if self._may_lack_a_record(name, since, record.start) else own.note
        return replace(own, messages=tuple(messages), history=history, refusal=refusal, note=note)

    def _keep(self, thread: list[_Earlier], fragment: _Earlier) -> None:
        """The threads that have been quiet for longest are forgotten first."""
        thread.append(fragment)
        self._held += fragment.size
        while self._held > MAX_HELD:
            name, oldest = next(iter(self._threads.items()))
            self._held -= oldest.pop(0).size
            if not oldest:
                del self._threads[name]
