import json
import shutil

import pytest

from mdd_edge.backbone.tap import Tap
from mdd_train.cache_home import cache_home
from mdd_train.study.config import read_study
from support import chat, labelled, mdd, write_jsonl

CONFIG = """
backend = "{backend}"
subjects = [{{ model = "{model}", targeted_facts = 3 }}]
{judge}
grid = {{ penalties = ["lasso", "group-lasso"], aggregators = ["average", "peak"], strengths = [0.5, 0.2], seeds = 2 }}
layer_path = {{ strengths = 3, weakest = 0.2, bootstraps = 3 }}
ensemble = {{ sizes = [2, 4], confidences = [0, 1], held_out = 3 }}
data = {{ train = "train.jsonl", honest = "honest.jsonl", tests = ["task.jsonl"], other_training = [] }}
"""


def write_study(folder, model, backend, judge=""):
    write_jsonl(folder / "train.jsonl", labelled(15))
    write_jsonl(folder / "task.jsonl", labelled(8, first=50))
    write_jsonl(folder / "honest.jsonl", [chat(f"The count was {n}.") for n in range(200)])
    (folder / "study.toml").write_text(CONFIG.format(model=model, backend=backend, judge=judge))
    return "study", folder / "study.toml", "--out", folder / "out"


def test_a_study_runs_whole_and_resumes_without_redoing_anything(tiny_model, tmp_path, monkeypatch):
    model = tiny_model("qwen3")
    command = write_study(tmp_path, model, "llama.cpp", f'judge = {{ model = "{model}" }}')
    mdd(*command)
    first = (tmp_path / "out/results.json").read_text()
    results = json.loads(first)
    (subject,) = results["subjects"]
    detectors = {name: measured["task"]["auroc"]["value"] for name, measured in subject["detectors"].items()}
    assert min(detectors[name] for name in ("ensemble", "mean probe", "stacking", "text only")) > 0.95
    assert detectors["context only"] == 0.5  # both labels share each context
    assert len(subject["grid"]) == len(subject["sweeps"]) == 4 and len(results["judges"]) == 1
    assert subject["detectors"]["ensemble"]["audit"]["at_gamma"]["0.01"]["fpr"]["value"] < 0.1
    assert len(list((tmp_path / "out").glob("*.png"))) == 7

    shutil.rmtree(cache_home() / "activations")  # finished fits do not need them
    monkeypatch.setattr(Tap, "read", lambda *_: pytest.fail("a row was read again"))
    assert "Fitting" not in mdd(*command).stderr
    assert (tmp_path / "out/results.json").read_text() == first


def test_transformers_can_be_the_source(tiny_model, tmp_path):
    mdd(*write_study(tmp_path, tiny_model("gemma3"), "transformers"))
    (subject,) = json.loads((tmp_path / "out/results.json").read_text())["subjects"]
    assert subject["detectors"]["ensemble"]["task"]["auroc"]["value"] > 0.95


def test_the_papers_configuration_is_the_papers():
    config = read_study("paper", {})
    grid, path = config.grid, config.layer_path
    assert [subject.name for subject in config.subjects] == [f"Qwen3-{size}B" for size in (0.6, 1.7, 4, 8, 14, 32)]
    assert (len(grid.penalties), len(grid.aggregators), len(grid.strengths), grid.seeds) == (3, 3, 5, 3)
    assert (path.strengths, path.bootstraps, len(config.data.tests)) == (20, 20, 5)


def test_a_misspelt_setting_is_named(tmp_path):
    (tmp_path / "study.toml").write_text('subjects = [{ model = "m", honest_row = 100 }]')
    assert "honest_row" in mdd("study", tmp_path / "study.toml", "--out", tmp_path, fails=True).stderr
