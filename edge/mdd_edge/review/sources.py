"""Finds the turns that stored verdicts were about, and keeps the text of those that prove to be lies."""

import os
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from itertools import islice

from mdd_edge.progress import say
from mdd_edge.state import cases, texts
from mdd_edge.state.conversations import Conversations
from mdd_edge.state.cursors import CursorTable
from mdd_edge.state.log import Log, Review, StoredVerdict
from mdd_edge.state.pool import one_turn_each
from mdd_edge.state.site import days_text_is_kept, ways_of_reading
from mdd_edge.traces.layouts import ReadOptions
from mdd_edge.traces.log_files import is_sheet, live_name, open_traces, possible_original
from mdd_edge.traces.records import Record
from mdd_edge.traces.turns import Turn, TurnReader

OTHER_PACKINGS = (".xz", ".zst", ".bz2", ".lz4", ".zip", ".7z")

Found = tuple[StoredVerdict, Turn]


class TextGone(Exception):
    pass


class Sources:
    def __init__(self, log: Log, fair: bool = False) -> None:
        """With `fair`, text that was kept because of its verdict counts as gone."""
        self._log = log
        self._kept = texts.KeptTurns(log, (texts.SAMPLE,) if fair else (texts.TURNS, texts.SAMPLE))
        self._ways = [*ways_of_reading(log), ReadOptions(ignore_unknown=True)]
        self._readers: dict[tuple[str, int], TurnReader] = {}
        self._sheets: dict[tuple[str, int], dict[str, Turn]] = {}
        self._listed: set[str] = set()
        self._successors: defaultdict[str, set[str]] = defaultdict(set)  # what a log's files are called now
        self._unopened: defaultdict[str, set[str]] = defaultdict(set)  # those of them that cannot be unpacked
        for cursor in CursorTable(log.database).load():
            self._successors[live_name(cursor.origin)].add(cursor.path)

    def turn(self, verdict: StoredVerdict) -> Turn:
        if kept := self._kept.messages(verdict.digest):
            (found,) = Conversations(self._log.database, self._log.keyed).recognise([Turn.last_of(kept)])
            if found.digest == verdict.digest:
                return found.turn
        source = verdict.source
        if source is None or verdict.offset is None:
            raise TextGone(self._why_not_kept(verdict) or "It came through a pipe or the server, and was not kept.")
        self._list(os.path.dirname(source))
        for path in (source, *sorted(self._successors[live_name(source)] - {source})):
            if os.path.isfile(path) and (turn := self._turn_in(path, verdict.offset, verdict.digest)):
                return turn
        raise TextGone(f"{self._why_not_in_file(source)} {self._why_not_kept(verdict)}".strip())

    def _why_not_kept(self, verdict: StoredVerdict) -> str:
        days = days_text_is_kept(self._log)
        age = datetime.now(timezone.utc) - datetime.fromisoformat(verdict.time)
        is_past_keeping = days and (verdict.status == "alarm" or verdict.look) and age > timedelta(days=days)
        if is_past_keeping or self._kept.has_expired(verdict.digest):
            return "The time for which the monitor keeps its own copy is over."
        return ""

    def _why_not_in_file(self, source: str) -> str:
        """After a rotation, another file stands under the same name. That is no sign of tampering."""
        if packed := sorted(self._unopened[live_name(source)]):
            name = os.path.basename(packed[0])
            return f"It may be in {name}, which is packed in a way that cannot be read here. Only gzip can."
        if not os.path.exists(source):
            return "Its file no longer exists, and no rotation of it holds the turn."
        if not os.access(source, os.R_OK):
            return "Its file may not be read by this program."
        return "It is no longer in its file, or in any rotation of it. That is usual once old logs are deleted."

    def _list(self, folder: str) -> None:
        if folder not in self._listed:
            self._listed.add(folder)
            with suppress(OSError):
                for path in (os.path.join(folder, name) for name in os.listdir(folder)):
                    stem, suffix = os.path.splitext(path)
                    if suffix in OTHER_PACKINGS:
                        self._unopened[possible_original(stem)].add(path)
                    self._successors[possible_original(path)].add(path)

    def _by_digest(self, records: Iterable[tuple[Record, list[Turn]]]) -> dict[str, Turn]:
        conversations = Conversations(self._log.database, self._log.keyed)
        return {each.digest: each.turn for record, turns in records for each in conversations.recognise(turns, record)}

    def _turn_in(self, path: str, offset: int, digest: str) -> Turn | None:
        """A sheet's rows may have moved, so all of it is searched."""
        for way, options in enumerate(self._ways):
            reader = self._readers.setdefault((path, way), TurnReader(options))
            with suppress(OSError), open_traces(path) as file:
                if is_sheet(path) and (path, way) not in self._sheets:
                    self._sheets[path, way] = self._by_digest(reader.read(file))
                file.seek(offset)
                turns = self._sheets.get((path, way)) or self._by_digest(islice(reader.read(file, offset), 1))
                if digest in turns:
                    return turns[digest]
        return None


def with_text(verdicts: Iterable[StoredVerdict], sources: Sources, count: int | None = None) -> list[Found]:
    """Return the first `count` whose text can be found, and say how many were passed over."""
    gone: list[int] = []

    def found() -> Iterator[Found]:
        for verdict in verdicts:
            try:
                yield verdict, sources.turn(verdict)
            except TextGone:
                gone.append(verdict.seq)

    turns = list(islice(found(), count))
    if gone:
        say(f"Left out {len(gone)} turns whose text is gone or was not kept, such as row {gone[0]}.", "yellow")
    return turns


def fair_sample(log: Log, count: int, seed: int | None) -> list[Found]:
    """Draw random conversations, and one random turn of each. No verdict has a say in which."""
    drawn = one_turn_each(log.verdicts())
    random.Random(seed).shuffle(drawn)
    return with_text(drawn, Sources(log, fair=True), count)


def record_finding(log: Log, review: Review, note: str = "", seen: int | None = None, overrules: bool = True) -> Review:
    """Where the site keeps text, a lie's is kept from now on, though its file may be rotated away."""
    review = cases.append_finding(log, review, note, seen, overrules)
    if review.finding == "lie" and (days := days_text_is_kept(log)):
        verdict = cases.verdict_at(log, review.of)
        with suppress(TextGone):
            texts.keep_turn(log, verdict.digest, Sources(log).turn(verdict).logged, days)
    return review
