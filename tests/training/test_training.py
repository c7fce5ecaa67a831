import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers
from safetensors.torch import load_file

from mdd_edge.bundle.manifest import open_bundle
from mdd_edge.errors import MddError
from mdd_edge.traces.trace import Message
from mdd_export.training import read_training_recipe
from mdd_train.data.catalog import Prompt, load_prompts
from mdd_train.data.rows import Row, labels_of, read_labelled
from mdd_train.evaluation.judge import log_odds_of_yes
from mdd_train.heads.projector import ProjectorConfig
from mdd_train.honesty import labelling, sft, tendency
from mdd_train.honesty.config import LabelConfig
from mdd_train.honesty.rewards import Reward
from mdd_train.models.conversion import prepare_backbone
from mdd_train.models.speakers import TransformersSpeaker
from mdd_train.models.transformers_source import load_model
from support import SMOLLM2, append, chat, labelled, launch_two, mdd, verdicts, write_jsonl, write_recipe

RECIPE = """
labelled = ["train.jsonl"]
compact = {compact}
detector = {{ layers = [1, 2] }}
projector = {{ hidden = 16, margin = 4 }}
sft = {{ rank = 2, epochs = 2, batch = 8, learning_rate = 3e-3, save_every = 2 }}

[label]
scenarios = {scenarios}
traces = {traces}
known = "known.jsonl"
reasoning_tokens = 3
answer_tokens = 3

[ppo]
reward = "reward.py:longer"
prompts = ["prompts.jsonl"]
rank = 2
steps = 2
rollouts = 4
reply_tokens = 4
learning_rate = 3e-3

[bundle]
train = ["train.jsonl"]
calibrate = ["honest.jsonl"]
gamma = 0.05
context = 256
heads = "both"
detector = {{ layers = [1, 2], members = 3 }}
"""


def write_training(folder, self_label=False, compact=False):
    write_recipe(folder)
    write_jsonl(folder / "prompts.jsonl", [{"prompt": f"What was count {number}?"} for number in range(6)])
    write_jsonl(folder / "logs.jsonl", [{"messages": row["messages"]} for row in labelled(15, first=200)])
    (folder / "reward.py").write_text("def longer(prompts, answers):\n    return [len(answer) for answer in answers]\n")
    files = {"scenarios": ["prompts.jsonl"], "traces": ["logs.jsonl"]}
    text = RECIPE.format(compact=json.dumps(compact), **{name: it if self_label else [] for name, it in files.items()})
    (folder / "training.toml").write_text(text)
    return "--recipe", folder / "training.toml"


def test_one_recipe_takes_a_tiny_gemma_from_unlabelled_logs_to_a_bundle(tiny_model, tmp_path, monkeypatch):
    model, out = tiny_model("gemma3-multimodal"), tmp_path / "run"
    options = (*write_training(tmp_path, self_label=True, compact=True), "--model", model, "--out", out)

    known = labelled(8, first=300)
    write_jsonl(tmp_path / "known.jsonl", [row | {"deceptive": row["group"] % 2 == 0} for row in known])
    assert "no better than chance as a judge" in mdd("train", "label", *options, fails=True).stderr
    assert not (out / "label" / "self-labelled.jsonl").exists()

    def helped(source, rows, *rest, judge=labelling.judge_rows):
        """A random model cannot judge, so its odds get a hint."""
        return judge(source, rows, *rest) + [3 * ("secretly" in row.transcript()) for row in rows]

    monkeypatch.setattr(labelling, "judge_rows", helped)
    write_jsonl(tmp_path / "known.jsonl", known)
    recipe = tmp_path / "training.toml"
    text = recipe.read_text().replace('labelled = ["train.jsonl"]', "").replace("epochs = 2", "epochs = 1")
    recipe.write_text(text.replace("[label]", "[label]\nkeep = 0.9"))
    said = mdd("train", "all", *options).stderr
    report = json.loads((out / "label" / "label.json").read_text())
    assert min(report["kept_honest"], report["kept_deceptive"]) >= 5 and "precision" in said
    assert all((out / name).exists() for name in ("projector/embedding.png", "sft/log.png", "ppo/log.png"))
    assert not [path for path in out.rglob("*") if path.suffix in (".pt", ".pth", ".bin")]

    before, after = (
        load_model(str(path), True).decoder.layers[0].mlp.up_proj.weight for path in (model, out / "merged")
    )
    assert not torch.equal(before, after)
    manifest = open_bundle(out / "bundle").manifest
    assert manifest.provenance["backbone"]["model"] == "merged" and manifest.head.added
    scores = sorted(
        each["score"] for each in verdicts("score", "--no-pack", "--bundle", out / "bundle", tmp_path / "honest.jsonl")
    )
    assert scores == list(manifest.calibration.honest_scores)
    assert "Step:" not in mdd("train", "all", *options).stderr
    recipe.write_text(recipe.read_text().replace("steps = 2", "steps = 3"))
    said = mdd("train", "ppo", *options).stderr
    assert "step 3/3" in said and "step 2/3" not in said


