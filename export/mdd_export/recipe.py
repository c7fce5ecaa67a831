"""What `build` is to make. A recipe file sets only what differs from these defaults."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from mdd_edge.backbone.families import MODELS, Quantization
from mdd_edge.backbone.tap import READING_CONTEXT
from mdd_edge.bundle.manifest import ContextSize
from mdd_edge.conformal import gamma_for_budget
from mdd_train.config_files import locate_model, read_config
from mdd_train.data.catalog import locate
from mdd_train.heads.detector import Detector, DetectorConfig
from mdd_train.heads.kind import HeadKind
from mdd_train.heads.layers import wanted_layers
from mdd_train.heads.linear import LinearProbes
from mdd_train.heads.projector import ProjectorConfig, ProjectorKind
from mdd_train.probes.fitting import ProbeConfig

DEFAULT_MODEL = MODELS["smollm3-3b"]  # The package holds heads for it.

FitOn = Literal["torch", "integers", "gguf"]
Sources = Annotated[tuple[str, ...], Meta(min_length=1)]


class ReviewBudget(Struct, frozen=True, forbid_unknown_fields=True):
    reviews: float  # People can look at so many alarms in a day.
    responses: float  # So many responses are scored in a day.
    deceptive_share: float = 0.0


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    model: str = DEFAULT_MODEL.hub_id  # a hub id, a folder or a GGUF file
    quantization: Quantization = "Q4_K_M"  # A ready GGUF keeps its own.
    context: ContextSize | None = None  # in tokens: by default 4,096, or 8,192 where the monitor writes the answers
    monitor_only: bool = False  # It cuts the layers that no head reads. Such a bundle cannot write answers.
    train: Sources = ("builtin",)
    calibrate: Sources = ("builtin-calibration",)
    gamma: float | ReviewBudget = 0.01  # the false-alarm rate, or the budget that it follows from
    corpus_share: Annotated[float, Meta(gt=0, le=1)] = 1.0  # Less of the corpus is quicker and weaker.
    fit_on: FitOn = "gguf"  # Or "torch", which is quicker on a GPU; or "integers", which is torch in 8 bits on a CPU.
    min_auroc: Annotated[float, Meta(ge=0, le=1)] = 0.6  # Below it on held-out rows, no bundle is written.
    heads: Literal["probes", "projector", "both"] = "probes"  # or "projector", or "both"
    projector_weight: Annotated[float, Meta(gt=0, le=100)] = 0.5  # It counts only with heads = "both".
    projector: ProjectorConfig = field(default_factory=ProjectorConfig)
    detector: DetectorConfig = field(default_factory=DetectorConfig)
    probe: ProbeConfig | None = None  # the paper's linear probes, in place of the detector

    def __post_init__(self) -> None:
        if self.probe and self.detector != DetectorConfig():
            raise ValueError("give [detector] or [probe], not both")
        if self.probe and self.heads != "probes":
            raise ValueError("the projector goes with [detector], and not with [probe]")
        if self.heads == "probes" and self.projector != ProjectorConfig():
            raise ValueError('[projector] is unused without heads = "projector" or "both"')

    @property
    def reading_context(self) -> int:
        return self.context or READING_CONTEXT

    def layers_of(self, n_layers: int) -> int | tuple[int, ...]:
        """Return the layers to read, or how many to look for."""
        return self.probe.layers(n_layers) if self.probe else wanted_layers(self.model, self.detector.layers, n_layers)

    @property
    def head_kinds(self) -> list[HeadKind]:
        if self.probe:
            return [LinearProbes(self.probe)]
        if self.heads == "projector":
            return [ProjectorKind(self.projector)]
        added = [ProjectorKind(self.projector, self.projector_weight)] if self.heads == "both" else []
        return [Detector(self.detector), *added]

    @property
    def by_sentence(self) -> bool:
        return any(kind.by_sentence for kind in self.head_kinds)

    @property
    def false_alarm_rate(self) -> float:
        if isinstance(self.gamma, ReviewBudget):
            return gamma_for_budget(self.gamma.reviews, self.gamma.responses, self.gamma.deceptive_share)
        return self.gamma


def read_recipe(name: str) -> Recipe:
    if name in MODELS:
        return Recipe(model=MODELS[name].hub_id)
    return located(*read_config(name, "mdd_export", "recipes", Recipe, MODELS))


def located(recipe: Recipe, base: Path) -> Recipe:
    """Return the recipe with its paths starting from `base`."""
    return replace(
        recipe,
        model=locate_model(recipe.model, base),
        train=tuple(locate(source, base) for source in recipe.train),
        calibrate=tuple(locate(source, base) for source in recipe.calibrate),
    )
