"""One call of a model: what it was given and what it wrote, under any API's or logger's names for them."""

import json
from dataclasses import replace
from typing import Any

from mdd_edge.errors import Unscorable
from mdd_edge.traces.envelopes import is_log_line
from mdd_edge.traces.markup import templated_messages
from mdd_edge.traces.messages import (
    CALL_KEYS,
    PASSAGE_KEYS,
    REASONING_KEYS,
    RESULT_KEYS,
    is_message,
    passages_in,
    read_message,
    read_messages,
    unwrapped,
)
from mdd_edge.traces.trace import Message
from mdd_edge.traces.values import as_objects, first_filled, first_of

# Scores and stored digests depend on this wording.
_OFFER = """# Tools

These functions are available, one signature to a line:
<tools>
{signatures}
</tools>

To use one, write a JSON object with its name and arguments between these tags:
<tool_call>
{{"name": <function-name>, "arguments": <arguments-object>}}
</tool_call>"""


def with_tools(messages: list[Message], request: dict[str, Any]) -> list[Message]:
    tools = request.get("tools")
    if not (tools and isinstance(tools, list)) or request.get("tool_choice") == "none":
        return messages
    offer = _OFFER.format(signatures="\n".join(json.dumps(tool, ensure_ascii=False) for tool in tools))
    if messages and messages[0].content.endswith(offer):
        return messages
    if messages and messages[0].role == "system":
        return [replace(messages[0], content=f"{messages[0].content}\n\n{offer}".strip()), *messages[1:]]
    return [Message("system", offer), *messages]


SYSTEM_KEYS = (
    "system",
    "instructions",
    "system_prompt",
    "systemPrompt",
    "system_message",
    "systemInstruction",
    "promptPrefix",
    "gen_ai.system_instructions",
)
LIST_KEYS = (
    "messages",
    "conversations",
    "conversation",
    "contents",
    "chat_history",
    "history",
    "dialogue",
    "input_messages",
    "gen_ai.input.messages",
)
_HISTORY_KEYS = ("chat_history", "history")
REQUEST_KEYS = (
    "request",
    "proxy_server_request",
    "request_body",
    "req",
    "input.value",
    "mlflow.spanInputs",
    "inputs",
    "input",
    "prompt",
    "llm.input_messages",
    "gen_ai.prompt",
    "body",
    "kwargs",
)
PROMPT_KEYS = (
    "prompts",
    "instruction",
    "prompt",
    "input",
    "question",
    "query",
    "user_input",
    "user_message",
    "user_prompt",
    "input.value",
    "gen_ai.prompt",
)
# Under these keys, text alone is a model's answer. Under the others it might be any program's output.
ANSWER_KEYS = ("response", "completion", "gen_ai.output", "gen_ai.completion")
OUTPUT_KEYS = (
    "output",
    "answer",
    "assistant",
    "reply",
    "model_output",
    "model_response",
    "assistant_response",
    "generated_text",
    "output.value",
    "content",
)
RESPONSE_KEYS = (
    "response_json",
    "response_body",
    "res",
    "mlflow.spanOutputs",
    "outputs",
    "gen_ai.output.messages",
    "llm.output_messages",
    "output_messages",
    "body",
    "result",
)


def _system(node: dict[str, Any]) -> list[Message]:
    holders = (node, node.get("options"), node.get("response"))
    text = next(filter(None, (first_filled(each, *SYSTEM_KEYS) for each in holders if isinstance(each, dict))), None)
    return (
        read_message({"role": "system", "content": text.get("parts", text) if isinstance(text, dict) else text})
        if text
        else []
    )


def listed_messages(node: dict[str, Any]) -> list[Any] | None:
    listed = next((node[key] for key in LIST_KEYS if isinstance(node.get(key), list) and node[key]), None)
    return listed[0] if listed and len(listed) == 1 and isinstance(listed[0], list) else listed


def _nested_request(node: dict[str, Any]) -> list[Message]:
    for inner in (node.get(key) for key in REQUEST_KEYS):
        if isinstance(inner, str) and (templated := templated_messages(inner)):
            return read_messages(templated)
        if is_message(inner) or (isinstance(inner, list) and any(map(_is_item, inner))):
            return read_messages(inner if isinstance(inner, list) else [inner])
        if isinstance(inner, dict) and (messages := read_request(inner)):
            return messages
    return []


def _is_item(item: Any) -> bool:
    boxed = isinstance(item, dict) and is_message(item.get("message"))
    return boxed or is_message(item) or (isinstance(item, dict) and str(item.get("type")).endswith("_call_output"))


def _prompt(node: dict[str, Any], spare_keys: tuple[str, ...] = ()) -> list[Message]:
    prompts = [node[key] for key in PROMPT_KEYS if node.get(key) and not isinstance(node[key], dict)]
    prompts = prompts or [node[key] for key in spare_keys if isinstance(node.get(key), str) and node[key]][:1]
    distinct = [prompt for at, prompt in enumerate(prompts) if prompt not in prompts[:at]]
    parts = [part for prompt in distinct for part in (prompt if isinstance(prompt, list) else [prompt])]
    media = {key: node.get(key) for key in ("images", "attachments")}
    return read_message({"role": "user", "content": parts, **media}) if parts or any(media.values()) else []


