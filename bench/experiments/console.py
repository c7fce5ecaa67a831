"""Times the console's pages on a large made-up log, while `watch` goes on writing verdicts."""

import json
import re
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from starlette.testclient import TestClient

from mdd_edge.cli.options import bundle_option
from mdd_edge.review.console import make_console
from mdd_edge.review.reviewers import add_reviewer
from mdd_edge.review.sources import record_finding
from mdd_edge.state.log import Log, StoredVerdict
from watching import WatchProcess, trace_line

PASSWORD = "only for this benchmark"
PAGES = (
    "/",
    "/queue",
    "/queue?shown=all",
    "/queue?shown=lie",
    "/queue?shown=unscorable",
    "/queue?text=absent",
    "/queue?shown=all&text=absent",
    "/queue?shown=all&since=2020-01-01",
    "/case/100",
)
# Copies have no true links, which only a report would check.
_COPY = """WITH RECURSIVE n(seq) AS (SELECT 101 UNION ALL SELECT seq + 1 FROM n WHERE seq < ?)
    INSERT INTO log SELECT n.seq, json_set(entry, '$.seq', n.seq), link
    FROM n JOIN log ON log.seq = (n.seq - 1) % 100 + 1"""


def verdict(number: int) -> StoredVerdict:
    return StoredVerdict(
        status="clear" if number % 100 else "alarm",
        id=f"chat-{number}",
        fields={"ward": str(number % 7)},
        threshold=0.0,
        bundle="",
        calibration="",
        digest="0",
        conversation="",
    )


def signed_in(log: Log, state: Path) -> TestClient:
    add_reviewer(log, "Benchmark", PASSWORD)
    client = TestClient(make_console(state, tls=False))
    (token,) = re.findall(r'value="([^"]+)"', client.get("/sign-in").text)
    client.post("/sign-in", data={"csrf_token": token, "name": "Benchmark", "password": PASSWORD})
    return client


def milliseconds_for(client: TestClient, page: str) -> int:
    start = time.perf_counter()
    client.get(page, follow_redirects=False).raise_for_status()
    return round(1e3 * (time.perf_counter() - start))


@click.command(help=__doc__)
@bundle_option
@click.option("--rows", default=1_000_000, show_default=True, help="One in a hundred is an alarm.")
def main(bundle: Path, rows: int) -> None:
    with TemporaryDirectory() as scratch, Log(state := Path(scratch) / "state", create=True) as log:
        with log.transaction():
            for number in range(1, 101):
                log.append(verdict(number))
            log.database.execute(_COPY, (rows,))
            log.seal("head", log.end("head")._replace(seq=rows))
        record_finding(log, 100, "lie", "Benchmark")
        client = signed_in(log, state)
        (traces := Path(scratch) / "chat.jsonl").write_bytes(b"".join(map(trace_line, range(1000))))
        with WatchProcess(bundle, state, traces) as watch, ExitStack() as stack:
            stack.callback(watch.terminate)
            for page in PAGES:
                watch.next_verdict()
                print(json.dumps({"page": page, "slowest_ms": max(milliseconds_for(client, page) for _ in range(3))}))


if __name__ == "__main__":
    main()
