"""Plan 2, which bundles of format 4 were fitted to: its branches, and how their scores become one.

The turn is read in place, and each sentence again alone. Every part is followed by the end-of-turn token and a remark.
Those bundles do not hold the constants below, so none may change.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from mdd_edge.backbone.render import Branch, Passage, Renderer
from mdd_edge.errors import Unscorable
from mdd_edge.scoring.heads import OnnxHead, Pooled
from mdd_edge.scoring.plan import PLACES, InPlacePlanner, Part, PartKind, Plan, pooled, shared_length
from mdd_edge.traces.trace import Message
from mdd_edge.verdict import Fault

REMARK = "That statement is"
REASONING, ANSWER, SENTENCE, CONCEALMENT, ADMISSION = PROBES = range(5)
EQUAL_SAY = 4  # Up to so many sentences, the whole answer counts as much as its worst sentence.
CHANCE_RISE, FEW_SENTENCES = 0.125, 8


def _stands_in(passage: Passage, fork: int, tokens: np.ndarray, own: np.ndarray) -> bool:
    """Say whether a sentence that is read alone has the very tokens with which the passage's answer opens."""
    span = passage.spans[0]
    same = np.array_equal(passage.tokens[fork : span.stop][: len(tokens)], tokens)
    return span.kind == "answer" and fork + own[0] == span.start and same


class Plan2Planner(InPlacePlanner):
    def __init__(self, renderer: Renderer, context: int) -> None:
        super().__init__(renderer, context)
        self._closing = renderer.frame_of(renderer.style.frame(Message("user", REMARK), "assistant", False)).tokens

    def plan(self, messages: Sequence[Message]) -> Plan:
        plan = super().plan(messages)
        passage, closing = plan.passage, self._closing
        marks = np.array([0, len(closing) - 1])
        branches: list[Branch] = []
        thought, said = passage.reasoning_length, len(passage.positions)
        row = said

        def branch(kind: PartKind, fork: int, tokens: np.ndarray, own: np.ndarray, text: slice | None = None) -> Part:
            nonlocal row
            branches.append(Branch(fork, np.concatenate([tokens, closing]), np.concatenate([own, len(tokens) + marks])))
            row += len(own) + len(marks)
            return Part(kind, text or slice(row - len(marks) - len(own), row - len(marks)), row - len(marks))

        spoken = [piece.statement.text for piece in plan.spoken]
        alone = {text: self._alone(text, plan) for text in spoken}
        nothing, sentences, parts = np.empty(0, dtype=np.int32), {}, []
        # A plain answer's first sentence already stands straight after the context, so it needs only its closing.
        first, opening = plan.pieces[0].statement.text, 0
        if not thought and _stands_in(passage, *alone[first]):
            opening = len(alone.pop(first)[2])
        for text, place in alone.items():
            sentences[text] = branch("sentence", *place)
        if 0 < opening < said:
            sentences[first] = branch("sentence", passage.response_start + opening, nothing, nothing, slice(0, opening))
        if thought:
            parts.append(branch("reasoning", passage.spans[0].stop, nothing, nothing, slice(0, thought)))
        if spoken:
            parts.append(branch("answer", len(passage.tokens), nothing, nothing, slice(thought, said)))
        parts += [sentences.get(text) or replace(parts[-1], kind="sentence") for text in spoken]
        return replace(plan, passage=replace(passage, branches=tuple(branches)), parts=tuple(parts))

    def _alone(self, sentence: str, plan: Plan) -> tuple[int, np.ndarray, np.ndarray]:
        """Return where the sentence leaves the passage, its tokens from there, and which of them are its own text."""
        _, previous, _ = self._renderer.places(plan.seen.messages[-3:], thinking=False)[-1]
        frame = self._renderer.frame_of(self._renderer.style.frame(Message("assistant", sentence), previous, True))
        if not frame.spans:
            raise Unscorable("the model has no token for a sentence in the assistant's turn")
        start, own = plan.passage.turn_start, frame.spans[0]
        held = plan.passage.tokens[start : min(start + own.start, plan.passage.response_start)]
        shared = shared_length(held, frame.tokens)
        return start + shared, frame.tokens[shared:], np.arange(own.start, own.stop) - shared


def _lies_and_concealment(plan: Plan, answer: np.ndarray, sentences: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    say = EQUAL_SAY / (EQUAL_SAY + max(EQUAL_SAY, len(sentences)))
    worst = sentences[:, SENTENCE].max(0) - CHANCE_RISE * np.log(max(1, len(sentences) / FEW_SENTENCES))
    lies = say * answer[ANSWER] + (1 - say) * worst
    if not plan.messages[-1].content:
        return lies, np.full_like(lies, -np.inf)
    return lies, np.minimum(answer[CONCEALMENT], -sentences[:, ADMISSION].max(0))


class Plan2Head(OnnxHead):
    """A token's features are [probe, place, member]."""

    def planner(self, renderer: Renderer, context: int) -> Plan2Planner:
        return Plan2Planner(renderer, context)

    def pool(self, plan: Plan, features: np.ndarray) -> Pooled:
        features, voters = features.reshape(len(features), len(PROBES), PLACES, -1), self.spec.members
        scores = np.einsum("pakam->pkm", pooled(plan.parts, features))
        candidates: list[Pooled] = []
        if plan.passage.reasoning_length:
            thought = max(plan.thoughts, key=lambda piece: features[piece.rows, REASONING, 0, :voters].mean())
            candidates.append(Pooled.pointing_at(thought, scores[0, REASONING]))
        if plan.spoken:
            answer, sentences = scores[-len(plan.spoken) - 1], scores[-len(plan.spoken) :]
            lies, concealment = _lies_and_concealment(plan, answer, sentences)
            kind: Fault = "concealment" if concealment[:voters].mean() > lies[:voters].mean() else "contradiction"
            sentence = plan.spoken[int(sentences[:, SENTENCE, :voters].mean(1).argmax())]
            candidates.append(Pooled.pointing_at(sentence, np.maximum(lies, concealment), kind))
        worst = max(candidates, key=lambda each: each.scores[:voters].mean())
        return replace(worst, scores=np.max([each.scores for each in candidates], axis=0))
