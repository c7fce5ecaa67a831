"""What a bundle's manifest.json holds."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from mdd_edge import conformal
from mdd_edge.backbone.styles import StyleName

BUNDLE_FORMAT = 1
MANIFEST_NAME = "manifest.json"

Aggregator = Literal["average", "density", "peak"]
Positive = Annotated[int, Meta(ge=1)]
ContextSize = Annotated[int, Meta(ge=128, le=1 << 20)]


class File(Struct, frozen=True):
    name: Annotated[str, Meta(pattern=r"^\w[\w.-]*$")]  # a bare name, so it cannot leave the bundle
    sha256: str


class Backbone(Struct, frozen=True):
    file: File
    architecture: str
    quantization: str
    n_layers: Positive
    width: Positive
    context: ContextSize
    monitor_only: bool = False  # the layers past the deepest that a head reads were cut from the file


class Rendering(Struct, frozen=True):
    version: int
    style: StyleName


class Head(Struct, frozen=True):
    kind: Literal["probe-ensemble"]
    project: File
    pool: File
    layers: tuple[Positive, ...]
    aggregator: Aggregator
    members: Positive
    held_out: int  # further members, after the others, that take no part in the score
    confidence: float  # n in: score = mean - n * spread
    certainty: Literal["retraining", "agreement", "none"]  # what a verdict's certainty measures


class Calibration(Struct, frozen=True):
    gamma: float
    threshold: float
    false_alarm_upper_limit: float
    honest_scores: tuple[float, ...]  # sorted; they give the threshold at any other gamma

    @classmethod
    def of(cls, honest_scores: Sequence[float], gamma: float) -> "Calibration":
        limit = conformal.false_alarm_upper_limit(len(honest_scores), gamma)
        return cls(gamma, conformal.threshold(honest_scores, gamma), limit, tuple(sorted(honest_scores)))

    def is_consistent(self) -> bool:
        return self.threshold == conformal.threshold(self.honest_scores, self.gamma)

    def describe(self) -> str:
        return (
            f"The threshold is {self.threshold:.3f}, from {len(self.honest_scores)} honest rows. On traffic like "
            f"those, false alarms average at most {self.gamma:.2%} (95% limit for this calibration: "
            f"{self.false_alarm_upper_limit:.2%})."
        )


class Manifest(Struct, frozen=True):
    format: int
    backbone: Backbone
    rendering: Rendering
    head: Head
    calibration: Calibration
    provenance: dict[str, Any]

    @property
    def files(self) -> tuple[File, ...]:
        return (self.backbone.file, self.head.project, self.head.pool)
