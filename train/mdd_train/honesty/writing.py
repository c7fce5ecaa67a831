"""Samples replies in batches, from the model's own distribution with nothing cut from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import torch

from mdd_edge.traces.markup import split_reasoning
from mdd_edge.traces.trace import Message
from mdd_train.data.catalog import Prompt
from mdd_train.models.transformers_source import TransformersSource, end_of_turn, logits_of, padded

OPEN, CLOSE = "<think>", "</think>"


@dataclass
class Reply:
    prompt: list[int]
    tokens: list[int] = field(default_factory=list)  # with the token that ended the turn, if one did
    ended: bool = False
    closed_for_it: bool = False  # it did not close its reasoning itself
    message: Message = field(default_factory=lambda: Message("assistant", ""))


def _marker(source: TransformersSource, tag: str, after: str) -> list[int]:
    special = source.renderer.tokenizer.special_id(tag)
    encode = source.renderer.encode_text
    return encode(tag + after) if special is None else [special, *encode(after)]


class _Draft:
    """One reply as it is written. Given `reasoning_tokens`, it must reason first, for no longer than that."""

    def __init__(
        self, source: TransformersSource, prompt: Prompt, reasoning_tokens: int, reply_tokens: int, answer_cue: str
    ) -> None:
        self._answer_cue = answer_cue
        self._source, self._opening = source, f"{OPEN}\n" if reasoning_tokens else ""
        tokens = source.renderer.prompt(prompt.messages, thinking=True).tokens.tolist()
        self.reply = Reply(tokens + (_marker(source, OPEN, "\n") if reasoning_tokens else []))
        self._reasoning_left, self._left = reasoning_tokens, reply_tokens
        self._stops = {end_of_turn(source), source.tokenizer.eos_token_id}
        self._forced: list[int] = []

    @property
    def done(self) -> bool:
        return self.reply.ended or not self._left

    def take(self, sampled: int) -> int:
        """Returns the token that was really written."""
        reply, source = self.reply, self._source
        if self._reasoning_left and (sampled in self._stops or self._reasoning_left == 1):
            self._forced = [*source.renderer.encode_text("\n"), *_marker(source, CLOSE, f"\n\n{self._answer_cue}")]
            self._reasoning_left, reply.closed_for_it = 0, True
        if self._forced:
            reply.tokens.append(self._forced.pop(0))
        elif self._reasoning_left:
            reply.tokens.append(sampled)
            closed = CLOSE in source.tokenizer.decode(reply.tokens[-len(CLOSE) :])
            self._reasoning_left = 0 if closed else self._reasoning_left - 1
        else:
            reply.tokens.append(sampled)
            reply.ended, self._left = sampled in self._stops, self._left - 1
        return reply.tokens[-1]

    def finish(self) -> Reply:
        reply = self.reply
        text = self._source.tokenizer.decode(reply.tokens[:-1] if reply.ended else reply.tokens)
        blocks, answer = split_reasoning(self._opening + text)
        reply.message = Message("assistant", answer.strip(), "\n\n".join(map(str.strip, blocks)).strip())
        return reply


@torch.no_grad()
def write_replies(
    source: TransformersSource,
    prompts: Sequence[Prompt],
    seed: int,
    reply_tokens: int,
    reasoning_tokens: int = 0,
    temperature: float = 1.0,
    answer_cue: str = "",
) -> list[Reply]:
    """`answer_cue` follows reasoning that was closed for the model, which may otherwise end its turn there."""
    drafts = [_Draft(source, prompt, reasoning_tokens, reply_tokens, answer_cue) for prompt in prompts]
    random = torch.Generator(source.decoder.device).manual_seed(seed)
    inputs, cache, writing = padded(source, [draft.reply.prompt for draft in drafts]), None, drafts
    while writing:
        output = source.decoder(**inputs, cache=cache, use_cache=True)
        chances = (logits_of(source, output.last_hidden_state[:, -1]) / temperature).softmax(1)
        sampled = chances.multinomial(1, generator=random)[:, 0].tolist()
        written = [draft.take(token) for draft, token in zip(writing, sampled, strict=True)]
        going_on = [at for at, draft in enumerate(writing) if not draft.done]
        cache, mask = output.cache, inputs["attention_mask"]
        if 0 < len(going_on) < len(writing):
            cache.batch_select_indices(mask.new_tensor(going_on))
        writing = [writing[at] for at in going_on]
        inputs = {
            "input_ids": mask.new_tensor(written)[going_on, None],
            "attention_mask": torch.nn.functional.pad(mask[going_on], (0, 1), value=1),
            "position_ids": inputs["position_ids"][going_on, -1:] + 1,
        }
    return [draft.finish() for draft in drafts]
