"""Writes a report's tables as a page, as CSV or as a workbook. Text never becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

from mdd_edge.console.rendering import legible, render
from mdd_edge.review.report import Cell, Table

MEDIA_TYPES = {
    "html": "text/html",
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")


def _csv_cell(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    return f"'{legible(cell)}" if _FORMULA.match(cell) else legible(cell)


def _as_csv(tables: Iterable[Table]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for table in tables:
        writer.writerows(map(_csv_cell, row) for row in ((table.title,), table.columns, *table.rows, ()))
    return text.getvalue().encode("utf-8-sig")


def _as_xlsx(tables: Iterable[Table]) -> bytes:
    import openpyxl  # It takes a while to import.

    def cell_of(sheet: Any, value: Cell) -> Any:
        if not isinstance(value, str):
            return value
        cell = openpyxl.cell.WriteOnlyCell(sheet, legible(value))
        cell.data_type = "s"
        cell.alignment = wrapped
        return cell

    wrapped = openpyxl.styles.Alignment(wrap_text=True)
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for table in tables:
        sheet = book.create_sheet(table.title)
        for column in "ABCDEFGHIJ":
            sheet.column_dimensions[column].width = 28
        for row in (table.columns, *table.rows):
            sheet.append([cell_of(sheet, value) for value in row])
    book.save(file)
    return file.getvalue()


def written_as(kind: str, tables: Sequence[Table]) -> bytes:
    if kind == "html":
        return render("report", tables=tables)
    return _as_csv(tables) if kind == "csv" else _as_xlsx(tables)
