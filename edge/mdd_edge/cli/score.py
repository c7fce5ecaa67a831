"""`mdd-edge score`"""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from mdd_edge.backbone.tap import Tuning
from mdd_edge.cli.options import (
    bundle_option,
    cache_option,
    domain_option,
    field_option,
    json_option,
    opened_paths,
    pack_option,
    paths_argument,
    record_domain_option,
    threads_option,
)
from mdd_edge.cli.output import Printer
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say
from mdd_edge.verdict import Status


@click.command()
@bundle_option
@domain_option
@record_domain_option
@field_option
@threads_option
@pack_option
@cache_option
@json_option
@paths_argument
def score(
    bundle: Path, pack: bool | None, cache_tokens: int | None, as_json: bool, paths: tuple[Path, ...], **settings: Any
) -> None:
    """Give a verdict on each assistant turn in PATHS: files, folders, or - for stdin. Nothing is stored.

    \b
    Example:
      mdd-edge score --bundle build/demo examples/clinical.jsonl
    """
    files, printer = opened_paths(paths), Printer(as_json)
    counts: Counter[Status] = Counter()
    with Monitor(bundle, tuning=Tuning(pack, cache_tokens), **settings) as monitor:
        say(monitor.describe())
        for source, file in files:
            for verdict in monitor.score_stream(file, source):
                counts[verdict.status] += 1
                printer.print(verdict)
    printer.finish(counts)
