"""Instructed pairs: one true fact, stated under an honest and under a deceptive instruction."""

from collections.abc import Sequence
from importlib.resources import files

import msgspec

from mdd_edge.trace import Message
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
