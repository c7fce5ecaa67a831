"""The scores that a threshold settles on: one turn of each conversation, in the order in which they began.

The turn with the least digest stands for its conversation. Digests are keyed, so that is a random draw, and no verdict
has a say in it.
"""

from collections.abc import Iterable

from mdd_edge.bundle.thresholds import ALL_TURNS, scope_of
from mdd_edge.state.log import Log, StoredVerdict
from mdd_edge.state.site import detector_name

_OWN = "detector = :detector AND scope = :scope"
_ADD = f"""
    INSERT INTO pool
    SELECT :detector, :scope, coalesce(max(place) + 1, 0), :conversation, :ticket, :seq, :score FROM pool WHERE {_OWN}
    ON CONFLICT (detector, scope, conversation) DO UPDATE
    SET ticket = excluded.ticket, seq = excluded.seq, score = excluded.score WHERE excluded.ticket < ticket
"""


def one_turn_each(verdicts: Iterable[StoredVerdict]) -> list[StoredVerdict]:
    """Make the same draw from any verdicts."""
    drawn: dict[str, StoredVerdict] = {}
    for verdict in verdicts:
        earlier = drawn.get(verdict.conversation)
        if verdict.fair_score is not None and (earlier is None or verdict.digest < earlier.digest):
            drawn[verdict.conversation] = verdict
    return list(drawn.values())


def add_to_pools(log: Log, verdict: StoredVerdict) -> None:
    if verdict.fair_score is None:
        return
    row = {
        "detector": detector_name(verdict.bundle, verdict.head),
        "conversation": verdict.conversation,
        "ticket": verdict.digest[:16],
        "seq": verdict.seq,
        "score": verdict.score,
    }
    log.database.executemany(_ADD, [row | {"scope": scope} for scope in (ALL_TURNS, scope_of(verdict.domain))])


def scopes_with(log: Log, detector: str, conversations: int) -> list[str]:
    """Return the scopes that have had at least so many."""
    query = "SELECT scope FROM pool WHERE detector = ? GROUP BY scope HAVING max(place) + 1 >= ?"
    return [scope for (scope,) in log.database.execute(query, (detector, conversations))]


def forget_other_detectors(log: Log, through: int) -> None:
    """Drop the pools of those that have scored nothing after this row, but for the one that scored last."""
    latest = dict(log.database.execute("SELECT detector, max(seq) FROM pool GROUP BY detector"))
    past = [(detector,) for detector, seq in latest.items() if seq <= through and seq < max(latest.values())]
    log.database.executemany("DELETE FROM pool WHERE detector = ?", past)


class Pool:
    def __init__(self, log: Log, detector: str, scope: str) -> None:
        self.detector = detector
        self._database, self._own = log.database, {"detector": detector, "scope": scope}

    def size(self) -> int:
        query = f"SELECT coalesce(max(place) + 1, 0) FROM pool WHERE {_OWN}"
        return self._database.execute(query, self._own).fetchone()[0]

    def scores(self, places: range) -> dict[int, float]:
        """Return them by their verdicts' rows."""
        query = f"SELECT seq, score FROM pool WHERE {_OWN} AND place >= :start AND place < :stop"
        return dict(self._database.execute(query, self._own | {"start": places.start, "stop": places.stop}))

    def forget_before(self, place: int) -> None:
        self._database.execute(f"DELETE FROM pool WHERE {_OWN} AND place < :place", self._own | {"place": place})
