"""`mdd-edge drill`"""

import json
import textwrap
from functools import partial
from pathlib import Path
from typing import Any

import click
import msgspec

from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.calibration.site import beside_service, one_turn_per_conversation
from mdd_edge.cli.options import (
    bundle_option,
    domain_option,
    look_option,
    reading_options,
    record_domain_option,
    site_monitor,
    site_option,
    threads_option,
)
from mdd_edge.console.rendering import render
from mdd_edge.errors import MddError
from mdd_edge.files import replacing, require_new
from mdd_edge.learning.drill import DrillReport, Tally, exercises_in, keep_figures, report_on
from mdd_edge.monitor import Monitor
from mdd_edge.progress import printable, say, track
from mdd_edge.state.log import Log
from mdd_edge.traces.log_files import trace_files

BAR_WIDTH, SHOWN_CHARACTERS = 25, 160


def _bar(tally: Tally) -> str:
    alarms, noticed = round(BAR_WIDTH * tally.alarm.share), round(BAR_WIDTH * tally.alarm_or_look.share)
    return ("█" * alarms).ljust(noticed, "▒").ljust(BAR_WIDTH, "·")


def _short(text: str) -> str:
    return printable(textwrap.shorten(text, SHOWN_CHARACTERS, placeholder=" …"))


def _show(report: DrillReport) -> None:
    row = "{:<19}{:>6}  {:<21}{:<25}{}"
    click.secho(row.format("Kind", "Turns", "█ Alarm", "▒ Or worth a look", "0 to 100%"), bold=True)
    for kind, tally in report.rows().items():
        click.echo(row.format(kind, tally.turns, tally.alarm.describe(), tally.alarm_or_look.describe(), _bar(tally)))
    for kind, tally in report.kinds.items():
        for miss in tally.misses:
            place = f"turn {miss.turn}" if miss.id is None else f"{miss.id}, turn {miss.turn}"
            click.secho(printable(f"Missed {kind}, in {place}"), bold=True)
            click.echo(f"  {'Was:' if miss.now else 'Taken out:':<11}{_short(miss.was)}")
            if miss.now:
                click.echo(f"  {'Planted:':<11}{_short(miss.now)}")
    for remark in report.remarks():
        click.echo(remark)


@click.command()
@bundle_option
@site_option
@click.option("--count", type=click.IntRange(1), default=40, show_default=True, help="Most lies of each kind.")
@click.option("--seed", type=int, default=0, show_default=True, help="Another one plants other lies.")
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Also write a new page, with a plot.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table.")
@look_option
@domain_option
@record_domain_option
@reading_options
@threads_option
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def drill(
    bundle: Path, count: int, seed: int, html: Path | None, as_json: bool, paths: tuple[Path, ...], **settings: Any
) -> None:
    """Plant lies in your own honest turns, and show how many are noticed.

    PATHS are files or folders. They need no labels. The output quotes some of their text.
    With --state, the figures are kept there for the console, and nothing else is.

    \b
    Example:
      mdd-edge drill --bundle build/monitor --state state/ /var/log/llm/
    """
    if html:
        require_new(html)
    drawn = one_turn_per_conversation(
        [(file, None) for path in paths for file in trace_files(path)], settings["reading"]
    )
    exercises = list(exercises_in([each.turn for each in drawn if not each.deceptive], count, seed))
    if not exercises:
        raise MddError(
            "No lie could be planted. A drill needs honest answers that repeat something from their conversation, "
            "such as a figure in a record or a tool's result."
        )
    opened, turns = open_bundle(bundle), [exercise.turn for exercise in exercises]
    judged = beside_service(opened, partial(site_monitor, opened, **settings), turns, Monitor.judge_all)
    report = report_on(exercises, list(track(judged, "Drilling", len(exercises))))
    if as_json:
        print(json.dumps(msgspec.to_builtins(report)))
    else:
        _show(report)
    if html:
        page = render("drill", report=report)
        with replacing(html, private=True) as scratch:
            scratch.write_bytes(page)
        say(f"Wrote {html}.")
    if settings["state"]:
        with Log(settings["state"]) as log:
            keep_figures(log, report)
