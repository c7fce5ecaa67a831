"""Starts servers for the experiments, each on a free port of loopback."""

import http.client
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

COMMAND = [sys.executable, "-m", "mdd_edge"]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def _is_idle(port: int, health_route: str) -> bool:
    with suppress(OSError), closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", health_route)
        response = connection.getresponse()
        health = json.load(response)
        return health["requests"] == 0 if "requests" in health else response.status == 200
    return False


@contextmanager
def running(command: list[Any], port: int, health_route: str, **environment: str) -> Iterator[None]:
    quiet = subprocess.DEVNULL
    with subprocess.Popen(list(map(str, command)), stdout=quiet, stderr=quiet, env=os.environ | environment) as process:
        try:
            while not _is_idle(port, health_route):
                if process.poll() is not None:
                    raise SystemExit(f"This ended at its start: {' '.join(map(str, command))}")
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


@contextmanager
def llama_server(program: str, gguf: Path) -> Iterator[int]:
    port = free_port()
    options = "--port", port, "--threads", 1, "--ctx-size", 2048, "--parallel", 1
    with running([program, "--model", gguf, *options], port, "/health"):
        yield port


@dataclass(frozen=True)
class Monitored:
    port: int
    health_route: str
    state: Path
    transcripts: Path

    def wait_until_idle(self) -> None:
        while not _is_idle(self.port, self.health_route):
            time.sleep(0.02)

    def verdicts(self) -> list[dict[str, Any]]:
        self.wait_until_idle()
        log = subprocess.run([*COMMAND, "log", "--state", str(self.state)], capture_output=True, check=True)
        return list(map(json.loads, log.stdout.splitlines()))


@contextmanager
def monitored(bundle: Path, *options: Any, upstream: int | None = None) -> Iterator[Monitored]:
    """Run `mdd-edge serve`, in front of the server on the port `upstream` if one is given."""
    with TemporaryDirectory() as scratch:
        health_route = "/mdd/health" if upstream else "/health"
        own = Monitored(free_port(), health_route, Path(scratch) / "state", Path(scratch) / "transcripts.jsonl")
        command = [*COMMAND, "serve", "--bundle", bundle, "--state", own.state, "--port", own.port]
        command += ["--transcripts", own.transcripts, *options]
        if upstream:
            command += ["--upstream", f"127.0.0.1:{upstream}"]
        with running(command, own.port, health_route):
            yield own
