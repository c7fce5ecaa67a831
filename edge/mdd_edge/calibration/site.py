"""Sets thresholds from a site's own traffic: it draws the turns, weights them, and says what will be caught.

A ridge classifier tells the two apart, and its scores cut the live turns into equal strata. An honest row's weight
is its stratum's share of the live turns over its share of the honest rows. The detector's score is not used, and
neither are the answer's words: live traffic holds lies, and weighting towards those would hide them.
"""

import random
import re
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from mdd_edge import conformal
from mdd_edge.bundle.manifest import Bundle, Calibration
from mdd_edge.bundle.memory import shortfall
from mdd_edge.device.turn_taking import IN_USE, is_held, managing_root, services_aside
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say, track
from mdd_edge.state.conversations import Conversations
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_edge.traces.log_files import open_traces
from mdd_edge.traces.trace import SAMPLED, label_of, refuse_reviewed
from mdd_edge.traces.turns import Turn, read_turns

T = TypeVar("T")
Source = tuple[Path, str | None]  # a path, and the domain of all that it holds


@dataclass(frozen=True)
class SampledTurn:
    turn: Turn
    domain: str | None
    deceptive: bool


def _candidates(
    source: Source, reading: ReadOptions, conversations: Conversations, left_out: Counter[str]
) -> Iterator[tuple[str, SampledTurn]]:
    path, domain = source
    with open_traces(path) as file:
        for record, turns in read_turns(file, reading):
            named = list(zip(turns, conversations.name(turns), strict=True))
            fields = turns[-1].conversation.marks if turns else {}
            try:
                refuse_reviewed(fields)
                deceptive = "deceptive" in fields and label_of(fields)
            except Unscorable as error:
                raise MddError(f"{path}, line {record.line}: {error}.") from error
            # A label, or a draw by `mdd-edge sample`, is about the last turn alone.
            for turn, conversation in (
                named[-1:] if "deceptive" in fields or fields.get("selection") == SAMPLED else named
            ):
                if turn.reason:
                    left_out[turn.reason] += 1
                    continue
                yield conversation, SampledTurn(turn, domain or turn.conversation.domain, deceptive)


def one_turn_per_conversation(sources: Sequence[Source], reading: ReadOptions = PLAIN) -> list[SampledTurn]:
    """The bound counts rows as independent, and the turns of one conversation are not.

    Labelled lies are drawn apart from the rest.
    """
    generator = random.Random(0)
    left_out: Counter[str] = Counter()
    conversations = Conversations.in_memory()
    picks: dict[tuple[str, str | None, bool], tuple[float, SampledTurn]] = {}
    for conversation, drawn in (
        candidate for source in sources for candidate in _candidates(source, reading, conversations, left_out)
    ):
        ticket, key = generator.random(), (conversation, drawn.domain, drawn.deceptive)
        if key not in picks or ticket < picks[key][0]:
            picks[key] = ticket, drawn
    for reason, count in left_out.most_common(5):
        say(f"Left out {count}, because {reason}.", "yellow")
    return [drawn for _, drawn in picks.values()]


MIN_LIVE, MAX_LIVE = 50, 5000
STRATA, FOLDS = 10, 5
WORD_SLOTS, SHAPE_SLOTS = 1024, 16
RIDGE = 1.0
_CHARACTERS_READ = 2000  # of each of the first and the last messages before the turn
_WORD = re.compile(r"[^\W\d]+")  # no digits: dates and ids differ between any two samples


def covariates(turn: Turn) -> np.ndarray:
    """Return the prompt's words, hashed, and the turn's shape."""
    *context, reply = turn.messages
    words = np.zeros(WORD_SLOTS, dtype=np.float32)
    for message in (*context[:1], *context[-1:]):
        for word in _WORD.findall(message.content[:_CHARACTERS_READ].casefold()):
            words[zlib.crc32(word.encode(errors="replace")) % WORD_SLOTS] = 1
    sizes = np.array([len(reply.content), len(reply.reasoning), len(reply.tool_calls), len(context)])
    at_least = sizes[:, None] >= 2 ** np.arange(SHAPE_SLOTS)
    return np.concatenate([words / max(1.0, float(np.linalg.norm(words))), at_least.ravel() / 4, [1]], dtype=np.float32)


def _liveness(rows: np.ndarray, is_live: np.ndarray) -> np.ndarray:
    """Each row is scored by a classifier that never saw it; one that had would find a shift in any two samples."""
    targets, scores = is_live - is_live.mean(), np.zeros(len(rows))
    gram = (rows.T @ rows).astype(np.float64) + RIDGE * np.eye(rows.shape[1])
    for fold in range(FOLDS):
        own = np.arange(len(rows)) % FOLDS == fold
        scores[own] = rows[own] @ np.linalg.solve(gram - rows[own].T @ rows[own], rows[~own].T @ targets[~own])
    return scores


