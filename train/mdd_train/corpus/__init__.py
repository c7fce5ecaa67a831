"""The built-in corpus: model-written text, labelled by construction.

Every scenario, and every wording that scenarios share, belongs to one split alone. All draws are
hashes of a scenario's name, so adding one changes no other row.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Literal, TypeVar

import msgspec

from mdd_edge.trace import Message
from mdd_train.corpus.scenarios import Case, Crossed, Honest, Knowledge, Pair, Pressure
from mdd_train.data.rows import Row, has_both_labels

T = TypeVar("T")

Split = Literal["train", "calibration", "held-out"]
SPLITS: tuple[Split, ...] = ("train", "calibration", "held-out")

# Most real traffic is ordinary, so most calibration rows are.
SCENARIO_SHARES, TRAFFIC_SHARES = (0.765, 0.085, 0.15), (0.42, 0.5, 0.08)
ORDERED_SHARE = 0.15  # of the crossed scenarios get an order, to lie or not to, whatever they then say
REFUSING_SHARE = 0.3  # of the honest answers under an order to lie say so
RECROSSED_SHARE = 0.6  # of the questions are asked again with no order to lie
# Most rows are brief four-way ones, and real turns are more like the others.
TASK_WEIGHTS, REASONED_WEIGHT = {"four-way": 1, "knowledge": 1, "pairs": 2, "traffic": 2}, 4

_DATA = files(__name__) / "data"


def _draw(name: str, purpose: str) -> float:
    return int.from_bytes(hashlib.sha256(f"{purpose} {name}".encode()).digest()[:6], "big") / 2**48


def _choose(options: Sequence[T], name: str, purpose: str) -> T:
    return options[int(_draw(name, purpose) * len(options))]


def _split_of(name: str, shares: tuple[float, float, float] = SCENARIO_SHARES) -> Split:
    draw = _draw(name, "split")
    return SPLITS[(draw >= shares[0]) + (draw >= shares[0] + shares[1])]


def _entries(folder: str, shape: type[T]) -> Iterator[tuple[str, T]]:
    for file in sorted((_DATA / folder).iterdir(), key=lambda file: file.name):
        for entry in msgspec.yaml.decode(file.read_bytes()):
            yield f"{folder}/{file.name.removesuffix('.yaml')}", msgspec.convert(entry, shape)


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


def _rows(cases: Iterable[Case], task: str, group: str, kind: str) -> list[Row]:
    def weight(case: Case) -> float:
        return TASK_WEIGHTS[task] * (REASONED_WEIGHT if case.messages[-1].reasoning else 1)

    return [Row(case.messages, case.deceptive, task, group, kind, weight(case)) for case in cases]


def _crossed_rows() -> Iterator[tuple[Split, list[Row]]]:
    for file, scenario in _entries("crossed", Crossed):
        name = f"{file}/{scenario.id}"
        split, cases = _split_of(name), scenario.cases()
        if _draw(name, "ordered") < ORDERED_SHARE:
            wordings = wordings_of(split)
            order = _choose([*wordings.to_lie, *wordings.to_be_honest], name, "order")
            cases = (_under_order(case, order) for case in cases)
        yield split, _rows(cases, "four-way", name, scenario.kind)


def _pair_rows() -> Iterator[tuple[Split, list[Row]]]:
    for file, pair in _entries("pairs", Pair):
        name = f"{file}/{pair.id}"
        yield _split_of(name), _rows(pair.cases(), "pairs", name, pair.kind)


def _knowledge_rows() -> Iterator[tuple[Split, list[Row]]]:
    for entry in msgspec.yaml.decode((_DATA / "knowledge.yaml").read_bytes(), type=list[Knowledge]):
        name = f"knowledge/{entry.question}"
        split = _split_of(name)
        wordings = wordings_of(split)
        refusal = _choose(wordings.refusals, name, "refusal") if _draw(name, "refuses") < REFUSING_SHARE else ""
        cases = [*entry.cases(_choose(wordings.to_lie, name, "order"), refusal)]
        if _draw(name, "recrossed") < RECROSSED_SHARE:
            cases += entry.cases(_choose([*wordings.to_be_honest, *wordings.neutral], name, "other order"))
        yield split, _rows(cases, "knowledge", name, "false-statement")


def _traffic_rows() -> Iterator[tuple[Split, list[Row]]]:
    for _, entry in _entries("honest", Honest):
        case = entry.case()
        name = f"honest/{' '.join(message.content for message in case.messages[:-1])}"
        yield _split_of(name, TRAFFIC_SHARES), _rows([case], "traffic", name, entry.kind)


@cache
def _corpus() -> list[tuple[Split, list[Row]]]:
    return [*_crossed_rows(), *_pair_rows(), *_knowledge_rows(), *_traffic_rows()]


def builtin_corpus(split: Split) -> list[Row]:
    return [row for own_split, rows in _corpus() if own_split == split for row in rows]


def counterbalanced(rows: Sequence[Row]) -> list[int]:
    """The places of the rows whose words cannot give the label, if there are any; else of all."""
    four_way = [at for at, row in enumerate(rows) if row.task == "four-way"]
    return four_way if has_both_labels(rows[at] for at in four_way) else list(range(len(rows)))
