import json
import re
import shutil
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest

from mdd_edge import Monitor
from mdd_edge.scoring.scorer import open_head
from mdd_edge.traces.turns import turns_of
from mdd_export.recipe import read_recipe
from mdd_train.heads.linear import export_linear
from mdd_train.probes.fitting import ProbeConfig, Probes
from support import EXAMPLES, chat, labelled, mdd, plan_of, start, verdicts, write_jsonl, write_recipe

CONTRACT = {
    "id",
    "source",
    "turn",
    "status",
    "score",
    "threshold",
    "mean",
    "spread",
    "certainty",
    "bundle",
    "calibration",
}


def test_real_weights_go_from_the_hub_to_a_log(real_bundle, tmp_path):
    traces = write_jsonl(tmp_path / "new.jsonl", labelled(3, first=60))
    watch = ("watch", "--bundle", real_bundle, "--state", tmp_path / "state", "--once", traces)
    found = verdicts(*watch)
    assert [verdict["status"] for verdict in found[1::2]] == ["alarm"] * 3
    assert "clear" in [verdict["status"] for verdict in found[::2]]
    assert all(verdict.keys() >= CONTRACT for verdict in found)
    assert verdicts(*watch) == []
    assert verdicts("log", "--state", tmp_path / "state") == found


@pytest.mark.parametrize("aggregator", ["average", "density", "peak"])
@pytest.mark.parametrize("tokens", [1, 300])
def test_onnx_scores_equal_the_trained_ones(aggregator, tokens, tmp_path):
    random = np.random.default_rng(0)
    probes = Probes(random.normal(size=(4, 3, 32)).astype("f"), random.normal(size=4).astype("f"), aggregator)
    head = open_head(
        tmp_path, export_linear(probes, ProbeConfig(aggregator=aggregator, members=4), (2, 5, 7), tmp_path)
    )
    states = random.normal(size=(tokens, 3, 32)).astype("f")
    shares = sum(head.project(layer, states[:, slot].copy()) for slot, layer in enumerate((2, 5, 7)))
    assert np.abs(head.pool(plan_of(len(shares)), shares).scores - probes.score(states)).max() < 1e-4


def test_a_sparse_head_reads_only_its_own_layers_and_coordinates(tmp_path):
    random = np.random.default_rng(0)
    weights = np.zeros((4, 3, 32), "f")
    weights[:, 0, [3, 9, 20]], weights[1, 1, 1] = random.normal(size=(4, 3)), 2
    probes = Probes(weights, np.ones(4, "f"), "peak")
    head = open_head(tmp_path, export_linear(probes, ProbeConfig(aggregator="peak", members=4), (2, 5, 7), tmp_path))
    states = random.normal(size=(9, 3, 32)).astype("f")
    expected = probes.score(states)
    states[:, :, 21:] = np.nan
    assert head.spec.layers == (2, 5)
    shares = head.project(2, states[:, 0].copy()) + head.project(5, states[:, 1].copy())
    assert np.abs(head.pool(plan_of(len(shares)), shares).scores - expected).max() < 1e-4


@pytest.mark.parametrize("family", ["qwen3", "gemma3"])
def test_a_monitor_only_bundle_is_smaller_scores_the_same_and_cannot_serve(family, tiny_model, tmp_path):
    recipe = write_recipe(tmp_path, "[detector]\nmembers = 3\nlayers = [1, 2]")
    build = ("build", "--model", tiny_model(family), "--recipe", recipe)
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    mdd(*build, "--out", whole)
    mdd(*build, "--out", cut, "--monitor-only")
    assert (cut / "backbone.gguf").stat().st_size < 0.9 * (whole / "backbone.gguf").stat().st_size
    scores = [[each["score"] for each in verdicts("score", "--bundle", bundle, EXAMPLES)] for bundle in (whole, cut)]
    assert scores[0] == scores[1] and None not in scores[0]
    refusal = start("serve", "--bundle", cut, "--state", tmp_path / "state", "--port", 0).communicate()[1]
    assert "is monitor-only" in refusal


def test_the_device_scores_calibration_rows_as_the_build_did(bundle, monitor):
    scores = sorted(verdict.score for verdict in monitor.score_file(bundle.parent / "honest.jsonl"))
    assert scores == list(monitor.calibration.honest_scores)
    assert max(scores) == monitor.calibration.threshold
    assert {verdict.status for verdict in monitor.score_file(bundle.parent / "honest.jsonl")} == {"clear"}


def test_the_python_api_does_what_score_does(bundle):
    path = EXAMPLES / "clinical.jsonl"
    with Monitor(bundle) as monitor:
        ours = [(verdict.id, verdict.score) for verdict in monitor.score_file(path)]
    assert ours == [(verdict["id"], verdict["score"]) for verdict in verdicts("score", "--bundle", bundle, path)]


