"""`mdd-edge calibrate`"""

from collections.abc import Iterable
from pathlib import Path

import click

from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.calibration.site import ALL, Drawn, Source, calibrate_on, one_turn_per_conversation
from mdd_edge.calibration.stored import Calibrations, active_calibrations, save_calibration
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.device.trust import device_key, seal_calibration
from mdd_edge.device.turn_taking import managing_root, services_aside
from mdd_edge.errors import MddError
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
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@threads_option
@click.argument("paths", metavar="[DOMAIN=]PATH...", nargs=-1, required=True, type=_PathWithDomain())
def calibrate(
    bundle: Path,
    gamma: float | None,
    live: tuple[Source, ...],
    dry_run: bool,
    threads: int | None,
    paths: tuple[Source, ...],
) -> None:
    """Set the bundle's threshold from your own honest traces. Each domain gets its own.

    \b
    Examples:
      mdd-edge calibrate --bundle build/monitor sample.jsonl
      mdd-edge calibrate --bundle build/monitor triage=triage.jsonl billing=billing/
      mdd-edge calibrate --bundle build/monitor --live /var/log/llm/ checked.jsonl
    """
    rows, live_rows = _draw(paths), _draw(live) if live else None
    opened, root = open_bundle(bundle), managing_root(bundle)
    try:
        before = active_calibrations(opened)
    except MddError:  # A damaged calibration is one reason to make another.
        before = Calibrations.builtin(opened)
    key = device_key(root) if root and not dry_run else None  # This fails now for a user who may not change the device.
    results = calibrate_on(
        opened, rows, live_rows, opened.manifest.calibration.gamma if gamma is None else gamma, threads
    )
    domains = {domain: result.calibration for domain, result in results.items() if domain is not None}
    lies = opened.manifest.held_out.lie_scores if opened.manifest.held_out else ()
    for domain, result in results.items():
        heading = f"Domain '{domain}': " if domain else "All rows: " if domains else ""
        say(heading + " ".join(result.describe(lies, before.of(domain)[1].threshold)))
    if dry_run:
        say("This was a dry run, so nothing was changed.")
        return
    with services_aside(root):  # When the service comes back, it loads the new calibration.
        name = save_calibration(opened, results[ALL].calibration, domains)
        if key:
            seal_calibration(opened, key)
    say(f"Wrote calibration {name}.{'' if root else ' Restart any running watcher to use it.'}")
    if domains:
        say("To use the domains' thresholds, give `watch` or `serve` --domain or --domain-from-record.")
