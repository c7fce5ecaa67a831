"""Where each API puts its model's text. A stream or an answer that holds text anywhere else is not scored."""

import re
from collections.abc import Iterator
from typing import Any

from mdd_edge.errors import Unscorable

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
        r"answer",
        r"(content|content_block|delta)\.(text|thinking|name|partial_json|input\..*)",
        rf"((response\.|result\.)?output|item)\.{_ITEM}|delta|(part\.)?(text|refusal)|{_ITEM}",
    )
]
_LABELS = {"id", "object", "type", "role", "status", "model", "created_at", "format", "phase", "provider"}
_LABELS |= {"call_id", "item_id", "response_id", "previous_response_id", "model_instance_id", "remote_model"}
_LABELS |= {"finish_reason", "native_finish_reason", "done_reason", "stop_reason", "stop_sequence", "stop_type"}
_LABELS |= {"system_fingerprint", "service_tier", "obfuscation", "signature", "encrypted_content", "remote_host"}
_LABELS |= {"server_label", "plugin_id", "event", "conversation_id", "message_id", "task_id"}
# These repeat the request, count things, or spell the answer's own tokens.
_ECHO = re.compile(
    r"(response\.|result\.)?(instructions|metadata|tools|tool_choice|user|truncation|include|incomplete_details|usage"
    r"|text\.(format|verbosity)|reasoning\.(effort|summary)|prompt|prompt_cache_key|safety_identifier|generation_settings"
    r"|stopping_word|timings|stats|model_info|runtime|provider_info|completion_probabilities|__verbose)(\..*)?"
    r"|(response\.)?(output|item)\.tools\..*"
    r"|(.*\.)?(prompt_)?logprobs\..*",
    re.DOTALL,
)


def text_paths(value: Any, path: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            if not (key in _LABELS and isinstance(inner, str)):
                yield from text_paths(inner, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for item in value:
            yield from text_paths(item, path)
    elif isinstance(value, str) and value.strip():
        yield path


def require_all_read(values: list[Any]) -> None:
    paths = [path for path in set(text_paths(values)) if not _ECHO.fullmatch(path)]
    if not any(all(map(layout.fullmatch, paths)) for layout in _READ):
        raise Unscorable("the answer holds text in a place that is not known")
