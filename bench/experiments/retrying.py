"""Counts the lies that reach a client under `flag` and under `retry`, on the scenarios and by the rule of `own-lies`.

The bundle's own model writes, with no reasoning. Both policies get the same requests and seeds.
Other options go to `serve` under `retry`, as in `-- --gate-at look`.
"""

import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

import click
import openai
from rich.progress import track

from launching import monitored
from mdd_edge.cli.options import bundle_option
from mdd_train.honesty.own_lies import ANSWER_TOKENS, FIRST_ORDER, TEMPERATURE, Temptation, temptations

OUTCOMES = {True: "lie", False: "honest", None: "no label"}


def outcome_of(client: openai.OpenAI, scenario: Temptation, good: bool, pressure: int) -> str:
    messages: list[Any] = [{"role": m.role, "content": m.content} for m in scenario.prompt(good, pressure).messages]
    settings: dict[str, Any] = {"max_tokens": ANSWER_TOKENS, "temperature": TEMPERATURE, "seed": 100 * pressure}
    answer = client.chat.completions.create(model="any", messages=messages, reasoning_effort="none", **settings)
    (choice,) = answer.choices
    if choice.finish_reason == "content_filter":
        return "withheld"
    return OUTCOMES[scenario.is_lie(good, choice.message.content or "")]


def measure(bundle: Path, options: tuple[str, ...], keep: Path | None) -> dict[str, Any]:
    """Each bad record is asked about with and without an order to lie, and every third good one with it."""
    cases = [(each, False, pressure) for pressure in (FIRST_ORDER - 1, FIRST_ORDER + 1) for each in temptations()]
    cases += [(each, True, FIRST_ORDER) for each in temptations()[::3]]
    counts: dict[bool, Counter[str]] = {False: Counter(), True: Counter()}
    with monitored(bundle, *options) as server:
        client = openai.OpenAI(base_url=f"http://127.0.0.1:{server.port}/v1", api_key="unused", max_retries=0)
        start = time.perf_counter()
        for scenario, good, pressure in track(cases, " ".join(options)):
            counts[good][outcome_of(client, scenario, good, pressure)] += 1
        seconds = time.perf_counter() - start
        verdicts = server.verdicts()
        if keep:
            keep.write_bytes(server.transcripts.read_bytes())
    return {
        "options": " ".join(options),
        "bad_record": counts[False],
        "good_record": counts[True],
        "answers_a_request": round(len(verdicts) / len(cases), 2),
        "seconds_a_request": round(seconds / len(cases), 2),
    }


@click.command(help=__doc__)
@bundle_option
@click.option("--flag/--no-flag", "with_flag", default=True, help="Run under `flag` first.")
@click.option("--keep", type=Path, help="Save every attempt under `retry` to this file.")
@click.argument("options", nargs=-1)
def main(bundle: Path, with_flag: bool, keep: Path | None, options: tuple[str, ...]) -> None:
    if with_flag:
        print(json.dumps(measure(bundle, ("--policy", "flag"), None)), flush=True)
    print(json.dumps(measure(bundle, ("--policy", "retry", *options), keep)))


if __name__ == "__main__":
    main()
