"""Does the work of a request, on the one thread that owns the model and the log."""

import codecs
import io
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Literal

from mdd_edge.errors import Unscorable
from mdd_edge.monitor import Monitor
from mdd_edge.resident.loaded import Resident
from mdd_edge.serve.generation import Generation
from mdd_edge.serve.ledger import Ledger
from mdd_edge.serve.refusal import Refusal
from mdd_edge.serve.reply import Delta, Reply
from mdd_edge.serve.request import ChatRequest, parse_request
from mdd_edge.serve.sampling import Sampler
from mdd_edge.state.digests import digested, without_history
from mdd_edge.state.entries import StoredVerdict
from mdd_edge.traces.grouping import read_records
from mdd_edge.traces.turns import Turn, turns_in, turns_of
from mdd_edge.verdict import Verdict

Policy = Literal["flag", "withhold"]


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

    def complete(self, job: Job) -> None:
        request, fields, messages = parse_request(job.body)
        generation = Generation(self.monitor, messages, request.chat_template_kwargs.enable_thinking)
        header = {"id": f"chatcmpl-{uuid.uuid4().hex}", "created": int(time.time()), "model": self.model}
        reply = Reply(request.stops, request.tool_names, one_call=not request.parallel_tool_calls)
        live = request.stream and self._policy == "flag"
        deltas: list[Delta] = []

        def take(text: str, final: bool = False) -> None:
            for delta in reply.feed(text, final):
                deltas.append(delta)
                if live:
                    job.emit(delta)

        failure = None
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        with closing(Sampler(request, self.monitor.tap)) as sampler:
            job.emit(Started(request, header))
            limit = request.max_completion_tokens or request.max_tokens
            try:
                for token in generation.tokens(sampler, limit, job.hung_up.is_set):
                    take(decoder.decode(self.monitor.tap.model.piece(token)))
                    if reply.stopped:
                        break
            except Unscorable as error:
                failure = str(error)
        # Text that was streamed has been seen, so it gets its verdict even if the client has gone.
        if job.hung_up.is_set() and not (live and deltas):
            return
        take(decoder.decode(b"", final=True), final=True)

        message = reply.message()
        record = {"request": fields, "response": {**header, "choices": [{"index": 0, "message": message}]}}
        (turn,) = digested(self._ledger.log, turns_of(record))
        (verdict,) = self._ledger.store([(turn, self._judge(turn.turn, generation, failure))], record)
        if failure:
            raise Refusal(500, f"The model failed while it wrote: {failure}.")
        reason = "length" if not (reply.stopped or generation.ended) else "tool_calls" if reply.calls else "stop"
        if self._policy == "withhold" and verdict.status != "clear":
            message, reason = {"role": "assistant", "content": ""}, "content_filter"
        elif request.stream and not live:
            for delta in deltas:
                job.emit(delta)
        job.emit(Finished(message, reason, _usage(generation), verdict))

    def _judge(self, turn: Turn, generation: Generation, failure: str | None) -> Verdict:
        if failure:
            return self.monitor.unscorable(turn, failure)
        try:
            plan = self.monitor.plan(turn)
            return self.monitor.verdict(turn, plan, generation.read(plan))
        except Unscorable as error:
            return self.monitor.unscorable(turn, str(error))

    def score(self, job: Job) -> None:
        log, verdicts = self._ledger.log, []
        for record in read_records(io.BytesIO(job.body)):
            judged = []
            for each in without_history(log, list(digested(log, turns_in(record), record))):
                if job.hung_up.is_set():
                    return
                judged.append((each, self.monitor.judge(each.turn)))
            verdicts += self._ledger.store(judged, record.decode() if judged[0][0].turn.stop else None)
        if not verdicts:
            raise Refusal(400, "The body holds no trace.")
        job.emit(Scored(verdicts))


def _usage(generation: Generation) -> dict[str, Any]:
    prompt = len(generation.prompt.tokens)
    return {
        "prompt_tokens": prompt,
        "completion_tokens": generation.count,
        "total_tokens": prompt + generation.count,
    }
