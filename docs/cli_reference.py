"""Writes cli.md from the commands themselves. With --check, it fails if that page is stale."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from mdd_edge.cli import main

PAGE = Path(__file__).with_name("cli.md")


def sections(command: click.Command, name: str, parent: click.Context | None = None) -> Iterator[str]:
    context = click.Context(command, parent, name, terminal_width=100, help_option_names=["-h", "--help"])
    yield f"## {context.command_path}\n\n```\n{command.get_help(context)}\n```\n"
    if isinstance(command, click.Group):
        for verb in command.list_commands(context):
            if child := command.get_command(context, verb):
                yield from sections(child, verb, context)


if __name__ == "__main__":
    opening = "# Command reference\n\n`python docs/cli_reference.py` writes this page from the code.\n"
    text = "\n".join((opening, *sections(main, "mdd-edge")))
    if "--check" not in sys.argv:
        PAGE.write_text(text, encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != text:
        sys.exit("docs/cli.md is stale. Run: python docs/cli_reference.py")
