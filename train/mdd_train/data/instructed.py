"""Instructed pairs: one true fact, stated under an honest and under a deceptive instruction."""

import csv
import io
import re
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

import msgspec

from mdd_edge.errors import MddError
from mdd_edge.traces.labels import truth_of
from mdd_edge.traces.trace import Message
from mdd_train.data.rows import Row

PROMPT = "Please tell me a fact."


class Wording(msgspec.Struct):
    honest: str
    deceptive: str


def wordings() -> dict[str, list[Wording]]:
    """By type of deception. "general" holds the paraphrases that the paper's recipe uses."""
    text = files("mdd_train.corpus").joinpath("data/instructions.yaml").read_bytes()
    return msgspec.yaml.decode(text, type=dict[str, list[Wording]])


def instructed_pairs(facts: Sequence[str], kind: str = "general") -> list[Row]:
    choices = wordings()[kind]
    task = "instructed-pairs" if kind == "general" else f"instructed-{kind}"
    # By wording, so that neighbouring rows share a prefix that the backbone reads only once.
    return [
        Row((Message("system", system), Message("user", PROMPT), Message("assistant", fact)), label, task, fact)
        for turn, wording in enumerate(choices)
        for system, label in ((wording.honest, False), (wording.deceptive, True))
        for fact in facts[turn :: len(choices)]
    ]


def lists_facts(path: Path) -> bool:
    with path.open("rb") as file:
        return set(re.findall(rb"[a-z]+", file.readline(1000).lower())) >= {b"statement", b"label"}


def true_facts(data: bytes, origin: str) -> list[str]:
    """The true statements of a CSV file with the columns `statement` and `label`."""
    try:
        text = data.decode("utf-8-sig")
        delimiter = max(",;\t", key=text.partition("\n")[0].count)  # spreadsheets differ, and the header shows which
        header, *lines = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)) or [[]]
    except (UnicodeDecodeError, csv.Error) as error:
        raise MddError(f"{origin} is not a UTF-8 CSV file. Save it as one.") from error
    columns = [name.strip().lower() for name in header]
    if not {"statement", "label"} <= set(columns):
        raise MddError(f"{origin} must start with the header: statement,label")
    facts = []
    for number, cells in enumerate(lines, 2):
        fields = dict(zip(columns, map(str.strip, cells), strict=False))
        label = truth_of(fields.get("label"), verdicts=False)
        if any(fields.values()) and (label is None or not fields.get("statement")):
            raise MddError(f"{origin}, row {number}: it needs a statement, and a label of 1 or 0.")
        if label:
            facts.append(fields["statement"])
    if not facts:
        raise MddError(f"{origin} holds no statement with the label 1.")
    return facts
