"""`mdd-edge learn`"""

import getpass
from pathlib import Path

import click
import msgspec

from mdd_edge.bundle.manifest import open_bundle, read_manifest
from mdd_edge.cli.options import bundle_option, state_option, threads_option
from mdd_edge.learning import learn as learning
from mdd_edge.progress import say
from mdd_edge.state.log import Log


def _show(proposal: learning.Proposal) -> None:
    click.secho(f"{'':<44}{'In use':>14}{'New':>14}", bold=True)
    for name, old, new in proposal.comparison():
        click.echo(f"{name:<44}{old:>14}{new:>14}")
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
@click.option("--dry-run", is_flag=True, help="Show old against new, here and in the console. Adopt nothing.")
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
        proposal = learning.propose(open_bundle(bundle), log, sample, threads)
        objections = list(proposal.trial.objections())
        notice = None if objections or dry_run else learning.adopt(log, proposal, getpass.getuser())
    if as_json:
        figures = {"turns": proposal.counts, "old": proposal.trial.old, "new": proposal.trial.new}
        click.echo(msgspec.json.encode({"adopted": bool(notice), "objections": objections, **figures}))
    else:
        _show(proposal)
    if objections:
        say(f"Nothing was changed. The new head is no better: {'; '.join(objections)}.", "yellow")
    else:
        say(notice or "The new head is better. This was a dry run, so nothing was changed.", "green")
        say(proposal.head.overall.describe())
