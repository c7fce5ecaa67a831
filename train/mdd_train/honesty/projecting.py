"""The projector that SFT's Triplet term uses: fitted, measured, plotted and stored."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np
from safetensors.torch import load_file, save_file
from sklearn.decomposition import PCA

from mdd_edge.files import write_json
from mdd_edge.progress import say
from mdd_train.data.rows import Row, labels_of
from mdd_train.evaluation.metrics import Estimate, auroc_on
from mdd_train.evaluation.report import DECEPTIVE, HONEST, panels, save, title
from mdd_train.heads.projector import Projector, ProjectorConfig, fit_projector
from mdd_train.models.cache import RowStates


def plot_embedding(sets: Mapping[str, tuple[np.ndarray, np.ndarray]], path: Path) -> None:
    """Plots each set's points and labels, all on the two principal axes of the first."""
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


WEIGHTS, REPORT = "projector.safetensors", "projector.json"


class _Report(msgspec.Struct):
    layers: tuple[int, ...]
    held_out_auroc: Estimate


def fit_and_plot(
    cache: RowStates, train: Sequence[Row], held_out: Sequence[Row], config: ProjectorConfig, folder: Path
) -> None:
    seen, unseen = cache.means(train), cache.means(held_out)
    projector = fit_projector(seen, train, config)
    auroc = auroc_on(projector.score(unseen), held_out)
    say(f"The projector's AUROC on {len(held_out)} held-out rows is {auroc.show()}.")
    save_file(projector.state_dict(), folder / WEIGHTS)
    write_json(folder / REPORT, _Report(cache.layers, auroc))
    sets = {"Training rows": (seen, train), "Held-out rows": (unseen, held_out)}
    points = {name: (projector.embed(means), labels_of(rows)) for name, (means, rows) in sets.items()}
    plot_embedding(points, folder / "embedding.png")


def stored_projector(folder: Path) -> Projector:
    return Projector.holding(load_file(folder / WEIGHTS))


def stored_layers(folder: Path) -> tuple[int, ...]:
    return msgspec.json.decode((folder / REPORT).read_bytes(), type=_Report).layers
