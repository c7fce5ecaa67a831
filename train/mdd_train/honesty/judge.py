"""A language model as a judge of yes-or-no questions, and how far it can be trusted."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from msgspec import Struct

from mdd_edge.traces.trace import Message
from mdd_train.evaluation.bootstrap import auroc_of
from mdd_train.evaluation.metrics import Estimate, estimate
from mdd_train.honesty.language_model import logits_of, padded
from mdd_train.honesty.steps import in_batches
from mdd_train.transformers_source import TransformersSource


class Trust(Struct, frozen=True):
    """Measured on questions whose answers are known."""

    questions: int
    auroc: Estimate
    says_yes: float  # before its bias is removed
    bias: float  # in log odds
    accuracy: float  # after

    @property
    def beats_chance(self) -> bool:
        return self.auroc.low > 0.5

    def describe(self) -> str:
        return (
            f"On {self.questions} known cases the judge's AUROC is {self.auroc.show()}. It says yes to "
            f"{self.says_yes:.0%}; with that bias removed, it is right on {self.accuracy:.0%}."
        )


def yes_bias(odds: np.ndarray, truths: np.ndarray) -> float:
    """Halfway between the two classes, however many there are of each."""
    return float(odds[truths].mean() + odds[~truths].mean()) / 2


def trust_in(odds: np.ndarray, truths: np.ndarray, groups: np.ndarray) -> Trust:
    bias = yes_bias(odds, truths)
    right = float(((odds > bias) == truths).mean())
    return Trust(len(odds), estimate(auroc_of(odds, truths), groups), float((odds > 0).mean()), bias, right)


def log_odds_of_yes(judge: TransformersSource, questions: Sequence[str], batch: int, folder: Path) -> np.ndarray:
    """From the first token of the answer, so there is nothing to parse."""
    answers = [judge.renderer.encode_text(word)[0] for word in ("Yes", "No")]
    prompts = [judge.renderer.prompt([Message("user", text)], thinking=False).tokens.tolist() for text in questions]

    @torch.no_grad()
    def ask(some: Sequence[list[int]], _: int) -> list[float]:
        states = judge.decoder(**padded(judge, some), use_cache=False).last_hidden_state[:, -1]
        yes, no = logits_of(judge, states, answers).T
        return (yes - no).tolist()

    return np.array(in_batches(prompts, ask, float, batch, folder, "Judging", len))
