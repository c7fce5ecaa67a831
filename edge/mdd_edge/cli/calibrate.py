"""`mdd-edge calibrate`"""

from pathlib import Path

import click

from mdd_edge.calibrate import calibrate_on, one_turn_per_conversation
from mdd_edge.cli.options import bundle_option, threads_option
from mdd_edge.log_files import trace_files
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say
from mdd_edge.site_calibration import save_calibration


@click.command()
@bundle_option
@click.option("--gamma", type=float, help="False-alarm rate to calibrate for.  [default: the bundle's]")
@threads_option
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def calibrate(bundle: Path, gamma: float | None, threads: int | None, paths: tuple[Path, ...]) -> None:
    """Set the bundle's threshold from your own honest traces in PATHS.

    \b
    Example:
      mdd-edge calibrate --bundle build/demo sample.jsonl
    """
    turns = one_turn_per_conversation([file for path in paths for file in trace_files(path)])
    with Monitor(bundle, threads, builtin_calibration=True) as monitor:
        calibration = calibrate_on(monitor, turns, monitor.calibration.gamma if gamma is None else gamma)
        name = save_calibration(monitor.bundle, calibration)
    say(f"Wrote calibration {name}. {calibration.describe()} Restart any running watcher to use it.")
