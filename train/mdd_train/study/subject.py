"""The work on one model: cache, fit every detector, then stream the rows that they are measured on."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace

from mdd_edge.backbone.render import Passage
from mdd_train.cache import ActivationCache, Source
from mdd_train.data.rows import Row
from mdd_train.digests import digest
from mdd_train.probes.fitting import ProbeConfig, fit_ensemble
from mdd_train.study.baselines import fit_baselines
from mdd_train.study.config import StudyConfig, Subject
from mdd_train.study.controls import with_neutral_answer
from mdd_train.study.layer_path import fit_layer_path
from mdd_train.study.selection import cell_name, fit_cell
from mdd_train.study.sets import Sets
from mdd_train.study.steps import Fitted, run_once
from mdd_train.study.streaming import Bank, stream
from mdd_train.study.training import Labelled

ENSEMBLE, FROM_SETS = "ensemble", "members from different sets"


@dataclass(frozen=True)
class Readings:
    facts: dict[str, Any]  # what the fits found
    scores: dict[str, dict[str, np.ndarray]]  # set -> probes -> [rows, probes]
    neutral: dict[str, np.ndarray]  # test task -> the ensemble on its contexts with a neutral answer


def _members(name: str, data: Labelled, config: ProbeConfig) -> Fitted:
    probes, solution = fit_ensemble(data.states, data.rows, config)
    return Fitted({name: probes}, {"converged": bool(solution.converged.all())})


def _best(cells: Sequence[Fitted]) -> ProbeConfig:
    return msgspec.convert(min(cells, key=lambda cell: cell.facts["loss"]).facts["config"], ProbeConfig)


def _fit_all(cache: ActivationCache, sets: Sets, subject: Subject, config: StudyConfig, folder: Path) -> Fitted:
    wanted: list[Passage] = []  # read only if a fit is still to do

    def cached(rows: Sequence[Row]) -> Labelled:
        passages = cache.passages(rows)
        wanted.extend(passages)
        return Labelled(rows, cache.once_filled(passages))

    train, validation = cached(sets.train), cached(sets.validation)
    base = digest(cache.folder.name, sets.train, sets.validation)

    def step(name: str, depends_on: object, fit: "partial[Fitted]") -> Fitted:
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
    return Fitted({name: probes for fit in fits for name, probes in fit.probes.items()}, facts)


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
