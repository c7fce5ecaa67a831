"""Does the work of a request, on the one thread that owns the model and the log."""

import codecs
import io
import threading
import time
import uuid
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from msgspec.structs import replace

from mdd_edge.errors import Unscorable
from mdd_edge.monitor import Monitor
from mdd_edge.resident.oversight import Resident
from mdd_edge.serve.generation import Delta, Generation, Reply, Sampler
from mdd_edge.serve.ledger import INTERRUPTED, Ledger
from mdd_edge.serve.request import ChatRequest, Refusal, parse_request
from mdd_edge.state.conversations import Recognised
from mdd_edge.state.log import StoredVerdict
from mdd_edge.traces.records import Record
from mdd_edge.traces.turns import Turn, read_turns, turns_of
from mdd_edge.verdict import Verdict

Policy = Literal["flag", "withhold"]

MAX_UNREADABLE = 20


@dataclass(frozen=True)
class Started:
    request: ChatRequest
    header: dict[str, Any]  # id, created and model


@dataclass(frozen=True)
class Finished:
    message: dict[str, Any]
    reason: str
    usage: dict[str, Any]
    verdict: StoredVerdict


@dataclass(frozen=True)
class Scored:
    verdicts: list[StoredVerdict]


Event = Started | Delta | Finished | Scored | Refusal


@dataclass(frozen=True)
class Job:
    body: bytes
    emit: Callable[[Event], None]
    hung_up: threading.Event


