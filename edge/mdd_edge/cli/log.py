"""The verbs that work on the verdict log: listing, verifying, archiving and reviewing it."""

import getpass
import json
import shlex
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

import click

from mdd_edge.cli.options import Printer, json_option, state_option
from mdd_edge.console.case import case_of
from mdd_edge.console.rendering import render
from mdd_edge.errors import MddError
from mdd_edge.files import replacing
from mdd_edge.progress import printable, say
from mdd_edge.review import datasets
from mdd_edge.review.quoting import explanation, suspect_text
from mdd_edge.review.sources import Sources, TextGone, record_finding
from mdd_edge.state import audit, cases
from mdd_edge.state.log import Finding, Link, Log, Notice, Review, StoredVerdict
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
            if isinstance(entry, Notice) and entry.event == "alive":
                continue
            if isinstance(entry, Notice):
                say(f"Notice at row {entry.seq}, {entry.time}: {entry.message}", "dim" if entry.event else "yellow")
            elif isinstance(entry, Review):
                finding = f"row {entry.of} is '{entry.finding}', says {entry.reviewer}"
                say(f"Finding at row {entry.seq}, {entry.time}: {finding}.")
            elif status in (None, entry.status):
                counts[entry.status] += 1
                if not printer.for_people and (review := findings.get(entry.seq)):
                    print(json.dumps(entry.as_dict() | {"finding": review.outcome, "reviewer": review.reviewer}))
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


_FILE = click.Path(dir_okay=False, path_type=Path)
_rows_option = click.option("--out", required=True, type=_FILE, help="A new JSONL file. It will hold trace text.")


@click.command()
@state_option
@click.option("--out", type=_FILE, default="review.html", show_default=True, help="It will hold trace text.")
@click.option("--limit", type=click.IntRange(1), default=100, show_default=True, help="Most alarms to show.")
@click.option("--all", "with_reviewed", is_flag=True, help="Also show the alarms that have been labelled.")
def review(state: Path, out: Path, limit: int, with_reviewed: bool) -> None:
    """Write one page of the alarms, most certain first, each as the console shows it.

    \b
    Example:
      mdd-edge review --state state/
    """
    if out.exists() and out.suffix.lower() not in (".html", ".htm"):
        raise MddError(f"{out} exists and is not a page. Choose another name.")
    with Log(state) as log:
        found = list(log.alarms() if with_reviewed else log.open_alarms(log.findings()))
        found.sort(key=lambda alarm: (-(alarm.certainty or 0), alarm.threshold - (alarm.score or 0)))
        sources = Sources(log)
        shown = [case_of(log, sources, alarm) for alarm in found[:limit]]
    with replacing(out, private=True) as scratch:
        scratch.write_bytes(render("review", cases=shown, total=len(found), state=shlex.quote(str(state))))
    gone = sum(bool(case.gone) for case in shown)
    say(f"Wrote {out}, with {len(shown)} of {len(found)} alarms." + (f" The text of {gone} is gone." if gone else ""))


@click.command()
@state_option
@click.option("--all", "with_reviewed", is_flag=True, help="Also show the alarms that have been labelled.")
@click.option(
    "--look", is_flag=True, help="Show the clear turns that are worth a look instead, the most suspect first."
)
def alarms(state: Path, with_reviewed: bool, look: bool) -> None:
    """Print each alarm that waits for review, with the suspect text and the passage that it is against.

    The output holds trace text.

    \b
    Example:
      mdd-edge alarms --state state/
    """
    with Log(state) as log:
        sources, shown = Sources(log), 0
        if look:
            rows = cases.most_suspect(log, "look", with_reviewed)
            chosen: Iterable[StoredVerdict] = (cases.verdict_at(log, seq) for seq in rows)
        else:
            chosen = log.alarms() if with_reviewed else log.open_alarms(log.findings())
        for alarm in chosen:
            try:
                turn = sources.turn(alarm)
                quoted, details = suspect_text(turn, alarm.evidence), list(explanation(turn, alarm.evidence))
            except TextGone as gone:
                quoted, details = f"whose text is gone. {gone}", []
            name = alarm.place if alarm.id is None else alarm.id
            click.echo(printable(f"{'Turn' if look else 'Alarm'} {alarm.seq}, {name}, {quoted}"))
            for line in details:
                click.echo(f"  {printable(line)}")
            shown += 1
    say(f"{'Turns' if look else 'Alarms'} shown: {shown}.")


@click.command()
@state_option
@click.option("--reviewer", default=getpass.getuser, help="Who decided.  [default: your user name]")
@click.argument("alarm", type=click.IntRange(1, 2**62))
@click.argument("finding", type=click.Choice(get_args(Finding), case_sensitive=False))
def label(state: Path, reviewer: str, alarm: int, finding: Finding) -> None:
    """Record in the log what an ALARM, or any other turn, turned out to be. The latest finding counts.

    \b
    Example:
      mdd-edge label --state state/ 42 false-alarm
    """
    with Log(state) as log:
        record_finding(log, Review(of=alarm, finding=finding, reviewer=reviewer))
    say(f"Row {alarm}: {finding}.")


@click.command("export-labels")
@state_option
@_rows_option
def export_labels(state: Path, out: Path) -> None:
    """Write the labelled alarms for `build --train`. They are a biased sample, and cannot calibrate.

    \b
    Example:
      mdd-edge export-labels --state state/ --out reviewed.jsonl
    """
    with Log(state) as log:
        say(f"Wrote {datasets.write_reviewed(log, out)} labelled turns to {out}.")


@click.command()
@state_option
@_rows_option
@click.option("--count", type=click.IntRange(1), default=1000, show_default=True, help="Most turns to draw.")
@click.option("--seed", type=int, help="To repeat a draw.")
def sample(state: Path, out: Path, count: int, seed: int | None) -> None:
    """Draw a random sample of the watched traffic for `calibrate`, one turn from each conversation.

    \b
    Example:
      mdd-edge sample --state state/ --count 1000 --out sample.jsonl
    """
    with Log(state) as log:
        say(f"Wrote {datasets.write_sample(log, out, count, seed)} turns to {out}.")
