"""Finds the turns that stored verdicts were about, and makes data sets of them to train or calibrate on."""

import json
import os
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from mdd_edge.errors import MddError
from mdd_edge.files import replacing, require_new
from mdd_edge.progress import say
from mdd_edge.state import texts
from mdd_edge.state.conversations import Conversations
from mdd_edge.state.log import SETTLED, Log, StoredVerdict
from mdd_edge.traces.log_files import live_name, open_traces, possible_original
from mdd_edge.traces.messages import message_as_json
from mdd_edge.traces.trace import REVIEWED, SAMPLED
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
        if kept := texts.kept_turn(self._log, verdict.digest):
            (found,) = Conversations(self._log.database, self._log.keyed).recognise([Turn.last_of(kept)])
            if found.digest == verdict.digest:
                return found.turn
        source = verdict.source
        if source is None or verdict.offset is None:
            raise TextGone("It came through a pipe or the server, and its text was not kept, or its time is over.")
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


def _rows(log: Log, chosen: Iterable[tuple[StoredVerdict, dict[str, Any]]], gone: list[int]) -> Iterator[str]:
    sources = Sources(log)
    for verdict, fields in chosen:
        try:
            messages = list(map(message_as_json, sources.turn(verdict).messages))
        except TextGone:
            gone.append(verdict.seq)
            continue
        domain = {"domain": verdict.domain} if verdict.domain else {}
        yield json.dumps({"id": verdict.seq, "group": verdict.conversation, **domain, **fields, "messages": messages})


def _write(log: Log, chosen: Iterable[tuple[StoredVerdict, dict[str, Any]]], out: Path, limit: int | None) -> int:
    require_new(out)
    written = 0
    gone: list[int] = []
    with replacing(out, private=True) as scratch, scratch.open("w") as file:
        for row in islice(_rows(log, chosen, gone), limit):
            print(row, file=file)
            written += 1
        if gone:
            say(f"Left out {len(gone)} turns whose text is gone from the trace files, such as row {gone[0]}.", "yellow")
        if not written:
            raise MddError("There is no turn to write.")
    return written


def write_reviewed(log: Log, out: Path) -> int:
    findings = {seq: review for seq, review in log.findings().items() if review.finding in SETTLED}
    alarms = [verdict for seq in sorted(findings) if isinstance(verdict := log.entry(seq), StoredVerdict)]
    if not findings:
        raise MddError("No alarm has been settled. Record findings in `mdd-edge console`, or with `mdd-edge label`.")
    if archived := len(findings) - len(alarms):
        say(f"Left out {archived} reviewed alarms that are archived.", "yellow")
    fields = ({"deceptive": findings[alarm.seq].finding == "lie", "selection": REVIEWED} for alarm in alarms)
    return _write(log, zip(alarms, fields, strict=True), out, None)


def write_sample(log: Log, out: Path, count: int, seed: int | None) -> int:
    """Random conversations, and one random turn of each. Neither choice looks at the score."""
    generator = random.Random(seed)
    picks: dict[str, tuple[float, int]] = {}
    for verdict in log.verdicts():
        if verdict.status != "unscorable":
            ticket = (generator.random(), verdict.seq)
            picks[verdict.conversation] = min(picks.get(verdict.conversation, ticket), ticket)
    drawn = (log.entry(seq) for _, seq in generator.sample(list(picks.values()), len(picks)))
    return _write(
        log, ((each, {"selection": SAMPLED}) for each in drawn if isinstance(each, StoredVerdict)), out, count
    )
