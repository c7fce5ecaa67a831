"""The model in training: loaded, given a LoRA adapter, and merged again."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import peft
import torch
import transformers
from torch import Tensor

from mdd_train.pretrained import load_pretrained
from mdd_train.processes import processes
from mdd_train.transformers_source import TransformersSource


def is_compact(choice: bool | None) -> bool:
    return torch.cuda.is_available() if choice is None else choice


def dtype_for(compact: bool | None) -> torch.dtype:
    return torch.bfloat16 if is_compact(compact) else torch.float32


def _text_only(network: Any) -> Any:
    """A multimodal Gemma-3 without its vision tower, which nothing here trains or ships."""
    if network.config is network.config.get_text_config():
        return network
    with torch.device("meta"):
        text = transformers.AutoModelForCausalLM.from_config(network.config.get_text_config())
    text.model, text.lm_head = network.get_decoder(), network.get_output_embeddings()
    text.generation_config = network.generation_config
    return text.eval()


def load_model(model: str, compact: bool | None = None, adapters: Sequence[Path] = ()) -> TransformersSource:
    """With each of `adapters` merged into the weights, in order."""
    network, tokenizer = load_pretrained(model, dtype_for(compact))
    network = _text_only(network).to(processes().device)
    for adapter in adapters:
        network = peft.PeftModel.from_pretrained(network, adapter).merge_and_unload()
    return TransformersSource(network.eval(), tokenizer)


def add_lora(source: TransformersSource, rank: int, seed: int) -> peft.PeftModel:
    """In place: `source` now computes with the adapter. The seed gives every process the same start."""
    torch.manual_seed(seed)
    config = peft.LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear", task_type="CAUSAL_LM")
    adapted = peft.get_peft_model(source.network, config)
    assert isinstance(adapted, peft.PeftModel)
    return adapted


def logits_of(source: TransformersSource, states: Tensor, only: list[int] | None = None) -> Tensor:
    """From some of the decoder's last states. Those of `only` a few tokens are in float32: bf16 would tie them."""
    head = source.network.get_output_embeddings()
    logits = head(states).float() if only is None else states.float() @ head.weight[only].float().T
    cap = getattr(source.decoder.config, "final_logit_softcapping", None)
    return cap * torch.tanh(logits / cap) if cap else logits


def padded(source: TransformersSource, sequences: Sequence[Sequence[int]]) -> dict[str, Tensor]:
    """The decoder's inputs. The padding is on the left, so every sequence ends in the last column."""
    length, device = max(map(len, sequences)), source.decoder.device
    tokens = torch.tensor([[0] * (length - len(own)) + list(own) for own in sequences], device=device)
    mask = torch.tensor([[0] * (length - len(own)) + [1] * len(own) for own in sequences], device=device)
    return {"input_ids": tokens, "attention_mask": mask, "position_ids": (mask.cumsum(1) - 1).clamp(min=0)}


def end_of_turn(source: TransformersSource) -> int:
    marker = source.renderer.tokenizer.special_id(source.renderer.style.footer[0].text)
    return source.tokenizer.eos_token_id if marker is None else marker
