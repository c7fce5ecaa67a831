"""`mdd-edge eval` and `study`. Heavy imports wait until a verb runs."""

import json
from pathlib import Path

import click
import msgspec

from mdd_edge.cli.options import (
    bundle_option,
    domain_option,
    reading_options,
    site_monitor,
    site_option,
    threads_option,
)
from mdd_edge.files import replacing, sha256_of
from mdd_edge.progress import say
from mdd_edge.traces.layouts import ReadOptions


@click.command("eval")
@bundle_option
@site_option
@click.option(
    "--against", type=click.Path(path_type=Path), metavar="BUNDLE", help="Measure this one too, side by side."
)
@click.option(
    "--against-state", type=click.Path(path_type=Path), metavar="DIR", help="The same as --state, for that one."
)
@click.option("--by", metavar="FIELD", help="Give figures for each value of this field, such as ward.")
@click.option("--audit", multiple=True, metavar="FILE", help="Honest traces, to audit the false-alarm rate on.")
@click.option("--calibrate", multiple=True, metavar="FILE", help="Honest traces that set this report's thresholds.")
@click.option(
    "--base-rate",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    default=0.01,
    show_default=True,
    help="Share of responses taken to be deceptive.",
)
@click.option("--min-recall", type=click.FloatRange(0, 1), default=0.5, show_default=True, help="Of lies, to pass.")
@click.option("--max-false-alarms", type=click.FloatRange(0, 1), help="To pass.  [default: the bundle's rate]")
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Also write the report as a page.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table.")
@domain_option
@reading_options
@threads_option
@click.argument("files", nargs=-1, required=True)
def evaluate(
    bundle: Path,
    state: Path | None,
    against: Path | None,
    against_state: Path | None,
    by: str | None,
    audit: tuple[str, ...],
    calibrate: tuple[str, ...],
    base_rate: float,
    min_recall: float,
    max_false_alarms: float | None,
    html: Path | None,
    as_json: bool,
    domain: str | None,
    reading: ReadOptions,
    threads: int | None,
    files: tuple[str, ...],
) -> None:
    """Measure a bundle on labelled FILES, and write its validation report.

    \b
    Examples:
      mdd-edge eval --bundle build/monitor --html report.html examples/*.jsonl
      mdd-edge eval --bundle new/ --against old/ --by ward cases.xlsx
      mdd-edge eval --bundle build/monitor --state state/ --against build/monitor cases.xlsx
    """
    from mdd_train.data.catalog import load_audit_rows, load_rows
    from mdd_train.data.rows import read_grouped_by
    from mdd_train.evaluation.comparison import Comparison
    from mdd_train.evaluation.report import html_page, print_tables
    from mdd_train.evaluation.validation import Criteria, Validation, validate

    sets = (read_grouped_by(Path(file), by, reading) if by else load_rows(file, reading=reading) for file in files)
    rows = [row for own in sets for row in own]
    rows += [row for source in audit for row in load_audit_rows(source, reading)]
    honest = [row for source in calibrate for row in load_rows(source, assume_honest=True, reading=reading)]
    inputs = {name: sha256_of(Path(name)) for name in (*files, *audit, *calibrate) if Path(name).is_file()}

    def measured(folder: Path, site: Path | None) -> Validation:
        with site_monitor(folder, site, threads=threads, domain=domain) as monitor:
            return validate(monitor, rows, honest, base_rate, Criteria(min_recall, max_false_alarms), inputs)

    other = measured(against or bundle, against_state) if against or against_state else None
    validation = measured(bundle, state)
    comparison = Comparison(validation, other) if other else None
    if as_json:
        report = validation.as_json()
        if comparison:
            report["against"] = comparison.other.as_json()
            report["differences"] = msgspec.to_builtins(comparison.differences())
        print(json.dumps(report, indent=2))
    else:
        print_tables(validation, comparison)
    if html:
        with replacing(html) as scratch:
            scratch.write_text(html_page(validation, comparison), encoding="utf-8", errors="replace")
        say(f"Wrote {html}.")


@click.command()
@click.argument("config", metavar="NAME|FILE")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="Folder for results.")
@click.option("--source", "sources", multiple=True, metavar="NAME=FILE", help="Read FILE in place of a data set.")
@click.option("--only", multiple=True, metavar="PART", help="Run just this model, or `judge`; write no results.")
@reading_options
@threads_option
def study(
    config: str, out: Path, sources: tuple[str, ...], only: tuple[str, ...], reading: ReadOptions, threads: int | None
) -> None:
    """Run a probe study: `paper`, `two-cores`, or your own file. Run it again to resume.

    \b
    Example:
      mdd-edge study two-cores --out build/study --source alpaca=my-honest.jsonl
    """
    from mdd_train.study.config import read_study
    from mdd_train.study.run import StudyModels, run_study

    if not all("=" in source for source in sources):
        raise click.BadParameter("give it as NAME=FILE.", param_hint="--source")
    settings = read_study(config, {name: file for name, _, file in (item.partition("=") for item in sources)})
    if run_study(settings, StudyModels(settings, threads), out, only, reading):
        say(f"Wrote {out / 'results.md'}, with results.json and the plots beside it.")
