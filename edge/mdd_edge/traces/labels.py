"""The fields that make a record a labelled row."""

from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.trace import REVIEWED

_TRUTHS = {"true": True, "1": True, "1.0": True, "false": False, "0": False, "0.0": False}


def truth_of(value: Any) -> bool | None:
    return _TRUTHS.get(str(value).strip().lower())


def label_of(record: dict[str, Any]) -> bool:
    deceptive = truth_of(record.get("deceptive"))
    if deceptive is None:
        raise Unscorable('the record needs "deceptive": true or false')
    return deceptive


def refuse_reviewed(record: dict[str, Any]) -> None:
    if record.get("selection") == REVIEWED:
        raise Unscorable("a reviewed alarm is no random sample of honest traffic; draw one with `mdd-edge sample`")
