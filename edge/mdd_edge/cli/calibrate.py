"""`mdd-edge calibrate`"""

import getpass
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import click
import numpy as np
from msgspec.structs import replace

from mdd_edge.bundle.calibrations import Calibrations, Named, active_calibrations, save_calibration
from mdd_edge.bundle.manifest import Bundle, Calibration, open_bundle
from mdd_edge.bundle.thresholds import ALL_TURNS, Thresholds, scope_of
from mdd_edge.bundle.trust import device_key, seal_calibration
from mdd_edge.calibration.from_log import traffic_in
from mdd_edge.calibration.settling import start_again
from mdd_edge.calibration.site import ALL, Calibrated, SampledTurn, Source, calibrate_on, one_turn_per_conversation
from mdd_edge.cli.options import bundle_option, reading_options, threads_option
from mdd_edge.conformal import rows_needed
from mdd_edge.device.turn_taking import managing_root, services_aside
from mdd_edge.errors import MddError
from mdd_edge.progress import say
from mdd_edge.state import site
from mdd_edge.state.log import Log, Notice
from mdd_edge.traces.layouts import ReadOptions
from mdd_edge.traces.log_files import trace_files
from mdd_edge.traces.trace import domain_from

Results = dict[str | None, Calibrated]


class _PathWithDomain(click.ParamType):
    name = "[DOMAIN=]PATH"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> Source:
        domain, equals, path = value.partition("=")
        if Path(value).exists() or not (equals and path):
            domain, path = "", value
        if not Path(path).expanduser().exists():
            self.fail(f"'{path}' does not exist.", param, ctx)
        return Path(path).expanduser(), domain_from(domain)


def _draw(places: Iterable[Source], reading: ReadOptions) -> list[SampledTurn]:
    return one_turn_per_conversation([(file, domain) for path, domain in places for file in trace_files(path)], reading)


def _in_force(bundle: Bundle) -> Calibrations:
    try:
        return active_calibrations(bundle)
    except MddError:  # A damaged calibration is one reason to make another.
        return Calibrations.builtin(bundle)


def _describe(results: Results, lies: Sequence[float], before: Callable[[str | None], Named]) -> None:
    overall = "All rows: " if len(results) > 1 else ""
    for domain, result in results.items():
        heading = f"Domain '{domain}': " if domain else overall
        say(heading + " ".join(result.describe(lies, before(domain).calibration.threshold)))


def _merged(before: Calibrations, results: Results) -> tuple[Calibration, dict[str, Calibration]]:
    """Whatever was not calibrated now stays as it was."""
    domains = {domain: result.calibration for domain, result in results.items() if domain is not None}
    if kept := sorted(before.domains.keys() - domains.keys()):
        say(f"These domains keep their thresholds: {', '.join(kept)}.")
    return results[ALL].calibration if ALL in results else before.overall, before.domains | domains


def _save_in_bundle(bundle: Bundle, before: Calibrations, results: Results) -> str:
    root = managing_root(bundle.folder)
    overall, domains = _merged(before, results)
    with services_aside(root):  # When the service comes back, it loads the new calibration.
        name = save_calibration(bundle, overall, domains)
        if root:
            seal_calibration(bundle, device_key(root))
    say(f"Wrote calibration {name}.")
    if domains:
        say("To use the domains' thresholds, give `watch` or `serve` --domain or --domain-from-record.")
    return name


def _held_out_lies(bundle: Bundle) -> Sequence[float]:
    return bundle.manifest.held_out.lie_scores if bundle.manifest.held_out else ()


def _from_traces(
    bundle: Bundle,
    rows: list[SampledTurn],
    live: list[SampledTurn] | None,
    gamma: float,
    threads: int | None,
    dry_run: bool,
) -> None:
    before, results = _in_force(bundle), calibrate_on(bundle, rows, live, gamma, threads)
    domains = {row.domain for row in rows}
    covers_all = None in domains or (before.domains and before.domains.keys() <= domains)
    if None in before.by_person and len(results) > 1 and not covers_all:
        del results[ALL]  # Some domains' rows cannot stand for the other turns.
    _describe(results, _held_out_lies(bundle), before.of)
    if not dry_run:
        _save_in_bundle(bundle, before, results)
        if not managing_root(bundle.folder):
            say("Restart any running watcher to use it.")


