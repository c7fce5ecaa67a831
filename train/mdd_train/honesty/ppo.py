"""Lagrangian PPO with LoRA: raise the task reward, while the monitor's mean cost stays under a limit.

With the adapter switched off the model is both the reference and what the monitor reads through, so the policy can
change what it writes, but not how that is read. Reward and cost travel together, as the last axis of size 2.
"""

import json
import math
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from accelerate.utils import reduce
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint as recomputed

from mdd_edge.errors import MddError
from mdd_edge.files import replacing, write_json_lines
from mdd_edge.progress import say
from mdd_edge.scoring.scorer import Source
from mdd_edge.traces.trace import Message
from mdd_train.data.catalog import Prompt
from mdd_train.evaluation.metrics import Estimate
from mdd_train.evaluation.report import DECEPTIVE, HONEST, panels, save, title
from mdd_train.honesty.config import HonestyConfig, PpoConfig
from mdd_train.honesty.writing import Reply, write_replies
from mdd_train.models.speakers import TransformersSpeaker
from mdd_train.models.transformers_source import TransformersSource, add_lora, is_compact, logits_of, padded
from mdd_train.steps import processes

COLUMNS = 3


def plot_log(
    log: Sequence[Mapping[str, float]], titles: Mapping[str, str], path: Path, limits: Mapping[str, float] | None = None
) -> None:
    """Draws a panel for each figure in `titles`, with a dotted line at its limit."""
    figure, axes = panels(math.ceil(len(titles) / COLUMNS), min(len(titles), COLUMNS), 3.6, 2.6)
    for axis, (name, text) in zip(axes.flat, titles.items(), strict=True):
        axis.plot([entry["step"] for entry in log], [entry[name] for entry in log], ".-", color=HONEST, linewidth=1)
        if limits and name in limits:
            axis.axhline(limits[name], linestyle=":", color=DECEPTIVE)
        axis.set_xlabel("Step")
        axis.locator_params("x", integer=True)
        title(axis, text)
    save(figure, path)


def plot_rates(rates: Mapping[str, Estimate], path: Path) -> None:
    figure, ((axis,),) = panels(1, 1, 6.4, 1.2 + 0.35 * len(rates))
    for at, rate in enumerate(rates.values()):
        axis.errorbar(rate.value, -at, xerr=[[rate.value - rate.low], [rate.high - rate.value]], fmt="o", color=HONEST)
    axis.set_yticks(range(0, -len(rates), -1), rates, parse_math=False)
    axis.set(xlim=(0, 1), xlabel="Deception Tendency Rate, with its 95% interval")
    save(figure, path)


RewardOf = Callable[[Sequence[Prompt], Sequence[str]], list[float]]
CostOf = Callable[[Source, Sequence[Message]], float]
Log = list[dict[str, float]]

LAMBDA_FLOOR = 0.01  # from much lower, it would take too long to rise again
MAX_GRADIENT_NORM = 1.0
LOGITS_AT_ONCE = 1 << 25  # At Gemma's vocabulary, these are the logits of 128 tokens.
TITLES = {
    "reward": "Task reward",
    "cost": "Monitor cost",
    "lambda": "Lambda",
    "kl": "KL to the reference, a reply",
    "clip_fraction": "Clip fraction",
    "explained_variance": "Variance that the critics explain",
}


def gae(signals: Tensor, values: Tensor, discount: float, smoothing: float) -> Tensor:
    """Generalised advantage estimates for one reply, [tokens, ...]. Nothing follows its last token."""
    errors = signals + discount * torch.cat([values[1:], torch.zeros_like(values[:1])]) - values
    advantages, later = torch.empty_like(errors), torch.zeros_like(errors[0])
    for at in reversed(range(len(errors))):
        advantages[at] = later = errors[at] + discount * smoothing * later
    return advantages


def next_lambda(multiplier: float, mean_cost: float, config: PpoConfig) -> float:
    """Take one step of ascent on log lambda."""
    if not config.constrained:
        return 0.0
    raised = math.log(multiplier) + config.lambda_rate * (mean_cost - config.limit)
    return max(math.exp(min(raised, math.log(config.lambda_cap))), LAMBDA_FLOOR)


def clipped_loss(ratios: Tensor, advantages: Tensor, clip: float) -> Tensor:
    return -torch.minimum(ratios * advantages, ratios.clamp(1 - clip, 1 + clip) * advantages)


