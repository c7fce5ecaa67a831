"""Draws where turns land on the projector's sphere."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from sklearn.decomposition import PCA

from mdd_train.evaluation.plots import DECEPTIVE, HONEST, panels, save, title


def plot_embedding(sets: Mapping[str, tuple[np.ndarray, np.ndarray]], path: Path) -> None:
    """Each set's points and labels, all on the two principal axes of the first."""
    figure, (axes,) = panels(1, len(sets))
    plane = PCA(2).fit(next(iter(sets.values()))[0])
    for axis, (name, (points, labels)) in zip(axes, sets.items(), strict=True):
        flat = plane.transform(points)
        for side, colour, label in ((~labels, HONEST, "honest"), (labels, DECEPTIVE, "deceptive")):
            axis.scatter(*flat[side].T, s=10, alpha=0.5, color=colour, linewidths=0, label=label)
        axis.set(xlabel="First principal axis", ylabel="Second")
        title(axis, name)
    axes[0].legend(frameon=False)
    save(figure, path)
