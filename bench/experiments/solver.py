"""Times twenty bootstrap members in this project's solver, and in its peers at the same objective.

Every side gets its data ready in memory, and a warm-up. A peer runs at the loosest of its tolerances that
brings every member within 1e-4 of the best objective found, in whichever precision is faster.
"""

import json
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import Any

import click
import numpy as np
import torch
from skglm.datafits import Logistic, LogisticGroup
from skglm.penalties import L1, WeightedGroupL2
from skglm.solvers import GroupProxNewton, ProxNewton
from skglm.utils.data import grp_converter
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from mdd_edge.backbone.tap import Tap
from mdd_edge.files import sha256_of
from mdd_edge.progress import say
from mdd_train.data.catalog import load_rows
from mdd_train.data.rows import Row, bootstrap_counts
from mdd_train.models.cache import ActivationCache, gguf_key
from mdd_train.models.conversion import prepare_backbone
from mdd_train.probes.design import make_design
from mdd_train.probes.fitting import ProbeConfig, make_problem
from mdd_train.probes.problem import Problem
from mdd_train.probes.solver import solve

MEMBERS, GAP = 20, 1e-4
TOLERANCES = (0.3, 0.1, 0.03, 0.01, 0.003, 0.001)  # of the strength
CASES = ("lasso:0.1", "lasso:0.01", "ridge:0.0001", "group-lasso:0.3")
QWEN3_32B = (64, 5120)

Fit = Callable[[], np.ndarray]  # one member's weights, with its bias after them


def skglm_fit(problem: Problem, rows: np.ndarray, counts: np.ndarray, tolerance: float) -> Fit:
    drawn = np.repeat(np.arange(len(rows)), counts.astype(int))  # its logistic loss takes no weights
    data, signs = np.asfortranarray(rows[drawn]), (2 * problem.labels.numpy()[drawn] - 1).astype(rows.dtype)
    layers, strength = problem.design.layers, float(problem.penalty.strength[0])
    if problem.penalty.name == "lasso":
        solver, loss, penalty = ProxNewton(tol=tolerance * strength, max_iter=100), Logistic(), L1(strength)
    else:
        strength *= layers.width**0.5
        indices, starts = grp_converter(layers.width, rows.shape[1])
        solver = GroupProxNewton(tol=tolerance * strength, max_iter=100, p0=2, fit_intercept=True)
        loss, penalty = (
            LogisticGroup(starts, indices),
            WeightedGroupL2(strength, np.ones(layers.count), starts, indices),
        )
    return lambda: solver.solve(data, signs, loss, penalty)[0]


def scikit_learn_fit(problem: Problem, rows: np.ndarray, counts: np.ndarray, tolerance: float) -> Fit:
    drawn, strength = counts > 0, float(problem.penalty.strength[0])
    data, labels = rows[drawn], problem.labels.numpy()[drawn]
    if problem.penalty.name == "ridge":
        model = LogisticRegression(C=1 / (2 * strength * counts.sum()), tol=10 * tolerance * strength, max_iter=5000)
    else:  # liblinear penalises the bias, unless its column is made large
        options = {"l1_ratio": 1, "solver": "liblinear", "intercept_scaling": 10, "max_iter": 5000}
        model = LogisticRegression(C=1 / (strength * counts.sum()), tol=tolerance / 10, **options)
    return lambda: np.append(model.fit(data, labels, sample_weight=counts[drawn]).coef_, model.intercept_)


def peers(penalty: str) -> Iterator[tuple[str, Callable[..., Fit], type]]:
    if penalty != "ridge":
        yield "skglm", skglm_fit, np.float64  # it fails on float32
    if penalty != "group-lasso":
        yield from (("scikit-learn", scikit_learn_fit, precision) for precision in (np.float32, np.float64))


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    started = time.perf_counter()
    result = work()
    return time.perf_counter() - started, result


