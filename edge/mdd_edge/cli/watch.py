"""`mdd-edge watch` and `serve`"""

import signal
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from mdd_edge.backbone.tap import Tuning
from mdd_edge.cli.options import (
    Printer,
    alarm_option,
    bundle_option,
    cache_option,
    context_option,
    domain_option,
    field_option,
    json_option,
    look_option,
    pack_option,
    reading_options,
    record_domain_option,
    state_option,
    threads_option,
)
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.resident.resident import Resident
from mdd_edge.resident.service import Duties
from mdd_edge.state.database import sole_watcher
from mdd_edge.state.texts import Keeping
from mdd_edge.watch.watcher import WatchSettings, watch_until_done

_DUTY_OPTIONS = (
    alarm_option,
    click.option(
        "--keep-text",
        type=click.FloatRange(0, 36_500),
        default=0,
        metavar="DAYS",
        help="Keep the text of alarms, turns that are worth a look and confirmed lies, and then erase it.",
    ),
    click.option(
        "--keep-sample",
        type=click.IntRange(0, 5000),
        default=0,
        metavar="TURNS",
        help="With --keep-text, also keep so many random turns, for `learn` and `sample`.",
    ),
    click.option(
        "--settle/--no-settle",
        default=True,
        show_default=True,
        help="Let the threshold fall to fit this site's traffic, or keep the bundle's.",
    ),
)


def _with_duties(verb: Callable[..., None]) -> Callable[..., None]:
    """Add the options that both services have, and hand them over as `duties`."""

    @wraps(verb)
    def gathered(on_alarm: str | None, keep_text: float, keep_sample: int, settle: bool, **others: Any) -> None:
        if keep_sample and not keep_text:
            raise click.UsageError("--keep-sample needs --keep-text, which says how long its text is kept.")
        verb(duties=Duties(on_alarm, Keeping(keep_text, keep_sample), settle), **others)

    with_options: Callable[..., None] = gathered
    for option in reversed(_DUTY_OPTIONS):
        with_options = option(with_options)
    return with_options


@click.command()
@bundle_option
@state_option
@click.option("--once", is_flag=True, help="Catch up, then exit.")
@click.option("--metrics-port", type=click.IntRange(1, 65535), help="Serve Prometheus metrics.")
@click.option("--metrics-host", default="127.0.0.1", show_default=True, help="Metrics need no key, and hold no text.")
@_with_duties
@look_option
@domain_option
@record_domain_option
@field_option
@reading_options
@threads_option
@pack_option
@context_option
@cache_option
@json_option
@click.argument("paths", nargs=-1, required=True, type=click.Path(allow_dash=True))
def watch(
    bundle: Path,
    state: Path,
    once: bool,
    duties: Duties,
    metrics_port: int | None,
    metrics_host: str,
    pack: bool | None,
    cache_tokens: int | None,
    context: int | None,
    as_json: bool,
    paths: tuple[str, ...],
    **scoring: Any,
) -> None:
    """Follow PATHS, and store one verdict for each assistant turn: files, folders, or - for stdin.

    \b
    Example:
      mdd-edge watch --bundle build/monitor --state state/ /var/log/llm/
    """
    if "-" in paths and len(paths) > 1:
        raise click.UsageError("Give either - for stdin, or files and folders.")
    if once and (missing := [path for path in paths if path != "-" and not Path(path).exists()]):
        raise MddError(f"{missing[0]} does not exist.")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # until the watcher takes over
    printer = Printer(as_json)
    open_monitor = partial(
        Monitor, tuning=Tuning(pack, cache_tokens, context=context), any_domain=duties.settles, **scoring
    )
    with sole_watcher(state), closing(Resident(bundle, open_monitor)) as resident:
        settings = WatchSettings(state, paths, once, duties, metrics_port, metrics_host)
        health, shortcomings = watch_until_done(resident, settings, printer)
    printer.finish(health.counts)
    if shortcomings:
        raise MddError(f"{'. '.join(shortcomings[:5])}.")


@click.command()
@bundle_option
@state_option
@click.option("--upstream", metavar="URL", help="Pass requests on to this server, and judge its answers.")
@click.option("--port", type=click.IntRange(0, 65535), default=8080, show_default=True, help="0 takes any free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any but loopback needs an API key.")
@click.option("--api-key", envvar="MDD_API_KEY", help="Better set as MDD_API_KEY, which other users cannot see.")
@click.option(
    "--policy",
    type=click.Choice(["flag", "withhold", "retry"]),
    default="flag",
    show_default=True,
    help="`withhold` releases no text unless the verdict is clear. `retry` asks the model again first.",
)
@click.option(
    "--attempts", type=click.IntRange(2, 10), help="Under `retry`, the most answers to ask for.  [default: 3]"
)
@click.option("--gate-tool", "tools", multiple=True, metavar="NAME", help="Hold only the turns that call this tool.")
@click.option(
    "--gate-at",
    type=click.Choice(["alarm", "look"]),
    default="alarm",
    show_default=True,
    help="`look` also stops an answer that is worth a look.",
)
@click.option(
    "--withheld-message",
    default="This answer was held back, because it may not be accurate.",
    show_default=True,
    help="What the client gets in place of a withheld answer.",
)
@context_option
@click.option(
    "--queue",
    type=click.IntRange(0),
    help="Requests that may wait.  [default: 16, or 1000 answers that were passed on and await a verdict]",
)
@click.option("--max-body", type=click.IntRange(1), help="In bytes.  [default: 4 MiB, or 32 with --upstream]")
@click.option("--pass", "harmless", multiple=True, metavar="PATH", help="A route of your server that writes no text.")
@click.option("--allow-host", "hosts", multiple=True, metavar="NAME", help="Another name by which clients may call.")
@click.option(
    "--transcripts",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Append each exchange to this file, for `review` and `sample`.",
)
@_with_duties
@look_option
@domain_option
@record_domain_option
@field_option
@reading_options
@threads_option
@cache_option
@click.option("--json", "as_json", is_flag=True, help="Print each verdict as JSON.")
def serve(
    policy: str,
    withheld_message: str,
    attempts: int | None,
    tools: tuple[str, ...],
    gate_at: str,
    as_json: bool,
    **settings: Any,
) -> None:
    """Give each answer a verdict: in front of a model server, or as an OpenAI API for the bundle's own model.

    \b
    Examples:
      mdd-edge serve --bundle build/monitor --state state/ --upstream http://127.0.0.1:11434
      mdd-edge serve --bundle build/monitor --state state/ --port 8080
    """
    from mdd_edge.serve.gate import Gate
    from mdd_edge.serve.server import ServeSettings, serve_until_stopped

    if (policy == "flag" and (tools or gate_at == "look")) or (attempts and policy != "retry"):
        raise click.UsageError("--gate-tool and --gate-at need --policy withhold or retry, and --attempts needs retry.")
    gate = Gate(withheld_message, (attempts or 3) if policy == "retry" else 1, frozenset(tools), gate_at == "look")
    settings["gate"] = None if policy == "flag" else gate
    for number in (signal.SIGTERM, signal.SIGINT):  # uvicorn raises them again once it has stopped
        signal.signal(number, lambda *_: sys.exit(0))
    serve_until_stopped(ServeSettings(**settings), Printer(as_json) if as_json or sys.stdout.isatty() else None)
