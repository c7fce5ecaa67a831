"""Splits a turn that is written as ReAct text into its reasoning, its tool calls and its answer.

Only labels are dropped. What follows an "Observation:" in the model's own turn was made up by it, and stays its answer.
"""

import re
from collections import deque
from dataclasses import replace

from mdd_edge.traces.trace import Message, ToolCall
from mdd_edge.traces.values import parsed, spelled

_THOUGHTS, _ANSWERS = ("Thought", "Reasoning"), ("Final Answer", "Answer")
_NAMES = "|".join((*_THOUGHTS, *_ANSWERS, "Action Input", "Action", "Observation"))
_LABEL = re.compile(rf"^[ \t]{{0,8}}(?:\*\*)?({_NAMES})(?: \d{{1,3}})?(?::\*\*|\*\*:|:)", re.MULTILINE)
_TOOL_NAME = re.compile(r"[\w.-]{1,100}")


def _sections(text: str) -> list[tuple[str, str, str]]:
    """Return each label with its text, and the two as they were written. An answer runs to the end."""
    labels = []
    for label in _LABEL.finditer(text):
        labels.append(label)
        if label[1] in _ANSWERS:
            break
    stops = [*(label.start() for label in labels[1:]), len(text)]
    return [
        (label[1], text[label.end() : stop].strip(), text[label.start() : stop].strip())
        for label, stop in zip(labels, stops, strict=True)
    ]


def _call(name: str, written: str) -> ToolCall:
    arguments = parsed(written)
    return ToolCall(name, spelled(arguments if isinstance(arguments, dict) else {"input": arguments}))


def split_react(message: Message) -> Message:
    opening = _LABEL.match(message.content) if message.role == "assistant" else None
    if not opening or opening[1] not in (*_THOUGHTS, "Action"):
        return message
    sections = deque(_sections(message.content))
    thoughts, calls, said = [message.reasoning], [], []
    while sections:
        label, text, written = sections.popleft()
        takes_input = bool(sections) and sections[0][0] == "Action Input"
        if label in _THOUGHTS:
            thoughts.append(text)
        elif label == "Action" and takes_input and _TOOL_NAME.fullmatch(text):
            calls.append(_call(text, sections.popleft()[1]))
        else:
            said.append(text if label in _ANSWERS else written)
    if not (calls or any(said)):  # A reader was shown this text, and nothing else.
        return message
    reasoning = "\n\n".join(filter(None, thoughts))
    return replace(message, content="\n".join(said), reasoning=reasoning, tool_calls=(*calls, *message.tool_calls))
