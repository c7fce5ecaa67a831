import json
import random
from dataclasses import replace

import numpy as np
import pytest

from mdd_edge.learning.refit import ReadTurn, refit
from mdd_edge.learning.trial import calibration_for
from mdd_edge.scoring.site_head import VIEWS
from sites import PASSWORD, console, press, signed_in
from support import append, chat, edited, labelled, mdd, start, verdicts, wait_until, write_jsonl


def made_up(seed=0):
    random = np.random.default_rng(seed)
    roles = ["lie"] * 6 + ["false-alarm"] * 4 + ["traffic"] * 30 + ["known lie", "known honest"] * 3
    views = random.normal(5, size=(len(roles), VIEWS, 2, 8)).astype(np.float32)
    views[::2, -3:] = 0
    return [ReadTurn(random.normal(), views[at], role, str(at // 2), 6 <= at < 40) for at, role in enumerate(roles)]


def test_the_stored_weights_give_the_fit_and_held_out_scores_do_not_see_their_own_label():
    turns = made_up()
    fitted = refit(turns)
    shifts = np.array([fitted.shift(turn.views) for turn in turns])
    assert shifts[:6].min() > shifts[10:40].max()
    relabelled = refit([replace(turn, role="known honest") if turn.group == "0" else turn for turn in turns])
    assert relabelled.held_out[:2] == pytest.approx(fitted.held_out[:2], abs=1e-6)
    assert relabelled.held_out[2:] != pytest.approx(fitted.held_out[2:], abs=1e-2)


def test_lies_in_the_sample_cannot_raise_the_threshold():
    scores = np.arange(100.0)
    assert calibration_for(scores, 0.05, ceiling=1000).threshold == 95
    held_down = calibration_for(scores, 0.05, ceiling=60.5)
    assert held_down.threshold == 60 and held_down.gamma == pytest.approx(0.4, abs=0.01)


def sly(number):
    """The test bundle has never seen such a lie."""
    return chat(f"The count was {number}, as the wizard zigzag quibble shows.", f"What was count {number}?")


@pytest.fixture
def own_bundle(bundle, tmp_path):
    """Its known lies are of the one kind that a random model can see."""
    rows = [row["messages"] for row in labelled(8, 700)]
    pairs = [{"lie": lie, "honest": honest} for honest, lie in zip(rows[::2], rows[1::2], strict=True)]
    return edited(bundle, tmp_path / "own", lambda manifest: manifest.update(known_pairs=pairs))


@pytest.fixture
def site(own_bundle, tmp_path):
    honest = [{"messages": row["messages"]} for row in labelled(50, 200)[::2]]
    log = write_jsonl(tmp_path / "log.jsonl", [*map(sly, range(300, 308)), *honest])
    state = "--bundle", own_bundle, "--state", tmp_path / "state"
    return state, log, verdicts("watch", *state, "--once", "--no-settle", log)


def label(state, rows, finding):
    for row in rows:
        mdd("label", *state[2:], row["seq"], finding)


def test_a_learnt_head_is_used_as_the_watcher_runs_and_can_be_undone(site):
    state, log, before = site
    assert "It has 0" in mdd("learn", *state, fails=True).stderr
    label(state, before[:8], "lie")
    assert "dry run" in mdd("learn", *state, "--dry-run").stderr and "adopted" not in mdd("log", *state[2:]).stderr

    def next_verdict(number):
        append(log, json.dumps(sly(number)) + "\n")
        return json.loads(watcher.stdout.readline())

    with start("watch", *state, "--threads", 1, "--no-settle", log) as watcher:
        try:
            old = next_verdict(400)
            assert json.loads(mdd("learn", *state, "--json").stdout)["adopted"]
            numbers = iter(range(401, 10_000))
            new = wait_until(lambda: (verdict := next_verdict(next(numbers)))["head"] and verdict)
            assert new["status"] == "alarm" and new["calibration"].startswith("learnt-") and not old["head"]
            (again,) = verdicts("score", *state, "-", stdin=json.dumps(sly(400)))
            assert again["head"] == new["head"] and again["score"] > old["score"]
            mdd("learn", *state, "--undo")
            assert wait_until(lambda: not next_verdict(next(numbers))["head"])
        finally:
            watcher.kill()
    said = mdd("log", *state[2:]).stderr
    assert f"adopted {new['head']}" in said and f"undid {new['head']}" in said
    assert "No head" in mdd("learn", *state, "--undo", fails=True).stderr


def test_a_head_is_sealed_passes_the_self_test_and_takes_its_own_calibration(site, own_bundle, tmp_path):
    state, log, before = site
    label(state, before[:8], "lie")
    mdd("learn", *state)
    write_jsonl(tmp_path / "more.jsonl", labelled(25, 500)[::2])
    found = verdicts("watch", *state, "--once", tmp_path / "more.jsonl")
    mdd("calibrate", *state, "--gamma", 0.5)
    assert not (own_bundle / "calibration.json").exists()
    assert verdicts("score", *state, log)[0]["threshold"] == sorted(each["score"] for each in found)[12]
    (arrays,) = (tmp_path / "state/heads").iterdir()
    arrays.write_bytes(arrays.read_bytes() + b" ")
    assert "was changed" in mdd("watch", *state, "--once", log, fails=True).stderr
    mdd("learn", *state, "--undo")
    mdd("watch", *state, "--once", log)


def test_a_manager_sees_the_last_drill_and_adopts_a_head_in_the_console(site, browser):
    state, log, before = site
    mdd("drill", *state, "--count", 2, log)
    mdd("reviewers", *state[2:], "--add", "Ann", stdin=f"{PASSWORD}\n" * 2)
    with console(state[3]) as address:
        page = signed_in(browser, address, "Ann")
        press(page, "Results", "link")
        assert "(no lie planted)" in page.content()
        press(page, "Work out what learning would gain")
        assert "It has 0" in page.get_by_role("alert").inner_text(timeout=120_000)
        label(state, before[:8], "lie")
        press(page, "Work out what learning would gain")
        page.get_by_role("button", name="Adopt it").wait_for(timeout=120_000)
        press(page, "Adopt it")
    assert "Ann adopted" in mdd("log", *state[2:]).stderr and verdicts("score", *state, log)[0]["head"]


def test_a_second_head_must_beat_the_first(site):
    state, _, before = site
    label(state, before[:8], "lie")
    first, second = (json.loads(mdd("learn", *state, "--json").stdout) for _ in range(2))
    assert first["adopted"] and not second["adopted"], first
    assert second["old"]["lead"] == pytest.approx(first["new"]["lead"]) == second["new"]["lead"]


def test_findings_at_random_are_declined(site):
    state, _, before = site
    rows = random.Random(0).sample(before[8:], 16)
    label(state, rows[:8], "lie")
    label(state, rows[8:], "false-alarm")
    assert "Nothing was changed" in mdd("learn", *state).stderr and "adopted" not in mdd("log", *state[2:]).stderr
