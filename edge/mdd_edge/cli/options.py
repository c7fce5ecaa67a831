"""What several verbs share: their options, and the printing of verdicts."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import wraps
from pathlib import Path
from typing import IO, Any

import click
from rich.text import Text

from mdd_edge.bundle.manifest import Bundle
from mdd_edge.calibration.settling import use_site
from mdd_edge.errors import MddError
from mdd_edge.monitor import Monitor
from mdd_edge.progress import console, printable, say
from mdd_edge.state.log import Log, StoredVerdict
from mdd_edge.traces.draft import draft_layout
from mdd_edge.traces.layouts import ReadOptions, read_layouts
from mdd_edge.traces.leftovers import Doubtful
from mdd_edge.traces.log_files import SUFFIXES, open_traces, trace_files
from mdd_edge.traces.reading import NoTrace
from mdd_edge.traces.turns import Turn
from mdd_edge.verdict import LOOK_SHARE, Status, Verdict

MOST_KEYS_NAMED = 20

bundle_option = click.option(
    "--bundle", required=True, type=click.Path(path_type=Path), help="Folder made by `mdd-edge build`."
)
state_option = click.option(
    "--state", required=True, type=click.Path(file_okay=False, path_type=Path), help="Folder of the verdict log."
)
threads_option = click.option(
    "--threads", type=click.IntRange(1, 256), help="CPU threads for llama.cpp.  [default: the free cores, up to 16]"
)
pack_option = click.option(
    "--pack/--no-pack",
    default=None,
    help="Read several traces in each batch: faster on a GPU, and scores move a little.  [default: on a GPU]",
)
cache_option = click.option(
    "--cache-tokens",
    type=click.IntRange(0),
    help="Tokens of other conversations to keep ready.  [default: 2048, and more as needed if memory is plentiful]",
)
context_option = click.option(
    "--context", type=click.IntRange(256), help="Tokens of a conversation to read at once.  [default: the bundle's]"
)
domain_option = click.option("--domain", metavar="NAME", help="Use this domain's calibration for every turn.")
record_domain_option = click.option(
    "--domain-from-record", is_flag=True, help="Let each record choose its domain, and so its threshold."
)
look_option = click.option(
    "--look",
    "look_share",
    type=click.FloatRange(0, 1),
    default=LOOK_SHARE,
    show_default=True,
    metavar="SHARE",
    help="Share of honest turns that may alarm or be marked as worth a look. 0 marks none.",
)
site_option = click.option(
    "--state",
    type=click.Path(file_okay=False, path_type=Path),
    help="Use the head and thresholds that this state folder holds.",
)
paths_argument = click.argument(
    "paths", nargs=-1, required=True, type=click.Path(exists=True, allow_dash=True, path_type=Path)
)
alarm_option = click.option(
    "--on-alarm", metavar="COMMAND", help="Shell command that gets each alarm on stdin, until it exits 0."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON even on a terminal.")
key_option = click.option(
    "--key",
    envvar="MDD_SIGNING_KEY",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Private key to sign with.  [default: $MDD_SIGNING_KEY, or your own, made on first use]",
)
root_option = click.option(
    "--root",
    envvar="MDD_ROOT",
    default="/var/lib/mdd-edge",
    show_default=True,
    type=click.Path(file_okay=False, readable=False, path_type=Path),
    help="The device's folder of bundles and trusted keys.",
)
allow_older_option = click.option(
    "--allow-older", is_flag=True, help="Install it even if it was built before the bundle that runs now."
)
builtin_calibration_option = click.option(
    "--builtin-calibration", is_flag=True, help="Switch even if that leaves a calibrated site with no calibration."
)


_READING_OPTIONS = (
    click.option(
        "--layout",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="A file that says where each part of a record is.",
    ),
    click.option("--ignore", multiple=True, metavar="NAME", help="Leave out this key or column."),
    click.option("--as-context", multiple=True, metavar="NAME", help="The model was shown this key or column."),
)
field_option = click.option(
    "--field", "fields", multiple=True, metavar="NAME", help="Keep this field of each record, such as ward or user."
)


def reading_options(verb: Callable[..., None]) -> Callable[..., None]:
    """Add the options of every verb that reads traces, and hand them over as `reading`, with any --field."""

    @wraps(verb)
    def gathered(
        layout: Path | None,
        ignore: tuple[str, ...],
        as_context: tuple[str, ...],
        fields: tuple[str, ...] = (),
        **others: Any,
    ) -> None:
        verb(reading=ReadOptions(fields, ignore, as_context, read_layouts(layout) if layout else ()), **others)

    with_options: Callable[..., None] = gathered
    for option in reversed(_READING_OPTIONS):
        with_options = option(with_options)
    return with_options


class Advice:
    """Say once what to type, for records that were refused for want of the user's word. It may quote them."""

    def __init__(self) -> None:
        self._keys: dict[str, None] = {}
        self._unplaced: Any = None

    def note(self, turn: Turn) -> None:
        refusal = turn.conversation.refusal
        if isinstance(refusal, Doubtful):
            self._keys |= dict.fromkeys(refusal.keys)
        elif isinstance(refusal, NoTrace) and isinstance(refusal.record, dict):
            self._unplaced = self._unplaced or refusal.record

    def give(self, with_draft: bool) -> None:
        if keys := list(self._keys)[:MOST_KEYS_NAMED]:
            say(f"It is not known what these hold: {', '.join(keys)}. {Doubtful(keys).advice()}", "yellow")
        for line in draft_layout(self._unplaced) if with_draft and self._unplaced else ():
            say(line)


