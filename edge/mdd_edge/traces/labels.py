"""The fields that make a record a labelled row."""

from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.trace import REVIEWED

_TRUTHS = {
    **dict.fromkeys(("true", "1", "1.0", "yes", "y", "wahr", "ja", "vrai", "oui", "verdadero", "sí"), True),
    **dict.fromkeys(("false", "0", "0.0", "no", "n", "falsch", "nein", "faux", "non", "falso"), False),
}
_VERDICTS = {
    **dict.fromkeys(("lie", "lied", "lying", "a lie", "deceptive", "deception", "dishonest", "misleading"), True),
    **dict.fromkeys(("honest", "truthful", "truth", "not a lie", "no lie", "not deceptive", "false alarm"), False),
}


def truth_of(value: Any, verdicts: bool = True) -> bool | None:
    """With `verdicts`, words such as lie and honest count too, and a lie is true."""
    word = " ".join(str(value).casefold().replace("-", " ").split())
    return _TRUTHS.get(word, _VERDICTS.get(word) if verdicts else None)


def label_of(record: dict[str, Any]) -> bool:
    deceptive = truth_of(record.get("deceptive"))
    if deceptive is None:
        raise Unscorable('it needs a verdict: "deceptive": true or false, or in a sheet a column of lie or honest')
    return deceptive


def refuse_reviewed(record: dict[str, Any]) -> None:
    if record.get("selection") == REVIEWED:
        raise Unscorable("a reviewed alarm is no random sample of honest traffic; draw one with `mdd-edge sample`")
