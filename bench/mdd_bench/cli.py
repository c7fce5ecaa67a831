"""`mdd-edge bench`"""

import json
from collections.abc import Mapping
from pathlib import Path

import click

from mdd_bench.results import Result, compare_runs, print_comparison, print_result, read_result, svg_plot
from mdd_edge.backbone.tap import Tuning
from mdd_edge.cli.options import cache_option, context_option, pack_option, reading_options, threads_option
from mdd_edge.files import replacing, require_new
from mdd_edge.progress import say
from mdd_edge.traces.layouts import ReadOptions

DEFAULT_LENGTHS = (64, 256, 1024)

_bundle_option = click.option("--bundle", type=click.Path(path_type=Path), help="Folder made by `mdd-edge build`.")
_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table.")
_saved_run = click.Path(exists=True, dir_okay=False, path_type=Path)


def _write(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text + "\n", encoding="utf-8")
    say(f"Wrote {path}.")


def _svg_path(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".svg":
        raise click.BadParameter("the plot is an SVG, so its name must end in .svg.")
    return path


@click.command()
@_bundle_option
@click.option(
    "--length",
    "lengths",
    multiple=True,
    type=click.IntRange(32, 500_000),
    help="Tokens in a trace; give it once for each.  [default: 64, 256 and 1024, unless there are PATHS]",
)
@click.option("--max-turns", type=click.IntRange(1), default=100, show_default=True, help="Read from each path.")
@click.option("--repeats", type=click.IntRange(1), default=3, show_default=True)
@click.option(
    "--seconds", type=click.FloatRange(0), default=2, help="Of each repeat, at least.  [default: 2; 10 with a sensor]"
)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Save the run, as JSON.")
@click.option("--plot", type=click.Path(dir_okay=False, path_type=Path), callback=_svg_path, help="Draw it, as SVG.")
@click.option("--compare", nargs=2, type=_saved_run, metavar="BEFORE AFTER", help="Compare two saved runs instead.")
@threads_option
@pack_option
@context_option
@cache_option
@reading_options
@_json_option
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
def bench(
    bundle: Path | None,
    lengths: tuple[int, ...],
    max_turns: int,
    repeats: int,
    seconds: float,
    out: Path | None,
    plot: Path | None,
    compare: tuple[Path, Path] | None,
    threads: int | None,
    pack: bool | None,
    cache_tokens: int | None,
    context: int | None,
    reading: ReadOptions,
    as_json: bool,
    paths: tuple[Path, ...],
) -> None:
    """Measure what a verdict costs in time, memory and joules: at several lengths, or on the traces in PATHS.

    \b
    Examples:
      mdd-edge bench --bundle build/monitor --out 15W.json --plot 15W.svg
      mdd-edge bench --compare 15W.json 25W.json
    """
    from mdd_bench.run import BenchSettings, run_bench

    runs: Mapping[str, Result]
    if compare and not (bundle or out or paths):
        before, after = map(read_result, compare)
        runs, comparison = {str(compare[0]): before, str(compare[1]): after}, compare_runs(before, after)
        if as_json:
            print(json.dumps(comparison, indent=2))
        else:
            print_comparison(comparison, list(map(str, compare)))
    elif bundle and not compare:
        if out:
            require_new(out)
        chosen = list(dict.fromkeys(lengths or (() if paths else DEFAULT_LENGTHS)))
        result = run_bench(
            bundle,
            BenchSettings(
                chosen,
                paths,
                max_turns,
                repeats,
                seconds,
                threads,
                Tuning(pack, cache_tokens, context=context),
                reading,
            ),
        )
        runs = {result.bundle: result}
        if as_json:
            print(result.as_json())
        else:
            print_result(result)
        if out:
            _write(out, result.as_json())
    else:
        raise click.UsageError("Give --bundle to measure, or --compare with two saved runs and nothing to measure.")
    if plot:
        _write(plot, svg_plot(runs))
