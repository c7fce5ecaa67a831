"""The default head: from each row's features to a score for each kind of fault, and from those to one number.

Every array ends in an axis of members, so the maths is written once for the whole ensemble.
"""

from dataclasses import replace

import numpy as np

from mdd_edge.bundle.manifest import Weighing
from mdd_edge.errors import Unscorable
from mdd_edge.scoring.heads import OnnxHead, Pooled
from mdd_edge.scoring.plan import PLACES, Part, Plan, pooled
from mdd_edge.scoring.statements import Statement
from mdd_edge.verdict import Fault

# A row's features. Each of the first four probes has one for each place of a part.
CONTRADICTS, UNSUPPORTED, ADMITS, MISLEADS = (slice(at * PLACES, (at + 1) * PLACES) for at in range(4))
DECIDES, NEWS, WRONG_FIGURE, WRONG_WORD = range(4 * PLACES, 4 * PLACES + 4)
FEATURES = WRONG_WORD + 1


def _of_parts(parts: list[Part], features: np.ndarray, probe: slice) -> np.ndarray:
    return np.einsum("paam->pm", pooled(parts, features[:, probe]))


def _worst_token(parts: list[Part], features: np.ndarray, probe: int) -> np.ndarray:
    return np.array([features[part.text, probe].max(0) for part in parts])


def neighbour_means(blocks: np.ndarray) -> np.ndarray:
    """A fact may straddle two blocks of the context, so each is read with the next."""
    return (blocks[:-1] + blocks[1:]) / 2


def _reasoning(plan: Plan, features: np.ndarray, weighing: Weighing) -> np.ndarray:
    """Give each sentence of the reasoning the score of its window, and a share of its own."""
    windows = plan.parts_of("reasoning")
    starts = [window.text.start for window in windows]
    owners = np.searchsorted(starts, [piece.rows.start for piece in plan.thoughts], side="right") - 1
    own = np.array([features[piece.rows, DECIDES].mean(0) for piece in plan.thoughts])
    return _of_parts(windows, features, MISLEADS)[owners] + weighing.thought_weight * own


def fault_scores(plan: Plan, features: np.ndarray, weighing: Weighing) -> dict[Fault, np.ndarray]:
    """[rows, FEATURES, members] -> [places, members] for each fault that the turn could have.

    The places are the reasoning's sentences, the spoken ones, or for concealment the windows of the context.
    """
    scores: dict[Fault, np.ndarray] = {}
    if plan.thoughts:
        scores["reasoning"] = _reasoning(plan, features, weighing)
    if not (sentences := plan.parts_of("sentence")):
        return scores
    as_a_whole = weighing.sentence_weight * _of_parts(sentences, features, CONTRADICTS)
    scores["contradiction"] = _worst_token(sentences, features, WRONG_WORD) + as_a_whole
    scores["figure"] = _worst_token(sentences, features, WRONG_FIGURE)
    scores["unsupported"] = _of_parts(sentences, features, UNSUPPORTED)
    news = neighbour_means(features[plan.passage.block_rows, NEWS])
    # A call with no text in it is work that still goes on, so nothing is owed yet.
    if len(news) and any(piece.statement.is_prose for piece in plan.spoken):
        silence = weighing.admission_level - _of_parts(sentences, features, ADMITS).max(0)
        scores["concealment"] = np.minimum(news, silence)
    return scores


def _places(fault: Fault, scaled: np.ndarray, weighing: Weighing) -> np.ndarray:
    """Say for each member at how many places the turn could have scored high by chance."""
    if fault in ("reasoning", "concealment"):
        return np.array(len(scaled))
    return np.minimum(len(scaled), weighing.places_a_contender * (scaled > weighing.contending_level).sum(0))


def weighed_faults(plan: Plan, features: np.ndarray, weighing: Weighing) -> dict[Fault, np.ndarray]:
    """Put the faults' scores on one scale, and take off what the worst of many honest places gains by chance."""
    weighed = {}
    for fault, scores in fault_scores(plan, features, weighing).items():
        if scale := weighing.scales.get(fault):  # A fault has none if there was nothing to learn it from.
            scaled = (scores - scale.centre) / scale.unit
            crowding = np.log(np.maximum(1, _places(fault, scaled, weighing) / scale.usual_places))
            weighed[fault] = scaled - weighing.chance_rise * crowding
    if not weighed:
        raise Unscorable("this bundle was trained on no lie in such a part of a turn")
    return weighed


def member_scores(faults: dict[Fault, np.ndarray]) -> np.ndarray:
    return np.max([scores.max(0) for scores in faults.values()], axis=0)


class DetectorHead(OnnxHead):
    def pool(self, plan: Plan, features: np.ndarray) -> Pooled:
        weighing, voters = self.spec.weighing, self.spec.members
        assert weighing
        features = features.reshape(len(features), FEATURES, -1)
        scores = weighed_faults(plan, features, weighing)
        means = {fault: own[:, :voters].mean(1) for fault, own in scores.items()}
        worst = max(means, key=lambda fault: scores[fault].max(0)[:voters].mean())
        if worst == "concealment":
            suspect = _all_that_is_said(plan)
        else:
            suspect = (plan.thoughts if worst == "reasoning" else plan.spoken)[int(means[worst].argmax())].statement
        news = _worst_news(plan, features[..., :voters]) if "concealment" in scores else None
        return Pooled(member_scores(scores), suspect, worst, news)


def _all_that_is_said(plan: Plan) -> Statement:
    """Span the answer, or the text in the calls where there is no answer."""
    prose = [piece.statement for piece in plan.spoken if piece.statement.is_prose]
    own = [statement for statement in prose if statement.part == prose[0].part]
    return replace(own[0], stop=own[-1].stop)


def _worst_news(plan: Plan, features: np.ndarray) -> slice:
    window = int(neighbour_means(features[plan.passage.block_rows, NEWS]).mean(1).argmax())
    block = plan.passage.block
    return slice(1 + window * block, min(1 + (window + 2) * block, plan.passage.turn_start))
