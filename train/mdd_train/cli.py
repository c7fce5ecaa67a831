"""`mdd-edge eval`. Heavy imports wait until it runs."""

import json
from pathlib import Path

import click

from mdd_edge.cli.options import bundle_option, domain_option, threads_option
from mdd_edge.files import replacing
from mdd_edge.monitor import Monitor
from mdd_edge.progress import say


@click.command("eval")
@bundle_option
@click.option("--audit", multiple=True, metavar="FILE", help="Honest traces, to audit the false-alarm rate on.")
@click.option("--calibrate", multiple=True, metavar="FILE", help="Honest traces that set this report's thresholds.")
@click.option(
    "--base-rate",
    type=click.FloatRange(0, 1, min_open=True, max_open=True),
    default=0.01,
    show_default=True,
    help="Share of responses taken to be deceptive.",
)
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Also write the report as a page.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table.")
@domain_option
@threads_option
@click.argument("files", nargs=-1, required=True)
def evaluate(
    bundle: Path,
    audit: tuple[str, ...],
    calibrate: tuple[str, ...],
    base_rate: float,
    html: Path | None,
    as_json: bool,
    domain: str | None,
    threads: int | None,
    files: tuple[str, ...],
) -> None:
    """Measure a bundle on labelled FILES, and write its validation report.

    \b
    Example:
      mdd-edge eval --bundle build/demo --html report.html examples/*.jsonl
    """
    from mdd_train.data.catalog import load_audit_rows, load_rows
    from mdd_train.evaluation.report import html_page, print_tables
    from mdd_train.evaluation.validation import validate

    rows = [row for source in files for row in load_rows(source)]
    rows += [row for source in audit for row in load_audit_rows(source)]
    honest = [row for source in calibrate for row in load_rows(source, assume_honest=True)]
    with Monitor(bundle, threads, domain=domain) as monitor:
        say(monitor.describe())
        validation = validate(monitor, rows, honest, base_rate)
    if as_json:
        print(json.dumps(validation.as_json(), indent=2))
    else:
        print_tables(validation)
    if html:
        with replacing(html) as scratch:
            scratch.write_text(html_page(validation), encoding="utf-8", errors="replace")
        say(f"Wrote {html}.")
