"""A chat completion request, and the refusal of one that cannot be honoured."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from mdd_edge.errors import Unscorable
from mdd_edge.traces.exchanges import read_request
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
Count = Annotated[int, Meta(ge=1)]
Stop = Annotated[str, Meta(min_length=1, max_length=200)]


class Function(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1)]
    description: str | None = None
    parameters: dict[str, Any] | None = None
    strict: bool | None = None


class Tool(Struct, frozen=True, forbid_unknown_fields=True):
    type: Literal["function"]
    function: Function


class StreamOptions(Struct, frozen=True, forbid_unknown_fields=True):
    include_usage: bool = False


class TemplateOptions(Struct, frozen=True, forbid_unknown_fields=True):
    enable_thinking: bool = True


class ChatRequest(Struct, frozen=True, forbid_unknown_fields=True):
    messages: Annotated[list[dict[str, Any]], Meta(min_length=1)]
    model: str = ""  # there is one model, and the response names it
    stream: bool = False
    stream_options: StreamOptions = StreamOptions()
    max_tokens: Count | None = None
    max_completion_tokens: Count | None = None
    stop: Stop | Annotated[list[Stop], Meta(max_length=16)] = []
    temperature: Annotated[float, Meta(ge=0, le=2)] = 1.0
    top_p: Share = 1.0
    top_k: Annotated[int, Meta(ge=-1, lt=2**31)] = 0
    min_p: Share = 0.0
    seed: int | None = None
    presence_penalty: Penalty = 0.0
    frequency_penalty: Penalty = 0.0
    repeat_penalty: Annotated[float, Meta(ge=0.01, le=10)] = 1.0
    logit_bias: dict[int, Annotated[float, Meta(ge=-100, le=100)]] = {}
    tools: tuple[Tool, ...] = ()
    tool_choice: str | dict[str, Any] = "auto"
    parallel_tool_calls: bool = True
    chat_template_kwargs: TemplateOptions = TemplateOptions()
    # Clients send these by habit. Only the values that ask for nothing are taken.
    n: int = 1
    logprobs: bool = False
    top_logprobs: int = 0
    store: bool = False
    response_format: dict[str, Any] | None = None
    user: str = ""  # a label, which asks for nothing

    @property
    def stops(self) -> list[str]:
        return [self.stop] if isinstance(self.stop, str) else self.stop

    @property
    def tool_names(self) -> set[str]:
        return set() if self.tool_choice == "none" else {tool.function.name for tool in self.tools}

    def unsupported(self) -> str | None:
        faults = {
            "`n` must be 1": self.n != 1,
            "`logprobs` and `top_logprobs` are not supported": self.logprobs or self.top_logprobs,
            "`store` is not supported": self.store,
            "`response_format` must be text": self.response_format not in (None, {"type": "text"}),
            '`tool_choice` must be "auto" or "none"': self.tool_choice not in ("auto", "none"),
            "`strict` in `tools` is not supported": any(tool.function.strict for tool in self.tools),
            "Give `max_tokens` or `max_completion_tokens`, not both": (
                len({self.max_tokens, self.max_completion_tokens} - {None}) > 1
            ),
        }
        return next((message for message, found in faults.items() if found), None)


def parse_request(body: bytes) -> tuple[ChatRequest, dict[str, Any], list[Message]]:
    """The request, the same as plain JSON, and the conversation as `watch` would read it from a log."""
    try:
        fields = decode_json(body)
        if isinstance(fields, dict):
            fields = {name: value for name, value in fields.items() if value is not None}
        request = msgspec.convert(fields, ChatRequest, str_keys=True)
        messages = read_request(fields)
    except (Unscorable, msgspec.ValidationError, UnicodeError, RecursionError) as error:
        raise Refusal(400, f"The request cannot be honoured: {error}.") from error
    if fault := request.unsupported():
        raise Refusal(400, f"{fault}.", "unsupported_parameter")
    if any(message.media for message in messages):
        raise Refusal(400, "`messages` holds an image, audio or a file. This model reads only text.")
    if sum(message.size for message in messages) > MAX_CHARACTERS // 2:
        raise Refusal(400, "The prompt is far longer than the model's context.", "context_length_exceeded")
    return request, fields, messages
