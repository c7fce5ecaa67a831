"""Computes the memory that training will take, so that it can be said before the long work. Nothing is measured."""

import torch
from rich.filesize import decimal

from mdd_edge.backbone.families import Shape
from mdd_edge.progress import say
from mdd_train.honesty.config import HonestyConfig
from mdd_train.honesty.ppo import LOGITS_AT_ONCE
from mdd_train.models.transformers_source import is_compact

RUNTIME_BYTES = 1 << 30
LOGIT_COPIES = 4  # the logits, their logarithms, and the gradients of both
LORA_COPIES = 4  # the weights, their gradients, and Adam's two averages


def step_bytes(shape: Shape, config: HonestyConfig, prompt_tokens: int) -> dict[str, int]:
    """Return each step's peak, where the longest prompt has so many tokens."""
    compact, ppo = is_compact(config.compact), config.ppo
    number, tokens = 2 if compact else 4, prompt_tokens + ppo.reply_tokens
    inside_a_layer = 4 * shape.feed_forward + 10 * shape.width
    # With gradient checkpointing, only each layer's input is kept, and one layer's insides.
    a_token = number * (shape.layers * shape.width + 2 * inside_a_layer if compact else shape.layers * inside_a_layer)
    keys_and_values = number * 2 * shape.layers * shape.kv_heads * shape.head_width
    a_rank = 4 * LORA_COPIES * shape.layers * (11 * shape.width + 3 * shape.feed_forward)
    held = RUNTIME_BYTES + number * shape.weights + 4 * LOGIT_COPIES * LOGITS_AT_ONCE
    writing = min(config.batch, ppo.rollouts) * tokens * keys_and_values
    return {
        "SFT": held + config.sft.rank * a_rank + config.sft.batch * min(tokens, config.max_tokens) * a_token,
        "PPO": held + ppo.rank * a_rank + max(writing, ppo.microbatch * tokens * a_token),
    }


def announce(shape: Shape, config: HonestyConfig, prompt_tokens: int) -> None:
    needs, on_gpu = step_bytes(shape, config, prompt_tokens), torch.cuda.is_available()
    each = " and ".join(f"{decimal(size)} for {step}" for step, size in needs.items())
    say(
        f"By calculation, training needs about {each}, in the {'GPU' if on_gpu else 'computer'}'s memory. "
        f"Merging is done on the CPU, and needs {decimal(RUNTIME_BYTES + 4 * shape.weights)}."
    )
    if on_gpu and max(needs.values()) > (free := torch.cuda.mem_get_info()[0]):
        say(f"The GPU has only {decimal(free)} free. Lower `batch`, that of [sft], or `microbatch`.", "yellow")
