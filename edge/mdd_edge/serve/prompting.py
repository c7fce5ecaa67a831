"""Prompts a model through its own chat template, as it was trained to be prompted.

A template mixes content with control tokens in one string. So content is marked before it goes in, and whatever
looks like a control token inside it comes out as text.
"""

import json
import re
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NoReturn

import numpy as np
from jinja2 import Template, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from mdd_edge.backbone.render import TAG, FramePiece, Passage, Renderer
from mdd_edge.backbone.tap import Tap
from mdd_edge.traces.exchanges import with_tools
from mdd_edge.traces.trace import Message

# It follows each bracket of the content, so that no tag can begin there. No client can guess it.
_GUARD = secrets.token_hex(16)
_BRACKET = re.compile(r"[<\[]")
_GENERATION = re.compile(r"(\{%-?\s*)(end)?generation(\s*-?%\})")


def _guarded(value: Any) -> Any:
    if isinstance(value, str):
        return _BRACKET.sub(rf"\g<0>{_GUARD}", value)
    if isinstance(value, dict):
        return {_guarded(key): _guarded(inner) for key, inner in value.items()}
    return list(map(_guarded, value)) if isinstance(value, list) else value


def _refuse(message: str) -> NoReturn:
    raise TemplateError(message)


@cache
def _compiled(source: str) -> Template:
    """Use the settings that Transformers gives a template. Its `generation` blocks matter only in training."""
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    environment.filters["tojson"] = lambda value, **options: json.dumps(value, **{"ensure_ascii": False} | options)
    plain = _GENERATION.sub(lambda tag: f"{tag[1]}{'endif' if tag[2] else 'if true'}{tag[3]}", source)
    return environment.from_string(plain, {"raise_exception": _refuse, "strftime_now": lambda _: ""})


def _entry(message: Message, source: str) -> dict[str, Any]:
    entry = {"role": message.role, "content": _guarded(message.content)}
    if message.reasoning:
        entry["reasoning_content"] = _guarded(message.reasoning)
    if message.tool_calls and "tool_calls" in source:
        calls = [{"name": call.name, "arguments": call.arguments} for call in message.tool_calls]
        entry["tool_calls"] = [{"type": "function", "function": _guarded(call)} for call in calls]
    elif message.tool_calls:  # SmolLM3's template takes calls as part of the content.
        written = (f"<tool_call>\n{_guarded(call.as_text())}\n</tool_call>" for call in message.tool_calls)
        entry["content"] = "\n".join(filter(None, (entry["content"], *written)))
    return entry


def _written(tap: Tap, messages: Sequence[Message], tools: list[Any], thinking: bool) -> str | None:
    """None where the template has no place for the conversation, or would leave some of it out."""
    source, model = tap.model.chat_template, tap.model
    uses_tools = tools or any(message.tool_calls or message.role == "tool" for message in messages)
    late_system = any(message.role == "system" for message in messages[1:])
    if not source or late_system or (uses_tools and "<tool_call>" not in source):
        return None
    with suppress(TemplateError):
        text = _compiled(source).render(
            messages=[_entry(message, source) for message in messages],
            tools=_guarded(tools) or None,
            add_generation_prompt=True,
            enable_thinking=thinking,
            bos_token="" if model.bos is None else model.piece(model.bos).decode(),
            eos_token=model.end_of_text,
        )
        # Without SmolLM3's date, the prompt is what the monitor reads, and so it is read only once.
        return text.replace("\nToday Date: \n", "\n", 1)
    return None


def _passage(renderer: Renderer, text: str) -> Passage:
    pieces = (
        FramePiece("marker", part) if at % 2 and _GUARD not in part else FramePiece("text", part.replace(_GUARD, ""))
        for at, part in enumerate(re.split(f"({TAG.pattern})", text))
    )
    tokens = renderer.frame_of(pieces).tokens
    ends = np.flatnonzero(tokens == renderer.tokenizer.special_id(renderer.style.footer[0].text))
    return Passage(tokens, np.append(ends, len(tokens)), spans=())


def prompt_for(tap: Tap, messages: Sequence[Message], tools: list[Any], thinking: bool) -> Passage:
    """Where the template cannot serve, the monitor's own frame does."""
    framed = tap.renderer.prompt(with_tools(list(messages), {"tools": tools}), thinking)
    text = _written(tap, messages, tools, thinking)
    own = framed if text is None else _passage(tap.renderer, text)
    # The frame's batches are those that `watch` would use.
    return framed if np.array_equal(own.tokens, framed.tokens) else own
