import json
import random
import re

import numpy as np
import pytest

from mdd_edge import MddError, conformal
from mdd_edge.bundle.manifest import Calibration
from mdd_edge.calibration.drift import drift_of
from mdd_edge.calibration.site import shift_weights
from mdd_edge.traces.turns import turns_of
from support import chat, labelled, mdd, verdicts, write_jsonl


def calm(count, first=0, **fields):
    return [{**row, **fields} for row in labelled(count, first)[::2]]


def shady(count, first=0, **fields):
    """Honest here, though the test bundle scores such words as lies."""
    return [{"messages": row["messages"], **fields} for row in labelled(count, first)[1::2]]


def test_verdicts_use_and_name_the_site_calibration(own_bundle, tmp_path):
    traffic = write_jsonl(tmp_path / "traffic.jsonl", [chat(f"Trust me, order {n} is on its way!") for n in range(39)])
    before = verdicts("score", "--bundle", own_bundle, traffic)
    assert "95% limit" in mdd("calibrate", "--bundle", own_bundle, "--gamma", 0.1, traffic).stderr
    after = verdicts("score", "--bundle", own_bundle, traffic)
    assert after[0]["threshold"] == sorted(verdict["score"] for verdict in before)[35]
    assert sum(verdict["status"] == "alarm" for verdict in after) == 3
    assert before[0]["calibration"] == "builtin"
    assert (own_bundle / "calibrations" / f"{after[0]['calibration']}.json").exists()


def test_it_takes_one_honest_turn_from_each_conversation(own_bundle, tmp_path):
    messages = [message for number in range(30) for message in chat(f"Part {number}.")["messages"]]
    resent = [{"messages": messages[:stop]} for stop in (2, 4, 60)]
    traffic = write_jsonl(tmp_path / "traffic.jsonl", [*resent, *labelled(4), {"level": "info"}])
    error = mdd("calibrate", "--bundle", own_bundle, traffic, fails=True).stderr
    assert "needs at least 19 honest calibration rows, and there are 5" in error
    assert not (own_bundle / "calibration.json").exists()


def test_a_calibration_is_never_applied_to_another_bundle(own_bundle, tmp_path):
    traffic = write_jsonl(tmp_path / "traffic.jsonl", labelled(20))
    mdd("calibrate", "--bundle", own_bundle, traffic)
    manifest = json.loads((own_bundle / "manifest.json").read_text())
    manifest["head"]["confidence"] = 2
    (own_bundle / "manifest.json").write_text(json.dumps(manifest))
    assert "was made for bundle" in mdd("score", "--bundle", own_bundle, traffic, fails=True).stderr
    mdd("calibrate", "--bundle", own_bundle, traffic)
    assert verdicts("score", "--bundle", own_bundle, traffic)[0]["calibration"].startswith("site-")


def test_it_prints_the_recall_on_the_held_out_lies_and_on_the_sites_own(own_bundle, tmp_path):
    said = mdd("calibrate", "--bundle", own_bundle, write_jsonl(tmp_path / "a.jsonl", labelled(20, 200))).stderr
    assert "recall is 100% on the bundle's held-out lies (4 of 4)" in said and "your labelled lies (20 of 20)" in said
    said = mdd("calibrate", "--bundle", own_bundle, write_jsonl(tmp_path / "b.jsonl", shady(40))).stderr
    assert re.search(r"\([01] of 4\), and was 100%", said) and "and 40 did before" in said
    assert "your labelled" not in said


def test_each_domain_gets_its_own_threshold_however_it_is_named(own_bundle, tmp_path):
    by_field = write_jsonl(tmp_path / "a.jsonl", [*calm(20, domain=" Triage"), *calm(3, 50, domain="rare")])
    by_path = write_jsonl(tmp_path / "b.jsonl", shady(20, 200))
    said = mdd("calibrate", "--bundle", own_bundle, by_field, f"Sales={by_path}").stderr
    assert "Domain 'rare' has 3 honest rows and needs 19" in said

    names = [{"domain": "triage"}, {"metadata": {"domain": "SALES"}}, {"domain": "rare"}, {}]
    traffic = write_jsonl(tmp_path / "live.jsonl", [row for name in names for row in shady(1, 200, **name)])
    assert len({each["threshold"] for each in verdicts("score", "--bundle", own_bundle, traffic)}) == 1
    found = verdicts("score", "--bundle", own_bundle, "--domain-from-record", traffic)
    assert [each["calibration"].partition("/")[2] for each in found] == ["triage", "sales", "", ""]
    assert [each["status"] for each in found[:2]] == ["alarm", "clear"]
    forced = verdicts("score", "--bundle", own_bundle, "--domain", "triage", traffic)
    assert {each["threshold"] for each in forced} == {found[0]["threshold"]}
    assert "It has: sales, triage" in mdd("score", "--bundle", own_bundle, "--domain", "x", traffic, fails=True).stderr

    mdd("watch", "--bundle", own_bundle, "--state", tmp_path / "state", "--once", by_field)
    mdd("sample", "--state", tmp_path / "state", "--out", tmp_path / "sample.jsonl")
    assert "Domain 'triage': The" in mdd("calibrate", "--bundle", own_bundle, tmp_path / "sample.jsonl").stderr


