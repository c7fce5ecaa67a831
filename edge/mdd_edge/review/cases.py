"""Gathers what a reviewer needs for each alarm."""

import heapq
from dataclasses import dataclass

from mdd_edge.monitor import Monitor
from mdd_edge.progress import track
from mdd_edge.review.evidence import Evidence, evidence_for
from mdd_edge.review.sources import Sources, TextGone
from mdd_edge.state.entries import Review, StoredVerdict
from mdd_edge.state.log import Log
from mdd_edge.traces.trace import Message


@dataclass(frozen=True)
class Case:
    alarm: StoredVerdict
    review: Review | None
    messages: tuple[Message, ...] = ()
    evidence: Evidence | None = None
    remark: str | None = None  # why the text or the evidence is missing


def _most_certain_first(alarm: StoredVerdict) -> tuple[float, float]:
    return -(alarm.certainty or 0), alarm.threshold - (alarm.score or 0)


def gather(log: Log, monitor: Monitor, limit: int, with_reviewed: bool) -> tuple[list[Case], int]:
    """The `limit` most certain alarms, and how many there are in all."""
    findings, sources = log.findings(), Sources(log)
    alarms = [each for each in log.alarms() if with_reviewed or each.seq not in findings]

    def case(alarm: StoredVerdict) -> Case:
        review = findings.get(alarm.seq)
        try:
            turn = sources.turn(alarm)
        except TextGone as gone:
            return Case(alarm, review, remark=f"The text is gone. {gone}")
        if alarm.bundle != monitor.bundle.id:
            remark = f"Bundle {alarm.bundle} raised this alarm. Review with that bundle to see its evidence."
            return Case(alarm, review, turn.messages, remark=remark)
        return Case(alarm, review, turn.messages, evidence_for(monitor, turn, alarm.threshold))

    chosen = heapq.nsmallest(limit, alarms, key=_most_certain_first)
    return [case(alarm) for alarm in track(chosen, "Reading alarms", len(chosen))], len(alarms)
