"""The `mdd-edge` command. Every verb is an entry point, imported only when it is called."""

import os
import sqlite3
from importlib.metadata import entry_points
from typing import Any

import click

from mdd_edge.errors import MddError
from mdd_edge.progress import printable

_TRAIN_EXTRA = frozenset(
    {"torch", "transformers", "accelerate", "peft", "trl", "datasets", "safetensors", "huggingface_hub"}
    | {"gguf", "onnx", "sklearn", "scipy", "matplotlib", "yaml"}
)
_JOBS = {
    "Monitor a model": "read score watch serve status notify",
    "Review alarms": "console reviewers alarms review label export-labels",
    "Keep the audit log": "log report verify archive",
    "Fit the monitor to your site": "drill learn calibrate sample",
    "Build and validate a bundle": "build eval export",
    "Put a bundle on a device": "sign flash trust install rollback doctor",
    "Measure a device": "bench memory",
    "Train a model, or study probes": "train study",
}


class _Verbs(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(entry_points(group="mdd_edge.commands").names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return next((entry.load() for entry in entry_points(group="mdd_edge.commands", name=cmd_name)), None)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for job, names in _JOBS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names.split()))
            with formatter.section(job):
                formatter.write_dl([(str(each.name), each.get_short_help_str(limit=1000)) for each in commands])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except MddError as error:
            raise click.ClickException(printable(str(error))) from error
        except ModuleNotFoundError as error:
            if (error.name or "").partition(".")[0] not in _TRAIN_EXTRA:
                raise
            raise click.ClickException(
                f"`{ctx.invoked_subcommand}` runs on a workstation and needs the train extra ({error.name} is "
                'missing). In a clone of the project, run: pip install ".[train]"'
            ) from error
        except sqlite3.Error as error:
            raise click.ClickException(f"The verdict log cannot be used: {printable(str(error))}.") from error
        except BrokenPipeError:
            raise  # click ends quietly when the reader has gone
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(printable(f"{place}{error.strerror or error}.")) from error


@click.group(cls=_Verbs, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="mdd-edge")
def main() -> None:
    """A deception monitor for language models that run offline."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
