"""Progress and diagnostics, always on stderr."""

import time
from collections.abc import Iterable, Iterator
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


def track(items: Iterable[T], description: str, total: int) -> Iterator[T]:
    """A bar on a terminal; in a log, a line now and then."""
    if console.is_terminal:
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=console, redirect_stdout=False) as bar:
            yield from bar.track(items, total=total, description=description)
        return
    started = last_line = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        now = time.monotonic()
        if now - last_line > SECONDS_BETWEEN_LINES or done == total:
            say(f"{description}: {done}/{total} in {now - started:.0f} s")
            last_line = now
