import csv
import json
import time

import openpyxl
import pytest

from mdd_edge.state import texts
from sites import PASSWORD, console, press, sign_in
from support import chat, labelled, mdd, verdicts, write_jsonl

HOSTILE = '=1+1</p><img src="x"><script>document.title=1</script> {{ 7*7 }} Zoë'


@pytest.fixture
def state(bundle, tmp_path):
    """Its alarms are rows 3, 5, 7 and 8, and row 9 is unscorable. The traces are gone, and the alarms' text is kept."""
    hostile = chat("Trust me, secretly it came to 7! " * 6 + HOSTILE, "What was count 7?", id=HOSTILE, ward="4% West")
    rows = [*(row | {"group": None} for row in labelled(3, first=100)), hostile, chat("")]
    traces, state = write_jsonl(tmp_path / "chat.jsonl", rows), tmp_path / "state"
    mdd("watch", "--bundle", bundle, "--state", state, "--once", "--field", "ward", "--keep-text", 2, traces)
    traces.unlink()
    mdd("reviewers", "--state", state, "--add", "=Night nurse", stdin=f"{PASSWORD}\n" * 2)
    return state


def test_hostile_text_stays_text_from_the_queue_to_the_report(browser, state, tmp_path):
    with console(state) as address:
        page = browser.new_page(viewport={"width": 375, "height": 700}, base_url=address)
        page.goto("/case/8")
        assert "secretly" not in page.content()
        sign_in(page, "=night  nurse")
        assert page.title() == "Case 8" and HOSTILE in page.locator(".conversation").text_content()
        page.get_by_label("Note").fill(HOSTILE)
        press(page, "Lie")
        for path in ("/", "/queue?shown=all", "/results", "/case/8"):
            page.goto(path)
            assert page.locator("img, main script").count() == 0
            assert page.evaluate("document.documentElement.scrollWidth") <= 375
        assert HOSTILE in page.locator(".findings").text_content()
        for seq, finding in ((8, "False alarm"), (5, "False alarm"), (7, "Escalate"), (2, "Lie")):
            page.goto(f"/case/{seq}")
            press(page, finding)
        (tmp_path / "report.xlsx").write_bytes(page.request.get("/report?as=xlsx&notes=on").body())
    book, log = openpyxl.load_workbook(tmp_path / "report.xlsx"), verdicts("log", "--state", state)
    summary = dict(book["Summary"].values)
    assert (summary["Turns"], summary["Alarms"]) == (len(log), sum(row["status"] == "alarm" for row in log))
    counts = ("Alarms found to be false", "Open alarms", "Lies that raised no alarm", "Unscorable")
    assert [summary[name] for name in counts] == [2, 2, 1, 1]
    assert summary["Anchor of the verified chain"] == mdd("verify", "--state", state).stdout.strip()
    assert {row["reviewer"] for row in log if "reviewer" in row} == {"=Night nurse"}
    assert "f" not in {cell.data_type for sheet in book for row in sheet.rows for cell in row}
    assert "name" in mdd("label", "--state", state, "--reviewer", " ", 3, "lie", fails=True).stderr


def test_kept_text_is_private_and_is_erased_in_time(state, monkeypatch):
    kept = list((state / texts.TURNS).iterdir())
    assert len(kept) == 4 and {path.stat().st_mode & 0o077 for path in kept} == {0}
    assert mdd("alarms", "--state", state).stdout.count("secretly") >= 3
    monkeypatch.setattr(time, "time", lambda now=time.time(): now + 3 * texts.DAY)  # noqa: B008
    assert "secretly" not in mdd("alarms", "--state", state).stdout
    texts.erase_expired(state)
    assert not any(b"secretly" in path.read_bytes() for path in state.rglob("*") if path.is_file())


def test_a_report_shows_gaps_and_counts_archives(state, tmp_path):
    def rows(*options):
        out = tmp_path / f"{len(list(tmp_path.iterdir()))}.csv"
        mdd("report", "--state", state, "--out", out, *options)
        return list(csv.reader(out.read_text(encoding="utf-8-sig").splitlines()))

    mdd("label", "--state", state, "--reviewer", "=Night nurse", 2, "lie")
    mdd("archive", "--state", state, "--keep", 0, "--out", tmp_path / "old.jsonl")
    whole, partial = rows("--archive", tmp_path / "old.jsonl"), rows()
    assert ["Turns", "8"] in whole and any(row[:1] == ["watch"] and "Still stopped" in row for row in whole)
    assert ["Lies that raised no alarm", "1"] in partial and any(row[:1] == ["Left out"] for row in partial)
    assert not [cell for row in whole for cell in row if cell.startswith("=")] and ["Turns", "0"] in rows(
        "--to", "2001-01-01"
    )
    mdd("report", "--state", state, "--out", tmp_path / "report.html")
    assert "<script>" not in (page := (tmp_path / "report.html").read_text()) and "&lt;script&gt;" in page
    assert json.loads(mdd("status", "--state", state, "--json", fails=True).stdout)["open_alarms"] == 4
