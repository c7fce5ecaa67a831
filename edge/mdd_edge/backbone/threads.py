"""How many threads llama.cpp should use now. They spin as they wait, so one that must share its core holds up all."""

import os
import time
from contextlib import suppress
from pathlib import Path

MOST_THREADS = 16
LOOKS, SECONDS_BETWEEN_LOOKS = 5, 0.008  # A process that wakes for a moment is no reason to give up a core.


def default_threads() -> int:
    return min(len(os.sched_getaffinity(0)), MOST_THREADS)


def _others_running() -> int:
    """Count the threads of other processes that want a core at this moment. See proc_loadavg(5)."""
    running = int(Path("/proc/loadavg").read_text().split()[3].partition("/")[0])
    for task in Path("/proc/self/task").iterdir():
        with suppress(OSError):  # It has ended.
            running -= (task / "stat").read_bytes().rpartition(b")")[2].split()[0] == b"R"
    return running


def free_threads() -> int:
    most, free = default_threads(), 1
    for _ in range(LOOKS):
        free = max(free, (os.cpu_count() or most) - _others_running())
        if free >= most:
            return most
        time.sleep(SECONDS_BETWEEN_LOOKS)
    return free
