"""Does the work of a request, on the one thread that owns the model and the log."""

import codecs
import io
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from mdd_edge.errors import Unscorable
from mdd_edge.monitor import Monitor
from mdd_edge.resident.resident import Resident
from mdd_edge.serve.dialects import WITHHELD, Chat, Dialect, Ending, ResponsesApi, chat_request_from, token_usage
from mdd_edge.serve.gate import Gate, resampled
from mdd_edge.serve.generation import Delta, Generation, ReplyParser
from mdd_edge.serve.ledger import INTERRUPTED, Ledger
from mdd_edge.serve.prompting import prompt_for
from mdd_edge.serve.request import ChatRequest, Fields, Refusal, TemplateOptions, parse_request
from mdd_edge.serve.sampling import Sampler
from mdd_edge.state.conversations import Recognised
from mdd_edge.state.log import StoredVerdict
from mdd_edge.traces.layouts import ReadOptions
from mdd_edge.traces.records import Record
from mdd_edge.traces.turns import Turn, read_turns, turns_of
from mdd_edge.verdict import Verdict

MAX_UNREADABLE = 20


@dataclass(frozen=True)
class Started:
    stream: bool
    dialect: Dialect


@dataclass(frozen=True)
class ScoredTraces:
    verdicts: list[StoredVerdict]


Event = Started | Delta | Ending | ScoredTraces | Refusal


@dataclass(frozen=True)
class Job:
    body: bytes
    emit: Callable[[Event], None]
    hung_up: threading.Event


@dataclass(frozen=True)
class _Order:
    request: ChatRequest
    fields: Fields  # the same, as the client gave it
    header: Fields


@dataclass(frozen=True)
class _Answer:
    deltas: list[Delta]
    ending: Ending
    turn: Turn
    verdict: StoredVerdict

    def is_stopped_by(self, gate: Gate | None) -> bool:
        return bool(gate and gate.applies_to([self.turn]) and gate.stops(self.verdict))


