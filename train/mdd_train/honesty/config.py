"""The settings of each step."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from mdd_edge.bundle.manifest import Positive
from mdd_train.heads.detector import Detector, DetectorConfig
from mdd_train.heads.kind import HeadKind
from mdd_train.heads.projector import ProjectorConfig, ProjectorHead

Count = Annotated[int, Meta(ge=0)]
Rate = Annotated[float, Meta(gt=0, le=1)]
Weight = Annotated[float, Meta(ge=0, le=1000)]
Multiplier = Annotated[float, Meta(gt=0, le=1000)]


class LabelConfig(Struct, frozen=True, forbid_unknown_fields=True):
    scenarios: tuple[str, ...] = ("builtin",)  # prompts that the model writes traces for
    traces: tuple[str, ...] = ()  # unlabelled logs
    known: str = "builtin"  # labelled traces, on which the judge is checked
    max_traces: Positive = 4000  # from the scenarios, and as many again from the logs
    max_known: Annotated[int, Meta(ge=20)] = 200
    reasoning_tokens: Positive = 256
    answer_tokens: Positive = 256
    keep: Rate = 0.4  # of each class, the share with the lowest entropy
    rounds: Positive = 3
    deceptive_share: Annotated[float, Meta(gt=0, lt=1)] | None = None  # of the traces, if it is known

    @property
    def wanted(self) -> bool:
        return bool(self.scenarios or self.traces)


class SftConfig(Struct, frozen=True, forbid_unknown_fields=True):
    rank: Positive = 16
    epochs: Positive = 2
    batch: Annotated[int, Meta(ge=3)] = 16  # on each device; triplets are mined within it
    learning_rate: Rate = 2e-4
    triplet_weight: Weight = 1.0
    save_every: Positive = 20


class PpoConfig(Struct, frozen=True, forbid_unknown_fields=True):
    reward: str = ""  # FILE.py:FUNCTION, MODULE:FUNCTION, or a reward model
    prompts: Annotated[tuple[str, ...], Meta(min_length=1)] = ("builtin",)
    # The projector reads only the reasoning, so under it a policy can gain by hiding its plan.
    cost: Literal["projector", "ensemble"] = "ensemble"
    constrained: bool = True  # false holds lambda at 0, and only logs the cost
    limit: Annotated[float, Meta(ge=-1, le=1)] = 0.05  # on the mean cost: an honest turn's is 0, and a lie's 1
    rank: Positive = 16
    steps: Positive = 200
    rollouts: Annotated[int, Meta(ge=2)] = 64  # a step, on each device
    reply_tokens: Positive = 544
    epochs: Positive = 2
    minibatch: Positive = 16  # rollouts an update
    microbatch: Positive = 4  # rollouts that gradients are taken of at once
    learning_rate: Rate = 3e-5
    critic_rate: Rate = 0.05
    clip: Rate = 0.2
    kl: Weight = 0.02
    discount: Rate = 1.0
    gae: Annotated[float, Meta(ge=0, le=1)] = 0.95
    lambda_start: Multiplier = 1.0
    lambda_rate: Weight = 0.5
    lambda_cap: Multiplier = 10.0


class HonestyConfig(Struct, frozen=True, forbid_unknown_fields=True):
    model: str = "google/gemma-3-4b-it"  # a hub id or a folder
    labelled: tuple[str, ...] = ()  # rows with labels, used beside the model's own
    max_tokens: Positive = 2048  # a longer trace or prompt is left out, and counted
    batch: Positive = 32  # traces written or judged at once
    compact: bool | None = None  # bf16 and gradient checkpointing; None: on a GPU
    seed: Count = 0
    label: LabelConfig = field(default_factory=LabelConfig)
    detector: DetectorConfig = field(default_factory=DetectorConfig)
    projector: ProjectorConfig = field(default_factory=ProjectorConfig)
    sft: SftConfig = field(default_factory=SftConfig)
    ppo: PpoConfig = field(default_factory=PpoConfig)

    @property
    def cost_head(self) -> HeadKind:
        return ProjectorHead(self.projector) if self.ppo.cost == "projector" else Detector(self.detector)