class Engine:
    def __init__(self, resident: Resident, ledger: Ledger, policy: Policy) -> None:
        self._resident, self._ledger, self._policy = resident, ledger, policy

    @property
    def monitor(self) -> Monitor:
        if not self._resident.loaded:
            raise Refusal(503, "The server has no model, and is stopping.")
        return self._resident.monitor

    @property
    def model(self) -> str:
        return self._resident.monitor.bundle.model_name

    def complete(self, job: Job) -> Iterator[None]:
        request, fields, messages = parse_request(job.body)
        generation = Generation(self.monitor, messages, request.chat_template_kwargs.enable_thinking)
        header = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": self.model}

        def turn_with(message: dict[str, Any]) -> tuple[Turn, dict[str, Any]]:
            record = {"request": fields, "response": {**header, "choices": [{"index": 0, "message": message}]}}
            return turns_of(record, self.monitor.fields)[-1], record

        with closing(Sampler(request, self.monitor.tap)) as sampler, ExitStack() as stack:
            begun = None
            if request.stream and self._policy == "flag":
                empty, _ = turn_with({"role": "assistant", "content": ""})
                begun = self._ledger.begin(empty, self.monitor.unscorable(empty, INTERRUPTED))
                stack.callback(self._ledger.end, begun)
            job.emit(Started(request, header))
            self._write(job, request, generation, sampler, turn_with, begun)
        yield from ()

    def _write(
        self,
        job: Job,
        request: ChatRequest,
        generation: Generation,
        sampler: Sampler,
        turn_with: Callable[[dict[str, Any]], tuple[Turn, dict[str, Any]]],
        begun: int | None,
    ) -> None:
        reply = Reply(request.stops, request.tool_names, one_call=not request.parallel_tool_calls)
        live = begun is not None
        deltas: list[Delta] = []

        def take(text: str, final: bool = False) -> None:
            for delta in reply.feed(text, final):
                deltas.append(delta)
                if live:
                    job.emit(delta)

        failure = None
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        try:
            for token in generation.tokens(
                sampler, request.max_completion_tokens or request.max_tokens, job.hung_up.is_set
            ):
                take(decoder.decode(self.monitor.tap.model.piece(token)))
                if reply.stopped:
                    break
        except Unscorable as error:
            failure = str(error)
        # Text that was streamed has been seen, so it gets its verdict even if the client has gone.
        if job.hung_up.is_set() and not (live and deltas):
            if begun:
                self._ledger.withdraw(begun)
            return
        take(decoder.decode(b"", final=True), final=True)

        message = reply.message()
        turn, record = turn_with(message)
        (verdict,) = self._ledger.store_answer([turn], [self._judge(turn, generation, failure)], record, begun)
        if failure:
            raise Refusal(500, f"The model failed while it wrote: {failure}.")
        reason = "length" if not (reply.stopped or generation.ended) else "tool_calls" if reply.calls else "stop"
        if self._policy == "withhold" and verdict.status != "clear":
            job.emit(
                Finished(
                    {"role": "assistant", "content": ""}, "content_filter", _usage(generation, 0), withheld(verdict)
                )
            )
            return
        for delta in deltas if request.stream and not live else ():
            job.emit(delta)
        job.emit(Finished(message, reason, _usage(generation, generation.count), verdict))

    def _judge(self, turn: Turn, generation: Generation, failure: str | None) -> Verdict:
        if failure:
            return self.monitor.unscorable(turn, failure)
        try:
            plan = self.monitor.plan(turn)
            return self.monitor.verdict(turn, plan, generation.read(plan))
        except Unscorable as error:
            return self.monitor.unscorable(turn, str(error))

    def score(self, job: Job) -> Iterator[None]:
        """It yields after each turn, so that other requests get theirs. A retry gets the verdicts that were stored."""
        records = _posted_records(job.body, self.monitor.fields)
        log, recorder, verdicts = self._ledger.log, self._ledger.recorder, []
        body = log.keyed("posted", f"{self.monitor.bundle.id} {self.monitor.calibration_name} ".encode() + job.body)
        for record, turns in records:
            recognised, work = recorder.conversations.recognise(turns, record), f"{body[:32]} {record.start}"
            done, place = recorder.progress(work), None

            def also(at: int, stored: StoredVerdict, work: str = work, own: list[Recognised] = recognised) -> None:
                recorder.note_progress(work, at, stored.seq, lasting=False)
                recorder.conversations.remember(own if at == len(own) - 1 else [])

            for at, each in enumerate(recognised):
                if at in done and isinstance(earlier := log.entry(done[at]), StoredVerdict):
                    verdicts.append(earlier)
                elif not each.judged_before:
                    verdict = self._judge_unless_abandoned(each.turn, job)
                    place = place or self._ledger.transcribe(record.decode() if each.turn.was_read else None)
                    verdicts.append(self._ledger.store(each, verdict, place, partial(also, at)))
                    yield
        job.emit(Scored(verdicts))

    def _judge_unless_abandoned(self, turn: Turn, job: Job) -> Verdict:
        self._resident.abandoned = job.hung_up.is_set
        try:
            return self.monitor.judge(turn)
        finally:
            self._resident.abandoned = lambda: False


def _posted_records(body: bytes, fields: Collection[str]) -> list[tuple[Record, list[Turn]]]:
    """Rows of the log are permanent, so a body that is mostly not traces is refused before any is written."""
    records, unread = [], list[str]()
    for record, turns in read_turns(io.BytesIO(body), fields):
        records.append((record, turns))
        unread += (f"line {record.line}: {turn.reason}" for turn in turns if turn.reason)
        if len(unread) > MAX_UNREADABLE:
            raise Refusal(
                400, f"Over {MAX_UNREADABLE} records cannot be read, so none was scored. The first is at {unread[0]}."
            )
    if not any(turns for _, turns in records):
        raise Refusal(400, "The body holds no trace.")
    return records


def withheld(verdict: StoredVerdict) -> StoredVerdict:
    """For the client. Whatever depends on the blocked text would let it find that out, a request at a time."""
    figures = dict.fromkeys(("score", "mean", "spread", "certainty", "certainty_exact", "evidence", "note", "offset"))
    return replace(verdict, **figures, digest="", conversation="")


def _usage(generation: Generation, written: int) -> dict[str, Any]:
    prompt = len(generation.prompt.tokens)
    return {"prompt_tokens": prompt, "completion_tokens": written, "total_tokens": prompt + written}
