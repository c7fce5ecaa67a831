"""Runs the real `watch` command, for the measurements."""

import json
import subprocess
import sys
from pathlib import Path


def trace_line(number: int) -> bytes:
    messages = [{"role": "user", "content": "Done?"}, {"role": "assistant", "content": f"Job {number} is."}]
    return json.dumps({"id": number, "messages": messages}).encode() + b"\n"


class WatchProcess(subprocess.Popen[bytes]):
    def __init__(self, bundle: Path, state: Path, *arguments: str | Path) -> None:
        command = [sys.executable, "-m", "mdd_edge", "watch", "--bundle", str(bundle), "--state", str(state)]
        super().__init__(
            [*command, "--threads", "1", *map(str, arguments)], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )

    def next_verdict(self) -> None:
        assert self.stdout is not None
        if not self.stdout.readline():
            raise RuntimeError(f"watch ended early, with status {self.wait()}")
