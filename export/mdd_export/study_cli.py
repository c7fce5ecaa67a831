"""`mdd-edge study`. Heavy imports wait until it runs."""

from pathlib import Path

import click

from mdd_edge.cli.options import threads_option
from mdd_edge.progress import say


@click.command()
@click.argument("config", metavar="NAME|FILE")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="Folder for results.")
@click.option("--source", "sources", multiple=True, metavar="NAME=FILE", help="Read FILE in place of a data set.")
@click.option("--only", multiple=True, metavar="PART", help="Run just this model, or `judge`; write no results.")
@threads_option
def study(config: str, out: Path, sources: tuple[str, ...], only: tuple[str, ...], threads: int | None) -> None:
    """Run a probe study: `paper`, `two-cores`, or your own file. Run it again to resume.

    \b
    Example:
      mdd-edge study two-cores --out build/study --source alpaca=my-honest.jsonl
    """
    from mdd_export.study_models import StudyModels
    from mdd_train.study.config import read_study
    from mdd_train.study.run import run_study

    if not all("=" in source for source in sources):
        raise click.BadParameter("give it as NAME=FILE.", param_hint="--source")
    settings = read_study(config, {name: file for name, _, file in (item.partition("=") for item in sources)})
    if run_study(settings, StudyModels(settings, threads), out, only):
        say(f"Wrote {out / 'results.md'}, with results.json and the plots beside it.")