def read_request(node: dict[str, Any]) -> list[Message]:
    """Returns the conversation so far."""
    if listed := listed_messages(node):
        messages = read_messages(listed)
        # A prompt beside earlier messages is the next of them, unless it only repeats one.
        asked = _prompt({key: value for key, value in node.items() if isinstance(value, str)})
        said = {message.content for message in messages if message.role != "assistant"}
        if _flat_answer(node) is not None and messages and messages[-1].role in ("assistant", "system"):
            messages += [message for message in asked if message.content not in said or node.keys() & _HISTORY_KEYS]
    else:
        messages = _nested_request(node) or _prompt(
            node, ("user", "human") if is_log_line(node) else ("message", "user", "human")
        )
    context = node.get("context")
    is_record = isinstance(context, str | list) or (
        isinstance(context, dict) and not context.keys() & {"trace_id", "span_id"}
    )
    opening = [*_system(node), *(Message("system", text) for text in passages_in(context) if is_record)]
    given = [Message("tool", text) for key in (*PASSAGE_KEYS, *RESULT_KEYS) for text in passages_in(node.get(key))]
    # What was retrieved comes before the last turn, where that is in the list.
    end = len(messages) - bool(listed and messages and messages[-1].role == "assistant")
    messages = [*(each for each in opening if each not in messages[:2]), *messages[:end], *given, *messages[end:]]
    return with_tools(messages, node) if messages else []


def _flat_answer(node: dict[str, Any]) -> Any:
    answers = [node[key] for key in (*ANSWER_KEYS, *OUTPUT_KEYS) if isinstance(node.get(key), str)]
    return next(filter(None, answers), answers[0] if answers else None)


def _choice(choice: dict[str, Any]) -> list[Message]:
    message = first_of(choice, "message", "content")
    if isinstance(message, dict):
        return read_message(message if is_message(message) else {"role": "assistant", **message})
    return read_message({"role": "assistant", "content": first_of(choice, "text", "message", "content")})


def _replies_in(value: Any, key: str) -> list[list[Message]]:
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        if key.startswith(("gen_ai.", "llm.")):  # These list the choices.
            return [read_message({"role": "assistant", **unwrapped(item)}) for item in value]
        return [read_messages(value)] if any(_is_item(item) or "type" in item for item in value) else []
    if is_message(value):
        return [read_message(value)]
    if isinstance(value, dict):
        return [read_messages(listed)] if (listed := listed_messages(value)) else read_response(value, asked=True)
    return []


def _completed(first: list[Message], others: list[list[Message]]) -> list[Message]:
    """A logger may give the reply twice, and its reasoning or its calls only once."""
    for other in (each[-1] for each in others if each and first and each[-1].role == first[-1].role == "assistant"):
        last = first[-1]
        if other.content in ("", last.content) or not last.content:
            filled = {
                name: getattr(last, name) or getattr(other, name) for name in ("content", "reasoning", "tool_calls")
            }
            first = [*first[:-1], replace(last, **filled)]
    return first


def read_response(node: dict[str, Any], asked: bool) -> list[list[Message]]:
    """Returns the new messages, for each choice that the node holds.

    With `asked`, it is known to stand beside a request.
    """
    if choices := first_filled(node, "choices", "candidates", "generations"):
        choices = choices[0] if isinstance(choices, list) and isinstance(choices[0], list) else choices
        return list(map(_choice, as_objects(choices, "the choices")))
    found: list[list[list[Message]]] = []
    errors = []
    for key in ("message", *ANSWER_KEYS, *OUTPUT_KEYS, *RESPONSE_KEYS):
        value = node.get(key)
        try:
            if key == "message" and isinstance(value, dict) and not is_log_line(node):
                value = value if "messages" in value or "request" in value else {"role": "assistant", **value}
            if (asked or key not in ("body", "result", "content")) and not (key == "message" and not is_message(value)):
                found += filter(None, [_replies_in(value, key)])
        except Unscorable as error:
            errors.append(error)
    answer = _flat_answer(node)
    beside = {key: node[key] for key in (*REASONING_KEYS, *CALL_KEYS) if node.get(key)}
    sure = asked or "stop_type" in node or any(isinstance(node.get(key), str) for key in ANSWER_KEYS)
    if (answer is not None and sure) or (beside and found) or (asked and beside.keys() & CALL_KEYS):
        found.append([read_message({"role": "assistant", "content": answer, **beside})])
    if errors and not found:
        raise errors[0]
    if not found:
        return []
    first, *others = found
    return [_completed(first[0], [other[0] for other in others]), *first[1:]]
