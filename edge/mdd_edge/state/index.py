"""Keeps the tables that index the log, so that the console stays quick. A report reads the log itself."""

import json
import re
import sqlite3
import unicodedata
from contextlib import suppress
from typing import Any

from mdd_edge.state.times import said_at

_UNINDEXED = """
    SELECT seq, CAST(entry AS TEXT) FROM kept WHERE seq > :through
    UNION ALL SELECT seq, CAST(entry AS TEXT) FROM log WHERE seq > :through"""
_LAST_THRESHOLD = "SELECT calibration, threshold FROM thresholds WHERE bundle = ? AND domain = ? ORDER BY seq DESC"


def folded(text: object) -> str:
    """Return the spelling under which a label is stored and searched for."""
    valid = str(text).encode(errors="replace").decode()
    return " ".join(unicodedata.normalize("NFKC", valid).casefold().split())


def _terms(verdict: dict[str, Any]) -> set[tuple[str, str]]:
    """Return each name and term that finds a turn. An id is found only whole, and a field by any of its words too."""
    terms = set() if verdict.get("id") is None else {("id", folded(verdict["id"]))}
    for name, value in [("domain", verdict.get("domain")), *verdict.get("fields", {}).items()]:
        if value is not None:
            whole = folded(value)
            terms |= {(folded(name), term) for term in (whole, *re.split(r"[\s,;/()]+", whole)) if term}
    return terms


def _index_verdict(database: sqlite3.Connection, seq: int, verdict: dict[str, Any]) -> None:
    said = said_at(verdict.get("record_time"), verdict["time"]) or verdict["time"]
    grade = verdict["status"]
    if grade == "clear":
        grade = "look" if verdict.get("look") else None
    margin = 0.0 if verdict.get("score") is None else verdict["threshold"] - verdict["score"]
    kind = (verdict.get("evidence") or {}).get("kind")
    database.execute("INSERT OR IGNORE INTO turns VALUES (?, ?, ?, ?, ?, NULL)", (seq, said, grade, margin, kind))
    for name, term in _terms(verdict):
        database.execute("INSERT OR IGNORE INTO labels VALUES (?, ?, ?, ?)", (term, said, seq, name))
        database.execute("INSERT OR IGNORE INTO label_names VALUES (?)", (name,))
    scope = verdict["bundle"], folded(verdict["calibration"].partition("/")[2])
    in_force = folded(verdict["calibration"]), verdict["threshold"]
    if database.execute(f"{_LAST_THRESHOLD} LIMIT 1", scope).fetchone() != in_force:
        database.execute("REPLACE INTO thresholds VALUES (?, ?, ?, ?, ?, ?)", (seq, verdict["time"], *scope, *in_force))


def _index_entry(database: sqlite3.Connection, seq: int, entry: dict[str, Any]) -> None:
    if entry["kind"] == "verdict":
        _index_verdict(database, seq, entry)
    elif entry["kind"] == "review":
        outcome = "disputed" if entry.get("disputes") else entry["finding"]
        database.execute("REPLACE INTO findings VALUES (?, ?, ?)", (seq, entry["of"], outcome))
        database.execute("UPDATE turns SET outcome = ? WHERE seq = ?", (outcome, entry["of"]))
    elif entry.get("event") in (None, "hang"):
        database.execute("REPLACE INTO losses VALUES (?, ?)", (seq, entry["time"]))


def is_behind(database: sqlite3.Connection) -> bool:
    return bool(database.execute("SELECT 1 FROM log WHERE seq > (SELECT through FROM indexed) LIMIT 1").fetchone())


def catch_up(database: sqlite3.Connection) -> None:
    """Index the rows that were added since the last call. Call it inside a transaction."""
    (through,) = database.execute("SELECT through FROM indexed").fetchone()
    for seq, text in database.execute(_UNINDEXED, {"through": through}):
        # A damaged row breaks the chain, which is checked and shown apart from this.
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            _index_entry(database, seq, json.loads(text))
        through = seq
    database.execute("UPDATE indexed SET through = ?", (through,))


def forget_archived(database: sqlite3.Connection, through: int) -> None:
    for table in ("turns", "labels"):
        database.execute(f"DELETE FROM {table} WHERE seq <= ? AND seq NOT IN (SELECT seq FROM kept)", (through,))