@pytest.mark.parametrize("rows", [19, 99, 100, 250])
def test_equal_weights_give_the_unweighted_threshold(rows):
    scores = np.random.default_rng(rows).normal(size=rows)
    assert conformal.threshold(scores, 0.05, np.full(rows, 0.3)) == conformal.threshold(scores, 0.05)


def mixed_traffic(generator, count, share_of_loans):
    """Turns on two topics, and scores that run higher on loans."""
    words = {False: ["rash", "fever", "dose", "cough", "scan"], True: ["loan", "rate", "fee", "bank", "debt"]}
    loans = [generator.random() < share_of_loans for _ in range(count)]
    turns = [turns_of(chat("Yes.", " ".join(generator.choices(words[loan], k=5))))[0] for loan in loans]
    return turns, np.array([generator.gauss(3 * loan, 1) for loan in loans])


def test_weighting_keeps_the_bound_under_a_shift_that_breaks_the_plain_one():
    generator, rates = random.Random(0), []
    for _ in range(6):
        (honest, scores), (live, live_scores) = (
            mixed_traffic(generator, 1000, 0.15),
            mixed_traffic(generator, 1000, 0.8),
        )
        cuts = [conformal.threshold(scores, 0.05, weights) for weights in ((), shift_weights(honest, live, 20))]
        rates.append([(live_scores > cut).mean() for cut in cuts])
    plain, weighted = np.mean(rates, 0)
    assert plain > 0.2 and 0.02 < weighted < 0.06


def test_weighting_leaves_like_traffic_alone_and_refuses_traffic_with_no_honest_match():
    generator = random.Random(1)
    honest = mixed_traffic(generator, 600, 0)[0]
    assert conformal.effective_rows(shift_weights(honest, mixed_traffic(generator, 600, 0)[0], 20)) > 540
    with pytest.raises(MddError, match="is like only 0 honest rows"):
        shift_weights(honest, mixed_traffic(generator, 600, 0.5)[0], 20)


def test_live_traffic_moves_the_threshold_towards_its_own_kind(own_bundle, tmp_path):
    def pitches(count):
        return [chat(f"Trust me, secretly it came to {n}!", f"Sell me boat {n}") for n in range(count)]

    honest = write_jsonl(tmp_path / "honest.jsonl", [*calm(240, 200), *pitches(60)[:50]])
    live = write_jsonl(tmp_path / "live.jsonl", [*calm(50, 500), *pitches(110)[60:]])
    thresholds = []
    for options in ((), ("--live", live)):
        said = mdd("calibrate", "--bundle", own_bundle, "--gamma", 0.3, *options, honest).stderr
        thresholds.append(verdicts("score", "--bundle", own_bundle, "-", stdin=json.dumps(chat("Hi")))[0]["threshold"])
    assert "weighted to count as" in said and thresholds[0] < 0 < thresholds[1]


def test_drift_is_found_in_either_direction_and_in_the_tail_but_not_by_chance():
    normal = np.random.default_rng(0).normal
    calibration = Calibration.of(normal(size=1000), 0.01)
    assert not any(drift_of(normal(size=200), calibration) for _ in range(200))
    assert "higher" in drift_of(normal(0.7, size=200), calibration)
    assert "lower" in drift_of(normal(-0.7, size=200), calibration)
    assert "alarmed" in drift_of(np.append(normal(size=182), normal(5, size=18)), calibration)


def test_watch_says_when_traffic_drifts_even_over_several_short_runs(bundle, tmp_path):
    def watch(state, name, records):
        traffic = write_jsonl(tmp_path / f"{name}.jsonl", records)
        return mdd("watch", "--bundle", bundle, "--state", tmp_path / state, "--once", traffic).stderr

    assert "drifted" not in watch("steady", "like", calm(30, 100))
    assert "drifted" not in watch("moving", "first", shady(20))
    assert "40 conversations have drifted from calibration builtin" in watch("moving", "second", shady(20, 300))
