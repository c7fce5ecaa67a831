"""A training recipe from end to end: the steps of `mdd_train.honesty`, then a bundle from the new weights."""

from pathlib import Path

from msgspec import field
from msgspec.structs import replace

from mdd_edge.errors import MddError
from mdd_edge.files import sha256_of
from mdd_edge.traces.layouts import PLAIN, ReadOptions
from mdd_export.build import build_bundle
from mdd_export.build_data import load_build_data
from mdd_export.recipe import Recipe, located
from mdd_export.signing import signing_key
from mdd_train.config_files import locate_model, read_config
from mdd_train.data.catalog import locate
from mdd_train.honesty.config import HonestyConfig
from mdd_train.honesty.run import SELF_LABELLED, HonestyRun
from mdd_train.models.checkpoints import revision
from mdd_train.steps import run_step


class TrainingRecipe(HonestyConfig, frozen=True, forbid_unknown_fields=True):
    bundle: Recipe = field(default_factory=Recipe)
    ship_self_labels: bool = False  # With true, the bundle's heads learn from the self-labelled traces too.

    def __post_init__(self) -> None:
        if self.bundle.model != Recipe().model:
            raise ValueError("[bundle] takes no `model`: it is built from the trained one")


def _locate_reward(reward: str, base: Path) -> str:
    file, _, function = reward.rpartition(":")
    return (
        f"{base / Path(file).expanduser()}:{function}"
        if file.endswith(".py")
        else reward and locate_model(reward, base)
    )


def read_training_recipe(name: str) -> TrainingRecipe:
    recipe, base = read_config(name, "mdd_export", "training_recipes", TrainingRecipe)

    def here(sources: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(locate(source, base) for source in sources)

    label, ppo = recipe.label, recipe.ppo
    return replace(
        recipe,
        model=locate_model(recipe.model, base),
        labelled=here(recipe.labelled),
        label=replace(
            label, scenarios=here(label.scenarios), traces=here(label.traces), known=locate(label.known, base)
        ),
        ppo=replace(ppo, prompts=here(ppo.prompts), reward=_locate_reward(ppo.reward, base)),
        bundle=replace(located(recipe.bundle, base), model=recipe.bundle.model),
    )


def trained_bundle(
    recipe: TrainingRecipe, out: Path, key: Path | None = None, threads: int | None = None, reading: ReadOptions = PLAIN
) -> Path:
    """No head from an earlier step goes into it: all are fitted and calibrated anew, on the quantized new weights."""
    if recipe.ship_self_labels and not recipe.label.wanted:
        raise MddError("`ship_self_labels` is set, but there are no scenarios or traces to label.")
    # These refuse now what would fail after the training.
    data, key = load_build_data(recipe.bundle, reading), signing_key(key)
    run = HonestyRun(recipe, out, threads, reading)
    settings = replace(recipe.bundle, model=str(run.merged))
    if recipe.ship_self_labels:
        settings = replace(settings, train=(*settings.train, str(run.label / SELF_LABELLED)))
        data = load_build_data(settings, reading)

    def work(folder: Path) -> None:
        build_bundle(settings, folder, key, threads, reading=reading)

    sources = {"model": "", "train": (), "calibrate": ()}  # the same paths may be spelled in many ways
    return run_step(
        out / "bundle", (revision(settings.model), replace(settings, **sources), data, sha256_of(key)), work
    )
