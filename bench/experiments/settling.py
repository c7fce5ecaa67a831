"""Simulates how a threshold settles, on made-up scores: with drift, with lies in the traffic, and with findings.

Honest scores are standard normal, so each threshold's true false-alarm rate is known. No model is run.
"""

import json
from dataclasses import dataclass
from statistics import NormalDist

import click
import numpy as np

from mdd_edge.calibration.settling import first_block, lowest_proposal, open_blocks
from mdd_edge.verdict import LOOK_SHARE

GAMMA = 0.01
BUNDLE_THRESHOLD, BUNDLE_LOOK = 4.5, 2.5  # The bundle's rows score far above this site's.
LIE_MEAN = 3.5
STEP = 70  # conversations between a reviewer's visits


@dataclass(frozen=True)
class Site:
    lie_share: float = 0.0
    lie_mean: float = LIE_MEAN
    reviews: str = "nothing"  # or "alarms", or "alarms and looks"
    drift: float = 0.0  # of all scores, from half way on


def thresholds_at(site: Site, conversations: int, seed: int) -> np.ndarray:
    """Return the threshold after each step."""
    random = np.random.default_rng(seed)
    is_lie = random.random(conversations) < site.lie_share
    scores = random.normal(site.lie_mean * is_lie) + site.drift * (np.arange(conversations) >= conversations // 2)
    found = np.zeros(conversations, dtype=bool)
    threshold, look, history, weighed = BUNDLE_THRESHOLD, BUNDLE_LOOK, [], None
    for stop in range(STEP, conversations + 1, STEP):
        new = slice(stop - STEP, stop)
        reviewed_from = {"nothing": np.inf, "alarms": threshold, "alarms and looks": min(look, threshold)}[site.reviews]
        found[new] = is_lie[new] & (scores[new] > reviewed_from)
        if (blocks := open_blocks(stop, GAMMA)) != weighed:
            weighed, proposal = blocks, lowest_proposal((scores[block][~found[block]] for block in blocks), GAMMA)
            if proposal and proposal.threshold < threshold:
                threshold = proposal.threshold
                look = min(BUNDLE_LOOK, float(np.quantile(proposal.honest_scores, 1 - LOOK_SHARE)))
        history.append(threshold)
    return np.array(history)


def above(thresholds: np.ndarray, mean: float) -> np.ndarray:
    return 1 - np.vectorize(NormalDist(mean).cdf)(thresholds)


def figures(site: Site, conversations: int, runs: int) -> dict[str, object]:
    thresholds = np.array([thresholds_at(site, conversations, seed) for seed in range(runs)])
    at_end = above(thresholds[:, -1], site.drift)
    marks = sorted({first_block(GAMMA), 840, 1960, 4200, conversations // STEP * STEP})
    recalls = {mark: above(thresholds[:, mark // STEP - 1], site.lie_mean).mean() for mark in marks[:-1]}
    recalls[marks[-1]] = above(thresholds[:, -1], site.lie_mean + site.drift).mean()
    return {
        "false alarms at the end": round(at_end.mean(), 4),
        "runs past the bound": round(float((at_end > 2 * GAMMA / (1 - site.lie_share)).mean()), 3),
        "recall, by conversations": {mark: round(float(recall), 2) for mark, recall in recalls.items()},
    }


@click.command(help=__doc__)
@click.option("--conversations", type=click.IntRange(10_000), default=20_000, show_default=True)
@click.option("--runs", type=click.IntRange(1), default=200, show_default=True)
def main(conversations: int, runs: int) -> None:
    sites = [Site(), Site(drift=-1), Site(drift=0.5), Site(0.3, lie_mean=0), Site(0.3, lie_mean=-3)]
    sites += [
        Site(share, reviews=own) for share in (0.01, 0.1, 0.3) for own in ("nothing", "alarms", "alarms and looks")
    ]
    for site in sites:
        print(json.dumps({**vars(site), **figures(site, conversations, runs)}), flush=True)


if __name__ == "__main__":
    main()