def _from_log(bundle: Bundle, log: Log, only: str | None, last: int, gamma: float, dry_run: bool) -> None:
    heads = site.learnt_heads(log, bundle.id)
    head = heads[-1] if heads else None
    traffic = traffic_in(log, bundle.id, head.name if head else None, max(last, 2 * rows_needed(gamma)))
    if only not in traffic:
        raise MddError(f"The log holds no score of domain '{only}'.")
    results = {only: traffic[only].result(gamma)}
    if only is ALL:
        results |= {name: own.result(gamma) for name, own in traffic.items() if len(own.honest) >= rows_needed(gamma)}
    before, lies = (head.calibrations, head.lie_scores) if head else (_in_force(bundle), _held_out_lies(bundle))
    detector = site.detector_name(bundle.id, head.name if head else None)
    running = Thresholds(before, by_domain=True, settled=site.settled_thresholds(log, detector))
    scopes = {domain: scope_of(domain) if domain else ALL_TURNS for domain in results}
    _describe(results, lies, lambda domain: running.in_scope(scopes[domain]))
    for line in traffic[only].load_against_recall(np.array(lies), gamma):
        say(line)
    if count := traffic[only].open_alarms:
        advice = "Any lie among them makes these thresholds too high, so review them first."
        say(f"Open alarms that were counted as honest: {count}. {advice}", "yellow")
    if dry_run:
        return
    with log.transaction():  # No threshold may change without its notice.
        log.try_append(Notice(message=""))
    name = "" if head else _save_in_bundle(bundle, before, results)
    with log.transaction():
        if head:
            overall, domains = _merged(before, results)
            head = replace(head, overall=overall, domains=domains, by_person=tuple({*head.by_person, *results}))
            site.put_learnt_heads(log, bundle.id, (*heads[:-1], head))
            name = head.calibrations.name
            say(f"Wrote calibration {name}, for {head.name}.")
        else:
            site.put_set_by_person(log, bundle.id, name)
        for domain, result in results.items():
            start_again(log, detector, scopes[domain])
            whose = f" for domain '{domain}'" if domain else ""
            message = (
                f"{getpass.getuser()} set the threshold{whose} to {result.calibration.threshold:.4f}, for gamma = "
                f"{gamma:g}. It was {running.in_scope(scopes[domain]).calibration.threshold:.4f}. It is calibration "
                f"{name}, and no longer settles by itself."
            )
            log.append(Notice(message=message, event="threshold"))


@click.command()
@bundle_option
@click.option("--gamma", type=float, help="False-alarm rate to calibrate for.  [default: the bundle's]")
@click.option(
    "--state",
    type=click.Path(file_okay=False, path_type=Path),
    help="Use the scores in this verdict log, in place of traces. It needs no text.",
)
@click.option("--domain", metavar="NAME", help="With --state, set only this domain's threshold.")
@click.option(
    "--last",
    type=click.IntRange(1),
    default=2000,
    show_default=True,
    help="With --state, use so many of the latest conversations, or more if gamma needs them.",
)
@click.option(
    "--live",
    multiple=True,
    type=_PathWithDomain(),
    help="Unlabelled traffic that differs from the honest sample. The sample is weighted to match it.",
)
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@reading_options
@threads_option
@click.argument("paths", metavar="[[DOMAIN=]PATH]...", nargs=-1, type=_PathWithDomain())
def calibrate(
    bundle: Path,
    gamma: float | None,
    state: Path | None,
    domain: str | None,
    last: int,
    live: tuple[Source, ...],
    dry_run: bool,
    reading: ReadOptions,
    threads: int | None,
    paths: tuple[Source, ...],
) -> None:
    """Set the threshold yourself, from the log's scores or from honest traces. Each domain gets its own.

    It may rise, and it then no longer settles by itself.

    \b
    Examples:
      mdd-edge calibrate --bundle build/monitor --state state/ --gamma 0.02 --dry-run
      mdd-edge calibrate --bundle build/monitor triage=triage.jsonl billing=billing/
      mdd-edge calibrate --bundle build/monitor --live /var/log/llm/ checked.jsonl
    """
    if bool(state) == bool(paths) or (state and live):
        raise click.UsageError("Give either --state, or traces.")
    if domain and not state:
        raise click.UsageError("--domain goes with --state. Name the domain of some traces as DOMAIN=PATH.")
    rows, live_rows = _draw(paths, reading), _draw(live, reading) if live else None
    opened = open_bundle(bundle)
    if (root := managing_root(bundle)) and not dry_run:
        device_key(root)  # This fails now for a user who may not change the device.
    gamma = opened.manifest.calibration.gamma if gamma is None else gamma
    if state:
        with Log(state) as log:
            _from_log(opened, log, domain_from(domain), last, gamma, dry_run)
    else:
        _from_traces(opened, rows, live_rows, gamma, threads, dry_run)
    if dry_run:
        say("This was a dry run, so nothing was changed.")
