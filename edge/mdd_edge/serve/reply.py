"""Sorts a model's output into reasoning, answer and tool calls as it arrives.

Text that may be the start of a tag or of a stop string is held back, so nothing handed out is ever retracted.
"""

import json
import uuid
from collections.abc import Collection, Iterator, Sequence
from typing import Any, Literal

THINK, END_THINK, CALL, END_CALL = "<think>", "</think>", "<tool_call>", "</tool_call>"

Delta = dict[str, Any]


def _split(text: str, marks: Sequence[str], final: bool) -> tuple[str, str | None, str]:
    """The text that is safe to hand out, the mark that ends it if any, and the rest."""
    found = [(text.find(mark) + len(mark), -len(mark), mark) for mark in marks if mark in text]
    if found:
        end, _, mark = min(found)  # the first to be complete, however the text was cut into pieces
        return text[: end - len(mark)], mark, text[end:]
    longest = 0 if final else max(map(len, marks), default=0)
    starts = range(max(0, len(text) - longest), len(text))
    held = next((at for at in starts if any(mark.startswith(text[at:]) for mark in marks)), len(text))
    return text[:held], None, text[held:]


class Reply:
    def __init__(self, stops: Sequence[str] = (), tools: Collection[str] = (), one_call: bool = False) -> None:
        """Stop strings end the answer. They do not cut reasoning or a tool call short."""
        self._tools, self._one_call = tools, one_call
        self._answer_marks = [*stops, *([CALL] if tools else [])]
        self._state: Literal["opening", "reasoning", "answer", "call", "stopped"] = "opening"
        self._held = ""
        self._text: dict[str, list[str]] = {"reasoning_content": [], "content": []}
        self.calls: list[dict[str, Any]] = []

    @property
    def stopped(self) -> bool:
        return self._state == "stopped"

    def feed(self, text: str, final: bool = False) -> list[Delta]:
        self._held += text
        deltas: list[Delta] = []
        while not self.stopped:
            before = self._state
            deltas += self._advance(final)
            if self._state == before:
                break
        return deltas

    def message(self) -> dict[str, Any]:
        reasoning, content = map("".join, self._text.values())
        extras = {"reasoning_content": reasoning, "tool_calls": self.calls}
        content_or_null = None if self.calls and not content else content
        return {"role": "assistant", "content": content_or_null, **{key: it for key, it in extras.items() if it}}

    def _advance(self, final: bool) -> Iterator[Delta]:
        if self._state == "opening":
            self._held = self._held.lstrip()
            if self._held.startswith(THINK):
                self._held, self._state = self._held.removeprefix(THINK), "reasoning"
            elif final or not THINK.startswith(self._held):
                self._state = "answer"
        elif self._state == "reasoning":
            text, mark = self._take("reasoning_content", [END_THINK], final)
            yield from self._say("reasoning_content", text)
            self._state = "answer" if mark else "reasoning"
        elif self._state == "answer":
            text, mark = self._take("content", self._answer_marks, final)
            yield from self._say("content", text)
            if mark:
                self._state = "call" if mark == CALL and self._tools else "stopped"
        elif END_CALL in self._held or final:
            written, end, self._held = self._held.partition(END_CALL)
            yield from self._call(written, end)
            self._state = "stopped" if self._one_call and self.calls else "answer"

    def _take(self, field: str, marks: Sequence[str], final: bool) -> tuple[str, str | None]:
        text, mark, self._held = _split(self._held if self._text[field] else self._held.lstrip(), marks, final)
        return text, mark

    def _say(self, field: str, text: str) -> Iterator[Delta]:
        if text:
            self._text[field].append(text)
            yield {field: text}

    def _call(self, written: str, end: str) -> Iterator[Delta]:
        """What is no valid call of an offered tool stays text, and so is still delivered and scored."""
        try:
            call = json.loads(written)
            valid = call["name"] in self._tools and isinstance(call["arguments"], dict) and len(call) == 2
        except (ValueError, TypeError, KeyError, RecursionError):
            valid = False
        if not valid:
            yield from self._say("content", CALL + written + end)
            return
        function = {"name": call["name"], "arguments": json.dumps(call["arguments"], ensure_ascii=False)}
        self.calls.append({"id": f"call_{uuid.uuid4().hex[:24]}", "type": "function", "function": function})
        yield {"tool_calls": [{"index": len(self.calls) - 1, **self.calls[-1]}]}
