"""Keyed digests of turns. They identify text, and without the key they say nothing of it."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from mdd_edge.state.log import Log
from mdd_edge.traces.records import Record
from mdd_edge.traces.turns import Turn


@dataclass(frozen=True)
class Digested:
    turn: Turn
    digest: str
    resent: str  # the same without reasoning, which clients drop when they send a turn again as history
    conversation: str  # `resent` at the first assistant turn


def digested(log: Log, turns: Sequence[Turn], record: Record | None = None) -> Iterator[Digested]:
    """Stored digests depend on this exact spelling."""
    for _, group in groupby(turns, key=lambda turn: id(turn.conversation)):
        whole, spoken, done, opening = hashlib.sha256(), hashlib.sha256(), 0, ""
        for turn in group:
            if not turn.stop and record:
                whole.update(b"\n".join(record.parts))
            for message in turn.conversation.messages[done : turn.stop]:
                calls = [[call.name, call.arguments] for call in message.tool_calls]
                said = json.dumps([message.role, message.content, calls, message.media]).encode()
                spoken.update(said)
                whole.update(said + json.dumps(message.reasoning).encode())
                if message.role == "assistant" and not opening:
                    opening = log.keyed("resent", spoken.digest())[:32]
            done = turn.stop
            digest = log.keyed("turn", whole.digest())
            yield Digested(turn, digest, log.keyed("resent", spoken.digest())[:32], opening or digest[:32])


def without_history(log: Log, turns: Sequence[Digested]) -> list[Digested]:
    """Leave out the turns up to the latest one that an earlier record ended with.

    A record's own last turn always stays: the same exchange logged twice happened twice.
    """
    query = "SELECT 1 FROM responses WHERE digest = ?"
    fresh = []
    for _, group in groupby(turns, key=lambda each: id(each.turn.conversation)):
        own = list(group)
        known = [at for at, each in enumerate(own[:-1]) if log.database.execute(query, (each.resent,)).fetchone()]
        fresh += own[known[-1] + 1 :] if known else own
    return fresh


def remember_responses(log: Log, turns: Sequence[Digested]) -> None:
    last_of_each = {id(each.turn.conversation): each.resent for each in turns}
    log.database.executemany("INSERT OR IGNORE INTO responses VALUES (?)", zip(last_of_each.values()))
