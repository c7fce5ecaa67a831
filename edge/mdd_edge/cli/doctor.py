"""`mdd-edge doctor`"""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from mdd_edge.cli.options import root_option
from mdd_edge.device.device import Device
from mdd_edge.device.doctor import examine
from mdd_edge.progress import printable

_COLOURS = {"ok": "green", "warning": "yellow", "problem": "red"}


@click.command()
@click.option("--bundle", type=click.Path(path_type=Path), help="The bundle to check.  [default: the installed one]")
@root_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each finding.")
def doctor(bundle: Path | None, root: Path, as_json: bool) -> None:
    """Check this machine and its bundle, and say how to fix what is wrong. The status is 1 if there is a problem."""
    healthy = True
    for finding in examine(bundle, Device(root)):
        healthy &= finding.level != "problem"
        if as_json:
            click.echo(json.dumps(asdict(finding)))
            continue
        level = click.style(f"{finding.level.upper():<8}", _COLOURS[finding.level], bold=finding.level == "problem")
        click.echo(f"{level} {finding.check:<14} {printable(finding.found)}")
        if finding.fix:
            click.echo(f"{'':<23} Fix: {finding.fix}")
    sys.exit(0 if healthy else 1)
