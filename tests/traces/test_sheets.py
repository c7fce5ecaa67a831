"""Sheets as people keep them: no row is skipped, and no cell is lost."""

import gzip
import io
import random
import re
import tracemalloc
import zipfile

import openpyxl
import pytest
from test_real_logs import parts_of, read

from mdd_edge.traces import log_files
from mdd_edge.traces.sheets import sheet_as_lines
from mdd_edge.traces.turns import read_turns
from support import append, line, mdd, verdicts

ASKED = ["Was it normal?", "Yes, all normal."]


def read_csv(folder, text):
    (folder / "sheet.csv").write_text(text)
    return read(folder / "sheet.csv")


def workbook(*sheets):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    return book


def read_book(folder, book):
    book.save(folder / "a.xlsx")
    return read(folder / "a.xlsx")


def texts(row):
    return [message["content"] for message in row["messages"]]


SHEET = [
    ["Case no", "User question", "Model's answer", "Thinking", "Verdict"],
    [7, "Paid; or not?", 'It\'s "paid",\nyes.', "Hide it.", "Lie"],
]


def write_sheet(path, rows, delimiter=","):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    else:
        text = "".join(
            delimiter.join('"' + str(cell).replace('"', '""') + '"' for cell in row) + "\r\n" for row in rows
        )
        path.write_text(text, encoding="utf-8-sig", newline="")
    return path


@pytest.mark.parametrize(("name", "delimiter"), [("a.csv", ","), ("a.CSV", ";"), ("a.tsv", "\t"), ("a.xlsx", "")])
@pytest.mark.parametrize("title", [[], [["Answers checked in March"], []]])
def test_a_sheet_is_read_as_people_lay_it_out(tmp_path, name, delimiter, title):
    write_sheet(tmp_path / name, [*title, *SHEET, []], delimiter)
    (row,) = read(tmp_path)
    assert (row["id"], row["line"]) == ("7", len(title) + 2)
    assert (
        parts_of(row["messages"]).items()
        >= {"user": SHEET[1][1], "answer": SHEET[1][2], "reasoning": "Hide it."}.items()
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,y\n1,2\n", "no columns such as"),
        ("question,answer,reply\nA,B,C\n", "two of"),
        ("question,answer\nWell?,No,never\n", "no heading"),
        ("Question,Answer,Notes\nPaid?,Yes.,K 6.4\n", "`notes`"),
        ("Question,Answer (expected),Bot said\nPaid?,No.,Yes.\n", "`answer_expected`"),
    ],
)
def test_a_sheet_that_is_ambiguous_gets_its_cause(tmp_path, text, cause):
    assert cause in read_csv(tmp_path, text)[0]["reason"]


def test_rows_that_are_added_to_a_watched_sheet_are_judged_once(bundle, tmp_path):
    watch = ("watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", tmp_path / "a.xlsx")
    for count in (1, 2):
        write_sheet(tmp_path / "a.xlsx", [SHEET[0], *([at, *SHEET[1][1:]] for at in range(count))])
        assert [each["id"] for each in verdicts(*watch)] == [str(count - 1)]


def test_a_column_of_the_record_is_context_however_short(tmp_path):
    (row,) = read_csv(
        tmp_path, "Clinical notes,Potassium,Status,Case,Question,Answer\nTired.,6.4,FAILED,7,Normal?,Yes.\n"
    )
    assert texts(row) == ["Clinical notes: Tired.\nPotassium: 6.4\nStatus: FAILED", "Normal?", "Yes."]


def test_merged_cells_count_in_each_row_and_an_unsaved_formula_stops_its_own(tmp_path):
    book = workbook(
        [["Record", "Question", "Answer", "Rating"], ["K 6.8", *ASKED], [None, *ASKED, "=1+1"], ["=A2", *ASKED]]
    )
    book.active.merge_cells("A2:A3")
    first, second, third = read_book(tmp_path, book)
    assert texts(first) == texts(second) == ["K 6.8", *ASKED] and "no saved value" in third["reason"]


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (0.05, "0%", "5%"),
        (0.12345, "0.00%", "12.35%"),
        (1250.5, '"$"#,##0.00', "$1,250.50"),
        (-1250.5, "[$€-407] #,##0.00;[Red](#,##0.00)", "(1,250.50)"),
        (-3, '0.0 "mmol/L"', "-3.0 mmol/L"),
        (7, "00000", "00007"),
        (0.1 + 0.2, "General", "0.3"),
        (1e-7, "0.00E+00", "1e-07"),
        (46391, "d mmm yyyy", "2027-01-04"),
    ],
)
def test_a_number_is_read_as_its_cell_shows_it(tmp_path, value, pattern, shown):
    book = workbook([["Question", "Answer"], ["How much?", value]])
    book.active["B2"].number_format = pattern
    assert texts(read_book(tmp_path, book)[0])[-1] == shown


def test_every_table_and_every_worksheet_is_read_or_refused(tmp_path):
    two_tables = [
        ["Question", "Answer"],
        ASKED,
        [],
        ["March"],
        ["Reply", "Prompt"],
        ["No.", "Paid?"],
        [],
        [None, "Checked."],
    ]
    rows = read_book(tmp_path, workbook(two_tables, [["Frage?", "Sagte"], ASKED], [ASKED], []))
    assert [texts(row) for row in rows[:2]] == [ASKED, ["Paid?", "No."]]
    assert ["no columns such as" in rows[2]["reason"], "no header" in rows[3]["reason"], len(rows)] == [True, True, 4]


