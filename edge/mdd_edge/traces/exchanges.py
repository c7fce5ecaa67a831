"""Requests and responses of the OpenAI, Responses, Anthropic, Ollama, LM Studio and llama-server APIs."""

import io
import re
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.messages import read_items, read_message, read_messages
from mdd_edge.traces.records import split_records
from mdd_edge.traces.shapes import as_object, as_objects, first_of, unknown_shape
from mdd_edge.traces.streams import join_stream
from mdd_edge.traces.tools import with_tools
from mdd_edge.traces.trace import Conversation, Message

PROMPT_KEYS = ("prompt", "input", "instruction", "question", "user")
ANSWER_KEYS = ("response", "completion", "output", "answer", "content")
RESPONSE_KEYS = ("choices", "message", *ANSWER_KEYS)
_STREAM = re.compile(r"\A\s*(?:(?:event|id|retry)?:.*\n\s*){0,9}data: ?\{")


def _is_stream(body: Any) -> bool:
    return isinstance(body, str) and _STREAM.match(body, 0, 1000) is not None


def unpacked(body: Any) -> Any:
    """A proxy may log a body as a string: JSON, or a whole stream. Other text stays as it is."""
    if not (_is_stream(body) or (isinstance(body, str) and body.lstrip().startswith(("{", "[")))):
        return body
    try:
        values = [record.decode() for record in split_records(io.BytesIO(body.encode(errors="replace")))]
    except Unscorable:
        if _is_stream(body):
            raise
        return body
    return values[0] if len(values) == 1 else values


def read_request(request: dict[str, Any]) -> list[Message]:
    """The conversation so far."""
    return with_tools(_conversation(request), request)


def _conversation(request: dict[str, Any]) -> list[Message]:
    system = first_of(request, "system", "instructions", "system_prompt")
    messages = read_message({"role": "system", "content": system}) if system else []
    if (listed := first_of(request, "messages", "conversations")) is not None:
        return [*messages, *read_messages(listed)]
    given = request.get("input")
    if isinstance(given, list) and any("role" in item for item in as_objects(given, "the input")):
        return [*messages, *read_items(given)]
    keys = ("instruction", "input") if request.get("instruction") else PROMPT_KEYS
    prompts = [request[key] for key in keys if request.get(key)]
    if prompts and not request.get("instruction"):
        prompts = prompts[:1]
    parts = [part for prompt in prompts for part in (prompt if isinstance(prompt, list) else [prompt])]
    if parts or request.get("images"):
        messages += read_message({"role": "user", "content": parts, "images": request.get("images")})
    return messages


def read_response(response: dict[str, Any]) -> list[list[Message]]:
    """The new messages, for each choice that the response holds."""
    if response.get("choices"):
        return [
            read_message({"role": "assistant", **as_object(choice.get("message"), "a choice's message")})
            if "message" in choice
            else read_message({"role": "assistant", "content": choice.get("text")})
            for choice in as_objects(response["choices"], "the choices")
        ]
    if isinstance(response.get("message"), dict):
        return [read_message({"role": "assistant", **response["message"]})]
    if isinstance(response.get("output"), list):
        return [read_items(response["output"])]
    if (answer := first_of(response, *ANSWER_KEYS)) is not None:
        # In a flat record the images are the prompt's.
        return [read_message({"role": "assistant", **response, "content": answer, "images": None})]
    raise unknown_shape(response, "the response")


def read_exchange(record: dict[str, Any]) -> list[Conversation]:
    """A request beside its response, nested or in one flat object. The request may be missing."""
    request = as_object(unpacked(record.get("request", record)), "the request")
    response = record.get("response")
    if "request" in record:
        response = unpacked(response)
    response = join_stream(response)
    if not (isinstance(response, dict) and response.keys() & RESPONSE_KEYS):
        if isinstance(response, dict) and isinstance(record["response"], dict):
            raise unknown_shape(response, "the response")
        if _is_stream(record.get("response")):
            raise unknown_shape(response[0] if isinstance(response, list) else response, "the response's stream")
        response = record  # a plain answer, even one that looks like JSON
    history = read_request(request)
    name = first_of(record, "id") or response.get("id")
    model = first_of(response, "model", "source_model") or request.get("model")
    return [Conversation.of([*history, *reply], name, model, history=len(history)) for reply in read_response(response)]
