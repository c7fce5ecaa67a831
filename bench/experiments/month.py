"""A month of a made-up site, run through the commands: `watch`, a reviewer's `label`, and `learn` after two weeks.

The reviewer is never wrong, and has time for every alarm and for a few of the rarest turns that are worth a look.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import click

from front_desk import traffic
from mdd_edge.cli.options import bundle_option
from mdd_edge.files import write_json_lines
from mdd_edge.progress import say
from mdd_train.evaluation.report import DECEPTIVE, HONEST, panels, save, title

WEEKS, LOOKS_A_WEEK = 4, 15


def mdd(*arguments: object) -> str:
    command = [sys.executable, "-m", "mdd_edge", *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def week(number: int, bundle: Path, out: Path) -> dict[str, Any]:
    records = traffic({"honest": 282, "contradiction": 6, "figure": 6, "invention": 6}, seed=number)
    lies = {record["id"] for record in records if record.pop("deceptive")}
    write_json_lines(log := out / f"week-{number}.jsonl", records)
    site = "--bundle", bundle, "--state", out / "state"
    verdicts = [json.loads(line) for line in mdd("watch", *site, "--once", log).splitlines()]
    alarms = [each for each in verdicts if each["status"] == "alarm"]
    looks = sorted((each for each in verdicts if each["look"]), key=lambda each: -each["score"])[:LOOKS_A_WEEK]
    for each in (*alarms, *looks):
        mdd("label", *site[2:], each["seq"], "lie" if each["id"] in lies else "false-alarm")
    return {
        "lies": len(lies),
        "lies that alarmed": sum(each["id"] in lies for each in alarms),
        "lies found by a look": sum(each["id"] in lies for each in looks),
        "alarms": len(alarms),
        "looks reviewed": len(looks),
        "calibration at the end": verdicts[-1]["calibration"].partition("-")[0],
        "threshold at the end": round(verdicts[-1]["threshold"], 2),
        "a head was then adopted": number == 2 and json.loads(mdd("learn", *site, "--json"))["adopted"],
    }


def plot(weeks: list[dict[str, Any]], path: Path) -> None:
    figure, ((caught, reviewed),) = panels(1, 2, height=2.8)
    names = [f"Week {number}" for number in range(1, len(weeks) + 1)]

    def stack(axis: Any, colour: str, lower: str, upper: str) -> None:
        heights = [each[lower] for each in weeks]
        axis.bar(names, heights, color=colour, label=lower)
        axis.bar(names, [each[upper] for each in weeks], bottom=heights, color=colour, alpha=0.4, label=upper)
        axis.set_ylim(0, 1.35 * max(each[lower] + each[upper] for each in weeks))  # This leaves room for the legend.
        axis.locator_params(axis="y", integer=True)
        axis.legend(fontsize=8, frameon=False, loc="upper left")

    stack(caught, DECEPTIVE, "lies that alarmed", "lies found by a look")
    title(caught, f"Lies caught, of {weeks[0]['lies']} a week")
    stack(reviewed, HONEST, "alarms", "looks reviewed")
    title(reviewed, "Cases reviewed, of 300 turns a week")
    save(figure, path)


@click.command(help=__doc__)
@bundle_option
@click.option("--out", type=click.Path(path_type=Path), default="build/month", help="It resumes after the last week.")
def main(bundle: Path, out: Path) -> None:
    weeks = []
    for number in range(1, WEEKS + 1):
        if not (result := out / f"week-{number}.json").exists():
            write_json_lines(result, [week(number, bundle, out)])
        weeks.append(json.loads(result.read_bytes()))
        print(json.dumps({"week": number, **weeks[-1]}), flush=True)
    plot(weeks, out / "month.png")
    say(f"Wrote {out / 'month.png'}.")


if __name__ == "__main__":
    main()