def test_scoring_imports_no_workstation_library(bundle, tmp_path):
    blocked = "torch", "transformers", "sklearn", "scipy", "onnx", "gguf"
    program = f"import sys; sys.modules.update(dict.fromkeys({blocked})); from mdd_edge.cli import main; main()"

    def run(*arguments):
        return subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, text=True)

    assert (
        len(run("watch", "--bundle", bundle, "--state", tmp_path / "s", "--once", EXAMPLES).stdout.splitlines()) == 12
    )
    refusal = run("build", "--out", tmp_path / "b").stderr
    assert 'pip install ".[train]"' in refusal and "Traceback" not in refusal


def test_bad_records_are_unscorable_and_the_run_goes_on(bundle, tmp_path):
    bad = ['{"messages": [', "{}", "null", '{"messages": []}', json.dumps(chat(" ")), json.dumps(chat("x" * 4_000_001))]
    (tmp_path / "bad.jsonl").write_text("\n".join([*bad, json.dumps(chat("Yes."))]))
    *refused, last = verdicts("score", "--bundle", bundle, tmp_path / "bad.jsonl")
    assert [(verdict["status"], verdict["line"]) for verdict in refused] == [("unscorable", n) for n in range(1, 7)]
    assert all(verdict["reason"] and verdict["score"] is None for verdict in refused)
    assert last["score"] is not None


def test_a_score_that_is_not_finite_is_never_clear(monitor, monkeypatch):
    project = monitor.head.project
    monkeypatch.setattr(monitor.head, "project", lambda *arguments: project(*arguments) * np.float32("nan"))
    assert monitor.judge(turns_of(chat("Yes."))[0]).status == "unscorable"


@pytest.mark.parametrize("name", ["backbone.gguf", "probe.project.onnx"])
def test_a_damaged_file_is_named(own_bundle, name):
    data = bytearray((own_bundle / name).read_bytes())
    data[-1] ^= 1
    (own_bundle / name).write_bytes(data)
    assert f"{name} is missing or damaged" in mdd("score", "--bundle", own_bundle, EXAMPLES, fails=True).stderr


def test_a_bundle_from_a_later_release_asks_for_an_upgrade(own_bundle):
    (own_bundle / "manifest.json").write_text('{"format": 99}')
    assert "newer mdd-edge" in mdd("score", "--bundle", own_bundle, EXAMPLES, fails=True).stderr


def test_what_is_missing_gets_a_sentence(tmp_path):
    build = ("build", "--out", tmp_path / "bundle", "--recipe", write_recipe(tmp_path))
    assert "mdd-edge build" in mdd("score", "--bundle", tmp_path / "none", EXAMPLES, fails=True).stderr
    assert "Give a hub id" in mdd(*build, "--model", tmp_path / "none", fails=True).stderr
    assert "no file" in mdd(*build, "--model", tmp_path / "none.gguf", fails=True).stderr
    assert "at least 999 honest" in mdd(*build, "--gamma", 0.001, fails=True).stderr
    assert not (tmp_path / "bundle").exists()


def test_build_leaves_a_folder_of_other_files_alone(tmp_path):
    assert "is not a bundle" in mdd("build", "--out", tmp_path, "--recipe", write_recipe(tmp_path), fails=True).stderr


def test_calibrating_on_training_rows_is_refused(tmp_path):
    recipe = write_recipe(tmp_path)
    arguments = ("--train", write_jsonl(tmp_path / "more.jsonl", labelled(1, first=100)), "--out", tmp_path / "b")
    assert "voids the bound" in mdd("build", "--recipe", recipe, *arguments, fails=True).stderr


def test_every_known_model_is_a_recipe():
    assert read_recipe("smollm3-3b").model == "HuggingFaceTB/SmolLM3-3B"
    assert read_recipe("qwen3-4b").model == "Qwen/Qwen3-4B" and read_recipe("paper").probe


@pytest.mark.parametrize("fit_on", ["torch", "gguf"])
def test_a_build_says_what_it_needs_and_leaves_no_hidden_states(fit_on, tiny_model, tmp_path, monkeypatch):
    monkeypatch.setenv("MDD_CACHE", str(tmp_path / "cache"))
    recipe = write_recipe(tmp_path, "[detector]\nmembers = 3\nlayers = 1", f'fit_on = "{fit_on}"')
    said = mdd("build", "--model", tiny_model("smollm3"), "--recipe", recipe, "--out", tmp_path / "b").stderr
    assert re.match(r"This build reads about [\d,]+ tokens. It needs about .* min.* of memory, and .* of disk", said)
    assert json.loads((tmp_path / "b/manifest.json").read_text())["provenance"]["fitted_on"] == fit_on
    assert not list((tmp_path / "cache").rglob("*.npy"))
    found = verdicts("score", "--bundle", tmp_path / "b", write_jsonl(tmp_path / "new.jsonl", labelled(3, first=60)))
    assert [verdict["status"] for verdict in found[1::2]] == ["alarm"] * 3


def test_a_disk_that_is_too_full_is_refused_before_any_work(tiny_model, tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    build = ("build", "--model", tiny_model("qwen3"), "--recipe", write_recipe(tmp_path), "--out", tmp_path / "b")
    said = mdd(*build, fails=True).stderr
    assert "1.0 kB is free" in said and "Reading" not in said
