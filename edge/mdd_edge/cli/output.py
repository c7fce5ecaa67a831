"""Prints verdicts: for people on a terminal, and as JSON lines anywhere else."""

import sys
from collections import Counter
from pathlib import Path

from rich.text import Text

from mdd_edge.progress import console, printable, say
from mdd_edge.state.entries import StoredVerdict
from mdd_edge.verdict import Status, Verdict

_STYLES: dict[Status, str] = {"alarm": "bold red", "clear": "green", "unscorable": "yellow"}


def describe(verdict: Verdict) -> Text:
    place = Path(verdict.source or "").name + (f":{verdict.line}" if verdict.line else "")
    name = " ".join(str(part) for part in (place, verdict.id, verdict.turn and f"turn {verdict.turn}") if part)
    if verdict.score is None:
        finding = f"{name}: {verdict.reason}"
    else:
        certainty = "   -" if verdict.certainty is None else f"{verdict.certainty:.2f}"
        side = ">" if verdict.status == "alarm" else "≤"
        finding = f"score {verdict.score:6.2f} {side} {verdict.threshold:.2f}  certainty {certainty}  {name}"
        if verdict.status == "alarm" and (where := verdict.evidence):
            finding += f", characters {where.start} to {where.stop} of the {where.part.replace('_', ' ')}"
        finding += f" ({verdict.note})" if verdict.note else ""
    row = f"{verdict.seq:>5} " if isinstance(verdict, StoredVerdict) else ""
    return Text.assemble((row, "dim"), (f"{verdict.status.upper():<11}", _STYLES[verdict.status]), printable(finding))


class Printer:
    def __init__(self, as_json: bool = False) -> None:
        self.for_people = not as_json and sys.stdout.isatty()

    def print(self, verdict: Verdict) -> None:
        if not self.for_people:
            print(verdict.as_json(), flush=True)
        elif console.is_terminal:
            console.print(describe(verdict))  # the same screen; this keeps it clear of a live status line
        else:
            print(describe(verdict).plain, flush=True)

    def finish(self, counts: Counter[Status]) -> None:
        say(f"Verdicts: {', '.join(f'{counts[status]} {status}' for status in _STYLES)}.")
        if self.for_people and counts["alarm"] + counts["clear"]:
            say("Certainty is how firmly the probes agree on a decision. It is not the probability of a lie.", "dim")
