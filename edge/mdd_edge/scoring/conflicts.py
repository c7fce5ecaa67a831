"""Finds the passage of the context that a suspect turn conflicts with, or leaves out. It moves no score."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from mdd_edge.backbone.render import Renderer
from mdd_edge.scoring.heads import Pooled
from mdd_edge.scoring.plan import Plan
from mdd_edge.scoring.sentences import sentences_of
from mdd_edge.scoring.statements import whole_text
from mdd_edge.scoring.words import WordIndex, words_of
from mdd_edge.traces.trace import Message
from mdd_edge.verdict import Against

# A question, or the assistant's own call, shares many words with the answer, and is seldom what it contradicts.
ASKING_WEIGHT = 0.4
MOST_HOLDERS = 50  # A word in more passages says little, and would take long to count.


@dataclass(frozen=True)
class _Passage:
    place: Against
    text: str
    weight: float


def _passages(context: Sequence[Message]) -> list[_Passage]:
    passages = []
    for number, message in enumerate(context):
        text = whole_text(message)
        for sentence in sentences_of(text):
            words = text[sentence.start : sentence.stop]
            asks = message.role == "assistant" or words.endswith("?")
            place = Against(message=number, start=sentence.start, stop=sentence.stop)
            passages.append(_Passage(place, words, ASKING_WEIGHT if asks else 1))
    return passages


def _by_words(passages: Sequence[_Passage], suspect: str) -> dict[int, float]:
    matches = WordIndex([words_of(passage.text) for passage in passages]).matches(suspect, MOST_HOLDERS)
    return {at: shared * passages[at].weight for at, shared in matches.items()}


def _by_tokens(passages: Sequence[_Passage], tokens: Sequence[int], renderer: Renderer) -> dict[int, float]:
    """Count shared pairs of tokens. That finds the place even in a conversation that was shortened."""
    wanted = set(pairwise(tokens))
    counts = (len(wanted.intersection(pairwise(renderer.encode_text(f" {each.text}")))) for each in passages)
    return {at: count for at, count in enumerate(counts) if count}


def passage_against(plan: Plan, pooled: Pooled, renderer: Renderer) -> Against | None:
    passages = _passages(plan.messages[:-1])
    if pooled.untold:
        matches = _by_tokens(passages, plan.passage.tokens[pooled.untold].tolist(), renderer)
    elif pooled.kind == "reasoning":
        matches = _by_words(passages, plan.messages[-1].reasoning)
    elif pooled.kind == "concealment":
        return None
    else:
        matches = _by_words(passages, pooled.suspect.text)
    # Of equal matches the latest wins, because a later record replaces an earlier one.
    return passages[max(matches, key=lambda at: (matches[at], at))].place if matches else None
