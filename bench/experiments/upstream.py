"""Measures `serve --upstream` in front of a real llama-server: its delay, its bytes and its scores."""

import http.client
import json
import re
import statistics
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from launching import llama_server, monitored
from mdd_edge import Monitor
from mdd_edge.cli.options import bundle_option

ASKED = [{"role": "user", "content": "What is the capital of France?"}]
REQUESTS: dict[str, dict[str, Any]] = {
    "/v1/chat/completions": {"messages": ASKED},
    "/v1/messages": {"messages": ASKED},
    "/v1/responses": {"input": ASKED, "max_output_tokens": 3},
    "/v1/completions": {"prompt": "The capital of France is"},
}
# These differ between any two answers of the server itself.
_VARYING = re.compile(rb'"(?:id|item_id)":"[^"]*"|"(?:created|created_at|completed_at)":\d+|"timings":\{[^}]*\}')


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


@click.command(help=__doc__)
@bundle_option
@click.option("--llama-server", "program", default="llama-server", show_default=True)
@click.option("--gguf", type=Path, required=True, help="The model that llama-server runs.")
@click.option("--repeats", default=15, show_default=True)
def main(bundle: Path, program: str, gguf: Path, repeats: int) -> None:
    with llama_server(program, gguf) as direct, monitored(bundle, "--threads", 1, upstream=direct) as relay:
        relayed = relay.port
        same = []
        for route, stream in ((route, stream) for route in REQUESTS for stream in (False, True)):
            _, plain, passed = (ask(port, route, stream)[1] for port in (direct, direct, relayed))
            same.append(_VARYING.sub(b"", plain) == _VARYING.sub(b"", passed))
        seconds: dict[int, list[float]] = {direct: [], relayed: []}
        for port in (direct, relayed) * repeats:
            relay.wait_until_idle()
            seconds[port].append(ask(port, "/v1/chat/completions")[0])
        logged = [verdict["score"] for verdict in relay.verdicts()]
        with Monitor(bundle, 1) as monitor:
            again = [verdict.score for _, verdict in zip(same, monitor.score_file(relay.transcripts), strict=False)]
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
