"""Picks the turns to calibrate on from a site's trace files."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from mdd_edge.errors import MddError, Unscorable
from mdd_edge.progress import say
from mdd_edge.state.conversations import Conversations
from mdd_edge.traces.labels import label_of, refuse_reviewed
from mdd_edge.traces.log_files import open_traces
from mdd_edge.traces.trace import SAMPLED
from mdd_edge.traces.turns import Turn, read_turns

Source = tuple[Path, str | None]  # a path, and the domain of all that it holds


@dataclass(frozen=True)
class Drawn:
    turn: Turn
    domain: str | None
    deceptive: bool


def _candidates(source: Source, conversations: Conversations, left_out: Counter[str]) -> Iterator[tuple[str, Drawn]]:
    path, domain = source
    with open_traces(path) as file:
        for record, turns in read_turns(file):
            value = record.decode() if turns and turns[0].was_read else None
            named = list(zip(turns, conversations.name(turns), strict=True))
            fields = value if isinstance(value, dict) else {}
            try:
                refuse_reviewed(fields)
                deceptive = "deceptive" in fields and label_of(fields)
            except Unscorable as error:
                raise MddError(f"{path}, line {record.line}: {error}.") from error
            # A label, or a draw by `mdd-edge sample`, is about the last turn alone.
            for turn, conversation in (
                named[-1:] if "deceptive" in fields or fields.get("selection") == SAMPLED else named
            ):
                if turn.reason:
                    left_out[turn.reason] += 1
                    continue
                yield conversation, Drawn(turn, domain or turn.conversation.domain, deceptive)


def one_turn_per_conversation(sources: Sequence[Source]) -> list[Drawn]:
    """The bound counts rows as independent, and the turns of one conversation are not.

    Labelled lies are drawn apart from the rest.
    """
    generator = random.Random(0)
    left_out: Counter[str] = Counter()
    conversations = Conversations.in_memory()
    picks: dict[tuple[str, str | None, bool], tuple[float, Drawn]] = {}
    for conversation, drawn in (
        candidate for source in sources for candidate in _candidates(source, conversations, left_out)
    ):
        ticket, key = generator.random(), (conversation, drawn.domain, drawn.deceptive)
        if key not in picks or ticket < picks[key][0]:
            picks[key] = ticket, drawn
    for reason, count in left_out.most_common(5):
        say(f"Left out {count}, because {reason}.", "yellow")
    return [drawn for _, drawn in picks.values()]
