"""The verbs for the people who oversee a monitor: `console`, `reviewers`, `report` and `status`."""

import sys
from contextlib import ExitStack
from datetime import date, datetime
from pathlib import Path

import click
import msgspec

from mdd_edge.cli.options import json_option, state_option
from mdd_edge.console import reviewers as register
from mdd_edge.console.devices import devices_in
from mdd_edge.console.downloads import MEDIA_TYPES, written_as
from mdd_edge.errors import MddError
from mdd_edge.files import replacing, require_new
from mdd_edge.progress import printable, say
from mdd_edge.resident.listening import address_of, is_loopback, listen
from mdd_edge.resident.status import status_of
from mdd_edge.review.report import tables_of
from mdd_edge.state import texts
from mdd_edge.state.log import Log
from mdd_edge.state.times import when

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_DAY = click.DateTime(["%Y-%m-%d"])
_states_option = click.option(
    "--state",
    "states",
    required=True,
    multiple=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Folder of the verdict log. Repeat it for each device.",
)


@click.command()
@_states_option
@click.option("--port", type=click.IntRange(0, 65535), default=8090, show_default=True, help="0 takes any free one.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Any but loopback needs TLS.")
@click.option("--tls-cert", type=_FILE, help="A certificate in PEM form.")
@click.option("--tls-key", type=_FILE, help="Its private key, if that is in another file.")
@click.option("--proxy", default="127.0.0.1", show_default=True, help="The address whose X-Forwarded-For is believed.")
def console(
    states: tuple[Path, ...], port: int, host: str, tls_cert: Path | None, tls_key: Path | None, proxy: str
) -> None:
    """Let reviewers judge alarms and download reports in a browser.

    The reviewers of the first --state are the ones who may sign in.

    \b
    Example:
      mdd-edge console --state state/
    """
    import uvicorn

    from mdd_edge.console.app import make_console

    if not (tls_cert or is_loopback(host)):
        raise MddError(f"On '{host}', passwords and conversations would cross the network, so give --tls-cert.")
    with Log(states[0]) as log:
        if not register.hashes_in(log):
            raise MddError(f"Nobody could sign in. First run: mdd-edge reviewers --state {states[0]} --add NAME")
        if not all(service.keeps_text for service in status_of(log).services):
            say(
                "The monitor keeps no text, so its alarms cannot be reviewed. Start it with --keep-text DAYS.", "yellow"
            )
    for state in states:
        texts.erase_expired(state)
    config = uvicorn.Config(
        make_console(states),
        ssl_certfile=tls_cert,
        ssl_keyfile=tls_key,
        log_level="warning",
        access_log=False,
        forwarded_allow_ips=proxy,
    )
    config.load()
    with listen(host, port) as listener:
        scheme = "https" if tls_cert else "http"
        say(f"The console is at {scheme}://{address_of(host, listener)}/")
        uvicorn.Server(config).run([listener])


@click.command()
@state_option
@click.option("--add", metavar="NAME", help="Add a reviewer, or give one a new password. It asks for the password.")
@click.option("--remove", metavar="NAME", help="Remove a reviewer. Their findings stay.")
def reviewers(state: Path, add: str | None, remove: str | None) -> None:
    """List, add or remove the people who may sign in to the console."""
    with Log(state) as log:
        if add is not None:
            password = click.prompt("Password", hide_input=True, confirmation_prompt=True, err=True)
            say(register.add_reviewer(log, add, password))
        if remove is not None:
            say(register.remove_reviewer(log, remove))
        for name in register.hashes_in(log) if add is remove is None else ():
            click.echo(printable(name))


@click.command()
@_states_option
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help=".html, .csv or .xlsx")
@click.option("--from", "since", type=_DAY, help="The first day on which answers were said, in UTC.")
@click.option("--to", "until", type=_DAY, help="The last day.")
@click.option("--archive", "archives", multiple=True, type=_FILE, help="An archive to read too. Repeat it for each.")
@click.option("--with-notes", is_flag=True, help="Include reviewers' notes, which may hold personal details.")
def report(
    states: tuple[Path, ...],
    out: Path,
    since: datetime | None,
    until: datetime | None,
    archives: tuple[Path, ...],
    with_notes: bool,
) -> None:
    """Write an auditor's report of a period: totals, alarms, findings and gaps.

    \b
    Example:
      mdd-edge report --state state/ --from 2027-01-01 --to 2027-01-31 --out january.xlsx
    """
    if (kind := out.suffix.lower()[1:]) not in MEDIA_TYPES:
        raise MddError("The report's name must end in .html, .csv or .xlsx.")
    require_new(out)
    period = since.date() if since else date.min, until.date() if until else date.max
    say("Verifying and reading the log")
    with ExitStack() as opened, replacing(out, private=True) as scratch:
        logs = {device.name: opened.enter_context(Log(device.folder)) for device in devices_in(states).values()}
        scratch.write_bytes(written_as(kind, tables_of(logs, *period, archives, with_notes)))
    say(f"Wrote {out}.")


@click.command()
@state_option
@json_option
def status(state: Path, as_json: bool) -> None:
    """Say whether the monitor runs, and which alarms wait. The status is 1 if there is a problem."""
    with Log(state) as log:
        standing = status_of(log)
    if as_json:
        click.echo(msgspec.json.encode(standing))
    else:
        oldest = f", the oldest from {when(standing.oldest_open_alarm)} UTC" if standing.oldest_open_alarm else ""
        for line in (
            *(
                f"`{each.name}` runs bundle {each.bundle} with calibration {each.calibration}"
                for each in standing.services
            ),
            *(f"Problem: {problem}" for problem in standing.problems),
            f"The last turn was at {when(standing.last_turn)} UTC" if standing.last_turn else "There is no turn yet",
            f"Open alarms: {standing.open_alarms}{oldest}",
        ):
            click.echo(printable(f"{line}."))
    sys.exit(bool(standing.problems))
