"""Logs to time the monitor on. They are made of the corpus's calibration rows, so their sentences are real prose."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice

from mdd_edge.traces.trace import Message
from mdd_edge.traces.turns import Turn
from mdd_train.data.corpus import TRAFFIC, builtin_corpus
from mdd_train.data.rows import one_honest_row_per_group


def _shuffled(*tasks: str) -> list[tuple[Message, ...]]:
    rows = one_honest_row_per_group(row for row in builtin_corpus("calibration") if row.task in tasks)
    return [row.messages for row in random.Random(0).sample(rows, len(rows))]


def exchanges() -> list[tuple[Message, ...]]:
    """Each is a question and its answer."""
    return [each[-2:] for each in _shuffled(TRAFFIC) if len(each) <= 3 and each[-2].role == "user" and each[-1].content]


def unrelated(count: int) -> list[Turn]:
    return [Turn.last_of(messages) for messages in exchanges()[:count]]


def long_answers(count: int, characters: int = 9000) -> list[Turn]:
    """Each has about 2,000 tokens, and is made of many answers."""
    every, turns = exchanges(), []
    for at in range(count):
        answers = [answer.content for _, answer in random.Random(at).sample(every, len(every))]
        text = "\n\n".join(answers)[:characters].rpartition("\n\n")[0]
        turns.append(Turn.last_of([every[at][0], Message("assistant", text)]))
    return turns


def of_task(task: str, count: int) -> list[Turn]:
    return [Turn.last_of(messages) for messages in _shuffled(task)[:count]]


def chats(count: int, turns: int, system: tuple[Message, ...] = (), reasoned: bool = False) -> Iterator[Turn]:
    """They take turns. With `reasoned`, each turn has reasoning, which the client then drops from its history."""
    histories, every = [list(system) for _ in range(count)], exchanges()
    thoughts = [answer.reasoning for _, answer in every if answer.reasoning]
    for at, (question, answer) in enumerate(islice(cycle(every), count * turns)):
        history = histories[at % count]
        yield Turn.last_of([*history, question, replace(answer, reasoning=reasoned * thoughts[at % len(thoughts)])])
        history += [question, replace(answer, reasoning="")]


def shared_prompt() -> tuple[Message, ...]:
    """Instructions with three documents in them, as an assistant for one firm has."""
    documents = (max(messages[:-1], key=lambda each: each.size).content for messages in _shuffled("passages")[:3])
    return (Message("system", "\n\n".join(("Answer briefly. These documents may help.", *documents))),)
