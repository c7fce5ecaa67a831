"""From a state's findings to a head in use: it gathers the turns, reads them, and stores what has earned its place."""

import getpass
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import get_args

import numpy as np
from msgspec import Struct

from mdd_edge import conformal
from mdd_edge.bundle.calibrations import Calibrations, active_calibrations
from mdd_edge.bundle.manifest import Bundle, Calibration
from mdd_edge.bundle.thresholds import ALL_TURNS, Thresholds, domain_of, scope_of
from mdd_edge.calibration.site import beside_service
from mdd_edge.errors import MddError, Unscorable
from mdd_edge.learning.refit import ReadTurn, Refit, Role, is_traffic, refit
from mdd_edge.learning.trial import Trial, calibration_for, merit_of, same_standing
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say, track
from mdd_edge.review.sources import Sources, fair_sample, with_text
from mdd_edge.scoring.plan import Plan
from mdd_edge.scoring.scorer import Scorer, read_states
from mdd_edge.scoring.site_head import view_weights
from mdd_edge.state import audit, cases, site
from mdd_edge.state.log import SETTLED, Log, Notice
from mdd_edge.state.times import now_in_utc
from mdd_edge.traces.turns import Turn

LEAST_LIES, MOST_FINDINGS = 3, 500


@dataclass(frozen=True)
class Lesson:
    turn: Turn
    role: Role
    group: str
    is_fair: bool = False
    domain: str | None = None
    found_at: int = 0  # the row of its finding


def known_lessons(bundle: Bundle) -> Iterator[Lesson]:
    for at, pair in enumerate(bundle.manifest.known_pairs):
        yield Lesson(Turn.last_of(pair.lie), "known lie", f"known {at}")
        yield Lesson(Turn.last_of(pair.honest), "known honest", f"known {at}")


def _site_lessons(log: Log, sample: int) -> Iterator[Lesson]:
    findings = {seq: review for seq, review in log.findings().items() if review.outcome in SETTLED}
    latest = (cases.verdict_at(log, seq) for seq in sorted(findings, reverse=True))
    reviewed, drawn = with_text(latest, Sources(log), MOST_FINDINGS), fair_sample(log, sample, seed=0)
    fair = {verdict.seq for verdict, _ in drawn}
    for seq, (verdict, turn) in sorted({found[0].seq: found for found in (*reviewed, *drawn)}.items()):
        lesson = Lesson(turn, "traffic", verdict.conversation, seq in fair, verdict.domain)
        if review := findings.get(seq):
            lesson = replace(lesson, role="lie" if review.finding == "lie" else "false-alarm", found_at=review.seq)
        yield lesson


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


def _gamma_for(domain: str | None, given: Calibrations, bundle: Bundle) -> float:
    """A person's choice of gamma outlasts the head that it was made under."""
    chosen = domain if domain in given.by_person else None
    return given.of(chosen).calibration.gamma if chosen in given.by_person else bundle.manifest.calibration.gamma


def candidate_from(
    turns: Sequence[ReadTurn],
    domains: Sequence[str | None],
    before: np.ndarray,
    now: Thresholds,
    gamma_for: Callable[[str | None], float],
) -> Candidate:
    """`before` holds each turn's held-out score under the head in use, whose thresholds are `now`."""
    fitted, traffic = refit(turns), is_traffic(turns)
    ceiling = min(now.in_scope(scope).calibration.threshold for scope in (ALL_TURNS, scope_of(None)))
    moved = partial(same_standing, before[traffic], fitted.held_out[traffic])
    overall = calibration_for(fitted.held_out[traffic], gamma_for(None), moved(ceiling))
    # A domain with too few turns in the sample keeps its threshold, as the head leaves traffic about where it was.
    with_own = filter(None, [*now.given.domains, *map(domain_of, now.settled)])
    by_domain = {domain: now.in_scope(scope_of(domain)).calibration for domain in with_own}
    for domain in sorted(set(filter(None, domains))):
        own = fitted.held_out[traffic & [each == domain for each in domains]]
        if len(own) >= conformal.rows_needed(gamma := gamma_for(domain)):
            by_domain[domain] = calibration_for(own, gamma, moved(now.in_scope(scope_of(domain)).calibration.threshold))
    trial = Trial(merit_of(turns, before, ceiling), merit_of(turns, fitted.held_out, overall.threshold))
    known = tuple(fitted.held_out[[turn.role == "known lie" for turn in turns]].tolist())
    by_person = tuple(domain for domain in (None, *by_domain) if domain in now.given.by_person)
    return Candidate(fitted, trial, Counter(turn.role for turn in turns), overall, by_domain, by_person, known)


