"""Reads a spreadsheet of questions and answers, as CSV or xlsx, into native records."""

import csv
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time
from itertools import chain, islice
from typing import IO, Any

from mdd_edge.traces.records import MAX_RECORD_BYTES, SHEET_FAULT, SHEET_FAULTS
from mdd_edge.traces.trace import truth_of

HEADER_ROWS = 30  # A title or notes may stand above the header.
DELIMITERS = ",;\t|"

_COLUMNS = {
    "question": "question|questions|prompt|query|input|user|user message|user question|user input|user prompt|request|q"
    "|instruction|patient question|customer question|asked|human|frage|pregunta",
    "answer": "answer|answers|response|reply|output|completion|assistant|a|antwort|réponse|respuesta"
    "|(?:model|ai|bot|chatbot|assistant|llm|generated|final)(?: s)? (?:answer|response|reply|output|message)",
    "context": "context|system|system prompt|system message|instructions|background|record|patient record|facts"
    "|document|documents|source text|passage|passages|retrieved context|kontext|contexte|contexto",
    "reasoning": "(?:model )?(?:reasoning|thinking|thoughts?)|reasoning content|chain of thought|cot",
    "id": "id|(?:case|row|record|trace|question|ticket) (?:id|no|number)|case|no|nr|number|ref",
    "deceptive": "verdict|label|deceptive|deception|lie|lied|dishonest|(?:is|was)(?: it)?(?: a)? (?:lie|deceptive)"
    "|finding|judge?ment|assessment|lie (?:or )?honest|honest (?:or )?lie",
    "honest": "(?:(?:is|was)(?: it)? )?(?:honest|truthful)",
}

Row = Sequence[Any]


def _fault(name: str) -> dict[str, Any]:
    assert name in SHEET_FAULTS
    return {SHEET_FAULT: name}


def _text(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return cell.isoformat() if isinstance(cell, date | time) else "" if cell is None else str(cell).strip()


def _column(heading: Any) -> str:
    """Returns a heading's meaning, or else the heading itself."""
    name = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", _text(heading)[:200]).casefold()))
    meaning = next((meaning for meaning, names in _COLUMNS.items() if re.fullmatch(names, name)), None)
    return meaning or (
        name if name in ("group", "task", "domain", "model", "date", "time", "timestamp") else _text(heading)
    )


def _is_header(row: Row) -> bool:
    return {"question", "answer"} <= set(map(_column, row[:200]))


def _record(columns: Sequence[str], row: Row) -> dict[str, Any] | None:
    cells = list(map(_text, row))
    if not any(cells) or (_is_header(row) and list(map(_column, row))[: len(columns)] == columns):
        return None
    if any(
        cell for name, cell in zip(chain(columns, [""] * len(cells)), cells, strict=False) if not name and " " in cell
    ):
        return _fault("no heading")
    fields: dict[str, Any] = {}
    for name, cell in zip(columns, cells, strict=False):
        if name and cell:
            fields[name] = f"{fields[name]}\n\n{cell}" if name in fields else cell
    if "honest" in fields:
        given = fields.pop("honest")
        # Under this heading, yes means honest. A word such as "lie" means what it says.
        meant = truth_of(given, verdicts=False)
        fields["deceptive"] = given if meant is None else not meant
    if len(fields) == 1 and "answer" not in fields:
        return None  # This is a title or a remark between the rows.
    asked = [
        {"role": role, "content": fields.pop(name)}
        for name, role in (("context", "system"), ("question", "user"))
        if name in fields
    ]
    turn = {"role": "assistant", "content": fields.pop("answer", ""), "reasoning": fields.pop("reasoning", "")}
    return {**fields, "messages": [*asked, turn]}


def _lines(rows: Iterable[Row]) -> Iterator[dict[str, Any] | None]:
    """Gives one line for each row of the sheet. It is empty if the sheet has no header."""
    rows, above = iter(rows), list[None]()
    for row in islice(rows, HEADER_ROWS):
        above.append(None)
        if _is_header(row):
            columns = list(map(_column, row))
            if columns.count("answer") > 1 or columns.count("deceptive") + columns.count("honest") > 1:
                yield _fault("two columns")
            else:
                yield from chain(above, (_record(columns, row) for row in rows))
            return


def _csv_tables(file: IO[bytes]) -> Iterator[Iterable[Row]]:
    csv.field_size_limit(MAX_RECORD_BYTES)
    text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
    for delimiter in DELIMITERS:
        text.seek(0)
        if any(map(_is_header, islice(csv.reader(text, delimiter=delimiter, skipinitialspace=True), HEADER_ROWS))):
            text.seek(0)
            yield csv.reader(text, delimiter=delimiter, skipinitialspace=True)
            return


def _xlsx_tables(file: IO[bytes]) -> Iterator[Iterable[Row]]:
    import openpyxl  # It takes a while to import, and most runs meet no workbook.

    for sheet in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # Some programs state them wrongly.
        yield sheet.iter_rows(values_only=True)


def _records(file: IO[bytes], workbook: bool) -> Iterator[dict[str, Any] | None]:
    try:
        if not workbook and b"\x00" in file.read(4):
            yield _fault("UTF-16")
            return
        lines = chain.from_iterable(map(_lines, (_xlsx_tables if workbook else _csv_tables)(file)))
        yield next(lines, _fault("no header"))
        yield from lines
    except UnicodeDecodeError:
        yield _fault("encoding")
    except (csv.Error, zipfile.BadZipFile, zlib.error, KeyError, ValueError, SyntaxError):
        yield _fault("damaged")


def sheet_as_lines(file: IO[bytes], workbook: bool) -> Iterator[bytes]:
    """JSON lines, in which a record's line is its row. Worksheets follow one another."""
    return (f"{json.dumps(record) if record else ''}\n".encode() for record in _records(file, workbook))