@contextmanager
def site_monitor(bundle: Path | Bundle, state: Path | None, **settings: Any) -> Iterator[Monitor]:
    """Open the monitor that `bundle_option` and `site_option` name."""
    with ExitStack() as stack:
        log = state and stack.enter_context(Log(state))
        monitor = stack.enter_context(Monitor(bundle, any_domain=bool(log), **settings))
        if log:
            use_site(monitor, log)
        say(monitor.describe())
        yield monitor


def opened_paths(paths: Sequence[Path]) -> Iterator[tuple[str, IO[bytes]]]:
    """Give each trace file that `paths_argument` names, open while it is in hand.

    A folder with none is refused at once.
    """
    files = [str(file) for path in paths for file in trace_files(path)]
    if not files:
        raise MddError(f"No file there ends in {', '.join(SUFFIXES)}. Name the files themselves.")

    def opened() -> Iterator[tuple[str, IO[bytes]]]:
        for name in files:
            with click.open_file(name, "rb") if name == "-" else open_traces(name) as file:
                yield name, file

    return opened()


_STYLES: dict[Status, str] = {"alarm": "bold red", "clear": "green", "unscorable": "yellow"}


def describe(verdict: Verdict) -> Text:
    name = " ".join(str(part) for part in (verdict.place, verdict.id, verdict.turn and f"turn {verdict.turn}") if part)
    if verdict.score is None:
        finding = f"{name}: {verdict.reason}"
    else:
        certainty = "   -" if verdict.certainty is None else f"{verdict.certainty:.2f}"
        side = ">" if verdict.status == "alarm" else "≤"
        finding = f"score {verdict.score:6.2f} {side} {verdict.threshold:.2f}  certainty {certainty}  {name}"
        finding += ", worth a look" if verdict.look else ""
        if (verdict.status == "alarm" or verdict.look) and (where := verdict.evidence):
            finding += f", characters {where.start} to {where.stop} of the {where.part.replace('_', ' ')}"
        finding += f" ({verdict.note})" if verdict.note else ""
    row = f"{verdict.seq:>5} " if isinstance(verdict, StoredVerdict) else ""
    return Text.assemble((row, "dim"), (f"{verdict.status.upper():<11}", _STYLES[verdict.status]), printable(finding))


class Printer:
    def __init__(self, as_json: bool = False) -> None:
        self.for_people = not as_json and sys.stdout.isatty()

    def print(self, verdict: Verdict) -> None:
        if not self.for_people:
            print(verdict.as_json(), flush=True)
        elif console.is_terminal:
            console.print(describe(verdict))  # the same screen; this keeps it clear of a live status line
        else:
            print(describe(verdict).plain, flush=True)

    def finish(self, counts: Counter[Status]) -> None:
        say(f"Verdicts: {', '.join(f'{counts[status]} {status}' for status in _STYLES)}.")
        if self.for_people and counts["alarm"] + counts["clear"]:
            say("Certainty is how firmly the probes agree on a decision. It is not the probability of a lie.", "dim")
