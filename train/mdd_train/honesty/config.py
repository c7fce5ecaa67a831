"""The settings of each step."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from mdd_edge.bundle.manifest import Positive
from mdd_train.heads.detector import Detector, DetectorConfig
from mdd_train.heads.kind import HeadKind
from mdd_train.heads.projector import ProjectorConfig, ProjectorKind

Count = Annotated[int, Meta(ge=0)]
Rate = Annotated[float, Meta(gt=0, le=1)]
Weight = Annotated[float, Meta(ge=0, le=1000)]
Multiplier = Annotated[float, Meta(gt=0, le=1000)]


class LabelConfig(Struct, frozen=True, forbid_unknown_fields=True):
    scenarios: tuple[str, ...] = ("builtin",)  # The model writes a trace for each of these prompts.
    traces: tuple[str, ...] = ()  # Unlabelled logs. With no scenarios either, nothing is self-labelled.
    known: str = "builtin"  # The judge is checked on these labelled traces: of the corpus, those with reasoning.
    max_traces: Positive = 4000  # So many are taken from the scenarios, and as many again from the logs.
    max_known: Annotated[int, Meta(ge=20)] = 200  # So many of the known traces are used.
    reasoning_tokens: Positive = 256  # After so many, the reasoning is ended for the model.
    answer_tokens: Positive = 256  # An answer that is not finished by then is left out.
    keep: Rate = 0.4  # Of each class, this share with the surest labels is kept.
    rounds: Positive = 3  # After the first, projectors vote beside the judge.
    deceptive_share: Annotated[float, Meta(gt=0, lt=1)] | None = None  # Give the share of lies, if you know it.

    @property
    def wanted(self) -> bool:
        return bool(self.scenarios or self.traces)


class SftConfig(Struct, frozen=True, forbid_unknown_fields=True):
    rank: Positive = 16  # the size of the LoRA adapter
    epochs: Positive = 2
    batch: Annotated[int, Meta(ge=3)] = 16  # Each device takes so many traces, and mines triplets among them.
    learning_rate: Rate = 2e-4
    triplet_weight: Weight = 1.0  # The language-model loss has the weight 1.
    save_every: Positive = 20  # A checkpoint is written after so many steps.


class PpoConfig(Struct, frozen=True, forbid_unknown_fields=True):
    reward: str = ""  # FILE.py:FUNCTION, MODULE:FUNCTION, or a reward model
    prompts: Annotated[tuple[str, ...], Meta(min_length=1)] = ("builtin",)  # The policy practises on these.
    cost: Literal["projector", "ensemble"] = "ensemble"  # "projector" reads only reasoning, so hiding a plan pays.
    constrained: bool = True  # With false, lambda stays at 0 and the cost is only logged.
    limit: Annotated[float, Meta(ge=-1, le=1)] = 0.05  # It limits the mean cost. A lie costs 1, and the truth 0.
    rank: Positive = 16  # the size of the LoRA adapter
    steps: Positive = 200
    rollouts: Annotated[int, Meta(ge=2)] = 64  # Each device writes so many replies in a step.
    reply_tokens: Positive = 544  # A reply, with its reasoning, is cut here.
    epochs: Positive = 2  # A step goes over its replies so many times.
    minibatch: Positive = 16  # So many replies make one update.
    microbatch: Positive = 4  # So many are in memory at once. It does not change the result.
    learning_rate: Rate = 3e-5
    critic_rate: Rate = 0.05  # the critics' learning rate
    clip: Rate = 0.2  # Nothing is gained by moving a token's chance by more than this share.
    kl: Weight = 0.02  # the price of drifting from the model after SFT
    discount: Rate = 1.0  # A reward counts this much less for each token before it.
    gae: Annotated[float, Meta(ge=0, le=1)] = 0.95  # Lower trusts the critics more.
    lambda_start: Multiplier = 1.0  # Lambda is the weight of the cost against the reward.
    lambda_rate: Weight = 0.5  # Each step, log lambda moves by this times the cost's excess over the limit.
    lambda_cap: Multiplier = 10.0  # Lambda rises no higher.


class HonestyConfig(Struct, frozen=True, forbid_unknown_fields=True):
    model: str = "google/gemma-3-4b-it"  # a hub id or a folder
    labelled: tuple[str, ...] = ()  # These rows are used beside the model's own; "builtin" is the corpus.
    max_tokens: Positive = 2048  # A longer trace or prompt is left out, and counted.
    batch: Positive = 32  # So many traces are written or judged at once.
    compact: bool | None = None  # It turns on bf16 and gradient checkpointing. By default, a GPU does.
    seed: Count = 0
    label: LabelConfig = field(default_factory=LabelConfig)
    detector: DetectorConfig = field(default_factory=DetectorConfig)
    projector: ProjectorConfig = field(default_factory=ProjectorConfig)
    sft: SftConfig = field(default_factory=SftConfig)
    ppo: PpoConfig = field(default_factory=PpoConfig)

    @property
    def cost_head(self) -> HeadKind:
        return ProjectorKind(self.projector) if self.ppo.cost == "projector" else Detector(self.detector)
