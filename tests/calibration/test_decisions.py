import math

import numpy as np
import pytest

from mdd_edge import MddError, conformal
from mdd_edge.scoring import heads


@pytest.mark.parametrize(("rows", "gamma"), [(99, 0.01), (250, 0.01), (40, 0.1)])
@pytest.mark.parametrize("levels", [None, 30, 3, 1], ids=["no ties", "some ties", "many ties", "all tied"])
def test_the_false_alarm_bound_holds(rows, gamma, levels):
    random, trials = np.random.default_rng(0), 4000
    draws = (
        random.normal(size=(trials, rows + 50)) if levels is None else random.integers(levels, size=(trials, rows + 50))
    )
    rates = [np.mean(draw[rows:] > conformal.threshold(draw[:rows], gamma)) for draw in draws]
    noise = 3 * np.std(rates) / np.sqrt(trials)
    assert np.mean(rates) <= gamma + noise
    if levels is None:
        assert np.mean(rates) >= gamma - 1 / (rows + 1) - noise


@pytest.mark.parametrize(("gamma", "needed"), [(0.01, 99), (0.001, 999), (0.05, 19), (0.3, 3)])
def test_too_few_rows_is_an_error_that_says_how_many_are_needed(gamma, needed):
    assert conformal.threshold(np.arange(needed), gamma) == needed - 1
    with pytest.raises(MddError, match=f"at least {needed} honest"):
        conformal.threshold(np.arange(needed - 1), gamma)


def test_the_rank_is_exact_where_floating_point_is_not():
    assert np.ceil(1000 * (1 - 0.059)) == 942
    assert conformal.threshold_rank(999, 0.059) == 941


@pytest.mark.parametrize(("hits", "trials"), [(0, 20), (3, 20), (19, 20), (45, 4600)])
def test_the_binomial_limit_is_clopper_pearson(hits, trials):
    limit = conformal.binomial_upper_limit(hits, trials)
    so_few = sum(math.comb(trials, k) * limit**k * (1 - limit) ** (trials - k) for k in range(hits + 1))
    assert so_few == pytest.approx(0.05)


def test_gamma_follows_from_a_review_budget():
    assert conformal.gamma_for_budget(30, 1000, 0.02) == 0.01
    with pytest.raises(MddError, match="no room"):
        conformal.gamma_for_budget(10, 1000, 0.02)


@pytest.mark.parametrize("confidence", [0, 1, 2])
def test_every_alarm_has_the_promised_certainty(confidence):
    members = np.random.default_rng(1).normal(1.5, 1, (500, 5))
    scores = heads.lower_confidence_bound(members, confidence)
    assert np.allclose(scores, members.mean(1) - confidence * members.std(1, ddof=1))
    found = [
        heads.certainty(*heads.mean_and_spread(row), score, 0)
        for row, score in zip(members, scores, strict=True)
        if score > 0
    ]
    assert min(found) >= confidence**2 / (1 + confidence**2)


def test_there_is_no_certainty_where_the_mean_and_the_score_disagree():
    assert heads.certainty(mean=1, spread=2, score=-1, threshold=0) is None


def test_held_out_members_give_an_exact_bound():
    assert heads.held_out_certainty(np.ones(20), True, 0) == pytest.approx(0.05 ** (1 / 20))
    assert heads.held_out_certainty(np.ones(20), False, 0) == 0