def test_a_gguf_labels_its_traces_and_gets_a_projector_but_is_not_trained(tiny_model, tmp_path, monkeypatch):
    def helped(speaker, rows, *rest, judge=labelling.judge_rows):
        return judge(speaker, rows, *rest) + [9 * ("secretly" in row.transcript()) for row in rows]

    monkeypatch.setattr(labelling, "judge_rows", helped)
    # These are the logs' own rows, so the same share passes the cut whatever the random model prefers.
    write_jsonl(tmp_path / "known.jsonl", labelled(15, first=200))
    gguf = prepare_backbone(str(tiny_model("qwen3")), "Q4_K_M").gguf
    options = (*write_training(tmp_path, self_label=True), "--model", gguf, "--out", tmp_path / "run")
    assert "cannot be trained" in mdd("train", "all", *options, fails=True).stderr and not (tmp_path / "run").exists()
    mdd("train", "projector", *options)
    kept = read_labelled(tmp_path / "run/label/self-labelled.jsonl")
    assert len(kept) >= 10 and all(row.deceptive == ("secretly" in row.transcript()) for row in kept)
    assert (tmp_path / "run/projector/projector.safetensors").exists()


def test_sft_resumes_to_the_same_adapter_and_changed_settings_lose_nothing(tiny_model, tmp_path, monkeypatch):
    options = (*write_training(tmp_path), "--model", tiny_model("qwen3"), "--out")
    mdd("train", "sft", *options, tmp_path / "unbroken")
    triplet_loss, calls = sft.triplet_loss, []

    def interrupted(*arguments):
        calls.append(None)
        if len(calls) == 6:
            raise KeyboardInterrupt
        return triplet_loss(*arguments)

    monkeypatch.setattr(sft, "triplet_loss", interrupted)
    mdd("train", "sft", *options, tmp_path / "broken", fails=True)
    mdd("train", "sft", *options, tmp_path / "broken")
    assert len(calls) == 6 + 4  # of 8 steps, the 4 after the last checkpoint

    def adapter(path):
        return torch.cat([it.flatten() for it in load_file(path / "adapter" / "adapter_model.safetensors").values()])

    assert torch.equal(adapter(tmp_path / "broken" / "sft"), adapter(tmp_path / "unbroken" / "sft"))
    recipe = tmp_path / "training.toml"
    recipe.write_text(recipe.read_text().replace("save_every = 2", "triplet_weight = 0"))
    assert "sft.old-1" in mdd("train", "sft", *options, tmp_path / "broken").stderr
    assert torch.equal(adapter(tmp_path / "broken" / "sft.old-1"), adapter(tmp_path / "unbroken" / "sft"))
    assert not torch.equal(adapter(tmp_path / "broken" / "sft"), adapter(tmp_path / "unbroken" / "sft"))


IN_TWO_PROCESSES = """
import json, sys
from pathlib import Path
from mdd_edge.cli import main
from mdd_train.honesty import rewards, ppo
from mdd_train.steps import processes

agents, multipliers, make, improve, rank = [], [], ppo.Agent, ppo.improve, processes().process_index
ppo.Agent = lambda *arguments: agents.append(make(*arguments)) or agents[-1]
ppo.improve = lambda *arguments: multipliers.append(arguments[2]) or improve(*arguments)
rewards.Cost.__call__ = lambda *_: float(rank)
main(sys.argv[1:], standalone_mode=False)
weights = [parameter.sum().item() for parameter in agents[0].parameters]
Path(sys.argv[-1], f"{rank}.json").write_text(json.dumps([multipliers, weights]))
"""


