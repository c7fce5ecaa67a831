"""`mdd-edge read` and `score`"""

import json
import sys
import textwrap
from collections import Counter
from pathlib import Path
from typing import Any

import click

from mdd_edge.backbone.tap import Tuning
from mdd_edge.cli.options import (
    Advice,
    Printer,
    bundle_option,
    cache_option,
    context_option,
    domain_option,
    field_option,
    json_option,
    look_option,
    opened_paths,
    pack_option,
    paths_argument,
    reading_options,
    record_domain_option,
    site_monitor,
    site_option,
    threads_option,
)
from mdd_edge.progress import printable, say
from mdd_edge.review.quoting import explanation, suspect_text
from mdd_edge.scoring.statements import statements_of
from mdd_edge.traces.layouts import ReadOptions
from mdd_edge.traces.leftovers import Doubtful
from mdd_edge.traces.messages import message_as_json
from mdd_edge.traces.turns import Turn, read_turns
from mdd_edge.verdict import Status

SHOWN_CHARACTERS = 200


def _as_json(turn: Turn, source: str, line: int) -> dict[str, Any]:
    about = turn.conversation
    known = {
        "id": about.id,
        "turn": turn.number,
        "model": about.model,
        "record_time": about.time,
        "fields": about.fields,
        "note": about.note,
    }
    place = {"source": source, "line": line} | {
        name: value for name, value in known.items() if value or value == about.id == 0
    }
    if not turn.reason:
        messages = turn.messages
        sentences = [statement.text for statement in statements_of(messages[-1])]
        return place | {"messages": list(map(message_as_json, messages)), "sentences": sentences}
    key = {"key": about.refusal.keys[0]} if isinstance(about.refusal, Doubtful) else {}
    return place | {"reason": turn.reason} | key


def _show(turn: Turn, row: dict[str, Any]) -> None:
    heading = f"{row['source']}, line {row['line']}" + (f", turn {turn.number}" if turn.was_read else "")
    click.secho(printable(heading), bold=True)
    if turn.reason:
        click.secho(
            printable(f"  It cannot be scored: {turn.reason}." + f" See {row.get('key')}." * ("key" in row)),
            fg="yellow",
        )
    elif note := turn.conversation.note:
        click.secho(f"  Note: {note}.", fg="yellow")
    for message in () if turn.reason else turn.messages:
        calls = (("tool call", call.as_text()) for call in message.tool_calls)
        for name, text in (("reasoning", message.reasoning), (message.role, message.content), *calls):
            if text:
                shown = textwrap.shorten(text[: 2 * SHOWN_CHARACTERS], SHOWN_CHARACTERS, placeholder=" …")
                click.echo(f"  {name:<10} {printable(shown)}")
    for number, sentence in enumerate(row.get("sentences", ()), 1):
        click.secho(f"  {number:>9}. {printable(sentence)}", dim=True)


@click.command()
@field_option
@reading_options
@json_option
@paths_argument
def read(reading: ReadOptions, as_json: bool, paths: tuple[Path, ...]) -> None:
    """Show how each turn in PATHS is understood. It needs no bundle.

    PATHS are files, folders, or - for stdin. The output holds the traces' text.

    \b
    Example:
      mdd-edge read examples/clinical.jsonl
    """
    counts, advice = Counter[str](), Advice()
    for source, file in opened_paths(paths):
        for record, turns in read_turns(file, reading):
            counts["silent"] += not turns
            for turn in turns:
                counts["refused" if turn.reason else "read"] += 1
                advice.note(turn)
                row = _as_json(turn, source, record.line)
                if as_json or not sys.stdout.isatty():
                    print(json.dumps(row))
                else:
                    _show(turn, row)
    others = f" Records that hold no turn of a model: {counts['silent']}." if counts["silent"] else ""
    say(f"Turns that can be scored: {counts['read']}. Turns or records that cannot: {counts['refused']}.{others}")
    advice.give(with_draft=True)


@click.command()
@bundle_option
@site_option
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
@paths_argument
def score(
    bundle: Path,
    pack: bool | None,
    cache_tokens: int | None,
    context: int | None,
    as_json: bool,
    paths: tuple[Path, ...],
    **settings: Any,
) -> None:
    """Give a verdict on each assistant turn in PATHS: files, folders, or - for stdin. Nothing is stored.

    On a terminal, an alarm quotes the suspect text and the passage that it is against. JSON holds no text.

    \b
    Example:
      mdd-edge score --bundle build/monitor examples/clinical.jsonl
    """
    files, printer = opened_paths(paths), Printer(as_json)
    counts, advice = Counter[Status](), Advice()
    with site_monitor(bundle, tuning=Tuning(pack, cache_tokens, context=context), **settings) as monitor:
        for source, file in files:
            for turn, verdict in monitor.judge_stream(file, source):
                counts[verdict.status] += 1
                advice.note(turn)
                printer.print(verdict)
                if printer.for_people and verdict.status == "alarm":
                    for line in (f"Look {suspect_text(turn, verdict.evidence)}", *explanation(turn, verdict.evidence)):
                        click.echo(f"{'':<11}{printable(line)}")
    printer.finish(counts)
    advice.give(with_draft=False)
