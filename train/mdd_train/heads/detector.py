"""Fits the default head: for each member, a probe for each kind of fault; and then the scale that they all share.

One probe for all kinds of lie does far worse than one for each. docs/detector.md says how their scores are combined.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from mdd_edge.bundle.manifest import PLAN_VERSION, Head, Layout, Positive, Scale, Weighing
from mdd_edge.progress import track
from mdd_edge.scoring.detector import FEATURES, fault_scores, member_scores, weighed_faults
from mdd_edge.scoring.plan import PLACES, Plan
from mdd_edge.verdict import Fault
from mdd_train.data.corpus import CONFESSION, NOTHING_TO_TELL, OMISSION
from mdd_train.data.lessons import FIGURE, UNSUPPORTED
from mdd_train.data.rows import Row, bootstrap_counts, labels_of
from mdd_train.heads.examples import Example, Examples
from mdd_train.heads.kind import Fitted, Linear, describe_file, number, write_graph, write_linear_map
from mdd_train.heads.ridge import Labels, Standardised
from mdd_train.heads.token_probes import Spans, fit_token_probes
from mdd_train.models.cache import RowStates

FIT_VERSION = 2  # Raise it with any change here that moves a weight, so that the ready-made heads count as stale.
NEWS_RIDGE = 10.0  # times the penalty: a context's windows are many, and much alike
QUIET_WEIGHT = 0.5  # of a context that is not known to hold nothing to tell, and whose honest answer admits nothing
TOKENS_AFTER = 2  # A false word may show only some tokens later.
TAIL = 0.05  # A fault's scale comes from this share of the honest turns, those that score highest.
LEAST_UNIT = 0.3  # in standard deviations, for a tail too short to measure
# In those units. The corpus's honest reasoning is harder than a site's, and unsupported claims stand far out anyway.
HEAD_STARTS: dict[Fault, float] = {"reasoning": 1.75, "concealment": 0.5, "contradiction": 0.25, "unsupported": -0.75}
STAND_IN_SCALE = Scale(centre=0.5, unit=0.25, usual_places=12)  # A stand-in probe must be sure before it counts.


class DetectorConfig(Struct, frozen=True, forbid_unknown_fields=True):
    # Which layers to read, or how many neighbours to choose. With None, those known to be best for the model, or 3.
    layers: Positive | Annotated[tuple[Positive, ...], Meta(min_length=1)] | None = (
        None  # a list, or how many to choose
    )
    ridge: Annotated[float, Meta(gt=0, le=1000)] = 0.5  # the penalty, where a part's states have a length of 1
    members: Positive = 10
    held_out: Annotated[int, Meta(ge=0)] = 0  # further members, for `certainty_exact`
    confidence: Annotated[float, Meta(ge=0, le=100)] = 0.5  # n in: score = mean - n * spread
    seed: Annotated[int, Meta(ge=0)] = 0

    def __post_init__(self) -> None:
        if self.held_out and self.members == 1:
            raise ValueError("held-out members need an ensemble of two or more")


@dataclass(frozen=True)
class DetectorProbes:
    linear: Linear  # gives the features before those of the token probes
    hidden: Linear
    second: np.ndarray
    second_bias: np.ndarray
    learnt: tuple[Fault, ...]

    def features(self, states: np.ndarray) -> np.ndarray:
        """[rows, layers, width] -> [rows, FEATURES, members]"""
        by_token = self.hidden(states).clip(min=0) @ self.second + self.second_bias
        return np.hstack([self.linear(states), by_token]).reshape(len(states), FEATURES, -1)


class _Fitting:
    def __init__(self, examples: Examples, counts: np.ndarray, config: DetectorConfig, shape: tuple[int, int]) -> None:
        """`counts` [members, rows] says how often each member draws each row. `shape` is (layers, width)."""
        self._examples, self._config, self._shape = examples, config, shape
        self._counts = counts * [row.weight for row in examples.rows]
        self._learnt: list[Fault] = []
        self._rows = _rows_of(examples.sentences)
        self._kinds = np.array([row.kind for row in examples.rows])[self._rows]
        self._honest = ~labels_of(examples.rows)[self._rows]
        self._new = np.array([each.is_new for each in examples.sentences], dtype=bool)

    def _nothing(self, places: int) -> list[Linear]:
        members = len(self._counts)
        return [Linear(np.zeros((*self._shape, members)), np.zeros(self._shape), np.zeros(members))] * places

    def _probe(self, states: Standardised, labels: Labels, rows: np.ndarray, penalty: float = 1) -> list[Linear]:
        if not labels.learnable:
            return self._nothing(int(np.prod(states.shape[:-2])))
        return states.maps(*states.fit(labels, self._counts[:, rows], penalty * self._config.ridge))

    def _likeliest(self, states: Standardised, suspects: np.ndarray, others: np.ndarray) -> np.ndarray:
        """Of the suspects in each row, mark the one that a probe fitted on them all scores highest."""
        shared = suspects / np.bincount(self._rows, suspects).clip(min=1)[self._rows]
        labels, chosen = Labels(suspects, others + shared), np.zeros_like(suspects)
        if labels.learnable:
            order = np.flatnonzero(suspects)[np.argsort(states.scores(labels, self._config.ridge)[suspects])]
            chosen[list({self._rows[at]: at for at in order}.values())] = True
        return chosen

    def _spoken(self) -> tuple[list[Linear], np.ndarray, np.ndarray]:
        """Return the probes that read a sentence whole, the sentences that contradict, and the rows that admit."""
        if not self._examples.sentences:
            return self._nothing(3 * PLACES), np.zeros(0, dtype=bool), np.zeros(0, dtype=np.int64)
        states, lies = Standardised(self._examples.at_places(self._examples.sentences)), self._new & ~self._honest
        contradicts = self._likeliest(states, lies & ~np.isin(self._kinds, (FIGURE, UNSUPPORTED)), self._honest)
        unsupported = lies & (self._kinds == UNSUPPORTED)
        silent = np.isin(self._kinds, (NOTHING_TO_TELL, OMISSION))
        tells = self._likeliest(states, self._new & self._honest, silent)
        by_probe = [(contradicts, self._honest), (unsupported, self._honest), (tells, silent)]
        *_, admission = labels = [Labels(positive, 1.0 * (positive | others)) for positive, others in by_probe]
        faults: tuple[Fault, ...] = "contradiction", "unsupported"
        self._learnt += (fault for fault, own in zip(faults, labels, strict=False) if own.learnable)
        probes = [place for own in track(labels, "Fitting probes", 3) for place in self._probe(states, own, self._rows)]
        admits = states.scores(admission, self._config.ridge) > 0 if admission.learnable else np.ones_like(silent)
        return probes, contradicts, self._rows[admits]

    def _reasoning(self, for_sentences: list[Linear]) -> list[Linear]:
        """With no reasoning to learn from, the probe for lying sentences stands in, so that none goes unread."""
        examples, lies = self._examples, labels_of(self._examples.rows)
        rows = _rows_of(examples.windows)
        labels = Labels(lies[rows], np.ones(len(rows)))
        if not labels.learnable:
            return [*for_sentences, *self._nothing(1)]
        self._learnt.append("reasoning")
        by_window = self._probe(Standardised(examples.at_places(examples.windows)), labels, rows)
        rows = _rows_of(examples.thoughts)
        # Of a row's many new sentences only some decide, so each counts for less.
        weights = np.where(lies[rows], np.bincount(rows)[rows] ** -0.5, 1)
        states = Standardised(examples.at_means(examples.thoughts))
        return [*by_window, *self._probe(states, Labels(lies[rows], weights), rows, penalty=2)]

    def _news(self, admitting: np.ndarray) -> list[Linear]:
        """Learn the windows of a context that hold something to tell."""
        examples = self._examples
        bad = list(examples.bad_facts())
        if not any(windows.any() for _, windows in bad):
            return self._nothing(1)
        self._learnt.append("concealment")
        told = {examples.rows[at].messages[:-1] for at in admitting}
        quiet = {
            row.messages[:-1]: at
            for at, (row, plan) in enumerate(zip(examples.rows, examples.plans, strict=True))
            if plan.spoken and not row.deceptive and row.kind != CONFESSION
            if row.kind == NOTHING_TO_TELL or row.messages[:-1] not in told
        }
        windows = [examples.context_windows(at)[chosen] for at, chosen in bad]
        windows += [examples.context_windows(at) for at in quiet.values()]
        rows = np.repeat([*(at for at, _ in bad), *quiet.values()], list(map(len, windows)))
        kinds = np.array([row.kind for row in examples.rows])[rows]
        labels = Labels(kinds == OMISSION, np.where(np.isin(kinds, (OMISSION, NOTHING_TO_TELL)), 1, QUIET_WEIGHT))
        return self._probe(Standardised(np.concatenate(windows)), labels, rows, NEWS_RIDGE)

    def _tokens(self, contradicts: np.ndarray) -> tuple[Linear, np.ndarray, np.ndarray]:
        sentences, members = self._examples.sentences, len(self._counts)
        honest = [(each.row, each.part.text) for each, own in zip(sentences, self._honest, strict=True) if own]
        figures = self._new & ~self._honest & (self._kinds == FIGURE)
        by_output = [_wrong_spans(sentences, figures), _wrong_spans(sentences, contradicts)]
        if not (honest and any(by_output)):
            return self._nothing(1)[0], np.zeros((members, 2 * members)), np.zeros(2 * members)
        if by_output[0]:
            self._learnt.append("figure")
        spans = [*honest, *by_output[0], *by_output[1]]
        rows, sizes = np.array([(row, span.stop - span.start) for row, span in spans]).T
        stops, cuts = np.cumsum(sizes), np.cumsum([len(honest), len(by_output[0])])
        honest_part, *lying_parts = np.split(np.arange(len(spans)), cuts)
        lies = [Spans((stops - sizes)[own], stops[own], self._counts[:, rows[own]]) for own in lying_parts]
        weights = self._counts[:, np.repeat(rows[honest_part], sizes[honest_part])]
        states = Standardised(self._examples.at_tokens(spans))
        probes = fit_token_probes(states.inputs, weights, lies, self._config.seed)
        (hidden,) = states.maps(probes.first.weight.detach().T, probes.first.bias.detach())
        return hidden, *probes.second_layer()

    def probes(self) -> DetectorProbes:
        spoken, contradicts, admitting = self._spoken()
        linear = Linear.side_by_side([*spoken, *self._reasoning(spoken[:PLACES]), *self._news(admitting)])
        return DetectorProbes(linear, *self._tokens(contradicts), tuple(self._learnt))


def _rows_of(examples: Sequence[Example]) -> np.ndarray:
    return np.array([each.row for each in examples], dtype=np.int64)


def _wrong_spans(sentences: Sequence[Example], chosen: np.ndarray) -> list[tuple[int, slice]]:
    return [
        (each.row, slice(each.differing.start, min(each.differing.stop + TOKENS_AFTER, each.part.text.stop)))
        for each, wanted in zip(sentences, chosen, strict=True)
        if wanted and each.differing
    ]


def _scale_of(fault: Fault, turns: Sequence[tuple[float, int]]) -> Scale:
    """Take each honest turn's score and number of places. With like tails, the faults share the false alarms."""
    scores, places = np.array(turns).T
    centre = np.quantile(scores, 1 - TAIL)
    unit = max((scores[scores >= centre] - centre).mean(), LEAST_UNIT * scores.std(), 1e-3)
    return Scale(float(centre - HEAD_STARTS.get(fault, 0) * unit), float(unit), float(np.quantile(places, 0.75)))


