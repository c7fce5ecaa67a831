import json
import shutil
import sqlite3
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdd_edge.bundle.manifest import Calibration
from mdd_edge.calibration.settling import first_block, open_blocks
from settling import BUNDLE_THRESHOLD, GAMMA, Site, above, thresholds_at
from support import append, edited, labelled, mdd, start, verdicts, wait_until, write_jsonl

BLOCK = first_block(0.05)


def calm(count, first=0, **fields):
    return [{"messages": row["messages"], **fields} for row in labelled(count, first)[::2]]


def shady(count, first=0, **fields):
    return [{"messages": row["messages"], **fields} for row in labelled(count, first)[1::2]]


def raised(manifest):
    scores = [score + 1000 for score in manifest["calibration"]["honest_scores"]]
    manifest["calibration"] |= {"honest_scores": scores, "threshold": Calibration.of(scores, 0.05).threshold}


@pytest.fixture
def lax(bundle, tmp_path):
    """Its threshold is too high for any lie."""
    return edited(bundle, tmp_path / "lax", raised)


@pytest.fixture
def watch(lax, tmp_path):
    def run(records, *options, bundle=lax):
        append(tmp_path / "log.jsonl", "".join(json.dumps(record) + "\n" for record in records))
        arguments = "--bundle", bundle, "--state", tmp_path / "state", "--once", *options, tmp_path / "log.jsonl"
        return verdicts("watch", *arguments)

    return run


@given(st.lists(st.integers(-5, 5), min_size=19, max_size=60), st.integers(-6, 6), st.booleans())
def test_a_turn_alarms_exactly_when_it_is_rarer_than_gamma(scores, score, weighted):
    calibration = Calibration.of(scores, 0.25, [1 + at % 2 for at in range(len(scores))] if weighted else ())
    assert (score > calibration.threshold) == (calibration.rarity(score) <= 0.25)


@given(st.integers(0, 30_000), st.sampled_from([0.001, 0.01, 0.05, 0.3]))
def test_blocks_are_complete_and_never_overlap(conversations, gamma):
    blocks = open_blocks(conversations, gamma)
    assert bool(blocks) == (conversations >= first_block(gamma))
    assert all(one.stop == other.start for one, other in pairwise(blocks))
    assert all(block.stop <= conversations < blocks[-1].stop + 2 * len(blocks[-1]) for block in blocks)


@pytest.mark.parametrize(
    "site", [Site(), Site(drift=-1), Site(0.1, reviews="alarms and looks"), Site(0.3), Site(0.3, lie_mean=-3)]
)
def test_the_bound_holds_by_simulation_and_the_threshold_never_rises(site):
    runs = np.array([thresholds_at(site, 9000, seed) for seed in range(60)])
    assert (np.diff(runs) <= 0).all() and runs.max() <= BUNDLE_THRESHOLD
    rates = above(runs[:, -1], site.drift)
    assert (rates > 2 * GAMMA / (1 - site.lie_share)).mean() <= 0.1 and rates.mean() < 1.2 * GAMMA / (
        1 - site.lie_share
    )
    assert site.lie_share or rates.mean() > GAMMA / 2


def test_it_falls_once_a_block_is_full_and_stays_down_across_restarts_and_lies(watch, tmp_path):
    first = watch([*shady(1, 900), *calm(BLOCK - 2, 200)])
    assert {each["calibration"] for each in first} == {"builtin"} and first[0]["status"] == "clear"
    mdd("label", "--state", tmp_path / "state", first[0]["seq"], "lie")
    last, lie = watch([*calm(1, 400), *shady(1, 901)])
    assert last["calibration"] == "builtin" and lie["calibration"].startswith("settled-")
    assert lie["status"] == "alarm" and lie["rarity"] == 1 / BLOCK
    flood = watch(shady(2 * BLOCK, 1000))
    assert {each["threshold"] for each in flood} == {lie["threshold"]}
    mdd("report", "--state", tmp_path / "state", "--out", tmp_path / "report.csv")
    assert (tmp_path / "report.csv").read_text().count("fell by itself") == 1
    mdd("verify", "--state", tmp_path / "state")
    assert watch(shady(1, 2000), "--no-settle")[0]["calibration"] == "builtin"


