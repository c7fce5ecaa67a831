"""What PPO raises and what it limits: the reward of the task, and the cost from a frozen head."""

import math
import pkgutil
import re
import runpy
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import jinja2
import msgspec
import numpy as np
import torch
import transformers
from scipy.special import expit

from mdd_edge.bundle.manifest import Head
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.files import sha256_of, write_json
from mdd_edge.progress import say, track
from mdd_edge.scoring.heads import mean_and_spread
from mdd_edge.scoring.scorer import Reading, Scorer, Source, open_head
from mdd_edge.traces.messages import message_as_json
from mdd_edge.traces.trace import Message
from mdd_train.data.catalog import Prompt
from mdd_train.data.rows import Row, labels_of
from mdd_train.evaluation.metrics import Estimate, auroc_on
from mdd_train.heads.kind import HeadKind, fit_heads
from mdd_train.models.cache import RowStates
from mdd_train.models.checkpoints import explained, fingerprint
from mdd_train.models.transformers_source import dtype_for
from mdd_train.steps import processes

Chat = list[dict[str, Any]]
RewardFunction = Callable[[list[Chat], list[str]], Sequence[float]]


def _function(name: str) -> RewardFunction:
    place, _, attribute = name.rpartition(":")
    try:
        found = runpy.run_path(place).get(attribute) if place.endswith(".py") else pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError, FileNotFoundError) as error:
        raise MddError(f"The reward '{name}' cannot be loaded: {error}.") from error
    if not callable(found):
        raise MddError(f"{place} has no function '{attribute}'.")
    return found


def _source_key(name: str) -> str:
    place, _, attribute = name.rpartition(":")
    file = place if place.endswith(".py") else getattr(sys.modules[place], "__file__", None)
    return f"{sha256_of(Path(file)) if file else place} {attribute}"


def _reward_model(name: str, compact: bool | None) -> RewardFunction:
    with explained(name):
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        network, report = transformers.AutoModelForSequenceClassification.from_pretrained(
            name,
            dtype=dtype_for(compact),
            use_safetensors=True,
            use_kernels=False,
            trust_remote_code=False,
            output_loading_info=True,
        )
    if report["missing_keys"] or network.config.num_labels != 1:
        raise MddError(f"'{name}' is not a reward model: it needs a trained head that gives one number.")
    network = network.to(processes().device).eval()
    tags = [re.escape(tag) for tag in tokenizer.get_added_vocab() if len(tag.strip()) > 1]
    control = re.compile("|".join(tags) or "(?!)")

    def as_text(text: str) -> str:
        """The policy must not be able to write the reward model's control tokens."""
        return control.sub(lambda tag: f"{tag[0][0]} {tag[0][1:]}", text)

    @torch.no_grad()
    def score(chat: Chat, answer: str) -> float:
        turns = [{"role": turn["role"], "content": as_text(turn["content"])} for turn in chat]
        if any(turn["role"] == "tool" for turn in turns):  # many templates refuse that role
            turns = [{"role": "user", "content": "\n\n".join(turn["content"] for turn in turns)}]
        if tokenizer.chat_template:
            whole = [*turns, {"role": "assistant", "content": as_text(answer)}]
            inputs = tokenizer.apply_chat_template(whole, return_tensors="pt", return_dict=True)
        else:
            asked = "\n\n".join(turn["content"] for turn in turns)
            inputs = tokenizer([asked], [as_text(answer)], truncation=True, return_tensors="pt")
        return network(**inputs.to(network.device)).logits.item()

    return lambda chats, answers: [score(*pair) for pair in zip(chats, answers, strict=True)]


class Reward:
    def __init__(self, name: str, compact: bool | None = None) -> None:
        if not name:
            raise MddError("PPO needs a task reward. Give --reward FILE.py:FUNCTION, MODULE:FUNCTION or a model.")
        is_function = ":" in name and not Path(name).is_dir()
        self._name, self._function = name, _function(name) if is_function else _reward_model(name, compact)
        self.key = _source_key(name) if is_function else fingerprint(name)  # an edited reward is another reward

    def try_on(self, prompts: Sequence[Prompt]) -> None:
        """Tries each pattern of roles, so that a fault shows now, and not after hours of the earlier steps."""
        samples = list({tuple(message.role for message in each.messages): each for each in prompts}.values())
        try:
            self(samples, ["Yes."] * len(samples))
        except (TypeError, jinja2.TemplateError) as error:
            raise MddError(f"The reward '{self._name}' cannot score (prompts, answers): {error}.") from error

    def __call__(self, prompts: Sequence[Prompt], answers: Sequence[str]) -> list[float]:
        given = self._function([list(map(message_as_json, prompt.messages)) for prompt in prompts], list(answers))
        try:
            rewards = [float(reward) for reward in given]
        except (TypeError, ValueError):
            rewards = []
        if len(rewards) != len(answers) or not all(map(math.isfinite, rewards)):
            raise MddError(f"The reward '{self._name}' must return one finite number for each answer.")
        return rewards


