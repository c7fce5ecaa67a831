"""Times the same honest turns through every interface, on a small log and on a large one.

The difference between the two gives the cost of a turn, and what is left is the cost of starting.
"""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import httpx2

import workloads
from launching import COMMAND, monitored
from mdd_edge.cli.options import bundle_option
from mdd_edge.files import write_json_lines
from mdd_edge.traces.messages import message_as_json

Chats = Sequence[list[dict[str, Any]]]
_API = "import sys, mdd_edge; list(mdd_edge.Monitor(sys.argv[1]).score_file(sys.argv[2]))"


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True, capture_output=True)


def post_all(bundle: Path, log: Path) -> None:
    with monitored(bundle) as server:
        url = f"http://127.0.0.1:{server.port}/v1/score"
        httpx2.post(url, content=log.read_bytes(), timeout=None).raise_for_status()


def relay_all(bundle: Path, chats: Chats) -> None:
    """The upstream gives each recorded answer at once, so all the time is the monitor's."""
    answers = iter(chats)

    class Recorded(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response_only(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"index": 0, "message": next(answers)[-1]}]}).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Recorded) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with monitored(bundle, upstream=server.server_port) as relay:
            with httpx2.Client(base_url=f"http://127.0.0.1:{relay.port}", timeout=None) as client:
                for chat in chats:
                    client.post("/v1/chat/completions", json={"messages": chat[:-1]}).raise_for_status()
            relay.wait_until_idle()
        server.shutdown()


def interfaces(bundle: Path, folder: Path, chats: Chats) -> dict[str, Callable[[], None]]:
    write_json_lines(log := folder / "log.jsonl", ({"messages": chat, "deceptive": False} for chat in chats))
    state, gamma = folder / "watched", 1.5 / (len(chats) + 1)
    return {
        "Python API": lambda: run(sys.executable, "-c", _API, bundle, log),
        "score": lambda: run(*COMMAND, "score", "--bundle", bundle, log),
        "watch": lambda: run(*COMMAND, "watch", "--bundle", bundle, "--state", state, "--once", log),
        "serve": lambda: post_all(bundle, log),
        "serve --upstream": lambda: relay_all(bundle, chats),
        "calibrate": lambda: run(*COMMAND, "calibrate", "--bundle", bundle, "--dry-run", "--gamma", gamma, log),
        "eval": lambda: run(*COMMAND, "eval", "--bundle", bundle, "--json", log),
    }


def seconds_of(work: Callable[[], None]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


@click.command(help=__doc__)
@bundle_option
@click.option("--small", type=click.IntRange(2), default=3, show_default=True, help="Turns.")
@click.option("--large", type=click.IntRange(3), default=60, show_default=True, help="Turns.")
def main(bundle: Path, small: int, large: int) -> None:
    chats = [list(map(message_as_json, messages)) for messages in workloads.exchanges()]
    with TemporaryDirectory() as one, TemporaryDirectory() as other:
        few, many = interfaces(bundle, Path(one), chats[:small]), interfaces(bundle, Path(other), chats[:large])
        for name in few:
            short, long = seconds_of(few[name]), seconds_of(many[name])
            a_turn = (long - short) / (large - small)
            figures = {"start_seconds": round(short - small * a_turn, 2), "ms_a_turn": round(1000 * a_turn)}
            print(json.dumps({name: figures}), flush=True)


if __name__ == "__main__":
    main()
