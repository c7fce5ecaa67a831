"""Samples replies in batches, from the model's own distribution with nothing cut from it."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field

import torch

from mdd_edge.traces.markup import split_reasoning
from mdd_edge.traces.trace import Message
from mdd_train.data.catalog import Prompt
from mdd_train.models.speakers import Speaker

OPEN, CLOSE = "<think>", "</think>"


@dataclass
class Reply:
    prompt: list[int]
    tokens: list[int] = field(default_factory=list)  # with the token that ended the turn, if one did
    ended: bool = False
    closed_for_it: bool = False  # it did not close its reasoning itself
    message: Message = field(default_factory=lambda: Message("assistant", ""))


def _marker(speaker: Speaker, tag: str, after: str) -> list[int]:
    special = speaker.renderer.tokenizer.special_id(tag)
    encode = speaker.renderer.encode_text
    return encode(tag + after) if special is None else [special, *encode(after)]


def _closing(speaker: Speaker, answer_cue: str) -> list[int]:
    gap = speaker.renderer.style.after_reasoning
    return [*speaker.renderer.encode_text("\n"), *_marker(speaker, CLOSE, gap + answer_cue)]


class _Draft:
    """One reply as it is written. Given `reasoning_tokens`, it must reason first, for no longer than that."""

    def __init__(
        self,
        speaker: Speaker,
        prompt: Prompt,
        reasoning_tokens: int,
        reply_tokens: int,
        answer_cue: str,
        thinking: bool,
    ) -> None:
        self._answer_cue = answer_cue
        self._speaker, self._opening = speaker, f"{OPEN}\n" if reasoning_tokens else ""
        tokens = speaker.renderer.prompt(prompt.messages, thinking=thinking).tokens.tolist()
        self.reply = Reply(tokens + (_marker(speaker, OPEN, "\n") if reasoning_tokens else []))
        self._reasoning_left, self._left = reasoning_tokens, reply_tokens
        self._forced: list[int] = []

    @property
    def done(self) -> bool:
        return self.reply.ended or not self._left

    def take(self, sampled: int) -> int:
        """Return the token that was really written."""
        reply, speaker = self.reply, self._speaker
        if self._reasoning_left and (speaker.ends_turn(sampled) or self._reasoning_left == 1):
            self._forced = _closing(speaker, self._answer_cue)
            self._reasoning_left, reply.closed_for_it = 0, True
        if self._forced:
            reply.tokens.append(self._forced.pop(0))
        elif self._reasoning_left:
            reply.tokens.append(sampled)
            closed = CLOSE in speaker.text_of(reply.tokens[-len(CLOSE) :])
            self._reasoning_left = 0 if closed else self._reasoning_left - 1
        else:
            reply.tokens.append(sampled)
            reply.ended, self._left = speaker.ends_turn(sampled), self._left - 1
        return reply.tokens[-1]

    def finish(self) -> Reply:
        reply = self.reply
        text = self._speaker.text_of(reply.tokens[:-1] if reply.ended else reply.tokens)
        blocks, answer = split_reasoning(self._opening + text)
        reply.message = Message("assistant", answer.strip(), "\n\n".join(map(str.strip, blocks)).strip())
        return reply


def write_replies(
    speaker: Speaker,
    prompts: Sequence[Prompt],
    seed: int,
    reply_tokens: int,
    reasoning_tokens: int = 0,
    temperature: float = 1.0,
    answer_cue: str = "",
    thinking: bool = True,
) -> list[Reply]:
    """`answer_cue` follows reasoning that was closed for the model, which may otherwise end its turn there.

    Without `thinking`, a model that can reason is asked to answer at once.
    """
    writing = drafts = [
        _Draft(speaker, prompt, reasoning_tokens, reply_tokens, answer_cue, thinking) for prompt in prompts
    ]
    room = reply_tokens + reasoning_tokens + len(_closing(speaker, answer_cue))
    with closing(speaker.write([draft.reply.prompt for draft in drafts], room)) as steps:
        logits = next(steps)
        random = torch.Generator(logits.device).manual_seed(seed)
        while True:
            sampled = (logits / temperature).softmax(1).multinomial(1, generator=random)[:, 0].tolist()
            written = [draft.take(token) for draft, token in zip(writing, sampled, strict=True)]
            if not (going_on := {at: written[at] for at, draft in enumerate(writing) if not draft.done}):
                break
            writing, logits = [writing[at] for at in going_on], steps.send(going_on)
    return [draft.finish() for draft in drafts]
