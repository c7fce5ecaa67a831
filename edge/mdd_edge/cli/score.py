"""`mdd-edge score`"""

from pathlib import Path

import click

from mdd_edge.backbone.tap import Tuning
from mdd_edge.cli.options import bundle_option, cache_option, domain_option, json_option, pack_option, threads_option
from mdd_edge.cli.output import Printer
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say
from mdd_edge.traces.log_files import SUFFIXES, trace_files


@click.command()
@bundle_option
@domain_option
@threads_option
@pack_option
@cache_option
@json_option
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, allow_dash=True, path_type=Path))
def score(
    bundle: Path,
    domain: str | None,
    threads: int | None,
    pack: bool | None,
    cache_tokens: int | None,
    as_json: bool,
    paths: tuple[Path, ...],
) -> None:
    """Give a verdict on each assistant turn in PATHS: files, folders, or - for stdin. Nothing is stored.

    \b
    Example:
      mdd-edge score --bundle build/demo examples/clinical.jsonl
    """
    files = [file for path in paths for file in trace_files(path)]
    if not files:
        raise MddError(f"No file there ends in {', '.join(SUFFIXES)}. Name the files themselves.")
    printer = Printer(as_json)
    with Monitor(bundle, threads, tuning=Tuning(pack, cache_tokens), domain=domain) as monitor:
        say(monitor.describe())
        for path in files:
            with click.open_file(path, "rb") as file:
                for verdict in monitor.score_stream(file, str(path)):
                    printer.print(verdict)
    printer.finish()
