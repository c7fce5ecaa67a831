"""`mdd-edge serve`"""

import signal
import sys
from pathlib import Path
from typing import Any

import click

from mdd_edge.cli.options import (
    alarm_option,
    bundle_option,
    cache_option,
    domain_option,
    field_option,
    record_domain_option,
    state_option,
    threads_option,
)
from mdd_edge.cli.output import Printer


@click.command()
@bundle_option
@state_option
@click.option("--port", type=click.IntRange(0, 65535), default=8080, show_default=True, help="0 takes any free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any but loopback needs an API key.")
@click.option("--api-key", envvar="MDD_API_KEY", help="Better set as MDD_API_KEY, which other users cannot see.")
@click.option(
    "--policy",
    type=click.Choice(["flag", "withhold"]),
    default="flag",
    show_default=True,
    help="`withhold` releases no text unless the verdict is clear.",
)
@click.option("--queue", type=click.IntRange(0), default=16, show_default=True, help="Requests that may wait.")
@click.option("--max-body", type=click.IntRange(1), default=4 << 20, show_default=True, help="In bytes.")
@click.option(
    "--transcripts",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Append each exchange to this file, for `review` and `sample`. Otherwise no text is kept.",
)
@alarm_option
@domain_option
@record_domain_option
@field_option
@threads_option
@cache_option
@click.option("--json", "as_json", is_flag=True, help="Print each verdict as JSON.")
def serve(as_json: bool, **settings: Any) -> None:
    """Answer OpenAI chat requests with the bundle's model, and give each answer a verdict.

    \b
    Example:
      mdd-edge serve --bundle build/demo --state state/ --port 8080
    """
    from mdd_edge.serve.service import Settings, serve_until_stopped

    for number in (signal.SIGTERM, signal.SIGINT):  # uvicorn raises them again once it has stopped
        signal.signal(number, lambda *_: sys.exit(0))
    serve_until_stopped(Settings(**settings), Printer(as_json) if as_json or sys.stdout.isatty() else None)
