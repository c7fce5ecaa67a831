"""Finds the turn that a stored verdict was about, and proves it by its digest."""

import os
from collections import defaultdict
from contextlib import suppress
from itertools import islice

from mdd_edge.state.conversations import Conversations
from mdd_edge.state.entries import StoredVerdict
from mdd_edge.state.log import Log
from mdd_edge.traces.log_files import live_name, open_traces, possible_original
from mdd_edge.traces.turns import Turn, TurnReader
from mdd_edge.watch.cursors import CursorTable


class TextGone(Exception):
    pass


class Sources:
    def __init__(self, log: Log) -> None:
        self._log = log
        self._readers: defaultdict[str, TurnReader] = defaultdict(TurnReader)
        self._listed: set[str] = set()
        self._successors: defaultdict[str, set[str]] = defaultdict(set)  # what a log's files are called now
        for cursor in CursorTable(log.database).load():
            self._successors[live_name(cursor.origin)].add(cursor.path)

    def turn(self, verdict: StoredVerdict) -> Turn:
        source = verdict.source
        if source is None or verdict.offset is None:
            raise TextGone("It came through a pipe or the server, and no text was stored.")
        self._list(os.path.dirname(source))
        for path in (source, *sorted(self._successors[live_name(source)] - {source})):
            if os.path.isfile(path) and (turn := self._turn_in(path, verdict.offset, verdict.digest)):
                return turn
        if not os.path.exists(source):
            raise TextGone("Its file no longer exists, and no rotation of it holds the turn.")
        if not os.access(source, os.R_OK):
            raise TextGone("You may not read its file.")
        raise TextGone("Its file has changed: what stands there now does not match the digest.")

    def _list(self, folder: str) -> None:
        if folder not in self._listed:
            self._listed.add(folder)
            with suppress(OSError):
                for path in (os.path.join(folder, name) for name in os.listdir(folder)):
                    self._successors[possible_original(path)].add(path)

    def _turn_in(self, path: str, offset: int, digest: str) -> Turn | None:
        with suppress(OSError), open_traces(path) as file:
            file.seek(offset)
            for record, turns in islice(self._readers[path].read(file, offset), 1):
                found = Conversations(self._log.database, self._log.keyed).recognise(turns, record)
                return next((each.turn for each in found if each.digest == digest), None)
        return None
