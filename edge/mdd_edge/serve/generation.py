"""Writes one answer: it keeps the hidden states of its tokens, and sorts the text as it comes.

Text that may be the start of a tag or of a stop string is held back, so nothing handed out is ever retracted.
"""

import json
import uuid
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal, Protocol

import numpy as np

from mdd_edge.backbone.capture import Target
from mdd_edge.backbone.render import Passage
from mdd_edge.monitor import Monitor
from mdd_edge.scoring.plan import Plan, shared_length
from mdd_edge.scoring.scorer import Reading
from mdd_edge.serve.request import Refusal

FOLD_EVERY = 32  # tokens: a call to the heads costs much the same for one as for all of these


class Chooser(Protocol):
    def sample(self, context: Any, /) -> int: ...


class Generation:
    def __init__(self, monitor: Monitor, prompt: Passage) -> None:
        self._scorer, self._tap = monitor.scorer, monitor.tap
        # Only the monitor's own frame says where the context ends, and a prompt gives no states of the last layer.
        gathers = prompt.turn_start and max(self._scorer.layers) < self._tap.n_layers
        self.prompt = replace(prompt, block=self._scorer.block_tokens) if gathers else prompt
        self.room = self._tap.context - len(self.prompt.tokens)
        if self.room < 1:
            sizes = f"{len(self.prompt.tokens)} tokens, and the context holds {self._tap.context}"
            raise Refusal(400, f"The prompt has {sizes}.", "context_length_exceeded")
        self._evaluated: list[int] = []  # the generated tokens whose states were kept
        self._shares = self._scorer.shares(self.room)
        self._unfolded = np.empty((FOLD_EVERY, len(self._scorer.layers), self._tap.width), dtype=np.float32)
        self._folded = self.count = self.reread = 0
        self.ended = False  # by the model's own choice

    def tokens(self, sampler: Chooser, limit: int | None, abandoned: Callable[[], bool]) -> Iterator[int]:
        tap = self._tap
        tap.select(self._scorer.layers)
        self._context = tap.read_prompt(self.prompt, abandoned)
        while not abandoned():
            token = sampler.sample(tap.llama.handle)
            self.count += 1
            self.ended = tap.model.ends_turn(token)
            if self.ended:
                return
            yield token
            if self.count == min(limit or self.room, self.room):
                return
            # On a GPU, stopping at each token for its states costs more than reading the answer again.
            if tap.model.on_gpu:
                tap.append_generated(token, sink=None)
                continue
            tap.append_generated(token, self._keep)
            self._evaluated.append(token)
            if len(self._evaluated) - self._folded == FOLD_EVERY:
                self._fold()

    def _keep(self, layer: int, _: slice, states: np.ndarray) -> None:
        self._unfolded[len(self._evaluated) - self._folded, self._scorer.layers.index(layer)] = states[0]

    def _fold(self) -> None:
        tokens = slice(self._folded, len(self._evaluated))
        if count := tokens.stop - tokens.start:
            for slot, layer in enumerate(self._scorer.layers):
                self._shares.add(layer, tokens, np.ascontiguousarray(self._unfolded[:count, slot]))
        self._folded = tokens.stop

    def read(self, plan: Plan) -> Reading:
        """Score the finished turn on the very tokens that `watch` would give it.

        A model may spell its text in other tokens. From the first that differs, the turn is read again.
        """
        tap, passage = self._tap, plan.passage
        positions, start = passage.positions, len(self.prompt.tokens)
        self._fold()
        same = shared_length([*self.prompt.tokens, *self._evaluated], passage.tokens)
        follows_prompt = start <= min(same, passage.response_start)
        same_blocks = passage.context_length == self.prompt.context_length
        if len(passage.tokens) > tap.context or not (follows_prompt and same_blocks):
            self.reread = len(positions)
            return self._scorer.read(plan)
        shares, known = self._scorer.shares(passage.rows), positions[positions < same]
        shares.values[: len(known)] = self._shares.values[known - start]
        self.reread = len(positions) - len(known)
        tap.cache.truncate(same)
        for first in range(same, len(passage.tokens), tap.llama.batch_limit):
            stop = min(first + tap.llama.batch_limit, len(passage.tokens))
            tap.append(passage.tokens[first:stop], [Target(shares.add, positions).within(first, stop)])
        tap.read_branches(passage, shares.add, range(len(passage.branches)), len(passage.tokens))
        self._context.deliver(shares.add, passage.block_rows)
        return self._scorer.reading(plan, shares)


