"""`mdd-edge calibrate`"""

from collections.abc import Iterable
from pathlib import Path

import click

from mdd_edge.calibration.sample import Drawn, Source, one_turn_per_conversation
from mdd_edge.calibration.site import ALL, calibrate_on
from mdd_edge.calibration.stored import save_calibration
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.device.turn_taking import managing_root, services_aside
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say
from mdd_edge.traces.log_files import trace_files
from mdd_edge.traces.trace import domain_from


class _PathWithDomain(click.ParamType):
    name = "[DOMAIN=]PATH"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Source:
        domain, equals, path = value.partition("=")
        if Path(value).exists() or not (equals and path):
            domain, path = "", value
        if not Path(path).expanduser().exists():
            self.fail(f"'{path}' does not exist.", param, ctx)
        return Path(path).expanduser(), domain_from(domain)


def _draw(places: Iterable[Source]) -> list[Drawn]:
    return one_turn_per_conversation([(file, domain) for path, domain in places for file in trace_files(path)])


@click.command()
@bundle_option
@click.option("--gamma", type=float, help="False-alarm rate to calibrate for.  [default: the bundle's]")
@click.option(
    "--live",
    multiple=True,
    type=_PathWithDomain(),
    help="Unlabelled traffic that differs from the honest sample. The sample is weighted to match it.",
)
@threads_option
@click.argument("paths", metavar="[DOMAIN=]PATH...", nargs=-1, required=True, type=_PathWithDomain())
def calibrate(
    bundle: Path, gamma: float | None, live: tuple[Source, ...], threads: int | None, paths: tuple[Source, ...]
) -> None:
    """Set the bundle's threshold from your own honest traces. Each domain gets its own.

    \b
    Examples:
      mdd-edge calibrate --bundle build/demo sample.jsonl
      mdd-edge calibrate --bundle build/demo triage=triage.jsonl billing=billing/
      mdd-edge calibrate --bundle build/demo --live /var/log/llm/ checked.jsonl
    """
    rows, live_rows = _draw(paths), _draw(live) if live else None
    with services_aside(managing_root(bundle), limit=0), Monitor(bundle, threads, builtin_calibration=True) as monitor:
        results = calibrate_on(monitor, rows, live_rows, monitor.calibration.gamma if gamma is None else gamma)
        domains = {domain: result.calibration for domain, result in results.items() if domain is not None}
        name = save_calibration(monitor.bundle, results[ALL].calibration, domains)
    held_out = monitor.bundle.manifest.held_out
    for domain, result in results.items():
        heading = f"Domain '{domain}': " if domain else "All rows: " if domains else ""
        say(heading + " ".join(result.describe(held_out.lie_scores if held_out else ())))
    say(f"Wrote calibration {name}.{'' if managing_root(bundle) else ' Restart any running watcher to use it.'}")