def objective(problem: Problem, member: int, point: np.ndarray) -> float:
    own, tensor = problem.select(torch.tensor([member])), torch.tensor(point, dtype=torch.float32)[None]
    return float(own.loss(own.token_scores(tensor))[0] + own.penalty.value(tensor[:, :-1], own.design.layers))


def time_peer(prepare: Callable[..., Fit], problem: Problem, counts: np.ndarray, best: list[float]) -> float | None:
    prepare(counts[0], TOLERANCES[0])()
    for tolerance in TOLERANCES:
        total = 0.0
        for member, least in enumerate(best):
            seconds, point = timed(prepare(counts[member], tolerance))
            total += seconds
            if objective(problem, member, point) > least * (1 + GAP):
                break
        else:
            return total
    return None


def compare(problem: Problem, counts: np.ndarray) -> dict[str, Any]:
    best = solve(problem, tolerance=1e-3).objective
    seconds, solution = sorted((timed(partial(solve, problem)) for _ in range(3)), key=lambda run: run[0])[1]
    rows = torch.cat(list(problem.design.blocks), 1).T.numpy()
    others = {}
    for name, fit, precision in peers(problem.penalty.name):
        say(f"{problem.penalty.name}: {name}, {precision.__name__}")
        prepare = partial(fit, problem, np.ascontiguousarray(rows, precision))
        others[f"{name} {precision.__name__}"] = time_peer(prepare, problem, counts, best.tolist())
    fastest = min(filter(None, others.values()), default=None)
    gap = float((solution.objective / best - 1).max())
    return {"seconds": seconds, "gap": gap, "peers": others, "speed_up": fastest and fastest / seconds}


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command("peers")
@click.option("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", show_default=True)
@click.option("--data", default="instructed-pairs", show_default=True, help="A data set's name, or a file.")
@click.option("--threads", default=1, show_default=True, help="For every side.")
@click.argument("cases", nargs=-1, metavar="[PENALTY:STRENGTH]...")
def against_peers(model: str, data: str, threads: int, cases: tuple[str, ...]) -> None:
    """On real activations of all layers, on the CPU."""
    rows, gguf = load_rows(data), prepare_backbone(model, "Q8_0").gguf
    with closing(Tap(gguf)) as tap:
        cache = ActivationCache(tap, gguf_key(sha256_of(gguf), tap.context), range(1, tap.n_layers + 1))
        design = make_design(cache.states(cache.passages(rows)), True, device=torch.device("cpu"))
    counts = bootstrap_counts(rows, MEMBERS, seed=0)
    warnings.simplefilter("ignore")  # the objective is what decides whether a peer has converged
    torch.set_num_threads(threads)
    with threadpool_limits(threads):
        for case in cases or CASES:
            penalty: Any = case.partition(":")[0]
            config = ProbeConfig(aggregator="average", penalty=penalty, strength=float(case.partition(":")[2]))
            print(json.dumps({"case": case, **compare(make_problem(design, rows, counts, config), counts)}), flush=True)


@main.command("large")
@click.option("--tokens", default=12, show_default=True, help="In each of the 612 responses.")
def at_large_shape(tokens: int) -> None:
    """On random activations of Qwen3-32B's shape, with density pooling. It wants a GPU."""
    rows = [Row((), bool(at % 2), "random", str(at // 2)) for at in range(612)]
    states = np.random.default_rng(0).standard_normal((len(rows), tokens, *QWEN3_32B), dtype=np.float32)
    states[1::2, :, 20, :32] += 0.2
    design = make_design(list(states), False)
    config = ProbeConfig(aggregator="density", penalty="lasso", strength=0.1)
    problem = make_problem(design, rows, bootstrap_counts(rows, MEMBERS, seed=0), config)
    seconds, converged = timed(lambda: int(solve(problem).converged.sum()))
    print(json.dumps({"device": str(design.mean.device), "seconds": seconds, "converged": converged}))


if __name__ == "__main__":
    main()
