"""Reads an xlsx workbook's cells as a person sees them."""

import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from datetime import date, time
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import IO, Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from mdd_edge.traces.records import NO_VALUE

MAX_ROW, MAX_MERGED_CELLS = 1 << 20, 1 << 21
_DIGITS = re.compile(r"(?P<whole>[#0?][#0?,]*)(?:\.(?P<places>[#0?]+))?")
_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<sign>[^]-]*)[^]]*\]|\[[^]]*\]|[_*].|' + _DIGITS.pattern
)


class TooBig(Exception):
    pass


def _formatted(number: float, pattern: str) -> str:
    """Apply a percent, currency or plain number format. Any other gives the number as it is stored."""
    sections = pattern.split(";")
    has_own_sign = number < 0 and len(sections) > 1
    section = sections[has_own_sign]
    bare = _TOKEN.sub(lambda token: "0" if token["whole"] else "", section)
    if bare.count("0") != 1 or any(mark in bare for mark in "Ee/"):
        return f"{number:.15g}"
    size = abs(Decimal(repr(number))) * (100 if "%" in bare else 1)

    def shown(token: re.Match[str]) -> str:
        if not token["whole"]:
            return token["quoted"] or token["escaped"] or token["sign"] or ""
        thousands = len(token["whole"]) - len(token["whole"].rstrip(","))
        grouping = "," if "," in token["whole"].rstrip(",") else ""
        least = token["whole"].count("0")
        with localcontext() as context:
            context.rounding = ROUND_HALF_UP
            whole, point, places = f"{size / 1000**thousands:{grouping}.{len(token['places'] or '')}f}".partition(".")
        return whole.zfill(least) + point + places

    sign = "-" if number < 0 and not has_own_sign else ""
    return sign + _TOKEN.sub(shown, section).strip()


class _Parser(WorkSheetParser):
    """openpyxl's streaming reader. Its public one hides merged cells, and formulas that have no saved value."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell = super().parse_cell(element)
        is_unsaved = cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None
        return cell | {"value": NO_VALUE} if is_unsaved or cell["data_type"] == "e" else cell


def _text(sheet: Any, cell: dict[str, Any]) -> str:
    value = cell["value"]
    if isinstance(value, date | time):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, int | float) and not isinstance(value, bool):
        pattern = ReadOnlyCell(sheet, **cell).number_format
        return str(value) if pattern == "General" and isinstance(value, int) else _formatted(value, pattern)
    return "" if value is None else str(value).strip()


def _rows_of(sheet: Any) -> dict[int, dict[int, str]]:
    book, rows = sheet.parent, dict[int, dict[int, str]]()
    with sheet._get_source() as source:
        parser = _Parser(source, sheet._shared_strings, True, book.epoch, book._date_formats, book._timedelta_formats)
        for number, cells in parser.parse():
            if not 0 < number <= MAX_ROW or number in rows:
                raise ValueError(number)
            if filled := {cell["column"]: text for cell in cells if (text := _text(sheet, cell))}:
                rows[number] = filled
    numbers, room = sorted(rows), MAX_MERGED_CELLS
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        below = numbers[bisect_right(numbers, merged.min_row) : bisect_left(numbers, merged.max_row + 1)]
        if (room := room - len(below)) < 0:
            raise TooBig
        if top := rows.get(merged.min_row, {}).get(merged.min_col):
            for number in below:
                rows[number].setdefault(merged.min_col, top)
    return {number: rows[number] for number in numbers}


def worksheets_in(file: IO[bytes], most_bytes: int) -> list[dict[int, dict[int, str]]]:
    """Return the filled cells of each, by row and column. One that is merged downwards stands in each of its rows."""
    if sum(member.file_size for member in zipfile.ZipFile(file).infolist()) > most_bytes:
        raise TooBig
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about what would be lost in saving it.
        reader = ExcelReader(file, read_only=True, data_only=True, keep_links=False)
        reader.read()
        if len(reader.wb.sheetnames) != len(reader.parser.sheets):
            raise ValueError("openpyxl has passed over a worksheet that it could not find")
        return list(map(_rows_of, reader.wb.worksheets))
