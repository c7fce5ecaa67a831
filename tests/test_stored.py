"""tests/stored holds what the release at commit 5a3fba5 wrote, with a tiny random model. All of it must open whole."""

import json
import shutil
from pathlib import Path

import pytest

from support import append, line, mdd, verdicts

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


def test_a_saved_bench_run_opens():
    assert json.loads(mdd("bench", "--compare", STORED / "bench.json", STORED / "bench.json", "--json").stdout)


@pytest.mark.parametrize(("version", "refused"), [(0, False), (2, True)])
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
