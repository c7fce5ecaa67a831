import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from mdd_edge.state import database
from mdd_edge.state.log import Log
from support import append, labelled, line, mdd, verdicts, write_jsonl


@pytest.fixture
def watch(bundle, tmp_path):
    def run(*names):
        append(tmp_path / "chat.jsonl", "".join(map(line, names)))
        return verdicts("watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", tmp_path / "chat.jsonl")

    return run


@pytest.fixture
def state(watch, tmp_path):
    watch(*"abcde")
    return tmp_path / "state"


def tamper(state, script):
    with closing(sqlite3.connect(state / database.DATABASE_NAME)) as connection:
        connection.executescript(script)


@pytest.mark.parametrize(
    ("script", "finding"),
    [
        ("""UPDATE log SET entry = replace(entry, '"c"', '"x"')""", "Row 4 was edited"),
        ("DELETE FROM log WHERE seq = 1", "Row 1 is missing"),
        ("DELETE FROM log WHERE seq = 3", "Row 3 is missing"),
        ("DELETE FROM log WHERE seq = 7", "ends at row 6"),
        ("DELETE FROM log", "ends at row 0"),
        ("DELETE FROM log; DELETE FROM log_ends", "seal"),
        ("DELETE FROM log; DELETE FROM log_ends; DELETE FROM responses", "emptied"),
        (
            "UPDATE log SET seq = seq - 5 WHERE seq IN (2, 3); UPDATE log SET seq = -seq WHERE seq < 0",
            "Row 2",
        ),
        (
            "DELETE FROM log WHERE seq = 7; UPDATE log_ends SET seq = 6, link = (SELECT link FROM log WHERE seq = 6)",
            "seal",
        ),
    ],
)
def test_verify_finds_tampering(state, script, finding):
    assert mdd("verify", "--state", state).stdout.startswith("7:")  # The start and the stop have a row each.
    tamper(state, script)
    assert finding in mdd("verify", "--state", state, fails=True).stderr


def test_an_anchor_shows_a_log_that_was_rolled_back(state, watch, tmp_path):
    old = shutil.copytree(state, tmp_path / "old")
    watch("f")
    anchor = mdd("verify", "--state", state).stdout
    watch("g")
    mdd("verify", "--state", state, "--anchor", anchor)
    assert "rolled back" in mdd("verify", "--state", old, "--anchor", anchor, fails=True).stderr


def test_archived_rows_stay_verifiable(state, watch, tmp_path):
    first, second = tmp_path / "first.jsonl", tmp_path / "second.jsonl"
    mdd("archive", "--state", state, "--keep", 4, "--out", first)
    assert "exists" in mdd("archive", "--state", state, "--keep", 0, "--out", first, fails=True).stderr
    assert [verdict["id"] for verdict in verdicts("log", "--state", state)] == list("cde")
    mdd("archive", "--state", state, "--keep", 0, "--out", second)
    assert [verdict["id"] for verdict in watch("f")] == ["f"]
    assert "were not checked" in mdd("verify", "--state", state).stderr
    verify = ("verify", "--state", state, "--archive", second, "--archive", first)
    assert "12 rows checked" in mdd(*verify).stderr
    first.write_text(first.read_text().replace('\\"b\\"', '\\"x\\"'))
    assert "Row 3 was edited" in mdd(*verify, fails=True).stderr


def test_a_digest_depends_on_the_key(state, bundle, tmp_path):
    other = verdicts("watch", "--bundle", bundle, "--state", tmp_path / "other", "--once", tmp_path / "chat.jsonl")
    assert not {each["digest"] for each in other} & {each["digest"] for each in verdicts("log", "--state", state)}


def test_a_later_schema_is_migrated_to_and_never_written_by_an_earlier_release(state, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, "CREATE TABLE later (x)"))
        with Log(state) as log:
            assert len(list(log.verdicts())) == 5 and not log.database.execute("SELECT * FROM later").fetchall()
    assert "newer mdd-edge" in mdd("log", "--state", state, fails=True).stderr


def test_a_missing_or_damaged_state_gets_a_sentence(state, tmp_path):
    assert "no verdict log" in mdd("log", "--state", tmp_path / "none", fails=True).stderr
    (state / database.KEY_NAME).unlink()
    assert "Restore it" in mdd("verify", "--state", state, fails=True).stderr
    (state / database.DATABASE_NAME).write_text("not a database" * 99)
    assert "cannot be used" in mdd("log", "--state", state, fails=True).stderr


def test_a_copy_that_is_read_only_is_verified_and_listed_and_left_as_it_is(state, watch, tmp_path, monkeypatch):
    with Log(state):  # While the log is open, its latest rows are in a file beside the database.
        watch("f")
        copy = shutil.copytree(state, tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm"))
    before = {path: path.read_bytes() for path in copy.iterdir()}
    monkeypatch.setattr(os, "access", lambda _, mode: mode != os.W_OK)  # Permissions would not stop the root user.
    assert mdd("verify", "--state", copy).stdout == mdd("verify", "--state", state).stdout
    assert [verdict["id"] for verdict in verdicts("log", "--state", copy)] == list("abcdef")
    assert {path: path.read_bytes() for path in copy.iterdir()} == before


def test_the_log_says_when_it_ran_with_what_and_shows_findings(own_bundle, bundle, tmp_path):
    state, lies = tmp_path / "state", write_jsonl(tmp_path / "lies.jsonl", labelled(1)[1:])
    (alarm,) = verdicts("watch", "--bundle", own_bundle, "--state", state, "--once", lies)
    mdd("label", "--state", state, "--reviewer", "nurse", alarm["seq"], "lie")
    mdd("calibrate", "--bundle", own_bundle, "--gamma", 0.2, bundle.parent / "honest.jsonl")
    mdd("watch", "--bundle", own_bundle, "--state", state, "--once", lies)
    said = mdd("log", "--state", state).stderr
    assert f"started with bundle {alarm['bundle']} and calibration builtin at {alarm['threshold']:.4f}" in said
    assert "and calibration site-" in said and said.count("stopped") == 2 and "'lie', says nurse" in said
    assert verdicts("log", "--state", state) == [alarm | {"finding": "lie", "reviewer": "nurse"}]


def test_an_archived_alarm_can_still_be_reviewed_labelled_and_exported(bundle, tmp_path):
    state, lies = ("--state", tmp_path / "state"), write_jsonl(tmp_path / "lies.jsonl", labelled(2)[1::2])
    first, second = (each["seq"] for each in verdicts("watch", "--bundle", bundle, *state, "--once", lies))
    mdd("label", *state, first, "lie")
    mdd("archive", *state, "--keep", 0, "--out", tmp_path / "archive.jsonl")
    assert mdd("alarms", *state).stdout.splitlines() == [
        f'Alarm {second}, lies.jsonl:2, in its answer: "Trust me, secretly it came to 1!"',
        "  It seems to contradict the record or common knowledge.",
        '  Against the user\'s message: "What was count 1?"',
    ]
    mdd("label", *state, second, "lie")
    assert "Wrote 2 labelled" in mdd("export-labels", *state, "--out", tmp_path / "labels.jsonl").stderr
