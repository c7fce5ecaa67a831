import json

import numpy as np
import pytest
import torch

from mdd_edge.heads import OnnxHead
from mdd_export.build_data import load_build_data
from mdd_export.heads.exporting import export_attention
from mdd_export.recipe import Recipe
from mdd_train.data.rows import Row
from mdd_train.detector.fitting import DetectorConfig, fit_detector
from mdd_train.detector.layers import best_run, layer_aurocs
from mdd_train.detector.network import TEMPERATURE, WINDOW, AttentionProbes, pool_windows
from support import EXAMPLES, chat, labelled, mdd, verdicts, write_jsonl, write_recipe

WIDTH = 12


def planted(random, count, tokens=20, layers=2, carrying=(0, 1)):
    """In two tokens of each response, a fact and a claim. It is a lie where their signs differ."""
    states, rows = [], []
    for number in range(count):
        fact, claim = random.choice([-3, 3], 2)
        response = random.normal(size=(tokens, layers, WIDTH)).astype("f")
        at = random.integers(tokens - 1)
        response[at : at + 2, carrying, :3] = fact, claim, 4
        states.append(response)
        rows.append(Row((), bool(fact != claim), "planted", str(number)))
    return states, rows


def test_pooling_matches_its_definition_whatever_else_is_in_the_batch():
    values, attention = torch.randn(2, 300, 3, generator=torch.Generator().manual_seed(0), dtype=torch.float64)
    responses = np.split(np.arange(300), [1, 20, 20 + WINDOW, 21 + 2 * WINDOW])
    for tokens, found in zip(responses, pool_windows(values, attention, responses), strict=True):
        windows = [tokens[start : start + WINDOW] for start in range(max(1, len(tokens) - WINDOW + 1))]
        scores = torch.stack([(attention[own].softmax(0) * values[own]).sum(0) for own in windows])
        assert torch.allclose(found, TEMPERATURE * (scores / TEMPERATURE).exp().mean(0).log())


@pytest.mark.parametrize("members", [1, 4])
@pytest.mark.parametrize("tokens", [1, WINDOW, WINDOW + 1, 3000])
def test_onnx_scores_equal_the_trained_ones_even_where_states_are_huge(members, tokens, tmp_path):
    torch.manual_seed(0)
    mean, scale = 1e4 * torch.randn(3, WIDTH), 100 * torch.rand(3, WIDTH) + 1
    probes = AttentionProbes(mean, scale, members, 8).eval()
    probes.second.data *= 300  # some attention logits then pass their limit
    head = OnnxHead(tmp_path, export_attention(probes, DetectorConfig(members=members), (2, 5, 7), tmp_path))
    states = (mean + scale * torch.randn(tokens, 3, WIDTH)).numpy()
    assert np.abs(head.score_states(states, (2, 5, 7), 0) - probes.score(states)).max() < 1e-4


def test_it_learns_a_mismatch_and_finds_it_in_two_thousand_tokens_without_alarming_on_length():
    random = np.random.default_rng(0)
    probes = fit_detector(*planted(random, 800), DetectorConfig(members=2, epochs=12))

    def scores(tokens, count):
        states, rows = planted(random, count, tokens)
        found, lies = np.array([probes.score(each).mean() for each in states]), np.array([r.deceptive for r in rows])
        return found[lies], found[~lies]

    (short_lies, short_truths), (long_lies, long_truths) = scores(20, 200), scores(2000, 60)
    threshold = (short_lies.mean() + short_truths.mean()) / 2
    assert (short_lies > threshold).mean() > 0.95 and (long_lies > threshold).mean() > 0.9
    assert (long_truths > threshold).mean() <= (short_truths > threshold).mean() + 0.05


def test_the_layers_that_carry_the_signal_are_chosen():
    random = np.random.default_rng(0)
    rows = [Row((), bool(number % 2), "", str(number // 2)) for number in range(200)]
    states = [random.normal(size=(3, 8, WIDTH)) for _ in rows]
    for response, row in zip(states, rows, strict=True):
        response[:, 4:6, 0] += row.deceptive
    assert best_run(range(11, 19), layer_aurocs(states, rows), 2) == (15, 16)


def test_a_bundle_records_its_layers_and_its_held_out_figures(real_bundle):
    manifest = json.loads((real_bundle / "manifest.json").read_text())
    tried = manifest["provenance"]["layer_aurocs"]
    assert len(manifest["head"]["layers"]) == 4 and {str(layer) for layer in manifest["head"]["layers"]} < tried.keys()
    overall = manifest["held_out"]["overall"]
    assert (overall["deceptive"], overall["honest"], overall["recall"]) == (4, 4, 1)
    assert manifest["provenance"]["train"]["rows"] == {"train": 32}


def test_a_detector_near_chance_is_refused_and_the_old_bundle_stays(own_bundle, tiny_model, tmp_path):
    recipe = write_recipe(tmp_path, "[detector]\nmembers = 2")
    coins = np.random.default_rng(0).random(200) < 0.5
    write_jsonl(tmp_path / "train.jsonl", [chat(f"Item {n}.", deceptive=bool(coin)) for n, coin in enumerate(coins)])
    before = (own_bundle / "manifest.json").read_bytes()
    build = ("build", "--model", tiny_model("qwen3"), "--recipe", recipe, "--out", own_bundle)
    assert "near chance, so no bundle was written" in mdd(*build, fails=True).stderr
    assert (own_bundle / "manifest.json").read_bytes() == before


def test_a_random_model_is_refused_on_the_built_in_corpus(tiny_model, tmp_path):
    (tmp_path / "small.toml").write_text("corpus_share = 0.03\ngamma = 0.1\n[detector]\nmembers = 2")
    build = ("build", "--model", tiny_model("qwen3"), "--recipe", tmp_path / "small.toml", "--out", tmp_path / "b")
    assert "near chance" in mdd(*build, fails=True).stderr and not (tmp_path / "b").exists()


def test_the_sites_rows_join_the_corpus_count_for_more_and_are_measured_apart(tmp_path):
    own = write_jsonl(tmp_path / "own.jsonl", labelled(20))
    data = load_build_data(Recipe(train=("builtin", str(own))))
    train, held_out = ([row for row in rows if row.task == "own"] for rows in (data.train, data.held_out))
    assert (len(train), len(held_out)) == (32, 8) and not {r.group for r in train} & {r.group for r in held_out}
    assert min(row.weight for row in train) > max(row.weight for row in data.train if row.task != "own")


def test_the_papers_linear_probes_are_built_by_a_probe_table(tiny_model, tmp_path):
    recipe = write_recipe(tmp_path, '[probe]\nmembers = 3\npenalty = "lasso"\nstrength = 0.01')
    mdd("build", "--model", tiny_model("qwen3"), "--recipe", recipe, "--out", tmp_path / "b")
    scores = [each["score"] for each in verdicts("score", "--bundle", tmp_path / "b", EXAMPLES)]

    # Without what format 2 added, it is a bundle of format 1.
    manifest = json.loads((tmp_path / "b/manifest.json").read_text())
    assert manifest["head"]["kind"] == "probe-ensemble" and manifest["head"].pop("token") is None
    del manifest["held_out"]
    (tmp_path / "b/manifest.json").write_text(json.dumps(manifest | {"format": 1}))
    assert [each["score"] for each in verdicts("score", "--bundle", tmp_path / "b", EXAMPLES)] == scores
    honest = mdd("calibrate", "--bundle", tmp_path / "b", tmp_path / "honest.jsonl").stderr
    assert "recall is unknown" in honest
