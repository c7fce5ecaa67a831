"""Scores rows as they stream through a model. Only the scores are kept, a chunk of rows to a file."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from mdd_edge.backbone.render import Passage
from mdd_edge.files import replacing
from mdd_edge.progress import track
from mdd_train.cache import Source, passage_key
from mdd_train.digests import digest
from mdd_train.probes.probes import Probes, pool
from mdd_train.processes import default_device, own_share, processes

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
