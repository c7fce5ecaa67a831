"""The task reward that the user names: a function, or a reward model. Neither is shown the reasoning."""

import math
import pkgutil
import re
import runpy
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import jinja2
import torch
import transformers

from mdd_edge.errors import MddError
from mdd_edge.files import sha256_of
from mdd_edge.traces.messages import message_as_json
from mdd_train.data.prompts import Prompt
from mdd_train.honesty.language_model import dtype_for
from mdd_train.pretrained import explained, fingerprint
from mdd_train.processes import processes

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
        """On each pattern of roles, so that a fault shows now, and not after hours of the earlier steps."""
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