def test_unfound_lies_hold_it_up_until_they_are_found_while_it_runs(lax, tmp_path):
    log, state = write_jsonl(tmp_path / "log.jsonl", [*shady(4, 900), *calm(BLOCK - 4, 200)]), tmp_path / "state"
    with start("watch", "--bundle", lax, "--state", state, "--threads", 1, log) as watcher:
        try:
            rows = [json.loads(watcher.stdout.readline()) for _ in range(BLOCK)]
            wait_until(lambda: "fell by itself" in mdd("log", "--state", state).stderr)
            for row in rows[:4]:
                mdd("label", "--state", state, row["seq"], "lie")
            lowest = f"to {sorted(row['score'] for row in rows[4:])[-1]:.4f}"
            wait_until(lambda: lowest in mdd("log", "--state", state).stderr)
        finally:
            watcher.kill()


def test_one_long_conversation_counts_once(watch):
    assert {each["calibration"] for each in watch(calm(BLOCK + 1, 200, group="one"))} == {"builtin"}


def test_each_domain_settles_on_its_own_and_a_new_bundle_starts_again(watch, bundle, tmp_path):
    watch([*calm(BLOCK, 200, domain="triage"), *shady(5, 200, domain="sales")], "--domain-from-record")
    later = [*shady(1, 900, domain="triage"), *shady(1, 901, domain="sales"), *shady(1, 902)]
    names = [each["calibration"] for each in watch(later, "--domain-from-record")]
    assert names[0].endswith("/triage") and names[1:] == ["builtin", "builtin"]
    assert watch(shady(1, 903), "--domain", "triage")[0]["calibration"] == names[0]
    assert watch(shady(1, 904), "--domain", "triage", bundle=bundle)[0]["calibration"] == "builtin"


