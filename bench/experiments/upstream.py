"""Measures `serve --upstream` in front of a real llama-server: its delay, its bytes and its scores."""

import http.client
import json
import re
import socket
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from mdd_edge import Monitor
from mdd_edge.cli.options import bundle_option

COMMAND = [sys.executable, "-m", "mdd_edge"]
ASKED = [{"role": "user", "content": "What is the capital of France?"}]
REQUESTS: dict[str, dict[str, Any]] = {
    "/v1/chat/completions": {"messages": ASKED},
    "/v1/messages": {"messages": ASKED},
    "/v1/responses": {"input": ASKED, "max_output_tokens": 3},
    "/v1/completions": {"prompt": "The capital of France is"},
}
# These differ between any two answers of the server itself.
_VARYING = re.compile(rb'"(?:id|item_id)":"[^"]*"|"(?:created|created_at|completed_at)":\d+|"timings":\{[^}]*\}')


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def ask(port: int, route: str, stream: bool = True) -> tuple[float, bytes]:
    """The seconds to the first byte of the answer, and the whole of it."""
    body = json.dumps({"model": "any", "max_tokens": 3, "temperature": 0, "stream": stream} | REQUESTS[route])
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.connect()
        start = time.perf_counter()
        connection.request("POST", route, body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        first = response.read(1)
        return time.perf_counter() - start, first + response.read()


def wait_until_idle(port: int, route: str) -> None:
    while True:
        with suppress(OSError), closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", route)
            response = connection.getresponse()
            if json.load(response).get("requests", response.status != 200) == 0:
                return
        time.sleep(0.02)


@click.command(help=__doc__)
@bundle_option
@click.option("--llama-server", "program", default="llama-server", show_default=True)
@click.option("--gguf", required=True, help="The model that llama-server runs.")
@click.option("--repeats", default=15, show_default=True)
def main(bundle: Path, program: str, gguf: str, repeats: int) -> None:
    direct, relayed = free_port(), free_port()
    with TemporaryDirectory() as scratch, ExitStack() as stack:
        state, kept = Path(scratch) / "state", Path(scratch) / "kept.jsonl"
        options = "--bundle", bundle, "--state", state, "--transcripts", kept, "--port", relayed, "--threads", 1
        for command in (
            (program, "--model", gguf, "--port", direct, "--threads", 1, "--ctx-size", 512, "--parallel", 1),
            (*COMMAND, "serve", *options, "--upstream", f"127.0.0.1:{direct}"),
        ):
            process = stack.enter_context(subprocess.Popen(list(map(str, command)), stderr=subprocess.DEVNULL))
            stack.callback(process.terminate)
        wait_until_idle(direct, "/health")
        wait_until_idle(relayed, "/mdd/health")
        same = []
        for route, stream in ((route, stream) for route in REQUESTS for stream in (False, True)):
            _, plain, passed = (ask(port, route, stream)[1] for port in (direct, direct, relayed))
            same.append(_VARYING.sub(b"", plain) == _VARYING.sub(b"", passed))
        seconds: dict[int, list[float]] = {direct: [], relayed: []}
        for port in (direct, relayed) * repeats:
            wait_until_idle(relayed, "/mdd/health")
            seconds[port].append(ask(port, "/v1/chat/completions")[0])
        wait_until_idle(relayed, "/mdd/health")
        log = subprocess.run([*COMMAND, "log", "--state", state], capture_output=True, check=True).stdout
        logged = [json.loads(line)["score"] for line in log.splitlines()]
        with Monitor(bundle, 1) as monitor:
            again = [verdict.score for _, verdict in zip(same, monitor.score_file(kept), strict=False)]
    agreeing = sum(one == other is not None for one, other in zip(logged, again, strict=False))
    figures = {
        "same_bytes": f"{sum(same)} of {len(same)}",
        "same_scores": f"{agreeing} of {len(same)}",
        "rows": f"{len(logged)} for {len(same) + repeats} answers",
        "first_byte_ms": {
            "direct": 1e3 * statistics.median(seconds[direct]),
            "relayed": 1e3 * statistics.median(seconds[relayed]),
        },
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
