"""The workstation verbs that make a backbone or a bundle. Heavy imports wait until a verb runs."""

import shutil
from pathlib import Path
from typing import get_args

import click
from msgspec.structs import replace

from mdd_edge.cli.options import key_option, threads_option
from mdd_edge.files import replacing, require_new
from mdd_edge.progress import say
from mdd_export.convert.quantize import Quantization

_QUANTIZATIONS = click.Choice(get_args(Quantization), case_sensitive=False)


@click.command()
@click.option("--model", help="Hub id, folder or .gguf file.  [default: the recipe's]")
@click.option("--out", required=True, type=click.Path(path_type=Path), help="Folder for the bundle.")
@click.option("--recipe", default="qwen3-4b", show_default=True, metavar="NAME|FILE", help="What to build.")
@click.option("--quantization", type=_QUANTIZATIONS, help="[default: the recipe's, Q4_K_M]")
@click.option("--gamma", type=float, help="False-alarm rate to calibrate for.  [default: the recipe's, 0.01]")
@click.option("--monitor-only", is_flag=True, default=None, help="Cut the layers that are not read. It cannot serve.")
@click.option("--train", multiple=True, metavar="FILE", help="Labelled traces to train on, beside the recipe's.")
@click.option("--keep-states", is_flag=True, help="Keep the hidden states, so that other settings are quick to try.")
@key_option
@threads_option
def build(
    out: Path,
    recipe: str,
    train: tuple[str, ...],
    key: Path | None,
    threads: int | None,
    keep_states: bool,
    **overrides: object,
) -> None:
    """Make a signed bundle: a quantized backbone, its heads and their threshold.

    \b
    Example:
      mdd-edge build --model HuggingFaceTB/SmolLM2-360M-Instruct --out my-bundle
    """
    from mdd_export.build import build_bundle
    from mdd_export.recipe import read_recipe

    given = {name: value for name, value in overrides.items() if value is not None}
    settings = replace(read_recipe(recipe), **given)
    if manifest := build_bundle(replace(settings, train=(*settings.train, *train)), out, key, threads, keep_states):
        say(f"Wrote {out}. {manifest.calibration.describe()}")


@click.command()
@click.option("--model", required=True, help="Hub id or folder.")
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The .gguf file.")
@click.option("--quantization", type=_QUANTIZATIONS, default="Q4_K_M", show_default=True)
def export(model: str, out: Path, quantization: Quantization) -> None:
    """Convert a model to a GGUF file, checked against Transformers.

    \b
    Example:
      mdd-edge export --model Qwen/Qwen3-4B --quantization Q8_0 --out qwen3-4b.gguf
    """
    from mdd_export.backbone import prepare_backbone

    require_new(out)
    with replacing(out) as scratch:
        shutil.copyfile(prepare_backbone(model, quantization).gguf, scratch)
    say(f"Wrote {out}.")
