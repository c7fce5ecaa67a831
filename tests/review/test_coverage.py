import csv
import random
from datetime import datetime, timedelta, timezone

import pytest

from mdd_edge.state import audit
from mdd_edge.state.log import Log, Notice
from support import mdd

START, STEP = datetime(2020, 1, 1, tzinfo=timezone.utc), timedelta(minutes=10)


def at(step):
    return (START + step * STEP).isoformat()


@pytest.mark.parametrize("seed", range(20))
def test_the_gaps_are_exactly_the_times_when_it_did_not_work(seed, tmp_path, monkeypatch):
    chance, state, worked, last_sign = random.Random(seed), "stopped", set(), 0

    class Clock(datetime):
        @classmethod
        def now(cls, zone):
            return START + step * STEP

    def note(event, **more):
        with log.transaction():
            log.append(Notice(message=f"`watch` {event}", event=event, **more))

    monkeypatch.setattr("mdd_edge.state.times.datetime", Clock)
    with Log(tmp_path, create=True) as log:
        for step in range(60):
            if state == "running":
                state = chance.choice(["running"] * 4 + ["stopped", "killed", "hung"])
                if state in ("running", "stopped"):
                    note("alive" if state == "running" else "stop")
                    worked.add(step - 1)
                    last_sign = step
            elif step == 0 or chance.random() < 0.3:
                resumes = state == "hung" and chance.random() < 0.5
                note("hang", since=at(last_sign)) if resumes else note("start")
                state, last_sign = "running", step
            if chance.random() < 0.2:
                note("reviewer")
            if chance.random() < 0.1:
                audit.archive(log, chance.randrange(3), tmp_path / f"{step}.jsonl")
    mdd("report", "--state", tmp_path, "--out", tmp_path / "report.csv")
    rows = csv.reader((tmp_path / "report.csv").read_text().splitlines())
    gaps = [(row[1], row[2].replace("Still stopped", "9")) for row in rows if row[:1] == ["watch"]]
    times = {step: at(step)[:19].replace("T", " ") for step in range(60)}
    assert {step for step, time in times.items() if not any(start <= time < end for start, end in gaps)} == worked
