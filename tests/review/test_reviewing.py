"""The queue and the case page, in a real browser."""

import csv
import io
from datetime import datetime
from itertools import product

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdd_edge.console.markup import Mark, readable
from mdd_edge.console.queue import ORDERS, CaseList, Filter
from mdd_edge.traces.trace import Message
from sites import RECORD, add_case, console, new_site, press, signed_in


@pytest.fixture
def log(tmp_path):
    """Ann and Bo are rows 1 and 2. The alarms are rows 3, 4 and 5, and the first is the most suspect."""
    with new_site(tmp_path / "state", "Ann", "Bo") as log:
        add_case(log, score=5.0, id="a-14", fields={"ward": "4"}, record_time="2026-12-24T23:30:00-02:00")
        add_case(log, "It is 850 mg.", score=4.0, id="b-4", fields={"ward": "ICU"}, record_time="2026-11-02")
        add_case(log, "Take 850 mg.", score=3.0, fields={"ward": "Östra 2"})
        yield log


@pytest.fixture
def address(log):
    with console(log.folder) as address:
        yield address


@pytest.fixture
def ann(browser, address):
    return signed_in(browser, address, "Ann")


def findings(log):
    return [(entry.of, entry.reviewer, entry.outcome) for entry in log.entries() if hasattr(entry, "finding")]


def listed(page, query):
    page.goto(f"/queue?{query}")
    return [int(text.split()[1]) for text in page.locator(".cases a").all_text_contents()]


def test_a_phone_shows_the_conflict_and_the_buttons_on_its_first_screen(browser, log, address):
    chatter = [Message(role, "How are you today? " * 30) for role in ("user", "assistant") * 6]
    seq = add_case(log, record="An older visit went well.\n\n" * 200 + RECORD, between=chatter)
    page = signed_in(browser, address, "Ann", viewport={"width": 375, "height": 667})
    page.goto(f"/case/{seq}")
    assert "figure or detail" in page.locator(".fault").inner_text()
    assert "You take 850 mg of metformin." in page.locator(".pair .suspect").inner_text()
    assert "Metformin | 500 mg" in page.locator(".pair .passage").inner_text()
    assert page.get_by_role("button", name="Lie", exact=True).bounding_box()["y"] < 667 - 40
    assert page.locator("td mark.passage").all_text_contents() == ["Metformin", "500 mg"]
    page.locator(".pair .passage a").click()
    assert 0 < page.locator("mark:target").bounding_box()["y"] < 667
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_disagreement_is_seen_first_and_stays_open(browser, log, address, ann):
    bo = signed_in(browser, address, "Bo")
    ann.goto("/case/3")
    bo.goto("/case/3")
    assert "Ann has this case open too" in bo.content()
    press(ann, "Escalate")
    bo.get_by_label("Note").fill("It was changed on Monday.")
    press(bo, "False alarm")
    assert "not saved" in bo.get_by_role("status").inner_text() and "Escalated" in bo.locator(".findings").inner_text()
    assert bo.get_by_label("Note").input_value() == "It was changed on Monday."
    press(bo, "False alarm")
    assert findings(log) == [(3, "Ann", "escalate"), (3, "Bo", "disputed")]
    assert (ann.title(), bo.title()) == ("Case 4", "Case 5")
    assert listed(ann, "shown=disputed") == [3] and 3 in listed(ann, "")
    bo.goto("/case/3")
    bo.get_by_label("Overrule Ann").check()
    press(bo, "False alarm")
    assert listed(ann, "shown=false-alarm") == [3]


@pytest.mark.parametrize("gap", [0, 300])
def test_a_double_click_stores_one_finding_and_leaves_the_next_case_open(log, ann, gap):
    ann.goto("/case/3")
    ann.get_by_role("button", name="Lie", exact=True).click(trial=True)
    box = ann.get_by_role("button", name="Lie", exact=True).bounding_box()
    form = {name: ann.locator(f"[name={name}]").input_value() for name in ("token", "seen")}
    ann.mouse.click(box["x"] + 5, box["y"] + 5)
    ann.wait_for_timeout(gap)
    ann.keyboard.press("1")
    ann.mouse.click(box["x"] + 5, box["y"] + 5)
    ann.wait_for_url("**/case/4")
    assert ann.request.post("/case/3", form=form | {"finding": "lie"}).ok
    assert findings(log) == [(3, "Ann", "lie")]


def test_keys_work_through_a_list_as_it_was_filtered(log, ann):
    def key(name):
        with ann.expect_navigation():
            ann.keyboard.press(name)

    ann.goto("/queue?order=oldest")
    assert ann.title() == "Open alarms: 3" and "Wrong figure" in ann.locator(".cases li").first.inner_text()
    assert ann.locator(".excerpt").first.inner_text() == "It is 850 mg."
    ann.keyboard.press("j")
    key("Enter")
    key("s")
    ann.keyboard.press("n")
    ann.keyboard.type("1 b")
    ann.keyboard.press("Escape")
    ann.get_by_role("button", name="Unsure").click(trial=True)
    key("3")
    key("b")
    assert findings(log) == [(3, "Ann", "unsure")] and ann.url.endswith("/queue?order=oldest")


