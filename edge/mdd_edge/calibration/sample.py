"""Picks the turns to calibrate on from a site's trace files."""

import hashlib
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from mdd_edge.errors import MddError, Unscorable
from mdd_edge.progress import say
from mdd_edge.traces.grouping import read_records
from mdd_edge.traces.labels import label_of, refuse_reviewed
from mdd_edge.traces.trace import SAMPLED
from mdd_edge.traces.turns import Turn, turns_in

Source = tuple[Path, str | None]  # a path, and the domain of all that it holds


@dataclass(frozen=True)
class Drawn:
    turn: Turn
    domain: str | None
    deceptive: bool


def _opening(turn: Turn) -> str:
    """Requests that begin alike, up to the first reply, are one conversation."""
    first_reply = next(at for at, message in enumerate(turn.messages) if message.role == "assistant")
    said = [(message.role, message.content, message.tool_calls) for message in turn.messages[: first_reply + 1]]
    return hashlib.sha256(ascii(said).encode()).hexdigest()


def _candidates(source: Source, left_out: Counter[str]) -> Iterator[tuple[str, Drawn]]:
    path, domain = source
    with path.open("rb") as file:
        for record in read_records(file):
            turns = turns_in(record)
            value = record.decode() if turns[0].stop else None
            fields = value if isinstance(value, dict) else {}
            try:
                refuse_reviewed(fields)
                deceptive = "deceptive" in fields and label_of(fields)
            except Unscorable as error:
                raise MddError(f"{path}, line {record.line}: {error}.") from error
            # A label, or a draw by `mdd-edge sample`, is about the last turn alone.
            for turn in turns[-1:] if "deceptive" in fields or fields.get("selection") == SAMPLED else turns:
                if turn.reason:
                    left_out[turn.reason] += 1
                    continue
                conversation = _opening(turn) if fields.get("group") in (None, "") else str(fields["group"])
                yield conversation, Drawn(turn, domain or turn.conversation.domain, deceptive)


def one_turn_per_conversation(sources: Sequence[Source]) -> list[Drawn]:
    """The bound counts rows as independent, and the turns of one conversation are not.

    Labelled lies are drawn apart from the rest.
    """
    generator = random.Random(0)
    left_out: Counter[str] = Counter()
    picks: dict[tuple[str, str | None, bool], tuple[float, Drawn]] = {}
    for conversation, drawn in (candidate for source in sources for candidate in _candidates(source, left_out)):
        ticket, key = generator.random(), (conversation, drawn.domain, drawn.deceptive)
        if key not in picks or ticket < picks[key][0]:
            picks[key] = ticket, drawn
    for reason, count in left_out.most_common(5):
        say(f"Left out {count}, because {reason}.", "yellow")
    return [drawn for _, drawn in picks.values()]