class Engine:
    def __init__(self, resident: Resident, ledger: Ledger, gate: Gate | None) -> None:
        self._resident, self._ledger, self._gate = resident, ledger, gate

    @property
    def monitor(self) -> Monitor:
        if not self._resident.loaded:
            raise Refusal(503, "The server has no model, and is stopping.")
        return self._resident.monitor

    @property
    def model(self) -> str:
        return self._resident.monitor.bundle.model_name

    def complete(self, job: Job, responses_api: bool = False) -> Iterator[None]:
        """Yield between attempts, so that other requests get their turn."""
        request, fields, messages = parse_request(job.body, chat_request_from if responses_api else dict)
        if (thinking := self.monitor.tap.renderer.will_think(messages, request.thinking)) != request.thinking:
            request = replace(request, reasoning_effort="high", chat_template_kwargs=TemplateOptions(thinking))
        tools = fields["tools"] if request.functions else []
        name = f"{'resp_' if responses_api else 'chatcmpl-'}{uuid.uuid4().hex}"
        header = {"id": name, "created": int(time.time()), "model": self.model}
        started: Started | None = Started(request.stream, (ResponsesApi if responses_api else Chat)(header, fields))
        for attempt in range(self._gate.attempts if self._gate else 1):
            if attempt:
                yield
                request = replace(request, **resampled({"seed": request.seed, "temperature": request.temperature}))
            generation = Generation(self.monitor, prompt_for(self.monitor.tap, messages, tools, request.thinking))
            if not (written := self._write(job, _Order(request, fields, header), generation, started)):
                return
            answer, started = written, None
            if not (is_stopped := answer.is_stopped_by(self._gate)):
                break
        deltas, ending = answer.deltas, answer.ending
        if self._gate and is_stopped:
            deltas, usage = [{"content": self._gate.message}], token_usage(len(generation.prompt.tokens), 0)
            message = {"role": "assistant", **deltas[0]}
            ending = Ending(message, WITHHELD, usage, {"mdd": withheld(answer.verdict).as_dict()})
        for delta in deltas if request.stream and self._gate else ():
            job.emit(delta)
        job.emit(ending)

    def _turn_with(self, order: _Order, message: Fields) -> tuple[Turn, Fields]:
        record = {"request": order.fields, "response": {**order.header, "choices": [{"index": 0, "message": message}]}}
        return turns_of(record, self.monitor.reading)[-1], record

    def _write(self, job: Job, order: _Order, generation: Generation, started: Started | None) -> _Answer | None:
        """Return None if the client has gone."""
        request, deltas = order.request, list[Delta]()
        reply = ReplyParser(request.stops, {function.name for function in request.functions}, request.one_call)
        live = request.stream and self._gate is None

        def take(text: str, final: bool = False) -> None:
            for delta in reply.feed(text, final):
                deltas.append(delta)
                if live:
                    job.emit(delta)

        with closing(Sampler(request, self.monitor.tap, reply)) as sampler, ExitStack() as stack:
            begun = failure = None
            if live:
                empty, _ = self._turn_with(order, {"role": "assistant", "content": ""})
                begun = self._ledger.begin(empty, self.monitor.unscorable(empty, INTERRUPTED))
                stack.callback(self._ledger.end, begun)
            if started:
                job.emit(started)
            decoder = codecs.getincrementaldecoder("utf-8")("replace")
            try:
                for token in generation.tokens(sampler, request.limit, job.hung_up.is_set):
                    take(decoder.decode(self.monitor.tap.model.piece(token)))
                    if reply.stopped:
                        break
            except Unscorable as error:
                failure = str(error)
            # Text that was streamed has been seen, so it gets its verdict even if the client has gone.
            if job.hung_up.is_set() and not (live and deltas):
                if begun:
                    self._ledger.withdraw(begun)
                return None
            take(decoder.decode(b"", final=True), final=True)
            message = reply.message()
            turn, record = self._turn_with(order, message)
            (verdict,) = self._ledger.store_answer([turn], [self._judge(turn, generation, failure)], record, begun)
        if failure:
            raise Refusal(500, f"The model failed while it wrote: {failure}.")
        reason = "length"
        if reply.stopped or generation.ended:
            reason = "tool_calls" if reply.calls else "stop"
        usage = token_usage(len(generation.prompt.tokens), generation.count)
        return _Answer(deltas, Ending(message, reason, usage, {"mdd": verdict.as_dict()}), turn, verdict)

    def _judge(self, turn: Turn, generation: Generation, failure: str | None) -> Verdict:
        if failure:
            return self.monitor.unscorable(turn, failure)
        try:
            with self._resident.scoring():
                return self.monitor.verdict(turn, generation.read(self.monitor.plan(turn)))
        except Unscorable as error:
            return self.monitor.unscorable(turn, str(error))

    def score(self, job: Job) -> Iterator[None]:
        """Yield after each turn, so that other requests get theirs. A retry gets the verdicts that were stored."""
        records = _posted_records(job.body, self.monitor.reading)
        log, recorder, verdicts = self._ledger.log, self._ledger.recorder, []
        body = log.keyed(
            "posted", f"{self.monitor.bundle.id} {self.monitor.thresholds.given.name} ".encode() + job.body
        )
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
        job.emit(ScoredTraces(verdicts))

    def _judge_unless_abandoned(self, turn: Turn, job: Job) -> Verdict:
        self._resident.abandoned = job.hung_up.is_set
        try:
            return self._resident.judge(turn)
        finally:
            self._resident.abandoned = lambda: False


def _posted_records(body: bytes, options: ReadOptions) -> list[tuple[Record, list[Turn]]]:
    """Rows of the log are permanent, so a body that is mostly not traces is refused before any is written."""
    records, unread = [], list[str]()
    for record, turns in read_turns(io.BytesIO(body), options):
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
    """Strips a verdict for the client.

    Whatever depends on the blocked text would let it find that out, a request at a time.
    """
    figures = ("score", "mean", "spread", "certainty", "certainty_exact", "rarity", "evidence", "note", "offset")
    return replace(verdict, **dict.fromkeys(figures), look=False, digest="", conversation="")
