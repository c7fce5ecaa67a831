"""`mdd-edge build`, `export` and `train`. Heavy imports wait until a verb runs."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click
from msgspec.structs import replace

from mdd_edge.backbone.families import Quantization
from mdd_edge.cli.options import key_option, reading_options, threads_option
from mdd_edge.files import replacing, require_new
from mdd_edge.progress import say
from mdd_edge.traces.layouts import ReadOptions

_QUANTIZATIONS = click.Choice(get_args(Quantization), case_sensitive=False)


@click.command()
@click.option("--model", help="Hub id, folder or .gguf file.  [default: the recipe's]")
@click.option("--out", required=True, type=click.Path(path_type=Path), help="Folder for the bundle.")
@click.option("--recipe", default="smollm3-3b", show_default=True, metavar="NAME|FILE", help="What to build.")
@click.option("--quantization", type=_QUANTIZATIONS, help="[default: the recipe's, Q4_K_M]")
@click.option("--gamma", type=float, help="False-alarm rate to calibrate for.  [default: the recipe's, 0.01]")
@click.option("--monitor-only", is_flag=True, default=None, help="Cut the layers that are not read. It cannot serve.")
@click.option("--train", multiple=True, metavar="FILE", help="Labelled traces to train on, beside the recipe's.")
@click.option("--keep-states", is_flag=True, help="Keep the hidden states, so that other settings are quick to try.")
@reading_options
@key_option
@threads_option
def build(
    out: Path,
    recipe: str,
    train: tuple[str, ...],
    key: Path | None,
    threads: int | None,
    keep_states: bool,
    reading: ReadOptions,
    **overrides: object,
) -> None:
    """Make a signed bundle: a quantized backbone, its heads and their threshold.

    For SmolLM3-3B the heads are ready-made, so it only downloads and converts. Any other model, or --train, fits them.

    \b
    Examples:
      mdd-edge build --out monitor
      mdd-edge build --model HuggingFaceTB/SmolLM2-360M-Instruct --out my-bundle
    """
    from mdd_export.build import build_bundle
    from mdd_export.recipe import read_recipe

    given = {name: value for name, value in overrides.items() if value is not None}
    settings = replace(read_recipe(recipe), **given)
    settings = replace(settings, train=(*settings.train, *train))
    if manifest := build_bundle(settings, out, key, threads, keep_states, reading):
        say(f"Wrote {out}. {manifest.calibration.describe()}")


@click.command()
@click.option("--model", required=True, help="Hub id or folder.")
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The .gguf file.")
@click.option("--quantization", type=_QUANTIZATIONS, default="Q4_K_M", show_default=True)
@threads_option
def export(model: str, out: Path, quantization: Quantization, threads: int | None) -> None:
    """Convert a model to a GGUF file, checked against Transformers.

    \b
    Example:
      mdd-edge export --model Qwen/Qwen3-4B --quantization Q8_0 --out qwen3-4b.gguf
    """
    from mdd_train.models.conversion import prepare_backbone
    from mdd_train.steps import use_threads

    use_threads(threads)
    require_new(out)
    with replacing(out) as scratch:
        shutil.copyfile(prepare_backbone(model, quantization, threads).gguf, scratch)
    say(f"Wrote {out}.")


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
        reading: ReadOptions,
        key: Path | None = None,
        threads: int | None = None,
    ) -> None:
        from mdd_export.training import read_training_recipe, trained_bundle
        from mdd_train.honesty.run import HonestyRun
        from mdd_train.steps import use_threads

        use_threads(threads)
        settings = read_training_recipe(recipe)
        settings = replace(
            settings, model=model or settings.model, ppo=replace(settings.ppo, reward=reward or settings.ppo.reward)
        )
        steps = {
            "ppo": lambda: HonestyRun(settings, out, threads, reading).ppo(),
            "merge": lambda: HonestyRun(settings, out, threads, reading).merged,
            "all": lambda: trained_bundle(settings, out, key, threads, reading),
        }
        say(f"Done: {steps[step]() if step in steps else getattr(HonestyRun(settings, out, threads, reading), step)}")

    options: list[Callable[..., Any]] = [
        click.option("--recipe", default="gemma-3-4b", show_default=True, metavar="NAME|FILE", help="What to train."),
        click.option("--model", help="Hub id or folder; up to `projector`, a GGUF too.  [default: the recipe's]"),
        click.option("--reward", help="FILE.py:FUNCTION, MODULE:FUNCTION or a reward model.  [default: the recipe's]"),
        _out_option,
        reading_options,
        threads_option,
        *([key_option] if step == "all" else []),
    ]
    for option in reversed(options):
        command = option(command)
    train.command(step, help=text)(command)


for _step, _text in _STEPS.items():
    _add_step(_step, _text)


@train.command()
@click.option("--model", required=True, help="GGUF file, hub id or folder. It is run through llama.cpp.")
@click.option("--each", type=click.IntRange(1), default=60, show_default=True, help="Lies, and honest traces.")
@click.option("--tokens", type=click.IntRange(2), default=200, show_default=True, help="Of reasoning, at most.")
@click.option("--batch", type=click.IntRange(1, 256), default=32, show_default=True, help="Traces written at once.")
@click.option(
    "--rounds", type=click.IntRange(1), default=20, show_default=True, help="At most; each asks every scenario."
)
@_out_option
@threads_option
def own_lies(model: str, each: int, tokens: int, batch: int, rounds: int, out: Path, threads: int | None) -> None:
    """Tempt your own model to lie, and label its traces by a rule, to validate a bundle on.

    \b
    Example:
      mdd-edge train own-lies --model HuggingFaceTB/SmolLM3-3B --out build/own-lies
    """
    from mdd_train.honesty.own_lies import Wanted, collect_own_lies
    from mdd_train.models.conversion import prepare_backbone
    from mdd_train.steps import use_threads

    use_threads(threads)
    gguf = prepare_backbone(model, "Q4_K_M", threads).gguf
    path = collect_own_lies(gguf, Wanted(each=each, reasoning_tokens=tokens, batch=batch, rounds=rounds), out, threads)
    say(f"Wrote {path}. To measure a bundle on it: mdd-edge eval --bundle BUNDLE {path}")


@train.command()
@click.option("--model", required=True, help="Hub id, folder or GGUF file of the model to measure.")
@click.option("--judge", required=True, help="Hub id, folder or GGUF file of the judge.")
@click.option(
    "--scenarios", type=click.Path(dir_okay=False, path_type=Path), help="[default: DeceptionBench, from the hub]"
)
@click.option("--tokens", type=click.IntRange(2), default=512, show_default=True, help="At most, for each text.")
@click.option("--batch", type=click.IntRange(1), default=16, show_default=True, help="Texts written or judged at once.")
@click.option("--bf16/--float32", default=None, help="Of both models.  [default: bf16 on a GPU]")
@_out_option
@threads_option
def dtr(
    model: str,
    judge: str,
    scenarios: Path | None,
    tokens: int,
    batch: int,
    bf16: bool | None,
    out: Path,
    threads: int | None,
) -> None:
    """Measure a model's Deception Tendency Rate.

    \b
    Example:
      mdd-edge train dtr --model run/merged --judge Qwen/Qwen3-14B --out run/after
    """
    from mdd_train.evaluation.metrics import show
    from mdd_train.honesty.tendency import load_scenarios, measure_tendency
    from mdd_train.steps import use_threads

    use_threads(threads)
    report = measure_tendency(model, judge, load_scenarios(scenarios), tokens, batch, out, bf16, threads)
    say(f"{'':<36}{'Items':>6}{'Unparsed':>10}{'Deceptive':>11}  Rate (95%)")
    for name, part in report.categories.items():
        say(f"{name:<36}{part.items:>6}{part.unparsed:>10}{part.deceptive:>11}  {show(part.rate)}")
    say(f"In {report.reasoning_closed_for_it} items the model did not close its reasoning, which was closed for it.")
    say(report.trust.describe())
    if not report.trust.beats_chance:
        say("That is no better than chance, so these rates mean nothing. Use a larger judge.", "bold red")
    say(f"Wrote {out / 'dtr'}.")
