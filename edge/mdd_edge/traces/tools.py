"""Puts the tools that a request offers into its system message, where the model saw them."""

import json
from dataclasses import replace
from typing import Any

from mdd_edge.traces.trace import Message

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
