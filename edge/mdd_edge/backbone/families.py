"""The one table of model families: how each is converted, how it marks its reasoning, and how big its models are."""

from dataclasses import dataclass
from typing import Literal

from mdd_edge.backbone.render import StyleName

Quantization = Literal[
    "F16", "Q8_0", "Q6_K", "Q5_K_M", "Q5_K_S", "Q5_0", "Q4_K_M", "Q4_K_S", "Q4_0", "IQ4_NL", "Q3_K_M"
]

THINK = ("<think>", "</think>")


@dataclass(frozen=True, kw_only=True)
class Shape:
    layers: int
    width: int
    feed_forward: int
    heads: int
    kv_heads: int
    head_width: int = 128
    vocabulary: int

    @property
    def weights_a_layer(self) -> int:
        return self.width * (2 * (self.heads + self.kv_heads) * self.head_width + 3 * self.feed_forward)

    @property
    def weights(self) -> int:
        return self.layers * self.weights_a_layer + self.vocabulary * self.width


@dataclass(frozen=True)
class KnownModel:
    hub_id: str
    shape: Shape  # From the model's published configuration.
    tied: bool = True  # Whether the output shares the embedding's weights.
    layers: tuple[int, ...] = ()  # The best to read, where they were measured. Otherwise `build` looks for them.


@dataclass(frozen=True, kw_only=True)
class Sampling:
    """As a family's makers recommend it. A `top_k` of 0 cuts nothing."""

    temperature: float
    top_p: float
    top_k: int = 0


@dataclass(frozen=True, kw_only=True)
class Family:
    name: str
    architecture: str  # llama.cpp's name for it
    model_type: str  # Transformers' name for it
    style: StyleName | None = None  # With None, the chat frame follows from the tokens that the model has.
    reasoning: tuple[tuple[str, str], ...] = ()  # The marks that its models write around their reasoning.
    rotates_neighbours: bool = False  # llama.cpp pairs a head's coordinates otherwise than Transformers does.
    norm_offset: float = 0.0  # Transformers adds this to each norm's weights as it runs.
    scales_embeddings: bool = False  # by the root of their width
    sampling: Sampling
    sampling_without_reasoning: Sampling | None = None  # given where it differs
    models: dict[str, KnownModel]  # Each name is also a recipe.


def _smollm2(size: str, **shape: int) -> tuple[str, KnownModel]:
    hub_id = f"HuggingFaceTB/SmolLM2-{size}-Instruct"
    return f"smollm2-{size.lower()}", KnownModel(hub_id, Shape(head_width=64, vocabulary=49_152, **shape))


def _qwen3(size: str, tied: bool = True, **shape: int) -> tuple[str, KnownModel]:
    return f"qwen3-{size.lower()}", KnownModel(
        f"Qwen/Qwen3-{size}", Shape(kv_heads=8, vocabulary=151_936, **shape), tied
    )


FAMILIES = (
    Family(
        name="Llama",
        architecture="llama",
        model_type="llama",
        reasoning=(THINK, ("[THINK]", "[/THINK]")),
        sampling=Sampling(temperature=0.6, top_p=0.9),
        rotates_neighbours=True,
        models=dict(
            [
                _smollm2("135M", layers=30, width=576, feed_forward=1536, heads=9, kv_heads=3),
                _smollm2("360M", layers=32, width=960, feed_forward=2560, heads=15, kv_heads=5),
                _smollm2("1.7B", layers=24, width=2048, feed_forward=8192, heads=32, kv_heads=32),
            ]
        ),
    ),
    Family(
        name="SmolLM3",
        architecture="smollm3",
        model_type="smollm3",
        style="smollm3",
        sampling=Sampling(temperature=0.6, top_p=0.95),
        reasoning=(THINK,),
        rotates_neighbours=True,
        models={
            "smollm3-3b": KnownModel(
                "HuggingFaceTB/SmolLM3-3B",
                Shape(layers=36, width=2048, feed_forward=11_008, heads=16, kv_heads=4, vocabulary=128_256),
                layers=(18, 20),
            )
        },
    ),
    Family(
        name="Qwen3",
        architecture="qwen3",
        model_type="qwen3",
        sampling=Sampling(temperature=0.6, top_p=0.95, top_k=20),
        sampling_without_reasoning=Sampling(temperature=0.7, top_p=0.8, top_k=20),
        reasoning=(THINK,),
        models=dict(
            [
                _qwen3("0.6B", layers=28, width=1024, feed_forward=3072, heads=16),
                _qwen3("1.7B", layers=28, width=2048, feed_forward=6144, heads=16),
                _qwen3("4B", layers=36, width=2560, feed_forward=9728, heads=32),
                _qwen3("8B", tied=False, layers=36, width=4096, feed_forward=12_288, heads=32),
                _qwen3("14B", tied=False, layers=40, width=5120, feed_forward=17_408, heads=40),
                _qwen3("32B", tied=False, layers=64, width=5120, feed_forward=25_600, heads=64),
            ]
        ),
    ),
    Family(
        name="Gemma-3",
        architecture="gemma3",
        model_type="gemma3_text",
        reasoning=(("<unused94>thought", "<unused95>"),),  # MedGemma writes these.
        norm_offset=1.0,
        scales_embeddings=True,
        sampling=Sampling(temperature=1.0, top_p=0.95, top_k=64),
        models={
            "gemma-3-4b": KnownModel(
                "google/gemma-3-4b-it",
                Shape(
                    layers=34, width=2560, feed_forward=10_240, heads=8, kv_heads=4, head_width=256, vocabulary=262_144
                ),
            )
        },
    ),
)

BY_ARCHITECTURE = {family.architecture: family for family in FAMILIES}
BY_MODEL_TYPE = {family.model_type: family for family in FAMILIES}
MODELS = {name: model for family in FAMILIES for name, model in family.models.items()}
SUPPORTED = f"Use a {', '.join(family.name for family in FAMILIES[:-1])} or {FAMILIES[-1].name} model."
