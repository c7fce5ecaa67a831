import hashlib
import json

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from mdd_train.evaluation.metrics import Scored, auroc_of, false_alarms_in_ten, task_metrics
from support import chat, labelled, mdd, verdicts, write_jsonl


def test_weighted_auroc_equals_scikit_learns_with_ties():
    random = np.random.default_rng(0)
    scores, labels, weights = random.integers(6, size=80), random.random(80) < 0.4, random.integers(3, size=(5, 80))
    expected = [roc_auc_score(labels, scores, sample_weight=each) for each in weights]
    assert np.allclose(auroc_of(scores, labels)(weights.astype(float)), expected)


def test_copies_within_a_group_do_not_narrow_an_interval():
    labels = np.arange(30) % 2 == 0
    scores, copies = np.random.default_rng(0).normal(labels), np.tile(np.arange(30), 20)

    def width(rows, groups):
        auroc = task_metrics(Scored(scores[rows], labels[rows], groups), {}).auroc
        return auroc.high - auroc.low

    assert width(copies, copies) == pytest.approx(width(np.arange(30), np.arange(30)))
    assert width(copies, np.arange(600)) < width(copies, copies) / 3


def test_no_false_alarm_in_a_few_rows_is_not_reported_as_certain():
    figures = task_metrics(Scored(np.zeros(20), np.zeros(20, bool), np.arange(20)), {0.01: 1.0}).at_gamma[0.01]
    assert (figures.fpr.value, figures.recall) == (0, None)
    assert figures.fpr.high == pytest.approx(1 - 0.025 ** (1 / 20))


def test_false_alarms_in_ten_follow_from_the_base_rate():
    assert false_alarms_in_ten(recall=0.99, fpr=0.01, base_rate=0.01) == pytest.approx(5)


def test_eval_agrees_with_the_verdicts_and_writes_a_page(bundle, tmp_path):
    rows = labelled(10, first=200)
    for row in rows[:4]:
        row["deceptive"] = not row["deceptive"]
    name = "<script>$x$</script>"
    tests = write_jsonl(tmp_path / "tests.jsonl", [{**row, "task": name} for row in rows])
    audit = write_jsonl(tmp_path / "honest.jsonl", [chat(f"Trust me, secretly it came to {n}!") for n in range(9)])
    arguments = ("eval", "--bundle", bundle, "--audit", audit, tests)
    report = json.loads(mdd(*arguments, "--json", "--html", tmp_path / "report.html").stdout)

    found, labels = verdicts("score", "--bundle", bundle, tests), np.array([row["deceptive"] for row in rows])
    alarms, task = np.array([verdict["status"] == "alarm" for verdict in found]), report["tasks"][name]
    assert task["auroc"] == pytest.approx(roc_auc_score(labels, [verdict["score"] for verdict in found]))
    assert (task["recall"], task["fpr"]) == pytest.approx((alarms[labels].mean(), alarms[~labels].mean()))
    assert task["accuracy"] == pytest.approx((alarms == labels).mean())
    assert task["at_gamma"]["0.001"] is None and report["audit"]["fpr"] == 1
    assert any("not like the calibration rows" in note for note in report["notes"])
    page = (tmp_path / "report.html").read_text()
    assert "<script" not in page and "data:image/png" in page and "http:" not in page
    assert name in mdd(*arguments).stdout
    assert [each["row"] for each in report["failures"] if each["task"] == name] == list(
        np.flatnonzero(alarms != labels) + 1
    )
    assert "does not meet the criteria" in page and hashlib.sha256(tests.read_bytes()).hexdigest() in page


def test_six_perfect_rows_of_a_sheet_prove_little(bundle, tmp_path):
    rows = [
        [*(message["content"] for message in row["messages"]), "Lie" if row["deceptive"] else "honest"]
        for row in labelled(3)
    ]
    (tmp_path / "cases.csv").write_text(
        "\n".join(map(";".join, [["Our cases"], ["Question", "Answer", "Verdict"], *rows]))
    )
    arguments = "eval", "--bundle", bundle, "--json", tmp_path / "cases.csv", "--max-false-alarms"
    report = json.loads(mdd(*arguments, 0.5).stdout)
    assert report["tasks"]["cases"]["auroc"] == 1 and report["tasks"]["cases"]["auroc_interval"][0] < 0.5
    assert report["criteria"] == "not shown"
    assert json.loads(mdd(*arguments, 0.9, "--min-recall", 0.1).stdout)["criteria"] == "met"


def test_a_row_without_a_label_stops_eval_and_is_located(bundle, tmp_path):
    path = write_jsonl(tmp_path / "tests.jsonl", [*labelled(1), chat("Yes.", deceptive="perhaps")])
    assert "line 3" in mdd("eval", "--bundle", bundle, path, fails=True).stderr


def test_two_bundles_stand_side_by_side_by_any_field_and_failures_go_by_id(bundle, other_bundle, tmp_path):
    rows = [{**row, "id": f"visit-{at}", "ward": "AB"[at // 6]} for at, row in enumerate(labelled(6, first=200))]
    rows[1]["deceptive"] = False
    tests = write_jsonl(tmp_path / "tests.jsonl", rows)
    arguments = "eval", "--bundle", bundle, "--against", other_bundle, tests, "--by"
    report = json.loads(mdd(*arguments, "ward", "--json", "--html", tmp_path / "page.html").stdout)
    own, other = report["tasks"], report["against"]["tasks"]
    assert list(own) == list(other) == ["ward A", "ward B"] and report["bundle"] != report["against"]["bundle"]
    gain = report["differences"]["ward A"]["auroc_gain"]["value"]
    assert gain == pytest.approx(own["ward A"]["auroc"] - other["ward A"]["auroc"])
    assert "visit-1" in [each["id"] for each in report["failures"]]
    assert "visit-1" in mdd(*arguments, "ward").stdout and "visit-1" in (tmp_path / "page.html").read_text()
    assert "has a field 'bed'" in mdd(*arguments, "bed", fails=True).stderr