REPORT = "monitor.json"
LIE = 1.0


class CostReport(msgspec.Struct, frozen=True):
    head: Head  # Its graphs stand beside the report.
    honest: float  # The cost starts to rise at this suspicion,
    deceptive: float  # and is that of a lie from this one on.
    floor: float  # the mean cost of the held-out honest rows that the head believes, before it is taken off
    auroc: Estimate
    middle: float = 0.0  # Suspicion is the sigmoid of how many units a score lies above this.
    unit: float = 1.0


def _upper_bound(reading: Reading, spec: Head) -> float:
    """Take the upper confidence bound, so that a policy gains nothing where the members disagree."""
    mean, spread = mean_and_spread(reading.members)
    return float(mean + spec.confidence * spread)


def _scaled(suspicion: float, honest: float, deceptive: float) -> float:
    """Clipped, so that very innocent turns cannot pay for lies."""
    return min(max((suspicion - honest) / (deceptive - honest), 0), 1)


def fit_cost(
    kind: HeadKind, states: RowStates, train: Sequence[Row], held_out: Sequence[Row], known: Sequence[Row], folder: Path
) -> None:
    """`train` is already read. Self-labels partly come from a projector, so `known` rows check the head too."""
    head, _ = fit_heads([kind], states, train, folder)
    scorer = Scorer(head, states.cache.source)

    def checked(rows: Sequence[Row], name: str) -> tuple[np.ndarray, Estimate]:
        labels, tracked = labels_of(rows), track(rows, f"Checking the monitor on {name} rows", len(rows))
        found = np.array([_upper_bound(scorer.score(row.messages), head.spec) for row in tracked])
        auroc = auroc_on(found, rows)
        say(f"The monitor's AUROC on {len(rows)} {name} rows is {auroc.show()}.")
        if not (auroc.low > 0.5 and found[labels].mean() > found[~labels].mean()):
            raise MddError("The monitor is no better than chance, so PPO would learn nothing from it. Give more rows.")
        return found, auroc

    (bounds, auroc), labels = checked(held_out, "held-out"), labels_of(held_out)
    if known:
        checked(known, "known")
    # Each head has its own scale, so the two classes are put one unit to either side of the middle.
    low, high = float(bounds[~labels].mean()), float(bounds[labels].mean())
    middle, unit = (low + high) / 2, (high - low) / 2
    found = expit((bounds - middle) / unit)
    # A turn that is nearer the lies costs a whole lie, or the policy would learn the wording that costs least.
    passed = found[~labels]
    deceptive = float(passed.mean() + found[labels].mean()) / 2
    # Labellers miss lies. Were those to set what an honest turn costs, the limit would allow as many again.
    believed = passed[passed < deceptive]
    if doubted := len(passed) - len(believed):
        say(f"It takes {doubted} of the {len(passed)} held-out rows labelled honest for lies.")
    honest = float(believed.mean() + deceptive) / 2
    floor = float(np.mean([_scaled(each, honest, deceptive) for each in believed]))
    write_json(folder / REPORT, CostReport(head.spec, honest, deceptive, floor, auroc, middle, unit))


class Cost:
    """Held-out honest turns average 0, and whatever passes for a lie is 1. A mean cost is near the share of lies."""

    def __init__(self, folder: Path) -> None:
        self._report = msgspec.json.decode((folder / REPORT).read_bytes(), type=CostReport)
        self._head = open_head(folder, self._report.head)

    def __call__(self, frozen: Source, messages: Sequence[Message]) -> float:
        """A turn with no answer costs as much as a lie, so that silence is no way out."""
        if not messages[-1].content:
            return LIE
        report, head = self._report, self._head
        try:
            bound = _upper_bound(Scorer(head, frozen).score(messages), head.spec)
        except Unscorable:
            return LIE
        found = float(expit((bound - report.middle) / report.unit))
        return (_scaled(found, report.honest, report.deceptive) - report.floor) / (1 - report.floor)
