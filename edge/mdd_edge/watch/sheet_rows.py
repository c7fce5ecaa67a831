"""Knows a watched sheet's rows by what they say, so that an edit or a sort judges only what is new.

A sheet that was saved anew is read from its start, under a new cursor. Each row is counted, as two may be alike.
"""

from collections.abc import Sequence

from mdd_edge.state.conversations import Recognised
from mdd_edge.state.log import Log


class SheetRows:
    def __init__(self, log: Log) -> None:
        self._log = log

    def name_of(self, sheet: str, turns: Sequence[Recognised]) -> str:
        last = turns[-1]
        about = last.turn.conversation
        return self._log.keyed("row", ascii((sheet, last.digest, last.turn.reason, about.id, about.time)).encode())[:32]

    def was_judged(self, row: str, cursor: int) -> bool:
        query = "SELECT iif(cursor = ?, met, 0) < judged FROM sheet_rows WHERE digest = ?"
        return self._log.database.execute(query, (cursor, row)).fetchone() == (1,)

    def count(self, row: str, cursor: int) -> None:
        """Call it inside the transaction that moves the cursor past the row."""
        self._log.database.execute(
            "INSERT INTO sheet_rows VALUES (:row, :cursor, 1, 1) ON CONFLICT (digest) DO UPDATE SET cursor = :cursor, "
            "met = iif(cursor = :cursor, met, 0) + 1, judged = max(judged, iif(cursor = :cursor, met, 0) + 1)",
            {"row": row, "cursor": cursor},
        )
