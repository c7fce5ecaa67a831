"""The short way to a bundle. A tiny model stands in for the one whose heads ship."""

import json
import shutil

import pytest
import torch
from msgspec.structs import replace

from mdd_edge.backbone.families import KnownModel
from mdd_edge.bundle.manifest import read_manifest
from mdd_edge.files import sha256_of
from mdd_export import build, make_heads, ready_made
from mdd_export.recipe import Recipe, read_recipe
from mdd_train.models import conversion
from mdd_train.models.checkpoints import load_config, shape_of
from mdd_train.models.integers import IntegerLinear, VnniLinear, has_vnni
from support import EXAMPLES, mdd, verdicts


@pytest.fixture
def shipped(bundle, tiny_model, monkeypatch, tmp_path):
    """The tiny bundle's heads are the ready-made ones, and its rows stand in for the corpus."""
    model, data = tiny_model("qwen3"), build.load_build_data(read_recipe(str(bundle.parent / "recipe.toml")))
    monkeypatch.setenv("MDD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(ready_made, "FOLDER", bundle)
    monkeypatch.setattr(ready_made, "DEFAULT_MODEL", KnownModel("tiny", shape_of(load_config(str(model)))))
    monkeypatch.setattr(ready_made, "load_build_data", lambda *_: data)
    monkeypatch.setattr(conversion, "download", lambda *_: model)
    (tmp_path / "recipe.toml").write_text("gamma = 0.05\ncontext = 256")
    return "build", "--recipe", tmp_path / "recipe.toml", "--out", tmp_path / "b"


def scores(bundle):
    return [each["score"] for each in verdicts("score", "--bundle", bundle, EXAMPLES)]


def test_a_build_only_converts_and_gets_the_very_file_and_scores(shipped, bundle, tmp_path):
    said = mdd(*shipped).stderr
    assert "Self-test passed" in said and "Reading" not in said and "cosine" not in said
    assert sha256_of(tmp_path / "b/backbone.gguf") == sha256_of(bundle / "backbone.gguf")
    assert scores(tmp_path / "b") == scores(bundle) and (tmp_path / "b/manifest.sig").exists()


def test_a_cut_file_and_another_gamma_keep_the_shipped_scores(shipped, bundle, tmp_path):
    assert "Reading" not in mdd(*shipped, "--monitor-only", "--gamma", 0.2, "--model", bundle / "backbone.gguf").stderr
    ours, theirs = (read_manifest(folder)[0].calibration for folder in (tmp_path / "b", bundle))
    assert ours.honest_scores == theirs.honest_scores and ours.threshold < theirs.threshold
    assert scores(tmp_path / "b") == scores(bundle)


def test_a_file_that_fails_the_self_test_is_calibrated(shipped, bundle, tmp_path, monkeypatch):
    strict = shutil.copytree(bundle, tmp_path / "strict")
    manifest = json.loads((strict / "manifest.json").read_text())
    manifest["self_test"]["tolerance"] = 1e-6
    (strict / "manifest.json").write_text(json.dumps(manifest))
    monkeypatch.setattr(ready_made, "FOLDER", strict)
    assert "does not score as" in mdd(*shipped, "--quantization", "Q8_0").stderr
    assert read_manifest(tmp_path / "b")[0].calibration.threshold != manifest["calibration"]["threshold"]
    mdd("watch", "--bundle", tmp_path / "b", "--state", tmp_path / "state", "--once", EXAMPLES)


def test_only_what_leaves_the_heads_as_they_are_takes_the_short_way():
    assert ready_made.suits(Recipe()) and ready_made.suits(replace(read_recipe("smollm3-3b"), gamma=0.05))
    for other in ({"train": ("builtin", "own.csv")}, {"heads": "both"}, {"model": "Qwen/Qwen3-4B"}):
        assert not ready_made.suits(Recipe(**other))


def test_another_plan_makes_the_shipped_heads_stale(monkeypatch):
    monkeypatch.setattr(make_heads, "PLAN_VERSION", 99)
    assert "has changed" in make_heads.staleness()


def test_integer_products_are_near_the_real_ones_and_alike_on_any_processor():
    torch.manual_seed(0)
    linear, states = torch.nn.Linear(256, 64, bias=False), torch.randn(1, 20, 256)
    plain = IntegerLinear(linear)(states)
    assert (plain - linear(states)).norm() < 0.02 * plain.norm()
    assert not has_vnni() or torch.allclose(VnniLinear(linear)(states), plain, atol=1e-5)