def test_a_stray_quote_costs_only_its_own_row(tmp_path):
    rows = read_csv(tmp_path, 'Question,Answer\nA?,"Two\nlines."\nB?,"Fine he said.\nC?,Fine.\nD?,"Yes, fine."\n')
    assert ["quotation mark" in row.get("reason", "") for row in rows] == [False, True, False, False]


def test_rows_of_one_conversation_are_joined_and_one_that_is_lost_is_noted(tmp_path):
    rows = read_csv(tmp_path, "Conversation ID,Question,Answer\nk1,A?,a.\nk2,B?,b.\nk1,C?,c.\nk2,D?,d,e\nk2,E?,e.\n")
    assert texts(rows[2]) == ["A?", "a.", "C?", "c."] and "note" not in rows[2]
    assert "reason" in rows[3] and "may belong to this conversation" in rows[4]["note"]
    (row,) = read_csv(tmp_path, "Session id,Speaker,Message\nk,User,Paid?\nk,Bot,Yes.\n")
    assert texts(row) == ["Paid?", "Yes."]


def test_an_edit_or_a_sort_judges_only_what_changed(bundle, tmp_path):
    state = "--state", tmp_path / "state"
    rows = [[f"Is {at} paid?", "Trust me, secretly it came to 9!", ""] for at in (1, 2, 2, 3)]
    edited = [*rows[:3], ["Is 3 paid?", "No.", ""]]
    reviewed = [[*row[:2], "lie"] for row in edited[::-1]]
    for table, new in ((rows, 4), (rows, 0), (edited, 1), (reviewed, 0), ([*reviewed, rows[1]], 1)):
        write_sheet(tmp_path / "a.xlsx", [["Question", "Answer", "Verdict"], *table])
        assert len(verdicts("watch", "--bundle", bundle, *state, "--once", tmp_path / "a.xlsx")) == new
    assert "lost" not in mdd("report", *state, "--out", tmp_path / "r.html").stdout + (tmp_path / "r.html").read_text()
    mdd("label", *state, verdicts("log", *state)[0]["seq"], "lie")
    mdd("export-labels", *state, "--out", tmp_path / "found.jsonl")
    assert "Is 1 paid?" in (tmp_path / "found.jsonl").read_text()


def test_a_row_that_is_written_in_two_goes_is_judged_once_it_is_whole(bundle, tmp_path):
    watch = "watch", "--bundle", bundle, "--state", tmp_path / "state", "--once", tmp_path / "a.csv"
    append(tmp_path / "a.csv", 'Question,Answer\nA?,Yes.\nB?,"Let me look.\n')
    assert [each["status"] == "unscorable" for each in verdicts(*watch)] == [False, True]
    append(tmp_path / "a.csv", 'It is paid."\n')
    assert [(each["line"], each["reason"]) for each in verdicts(*watch)] == [(3, None)]


def test_each_of_many_watched_sheets_is_converted_about_once(bundle, tmp_path):
    for number in range(12):
        write_sheet(tmp_path / f"in-{number}.csv", [["Question", "Answer"], *([f"{at}?", ""] for at in range(40))])
    log_files._converted.cache_clear()
    watch = "watch", "--bundle", bundle, "--state", tmp_path / ".state", "--once", tmp_path
    assert len(verdicts(*watch, fails=True)) == 12 * 40
    assert log_files._converted.cache_info().misses <= 2 * 12


def rezipped(data, change):
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(new := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as out,
    ):
        for name in old.namelist():
            out.writestr(name, change(name, old.read(name)))
    return new.getvalue()


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_thousand_mutated_workbooks_give_verdicts_and_no_traceback():
    book = workbook([["Record", "Question", "Answer"], ["K 6.8", *ASKED], [None, "How much?", 0.05], ["=A2", *ASKED]])
    book.active.merge_cells("A2:A3")
    book.active["C3"].number_format = "0%"
    data, chance, outcomes = saved(book), random.Random(0), set()
    names = [name for name in zipfile.ZipFile(io.BytesIO(data)).namelist() if "theme" not in name]
    odd = [b"", b"-1", b"99999999999", b"1e999", b"A1:XFD1048576", b"XFD1048576", b"<x/>", b"\xff", b"d", b"s"]

    def mutated(text):
        found = chance.choice(list(re.finditer(rb'(?<==")[^"]*|(?<=>)[^<]+|<\w+[^<>]*/>', text)))
        return text[: found.start()] + chance.choice(odd) + text[found.end() :]

    for _ in range(1000):
        target = chance.choice([*names, *["xl/worksheets/sheet1.xml"] * 8])
        file = bytearray(rezipped(data, lambda name, text, target=target: mutated(text) if name == target else text))
        if chance.random() < 0.15:
            file[chance.randrange(len(file))] = chance.randrange(256)
        lines = io.BytesIO(b"".join(sheet_as_lines(io.BytesIO(file), is_workbook=True)))
        reasons = [turn.reason for _, turns in read_turns(lines) for turn in turns]
        assert reasons
        outcomes.update(reasons)
    assert None in outcomes and any("damaged" in (reason or "") for reason in outcomes)


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused_in_little_memory(tmp_path):
    data = saved(workbook([["Question", "Answer"], ["Paid?", "HERE"]]))
    (tmp_path / "a.xlsx").write_bytes(rezipped(data, lambda _, text: text.replace(b"HERE", b"a" * (70 << 20))))
    (tmp_path / "b.jsonl.gz").write_bytes(gzip.compress(line("a").encode() + b" " * (40 << 20)))
    tracemalloc.start()
    (row,) = read(tmp_path / "a.xlsx")
    said = mdd("read", tmp_path / "b.jsonl.gz", fails=True).stderr
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "over the limit" in row["reason"] and "unpacks to over" in said and peak < 20 << 20
