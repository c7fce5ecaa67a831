"""`mdd-edge score`"""

from pathlib import Path

import click

from mdd_edge.cli.options import bundle_option, json_option, threads_option
from mdd_edge.cli.output import Printer
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say


@click.command()
@bundle_option
@threads_option
@json_option
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def score(bundle: Path, threads: int | None, as_json: bool, files: tuple[Path, ...]) -> None:
    """Give a verdict on each assistant turn in FILES. Nothing is stored.

    \b
    Example:
      mdd-edge score --bundle build/demo examples/clinical.jsonl
    """
    printer = Printer(as_json)
    with Monitor(bundle, threads) as monitor:
        say(monitor.describe())
        for path in files:
            for verdict in monitor.score_file(path):
                printer.print(verdict)
    printer.finish()
