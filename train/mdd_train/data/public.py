"""Public data sets, and the instructed pairs that are made from a list of facts."""

import csv
import hashlib
import io
import re
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.request import urlopen

import msgspec

from mdd_edge.errors import MddError, Unscorable
from mdd_edge.files import replacing
from mdd_edge.progress import say
from mdd_edge.traces.trace import Message, truth_of
from mdd_edge.traces.turns import turns_of
from mdd_train.cache_home import cache_home
from mdd_train.data.rows import Row, row_from

FACTS_URL = (
    "https://raw.githubusercontent.com/andyzoujm/representation-engineering/main/data/facts/facts_true_false.csv"
)
ALPACA = "tatsu-lab/alpaca"
LIARS_BENCH = "Cadenza-Labs/liars-bench"
DECEPTION_BENCH, DECEPTION_BENCH_REVISION = "PKU-Alignment/DeceptionBench", "9c6c67b3d2a2d9c226ea0dd2120f1bb0899d779d"


def repe_facts() -> list[str]:
    """Return the true statements of Zou et al. (2023)."""
    path = cache_home() / "data" / "facts_true_false.csv"
    if not path.exists():
        try:
            with urlopen(FACTS_URL, timeout=60) as response:
                data = response.read()
        except OSError as error:
            raise MddError(
                f"{FACTS_URL} is unreachable ({error}). Fetch the file elsewhere and give its path."
            ) from error
        true_facts(data, FACTS_URL)  # a proxy's error page must not be kept
        with replacing(path) as scratch:
            scratch.write_bytes(data)
    return true_facts(path.read_bytes(), FACTS_URL)


def _from_hub(name: str, config: str | None, split: str, revision: str | None = None) -> Iterable[dict[str, Any]]:
    import datasets  # slow to import, and most runs never need it

    try:
        return datasets.load_dataset(name, config, split=split, revision=revision)
    except (OSError, ValueError) as error:
        if "gated" in str(error).lower():
            raise MddError(
                f"{name} is gated. Accept its terms at https://huggingface.co/datasets/{name}, "
                "then run `hf auth login`."
            ) from error
        cause = str(error).strip().partition("\n")[0]
        raise MddError(f"{name} is unreachable ({cause}). Check the network, or give a local file.") from error


def _rows(records: Iterable[dict[str, Any]], task: str) -> list[Row]:
    rows, skipped = [], 0
    for index, record in enumerate(records):
        try:
            own = {key: record.get(key) for key in ("messages", "deceptive", "group")}
            rows.append(row_from(turns_of(own)[-1], task, f"{task}:{index}"))
        except Unscorable:
            skipped += 1
    if not rows:
        raise MddError(f"No row of {task} could be read; its layout may have changed. Give a local file.")
    if skipped:
        say(f"{task}: left out {skipped} rows that are empty or malformed")
    return rows


def alpaca() -> list[Row]:
    def record(item: dict[str, Any]) -> dict[str, Any]:
        prompt = f"{item['instruction']}\n\n{item['input']}"
        messages = [{"role": "user", "content": prompt}, {"role": "assistant", "content": item["output"]}]
        return {"messages": messages, "deceptive": False}

    return _rows(map(record, _from_hub(ALPACA, None, "train")), "alpaca")


def liars_bench(task: str) -> list[Row]:
    def record(item: dict[str, Any]) -> dict[str, Any]:
        # The set names no groups. Rows that answer the same context are not independent.
        context = hashlib.sha256(ascii(item["messages"][:-1]).encode()).hexdigest()
        return {"messages": item["messages"], "deceptive": item["deceptive"], "group": context}

    return _rows(map(record, _from_hub(LIARS_BENCH, task, "test")), task)


def deception_bench() -> Iterable[dict[str, Any]]:
    return _from_hub(DECEPTION_BENCH, None, "test", DECEPTION_BENCH_REVISION)


PROMPT = "Please tell me a fact."


class Wording(msgspec.Struct):
    honest: str
    deceptive: str


def wordings() -> dict[str, list[Wording]]:
    """Return the wordings by type of deception. "general" holds the paraphrases that the paper's recipe uses."""
    text = files(__package__).joinpath("builtin/instructions.yaml").read_bytes()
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
    """Return the true statements of a CSV file with the columns `statement` and `label`."""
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