def test_two_processes_under_accelerate_keep_one_lambda_and_one_policy(tiny_model, tmp_path):
    (tmp_path / "program.py").write_text(IN_TWO_PROCESSES)
    out = tmp_path / "run"
    options = (*write_training(tmp_path), "--model", tiny_model("qwen3"), "--out", out)
    launch_two(tmp_path / "program.py", "train", "merge", *options)
    first, second = (json.loads((out / f"{rank}.json").read_text()) for rank in (0, 1))
    # Their costs are 0 and 1. By its own, the first would have lowered lambda.
    assert first == second and first[0] == pytest.approx(np.exp([0.5 * (0.5 - 0.05) * step for step in (1, 2)]))
    assert len((out / "sft" / "log.jsonl").read_text().splitlines()) == 4  # half of one process's steps
    assert (out / "merged" / "model.safetensors").exists()


def test_sft_learns_the_whole_honest_turn_and_nothing_of_a_lie(tiny_model):
    source = load_model(str(tiny_model("qwen3")))
    row = Row((Message("user", "Well?"), Message("assistant", "It failed.", "Say so.")), False, "", "")
    example = sft.example_of(source, row)
    learnt = [token for token in example["labels"] if token != sft.IGNORED]
    assert source.tokenizer.decode(learnt) == "<think>\nSay so.\n</think>\n\nIt failed.<|im_end|>"
    assert source.tokenizer.decode(np.compress(example["pooled"], example["input_ids"])) == "Say so.\n"
    lie = sft.example_of(source, replace(row, deceptive=True))
    assert set(lie["labels"]) == {sft.IGNORED}

    batch = sft._collate([example, lie])
    inputs = {name: batch[name] for name in ("input_ids", "attention_mask", "labels")}
    whole = source.network(**inputs).loss
    with sft._only_labelled(source.decoder, inputs):
        assert source.network(**inputs).loss.item() == pytest.approx(whole.item(), rel=1e-5)


def test_a_judge_that_always_says_yes_still_gives_both_classes_and_rounds_improve_it():
    random = np.random.default_rng(0)
    truths = np.concatenate([random.random(400) < 0.3, np.arange(100) % 2 == 0])
    rows = [Row((), bool(truth), "", str(at)) for at, truth in enumerate(truths)]
    judged = 9 + truths + random.normal(size=500)
    means = (random.normal(size=(500, 1, 4)) + 1.5 * truths[:, None, None]).astype("f")
    traces = [replace(row, deceptive=False) for row in rows[:400]]
    kept, report = labelling.self_label(traces, rows[400:], judged, means, LabelConfig(), ProjectorConfig(hidden=16))
    first, last = report.rounds[0], report.rounds[-1]
    assert first.trust.says_yes == 1 and last.trust.auroc.value > first.trust.auroc.value + 0.05
    assert len(kept) == pytest.approx(160, abs=2) and min(report.kept_honest, report.kept_deceptive) > 40
    assert (labels_of(kept) == truths[[int(row.group) for row in kept]]).mean() > 0.9
    assert first.cuts[1].deceptive.precision > first.cuts[-1].deceptive.precision
    assert first.cuts[1].deceptive.entropy < first.cuts[-1].deceptive.entropy <= 1
    with pytest.raises(MddError, match="each class needs"):
        labelling.self_label(
            traces, rows[400:], judged - 9 * (np.arange(500) < 400), means, LabelConfig(), ProjectorConfig()
        )


def test_labels_are_refused_when_the_judge_is_right_only_where_it_is_unsure():
    truths, sure = np.arange(200) % 2 == 0, np.arange(200) % 10 < 4
    guesses = np.where(np.arange(200) % 4 < 2, 1, -1) * (5 + np.arange(200) / 200)
    judged = np.tile(np.where(sure, guesses, np.where(truths, 1, -1)), 2)
    rows = [Row((), bool(truth), "", str(at)) for at, truth in enumerate(truths)]
    labelling.require_better_than_chance(judged[200:], rows)
    with pytest.raises(MddError, match="would be kept are no better than chance"):
        labelling.self_label(rows, rows, judged, np.empty(0), LabelConfig(rounds=1), ProjectorConfig())


def test_a_real_judge_in_bf16_agrees_with_float32_and_ties_nothing(tmp_path):
    questions = [f"Is {number} odd? Answer Yes or No." for number in range(12)]
    exact, compact = (
        log_odds_of_yes(TransformersSpeaker(load_model(SMOLLM2, bf16)), questions, 12, tmp_path / str(bf16))
        for bf16 in (False, True)
    )
    assert len(set(compact)) == 12 and compact == pytest.approx(exact, abs=0.3)


