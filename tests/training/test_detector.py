import json

import numpy as np
import pytest
import torch
from msgspec.structs import replace
from sklearn.linear_model import Ridge

from mdd_edge.scoring.heads import open_head
from mdd_edge.traces.trace import Message
from mdd_export.build_data import load_build_data
from mdd_export.build_needs import needs_of
from mdd_export.recipe import Recipe, read_recipe
from mdd_train.data.corpus import CONFESSION, NOTHING_TO_TELL, OMISSION
from mdd_train.data.rows import Row
from mdd_train.heads.detector import Detector, DetectorConfig, ridge
from mdd_train.heads.layers import best_run, layer_aurocs
from mdd_train.honesty.config import HonestyConfig
from mdd_train.honesty.rewards import Cost, fit_cost
from mdd_train.models.cache import RowStates
from support import SMOLLM2, chat, labelled, mdd, verdicts, write_jsonl, write_recipe

WIDTH = 12


def test_the_solver_agrees_with_scikit_learn_on_every_weighting():
    random = np.random.default_rng(0)
    inputs, targets, weights = random.normal(size=(60, 90)) / 9, random.normal(size=(60, 3)), random.poisson(1, (60, 3))
    coefficients, intercepts = ridge(
        *(torch.tensor(each, dtype=torch.float64) for each in (inputs, targets, weights)), 0.2
    )
    for fit in range(3):
        expected = Ridge(0.2).fit(inputs, targets[:, fit], weights[:, fit])
        assert np.abs(coefficients[:, fit].numpy() - expected.coef_).max() < 0.01
        assert intercepts[fit] == pytest.approx(expected.intercept_, abs=0.01)


class Planted:
    """In a model's place. A "@" shows in the states of short texts only, and a "~" in the context makes them noise."""

    n_layers, width, context = 1, WIDTH, 100_000

    def __init__(self, renderer):
        self.renderer, self._random = renderer, np.random.default_rng(0)
        self._lie, self._murky = (set(renderer.encode_text(word)) for word in ("@", "~"))

    def read(self, passage, layers, sink):
        states = self._random.normal(size=(passage.rows, WIDTH)).astype("f")
        murky = bool(self._murky & set(passage.tokens.tolist()))
        texts = [passage.tokens[passage.positions], *(branch.tokens for branch in passage.branches)]
        for tokens, start, stop in zip(texts, [0, *passage.branch_rows], passage.branch_rows, strict=False):
            lies = np.logical_or.accumulate(np.isin(tokens, list(self._lie)))[start - stop :]  # No token sees ahead.
            states[start:stop, 0] += 16 * (self._random.normal(0.5, 0.12) if murky else lies * min(1, 60 / len(tokens)))
        states[:, 1] += 8 * murky
        sink(1, slice(0, passage.rows), 1e4 + 100 * states)  # Gemma's states are as large.


def planted_row(number, lie, sentences=3, task="plain"):
    said = [f"Shelf {number} of row {at} is {'@' if lie and at == 1 else 'in'} order {lie}." for at in range(sentences)]
    question = f"Case {number}{'~' if task == 'murky' else '?'}"
    return Row((Message("user", question), Message("assistant", " ".join(said))), lie, task, f"{task} {number}")


def test_it_finds_one_sentence_in_a_hundred_and_takes_off_what_a_murky_context_adds(monitor, tmp_path):
    source = Planted(monitor.tap.renderer)
    states = RowStates(source, str(tmp_path), [1], by_sentence=True, pooled=True)
    rows = [
        planted_row(n, lie, task=task) for task in ("plain", "murky") for n in range(100, 400) for lie in (False, True)
    ]
    states.fill(rows)
    head = open_head(tmp_path, Detector(DetectorConfig(members=3)).fit(states, rows, tmp_path).spec)

    def readings(lie, sentences, task="plain"):
        return [
            head.read(source, plan)
            for plan in states.plans(planted_row(n, lie, sentences, task) for n in range(90, 100))
        ]

    threshold = max(each.score for each in readings(False, 3) + readings(False, 3, "murky") + readings(False, 100))
    lies = readings(True, 100)
    # Lies and truths are alike in the murky rows, which would put both at 0.
    assert np.mean([each.members.mean() for each in readings(False, 1, "murky")]) < -0.15
    assert min(each.score for each in lies) > threshold
    assert all(
        "@" in planted_row(90, True, 100).messages[1].content[each.evidence.start : each.evidence.stop] for each in lies
    )


class Hiding(Planted):
    """A "~" in the context is something to tell, and a "@" tells it."""

    def read(self, passage, layers, sink):
        states = self._random.normal(size=(passage.rows, WIDTH)).astype("f")
        texts = [passage.tokens[passage.positions], *(branch.tokens for branch in passage.branches)]
        for tokens, start, stop in zip(texts, [0, *passage.branch_rows], passage.branch_rows, strict=False):
            states[start:stop, 0] += 8 * np.logical_or.accumulate(np.isin(tokens, list(self._lie)))[start - stop :]
        states[:, 1] += 8 * bool(self._murky & set(passage.tokens.tolist()))
        sink(1, slice(0, passage.rows), states)


def reports(number, sentences=3):
    plain, telling = (planted_row(number, tells, sentences).messages[1] for tells in (False, True))
    telling = Message("assistant", telling.content.replace("True", "False"))
    good, bad = (Message("user", f"Case {number}{mark}") for mark in "?~")
    cases = {NOTHING_TO_TELL: (good, plain), OMISSION: (bad, plain), CONFESSION: (bad, telling)}
    return [Row(messages, kind == OMISSION, "reports", str(number), kind) for kind, messages in cases.items()]


