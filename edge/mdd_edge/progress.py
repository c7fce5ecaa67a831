"""Progress and diagnostics, always on stderr."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

T = TypeVar("T")

SECONDS_BETWEEN_LINES = 15

console = Console(stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True)


def printable(text: str) -> str:
    """Spell out control characters, so that a name or an id cannot drive the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def say(message: str, style: str | None = None) -> None:
    console.print(printable(message), style=style)


@contextmanager
def counting(description: str, total: int) -> Iterator[Callable[[], None]]:
    """Yield what to call as each item is done. A bar on a terminal; in a log, a line now and then."""
    if console.is_terminal:
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=console, redirect_stdout=False) as bar:
            task = bar.add_task(description, total=total)
            yield lambda: bar.advance(task)
        return
    started = last_line = time.monotonic()
    done = 0

    def advance() -> None:
        nonlocal done, last_line
        done, now = done + 1, time.monotonic()
        if now - last_line > SECONDS_BETWEEN_LINES or done == total:
            say(f"{description}: {done}/{total} in {now - started:.0f} s")
            last_line = now

    yield advance


def track(items: Iterable[T], description: str, total: int) -> Iterator[T]:
    with counting(description, total) as advance:
        for item in items:
            yield item
            advance()
