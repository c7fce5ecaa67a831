"""A chat completion request, and the refusal of one that cannot be honoured."""

import math
from collections.abc import Callable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from mdd_edge.errors import Unscorable
from mdd_edge.traces.layouts import ReadOptions
from mdd_edge.traces.messages import MessageReader
from mdd_edge.traces.nodes import tracked
from mdd_edge.traces.reading import MAX_CHARACTERS
from mdd_edge.traces.records import decode_json
from mdd_edge.traces.trace import Message


class Refusal(Exception):
    def __init__(self, status: int, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.status, self.code = status, code

    def body(self) -> dict[str, Any]:
        kind = "server_error" if self.status >= 500 else "invalid_request_error"
        return {"error": {"message": str(self), "type": kind, "param": None, "code": self.code}}


Penalty = Annotated[float, Meta(ge=-2, le=2)]
Share = Annotated[float, Meta(ge=0, le=1)]
Factor = Annotated[float, Meta(ge=0.01, le=10)]
Limit = Annotated[int, Meta(ge=-1)]
Stop = Annotated[str, Meta(min_length=1, max_length=200)]


class Function(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1)]
    description: str | None = None
    parameters: dict[str, Any] | None = None
    strict: bool | None = None


class Tool(Struct, frozen=True, forbid_unknown_fields=True):
    type: Literal["function"]
    function: Function


class NamedFunction(Struct, frozen=True):
    name: str


class ForcedTool(Struct, frozen=True):
    type: Literal["function"]
    function: NamedFunction


class NamedSchema(Struct, frozen=True):
    schema: dict[str, Any] = {}


class ResponseFormat(Struct, frozen=True, forbid_unknown_fields=True):
    type: Literal["text", "json_object", "json_schema"] = "text"
    json_schema: NamedSchema | None = None


class StreamOptions(Struct, frozen=True):
    include_usage: bool | None = None


class TemplateOptions(Struct, frozen=True, forbid_unknown_fields=True):
    enable_thinking: bool = True


REASONING_TOKENS = {"none": 0, "minimal": 0, "low": 512, "medium": 2048}
# These fields do not change a local model's answer.
_HINTS = {"metadata", "store", "service_tier", "safety_identifier", "cache_prompt", "keep_alive", "prediction"}
_HINTS |= {"prompt_cache_key", "prompt_cache_retention", "prompt_cache_options", "verbosity"}


class ChatRequest(Struct, frozen=True, forbid_unknown_fields=True):
    messages: Annotated[list[dict[str, Any]], Meta(min_length=1)]
    model: str = ""  # There is one model, and the response names it.
    user: str = ""
    stream: bool = False
    stream_options: StreamOptions = StreamOptions()
    max_tokens: Limit = -1
    max_completion_tokens: Limit = -1
    stop: Stop | Annotated[list[Stop], Meta(max_length=16)] = []
    # With None, each of these three is as the model's makers recommend.
    temperature: Annotated[float, Meta(ge=0, le=2)] | None = None
    top_p: Share | None = None
    top_k: Annotated[int, Meta(ge=-1, lt=2**31)] | None = None
    min_p: Share = 0.0
    seed: int | None = None
    presence_penalty: Penalty = 0.0
    frequency_penalty: Penalty = 0.0
    repeat_penalty: Factor | None = None
    repetition_penalty: Factor | None = None  # vLLM's name for the same
    logit_bias: dict[int, Annotated[float, Meta(ge=-100, le=100)]] = {}
    tools: tuple[Tool, ...] = ()
    tool_choice: Literal["auto", "none", "required"] | ForcedTool = "auto"
    parallel_tool_calls: bool = True
    response_format: ResponseFormat = ResponseFormat()
    reasoning_effort: Literal["none", "minimal", "low", "medium", "high", "xhigh"] = "high"
    chat_template_kwargs: TemplateOptions = TemplateOptions()
    # Clients send these by habit. Only the values that ask for nothing are taken.
    n: int = 1
    logprobs: bool = False
    top_logprobs: int = 0

    @property
    def stops(self) -> list[str]:
        return [self.stop] if isinstance(self.stop, str) else self.stop

    @property
    def limit(self) -> int | None:
        return max(self.max_tokens, self.max_completion_tokens, 0) or None

    @property
    def reasoning_tokens(self) -> float:
        return REASONING_TOKENS.get(self.reasoning_effort, math.inf) if self.chat_template_kwargs.enable_thinking else 0

    @property
    def thinking(self) -> bool:
        return self.reasoning_tokens > 0

    @property
    def functions(self) -> list[Function]:
        """Return the functions that the model may call."""
        offered = [] if self.tool_choice == "none" else [tool.function for tool in self.tools]
        if isinstance(self.tool_choice, ForcedTool):
            return [function for function in offered if function.name == self.tool_choice.function.name]
        return offered

    @property
    def must_call(self) -> bool:
        return self.tool_choice not in ("auto", "none")

    @property
    def one_call(self) -> bool:
        return isinstance(self.tool_choice, ForcedTool) or not self.parallel_tool_calls

    @property
    def schema(self) -> dict[str, Any] | None:
        """Return what an answer must fit."""
        given = self.response_format.json_schema
        return None if self.response_format.type == "text" else (given and given.schema) or {"type": "object"}

    @property
    def fixes_form(self) -> bool:
        return self.must_call or self.schema is not None

    def unsupported(self) -> str | None:
        limits = {self.max_tokens, self.max_completion_tokens}
        faults = {
            "`n` must be 1": self.n != 1,
            "`logprobs` and `top_logprobs` are not supported": self.logprobs or self.top_logprobs,
            "`tool_choice` asks for a tool that `tools` does not offer": self.must_call and not self.functions,
            "`max_tokens` must be at least 1, or -1 for no limit": 0 in limits,
            "Give `max_tokens` or `max_completion_tokens`, not both": len(limits - {-1}) > 1,
            "Give `repeat_penalty` or `repetition_penalty`, not both": (
                len({self.repeat_penalty, self.repetition_penalty} - {None}) > 1
            ),
        }
        return next((message for message, found in faults.items() if found), None)


def without_nulls(value: Any) -> dict[str, Any]:
    return {name: inner for name, inner in msgspec.convert(value, dict[str, Any]).items() if inner is not None}


Fields = dict[str, Any]


def parse_request(body: bytes, as_chat: Callable[[Fields], Fields] = dict) -> tuple[ChatRequest, Fields, list[Message]]:
    """Return the request, the same as plain JSON, and its messages. `as_chat` translates another API's fields."""
    try:
        fields = as_chat(without_nulls(decode_json(body)))
        asked = {name: value for name, value in fields.items() if name not in _HINTS}
        request = msgspec.convert(asked, ChatRequest, str_keys=True)
        messages = MessageReader(ReadOptions(), {}).read(tracked(request.messages))
    except (Unscorable, msgspec.ValidationError, UnicodeError, RecursionError) as error:
        raise Refusal(400, f"The request cannot be honoured: {error}.") from error
    if fault := request.unsupported():
        raise Refusal(400, f"{fault}.", "unsupported_parameter")
    if not messages:
        raise Refusal(400, "`messages` holds no conversation.")
    if any(message.media for message in messages):
        raise Refusal(400, "`messages` holds an image, audio or a file. This model reads only text.")
    if sum(message.size for message in messages) > MAX_CHARACTERS // 2:
        raise Refusal(400, "The prompt is far longer than the model's context.", "context_length_exceeded")
    return request, fields, messages
