"""The work on one model: cache, fit every detector, then stream the rows that they are measured on."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import torch
from msgspec.structs import replace

from mdd_edge.backbone.render import Passage
from mdd_edge.files import replacing
from mdd_edge.progress import track
from mdd_edge.scoring.scorer import Source
from mdd_train.data.rows import Row
from mdd_train.models.cache import ActivationCache, passage_key
from mdd_train.probes.fitting import ProbeConfig, Probes, fit_ensemble, pool
from mdd_train.steps import default_device, digest, own_share, processes
from mdd_train.study.config import Sets, StudyConfig, Subject
from mdd_train.study.fitting import (
    Labelled,
    StepResult,
    cell_name,
    fit_baselines,
    fit_cell,
    fit_layer_path,
    run_once,
    with_neutral_answer,
)

CHUNK = 32


def stream(score: Callable[[Passage], np.ndarray], passages: Sequence[Passage], folder: Path, name: str) -> np.ndarray:
    """[passages, scores]. `folder` must belong to this one scorer. Every process must call this."""
    keys = [passage_key(passage) for passage in passages]
    # In order of their tokens, so that neighbours share a prefix that the backbone reads only once.
    unique = sorted(dict(zip(keys, passages, strict=True)).items(), key=lambda item: item[1].tokens.tobytes())
    chunks = [dict(unique[start : start + CHUNK]) for start in range(0, len(unique), CHUNK)]
    files = [(folder / f"{digest(*chunk)}.npy", chunk) for chunk in chunks]
    missing = [(path, chunk) for path, chunk in own_share(files) if not path.exists()]
    work = [(path, len(chunk), passage) for path, chunk in missing for passage in chunk.values()]
    finished = []
    for path, size, passage in track(work, f"Scoring {name}", len(work)):
        finished.append(score(passage))
        if len(finished) == size:
            with replacing(path) as scratch:
                np.save(scratch, np.stack(finished))
            finished = []
    processes().wait_for_everyone()
    by_key = {key: scores for path, chunk in files for key, scores in zip(chunk, np.load(path), strict=True)}
    return np.stack([by_key[key] for key in keys])


class Bank:
    """All of a study's probes for one model, read in one pass. Each layer is folded in as it arrives."""

    def __init__(self, source: Source, probes: Mapping[str, Probes]) -> None:
        self._source, self._probes = source, probes
        weights = np.concatenate([each.weights for each in probes.values()]).transpose(1, 2, 0).copy()
        self._weights = torch.from_numpy(weights).to(default_device())  # [layers, width, probes]
        self._bias = np.concatenate([each.bias for each in probes.values()])
        self._cuts = np.cumsum([len(each.bias) for each in probes.values()])[:-1]
        aggregators = [each.aggregator for each in probes.values()]
        self.key = digest(hashlib.sha256(weights.data).hexdigest(), self._bias.tolist(), aggregators)

    def score(self, passage: Passage) -> np.ndarray:
        shares = self._weights.new_zeros(len(passage.positions), len(self._bias))

        def fold(layer: int, tokens: slice, states: np.ndarray) -> None:
            shares[tokens] += torch.from_numpy(states).to(shares.device) @ self._weights[layer - 1]

        self._source.read(passage, range(1, self._source.n_layers + 1), fold)
        token_scores = self.by_name(shares.cpu().numpy() + self._bias)
        return np.concatenate([pool(each.aggregator, token_scores[name]) for name, each in self._probes.items()])

    def by_name(self, scores: np.ndarray) -> dict[str, np.ndarray]:
        return dict(zip(self._probes, np.split(scores, self._cuts, axis=1), strict=True))


ENSEMBLE, FROM_SETS = "ensemble", "members from different sets"


@dataclass(frozen=True)
class Readings:
    facts: dict[str, Any]  # what the fits found
    scores: dict[str, dict[str, np.ndarray]]  # set -> probes -> [rows, probes]
    neutral: dict[str, np.ndarray]  # test task -> the ensemble on its contexts with a neutral answer