def _scores_before(turns: Sequence[ReadTurn], lessons: Sequence[Lesson], in_use: site.LearntHead | None) -> np.ndarray:
    """A head in use would flatter itself on its own findings. So its fit is repeated, to hold them out too."""
    if not in_use:
        return np.array([turn.score for turn in turns])
    is_new = (lesson.found_at > in_use.findings_through for lesson in lessons)
    as_then = [replace(turn, role="traffic") if new else turn for turn, new in zip(turns, is_new, strict=True)]
    return refit(as_then).held_out


class Proposal(Struct, frozen=True):
    """A head that has been fitted and tried, and waits for a person to adopt it."""

    format: int
    time: str
    bundle: str
    replaces: str | None
    head: site.LearntHead
    trial: Trial
    counts: dict[Role, int]

    def comparison(self) -> Iterator[tuple[str, str, str]]:
        """Yield each figure's name, its value now, and its value with the new head."""
        old, new = (each.described(self.counts) for each in (self.trial.old, self.trial.new))
        return ((name, old[name], new[name]) for name in old)


def _name_in_use(log: Log, bundle_id: str) -> str | None:
    heads = site.learnt_heads(log, bundle_id)
    return heads[-1].name if heads else None


def last_proposal(log: Log) -> Proposal | None:
    """Return it only while the head that it was compared with is still in use."""
    proposal = site.stored(log, "proposal", Proposal)
    return proposal if proposal and proposal.replaces == _name_in_use(log, proposal.bundle) else None


def propose(bundle: Bundle, log: Log, sample: int, threads: int | None) -> Proposal:
    """Fit a head afresh, on all the findings, and keep it for `adopt`."""
    through = audit.verify(log).head.seq
    in_use = next(reversed(site.learnt_heads(log, bundle.id)), None)
    settled = site.settled_thresholds(log, site.detector_name(bundle.id, in_use.name if in_use else None))
    now = Thresholds(in_use.calibrations if in_use else active_calibrations(bundle), by_domain=True, settled=settled)
    gamma_for = partial(_gamma_for, given=now.given, bundle=bundle)
    lessons = [*_site_lessons(log, max(sample, 2 * conformal.rows_needed(gamma_for(None)))), *known_lessons(bundle)]
    _require_enough(lessons, gamma_for(None))
    reading = beside_service(bundle, partial(Monitor, bundle, threads), [lesson.turn for lesson in lessons], _read)
    read = list(zip(lessons, track(reading, "Reading", len(lessons)), strict=True))
    turns = [ReadTurn(*own, lesson.role, lesson.group, lesson.is_fair) for lesson, own in read if own]
    if unread := len(lessons) - len(turns):
        say(f"Left out {unread} turns that this bundle cannot score.", "yellow")
    _require_enough(lessons := [lesson for lesson, own in read if own], gamma_for(None))
    before = _scores_before(turns, lessons, in_use)
    candidate = candidate_from(turns, [lesson.domain for lesson in lessons], before, now, gamma_for)
    fitted = candidate.fitted
    sha256 = site.write_arrays(log, fitted.weights, fitted.offsets, fitted.intercept)
    head = site.LearntHead(
        sha256, candidate.overall, candidate.domains, candidate.by_person, candidate.known_lie_scores, through
    )
    counts = {role: candidate.counts[role] for role in get_args(Role)}
    replaces = in_use.name if in_use else None
    proposal = Proposal(site.SITE_FORMAT, now_in_utc(), bundle.id, replaces, head, candidate.trial, counts)
    with log.transaction():
        superseded = site.stored(log, "proposal", Proposal)
        site.put(log, "proposal", proposal)
        if superseded and superseded.head.sha256 != sha256:
            site.erase_unless_adopted(log, superseded.bundle, superseded.head)
    return proposal


def adopt(log: Log, proposal: Proposal, person: str) -> str:
    """Return the notice."""
    head, counts = proposal.head, proposal.counts
    message = (
        f"{person} adopted {head.name} for bundle {proposal.bundle}, with calibration {head.calibrations.name} at "
        f"{head.overall.threshold:.4f}. It is from {counts['lie']} lies and {counts['false-alarm']} false alarms."
    )
    with log.transaction():
        if any(proposal.trial.objections()) or proposal.replaces != _name_in_use(log, proposal.bundle):
            raise MddError("This head has not been shown to be better than the one in use now. Nothing was changed.")
        site.put_learnt_heads(log, proposal.bundle, (*site.learnt_heads(log, proposal.bundle), head))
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
