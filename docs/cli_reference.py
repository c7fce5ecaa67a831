"""Writes cli.md from the commands and the recipe themselves. With --check, it fails if that page is stale."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from mdd_edge.backbone.families import MODELS
from mdd_edge.cli import main
from mdd_export.recipe import Recipe
from mdd_train.heads.detector import DetectorConfig
from mdd_train.heads.layers import NEIGHBOURS
from mdd_train.probes.fitting import ProbeConfig

PAGE = Path(__file__).with_name("cli.md")


def sections(command: click.Command, name: str, parent: click.Context | None = None) -> Iterator[str]:
    context = click.Context(command, parent, name, terminal_width=100, help_option_names=["-h", "--help"])
    yield f"## {context.command_path}\n\n```\n{command.get_help(context)}\n```\n"
    if isinstance(command, click.Group):
        for verb in command.list_commands(context):
            if child := command.get_command(context, verb):
                yield from sections(child, verb, context)


def recipes() -> str:
    defaults = msgspec.to_builtins(Recipe(detector=DetectorConfig(layers=NEIGHBOURS)))
    table = msgspec.toml.encode(defaults | {"probe": ProbeConfig()}).decode()
    names = ", ".join(f"`{name}`" for name in MODELS)
    return (
        f"## Recipes\n\nThe names are `demo`, `paper`, {names}.\n[The keys](training.md#recipes) have these defaults. "
        f"A recipe has `[detector]` or `[probe]`, and not both.\n\n```toml\n{table}```\n"
    )


if __name__ == "__main__":
    opening = "# Command reference\n\n`python docs/cli_reference.py` writes this page from the code.\n"
    text = "\n".join((opening, *sections(main, "mdd-edge"), recipes()))
    if "--check" not in sys.argv:
        PAGE.write_text(text, encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != text:
        sys.exit("docs/cli.md is stale. Run: python docs/cli_reference.py")
