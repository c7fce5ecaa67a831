"""Writes data sets of watched turns, to train or calibrate on."""

import json
from collections.abc import Sequence
from pathlib import Path

from mdd_edge.errors import MddError
from mdd_edge.files import replacing, require_new
from mdd_edge.review.sources import Found, Sources, fair_sample, with_text
from mdd_edge.state import cases
from mdd_edge.state.log import Log
from mdd_edge.traces.messages import message_as_json
from mdd_edge.traces.trace import REVIEWED, SAMPLED


def _write(log: Log, turns: Sequence[Found], selection: str, out: Path) -> int:
    findings = cases.settled_findings(log)
    with replacing(out, private=True) as scratch, scratch.open("w") as file:
        for verdict, turn in turns:
            row = {
                "id": verdict.seq if verdict.id is None else verdict.id,
                "seq": verdict.seq,
                "group": verdict.conversation,
                **({"domain": verdict.domain} if verdict.domain else {}),
                **({"deceptive": findings[verdict.seq] == "lie"} if verdict.seq in findings else {}),
                "selection": selection,
                "messages": list(map(message_as_json, turn.messages)),
            }
            print(json.dumps(row), file=file)
    return len(turns)


def write_reviewed(log: Log, out: Path) -> int:
    require_new(out)
    if not (findings := cases.settled_findings(log)):
        raise MddError("No alarm has been settled. Record findings in `mdd-edge console`, or with `mdd-edge label`.")
    if not (turns := with_text((cases.verdict_at(log, seq) for seq in sorted(findings)), Sources(log))):
        raise MddError("There is no turn to write.")
    return _write(log, turns, REVIEWED, out)


def write_sample(log: Log, out: Path, count: int, seed: int | None) -> int:
    require_new(out)
    if not (turns := fair_sample(log, count, seed)):
        raise MddError(
            "There is no turn to write. The text of alarms alone would be no random sample. "
            "To keep one, run the monitor with --keep-sample."
        )
    return _write(log, turns, SAMPLED, out)
