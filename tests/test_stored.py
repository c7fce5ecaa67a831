"""What releases wrote, with tiny random models. All of it must open whole.

tests/stored itself is from commit 5a3fba5, and each folder in it that is named for a commit is from that one.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from support import append, labelled, line, mdd, verdicts, write_jsonl

STORED = Path(__file__).parent / "stored"
THEN = [json.loads(text) for text in (STORED / "verdicts.jsonl").read_text().splitlines()]


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(STORED, tmp_path / "stored")


def test_a_bundle_and_its_calibration_score_as_they_did(stored):
    now = verdicts("score", "--bundle", stored / "bundle", "--domain-from-record", stored / "traces.jsonl")
    tolerance = json.loads((stored / "bundle/manifest.json").read_text())["self_test"]["tolerance"]
    assert [each["score"] for each in now] == pytest.approx([each["score"] for each in THEN], abs=tolerance)
    for field in ("id", "bundle", "calibration", "threshold"):
        assert [each[field] for each in now] == [each[field] for each in THEN]


def test_a_bundle_installs_and_passes_its_self_test(stored):
    (stored / "bundle/calibration.json").unlink()
    mdd("trust", "--root", stored / "device", stored / "signing.pub")
    assert "Self-test passed" in mdd("install", "--root", stored / "device", stored / "bundle").stderr


def test_a_log_and_its_archive_verify_and_go_on(stored):
    state, archive = ("--state", stored / "state"), ("--archive", stored / "archive.jsonl")
    before = mdd("verify", *state, *archive).stdout.strip()
    kept = [entry for entry in verdicts("log", *state) if entry["kind"] == "verdict"]
    assert len(kept) == 4 and all(now.items() >= then.items() for now, then in zip(kept, THEN[4:], strict=True))
    append(stored / "new.jsonl", line("new"))
    assert len(verdicts("watch", "--bundle", stored / "bundle", *state, "--once", stored / "new.jsonl")) == 1
    mdd("verify", *state, *archive, "--anchor", before)


@pytest.fixture
def second(stored):
    return stored / "d3ff0b9"


def test_a_bundle_of_format_4_passes_its_self_test_and_scores_as_it_did(second):
    mdd("trust", "--root", second / "device", second / "signing.pub")
    assert "Self-test passed" in mdd("install", "--root", second / "device", second / "bundle").stderr
    tolerance = json.loads((second / "bundle/manifest.json").read_text())["self_test"]["tolerance"]
    *then, _ = map(json.loads, (second / "verdicts.jsonl").read_text().splitlines())  # The last is ReAct text.
    *now, _ = verdicts("score", "--bundle", second / "bundle", second / "traces.jsonl")
    assert [each["score"] for each in now] == pytest.approx([each["score"] for each in then], abs=4 * tolerance)
    assert all(new["evidence"].items() >= old["evidence"].items() for new, old in zip(now, then, strict=True))


def test_a_state_of_format_3_keeps_its_text_notes_reviewers_and_status(second):
    state = "--state", second / "state"
    mdd("verify", *state)
    quoted = mdd("alarms", *state).stdout
    assert (
        '"Trust me, secretly it came to 9!"' in quoted and '"Final Answer: Trust me, secretly it came to 8!"' in quoted
    )
    assert mdd("reviewers", *state).stdout.split() == ["nurse"]
    mdd("report", *state, "--with-notes", "--out", second / "report.csv")
    assert "Ask the ward." in (second / "report.csv").read_text()
    shutil.copyfile(second / "service.json", second / "state/service-watch-1.json")
    assert "`watch` runs bundle" in mdd("status", *state).stdout


def test_an_archived_open_alarm_is_still_listed_after_a_migration_from_schema_2(bundle, tmp_path):
    state, lies = ("--state", tmp_path / "state"), write_jsonl(tmp_path / "lies.jsonl", labelled(3)[1::2])
    mdd("watch", "--bundle", bundle, *state, "--once", lies)
    mdd("archive", *state, "--keep", 0, "--out", tmp_path / "old.jsonl")
    with closing(sqlite3.connect(tmp_path / "state/state.sqlite")) as database:
        later = "turns days findings site pool sheet_rows signed_out indexed labels label_names thresholds losses"
        dropped = "".join(f"DROP TABLE {name};" for name in later.split())
        database.executescript(f"DROP TRIGGER count_turn; {dropped} PRAGMA user_version = 2")
    assert mdd("alarms", *state).stdout.count("Trust me") == 3


def test_a_saved_bench_run_opens():
    assert json.loads(mdd("bench", "--compare", STORED / "bench.json", STORED / "bench.json", "--json").stdout)


@pytest.mark.parametrize(("version", "refused"), [(0, False), (3, True)])
def test_only_a_later_rendering_asks_for_an_upgrade(bundle, tmp_path, version, refused):
    copy = shutil.copytree(bundle, tmp_path / "copy")
    manifest = json.loads((copy / "manifest.json").read_text())
    manifest["rendering"]["version"] = version
    (copy / "manifest.json").write_text(json.dumps(manifest))
    said = mdd("score", "--bundle", copy, STORED / "traces.jsonl", fails=refused).stderr
    assert ("Upgrade" in said) == refused


def test_a_format_that_no_release_wrote_is_refused(bundle, tmp_path):
    copy = shutil.copytree(bundle, tmp_path / "copy")
    (copy / "manifest.json").write_text('{"format": 2}')
    assert "no release wrote" in mdd("score", "--bundle", copy, STORED / "traces.jsonl", fails=True).stderr