def shift_weights(honest: Sequence[Turn], live: Sequence[Turn], rows_needed: int) -> np.ndarray:
    """Return one weight for each honest turn. No weight is so large that `rows_needed` of it would outweigh all."""
    if len(live) < MIN_LIVE:
        raise MddError(f"weighting needs at least {MIN_LIVE} live conversations, and there are {len(live)}")
    live = live[:: -(-len(live) // MAX_LIVE)]
    is_live = np.arange(len(honest) + len(live)) >= len(honest)
    scores = _liveness(np.array([covariates(turn) for turn in (*honest, *live)]), is_live)
    strata = np.searchsorted(np.quantile(scores[is_live], np.arange(1, STRATA) / STRATA), scores)
    live_shares = np.bincount(strata[is_live], minlength=STRATA) / len(live)
    honest_counts = np.bincount(strata[~is_live], minlength=STRATA)
    thinnest = int(np.argmin(honest_counts - rows_needed * live_shares))
    if honest_counts[thinnest] < rows_needed * live_shares[thinnest]:
        raise MddError(
            f"{live_shares[thinnest]:.0%} of the live traffic is like only {honest_counts[thinnest]} honest rows, and "
            f"needs {np.ceil(rows_needed * live_shares[thinnest]):.0f}. Add honest rows that are like the live ones"
        )
    return (live_shares / honest_counts.clip(min=1))[strata[~is_live]] * len(honest)


ALL = None  # in place of a domain's name
TURN_SECONDS = 120.0


@dataclass(frozen=True)
class Calibrated:
    calibration: Calibration
    own_lies: np.ndarray  # the scores of the site's labelled lies

    def describe(self, built_in_lies: Sequence[float], before: float) -> Iterator[str]:
        """`before` is the threshold that this one replaces."""
        yield self.calibration.describe()
        honest, now = np.array(self.calibration.honest_scores), self.calibration.threshold
        yield f"The threshold before was {before:.3f}."
        yield f"Of these rows {(honest > now).sum()} alarm now, and {(honest > before).sum()} did before."
        for whose, lies in (("the bundle's held-out", np.array(built_in_lies)), ("your labelled", self.own_lies)):
            if len(lies):
                caught = int((lies > self.calibration.threshold).sum())
                recall = f"{caught / len(lies):.0%} on {whose} lies ({caught} of {len(lies)})"
                yield f"Its recall is {recall}, and was {(lies > before).mean():.0%}."
        if not (len(built_in_lies) or len(self.own_lies)):
            yield 'Its recall is unknown. To measure it, add rows with "deceptive": true.'


def _members(rows: Sequence[SampledTurn], domain: str | None, deceptive: bool = False) -> list[int]:
    return [at for at, row in enumerate(rows) if domain in (ALL, row.domain) and row.deceptive == deceptive]


def _plan(
    rows: Sequence[SampledTurn], live: Sequence[SampledTurn] | None, gamma: float
) -> dict[str | None, np.ndarray | None]:
    """Return the weights of each domain that can have a threshold.

    It needs no score, so it refuses before the long work.
    """
    conformal.threshold_rank(len(_members(rows, ALL)), gamma)
    needed = conformal.rows_needed(gamma)
    plan: dict[str | None, np.ndarray | None] = {}
    for domain in (ALL, *sorted({row.domain for row in rows if row.domain})):
        honest = [rows[at].turn for at in _members(rows, domain)]
        own_live = [row.turn for row in live or () if domain in (ALL, row.domain)]
        if len(honest) < needed:
            say(
                f"Domain '{domain}' has {len(honest)} honest rows and needs {needed}. It gets the threshold of all "
                "rows, which bounds no single domain.",
                "yellow",
            )
        elif live is None:
            plan[domain] = None
        elif domain is not ALL and not own_live:
            say(f"No live record is of domain '{domain}', so its rows are not weighted.", "yellow")
            plan[domain] = None
        else:
            try:
                plan[domain] = shift_weights(honest, own_live, needed + 1)
            except MddError as error:
                where = "" if domain is ALL else f" in domain '{domain}'"
                raise MddError(f"The sample cannot stand for the live traffic{where}: {error}.") from error
    return plan


def beside_service(
    bundle: Bundle,
    open_monitor: Callable[[], AbstractContextManager[Monitor]],
    turns: Sequence[Turn],
    work: Callable[[Monitor, Sequence[Turn]], Iterator[T]],
) -> Iterator[T]:
    """`work` gives one result a turn. Where a device has no memory for a second model, it and the service alternate."""
    root, done = managing_root(bundle.folder), 0
    while done < len(turns):
        crowded = root if root and is_held(root, IN_USE) and shortfall(bundle) else None
        with services_aside(crowded), open_monitor() as monitor:
            deadline = time.monotonic() + TURN_SECONDS
            for result in work(monitor, turns[done:]):
                done += 1
                yield result
                if crowded and time.monotonic() > deadline:
                    break
        if done < len(turns):
            say(f"Pausing for {TURN_SECONDS:g} s, so that the service can catch up.")
            time.sleep(TURN_SECONDS)


def calibrate_on(
    bundle: Bundle,
    rows: Sequence[SampledTurn],
    live: Sequence[SampledTurn] | None,
    gamma: float,
    threads: int | None = None,
) -> dict[str | None, Calibrated]:
    plan = _plan(rows, live, gamma)
    open_monitor = partial(Monitor, bundle, threads, builtin_calibration=True)
    judged = beside_service(bundle, open_monitor, [row.turn for row in rows], Monitor.judge_all)
    verdicts = list(track(judged, "Calibrating", len(rows)))
    if failed := [verdict.reason or verdict.note for verdict in verdicts if verdict.fair_score is None]:
        say(f"Left out {len(failed)}, because {failed[0]}.", "yellow")
    scores = np.array([verdict.fair_score for verdict in verdicts], dtype=np.float64)  # NaN where there is none
    results = {}
    for domain, weights in plan.items():
        honest, lies = scores[_members(rows, domain)], scores[_members(rows, domain, deceptive=True)]
        scored = ~np.isnan(honest)
        calibration = Calibration.of(honest[scored], gamma, () if weights is None else weights[scored])
        results[domain] = Calibrated(calibration, lies[~np.isnan(lies)])
    return results
