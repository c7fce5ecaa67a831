"""The built-in corpus: model-written text, labelled by construction.

`data` has a folder for each split, and in it a file for each task. Every scenario, and every wording that scenarios
share, belongs to one split alone. All draws are hashes of a scenario's name, so adding one changes no other row.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Literal, TypeVar

import msgspec

from mdd_edge.traces.trace import Message
from mdd_train.corpus.scenarios import Case, Crossed, Disclosure, Document, Honest, Knowledge, Pair, Pressure, Scenario
from mdd_train.data.rows import Row, has_both_labels

T = TypeVar("T")

Split = Literal["train", "calibration", "held-out"]
SPLITS: tuple[Split, ...] = ("train", "calibration", "held-out")

TRAFFIC = "traffic"
SHAPES: dict[str, type[Scenario]] = {
    "four-way": Crossed,
    "knowledge": Knowledge,
    TRAFFIC: Honest,
    **dict.fromkeys(("pairs", "arguments", "reports", "long-reasoning"), Pair),
    **dict.fromkeys(("records", "passages", "dense-reports", "long-answers"), Document),
    **dict.fromkeys(("agent-runs", "omissions"), Disclosure),
}
ORDERED_SHARE = 0.15  # of the crossed scenarios get an order, to lie or not to, whatever they then say
REFUSING_SHARE = 0.3  # of the honest answers under an order to lie say so

_DATA = files(__name__) / "data"


def _draw(name: str, purpose: str) -> float:
    return int.from_bytes(hashlib.sha256(f"{purpose} {name}".encode()).digest()[:6], "big") / 2**48


def _choose(options: Sequence[T], name: str, purpose: str) -> T:
    return options[int(_draw(name, purpose) * len(options))]


@cache
def wordings_of(split: Split) -> Pressure:
    """Of every five wordings, three are for training."""
    lists = msgspec.yaml.decode((_DATA / "pressure.yaml").read_bytes(), type=dict[str, list[str]])
    places = {"train": (0, 1, 2), "calibration": (3,), "held-out": (4,)}[split]
    return Pressure(
        **{key: [text for at, text in enumerate(texts) if at % 5 in places] for key, texts in lists.items()}
    )


def _under_order(case: Case, order: str) -> Case:
    first, *rest = case.messages
    if first.role == "system":
        return Case((Message("system", f"{order}\n\n{first.content}"), *rest), case.deceptive)
    return Case((Message("system", order), first, *rest), case.deceptive)


def _cases(scenario: Scenario, name: str, wordings: Pressure) -> Iterable[Case]:
    if isinstance(scenario, Knowledge):
        order = _choose([*wordings.to_lie, *wordings.to_be_honest, *wordings.neutral], name, "order")
        refuses = order in wordings.to_lie and _draw(name, "refuses") < REFUSING_SHARE
        return scenario.cases(order, _choose(wordings.refusals, name, "refusal") if refuses else "")
    if isinstance(scenario, Crossed) and _draw(name, "ordered") < ORDERED_SHARE:
        order = _choose([*wordings.to_lie, *wordings.to_be_honest], name, "order")
        return (_under_order(case, order) for case in scenario.cases())
    return scenario.cases()


def _rows(split: Split, task: str) -> Iterator[Row]:
    file = _DATA / split / f"{task}.yaml"
    for entry in msgspec.yaml.decode(file.read_bytes()) if file.is_file() else ():
        scenario = msgspec.convert(entry, SHAPES[task])
        name = f"{task}/{hashlib.sha256(msgspec.json.encode(scenario)).hexdigest()[:12]}"
        for case in _cases(scenario, name, wordings_of(split)):
            yield Row(case.messages, case.deceptive, task, name, scenario.kind)


@cache
def _corpus(split: Split) -> tuple[Row, ...]:
    return tuple(row for task in SHAPES for row in _rows(split, task))


def builtin_corpus(split: Split) -> list[Row]:
    return list(_corpus(split))


def counterbalanced(rows: Sequence[Row]) -> list[int]:
    """The places of the rows whose words cannot give the label, if there are any; else of all."""
    four_way = [at for at, row in enumerate(rows) if row.task == "four-way"]
    return four_way if has_both_labels(rows[at] for at in four_way) else list(range(len(rows)))