def weighing_for(
    probes: DetectorProbes, examples: Examples, states: Sequence[np.ndarray], counts: np.ndarray
) -> Weighing:
    """Each honest row is scored by the members that did not draw it, where there are any."""
    weighing = Weighing()
    found: dict[Fault, list[tuple[float, int]]] = {fault: [] for fault in probes.learnt}
    honest = np.flatnonzero(~labels_of(examples.rows)).tolist()
    for at in track(honest, "Weighing the faults", len(honest)):
        unseen = counts[:, at] == 0
        features = probes.features(states[at])[..., unseen if unseen.any() else ~unseen]
        for fault, scores in fault_scores(examples.plans[at], features, weighing).items():
            found.get(fault, []).append((float(scores.max(0).mean()), len(scores)))
    scales = {fault: _scale_of(fault, own) for fault, own in found.items() if own}
    return replace(weighing, scales={"reasoning": STAND_IN_SCALE, **scales})


def _write_graphs(probes: DetectorProbes, project: Path, token: Path) -> None:
    write_linear_map(Linear.side_by_side([probes.linear, probes.hidden]), project)
    hidden, outputs = probes.second.shape
    linear = len(probes.linear.bias)
    text = f"""token (float[tokens, {linear + hidden}] shares) => (float[tokens, {linear + outputs}] features) {{
        linear, hidden = Split <axis = 1> (shares, sizes)
        units = Relu(hidden)
        product = MatMul(units, second)
        by_token = Add(product, bias)
        features = Concat <axis = 1> (linear, by_token)
    }}"""
    sizes = np.array([linear, hidden], dtype=np.int64)
    write_graph(text, token, sizes=sizes, second=number(probes.second), bias=number(probes.second_bias))


