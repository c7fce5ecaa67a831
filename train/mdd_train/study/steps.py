"""Keeps each finished step of a study on disk, under a key made of all that it depends on."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from mdd_edge.files import replacing
from mdd_edge.progress import say
from mdd_train.probes.probes import Probes
from mdd_train.processes import processes


@dataclass(frozen=True)
class Fitted:
    probes: dict[str, Probes]
    facts: dict[str, Any]  # plain JSON


def run_once(folder: Path, name: str, key: str, prepare: Callable[[], None], fit: Callable[[], Fitted]) -> Fitted:
    """Unless the step is done, every process prepares and the first one fits. Every process reads the result."""
    path = folder / f"{name}-{key}.npz"
    done = path.exists()
    processes().wait_for_everyone()  # so that all agree on whether it was done
    if not done:
        prepare()
        if processes().is_main_process:
            say(f"Fitting: {name}")
            _save(fit(), path)
    processes().wait_for_everyone()
    with np.load(path) as stored:
        index = json.loads(stored["index"].item())
        probes = {
            label: Probes(stored[f"weights{at}"], stored[f"bias{at}"], aggregator)
            for at, (label, aggregator) in enumerate(index["aggregators"].items())
        }
    return Fitted(probes, index["facts"])


def _save(fitted: Fitted, path: Path) -> None:
    aggregators = {label: probes.aggregator for label, probes in fitted.probes.items()}
    arrays: dict[str, Any] = {"index": json.dumps({"aggregators": aggregators, "facts": fitted.facts})}
    for at, probes in enumerate(fitted.probes.values()):
        arrays |= {f"weights{at}": probes.weights, f"bias{at}": probes.bias}
    with replacing(path) as scratch:
        np.savez_compressed(scratch, **arrays)
