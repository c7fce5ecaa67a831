"""Writes verdicts to the log, and queues the alarms among them for delivery."""

from collections.abc import Sequence

from msgspec.structs import asdict

from mdd_edge.state import entries
from mdd_edge.state.digests import Digested, remember_responses
from mdd_edge.state.entries import StoredVerdict
from mdd_edge.state.log import Log
from mdd_edge.verdict import Verdict


def record_verdicts(
    log: Log, judged: Sequence[tuple[Digested, Verdict]], offset: int | None, queue_alarms: bool
) -> list[StoredVerdict]:
    """Call it inside a transaction."""
    stored = [
        log.append(StoredVerdict(**asdict(verdict), digest=turn.digest, conversation=turn.conversation, offset=offset))
        for turn, verdict in judged
    ]
    remember_responses(log, [turn for turn, _ in judged])
    alarms = [(each.seq, entries.encode(each)) for each in stored if queue_alarms and each.status == "alarm"]
    log.database.executemany("INSERT INTO outbox VALUES (?, ?)", alarms)
    return stored