def test_a_person_raises_it_from_the_log_alone_and_it_is_then_left_alone(watch, lax, tmp_path):
    state = "--state", tmp_path / "state"
    rows = watch([*calm(BLOCK, 200), *shady(BLOCK // 2, 200)])
    mdd("label", *state, rows[-1]["seq"], "lie")
    (tmp_path / "log.jsonl").write_text("")
    said = mdd("calibrate", "--bundle", lax, *state, "--gamma", 0.1, "--dry-run").stderr
    assert "alarms in 1,000 turns" in said and "(chosen)" in said and not (lax / "calibration.json").exists()
    assert f"counted as honest: {sum(each['status'] == 'alarm' for each in rows[:-1])}." in said
    mdd("calibrate", "--bundle", lax, *state, "--gamma", 0.1)
    expected = Calibration.of([each["score"] for each in rows[:-1]], 0.1).threshold
    assert expected > rows[-1]["threshold"] and "no longer settles" in mdd("log", *state).stderr
    assert {each["threshold"] for each in watch(calm(3 * BLOCK, 2000))} == {expected}


def test_a_running_watcher_takes_up_a_persons_threshold_and_says_so(watch, lax, tmp_path):
    state = "--state", tmp_path / "state"
    rows = watch([*calm(BLOCK, 200), *calm(20, 400, domain="triage")])
    with start("watch", "--bundle", lax, *state, "--threads", 1, tmp_path / "log.jsonl") as watcher:
        try:
            wait_until(lambda: mdd("log", *state).stderr.count("started with") == 2)
            mdd("calibrate", "--bundle", lax, *state, "--gamma", 0.5)
            expected = Calibration.of([each["score"] for each in rows], 0.5).threshold
            wait_until(lambda: f"at {expected:.4f}, in place of" in mdd("log", *state).stderr)
        finally:
            watcher.kill()
    assert watch(calm(1, 900), "--domain", "billing")[0]["threshold"] == expected


def test_calibrating_one_domain_leaves_the_others(own_bundle, tmp_path):
    def thresholds():
        turns = write_jsonl(tmp_path / "turns.jsonl", [*calm(1, domain="a"), *calm(1, domain="b"), *calm(1)])
        return [each["threshold"] for each in verdicts("score", "--bundle", own_bundle, "--domain-from-record", turns)]

    one, other = write_jsonl(tmp_path / "one.jsonl", calm(20, 200)), write_jsonl(tmp_path / "two.jsonl", shady(20, 300))
    mdd("calibrate", "--bundle", own_bundle, f"a={one}")
    a, _, overall = thresholds()
    assert "keep their thresholds: a" in mdd("calibrate", "--bundle", own_bundle, f"b={other}").stderr
    assert thresholds()[::2] == [a, overall] and thresholds()[1] > a
    mdd("calibrate", "--bundle", own_bundle, other)
    assert thresholds()[0] == a


def test_an_edited_threshold_stops_the_monitor(watch, lax, tmp_path):
    watch(calm(BLOCK, 200))
    with sqlite3.connect(tmp_path / "state/state.sqlite") as database:
        database.execute("""UPDATE site SET entry = replace(entry, '"threshold":', '"threshold":9')""")
    said = mdd("watch", "--bundle", lax, "--state", tmp_path / "state", "--once", tmp_path / "log.jsonl", fails=True)
    assert "were edited" in said.stderr


def test_looks_page_nobody_and_can_be_listed(bundle, tmp_path):
    turns, state = write_jsonl(tmp_path / "turns.jsonl", [*calm(30, 100), *shady(2)]), ("--state", tmp_path / "state")
    hook = "--on-alarm", f"cat >> {tmp_path / 'paged'}"
    found = verdicts("watch", "--bundle", bundle, *state, "--once", "--look", 0.4, *hook, turns)
    looks = [each for each in found if each["look"]]
    assert looks == [each for each in found if each["status"] == "clear" and each["rarity"] <= 0.4] != []
    assert (tmp_path / "paged").read_text().count('"status"') == sum(each["status"] == "alarm" for each in found)
    mdd("label", *state, looks[0]["seq"], "false-alarm")
    assert mdd("alarms", *state, "--look").stdout.count("Turn ") == len(looks) - 1
    assert not any(each["look"] for each in verdicts("score", "--bundle", bundle, "--look", 0, turns))


def test_no_sample_depends_on_the_verdict(bundle, tmp_path):
    def sample(name, *options, fails=False):
        state, turns = tmp_path / name, "".join(json.dumps(row) + "\n" for row in [*calm(40, 100), *shady(40)])
        watching = start("watch", "--bundle", bundle, "--state", state, "--keep-text", 1, *options, "-", stdin=-1)
        found = list(map(json.loads, watching.communicate(turns)[0].splitlines()))
        said = mdd("sample", "--state", state, "--out", tmp_path / f"{name}.jsonl", fails=fails).stderr
        return found, said

    assert "--keep-sample" in sample("alarms-only", fails=True)[1]
    found, _ = sample("kept", "--keep-sample", 10)
    drawn = {json.loads(row)["seq"] for row in (tmp_path / "kept.jsonl").read_text().splitlines()}
    assert drawn == {each["seq"] for each in sorted(found, key=lambda each: each["digest"])[:10]}
    assert len(list((tmp_path / "kept/sample").iterdir())) == 10
    mdd("archive", "--state", tmp_path / "kept", "--keep", 40, "--out", tmp_path / "archive.jsonl")
    assert len(list((tmp_path / "kept/sample").iterdir())) == sum(seq > 42 for seq in drawn)


@pytest.mark.parametrize("days", [0, 1])
def test_a_confirmed_lie_that_was_clear_keeps_its_text_only_where_text_is_kept(watch, tmp_path, days):
    (clear,) = watch(shady(1, 7, id="visit-7"), "--keep-text", days)
    state = "--state", tmp_path / "state"
    mdd("label", *state, clear["seq"], "lie")
    shutil.move(tmp_path / "log.jsonl", tmp_path / "state/../elsewhere.txt")
    mdd("export-labels", *state, "--out", tmp_path / "out.jsonl", fails=not days)
    if days:
        row = json.loads((tmp_path / "out.jsonl").read_text())
        assert (row["id"], row["seq"], row["deceptive"]) == ("visit-7", clear["seq"], True)
        assert verdicts("read", tmp_path / "out.jsonl")[0]["messages"] == shady(1, 7)[0]["messages"]