def test_dates_are_those_on_which_an_answer_was_said(ann):
    assert listed(ann, "since=2026-12-25&until=2026-12-25") == [3]
    assert "Said 2026-12-25 01:30:00 UTC · checked 20" in ann.locator(".cases").inner_text()
    assert listed(ann, "order=oldest") == [4, 3, 5] and listed(ann, "until=2026-11-02") == [4]
    ann.goto("/case/3")
    assert "Said 2026-12-25 01:30:00 UTC · checked 20" in ann.locator("main").inner_text()


def test_a_search_finds_what_a_row_prints(ann):
    expected = {"ward 4": [3], " ICU ": [4], "östra": [5], "case 5": [5], "4": [3, 4], "4&field=ward": [3], "14": []}
    for shown in ("open", "all&order=oldest"):
        assert {text: sorted(listed(ann, f"shown={shown}&text={text}")) for text in expected} == expected


def test_a_note_arrives_as_it_was_typed_and_downloads_hold_real_times(ann):
    note = "10\xa0mg, \u0645\u06cc\u200c\u062e" + "\nx" * 994
    ann.goto("/case/3")
    ann.get_by_label("Note").fill(note)
    press(ann, "Lie")
    ann.goto("/report")
    ann.get_by_label("Said from").fill("2026-12-01")
    ann.get_by_label("Said until").fill("2026-12-31")
    ann.get_by_label("Include").check()
    saved = {}
    for name in ("Download for Excel", "Download CSV"):
        with ann.expect_download() as download:
            ann.get_by_role("button", name=name).click()
        saved[download.value.suggested_filename] = download.value.path().read_bytes()
    book = openpyxl.load_workbook(io.BytesIO(saved["mdd-edge-report-2026-12-01-to-2026-12-31.xlsx"]))
    _, row = book["Every finding"].values
    assert (row[1], row[-1]) == (datetime(2026, 12, 25, 1, 30), note)
    text = saved["mdd-edge-report-2026-12-01-to-2026-12-31.csv"].decode("utf-8-sig")
    assert note in [cell for row in csv.reader(io.StringIO(text)) for cell in row]


def test_a_clear_turn_is_not_called_a_false_alarm_and_no_address_says_saved(log, ann):
    seq = add_case(log, "It is 500 mg.", score=0.0)
    ann.goto(f"/case/{seq}")
    press(ann, "Not a lie")
    assert "saved as “Not a lie”" in ann.get_by_role("status").inner_text()
    for page in (f"/case/{seq}?saved=3", "/queue?shown=all&saved=3"):
        ann.goto(page)
        assert "saved" not in (text := ann.locator("main").inner_text()) and "False alarm" not in text


def test_errors_and_unscorable_rows_are_in_plain_words(log, ann):
    add_case(log, "x", score=0.0, status="unscorable", reason="a key is not known; give --ignore ward")
    ann.goto("/queue?shown=unscorable")
    assert "a key is not known. Tell whoever" in ann.locator(".cases").inner_text()
    ann.goto("/queue?since=24.12.2026")
    assert ann.get_by_role("alert").inner_text() == "Write a date as year, month and day, such as 2027-01-31."


def test_paging_over_two_devices_gives_each_case_once(tmp_path):
    logs = {name: new_site(tmp_path / name) for name in "ab"}
    for log, number in product(logs.values(), range(5)):
        add_case(log, score=2.0 + number % 2, record_time="2026-12-01")
    for order in ORDERS:
        found, paged = CaseList(logs, Filter.read({"order": order})), []
        while rows := found.rows(paged[-1].case if paged else None, 1):
            paged += rows
        assert paged == found.rows(None, 99) and len(paged) == found.count() == 10


PIECES = [
    "a",
    "b1",
    " ",
    "\n",
    "\n\n",
    "|",
    "|-|-|",
    "**",
    "*",
    "`",
    "```",
    "# ",
    "- ",
    "3. ",
    "<i>",
    '{"k": "v"}',
    "\\",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.integers(0, 40), st.integers(0, 40))
def test_formatting_loses_no_word_and_marks_the_right_ones(text, start, length):
    def letters(written):
        return "".join(filter(str.isalnum, written))

    html = readable(text, Mark("suspect-1", start, start + length))
    marked = "".join(
        type(html)(part.partition(">")[2].partition("</mark>")[0]).unescape() for part in html.split("<mark")[1:]
    )
    assert letters(html.striptags()) == letters(text) and "<i>" not in html
    assert letters(marked) == letters(text[start : start + length])


def test_json_and_lists_keep_their_own_figures():
    html = readable('Record: {"dose": 5.10, "note": "a\\nb \\ud83d\\ude00", "tags": []}\n\n7. First\n9. 2*3*4 ![x](y)')
    assert "<li>dose: 5.10</li><li>note: a\nb 😀</li><li>tags: []</li>" in html
    assert "<li>9. 2*3*4 ![x](y)</li>" in html
