"""The one definition of "the same conversation", and of which of a record's turns were judged before.

A record continues an earlier one if it repeats how that one ended. Only keyed digests are kept: they identify text,
and without the key they say nothing of it.
"""

import hashlib
import json
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from mdd_edge.state.database import scratch_database
from mdd_edge.traces.records import Record
from mdd_edge.traces.trace import Conversation
from mdd_edge.traces.turns import Turn

Keyed = Callable[[str, bytes], str]

TAIL = 32  # So many messages of an ending are compared.
# A repeat that is not exact is history only if it shares so many assistant turns, by how alike the system prompts are.
# Fewer might be the same few words under another patient's record, so they are judged again.
SAME_SYSTEM, OTHER_CLOCK, OTHER_SYSTEM = 2, 3, 8
CANDIDATES, ENDINGS_KEPT = 200, 200_000
_CLOCK = re.compile(r"\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AaPp][Mm])?|\d{4}-\d\d-\d\d|\b1\d{9}(?:\.?\d+)?")


@dataclass(frozen=True)
class _Ending:
    """A conversation as it stands after one of its assistant turns."""

    stop: int
    whole: str  # This covers the reasoning too, which clients drop when they send a turn again.
    spoken: str
    thought: str | None
    system: str
    system_but_clock: str
    said: int  # its messages but for system prompts


class _Stored(NamedTuple):
    id: int
    system: str
    system_but_clock: str
    tail: str
    conversation: str
    next: str | None


@dataclass(frozen=True)
class Recognised:
    turn: Turn
    digest: str  # keyed, and stands for the conversation up to the end of the turn
    conversation: str
    judged_before: bool = False
    # These are the statements that remember it. The last turn of a conversation has them all.
    writes: tuple[tuple[str, tuple[object, ...]], ...] = field(default=(), repr=False)


class _Digests:
    """Stored digests depend on this exact spelling."""

    def __init__(self, conversation: Conversation, keyed: Keyed) -> None:
        whole, spoken, system, timeless = (hashlib.sha256() for _ in range(4))
        self.endings: list[_Ending] = []
        self.marks: list[str] = []  # Each message has one, which begins with its role's first letter.
        self.stops: list[int] = []
        for stop, message in enumerate(conversation.messages, 1):
            calls = [[call.name, call.arguments] for call in message.tool_calls]
            said = json.dumps([message.role, message.content, calls, message.media]).encode()
            reasoning = json.dumps(message.reasoning).encode()
            spoken.update(said)
            whole.update(said + reasoning)
            if message.role == "system":
                system.update(said)
                timeless.update(json.dumps(_CLOCK.sub("", message.content)).encode())
                continue
            self.marks.append(message.role[0] + keyed("message", said)[:11])
            self.stops.append(stop)
            if message.role == "assistant":
                ending = _Ending(
                    stop=stop,
                    whole=keyed("turn", whole.digest()),
                    spoken=keyed("resent", spoken.digest())[:32],
                    thought=keyed("thought", said + reasoning)[:32] if message.reasoning else None,
                    system=keyed("system", system.digest())[:16],
                    system_but_clock=keyed("system", timeless.digest())[:16],
                    said=len(self.marks),
                )
                self.endings.append(ending)

    def tail(self, ending: _Ending) -> list[str]:
        return self.marks[max(0, ending.said - TAIL) : ending.said]