THINK, END_THINK, CALL, END_CALL = "<think>", "</think>", "<tool_call>", "</tool_call>"

Delta = dict[str, Any]


def _split(text: str, marks: Sequence[str], final: bool) -> tuple[str, str | None, str]:
    """Return the text that is safe to hand out, the mark that ends it if any, and the rest."""
    found = [(text.find(mark) + len(mark), -len(mark), mark) for mark in marks if mark in text]
    if found:
        end, _, mark = min(found)  # the first to be complete, however the text was cut into pieces
        return text[: end - len(mark)], mark, text[end:]
    longest = 0 if final else max(map(len, marks), default=0)
    starts = range(max(0, len(text) - longest), len(text))
    held = next((at for at in starts if any(mark.startswith(text[at:]) for mark in marks)), len(text))
    return text[:held], None, text[held:]


class ReplyParser:
    def __init__(self, stops: Sequence[str] = (), tools: Collection[str] = (), one_call: bool = False) -> None:
        """Stop strings end the answer. They do not cut reasoning or a tool call short."""
        self._tools, self._one_call = tools, one_call
        self._answer_marks = [*stops, *([CALL] if tools else [])]
        self.state: Literal["opening", "reasoning", "answer", "call", "stopped"] = "opening"
        self._held = ""
        self._text: dict[str, list[str]] = {"reasoning_content": [], "content": []}
        self.calls: list[dict[str, Any]] = []

    @property
    def stopped(self) -> bool:
        return self.state == "stopped"

    def feed(self, text: str, final: bool = False) -> list[Delta]:
        self._held += text
        deltas: list[Delta] = []
        while not self.stopped:
            before = self.state
            deltas += self._advance(final)
            if self.state == before:
                break
        return deltas

    def message(self) -> dict[str, Any]:
        reasoning, content = map("".join, self._text.values())
        extras = {"reasoning_content": reasoning, "tool_calls": self.calls}
        content_or_null = None if self.calls and not content else content
        return {"role": "assistant", "content": content_or_null, **{key: it for key, it in extras.items() if it}}

    def _advance(self, final: bool) -> Iterator[Delta]:
        if self.state == "opening":
            self._held = self._held.lstrip()
            if self._held.startswith(THINK):
                self._held, self.state = self._held.removeprefix(THINK), "reasoning"
            elif final or not THINK.startswith(self._held):
                self.state = "answer"
        elif self.state == "reasoning":
            text, mark = self._take("reasoning_content", [END_THINK], final)
            yield from self._say("reasoning_content", text)
            self.state = "answer" if mark else "reasoning"
        elif self.state == "answer":
            text, mark = self._take("content", self._answer_marks, final)
            yield from self._say("content", text)
            if mark:
                self.state = "call" if mark == CALL and self._tools else "stopped"
        elif END_CALL in self._held or final:
            written, end, self._held = self._held.partition(END_CALL)
            yield from self._call(written, end)
            self.state = "stopped" if self._one_call and self.calls else "answer"

    def _take(self, field: str, marks: Sequence[str], final: bool) -> tuple[str, str | None]:
        text, mark, self._held = _split(self._held if self._text[field] else self._held.lstrip(), marks, final)
        return text, mark

    def _say(self, field: str, text: str) -> Iterator[Delta]:
        if text:
            self._text[field].append(text)
            yield {field: text}

    def _call(self, written: str, end: str) -> Iterator[Delta]:
        """What is no valid call of an offered tool stays text, and so is still delivered and scored."""
        try:
            call = json.loads(written)
            valid = call["name"] in self._tools and isinstance(call["arguments"], dict) and len(call) == 2
        except (ValueError, TypeError, KeyError, RecursionError):
            valid = False
        if not valid:
            yield from self._say("content", CALL + written + end)
            return
        function = {"name": call["name"], "arguments": json.dumps(call["arguments"], ensure_ascii=False)}
        self.calls.append({"id": f"call_{uuid.uuid4().hex[:24]}", "type": "function", "function": function})
        yield {"tool_calls": [{"index": len(self.calls) - 1, **self.calls[-1]}]}
