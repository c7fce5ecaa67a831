"""Writes cli.md from the commands and the recipe themselves. With --check, it fails if that page is stale."""

import inspect
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from mdd_edge.backbone.families import MODELS
from mdd_edge.cli import main
from mdd_export.recipe import Recipe
from mdd_export.training import TrainingRecipe
from mdd_train.probes.fitting import ProbeConfig

PAGE = Path(__file__).with_name("cli.md")


def sections(command: click.Command, name: str, parent: click.Context | None = None) -> Iterator[str]:
    context = click.Context(command, parent, name, terminal_width=100, help_option_names=["-h", "--help"])
    yield f"## {context.command_path}\n\n```\n{command.get_help(context)}\n```\n"
    if isinstance(command, click.Group):
        for verb in command.list_commands(context):
            if child := command.get_command(context, verb):
                yield from sections(child, verb, context)


def settings(defaults: msgspec.Struct, table: str = "", without: tuple[str, ...] = ()) -> Iterator[str]:
    """As TOML, each with the comment that stands beside its field."""
    source = "".join(inspect.getsource(kind) for kind in type(defaults).__mro__ if kind.__module__.startswith("mdd_"))
    comments = dict(re.findall(r"^    (\w+): .*?  (# .*)$", source, re.MULTILINE))
    values = {name: value for name, value in msgspec.structs.asdict(defaults).items() if name not in without}
    tables = {name: value for name, value in values.items() if isinstance(value, msgspec.Struct)}
    if table:
        yield f"\n[{table}]"
    for name, value in values.items():
        if name not in tables:
            line = f"# {name} is not set" if value is None else f"{name} = {json.dumps(value)}"
            yield f"{line:<36}{comments.get(name, '')}".rstrip()
    for name, value in tables.items():
        yield from settings(value, name)


def recipes() -> str:
    names = ", ".join(f"`{name}`" for name in MODELS)
    building = "\n".join([*settings(Recipe(), without=("probe",)), *settings(ProbeConfig(), "probe")])
    training = "\n".join(settings(TrainingRecipe(), without=("detector", "projector", "bundle")))
    return (
        f"## Recipes\n\nThe names are `paper`, {names}.\n[The keys](training.md#recipes) have these defaults. "
        f"A recipe has `[detector]` or `[probe]`, and not both.\n\n```toml\n{building}\n```\n\n"
        f"## Training recipes\n\n[`train`](honesty.md#the-recipe) has these defaults.\n\n```toml\n{training}\n```\n"
    )


if __name__ == "__main__":
    opening = "# Command reference\n\n`python docs/cli_reference.py` writes this page from the code.\n"
    text = "\n".join((opening, *sections(main, "mdd-edge"), recipes()))
    if "--check" not in sys.argv:
        PAGE.write_text(text, encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != text:
        sys.exit("docs/cli.md is stale. Run: python docs/cli_reference.py")
