"""`mdd-edge memory`: what a monitor needs, and how it can share a device with a model server."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import product
from pathlib import Path

import click

from mdd_bench.results import print_table
from mdd_edge.backbone.families import MODELS
from mdd_edge.backbone.tap import READING_CONTEXT, WRITING_CONTEXT, Tuning
from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.bundle.memory import BYTES_A_WORD, CUDA_BYTES, LoadedModel, bundled_model, q4_k_m_weights
from mdd_edge.cli.options import cache_option, context_option
from mdd_edge.errors import MddError
from mdd_edge.monitor import MIN_CHOSEN_CONTEXT
from mdd_edge.progress import say

ORIN_NANO_FREE = 5_200_000_000  # bytes that its owners report, after the operating system
ASSUMED_DEPTH = 0.75  # of the deepest layer that `build` will choose, as a share of the model
SERVER_CONTEXTS = (8192, 4096, 2048)
KEY_BITS = {"f16": 16, "q8_0": 8.5}


def named_model(name: str, writes: bool = True, context: int | None = None) -> LoadedModel:
    known = MODELS[name]
    kept = known.shape.layers if writes else max(known.layers, default=round(ASSUMED_DEPTH * known.shape.layers))
    context = context or (WRITING_CONTEXT if writes else READING_CONTEXT)
    return LoadedModel(
        replace(known.shape, layers=kept), q4_k_m_weights(known.shape, kept, known.tied), writes, context
    )


def server_bytes(name: str, context: int, key_type: str, on_gpu: bool) -> int:
    """llama-server maps its file, so the host's copy of the embeddings takes no memory that others cannot have."""
    server = named_model(name, context=context)
    keys = round(context * server.bytes_a_token * KEY_BITS[key_type] / 16)
    runtime = BYTES_A_WORD * server.shape.vocabulary + (CUDA_BYTES if on_gpu else 0)
    return server.weights.total + keys + server.working_bytes + runtime


@dataclass(frozen=True)
class SetUp:
    where: str
    monitor: str
    server: str
    total_bytes: int


def _set_ups(monitor: LoadedModel, cache_tokens: int, server: str, has_gpu: bool, on_gpu: bool) -> Iterator[SetUp]:
    """Yield the roomiest first. The monitor's settings give way before the server's, which its users would notice."""
    sizes = [(monitor.context, cache_tokens), (monitor.context, 0), (min(monitor.context, MIN_CHOSEN_CONTEXT), 0)]
    for server_context, key_type, (context, cache) in product(SERVER_CONTEXTS, KEY_BITS, sizes):
        total = sum(replace(monitor, context=context).parts(cache, on_gpu).values())
        total += server_bytes(server, server_context, key_type, has_gpu)
        hidden = "CUDA_VISIBLE_DEVICES= " if has_gpu and not on_gpu else ""
        yield SetUp(
            f"The monitor on the {'GPU' if on_gpu else 'CPU'}",
            f"{hidden}mdd-edge serve --upstream URL --context {context} --cache-tokens {cache} ...",
            f"llama-server --ctx-size {server_context} --parallel 1 -ctk {key_type} -ctv {key_type} --cache-ram 0 ...",
            total,
        )


def _fitting_set_ups(monitor: LoadedModel, cache_tokens: int, server: str, has_gpu: bool, free: int) -> Iterator[SetUp]:
    for on_gpu in (True, False) if has_gpu else (False,):
        fitting = (
            each for each in _set_ups(monitor, cache_tokens, server, has_gpu, on_gpu) if each.total_bytes <= free
        )
        if best := next(fitting, None):
            yield best


@click.command()
@click.option("--bundle", type=click.Path(path_type=Path), help="Folder made by `mdd-edge build`.")
@click.option("--model", type=click.Choice(list(MODELS)), help="A bundle not yet built, at Q4_K_M.")
@click.option("--monitor-only", is_flag=True, help="It will not write answers. --beside implies this.")
@context_option
@click.option("--beside", type=click.Choice(list(MODELS)), help="A Q4_K_M model in llama-server, on the same device.")
@click.option(
    "--free-gb", type=click.FloatRange(0), default=ORIN_NANO_FREE / 1e9, help="[default: 5.2, an Orin Nano's]"
)
@click.option("--gpu/--cpu", default=True, show_default=True, help="Where the models will run.")
@cache_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON, not a table.")
def memory(
    bundle: Path | None,
    model: str | None,
    monitor_only: bool,
    context: int | None,
    beside: str | None,
    free_gb: float,
    gpu: bool,
    cache_tokens: int | None,
    as_json: bool,
) -> None:
    """Compute the memory that a monitor will need at its peak, and whether that fits. `bench` measures it.

    With --beside, it also gives settings under which the monitor and the server fit together.

    \b
    Example:
      mdd-edge memory --model smollm3-3b --beside qwen3-1.7b
    """
    tuning = Tuning(cache_tokens=cache_tokens, generating=not (monitor_only or beside), context=context)
    if bundle and not model:
        loaded = bundled_model(open_bundle(bundle), tuning)
    elif model and not bundle:
        loaded = named_model(model, tuning.generating, context)
    else:
        raise click.UsageError("Give either --bundle or --model.")
    shelf, free = tuning.shelf_for(loaded.context), round(free_gb * 1e9)
    parts, set_ups = loaded.parts(shelf, gpu), []
    if beside:
        parts[f"{beside} beside it"] = server_bytes(beside, context or WRITING_CONTEXT, "f16", gpu)
        set_ups = list(_fitting_set_ups(loaded, shelf, beside, gpu, free))
    total = sum(parts.values())
    if as_json:
        figures = {"computed_bytes": parts, "total_bytes": total, "free_bytes": free, "fits": total <= free}
        print(json.dumps(figures | {"set_ups": list(map(asdict, set_ups))}))
    else:
        rows = [[name, f"{size / 1e9:.2f}"] for name, size in {**parts, "total": total}.items()]
        print_table(["Computed, not measured", "GB"], rows)
        for each in set_ups:
            print(
                f"{each.where} fits beside it, in {each.total_bytes / 1e9:.2f} GB:\n  {each.server}\n  {each.monitor}"
            )
    sizes = f"It needs {total / 1e9:.2f} GB, and {free / 1e9:.2f} GB is free"
    if total <= free:
        say(f"It fits. {sizes}.")
    elif set_ups:
        raise MddError(f"It does not fit as it stands. {sizes}. Use the settings that are given.")
    elif beside:
        raise MddError(
            f"It does not fit. {sizes}. No settings make both fit. Take a smaller model, give the monitor a device "
            "of its own, or let `mdd-edge serve` write the answers."
        )
    else:
        less = " If it will not write answers, give --monitor-only." if tuning.generating else ""
        raise MddError(f"It does not fit. {sizes}. Try a smaller --context or a smaller model.{less}")
