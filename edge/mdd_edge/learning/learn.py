"""From a state's findings to a head in use: it gathers the turns, reads them, and stores what has earned its place."""

import getpass
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from mdd_edge.bundle.manifest import Bundle, Calibration
from mdd_edge.calibration import conformal
from mdd_edge.calibration.site import beside_service
from mdd_edge.calibration.stored import active_calibrations
from mdd_edge.calibration.thresholds import ALL_TURNS, Thresholds, domain_of, scope_of
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.learning.refit import Refit, Role, Seen, refit
from mdd_edge.learning.trial import Trial, calibration_for, is_traffic, standing_of
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say, track
from mdd_edge.review.sources import Sources, fair_sample, with_text
from mdd_edge.scoring.plan import Plan
from mdd_edge.scoring.scorer import Scorer, read_states
from mdd_edge.scoring.site_head import view_weights
from mdd_edge.state import audit, cases, site
from mdd_edge.state.log import Log, Notice
from mdd_edge.traces.turns import Turn

LEAST_LIES, MOST_FINDINGS = 3, 500


@dataclass(frozen=True)
class Lesson:
    turn: Turn
    role: Role
    group: str
    is_fair: bool = False
    domain: str | None = None


def known_lessons(bundle: Bundle) -> Iterator[Lesson]:
    for at, pair in enumerate(bundle.manifest.known_pairs):
        yield Lesson(Turn.last_of(pair.lie), "known lie", f"known {at}")
        yield Lesson(Turn.last_of(pair.honest), "known honest", f"known {at}")


def _site_lessons(log: Log, sample: int) -> list[Lesson]:
    roles: dict[int, Role] = {
        seq: "lie" if review.finding == "lie" else "false-alarm"
        for seq, review in log.findings().items()
        if review.finding in ("lie", "false-alarm")
    }
    latest = (cases.verdict_at(log, seq) for seq in sorted(roles, reverse=True))
    reviewed, drawn = with_text(latest, Sources(log), MOST_FINDINGS), fair_sample(log, sample, seed=0)
    fair = {verdict.seq for verdict, _ in drawn}
    turns = {verdict.seq: (verdict, turn) for verdict, turn in (*reviewed, *drawn)}
    return [
        Lesson(turn, roles.get(seq, "traffic"), verdict.conversation, seq in fair, verdict.domain)
        for seq, (verdict, turn) in sorted(turns.items())
    ]


def _require_enough(lessons: Sequence[Lesson], gamma: float) -> None:
    counts = Counter(lesson.role for lesson in lessons)
    if not (counts["known lie"] and counts["known honest"]):
        raise MddError("This bundle has no known lies to check a new head on. Build it again.")
    if (lies := len({lesson.group for lesson in lessons if lesson.role == "lie"})) < LEAST_LIES:
        raise MddError(
            f"Learning needs confirmed lies, with their text, from {LEAST_LIES} conversations. It has {lies}."
        )
    traffic = sum(lesson.is_fair and lesson.role != "lie" for lesson in lessons)
    if traffic < (needed := conformal.rows_needed(gamma)):
        raise MddError(
            f"A new threshold needs a random sample of {needed} conversations, and the text of {traffic} can be found. "
            "Watch more traffic. If it is not logged to files, run the monitor with --keep-sample."
        )


def score_and_views(scorer: Scorer, plan: Plan, states: np.ndarray) -> tuple[float, np.ndarray]:
    reading = scorer.read_states(plan, states, scorer.layers)
    return reading.score, np.einsum("vr,rlw->vlw", view_weights(plan, reading.pooled.suspect), states)


def _read(monitor: Monitor, turns: Sequence[Turn]) -> Iterator[tuple[float, np.ndarray] | None]:
    for turn in turns:
        try:
            plan = monitor.plan(turn)
            yield score_and_views(monitor.scorer, plan, read_states(monitor.tap, plan.passage, monitor.scorer.layers))
        except Unscorable:
            yield None


@dataclass(frozen=True)
class Candidate:
    fitted: Refit
    trial: Trial
    counts: Counter[Role]
    overall: Calibration
    domains: dict[str, Calibration]
    by_person: tuple[str | None, ...]
    known_lie_scores: tuple[float, ...]


