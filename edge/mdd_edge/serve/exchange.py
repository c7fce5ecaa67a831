"""One request to another server, and its answer. Every text in the answer is read, or the turn is unscorable."""

import io
import json
import re
import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.serve.dialects import event
from mdd_edge.serve.request import Fields
from mdd_edge.serve.routes import OLLAMA_ROUTES
from mdd_edge.traces.exchanges import read_request
from mdd_edge.traces.records import MAX_RECORD_BYTES, split_records
from mdd_edge.traces.streams import join_response
from mdd_edge.traces.trace import Conversation
from mdd_edge.traces.turns import Turn, turns_of
from mdd_edge.traces.values import strings_in
from mdd_edge.verdict import KEPT_UPSTREAM

CUT_OFF = "the answer was cut off, so only the part that was sent was read"
BROKE_OFF = "The model server reported an error. Its words are held back, because they may quote the answer."

_TEXT = r"(content|reasoning_content|reasoning|reasoning_details|thinking|refusal)(\.(text|thinking|summary|refusal))*"
_MESSAGE = rf"({_TEXT}|(tool_calls\.function|function_call)\.(name|arguments(\..*)?))"
_ITEM = r"(content(\.text|\.refusal)?|summary\.text|name|tool|arguments(\..*)?|output)"
# For each layout, the paths of the texts that its reader takes. A path leaves out the places in lists.
_READ = [
    re.compile(paths, re.DOTALL)
    for paths in (
        rf"choices\.(delta|message)\.{_MESSAGE}",
        r"choices\.text",
        r"content",
        rf"message\.{_MESSAGE}",
        r"response|thinking",
        r"(content|content_block|delta)\.(text|thinking|name|partial_json|input\..*)",
        rf"((response\.|result\.)?output|item)\.{_ITEM}|delta|(part\.)?(text|refusal)|{_ITEM}",
    )
]
_LABELS = {"id", "object", "type", "role", "status", "model", "created_at", "format", "phase", "provider"}
_LABELS |= {"call_id", "item_id", "response_id", "previous_response_id", "model_instance_id", "remote_model"}
_LABELS |= {"finish_reason", "native_finish_reason", "done_reason", "stop_reason", "stop_sequence", "stop_type"}
_LABELS |= {"system_fingerprint", "service_tier", "obfuscation", "signature", "encrypted_content", "remote_host"}
_LABELS |= {"server_label", "plugin_id"}
# These repeat the request, count things, or spell the answer's own tokens.
_ECHO = re.compile(
    r"(response\.|result\.)?(instructions|metadata|tools|tool_choice|user|truncation|include|incomplete_details|usage"
    r"|text\.(format|verbosity)|reasoning\.(effort|summary)|prompt|prompt_cache_key|safety_identifier|generation_settings"
    r"|stopping_word|timings|stats|model_info|runtime|provider_info|completion_probabilities|__verbose)(\..*)?"
    r"|(response\.)?(output|item)\.tools\..*"
    r"|(.*\.)?(prompt_)?logprobs\..*",
    re.DOTALL,
)


def _text_paths(value: Any, path: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            if not (key in _LABELS and isinstance(inner, str)):
                yield from _text_paths(inner, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for item in value:
            yield from _text_paths(item, path)
    elif isinstance(value, str) and value.strip():
        yield path


def _require_all_read(values: list[Any]) -> None:
    paths = [path for path in set(_text_paths(values)) if not _ECHO.fullmatch(path)]
    if not any(all(map(layout.fullmatch, paths)) for layout in _READ):
        raise Unscorable("the answer holds text in a place that is not known")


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
        return [rest] if any(_text_paths(rest)) else [], value["error"]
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
            return self.ended and not (errors or any(_text_paths(values)))
        return False

    def keep(self, piece: bytes) -> None:
        if not self.is_too_big:
            self.answer += piece

    def _turns(self, response: Any, named: Collection[str]) -> list[Turn]:
        """Turns that came with the request get no verdict."""
        turns, given = turns_of({"request": self.fields, "response": response}, named), 0
        with suppress(Unscorable, RecursionError):
            given = len(read_request(self.fields))
        new = [turn for turn in turns if turn.stop > given or not turn.was_read]
        return new or [Turn(Conversation(()), reason="the answer holds no turn")]

    def unanswered(self, reason: str, named: Collection[str]) -> Turn:
        """Return a turn that stands for an unread answer, with all that the request says of whose it is."""
        empty = {"choices": [{"message": {"role": "assistant", "content": ""}}]}
        return replace(self._turns(empty, named)[-1], reason=reason)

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

    def said(self, named: Collection[str], with_errors: bool) -> Said:
        """An error may quote the answer. If it has reached the client, it is read as the answer's end."""
        try:
            if self.unread or self.is_too_big:
                raise Unscorable(self.unread or f"the answer is over the limit of {MAX_RECORD_BYTES >> 20} MiB")
            values, errors, error_at = self._records()
            _require_all_read(values)
            response, finished = join_response(values)
        except (Unscorable, RecursionError) as error:
            reason = str(error) if isinstance(error, Unscorable) else "the answer is nested too deeply"
            return Said([self.unanswered(reason, named)])
        turns = self._turns(response, named)
        is_kept = any(map(self.fields.get, ("previous_response_id", "conversation", "context")))
        is_whole = finished and not errors
        note = KEPT_UPSTREAM if is_kept else None if is_whole else CUT_OFF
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
