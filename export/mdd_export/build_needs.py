"""What a build will take, worked out before it starts: tokens, time, memory and disk. It decides nothing."""

import math
import shutil
import timeit
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import llama_cpp
import numpy as np
import torch
from rich.filesize import decimal

from mdd_edge.backbone.context import MAX_BATCH
from mdd_edge.backbone.families import Shape
from mdd_edge.backbone.model import Model
from mdd_edge.backbone.prefix_cache import segments_of
from mdd_edge.backbone.render import Passage, Renderer
from mdd_edge.bundle.manifest import Layout
from mdd_edge.bundle.memory import gguf_shape, q4_k_m_weights
from mdd_edge.device import machine
from mdd_edge.errors import MddError
from mdd_edge.progress import say
from mdd_edge.scoring.plan import PLACES, InPlacePlanner, Planner
from mdd_export.build_data import BuildData
from mdd_export.recipe import Recipe
from mdd_train.cache_home import cache_home
from mdd_train.heads.layers import deepest_of
from mdd_train.models.checkpoints import is_gguf, load_config, load_tokenizer, shape_of
from mdd_train.models.conversion import is_prepared
from mdd_train.models.transformers_source import renderer_for, trees_of
from mdd_train.steps import default_device

# These were measured with SmolLM3-3B on two cores. Reading runs at this multiple of a bare matrix product's speed.
TORCH_SHARE, TAP_SHARE = 0.65, 1.9
CONVERSION_FLOPS_A_WEIGHT = 11_000
CHECK_TOKENS = 5_600  # The parity check, the check of the graphs and the self-test read about so many.
REPEATS = 5  # Twins repeat most of their states, and the detector holds each once.
WORKING_BYTES = 2 << 30
_TRIAL = 512, 2048, 2048


@dataclass(frozen=True)
class Needs:
    tokens: int
    seconds: float
    memory: int
    scratch: int
    bundle: int

    def announce(self, out: Path) -> None:
        """Refuse a build that the disk has no room for."""
        minutes = round(self.seconds / 60)
        duration = f"{minutes} minutes" if minutes > 1 else "a minute"
        say(
            f"This build reads about {round(self.tokens, -3):,} tokens. "
            f"It needs about {duration}, "
            f"{decimal(self.memory)} of memory, and {decimal(self.scratch + self.bundle)} of disk, of which the "
            f"bundle keeps {decimal(self.bundle)}. If it is stopped, it goes on from there."
        )
        if self.memory > (free := machine.available_bytes()):
            say(f"Only {decimal(free)} of memory is free, so it may be slow, or be killed.", "yellow")
        require_disk(out, self.scratch, self.bundle)


def require_disk(out: Path, scratch: int, bundle: int) -> None:
    beside_bundle = next(folder for folder in out.resolve().parents if folder.exists())
    needed: Counter[int] = Counter()
    for folder, size in ((cache_home(), scratch), (beside_bundle, bundle)):
        disk = folder.stat().st_dev
        needed[disk] += size
        if needed[disk] > (free := shutil.disk_usage(folder).free):
            raise MddError(
                f"The build needs {decimal(needed[disk])} on the disk of {folder}, and {decimal(free)} is free. "
                "Free some space, or choose another disk with --out or MDD_CACHE."
            )


def _flops_a_second(product: Callable[[], object]) -> float:
    return 2 * math.prod(_TRIAL) / min(timeit.repeat(product, number=1, repeat=4))


@cache
def _torch_speed() -> float:
    """Time it before numpy's product, whose threads go on spinning afterwards."""
    left, right = (torch.ones(rows, _TRIAL[2], dtype=torch.bfloat16, device=default_device()) for rows in _TRIAL[:2])
    return _flops_a_second(lambda: torch.nn.functional.linear(left, right)[0, 0].item())


@cache
def _processor_speed() -> float:
    """Timed in float32 by numpy, because torch's own product is slow on AMD's processors."""
    left, right = (np.ones((rows, _TRIAL[2]), dtype=np.float32) for rows in _TRIAL[:2])
    return _flops_a_second(lambda: left @ right.T)


@contextmanager
def _inspected(model: str) -> Iterator[tuple[Renderer, Shape]]:
    """No weight is loaded."""
    if is_gguf(model):
        with closing(Model(Path(model), vocabulary_only=True)) as opened:
            yield Renderer(opened), gguf_shape(opened)
    else:
        config = load_config(model)
        yield renderer_for(load_tokenizer(model), config), shape_of(config)


def _tap_tokens(passages: Sequence[Passage]) -> int:
    """A segment before the response is read once for all the passages that share it."""
    shared, own = {}, 0
    for passage in passages:
        for segment in segments_of(passage, MAX_BATCH):
            if segment.stop <= (passage.context_length or passage.response_start):
                shared[segment.key] = len(segment)
            else:
                own += len(segment)
        own += sum(len(branch.tokens) for branch in passage.branches)
    return own + sum(shared.values())


def needs_of(recipe: Recipe, data: BuildData) -> Needs:
    prepared, kinds = is_prepared(recipe.model, recipe.quantization), recipe.head_kinds
    with _inspected(recipe.model) as (renderer, shape):
        reader = renderer, recipe.reading_context
        planner = Planner(*reader, Layout()) if recipe.by_sentence else InPlacePlanner(*reader)
        train, rest = (
            [planner.plan(row.messages) for row in rows] for rows in (data.train, data.calibration + data.held_out)
        )
    layers = recipe.layers_of(shape.layers)
    deepest = deepest_of(layers, shape.layers)
    count = len(layers) if isinstance(layers, tuple) else layers
    a_layer, weights = shape.weights_a_layer, shape.weights

    compact, plain = _torch_speed(), _processor_speed()
    tap_speed = TORCH_SHARE * compact if llama_cpp.llama_supports_gpu_offload() else TAP_SHARE * plain
    on_torch = recipe.fit_on != "gguf"
    passages = [plan.passage for plan in train]
    fitting = sum(map(len, trees_of(passages))) if on_torch else _tap_tokens(passages)
    measuring = CHECK_TOKENS + _tap_tokens([plan.passage for plan in rest])
    fitting_speed = TORCH_SHARE * compact if on_torch else tap_speed
    seconds = 2 * deepest * a_layer * (fitting / fitting_speed + measuring / tap_speed)

    pooled = all(kind.pooled for kind in kinds)
    fitted_rows = sum(PLACES if pooled else plan.passage.rows for plan in train)
    in_memory = fitted_rows // REPEATS if recipe.by_sentence and not pooled else fitted_rows
    row_bytes = 4 * count * shape.width
    states = row_bytes * (fitted_rows + sum(plan.passage.rows for plan in rest))
    if is_gguf(recipe.model):
        bundle = Path(recipe.model).stat().st_size
    else:
        bundle = (
            q4_k_m_weights(shape, shape.layers).total
            if recipe.quantization.startswith(("Q3", "Q4", "IQ4"))
            else 2 * weights
        )
    return Needs(
        tokens=fitting + measuring,
        seconds=seconds + (not prepared) * CONVERSION_FLOPS_A_WEIGHT * weights / plain,
        memory=WORKING_BYTES + max(bundle + 2 * row_bytes * in_memory, (2 * on_torch if prepared else 4) * weights),
        scratch=states if prepared else bundle + max(states, 2 * weights),
        bundle=bundle,
    )
