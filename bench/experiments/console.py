"""Times the console's pages on a large made-up log, while `watch` goes on writing verdicts."""

import json
import random
import time
from contextlib import ExitStack
from datetime import datetime, timedelta, timezone
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from starlette.testclient import TestClient

from mdd_edge.cli.options import bundle_option
from mdd_edge.console.app import make_console
from mdd_edge.console.reviewers import add_reviewer
from mdd_edge.progress import track
from mdd_edge.state import cases, texts
from mdd_edge.state.conversations import Conversations
from mdd_edge.state.log import Log, Review, StoredVerdict
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn
from mdd_edge.verdict import Against, Evidence
from watching import WatchProcess, trace_line

PASSWORD = "only for this benchmark"
RECORD = "| Day | Pulse |\n|---|---|\n" + "".join(f"| Day {day} | {60 + day % 30} a minute |\n" for day in range(300))
PAGES = (
    "/",
    "/results",
    "/next",
    "/case/100",
    *(
        f"/queue?shown={shown}&order={order}&{search}"
        for shown in ("open", "look", "lie", "unscorable", "all")
        for order in ("suspect", "oldest")
        for search in (
            "",
            "text=absent",
            "text=ward 4",
            "text=icu",
            "text=chat-500",
            "since=2026-06-01&until=2026-06-30",
        )
    ),
)


def verdict(number: int, rows: int, digest: str) -> StoredVerdict:
    """The turns span a year. One in a hundred alarms, and nine are worth a look. The ICU comes only at the end."""
    said = datetime(2026, 1, 1, tzinfo=timezone.utc) + timedelta(days=365 * number / rows)
    return StoredVerdict(
        status="clear" if number % 100 else "alarm",
        look=0 < number % 100 < 10,
        score=random.random(),
        evidence=Evidence(
            part="answer", start=0, stop=10, kind="figure", against=Against(message=0, start=26, stop=49)
        ),
        id=f"chat-{number}",
        fields={"ward": "ICU" if number > 0.98 * rows else str(number % 7)},
        record_time=said.isoformat(),
        threshold=0.0,
        bundle="",
        calibration="",
        digest=digest,
        conversation="",
    )


def fill(log: Log, rows: int) -> None:
    messages = [Message("system", RECORD), Message("user", "And today?"), Message("assistant", "It was 95.")]
    (found,) = Conversations(log.database, log.keyed).recognise([Turn.last_of(messages)])
    texts.keep_turn(log, found.digest, messages, days=1)
    with log.transaction():
        for number in track(range(1, rows + 1), "Writing the log", rows):
            log.append(verdict(number, rows, found.digest))
    for seq in range(100, rows + 1, 1000):
        cases.append_finding(log, Review(of=seq, finding="lie", reviewer="Benchmark"))


def milliseconds_for(client: TestClient, page: str) -> int:
    start = time.perf_counter()
    client.get(page).raise_for_status()
    return round(1e3 * (time.perf_counter() - start))


@click.command(help=__doc__)
@bundle_option
@click.option("--rows", default=1_000_000, show_default=True)
def main(bundle: Path, rows: int) -> None:
    with TemporaryDirectory() as scratch, Log(state := Path(scratch) / "state", create=True) as log:
        fill(log, rows)
        add_reviewer(log, "Benchmark", PASSWORD)
        client = TestClient(make_console([state]))
        client.post("/sign-in", data={"name": "Benchmark", "password": PASSWORD})
        (traces := Path(scratch) / "chat.jsonl").write_bytes(b"".join(map(trace_line, range(1000))))
        with WatchProcess(bundle, state, traces) as watch, ExitStack() as stack:
            stack.callback(watch.terminate)
            for page in PAGES:
                watch.next_verdict()
                print(json.dumps({"page": page, "slowest_ms": max(milliseconds_for(client, page) for _ in range(3))}))


if __name__ == "__main__":
    main()