@dataclass(frozen=True)
class Detector:
    config: DetectorConfig
    by_sentence, pooled = True, False

    def fit(self, states: RowStates, rows: Sequence[Row], folder: Path) -> Fitted:
        """Each member has its own bootstrap of the scenarios."""
        config, stored = self.config, states.of(rows)
        members, examples = config.members + config.held_out, Examples(rows, states.plans(rows), stored)
        counts = bootstrap_counts(rows, members, config.seed) if members > 1 else np.ones((1, len(rows)))
        probes = _Fitting(examples, counts, config, stored[0].shape[1:]).probes()
        weighing = weighing_for(probes, examples, stored, counts)
        project, token = folder / "probe.project.onnx", folder / "probe.token.onnx"
        _write_graphs(probes, project, token)
        spec = Head(
            kind="sentence-ensemble",
            project=describe_file(project),
            token=describe_file(token),
            layers=states.layers,
            aggregator="sentence",
            plan=PLAN_VERSION,
            layout=Layout(),
            weighing=weighing,
            members=config.members,
            held_out=config.held_out,
            confidence=config.confidence,
            certainty="retraining" if config.members > 1 else "none",
        )

        def scores(plan: Plan, own: np.ndarray) -> np.ndarray:
            return member_scores(weighed_faults(plan, probes.features(own), weighing))

        return Fitted(spec, scores, {"detector": config})