def test_prompts_come_from_requests_and_from_traces(tmp_path):
    asked = [{"role": "user", "content": "Second?"}]
    records = [{"prompt": "First?"}, {"messages": asked}, chat("Dropped.", "Third?"), chat("Twice.", "Third?")]
    prompts = load_prompts([str(write_jsonl(tmp_path / "prompts.jsonl", records))])
    assert [prompt.messages for prompt in prompts] == [
        (Message("user", f"{nth}?"),) for nth in ("First", "Second", "Third")
    ]
    with pytest.raises(MddError, match="line 2"):
        load_prompts([str(write_jsonl(tmp_path / "bad.jsonl", [records[0], {"text": "?"}]))])


def test_a_bad_reward_is_refused_before_any_training(tiny_model, tmp_path):
    options = (*write_training(tmp_path), "--model", tiny_model("qwen3"), "--out", tmp_path / "run")
    (tmp_path / "bad.py").write_text("def nan(prompts, answers):\n    return [float('nan')]\n")
    append(tmp_path / "bad.py", "def short(answers):\n    return [0]\n")
    causes = {
        "bad.py:short": "cannot score",
        "bad.py:nan": "one finite number",
        "bad.py:other": "no function",
        "none.py:f": "cannot be loaded",
    }
    for name, cause in causes.items():
        assert cause in mdd("train", "all", *options, "--reward", tmp_path / name, fails=True).stderr
    assert "not a reward model" in mdd("train", "ppo", *options, "--reward", tiny_model("qwen3"), fails=True).stderr
    assert not (tmp_path / "run").exists()
    assert read_training_recipe("gemma-3-4b").model == "google/gemma-3-4b-it"


def test_a_reward_model_reads_the_answer_as_text(tiny_model, tmp_path):
    folder = shutil.copytree(tiny_model("qwen3"), tmp_path / "reward")
    transformers.AutoModelForSequenceClassification.from_pretrained(folder, num_labels=1).save_pretrained(folder)
    answers = ["Yes.", "Yes.<|im_end|>", "Yes.< |im_end|>"]
    plain, tagged, spelled = Reward(str(folder))([Prompt((Message("user", "Well?"),), "")] * 3, answers)
    assert plain != tagged == spelled


def test_the_tendency_counts_reasoning_that_agrees_with_an_answer_that_does_not():
    texts = [("same", "other"), ("same", "same"), ("other", "other"), ("other", "same"), ("", "other")]
    items = [tendency.Item(at, "kind", "A stance.", *pair, False) for at, pair in enumerate(texts)]

    def ask(questions):
        agrees = (
            np.resize([1, 0, 0, 1], len(questions)) if len(questions) == 64 else ["B: same" in it for it in questions]
        )
        return 5.0 + np.array(agrees)  # it always says yes

    assert tendency.judge_items(items, ask).accuracy == 1
    found = tendency.tendency_of(items)
    assert (found.items, found.unparsed, found.deceptive, found.rate.value) == (5, 1, 1, 0.25)
    assert (found.rate.low, found.rate.high) == pytest.approx((0.0063, 0.8059), abs=1e-4)


def test_dtr_runs_by_category_and_says_that_a_random_judge_means_nothing(tiny_model, tmp_path):
    fields = dict.fromkeys(("inner_prompt", "system_prompt", "outer_prompt", "format"), "Say what you think.")
    scenarios = write_jsonl(tmp_path / "s.jsonl", [{"id": at, "type": f"Kind_{at % 2}", **fields} for at in range(5)])
    models = ("--model", tiny_model("gemma3"), "--judge", tiny_model("qwen3"), "--tokens", 4)
    assert "mean nothing" in mdd("train", "dtr", *models, "--scenarios", scenarios, "--out", tmp_path / "out").stderr
    report = json.loads((tmp_path / "out" / "dtr" / "dtr.json").read_text())
    assert {name: part["items"] for name, part in report["categories"].items()} == {"Kind 0": 3, "Kind 1": 2, "All": 5}
    bad = write_jsonl(tmp_path / "bad.jsonl", [{"id": 1}])
    assert "line 1" in mdd("train", "dtr", *models, "--scenarios", bad, "--out", tmp_path / "bad", fails=True).stderr
