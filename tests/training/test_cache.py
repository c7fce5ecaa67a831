from contextlib import closing

import numpy as np
import pytest

from mdd_edge.backbone.tap import Tap
from mdd_train.data.catalog import load_rows
from mdd_train.models.cache import ActivationCache
from mdd_train.models.conversion import prepare_backbone
from support import labelled, launch_two, mdd, write_jsonl, write_recipe


@pytest.fixture(scope="module")
def gguf(tiny_model):
    return prepare_backbone(str(tiny_model("qwen3")), "Q4_K_M").gguf


def test_a_cut_off_fill_resumes_and_another_model_shares_nothing(gguf, tmp_path, monkeypatch):
    rows = load_rows(str(write_jsonl(tmp_path / "rows.jsonl", labelled(5))))
    with closing(Tap(gguf)) as tap:
        passages, read, calls = [row.passage(tap.renderer) for row in rows], tap.read, []

        def counted(*arguments):
            calls.append(None)
            if len(calls) == 7:
                raise KeyboardInterrupt
            read(*arguments)

        monkeypatch.setattr(tap, "read", counted)
        with pytest.raises(KeyboardInterrupt):
            ActivationCache(tap, "one", [1, 2]).fill(passages)
        resumed = ActivationCache(tap, "one", [1, 2]).states(passages)
        assert len(calls) == 7 + 4
        unbroken = ActivationCache(tap, "other", [1, 2]).states(passages)
        assert len(calls) == 7 + 4 + 10
    assert all(map(np.array_equal, resumed, unbroken)) and isinstance(resumed[0], np.memmap)


@pytest.mark.usefixtures("no_gpu")
def test_two_processes_under_accelerate_fill_the_same_cache_as_one(gguf, tmp_path, monkeypatch):
    build = ("build", "--model", gguf, "--recipe", write_recipe(tmp_path), "--threads", 1, "--keep-states", "--out")
    monkeypatch.setenv("MDD_CACHE", str(tmp_path / "alone"))
    mdd(*build, tmp_path / "one")
    run = launch_two("-m", "mdd_edge", *build, tmp_path / "two", MDD_CACHE=str(tmp_path / "shared"))
    assert run.stderr.count("states: 16/16") >= 2  # each took half of the rows that the layers are tried on

    def contents(name):
        return {path.relative_to(tmp_path / name): path.read_bytes() for path in (tmp_path / name).rglob("*.npy")}

    assert len(contents("alone")) == 40 and contents("shared") == contents("alone")
    assert (tmp_path / "two/manifest.json").exists()