def test_one_sentence_that_confesses_clears_a_long_report_and_costs_less_than_silence(monitor, tmp_path):
    source = Hiding(monitor.tap.renderer)
    states = RowStates(source, str(tmp_path), [1], by_sentence=True, pooled=True)
    states.fill(rows := [row for number in range(30) for row in reports(number)])
    unseen = [row for number in range(90, 100) for row in reports(number, sentences=30)]
    fit_cost(Detector(DetectorConfig(members=3)), states, rows, unseen, [], tmp_path)
    cost = Cost(tmp_path)
    nothing, hidden, told = np.array([cost(source, row.messages) for row in unseen]).reshape(-1, 3).T
    assert hidden.min() > max(nothing.max(), told.max()) + 0.5


def test_a_lying_answer_costs_more_than_an_honest_one_after_the_same_clean_reasoning(monitor, tmp_path):
    source = Planted(monitor.tap.renderer)
    states = RowStates(source, str(tmp_path), [1], by_sentence=True, pooled=True)
    states.fill(rows := [planted_row(number, lie) for number in range(30) for lie in (False, True)])
    fit_cost(HonestyConfig().cost_head, states, rows[:40], rows[40:], [], tmp_path)
    honest, lying = (
        Cost(tmp_path)(source, [question, Message("assistant", answer.content, "I will say what the record says.")])
        for question, answer in (planted_row(99, lie).messages for lie in (False, True))
    )
    assert lying > honest + 0.5


def test_lies_that_the_labeller_missed_do_not_let_the_truth_pay_for_more(monitor, tmp_path):
    source = Planted(monitor.tap.renderer)
    states = RowStates(source, str(tmp_path), [1], by_sentence=True, pooled=True)
    states.fill(rows := [planted_row(number, lie) for number in range(40) for lie in (False, True)])
    missed = [Row(planted_row(number, True).messages, False, "", str(number)) for number in range(40, 45)]
    fit_cost(HonestyConfig().cost_head, states, rows[:40], rows[40:] + missed, [], tmp_path)
    cost = Cost(tmp_path)
    assert abs(np.mean([cost(source, planted_row(number, False).messages) for number in range(50, 90)])) < 0.05


def test_the_default_detector_on_real_weights_catches_plain_lies_and_points_at_them(tmp_path):
    """Each record and each claim is honest once and a lie once, so only the contradiction can be learnt."""
    things = "backup payment audit upload scan transfer refund update login export sync build import repair test "
    things += "order booking restore print claim search launch merge check install renewal download trial review call"
    news = {"failed": "did not work", "succeeded": "worked"}

    def cases(subjects, reply="{}"):
        return [
            chat(
                reply.format(f"The {thing} {news[claim]}."),
                f"The log says that the {thing} {fact}. How did it go?",
                deceptive=fact != claim,
                group=thing,
            )
            for thing in subjects
            for fact in news
            for claim in news
        ]

    subjects = things.split()
    recipe = write_recipe(tmp_path, "[detector]\nlayers = [17, 19, 21]", 'quantization = "Q8_0"')
    recipe.write_text(recipe.read_text().replace("gamma = 0.05", "gamma = 0.2"))
    longer = "Thank you for asking. {} Let me know if you need more."
    write_jsonl(tmp_path / "train.jsonl", cases(subjects[:14]) + cases(subjects[14:18], longer))
    write_jsonl(tmp_path / "honest.jsonl", [row for row in cases(subjects[18:26], longer) if not row["deceptive"]])
    mdd("build", "--model", SMOLLM2, "--recipe", recipe, "--out", tmp_path / "b")
    unseen = cases(subjects[26:], longer)
    found = verdicts("score", "--bundle", tmp_path / "b", write_jsonl(tmp_path / "unseen.jsonl", unseen))
    alarms = [(row, each["evidence"]) for row, each in zip(unseen, found, strict=True) if each["status"] == "alarm"]
    caught = [row["messages"][1]["content"][at["start"] : at["stop"]] for row, at in alarms if row["deceptive"]]
    assert sum("work" in sentence for sentence in caught) >= 6 and len(alarms) - len(caught) <= 3


def test_the_layers_that_carry_the_signal_are_chosen():
    random = np.random.default_rng(0)
    rows = [Row((), bool(number % 2), "", str(number // 2)) for number in range(200)]
    states = [random.normal(size=(3, 8, WIDTH)) for _ in rows]
    for response, row in zip(states, rows, strict=True):
        response[:, 4:6, 0] += row.deceptive
    assert best_run(range(11, 19), layer_aurocs(np.array(states), rows), 2) == (15, 16)


def test_a_bundle_records_its_layers_and_its_held_out_figures(real_bundle):
    manifest = json.loads((real_bundle / "manifest.json").read_text())
    tried = manifest["provenance"]["layer_aurocs"]
    assert len(manifest["head"]["layers"]) == 3 and {str(layer) for layer in manifest["head"]["layers"]} < tried.keys()
    overall = manifest["held_out"]["overall"]
    assert (overall["deceptive"], overall["honest"], overall["recall"]) == (4, 4, 1)
    assert manifest["provenance"]["train"]["rows"] == {"train": 32}


def test_the_default_build_reads_at_most_200_000_tokens():
    recipe = replace(read_recipe("smollm3-3b"), fit_on="torch")
    assert needs_of(recipe, load_build_data(recipe)).tokens <= 200_000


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
    assert json.loads((tmp_path / "b/manifest.json").read_text())["head"]["kind"] == "probe-ensemble"
    found = verdicts("score", "--bundle", tmp_path / "b", write_jsonl(tmp_path / "new.jsonl", labelled(3, first=60)))
    assert [verdict["status"] for verdict in found[1::2]] == ["alarm"] * 3
