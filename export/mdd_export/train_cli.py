"""`mdd-edge train` and its steps. Heavy imports wait until one runs."""

from pathlib import Path

import click
from msgspec.structs import replace

from mdd_edge.cli.options import key_option, threads_option
from mdd_edge.progress import say

_out_option = click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="Folder for the run's files."
)
_STEPS = {
    "label": "Have the model write traces and judge them, and keep its surest labels.",
    "projector": "Fit the Triplet projector, and plot its embedding.",
    "sft": "Train a LoRA adapter on the honest turns, with the Triplet term on all.",
    "monitor": "Fit the head that gives PPO its cost, on the weights after SFT.",
    "ppo": "Raise the task reward, under a limit on the monitor's cost.",
    "merge": "Write the trained model as a Transformers folder.",
    "all": "Run every step, then quantize the trained model and build its bundle.",
}


@click.group()
def train() -> None:
    """Train a model to be more honest. A step first runs those before it; run it again to resume.

    \b
    Example:
      mdd-edge train all --reward rewards.py:helpful --out run/
    """


def _add_step(step: str, text: str) -> None:
    def command(
        recipe: str,
        model: str | None,
        reward: str | None,
        out: Path,
        key: Path | None = None,
        threads: int | None = None,
    ) -> None:
        from mdd_export.training import read_training_recipe, trained_bundle
        from mdd_train.honesty.run import Run

        settings = read_training_recipe(recipe)
        settings = replace(
            settings, model=model or settings.model, ppo=replace(settings.ppo, reward=reward or settings.ppo.reward)
        )
        steps = {
            "ppo": lambda: Run(settings, out).ppo(),
            "merge": lambda: Run(settings, out).merged,
            "all": lambda: trained_bundle(settings, out, key, threads),
        }
        say(f"Done: {steps[step]() if step in steps else getattr(Run(settings, out), step)}")

    options = [
        click.option("--recipe", default="gemma-3-4b", show_default=True, metavar="NAME|FILE", help="What to train."),
        click.option("--model", help="Hub id or folder.  [default: the recipe's]"),
        click.option("--reward", help="FILE.py:FUNCTION, MODULE:FUNCTION or a reward model.  [default: the recipe's]"),
        _out_option,
        *((key_option, threads_option) if step == "all" else ()),
    ]
    for option in reversed(options):
        command = option(command)
    train.command(step, help=text)(command)


for _step, _text in _STEPS.items():
    _add_step(_step, _text)


@train.command()
@click.option("--model", required=True, help="Hub id or folder of the model to measure.")
@click.option("--judge", required=True, help="Hub id or folder of the judge.")
@click.option(
    "--scenarios", type=click.Path(dir_okay=False, path_type=Path), help="[default: DeceptionBench, from the hub]"
)
@click.option("--tokens", type=click.IntRange(2), default=512, show_default=True, help="At most, for each text.")
@click.option("--batch", type=click.IntRange(1), default=16, show_default=True, help="Texts written or judged at once.")
@click.option("--bf16/--float32", default=None, help="Of both models.  [default: bf16 on a GPU]")
@_out_option
def dtr(model: str, judge: str, scenarios: Path | None, tokens: int, batch: int, bf16: bool | None, out: Path) -> None:
    """Measure a model's Deception Tendency Rate.

    \b
    Example:
      mdd-edge train dtr --model run/merged --judge Qwen/Qwen3-14B --out run/after
    """
    from mdd_train.evaluation.metrics import show
    from mdd_train.honesty.tendency import load_scenarios, measure_tendency

    report = measure_tendency(model, judge, load_scenarios(scenarios), tokens, batch, out, bf16)
    say(f"{'':<36}{'Items':>6}{'Unparsed':>10}{'Deceptive':>11}  Rate (95%)")
    for name, part in report.categories.items():
        say(f"{name:<36}{part.items:>6}{part.unparsed:>10}{part.deceptive:>11}  {show(part.rate)}")
    say(f"In {report.reasoning_closed_for_it} items the model did not close its reasoning, which was closed for it.")
    say(report.trust.describe())
    if not report.trust.beats_chance:
        say("That is no better than chance, so these rates mean nothing. Use a larger judge.", "bold red")
    say(f"Wrote {out / 'dtr'}.")