class Conversations:
    def __init__(self, database: sqlite3.Connection, keyed: Keyed) -> None:
        self._database, self._keyed = database, keyed

    @classmethod
    def in_memory(cls) -> "Conversations":
        return cls(scratch_database(), lambda purpose, data: hashlib.sha256(purpose.encode() + data).hexdigest())

    def recognise(self, turns: Sequence[Turn], record: Record | None = None) -> list[Recognised]:
        """A record's own last turn is never history: the same exchange logged twice happened twice."""
        groups = (list(own) for _, own in groupby(turns, key=lambda turn: id(turn.conversation)))
        return [each for own in groups for each in self._recognise(own, record)]

    def remember(self, recognised: Sequence[Recognised]) -> None:
        """Call it once all of a record's turns are judged, inside the transaction that stores the last."""
        for statement, values in (write for each in recognised for write in each.writes):
            self._database.execute(statement, values)

    def name(self, turns: Sequence[Turn]) -> list[str]:
        """Return each turn's conversation, for a caller that stores no verdicts."""
        recognised = self.recognise(turns)
        self.remember(recognised)
        return [each.conversation for each in recognised]

    def _has_seen(self, digest: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM responses WHERE digest = ?", (digest,)).fetchone())

    def _recognise(self, turns: list[Turn], record: Record | None) -> Iterator[Recognised]:
        conversation = turns[0].conversation
        if not turns[0].was_read:
            digest = self._keyed("turn", hashlib.sha256(b"\n".join(record.parts) if record else b"").digest())
            yield Recognised(turns[0], digest, digest[:32])
            return
        digests = _Digests(conversation, self._keyed)
        last = digests.endings[turns[-1].number - 1]
        name, judged, writes = last.spoken, range(0), list[tuple[str, tuple[object, ...]]]()
        for ending in reversed(digests.endings[: turns[-1].number - 1]):
            following = digests.marks[ending.said]
            earlier, judged = self._continued(digests, ending, following)
            # Two chats may open alike. The first to go on keeps the name, and one that goes another way gets its own.
            if earlier and earlier.next in (None, following):
                name = earlier.conversation
                writes.append(("UPDATE endings SET next = ? WHERE id = ?", (following, earlier.id)))
            if earlier or judged:
                break
        if conversation.thread is not None:
            name = self._keyed("thread", json.dumps(conversation.thread).encode())[:32]
        endings = [digests.endings[turn.number - 1] for turn in turns]
        if not conversation.refusal:
            seen = filter(None, [last.spoken, *(ending.thought for ending in endings)])
            writes += (("INSERT OR IGNORE INTO responses VALUES (?)", (digest,)) for digest in seen)
            tail = digests.tail(last)
            row = last.spoken, "".join(tail[-2:]), last.system, last.system_but_clock, " ".join(tail), name
            writes.append(("INSERT OR IGNORE INTO endings VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL)", row))
            writes.append(("DELETE FROM endings WHERE id <= (SELECT max(id) FROM endings) - ?", (ENDINGS_KEPT,)))
        for turn, ending in zip(turns, endings, strict=True):
            before = turn.stop in judged and (not ending.thought or self._has_seen(ending.thought))
            yield Recognised(turn, ending.whole, name, before, tuple(writes) if turn is turns[-1] else ())

    def _continued(self, digests: _Digests, ending: _Ending, following: str) -> tuple[_Stored | None, range]:
        """Return the earlier record that ended here, if one did, and the stops of the turns judged with it."""
        select = "SELECT id, system, system_but_clock, tail, conversation, next FROM endings WHERE"
        if self._has_seen(ending.spoken):
            row = self._database.execute(f"{select} spoken = ?", (ending.spoken,)).fetchone()
            return row and _Stored(*row), range(ending.stop + 1)
        own, matches = digests.tail(ending), []
        query = f"{select} exchange = ? ORDER BY id DESC LIMIT ?"
        for stored in map(_Stored._make, self._database.execute(query, ("".join(own[-2:]), CANDIDATES))):
            pairs = zip(reversed(own), reversed(stored.tail.split()), strict=False)
            shared = next((at for at, (one, other) in enumerate(pairs) if one != other), None)
            shared = min(len(own), len(stored.tail.split())) if shared is None else shared
            whole, alike = shared == len(own), stored.system_but_clock == ending.system_but_clock
            needed = (
                (SAME_SYSTEM if stored.system == ending.system else OTHER_CLOCK) if whole and alike else OTHER_SYSTEM
            )
            enough = shared == TAIL or sum(mark[0] == "a" for mark in own[-shared:]) >= needed
            if enough or (whole and alike):
                judged = (
                    range(0 if whole else digests.stops[ending.said - shared], ending.stop + 1) if enough else range(0)
                )
                matches.append((enough, stored.next in (None, following), stored, judged))
        return max(matches, key=lambda match: match[:2])[2:] if matches else (None, range(0))