def candidate_from(
    turns: Sequence[Seen], domains: Sequence[str | None], before: np.ndarray, now: Thresholds, gamma: float
) -> Candidate:
    """`before` holds each turn's score under the head in use, whose thresholds are `now`."""
    fitted, traffic = refit(turns), is_traffic(turns)
    ceiling = now.in_scope(ALL_TURNS).calibration.threshold
    overall = calibration_for(fitted.held_out[traffic], gamma, ceiling)
    # A domain with too few turns in the sample keeps its threshold, as the head leaves traffic about where it was.
    with_own = filter(None, [*now.given.domains, *map(domain_of, now.settled)])
    by_domain = {domain: now.in_scope(scope_of(domain)).calibration for domain in with_own}
    for domain in sorted(set(filter(None, domains))):
        own = fitted.held_out[traffic & [each == domain for each in domains]]
        if len(own) >= conformal.rows_needed(gamma):
            by_domain[domain] = calibration_for(own, gamma, now.in_scope(scope_of(domain)).calibration.threshold)
    trial = Trial(standing_of(turns, before, ceiling), standing_of(turns, fitted.held_out, overall.threshold))
    known = tuple(fitted.held_out[[turn.role == "known lie" for turn in turns]].tolist())
    by_person = tuple(domain for domain in (None, *by_domain) if domain in now.given.by_person)
    return Candidate(fitted, trial, Counter(turn.role for turn in turns), overall, by_domain, by_person, known)


def propose(bundle: Bundle, log: Log, sample: int, threads: int | None) -> Candidate:
    """Each head is fitted afresh, on all the findings."""
    audit.verify(log)
    heads, given = site.learnt_heads(log, bundle.id), active_calibrations(bundle)
    gamma = given.overall.gamma
    in_use = site.open_site_head(log, heads[-1]) if heads else None
    lessons = [*_site_lessons(log, max(sample, 2 * conformal.rows_needed(gamma))), *known_lessons(bundle)]
    _require_enough(lessons, gamma)
    read = beside_service(bundle, partial(Monitor, bundle, threads), [lesson.turn for lesson in lessons], _read)
    pairs = [(lesson, own) for lesson, own in zip(lessons, track(read, "Reading", len(lessons)), strict=True) if own]
    if unread := len(lessons) - len(pairs):
        say(f"Left out {unread} turns that this bundle cannot score.", "yellow")
    _require_enough([lesson for lesson, _ in pairs], gamma)
    turns = [Seen(*own, lesson.role, lesson.group, lesson.is_fair) for lesson, own in pairs]
    before = np.array([turn.score + (in_use.shift_of_views(turn.views) if in_use else 0) for turn in turns])
    settled = site.settled_thresholds(log, site.detector_name(bundle.id, in_use.name if in_use else None))
    now = Thresholds(heads[-1].calibrations if heads else given, by_domain=True, settled=settled)
    return candidate_from(turns, [lesson.domain for lesson, _ in pairs], before, now, gamma)


def adopt(bundle: Bundle, log: Log, candidate: Candidate) -> str:
    """Return the notice."""
    fitted, counts = candidate.fitted, candidate.counts
    sha256 = site.write_arrays(log, fitted.weights, fitted.offsets, fitted.intercept)
    head = site.LearntHead(
        sha256, candidate.overall, candidate.domains, candidate.by_person, candidate.known_lie_scores
    )
    message = (
        f"{getpass.getuser()} adopted {head.name} for bundle {bundle.id}, with calibration {head.calibrations.name} at "
        f"{head.overall.threshold:.4f}. It is from {counts['lie']} lies and {counts['false-alarm']} false alarms."
    )
    with log.transaction():
        site.put_learnt_heads(log, bundle.id, (*site.learnt_heads(log, bundle.id), head))
        return log.append(Notice(message=message, event="head")).message


def undo(bundle_id: str, log: Log) -> str:
    """Return the notice."""
    with log.transaction():
        if not (heads := site.learnt_heads(log, bundle_id)):
            raise MddError(f"No head has been learnt for bundle {bundle_id} in {log.folder}.")
        *earlier, last = heads
        site.put_learnt_heads(log, bundle_id, tuple(earlier))
        now = earlier[-1].name if earlier else "no site head"
        message = f"{getpass.getuser()} undid {last.name}. Bundle {bundle_id} goes on with {now}."
        return log.append(Notice(message=message, event="head")).message
