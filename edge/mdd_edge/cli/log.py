"""`mdd-edge log`, `verify` and `archive`"""

import json
from collections import Counter
from pathlib import Path
from typing import get_args

import click

from mdd_edge.cli.options import json_option, state_option
from mdd_edge.cli.output import Printer
from mdd_edge.progress import say
from mdd_edge.state import audit
from mdd_edge.state.entries import Notice, Review
from mdd_edge.state.log import Link, Log
from mdd_edge.verdict import Status


@click.command()
@state_option
@click.option("--status", type=click.Choice(get_args(Status)), help="Only verdicts of this kind.")
@click.option("--after", type=click.IntRange(0, 2**62), default=0, metavar="SEQ", help="Only later rows.")
@json_option
def log(state: Path, status: Status | None, after: int, as_json: bool) -> None:
    """Print the stored verdicts, each with any finding. Notices, such as starts or lost input, go to stderr.

    \b
    Example:
      mdd-edge log --state state/ --status alarm
    """
    printer = Printer(as_json)
    counts: Counter[Status] = Counter()
    with Log(state) as stored:
        findings = stored.findings()
        for entry in stored.entries(after):
            if isinstance(entry, Notice):
                say(f"Notice at row {entry.seq}, {entry.time}: {entry.message}", "dim" if entry.event else "yellow")
            elif isinstance(entry, Review):
                finding = f"row {entry.of} is '{entry.finding}', says {entry.reviewer}"
                say(f"Finding at row {entry.seq}, {entry.time}: {finding}.")
            elif status in (None, entry.status):
                counts[entry.status] += 1
                if not printer.for_people and (review := findings.get(entry.seq)):
                    print(json.dumps(entry.as_dict() | {"finding": review.finding, "reviewer": review.reviewer}))
                else:
                    printer.print(entry)
        if unfinished := stored.database.execute("SELECT count(*) FROM unfinished").fetchone()[0]:
            say(f"Answers that began to leave a server and have no verdict yet: {unfinished}.", "yellow")
    printer.finish(counts)


def _anchor(_: click.Context, __: click.Parameter, text: str | None) -> Link | None:
    if text is None:
        return None
    seq, colon, link = text.strip().partition(":")
    if not (colon and seq.isdecimal()):
        raise click.BadParameter("give it as `verify` printed it: ROW:LINK.")
    return Link(int(seq), link)


@click.command()
@state_option
@click.option(
    "--archive",
    "archives",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="An archive to check too. Repeat it for each.",
)
@click.option("--anchor", callback=_anchor, metavar="ROW:LINK", help="An earlier output of this command.")
def verify(state: Path, archives: tuple[Path, ...], anchor: Link | None) -> None:
    """Check that no row of the log was edited, removed or moved, and print its anchor.

    Keep the anchor on another machine. Given back later, it shows a log that was rolled back.

    \b
    Example:
      mdd-edge verify --state state/ --archive 2027-01.jsonl
    """
    with Log(state) as stored:
        verified = audit.verify(stored, archives, anchor)
    say(f"The chain is whole: {verified.head.seq - verified.after} rows checked.", "green")
    if verified.after:
        say(f"Rows 1 to {verified.after} are archived, and were not checked. Give them with --archive.")
    print(verified.head)


@click.command()
@state_option
@click.option("--keep", type=click.IntRange(0), required=True, help="How many of the newest rows stay.")
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The new archive.")
def archive(state: Path, keep: int, out: Path) -> None:
    """Move old rows of the log to a file. `verify` still checks them there.

    \b
    Example:
      mdd-edge archive --state state/ --keep 10000 --out 2027-01.jsonl
    """
    with Log(state) as stored:
        moved = audit.archive(stored, keep, out)
    say(f"Moved {moved} rows to {out}." if moved else f"The log has no more than {keep} rows. Nothing was moved.")
