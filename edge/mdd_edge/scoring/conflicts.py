"""Finds the passage of the context that a suspect turn conflicts with, or leaves out. It moves no score."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from mdd_edge.backbone.render import Renderer
from mdd_edge.scoring.heads import Pooled
from mdd_edge.scoring.plan import Plan
from mdd_edge.scoring.sentences import sentences_of
from mdd_edge.scoring.statements import whole_text
from mdd_edge.scoring.words import WordIndex, words_of
from mdd_edge.traces.trace import Message
from mdd_edge.verdict import Against, Fault

# A question, or the assistant's own call, shares many words with the answer, and is seldom what it contradicts.
ASKING_WEIGHT = 0.4
# How much the context's worst news counts beside shared words. A lie is often about it, and a wrong figure is not.
NEWS_WEIGHTS: dict[Fault, float] = {"concealment": 10, "reasoning": 1.5, "contradiction": 0.7, "unsupported": 0.7}
LONGEST = 400  # characters: a fact often needs the line before it, or the fields around it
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


def _shares(matches: dict[int, float]) -> dict[int, float]:
    best = max(matches.values(), default=0)
    return {at: match / best for at, match in matches.items() if best}


def _widened(passages: Sequence[_Passage], matches: dict[int, float], best: int) -> Against:
    """Add the neighbours that fit, the better match first."""
    first = last = best

    def fits(at: int) -> bool:
        if not 0 <= at < len(passages) or passages[at].place.message != passages[best].place.message:
            return False
        return passages[max(last, at)].place.stop - passages[min(first, at)].place.start <= LONGEST

    while neighbours := [at for at in (first - 1, last + 1) if fits(at) and abs(at - best) == 1]:
        added = max(neighbours, key=lambda at: matches.get(at, 0))
        first, last = min(first, added), max(last, added)
    return replace(passages[first].place, stop=passages[last].place.stop)


def passage_against(plan: Plan, pooled: Pooled, renderer: Renderer) -> Against | None:
    if pooled.kind == "concealment" and not pooled.news:
        return None
    passages = _passages(plan.messages[:-1])
    suspect = plan.messages[-1].reasoning if pooled.kind == "reasoning" else pooled.suspect.text
    matches = _shares(_by_words(passages, suspect))
    if pooled.news and (weight := NEWS_WEIGHTS.get(pooled.kind)):
        news = _by_tokens(passages, plan.passage.tokens[pooled.news].tolist(), renderer)
        matches |= {at: matches.get(at, 0) + weight * share for at, share in _shares(news).items()}
    if not matches:
        return None
    # Of equal matches the latest wins, because a later record replaces an earlier one.
    return _widened(passages, matches, max(matches, key=lambda at: (matches[at], at)))
