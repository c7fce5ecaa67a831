"""Options that several verbs share."""

from pathlib import Path

import click

bundle_option = click.option(
    "--bundle", required=True, type=click.Path(path_type=Path), help="Folder made by `mdd-edge build`."
)
state_option = click.option(
    "--state", required=True, type=click.Path(file_okay=False, path_type=Path), help="Folder of the verdict log."
)
threads_option = click.option(
    "--threads", type=click.IntRange(1, 256), help="CPU threads for llama.cpp.  [default: the cores, up to 16]"
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON even on a terminal.")