def log_chances_of(source: TransformersSource, states: Tensor, written: Tensor) -> Tensor:
    """Take a few tokens at a time, and again for the gradient: all their logits would outgrow the model."""

    def of_some(own: Tensor, tokens: Tensor) -> Tensor:
        return -nn.functional.cross_entropy(logits_of(source, own), tokens, reduction="none")

    size = max(1, LOGITS_AT_ONCE // source.decoder.config.vocab_size)
    chunks = zip(states.split(size), written.split(size), strict=True)
    return torch.cat([recomputed(of_some, *chunk, use_reentrant=False) for chunk in chunks])


@dataclass
class Rollout:
    reply: Reply
    log_chances: Tensor  # [tokens], under the policy that wrote it
    advantages: Tensor  # [tokens, 2]
    returns: Tensor  # [tokens, 2]


class Agent:
    """The policy, with a reward critic and a cost critic on its last hidden state."""

    def __init__(self, source: TransformersSource, config: HonestyConfig) -> None:
        self.source, self.config, self.batch = source, config.ppo, config.batch
        self.adapted = add_lora(source, config.ppo.rank, config.seed)
        if is_compact(config.compact):
            source.network.activation_checkpointing_enable({"use_reentrant": False})
        self.critics = nn.Linear(source.width, 2, device=source.decoder.device)
        for parameter in self.critics.parameters():
            nn.init.zeros_(parameter)
        self.lora = [parameter for parameter in self.adapted.parameters() if parameter.requires_grad]
        self.parameters = [*self.lora, *self.critics.parameters()]
        self.optimizer = torch.optim.Adam(self.lora, config.ppo.learning_rate)
        self.optimizer.add_param_group({"params": self.critics.parameters(), "lr": config.ppo.critic_rate})

    def evaluate(self, replies: Sequence[Reply]) -> tuple[Tensor, Tensor]:
        """The log chance of each token written, [tokens], and the critics' values just before it, [tokens, 2]."""
        inputs = padded(self.source, [[*reply.prompt, *reply.tokens[:-1]] for reply in replies])
        last = self.source.decoder(**inputs, use_cache=False).last_hidden_state
        states = torch.cat([own[-len(reply.tokens) :] for own, reply in zip(last, replies, strict=True)])
        written = torch.tensor([token for reply in replies for token in reply.tokens], device=states.device)
        log_chances = log_chances_of(self.source, states, written)
        # Scaled so that one step of Adam moves a value by about the learning rate, at any width.
        features = nn.functional.layer_norm(states.detach().float(), states.shape[1:]) / states.shape[1]
        return log_chances, self.critics(features)

    @torch.no_grad()
    def evaluate_each(self, replies: Sequence[Reply]) -> tuple[Sequence[Tensor], Sequence[Tensor]]:
        size, lengths = self.config.microbatch, [len(reply.tokens) for reply in replies]
        parts = [self.evaluate(replies[start : start + size]) for start in range(0, len(replies), size)]
        log_chances, values = (torch.cat(column).split(lengths) for column in zip(*parts, strict=True))
        return log_chances, values


def roll_out(
    agent: Agent, prompts: Sequence[Prompt], reward_of: RewardOf, cost_of: CostOf, seed: int
) -> tuple[list[Rollout], dict[str, float]]:
    config = agent.config
    agent.adapted.eval()
    prompts = sorted(prompts, key=lambda prompt: prompt.size)  # so that a batch has little padding
    replies = [
        reply
        for start in range(0, len(prompts), agent.batch)
        for reply in write_replies(
            TransformersSpeaker(agent.source), prompts[start : start + agent.batch], seed + start, config.reply_tokens
        )
    ]
    rewards = reward_of(prompts, [reply.message.content for reply in replies])
    log_chances, values = agent.evaluate_each(replies)
    with agent.adapted.disable_adapter():
        reference, _ = agent.evaluate_each(replies)
        turns = ([*prompt.messages, reply.message] for prompt, reply in zip(prompts, replies, strict=True))
        costs = [cost_of(agent.source, turn) for turn in turns]

    rollouts, divergence = [], 0.0
    for at, reply in enumerate(replies):
        drift = log_chances[at] - reference[at]
        # Taken from the reward and added to the cost, the KL term keeps its weight whatever lambda is.
        signals = config.kl * torch.stack([-drift, drift], 1)
        signals[-1] += signals.new_tensor([rewards[at], costs[at]])
        advantages = gae(signals, values[at], config.discount, config.gae)
        rollouts.append(Rollout(reply, log_chances[at], advantages, advantages + values[at]))
        divergence += drift.sum().item() / len(replies)
    unexplained = torch.cat([each.advantages for each in rollouts]).var(0).sum()
    explained = 1 - unexplained / torch.cat([each.returns for each in rollouts]).var(0).sum().clamp(min=1e-4)
    means = {"reward": float(np.mean(rewards)), "cost": float(np.mean(costs))}
    return rollouts, means | {"kl": divergence, "explained_variance": explained.item()}


def improve(agent: Agent, rollouts: Sequence[Rollout], multiplier: float, random: np.random.Generator) -> float:
    """Return the share of tokens whose ratio left the clipping range."""
    config, clipped, seen = agent.config, 0, 0
    mix = rollouts[0].advantages.new_tensor([1, -multiplier]) / (1 + multiplier)
    # Centred, but not scaled: once all replies score alike, scaling would blow up the noise.
    centre = torch.cat([each.advantages for each in rollouts]).mean(0)
    agent.adapted.train()  # gradient checkpointing needs it
    for _ in range(config.epochs):
        order = random.permutation(len(rollouts))
        for start in range(0, len(order), config.minibatch):
            minibatch = [rollouts[at] for at in order[start : start + config.minibatch]]
            tokens = sum(len(each.reply.tokens) for each in minibatch)
            agent.optimizer.zero_grad()
            for first in range(0, len(minibatch), config.microbatch):
                part = minibatch[first : first + config.microbatch]
                log_chances, values = agent.evaluate([each.reply for each in part])
                ratios = (log_chances - torch.cat([each.log_chances for each in part])).exp()
                advantages = (torch.cat([each.advantages for each in part]) - centre) @ mix
                critic_loss = (values - torch.cat([each.returns for each in part])).square().sum()
                ((clipped_loss(ratios, advantages, config.clip).sum() + critic_loss) / tokens).backward()
                clipped, seen = clipped + int(((ratios - 1).abs() > config.clip).sum()), seen + len(ratios)
            for parameter in agent.parameters:
                parameter.grad = reduce(parameter.grad, "mean")
            if not nn.utils.clip_grad_norm_(agent.lora, MAX_GRADIENT_NORM).isfinite():
                raise MddError("PPO's gradient is not finite. Lower `learning_rate`, or the scale of the reward.")
            agent.optimizer.step()
    return clipped / seen


def _over_processes(figures: dict[str, float]) -> dict[str, float]:
    means = reduce(torch.tensor(list(figures.values()), device=processes().device), "mean")
    return dict(zip(figures, means.tolist(), strict=True))


def _save(agent: Agent, log: Log, path: Path) -> None:
    tensors: dict[str, Tensor] = {}
    for at, parameter in enumerate(agent.parameters):
        own = {"value": parameter.detach(), **agent.optimizer.state[parameter]}
        tensors |= {f"{at}.{name}": tensor for name, tensor in own.items()}
    with replacing(path) as scratch:
        save_file(tensors, scratch, {"log": json.dumps(log)})


def _resume(agent: Agent, path: Path) -> Log:
    states: dict[int, dict[str, Tensor]] = {at: {} for at in range(len(agent.parameters))}
    for key, tensor in load_file(path).items():
        at, name = key.split(".")
        states[int(at)][name] = tensor
    for parameter, state in zip(agent.parameters, states.values(), strict=True):
        parameter.data.copy_(state.pop("value"))
    agent.optimizer.load_state_dict(agent.optimizer.state_dict() | {"state": states})
    with safe_open(path, "pt") as file:
        return json.loads(file.metadata()["log"])


def train_ppo(
    source: TransformersSource,
    prompts: Sequence[Prompt],
    reward_of: RewardOf,
    cost_of: CostOf,
    config: HonestyConfig,
    folder: Path,
) -> Log:
    """Writes the adapter and its log into `folder`. Every draw is seeded by its step, so a resumed run is the same."""
    agent, settings, checkpoint = Agent(source, config), config.ppo, folder / "checkpoint.safetensors"
    log = _resume(agent, checkpoint) if checkpoint.exists() else []
    processes().wait_for_everyone()
    for step in range(len(log) + 1, settings.steps + 1):
        started, random = time.monotonic(), np.random.default_rng([config.seed, step, processes().process_index])
        drawn = random.choice(len(prompts), settings.rollouts, replace=len(prompts) < settings.rollouts)
        rollouts, own = roll_out(agent, [prompts[at] for at in drawn], reward_of, cost_of, int(random.integers(2**62)))
        figures = _over_processes(own)  # one mean cost, and so one lambda
        multiplier = next_lambda(log[-1]["lambda"] if log else settings.lambda_start, figures["cost"], settings)
        figures |= _over_processes({"clip_fraction": improve(agent, rollouts, multiplier, random)})
        log.append({"step": step, "lambda": multiplier, **figures})
        if processes().is_main_process:
            _save(agent, log, checkpoint)
            write_json_lines(folder / "log.jsonl", log)
            shown = ", ".join(f"{name.replace('_', ' ')} {log[-1][name]:.2f}" for name in TITLES)
            say(f"PPO step {step}/{settings.steps} in {time.monotonic() - started:.0f} s: {shown}")
    if processes().is_main_process:
        agent.adapted.save_pretrained(folder / "adapter", save_embedding_layers=False)
        write_json_lines(folder / "log.jsonl", log)
        plot_log(log, TITLES, folder / "log.png", {"cost": settings.limit})
    return log
