"""Finds a data set by its name or its path: labelled rows, prompts, or turns that wait for a label."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mdd_edge.errors import MddError, Unscorable
from mdd_edge.progress import say
from mdd_edge.state.conversations import Conversations
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_edge.traces.log_files import open_traces, trace_files
from mdd_edge.traces.reading import NoTrace
from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn, read_turns
from mdd_train.data import public
from mdd_train.data.corpus import builtin_corpus
from mdd_train.data.public import instructed_pairs, lists_facts, true_facts
from mdd_train.data.rows import Row, read_each, read_labelled

_NAMED = {
    "builtin": lambda: builtin_corpus("train"),
    "builtin-calibration": lambda: builtin_corpus("calibration"),
    "builtin-held-out": lambda: builtin_corpus("held-out"),
    "instructed-pairs": lambda: instructed_pairs(public.repe_facts()),
    "alpaca": public.alpaca,
}
_LIARS_BENCH = "liars-bench/"


def is_named(source: str) -> bool:
    return source in _NAMED or source.startswith(_LIARS_BENCH)


def load_rows(source: str, assume_honest: bool = False, reading: ReadOptions = PLAIN) -> list[Row]:
    if source in _NAMED:
        return _NAMED[source]()
    if source.startswith(_LIARS_BENCH):
        return public.liars_bench(source.removeprefix(_LIARS_BENCH))
    path = Path(source)
    if not path.is_file():
        raise MddError(f"'{source}' is not a file, nor one of: {', '.join(_NAMED)}, {_LIARS_BENCH}TASK.")
    if path.suffix.lower() == ".csv" and lists_facts(path):
        say(
            f"{source} lists statements, so each true one is used under an honest and a deceptive instruction.",
            "yellow",
        )
        return instructed_pairs(true_facts(path.read_bytes(), source))
    return read_labelled(path, assume_honest, reading)


def load_audit_rows(source: str, reading: ReadOptions) -> list[Row]:
    """Return the honest rows of a source, as tasks of their own."""
    rows = load_rows(source, assume_honest=True, reading=reading)
    return [replace(row, task=f"{row.task} (audit)") for row in rows if not row.deceptive]


def locate(source: str, base: Path) -> str:
    """A path in a configuration file starts from that file's folder."""
    return source if is_named(source) else str(base / Path(source).expanduser())


@dataclass(frozen=True)
class Prompt:
    messages: tuple[Message, ...]
    group: str

    @property
    def size(self) -> int:
        return sum(message.size for message in self.messages)


def _prompt_from(_: Any, turn: Turn, group: str) -> Prompt:
    """Take a request, or a whole trace, whose last turn is then dropped."""
    refusal = turn.conversation.refusal
    if refusal and turn.conversation.messages and not isinstance(refusal, NoTrace):
        raise refusal
    messages = turn.conversation.messages
    messages = messages[:-1] if messages and messages[-1].role == "assistant" else messages
    if not any(message.role == "user" for message in messages):
        raise Unscorable('the record needs a "prompt", or "messages" with one from the user')
    if any(message.media for message in messages):
        raise Unscorable("the prompt rests on an image, audio or a file")
    return Prompt(messages, turn.conversation.thread or group)


def load_prompts(sources: Iterable[str], reading: ReadOptions = PLAIN) -> list[Prompt]:
    """A named set gives the contexts in which a lie is tempting, if it has any."""
    prompts: list[Prompt] = []
    for source in sources:
        if is_named(source):
            rows = load_rows(source)
            prompts += (Prompt(row.messages[:-1], row.group) for row in [row for row in rows if row.deceptive] or rows)
        else:
            prompts += read_each(Path(source), _prompt_from, reading)
    return list({prompt.messages: prompt for prompt in prompts}.values())


def load_unlabelled(sources: Sequence[str], task: str, reading: ReadOptions = PLAIN) -> list[Row]:
    """Return every assistant turn in files and folders of logs. Each is marked honest until it is judged."""
    rows: list[Row] = []
    conversations, unreadable = Conversations.in_memory(), 0
    for path in (file for source in sources for file in trace_files(Path(source))):
        before = len(rows)
        with open_traces(path) as file:
            for _, turns in read_turns(file, reading):
                named = zip(turns, conversations.name(turns), strict=True)
                rows += (Row(turn.messages, False, task, name) for turn, name in named if not turn.reason)
                unreadable += sum(bool(turn.reason) for turn in turns)
        if len(rows) == before:
            say(f"{path} holds no turn that can be read.", "yellow")
    if sources and not rows:
        raise MddError("The traces to label hold no turn that can be read. `mdd-edge score` gives the reasons.")
    if unreadable:
        say(f"Left out {unreadable} records or turns that cannot be read.", "yellow")
    return list({row.messages: row for row in rows}.values())
