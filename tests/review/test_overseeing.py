"""The overview, the results and the report, in a real browser."""

import lzma
import os
import shutil
import subprocess
import time

import msgspec
import openpyxl
import pytest

from mdd_edge.resident.status import Heartbeat
from mdd_edge.state.log import Notice
from sites import PASSWORD, add_case, console, new_site, press, signed_in
from support import labelled, line, mdd, start, wait_until, write_jsonl


@pytest.fixture
def log(tmp_path):
    with new_site(tmp_path / "state", "Ann") as log:
        add_case(log, record_time="2026-12-27 10:00+00:00")
        yield log


def beat(log, pid, age=0, **values):
    usual = {"problems": {}, "keeps_text": True, "has_caught_up": True, "device": "ward-orin"}
    path = log.folder / f"service-watch-{pid}.json"
    heartbeat = Heartbeat(name="watch", bundle="0123", calibration="builtin", backlog_bytes=0, **usual | values)
    path.write_bytes(msgspec.json.encode(heartbeat))
    os.utime(path, (time.time() - age,) * 2)


def test_the_overview_is_green_only_while_all_is_well(browser, log):
    def shown():
        page.reload()
        text = page.locator("section").inner_text()
        assert "The monitor is running, and has caught up" in text
        return page.locator(".good").count(), text

    with console(log.folder) as address:
        page = signed_in(browser, address, "Ann")
        assert "No monitor is running" in page.content() and "As of 20" in page.content()
        assert page.locator("meta[http-equiv=refresh]").count() == 1
        beat(log, 1, age=600)
        beat(log, 2)
        green, text = shown()
        assert green and "died" not in text and text.startswith("ward-orin")
        beat(log, 2, problems={"drift": "Scores have drifted. Run `mdd-edge calibrate --state x`"})
        green, text = shown()
        assert not green and "Scores have drifted. Tell whoever" in text and "mdd-edge" not in text
        beat(log, 2)
        with log.transaction():
            log.append(Notice(message="chat.jsonl was cut short."))
        green, text = shown()
        assert not green and "cut short" in text
        log.database.execute("UPDATE log SET entry = replace(entry, 'alarm', 'clear') WHERE seq = 2")
        assert "Row 2 was edited" in shown()[1]


def test_a_pipe_with_answers_waiting_has_not_caught_up(browser, bundle, log):
    with console(log.folder) as address:
        page = signed_in(browser, address, "Ann")
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
        with start("watch", "--bundle", bundle, "--state", log.folder, "-", **options) as watcher:
            try:
                watcher.stdin.write("".join(map(line, range(400))))
                watcher.stdin.flush()
                wait_until(lambda: page.reload() and "The monitor is running" in page.content())
                assert "still has answers to check" in page.content()
                wait_until(lambda: page.reload() and "has caught up" in page.content())
                assert len(list(log.verdicts())) == 401
            finally:
                watcher.kill()


def test_missing_text_gets_its_true_reason(browser, bundle, tmp_path):
    traces, state = write_jsonl(tmp_path / "chat.jsonl", labelled(1)[1:]), tmp_path / "state"
    mdd("watch", "--bundle", bundle, "--state", state, "--once", "--keep-text", 1, traces)
    mdd("reviewers", "--state", state, "--add", "Ann", stdin=f"{PASSWORD}\n" * 2)
    (kept,) = (state / "turns").iterdir()
    packed = tmp_path / "chat.jsonl.1.xz"
    packed.write_bytes(lzma.compress(traces.read_bytes()))
    traces.write_text(line("later"))
    with console(state) as address:
        page = signed_in(browser, address, "Ann")
        kept.rename(kept.with_stem(kept.stem.partition("-")[0] + "-1"))
        page.goto("/case/2")
        assert "chat.jsonl.1.xz" in page.content() and "own copy is over" in page.content()
        packed.unlink()
        page.reload()
        assert "usual once old logs are deleted" in page.content()


def test_one_console_and_one_report_take_several_devices(browser, log, tmp_path):
    with new_site(tmp_path / "other") as other:
        add_case(other, score=9.0, device="desk-orin", record_time="2026-12-28 10:00+00:00")
        add_case(other, score=0.0, device="desk-orin", threshold=0.5, calibration="settled-1")
    with console(log.folder, other.folder) as address:
        page = signed_in(browser, address, "Ann")
        page.goto("/next")
        assert page.title() == "Case 1 on desk-orin"
        press(page, "Lie")
        assert page.title() == "Case 2 on ward-orin"
        press(page, "False alarm")
        press(page, "Results", "link")
        rows = [text.split() for text in page.locator("tr").all_inner_texts()]
        assert rows[1:3] == [["2026-12-28", "1", "1", "0", "0", "0"], ["2026-12-21", "1", "0", "1", "0", "0"]]
        assert "The monitor, from your traffic" in page.content()
        shutil.move(other.folder, tmp_path / "moved")
        page.goto("/")
        assert "desk-orin cannot be read" in page.get_by_role("alert").inner_text()
    mdd("archive", "--state", tmp_path / "moved", "--keep", 0, "--out", tmp_path / "old.jsonl")
    states = "--state", log.folder, "--state", tmp_path / "moved"
    mdd("report", *states, "--archive", tmp_path / "old.jsonl", "--out", tmp_path / "both.xlsx")
    book = openpyxl.load_workbook(tmp_path / "both.xlsx")
    assert ("Turns", 3, 1, 2) in book["Summary"].values
    assert [row[0] for row in book["Alarms"].values] == ["Device", "ward-orin", "desk-orin"]


def test_the_printed_report_breaks_no_word(browser, log, tmp_path):
    add_case(log, id="x" * 70, fields={"ward": "Cardiology outpatients"})
    mdd("label", "--state", log.folder, "--reviewer", "Konstantina", 3, "escalate")
    mdd("report", "--state", log.folder, "--out", tmp_path / "report.html")
    page = browser.new_page(viewport={"width": 700, "height": 900})
    page.emulate_media(media="print")
    page.goto((tmp_path / "report.html").as_uri())
    lines = (
        "cells => cells.map(c => { const r = new Range(); r.selectNodeContents(c); return r.getClientRects().length })"
    )
    for word in ("Konstantina", "Escalated"):
        assert set(page.get_by_text(word, exact=True).evaluate_all(lines)) == {1}
