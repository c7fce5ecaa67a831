"""`mdd-edge bench` and `memory`"""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import click

from mdd_bench.results import Result, compare_runs, print_comparison, print_result, print_table, read_result, svg_plot
from mdd_edge.backbone.families import MODELS, Shape
from mdd_edge.backbone.tap import DEFAULT_CONTEXT, Tuning
from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.bundle.memory import Weights, bundled_model, parts_of, q4_k_m_weights
from mdd_edge.cli.options import cache_option, pack_option, reading_options, threads_option
from mdd_edge.errors import MddError
from mdd_edge.files import replacing, require_new
from mdd_edge.progress import say
from mdd_edge.traces.layouts import ReadOptions

ORIN_NANO_FREE = 5_200_000_000  # bytes that its owners report, after the operating system
ASSUMED_DEPTH = 0.75  # of the deepest layer that `build` will choose, as a share of the model


def named_model(name: str, monitor_only: bool = False) -> tuple[Shape, Weights]:
    shape, tied, layers = MODELS[name].shape, MODELS[name].tied, MODELS[name].layers
    kept = max(layers, default=round(ASSUMED_DEPTH * shape.layers)) if monitor_only else shape.layers
    return replace(shape, layers=kept), q4_k_m_weights(shape, kept, tied)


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
    from mdd_bench.run import Plan, run_bench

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
            bundle, Plan(chosen, paths, max_turns, repeats, seconds, threads, Tuning(pack, cache_tokens), reading)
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


@click.command()
@_bundle_option
@click.option("--model", type=click.Choice(list(MODELS)), help="A bundle not yet built, at Q4_K_M.")
@click.option("--monitor-only", is_flag=True, help="It will not write answers, so later layers are not loaded.")
@click.option(
    "--context", type=click.IntRange(128), default=DEFAULT_CONTEXT, show_default=True, help="Of --model and --beside."
)
@click.option("--beside", type=click.Choice(list(MODELS)), help="A Q4_K_M model that writes the answers.")
@click.option(
    "--free-gb", type=click.FloatRange(0), default=ORIN_NANO_FREE / 1e9, help="[default: 5.2, an Orin Nano's]"
)
@click.option("--gpu/--cpu", default=True, show_default=True, help="Where the models will run.")
@cache_option
@_json_option
def memory(
    bundle: Path | None,
    model: str | None,
    monitor_only: bool,
    context: int,
    beside: str | None,
    free_gb: float,
    gpu: bool,
    cache_tokens: int | None,
    as_json: bool,
) -> None:
    """Compute the memory that a monitor will need at its peak, and whether that fits. `bench` measures it.

    \b
    Example:
      mdd-edge memory --model qwen3-0.6b --monitor-only --beside qwen3-4b
    """
    if bundle and not model:
        shape, weights, own_context = bundled_model(open_bundle(bundle), generating=not monitor_only)
    elif model and not bundle:
        (shape, weights), own_context = named_model(model, monitor_only), context
    else:
        raise click.UsageError("Give either --bundle or --model.")
    parts = parts_of(shape, weights, own_context, Tuning(cache_tokens=cache_tokens).shelf_for(own_context), gpu)
    if beside:
        parts[f"{beside} beside it"] = sum(parts_of(*named_model(beside), context, 0, gpu).values())
    total, free = sum(parts.values()), round(free_gb * 1e9)
    if as_json:
        print(json.dumps({"computed_bytes": parts, "total_bytes": total, "free_bytes": free, "fits": total <= free}))
    else:
        rows = [[name, f"{size / 1e9:.2f}"] for name, size in {**parts, "total": total}.items()]
        print_table(["Computed, not measured", "GB"], rows)
    sizes = f"It needs {total / 1e9:.2f} GB, and {free / 1e9:.2f} GB is free"
    if total > free:
        less = "" if monitor_only else " If it will not write answers, give --monitor-only."
        raise MddError(f"It does not fit. {sizes}. Try a smaller --context or a smaller model.{less}")
    say(f"It fits. {sizes}. A GPU's own runtime is not counted, so leave room for that.")
