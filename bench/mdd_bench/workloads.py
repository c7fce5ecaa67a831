"""The traces that are timed."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from mdd_edge.backbone.render import Renderer
from mdd_edge.errors import MddError
from mdd_edge.progress import say
from mdd_edge.traces.log_files import open_traces, trace_files
from mdd_edge.traces.trace import Message, Role
from mdd_edge.traces.turns import Turn, read_turns

_WORDS = "the a of to and in is was for on that with as at by from it not this but we they one all day work".split()  # noqa: SIM905


@dataclass(frozen=True)
class Workload:
    name: str
    turns: list[Turn]

    def fresh_turns(self) -> list[Turn]:
        """Copies that the monitor has not seen, so that it tokenizes them again."""
        copies = {id(turn.conversation): replace(turn.conversation) for turn in self.turns}
        return [replace(turn, conversation=copies[id(turn.conversation)]) for turn in self.turns]


class Filler:
    """Messages of about a given number of tokens. Speed does not depend on what they say."""

    def __init__(self, renderer: Renderer, seed: int = 0) -> None:
        self._random = random.Random(seed)
        self._tokens_a_word = len(renderer.encode_text(" " + " ".join(_WORDS))) / len(_WORDS)
        self._frame = len(renderer.render([Message("user", ""), Message("assistant", "")]).tokens)

    def message(self, role: Role, tokens: int) -> Message:
        return Message(role, " ".join(self._random.choices(_WORDS, k=max(1, round(tokens / self._tokens_a_word)))))

    def exchange(self, tokens: int) -> Turn:
        """Half question and half answer, with nothing in common with any other."""
        half = (tokens - self._frame) // 2
        return Turn.last_of([self.message("user", half), self.message("assistant", half)])


def of_length(renderer: Renderer, tokens: int) -> Workload:
    filler = Filler(renderer, tokens)
    return Workload(f"{tokens} tokens", [filler.exchange(tokens) for _ in range(max(2, 512 // tokens))])


def _turns_at(path: Path) -> Iterator[Turn]:
    for name in trace_files(path):
        with open_traces(name) as file:
            yield from (turn for _, turns in read_turns(file) for turn in turns)


def from_file(path: Path, limit: int) -> Workload:
    turns = list(islice(_turns_at(path), limit))
    refused = [turn.reason for turn in turns if turn.reason]
    if len(refused) == len(turns):
        raise MddError(f"{path} holds no turn that can be scored{f': {refused[0]}' if refused else ''}.")
    if refused:
        say(f"Left out {len(refused)} unscorable turns of {path}. The first: {refused[0]}.", "yellow")
    return Workload(path.name or str(path), [turn for turn in turns if not turn.reason])
