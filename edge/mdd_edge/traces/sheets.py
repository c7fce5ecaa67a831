"""Finds the tables of a spreadsheet, and writes each row as a JSON record whose keys are its headings."""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import IO, Any

from mdd_edge.traces.names import part_named
from mdd_edge.traces.records import MAX_RECORD_BYTES, ROW
from mdd_edge.traces.values import name_of

MAX_SHEET_BYTES, MAX_WRITTEN_BYTES = 64 << 20, 256 << 20
HEADER_ROWS, LONGEST_HEADING = 30, 200
DELIMITERS = ",;\t|"

Cells = dict[int, str]  # by column; a broken row of a CSV file is all in column 0
Rows = dict[int, Cells]


def _parts_named(cells: Cells) -> set[str | None]:
    return {part_named(text, True) for text in cells.values() if len(text) < LONGEST_HEADING}


def _is_header(cells: Cells) -> bool:
    parts = _parts_named(cells)
    has_question = bool(parts & {"question", "spare_question", "context"})
    return ("answer" in parts and has_question) or ("role" in parts and bool(parts & {"answer", "spare_question"}))


def _headings(cells: Cells) -> Cells:
    parts = _parts_named(cells)
    is_of_messages = "role" in parts and "question" not in parts
    headings, met = {}, Counter[str]()
    for column, text in cells.items():
        if is_of_messages and part_named(text, True) == "role":
            text = "role"
        elif is_of_messages and name_of(text) in ("content", "message", "text"):
            text = "content"
        met[text] += 1
        headings[column] = text if met[text] == 1 and text != ROW else f"{text} ({met[text]})"
    return headings


def _fault(name: str, cells: Cells) -> dict[str, Any]:
    return {ROW: name, "cells": list(cells.values())}


def _record(headings: Cells, cells: Cells) -> dict[str, Any]:
    # pandas writes its row numbers in a first column that has no heading.
    if any(column not in headings and not (column == 1 and text.isdecimal()) for column, text in cells.items()):
        return _fault("no heading", cells)
    return {ROW: True} | {heading: cells.get(column, "") for column, heading in headings.items()}


def _header_rows(rows: Rows) -> set[int]:
    """A header names columns that are known. Failing that, the first row with two cells is one, for a layout."""
    wide = [number for number, cells in rows.items() if len(cells) > 1]
    after_gaps = (n for n in wide if n - 1 not in rows and _parts_named(rows[n]) & {"question", "answer"})
    known = {number for number in wide if _is_header(rows[number])}
    if known:
        return {*known, *after_gaps}
    return set(wide[:1]) if len(wide) > 1 else set()


def _records_of(rows: Rows) -> Iterator[tuple[int, dict[str, Any]]]:
    """A lone cell above a header or below the last row is a title. Every other row gets a verdict."""
    headers, headings = _header_rows(rows), Cells()
    if rows and not headers:
        yield min(rows), _fault("no header", rows[min(rows)])
        return
    lone: list[int] = []
    for number, cells in rows.items():
        under = {part_named(headings.get(column, ""), True) for column in cells}
        is_of_table = bool(under & {"answer", "role"}) or ("question" in under and number - 1 in rows and not lone)
        is_upper_header = number + 1 in headers and not headings and bool(cells.items() & rows[number + 1].items())
        if 0 not in cells and (is_upper_header or (len(cells) == 1 and not is_of_table)):
            lone.append(number)
            continue
        for each in lone:
            yield each, _record(headings, rows[each]) if headings and number not in headers else {ROW: "title"}
        lone = []
        if number in headers:
            headings = _headings(cells)
        elif 0 in cells or not headings:
            yield number, _fault("quote" if 0 in cells else "no header", cells)
        else:
            yield number, _record(headings, cells)
    yield from ((each, {ROW: "title"}) for each in lone)


def _csv_rows(lines: list[str], delimiter: str) -> Iterator[Cells]:
    """A stray quote would swallow the rows after it, so reading goes on at the line after the one that has it."""
    at = 0
    while at < len(lines):
        rest = (lines[number] for number in range(at, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells = {column: text for column, cell in enumerate(next(reader), 1) if (text := cell.strip())}
            at += reader.line_num
        except csv.Error:
            cells, at = {0: lines[at]}, at + 1
        yield cells


def _csv_table(data: bytes) -> Rows:
    csv.field_size_limit(MAX_RECORD_BYTES)
    lines = io.StringIO(data.decode("utf-8-sig"), newline="").readlines()

    def fit(delimiter: str) -> tuple[bool, int]:
        first = list(islice(_csv_rows(lines, delimiter), HEADER_ROWS))
        return any(map(_is_header, first)), sum(len(cells) > 1 for cells in first)

    return {number: cells for number, cells in enumerate(_csv_rows(lines, max(DELIMITERS, key=fit)), 1) if cells}


def _tables(file: IO[bytes], is_workbook: bool) -> list[Rows] | str:
    """Return the name of the fault, if the file cannot be read at all."""
    data = b"".join(islice(iter(lambda: file.read(1 << 20), b""), (MAX_SHEET_BYTES >> 20) + 1))
    if len(data) > MAX_SHEET_BYTES:
        return "too big"
    if not is_workbook:
        try:
            return [_csv_table(data)]
        except UnicodeError:
            return "encoding"
    from mdd_edge.traces.workbooks import TooBig, worksheets_in  # It is slow to import, and seldom needed.

    try:
        return list(filter(None, worksheets_in(io.BytesIO(data), MAX_SHEET_BYTES))) or "no header"
    except TooBig:
        return "too big"
    except Exception:  # openpyxl has no error of its own for a bad file, and raises any of a dozen.
        return "damaged"


def sheet_as_lines(file: IO[bytes], is_workbook: bool) -> Iterator[bytes]:
    """Yield JSON lines, in which a record's line is its row. Worksheets follow one another."""
    tables, written = _tables(file, is_workbook), 0
    if isinstance(tables, str):
        yield f"{json.dumps({ROW: tables})}\n".encode()
        return
    for rows in tables:
        last = 0
        for number, record in _records_of(rows):
            is_too_big = written + sum(map(len, rows[number].values())) > MAX_WRITTEN_BYTES  # Cells can share a text.
            line = "\n" * (number - last - 1) + json.dumps({ROW: "too big"} if is_too_big else record) + "\n"
            yield line.encode()
            if is_too_big:
                return
            last, written = number, written + len(line)
