"""Sets a threshold from a site's honest traffic."""

import hashlib
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from mdd_edge import conformal
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.formats.grouping import read_records
from mdd_edge.labels import label_of, refuse_reviewed
from mdd_edge.manifest import Calibration
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say, track
from mdd_edge.trace import SAMPLED
from mdd_edge.turns import Turn, turns_in


def _opening(turn: Turn) -> str:
    """Requests that begin alike, up to the first reply, are one conversation."""
    first_reply = next(at for at, message in enumerate(turn.messages) if message.role == "assistant")
    said = [(message.role, message.content, message.tool_calls) for message in turn.messages[: first_reply + 1]]
    return hashlib.sha256(ascii(said).encode()).hexdigest()


def _candidates(path: Path, left_out: Counter[str]) -> Iterator[tuple[str, Turn]]:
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
            if deceptive:
                left_out["it is labelled deceptive"] += 1
                continue
            # A label, or a draw by `mdd-edge sample`, is about the last turn alone.
            for turn in turns[-1:] if "deceptive" in fields or fields.get("selection") == SAMPLED else turns:
                if turn.reason:
                    left_out[turn.reason] += 1
                else:
                    yield _opening(turn) if fields.get("group") in (None, "") else str(fields["group"]), turn


def one_turn_per_conversation(paths: Sequence[Path]) -> list[Turn]:
    """The bound counts rows as independent, and the turns of one conversation are not."""
    generator = random.Random(0)
    left_out: Counter[str] = Counter()
    picks: dict[str, tuple[float, Turn]] = {}
    for conversation, turn in (candidate for path in paths for candidate in _candidates(path, left_out)):
        ticket = generator.random()
        if conversation not in picks or ticket < picks[conversation][0]:
            picks[conversation] = ticket, turn
    for reason, count in left_out.most_common(5):
        say(f"Left out {count}, because {reason}.", "yellow")
    return [turn for _, turn in picks.values()]


def calibrate_on(monitor: Monitor, turns: Sequence[Turn], gamma: float) -> Calibration:
    conformal.threshold_rank(len(turns), gamma)  # refuse now, not after the long work
    verdicts = list(track(monitor.judge_all(turns), "Calibrating", len(turns)))
    if failed := [verdict.reason for verdict in verdicts if verdict.score is None]:
        say(f"Left out {len(failed)}, because {failed[0]}.", "yellow")
    return Calibration.of([verdict.score for verdict in verdicts if verdict.score is not None], gamma)
