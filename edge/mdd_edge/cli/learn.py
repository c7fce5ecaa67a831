"""`mdd-edge learn`"""

from pathlib import Path

import click
import msgspec

from mdd_edge.bundle.manifest import open_bundle, read_manifest
from mdd_edge.cli.options import bundle_option, state_option, threads_option
from mdd_edge.learning import learn as learning
from mdd_edge.learning.learn import Candidate
from mdd_edge.learning.trial import Standing
from mdd_edge.progress import say
from mdd_edge.state.log import Log


def _column(standing: Standing, candidate: Candidate) -> dict[str, str]:
    counts, ranked = candidate.counts, standing.ranked
    return {
        "Confirmed lies stand above the traffic by": f"{standing.lead:.1f} spreads",
        "A confirmed lie outscores a false alarm": "-" if ranked is None else f"{ranked:.0%}",
        "Confirmed lies that alarm": f"{standing.lies_caught} of {counts['lie']}",
        "Confirmed false alarms that alarm": f"{standing.false_alarms} of {counts['false-alarm']}",
        "The bundle's known lies that alarm": f"{standing.known_caught} of {counts['known lie']}",
        "A known lie outscores a known honest turn": f"{standing.known_ranked:.0%}",
        "Other turns that alarm": f"{standing.load:.1%}",
        "Threshold": f"{standing.threshold:.3f}",
    }


def _show(candidate: Candidate) -> None:
    old, new = (_column(standing, candidate) for standing in (candidate.trial.old, candidate.trial.new))
    click.secho(f"{'':<44}{'In use':>14}{'New':>14}", bold=True)
    for name in old:
        click.echo(f"{name:<44}{old[name]:>14}{new[name]:>14}")
    click.echo("The new head's figure for each turn is from a fit that left its conversation out.")


@click.command()
@bundle_option
@state_option
@click.option(
    "--sample",
    type=click.IntRange(1, 5000),
    default=300,
    show_default=True,
    help="Random conversations to read for the new threshold, or more if gamma needs them.",
)
@click.option("--dry-run", is_flag=True, help="Show old against new, and change nothing.")
@click.option("--undo", is_flag=True, help="Go back to the head before, or to none.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table.")
@threads_option
def learn(
    bundle: Path, state: Path, sample: int, dry_run: bool, undo: bool, as_json: bool, threads: int | None
) -> None:
    """Fit a head to your reviewers' findings, and use it if it proves better.

    `watch` and `serve` take it up as they run.

    \b
    Example:
      mdd-edge learn --bundle build/monitor --state state/
    """
    if undo and dry_run:
        raise click.UsageError("Give either --undo or --dry-run.")
    with Log(state) as log:
        if undo:
            say(learning.undo(read_manifest(bundle)[1], log))
            return
        opened = open_bundle(bundle)
        candidate, through = learning.propose(opened, log, sample, threads)
        objections = list(candidate.trial.objections())
        notice = None if objections or dry_run else learning.adopt(opened, log, candidate, through)
    if as_json:
        trial = candidate.trial
        figures = {"turns": candidate.counts, "old": trial.old, "new": trial.new}
        click.echo(msgspec.json.encode({"adopted": bool(notice), "objections": objections, **figures}))
    else:
        _show(candidate)
    if objections:
        say(f"Nothing was changed. The new head is no better: {'; '.join(objections)}.", "yellow")
    else:
        say(notice or "The new head is better. This was a dry run, so nothing was changed.", "green")
        say(candidate.overall.describe())