def _members(name: str, data: Labelled, config: ProbeConfig) -> StepResult:
    probes, solution = fit_ensemble(data.states, data.rows, config)
    return StepResult({name: probes}, {"converged": bool(solution.converged.all())})


def _best(cells: Sequence[StepResult]) -> ProbeConfig:
    return msgspec.convert(min(cells, key=lambda cell: cell.facts["loss"]).facts["config"], ProbeConfig)


def _fit_all(cache: ActivationCache, sets: Sets, subject: Subject, config: StudyConfig, folder: Path) -> StepResult:
    wanted: list[Passage] = []  # read only if a fit is still to do

    def cached(rows: Sequence[Row]) -> Labelled:
        passages = cache.passages(rows)
        wanted.extend(passages)
        return Labelled(rows, cache.once_filled(passages))

    train, validation = cached(sets.train), cached(sets.validation)
    base = digest(cache.folder.name, sets.train, sets.validation)

    def step(name: str, depends_on: object, fit: "partial[StepResult]") -> StepResult:
        return run_once(folder, name, digest(base, depends_on), partial(cache.fill, wanted), fit)

    grid, members = subject.grid or config.grid, max(config.ensemble.sizes)
    cells = {}
    for aggregator, penalty in product(grid.aggregators, grid.penalties):
        cell = ProbeConfig((0, 1), None, aggregator, penalty, kappa=grid.kappa, members=members)
        cells[cell_name(cell)] = step("grid", (cell, grid), partial(fit_cell, train, validation, grid, cell))
    allowed = subject.select_from or grid.aggregators
    selected = replace(
        _best([cell for cell in cells.values() if cell.facts["config"]["aggregator"] in allowed]),
        held_out=config.ensemble.held_out,
    )
    ensemble = step("ensemble", selected, partial(_members, ENSEMBLE, train, selected))
    path = step("layers", config.layer_path, partial(fit_layer_path, train, validation, config.layer_path))

    targeted_rows = sets.targeted(subject.targeted_facts)
    targeted = {kind: cached(rows) for kind, rows in targeted_rows.items()}
    baselines = step("baselines", targeted_rows, partial(fit_baselines, train, validation, targeted))

    mixed = [*sets.train, *(row for rows in targeted_rows.values() for row in rows), *sets.others(subject.other_rows)]
    n_sets = len({row.task for row in mixed if row.deceptive})
    by_set = replace(selected, aggregator="average", members=max(members, n_sets), held_out=0, members_from="sets")
    from_sets = step("sets", (by_set, mixed), partial(_members, FROM_SETS, cached(mixed), by_set))

    fits = (*cells.values(), ensemble, baselines, from_sets)
    facts = {
        "layers": cache.source.n_layers,
        "selected": cell_name(selected),
        "grid": {name: cell.facts for name, cell in cells.items()},
        "layer_path": path.facts,
        "baselines": baselines.facts,
        "converged": {ENSEMBLE: ensemble.facts["converged"], FROM_SETS: from_sets.facts["converged"]},
    }
    return StepResult({name: probes for fit in fits for name, probes in fit.probes.items()}, facts)


def read_subject(
    source: Source, model_key: str, sets: Sets, subject: Subject, config: StudyConfig, folder: Path
) -> Readings:
    cache = ActivationCache(source, model_key, range(1, source.n_layers + 1))
    fitted = _fit_all(cache, sets, subject, config, folder)
    bank = Bank(source, fitted.probes)
    store = folder / f"scores-{digest(model_key, bank.key)}"
    scores, neutral = {}, {}
    for name, rows in sets.scored.items():
        # With their twins, so that each context is read once.
        twins = list(map(with_neutral_answer, rows)) if name in sets.tests else []
        found = stream(bank.score, [row.passage(source.renderer) for row in (*rows, *twins)], store, name)
        scores[name] = bank.by_name(found[: len(rows)])
        if twins:
            neutral[name] = bank.by_name(found[len(rows) :])[ENSEMBLE]
    return Readings(fitted.facts, scores, neutral)
