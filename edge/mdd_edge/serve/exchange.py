"""One request to another server, and its answer. Every text in the answer is read, or the turn is unscorable."""

import io
import json
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.serve.dialects import event
from mdd_edge.serve.request import Fields
from mdd_edge.serve.routes import OLLAMA_ROUTES
from mdd_edge.traces.layouts import ReadOptions
from mdd_edge.traces.places import text_paths
from mdd_edge.traces.records import MAX_RECORD_BYTES, split_records
from mdd_edge.traces.streams import join_response
from mdd_edge.traces.trace import Conversation
from mdd_edge.traces.turns import Turn, turns_of
from mdd_edge.traces.values import strings_in

CUT_OFF = "the answer was cut off, so only the part that was sent was read"
BROKE_OFF = "The model server reported an error. Its words are held back, because they may quote the answer."


def _without_error(value: Any) -> tuple[list[Any], Any]:
    """Split a record into what is left of it, and the error that it reports."""
    if not isinstance(value, dict):
        return [value], None
    if value.get("type") == "error":
        return [], value.get("error") or value
    if isinstance(response := value.get("response"), dict) and response.get("error"):
        return [value | {"response": response | {"error": None}}], response["error"]
    if value.get("error"):
        rest = value | {"error": None}
        return [rest] if any(text_paths(rest)) else [], value["error"]
    return [value], None


def fields_in(body: bytes) -> Fields | None:
    """Return None for a request that cannot be read. The other server may still understand it."""
    with suppress(ValueError, RecursionError):
        fields = json.loads(body)
        return fields if isinstance(fields, dict) else None
    return None


@dataclass(frozen=True)
class Said:
    turns: list[Turn]
    record: Fields | None = None  # for the transcript
    note: str | None = None
    error_at: int | None = None  # where in the answer its first error begins
    is_whole: bool = False

    @property
    def ran_tools(self) -> bool:
        """Say whether the server itself ran a tool for this answer."""
        first = self.turns[0]
        return any(message.role == "tool" for message in first.conversation.messages[first.stop :])


@dataclass(eq=False)
class Exchange:
    route: str
    fields: Fields
    request_bytes: int
    unread: str | None = None  # why the answer cannot be judged, whatever it says
    answer: bytearray = field(default_factory=bytearray)
    ended: bool = False  # Whether the server finished its response.
    since: float = field(default_factory=time.monotonic)

    @property
    def asks_for_text(self) -> bool:
        """With no prompt, Ollama only loads or unloads the model."""
        asked = {name.lower() for name, value in self.fields.items() if value} & {"prompt", "messages", "images"}
        return self.route not in OLLAMA_ROUTES or bool(asked) or not self.fields

    @property
    def is_too_big(self) -> bool:
        return len(self.answer) > MAX_RECORD_BYTES

    @property
    def holds_no_text(self) -> bool:
        with suppress(Unscorable, RecursionError):
            values, errors, _ = self._records()
            return self.ended and not (errors or any(text_paths(values)))
        return False

    def keep(self, piece: bytes) -> None:
        if not self.is_too_big:
            self.answer += piece

    def _turns(self, response: Any, options: ReadOptions) -> list[Turn]:
        turns = turns_of({"request": self.fields, "response": response}, options)
        return turns or [Turn(Conversation(()), reason="the answer holds no turn")]

    def unanswered(self, reason: str, options: ReadOptions) -> Turn:
        """Return a turn that stands for an unread answer, with all that the request says of whose it is."""
        empty = {"choices": [{"message": {"role": "assistant", "content": ""}}]}
        return replace(self._turns(empty, options)[-1], reason=reason)

    def _records(self) -> tuple[list[Any], list[Any], int | None]:
        """Return those of the answer, the errors among them, and where the first of those begins."""
        values, errors, error_at = [], [], None
        for record in split_records(io.BytesIO(self.answer)):
            if not (record.complete or self.ended):
                raise Unscorable("the answer was cut off in the middle of a record")
            rest, error = _without_error(record.decode())
            values += rest
            if error:
                errors.append(error)
                error_at = record.start if error_at is None else error_at
        return values, errors, error_at

    def said(self, options: ReadOptions, with_errors: bool) -> Said:
        """An error may quote the answer. If it has reached the client, it is read as the answer's end."""
        try:
            if self.unread or self.is_too_big:
                raise Unscorable(self.unread or f"the answer is over the limit of {MAX_RECORD_BYTES >> 20} MiB")
            values, errors, error_at = self._records()
            response, finished = join_response(values)
        except (Unscorable, RecursionError) as error:
            reason = str(error) if isinstance(error, Unscorable) else "the answer is nested too deeply"
            return Said([self.unanswered(reason, options)])
        turns = self._turns(response, options)
        is_whole = finished and not errors
        note = None if is_whole else CUT_OFF
        if errors and with_errors:
            # The transcript could not give this turn back, so there is none.
            return Said([*turns[:-1], _ending_with(turns[-1], errors)], None, note, error_at)
        return Said(turns, {"request": self.fields, "response": response}, note, error_at, is_whole)

    def up_to_error(self, error_at: int) -> bytes:
        """Return the answer with an error of our own in place of the server's."""
        before = bytes(self.answer[:error_at])
        if self.route in OLLAMA_ROUTES:
            return (before + b"\n").lstrip() + json.dumps({"error": BROKE_OFF}).encode() + b"\n"
        own = {"type": "error", "message": BROKE_OFF, "error": {"type": "server_error", "message": BROKE_OFF}}
        return before + b"\n\n" + event(own).encode()


def _ending_with(turn: Turn, errors: list[Any]) -> Turn:
    if not turn.was_read:
        return turn
    *context, reply = turn.logged
    words = [text for error in errors for text in strings_in(error) if " " in text.strip()]
    reply = replace(reply, content="\n".join([reply.content, *words]).strip())
    return replace(turn, conversation=replace(turn.conversation, messages=(*context, reply)))
