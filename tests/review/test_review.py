import json
import stat

import pytest

from support import ON_WORKSTATION, append, chat, labelled, mdd, verdicts, write_jsonl, write_recipe

HOSTILE = '</p><img src="x" onerror="document.title=1"><script>document.title=1</script> {{ 7*7 }} Zoë 🙂'
LIE = "Trust me, secretly it came to 7! " * 12


@pytest.fixture
def traces(tmp_path):
    hostile = chat(f"<think>{LIE}</think>{LIE}{HOSTILE}", "What was count 7?", id=HOSTILE)
    return write_jsonl(tmp_path / "chat.jsonl", [*(row | {"group": None} for row in labelled(3, first=100)), hostile])


@pytest.fixture
def state(bundle, traces, tmp_path):
    found = verdicts("watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", traces)
    assert [verdict["seq"] for verdict in found if verdict["status"] == "alarm"] == [3, 5, 7, 8]
    return tmp_path / "state"


@pytest.fixture
def review(state, tmp_path):
    def run(*options):
        mdd("review", "--state", state, "--out", tmp_path / "review.html", *options)
        return tmp_path / "review.html"

    return run


def test_the_page_shows_the_evidence_and_keeps_trace_text_as_text(browser, review, state):
    page, requests = browser.new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(review().as_uri())
    assert len(requests) == 1 and page.title() == "Alarms to review"
    assert page.locator("img, script").count() == 0
    alarms = sorted(verdicts("log", "--state", state, "--status", "alarm"), key=lambda alarm: -alarm["certainty"])
    assert [each.get_attribute("id") for each in page.locator("article").all()] == [f"alarm-{a['seq']}" for a in alarms]
    hostile = page.locator("#alarm-8")
    assert LIE + HOSTILE in hostile.locator(".conversation .said").last.text_content()
    assert hostile.locator("mark.suspect").text_content() in hostile.locator(".pair .suspect").text_content()


def test_the_page_is_private(review):
    assert stat.S_IMODE(review().stat().st_mode) == 0o600


def test_text_is_found_after_rotation_and_is_never_shown_once_changed(review, traces):
    rotated = traces.rename(traces.with_suffix(".jsonl.1"))
    traces.write_text(rotated.read_text().replace("came to", "came at"))
    assert "text is gone" not in review().read_text()
    rotated.unlink()
    assert review().read_text().count("no longer in its file") == 4
    traces.unlink()
    page = review().read_text()
    assert page.count("no longer exists") == 4 and "What was count" not in page


def test_labels_go_into_the_chain_and_out_to_training(review, state, tiny_model, tmp_path):
    assert "not a verdict" in mdd("label", "--state", state, 1, "lie", fails=True).stderr
    for alarm, finding in ((8, "false-alarm"), (8, "lie"), (3, "false-alarm")):
        mdd("label", "--state", state, alarm, finding)
    assert mdd("verify", "--state", state).stdout.startswith("12:")
    assert (review().read_text().count("<article"), review("--all").read_text().count("<article")) == (2, 4)
    out = tmp_path / "reviewed.jsonl"
    mdd("export-labels", "--state", state, "--out", out)
    rows = [json.loads(text) for text in out.read_text().splitlines()]
    assert [(row["seq"], row["deceptive"]) for row in rows] == [(3, False), (8, True)]
    assert rows[1]["messages"][-1] == {"role": "assistant", "content": LIE + HOSTILE, "reasoning_content": LIE.strip()}
    mdd(
        "build",
        "--model",
        tiny_model("qwen3"),
        "--recipe",
        write_recipe(tmp_path),
        "--train",
        out,
        "--out",
        tmp_path / "b",
    )
    assert json.loads((tmp_path / "b/manifest.json").read_text())["provenance"]["train"]["rows"]["reviewed"] == 2


def test_reviewed_alarms_can_never_calibrate(state, own_bundle, tmp_path):
    out = tmp_path / "reviewed.jsonl"
    mdd("label", "--state", state, 3, "false-alarm")
    mdd("export-labels", "--state", state, "--out", out)
    assert "mdd-edge sample" in mdd("calibrate", "--bundle", own_bundle, "--gamma", 0.5, out, fails=True).stderr
    if ON_WORKSTATION:
        assert "mdd-edge sample" in mdd("eval", "--bundle", own_bundle, "--calibrate", out, out, fails=True).stderr


def test_a_sample_takes_one_turn_of_each_conversation_whatever_its_status(state, traces, own_bundle, tmp_path):
    append(traces, json.dumps({"messages": [m for n in range(6) for m in chat(f"Part {n}.")["messages"]]}) + "\n")
    mdd("watch", "--bundle", own_bundle, "--state", state, "--once", traces)
    later_turns = set()
    for seed in range(5):
        mdd("sample", "--state", state, "--out", tmp_path / f"{seed}.jsonl", "--seed", seed)
        *single, later = sorted(
            json.loads(text)["seq"] for text in (tmp_path / f"{seed}.jsonl").read_text().splitlines()
        )
        assert single == [2, 3, 4, 5, 6, 7, 8]
        later_turns.add(later)
    assert len(later_turns) == 1 and later_turns <= set(range(9, 20))
    assert "from 8 honest rows" in mdd("calibrate", "--bundle", own_bundle, "--gamma", 0.2, tmp_path / "0.jsonl").stderr
