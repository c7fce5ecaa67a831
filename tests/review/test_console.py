import csv
import json
import re
import time
from contextlib import contextmanager

import openpyxl
import pytest
from starlette.testclient import TestClient

from mdd_edge.review.console import make_console
from mdd_edge.state import texts
from support import chat, labelled, mdd, start, verdicts, write_jsonl

HOSTILE = '=1+1</p><img src="x"><script>document.title=1</script> {{ 7*7 }} Zoë'
PASSWORD = "a long enough phrase"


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


@contextmanager
def console(state, port=0):
    with start("console", "--state", state, "--port", port) as process:
        try:
            yield re.search(r"http://\S+:(\d+)", process.stderr.readline())
        finally:
            process.terminate()


def test_a_reviewer_works_through_the_queue_and_downloads_a_report(browser, state, tmp_path):
    page = browser.new_page(viewport={"width": 375, "height": 700})
    page.set_default_timeout(20_000)

    def press(name, role="button"):
        with page.expect_navigation():
            page.get_by_role(role, name=name, exact=True).click()
        assert page.locator("img, script").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 375

    with console(state) as address:
        page.goto(f"{address[0]}/case/8")
        assert "secretly" not in page.content()
        page.get_by_label("Name").fill("=night  nurse")
        page.get_by_label("Password").fill(PASSWORD)
        press("Sign in")
        assert "Open alarms: 4" in page.content() and "No monitor is running" in page.content()
        press("Queue", "link")
        press("Case 3", "link")
        assert "secretly" in page.locator("mark").text_content()
        page.get_by_label("Note").fill(HOSTILE)
        press("Lie")
        with page.expect_navigation():
            page.get_by_label("Note").focus()
            for key in ("Tab", "Tab", "Enter"):
                page.keyboard.press(key)
        press("Escalate")
        assert page.title() == "Case 8" and HOSTILE in page.locator(".said p").last.text_content()
    with console(state, address[1]):
        page.goto(f"{address[0]}/case/3")
        press("False alarm")
        page.goto(f"{address[0]}/case/3")
        assert page.locator("ol strong").all_text_contents() == ["Lie", "False alarm"]
        assert HOSTILE in page.locator("ol").text_content()
        page.goto(f"{address[0]}/case/2")
        press("Lie")
        for query, expected in {"": [7, 8], "text=4%25": [8], "shown=unscorable": [9], "until=2001-01-01": []}.items():
            page.goto(f"{address[0]}/queue?{query}")
            assert page.locator("td a").all_text_contents() == [f"Case\xa0{seq}" for seq in expected]
        press("Report", "link")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download for Excel").click()
        download.value.save_as(tmp_path / "report.xlsx")
    book, log = openpyxl.load_workbook(tmp_path / "report.xlsx"), verdicts("log", "--state", state)
    summary = dict(book["Summary"].values)
    assert (summary["Turns"], summary["Alarms"]) == (len(log), sum(row["status"] == "alarm" for row in log))
    counts = ("Alarms found to be false", "Open alarms", "Lies that raised no alarm", "Unscorable")
    assert [summary[name] for name in counts] == [2, 2, 1, 1]
    assert summary["Anchor of the verified chain"] == mdd("verify", "--state", state).stdout.strip()
    assert {row["reviewer"] for row in log if "reviewer" in row} == {"=Night nurse"}
    assert "f" not in {cell.data_type for sheet in book for row in sheet.rows for cell in row}


def sign_in(client, password=PASSWORD):
    token = re.search(r'value="([^"]+)"', client.get("/sign-in").text)[1]
    return client.post("/sign-in", data={"csrf_token": token, "name": "=Night nurse", "password": password})


def test_nothing_is_shown_or_changed_without_signing_in(state):
    client, before = TestClient(make_console(state, tls=False)), mdd("verify", "--state", state).stdout
    for path in ("/", "/queue", "/case/3", "/report?as=csv"):
        assert client.get(path).url.path == "/sign-in"
    assert client.post("/case/3", data={"finding": "lie"}).url.path == "/sign-in"
    assert sign_in(client).url.path == "/"
    assert client.post("/case/3", data={"finding": "lie"}).status_code == 400  # It lacks the form's token.
    assert [client.get(path).status_code for path in ("/case/1", f"/case/{10**30}", "/queue?since=x")] == [400] * 3
    assert mdd("verify", "--state", state).stdout == before
    assert ["is wrong" in sign_in(client, "guess").text for _ in range(5)] == [True] * 5
    assert "too many" in sign_in(client).text
    mdd("reviewers", "--state", state, "--remove", "=Night nurse")
    assert client.get("/").url.path == "/sign-in"
    assert "--tls-cert" in mdd("console", "--state", state, "--host", "0.0.0.0", fails=True).stderr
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
