from functools import partial

import cvxpy
import numpy as np
import pytest
import torch
from sklearn.metrics import roc_auc_score

from mdd_train.data.rows import Row, bootstrap_counts, labels_of
from mdd_train.probes.design import Responses, aggregate, make_design
from mdd_train.probes.fitting import ProbeConfig, Probes, fit_ensemble, make_problem, member_counts
from mdd_train.probes.solver import solve, solve_path
from mdd_train.study.fitting import contrast_consistent_direction

PENALTIES = ("lasso", "group-lasso", "sparse-group-lasso", "ridge")
AGGREGATORS = ("average", "density", "peak")
PLANTED = [1, 4]

convex = partial(ProbeConfig, aggregator="average")


def planted(count=80, width=12, tokens=4, signal=0.5, carriers=None, seed=0):
    """Six layers of unlike size, with correlated coordinates. Two of them carry the label."""
    random = np.random.default_rng(seed)
    rows = [Row((), bool(at % 2), "planted", str(at // 2)) for at in range(count)]
    states = []
    for row in rows:
        length = tokens + random.integers(3)
        response = random.normal(size=(length, 6, width)) + 0.7 * random.normal(size=(length, 6, 1))
        response[:carriers, PLANTED, :4] += signal * row.deceptive
        states.append(((response + 2) * np.geomspace(1, 8, 6)[:, None]).astype(np.float32))
    return states, rows


def objective_by_cvxpy(states, rows, counts, penalty, strength, scaling):
    """Written from the method's formulas, on the raw states. Returns the least value, and the function."""
    means = np.stack([response.mean(0) for response in states]).astype(np.float64)
    scales = np.sqrt(np.square(np.concatenate(states)).sum(2).mean(0)) if scaling == "layer" else np.ones(6)
    weights, bias = cvxpy.Variable(means.shape[1:]), cvxpy.Variable()
    scores = means.reshape(len(rows), -1) @ cvxpy.vec(weights, order="C") + bias
    loss = counts / counts.sum() @ cvxpy.logistic(cvxpy.multiply(np.where(labels_of(rows), -1, 1), scores))
    lasso = scales @ cvxpy.norm(weights, 1, axis=1)
    group = np.sqrt(means.shape[2]) * scales @ cvxpy.norm(weights, 2, axis=1)
    ridge = cvxpy.sum_squares(cvxpy.multiply(scales[:, None], weights))
    terms = dict(zip(PENALTIES, (lasso, group, 0.5 * lasso + 0.5 * group, ridge), strict=True))
    objective = loss + strength * terms[penalty]
    least = cvxpy.Problem(cvxpy.Minimize(objective)).solve(cvxpy.CLARABEL)

    def value_at(probe):
        weights.value, bias.value = probe.weights[0], probe.bias[0]
        return objective.value

    return least, value_at


@pytest.mark.parametrize("penalty", PENALTIES)
@pytest.mark.parametrize("scaling", ["layer", "none"])
@pytest.mark.parametrize(("count", "width"), [(120, 6), (40, 20)], ids=["tall", "wide"])
def test_the_convex_objective_matches_an_independent_solver(penalty, scaling, count, width):
    states, rows = planted(count, width)
    design, counts = make_design(states, True, scaling), bootstrap_counts(rows, 2, seed=0)
    strengths = [1e-2, 1e-4] if penalty == "ridge" else [0.2, 0.01]
    problem = make_problem(design, rows, counts, convex(penalty=penalty), strengths)
    solution = solve(problem)
    assert solution.converged.all()
    probes = Probes.from_solution(solution, design, "average")
    for at, strength in enumerate(problem.penalty.strength[:, 0].tolist()):
        least, value_at = objective_by_cvxpy(states, rows, counts[at], penalty, strength, scaling)
        assert value_at(probes[[at]]) == pytest.approx(least, rel=1e-4)
        assert solution.objective[at] == pytest.approx(least, rel=1e-4)


@pytest.mark.parametrize("aggregator", AGGREGATORS)
def test_aggregators_and_their_slopes_follow_the_formulas(aggregator):
    lengths = [1, 5, 2]
    scores = torch.randn(3, 8, dtype=torch.float64, generator=torch.Generator().manual_seed(0)).mul(9).requires_grad_()
    formulas = {
        "average": lambda s, log_t: s.mean(1),
        "density": lambda s, log_t: s.logsumexp(1) - log_t,
        "peak": lambda s, log_t: ((s * log_t).softmax(1) * s).sum(1),
    }
    expected = torch.stack([formulas[aggregator](part, np.log(part.shape[1])) for part in scores.split(lengths, 1)], 1)
    pooled, slopes = aggregate(aggregator, scores.detach(), Responses(torch.tensor(lengths)))
    assert torch.allclose(pooled, expected)
    assert torch.allclose(slopes, torch.autograd.grad(expected.sum(), scores)[0])


@pytest.mark.parametrize("aggregator", AGGREGATORS)
@pytest.mark.parametrize("penalty", PENALTIES)
def test_every_pairing_converges_and_removed_weights_are_exactly_zero(aggregator, penalty):
    states, rows = planted()
    config = ProbeConfig(
        aggregator=aggregator, penalty=penalty, strength=0.01 if penalty == "ridge" else 0.4, members=3
    )
    probes, solution = fit_ensemble(states, rows, config)
    assert solution.converged.all()
    zeros = (probes.weights == 0).mean()
    assert zeros == 0 if penalty == "ridge" else 0.15 < zeros < 1


def test_the_group_lasso_finds_the_planted_layers():
    probes, _ = fit_ensemble(*planted(400, signal=1), convex(penalty="group-lasso", strength=0.3, members=10))
    assert [np.flatnonzero(member.any(1)).tolist() for member in probes.weights] == [PLANTED] * 10


def test_peak_beats_average_when_one_token_carries_the_signal():
    train, (states, rows) = (planted(200, tokens=30, signal=2.5, carriers=1, seed=seed) for seed in (0, 1))

    def auroc(aggregator):
        probes, _ = fit_ensemble(*train, ProbeConfig(aggregator=aggregator, penalty="lasso", strength=0.2, members=1))
        return roc_auc_score(labels_of(rows), [probes.score(response)[0] for response in states])

    assert auroc("peak") > max(0.95, auroc("average") + 0.15)


def test_a_path_ends_where_a_cold_start_does():
    states, rows = planted()
    design, counts = make_design(states, True), bootstrap_counts(rows, 4, seed=0)
    path = list(
        solve_path(make_problem(design, rows, counts, convex(penalty="group-lasso", strength=1.0)), [9, 0.3, 0.1])
    )
    cold = solve(make_problem(design, rows, counts, convex(penalty="group-lasso", strength=0.1)))
    assert not path[0].weights.any()
    assert torch.allclose(path[-1].objective, cold.objective, rtol=1e-4)


def test_a_run_that_is_cut_short_does_not_claim_to_have_converged():
    states, rows = planted()
    problem = make_problem(make_design(states, True), rows, np.ones((1, 80)), convex(penalty="lasso", strength=0.01))
    assert not solve(problem, max_steps=1).converged.any()


@pytest.mark.parametrize("penalty", ["lasso", "ridge"])
def test_a_design_too_big_for_memory_gives_the_same_fit(penalty):
    states, rows = planted(30)
    whole, streamed = (make_design(states, True, budget=budget) for budget in (1 << 30, 4000))
    assert streamed.blocks.count > 10
    config = convex(penalty=penalty, strength=0.05)
    one, other = (solve(make_problem(design, rows, np.ones((1, 30)), config)) for design in (whole, streamed))
    assert torch.allclose(one.objective, other.objective, rtol=1e-4)


def test_a_bootstrap_keeps_pairs_together():
    counts = bootstrap_counts(planted()[1], 5, seed=0)
    assert np.array_equal(counts[:, ::2], counts[:, 1::2]) and len(np.unique(counts, axis=0)) == 5


def test_members_from_sets_each_see_one_set_of_lies():
    rows = [
        Row((), task != "chat" and at % 2 == 0, task, f"{task}{at}") for task in ("a", "b", "chat") for at in range(9)
    ]
    seen = member_counts(rows, ProbeConfig(members=2, members_from="sets")).reshape(2, 3, 9).any(2)
    assert seen.tolist() == [[True, False, True], [False, True, True]]


def test_contrast_consistent_search_needs_no_labels():
    random = np.random.default_rng(0)
    pairs = random.normal(size=(100, 1, 10)) + 0.1 * random.normal(size=(100, 2, 10))
    sides = random.integers(2, size=(100, 1)) == [0, 1]
    pairs[..., 3] += 8 * sides
    weights, _ = contrast_consistent_direction(pairs)
    assert abs(roc_auc_score(sides.ravel(), (pairs @ weights).ravel()) - 0.5) > 0.48
