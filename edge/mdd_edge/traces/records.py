"""Splits a file into JSON records in bounded memory: one to a line, pretty-printed, or in an array.

The brackets and commas of an outer array count as space between records. So reading can resume
after any record with no other state, and a record is whole when it closes, newline or not.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import IO, Any

from mdd_edge.errors import Unscorable

MAX_RECORD_BYTES = 32 << 20
MAX_DEPTH = 100
_PIECE = 1 << 20
_PEEK = 256
UTF_16 = "the file is in UTF-16; save it as UTF-8"
# A spreadsheet is read as JSON lines. Its faults travel as names, so that no record can choose a reason's words.
SHEET_FAULT = "mdd_sheet_fault"
SHEET_FAULTS = {
    "no header": "the sheet needs a header in its first rows, with columns such as Question and Answer",
    "two columns": "two of the sheet's columns could be the answer, or the verdict; rename one of them",
    "no heading": "the row has text in a column with no heading; if a cell holds the separator, put it in quotes",
    "UTF-16": UTF_16,
    "encoding": "the sheet is not UTF-8 text; save it as CSV UTF-8, or as xlsx",
    "damaged": "the sheet is damaged or has a password, or is not of the kind that its name says",
}

# NULs are the hole that a truncated file has when its writer did not open it for appending.
_BETWEEN = re.compile(rb"(?:[\s,\]\x00]+|\xef\xbb\xbf)*")
_EVENT_FIELD = re.compile(
    rb"(?:(?:event|id|retry): ?[^\s{]*|:(?!:)[^{\n]*|data: ?\[DONE\])\s*?(?:\n|\Z)"
)  # server-sent events
# This is what a logger puts before the JSON. The end of a record that was cut off is not that.
_PREFIX = re.compile(rb"""((?:[^{}"\n]|"(?![:,\]}])){1,500}?)(?=\{\s*"|\{\r?\n|\[\s*\{)""")
_SUFFIX = re.compile(rb"[^{\n]*(?=\n)")
_CANDIDATE = re.compile(rb'\[\s*\{|\{\s*"')
_OPEN_ARRAY = re.compile(rb"\[\s*(?:\{\s*(?:\"\w*)?)?\Z")
_MESSAGE = rb"\{\s*\"(?:role|from|content)\""
_MESSAGE_LIST = re.compile(rb"\[\s*" + _MESSAGE)
_RECORD_LIST = re.compile(rb"\[\s*\{")
_INNER_OBJECT = re.compile(_MESSAGE + rb"|\{\s*\Z")
_STRUCTURE = re.compile(rb'[\[\]{}"\n]')
_IN_STRING = re.compile(rb'[^"\\\n]*(?:\\[^\n][^"\\\n]*){0,1000}')


@dataclass(frozen=True)
class Record:
    parts: tuple[bytes, ...]  # one JSON text, or those of a streamed response
    line: int  # where it starts
    start: int  # the offset at which the search for it began
    end: int
    end_line: int
    complete: bool = True  # if not, the file ends inside it
    refusal: str | None = None
    prefix: str = ""  # A logger wrote this before it, on its line.
    opens_list: bool = False  # Whether it is the first of an array.

    def decode(self) -> Any:
        if self.refusal:
            raise Unscorable(self.refusal)
        values = [decode_json(part) for part in self.parts]
        if isinstance(values[0], dict) and (fault := SHEET_FAULTS.get(str(values[0].get(SHEET_FAULT)))):
            raise Unscorable(fault)
        return values[0] if len(values) == 1 else values


def decode_json(data: bytes) -> Any:
    try:
        if b"\x00" in data[:4]:
            raise Unscorable(UTF_16)
        return json.loads(data.decode())
    except UnicodeError as error:
        raise Unscorable("the record is not UTF-8 text; save the file as UTF-8, uncompressed") from error
    except json.JSONDecodeError as error:
        raise Unscorable(f"the record is not valid JSON: {error.msg.lower()} (character {error.pos + 1})") from error
    except (RecursionError, ValueError) as error:
        raise Unscorable("the record is nested too deeply, or holds too long a number") from error


class _Scanner:
    def __init__(self, file: IO[bytes], offset: int, line: int) -> None:
        self._file, self._buffer = file, bytearray()
        self.offset, self.line = offset, line  # of the buffer's first byte
        self._refusal: str | None = None
        self._prefix, self._opens_list = b"", False

    def _more(self) -> bool:
        piece = self._file.readline(_PIECE)
        self._buffer += piece
        return bool(piece)

    def _take(self, count: int) -> bytes:
        taken = bytes(self._buffer[:count])
        del self._buffer[:count]
        self.offset, self.line = self.offset + count, self.line + taken.count(b"\n")
        return taken

    def _shed(self, at: int) -> int:
        """Once a record is refused, drop what has been scanned of it. Returns where `at` now is."""
        if at > MAX_RECORD_BYTES:
            self._refusal = f"the record is over the limit of {MAX_RECORD_BYTES >> 20} MiB"
        if not self._refusal:
            return at
        self._take(at)
        return 0

    def _find_start(self) -> bool:
        """Skip to the next record. False if there is none yet."""
        buffer = self._buffer
        while True:
            between = _BETWEEN.match(buffer)
            self._take(between.end() if between else 0)
            undecided = len(buffer) < _PEEK and (b"\n" not in buffer or _OPEN_ARRAY.match(buffer))
            if undecided and self._more():
                continue
            if not buffer:
                return False
            if _EVENT_FIELD.match(buffer):
                if not self._line_end()[1]:
                    return False
                self._take(buffer.index(b"\n"))
            elif buffer.startswith(b"data:"):
                self._take(len(b"data:"))
            elif _RECORD_LIST.match(buffer) and not _MESSAGE_LIST.match(buffer):
                self._take(1)
                self._opens_list = True
            elif not (buffer.startswith(b"{") or _RECORD_LIST.match(buffer)) and (prefix := _PREFIX.match(buffer)):
                self._prefix = self._take(prefix.end())
            else:
                return True

    def _line_end(self, at: int = 0) -> tuple[int, bool]:
        while (end := self._buffer.find(b"\n", at)) < 0:
            at = self._shed(len(self._buffer))
            if not self._more():
                return at, False
        return end, True

    def _last_before(self, at: int) -> bytes:
        return bytes(self._buffer[max(0, at - _PEEK) : at].rstrip()[-1:])

    def _value_end(self) -> tuple[int, bool]:
        """Says where the object or array ends. A broken one ends before the line that opens the next."""
        buffer = self._buffer
        at = depth = 0
        doubtful = 0  # This is the first line that might be part of this value, or might be the next record.
        in_string = broken = False
        while True:
            if in_string and (text := _IN_STRING.match(buffer, at)):
                at = text.end()
                if buffer[at : at + 1] in (b"", b"\\") and len(buffer) - at < 2:
                    at = self._shed(at)
                    if not self._more():
                        return len(buffer), False
                elif buffer[at] == ord('"'):
                    at, in_string = at + 1, False
                elif b"\n" in buffer[at : at + 2]:
                    if b"\n" not in buffer[:at] and not self._refusal:
                        return buffer.index(b"\n", at), True  # a line that was cut off
                    in_string, broken = False, True
                continue
            mark = _STRUCTURE.search(buffer, at)
            if mark is None:
                at = self._shed(len(buffer))
                if not self._more():
                    return at, False
                continue
            at, char = mark.end(), buffer[mark.start()]
            if char == ord('"'):
                in_string = True
            elif char == ord("\n"):
                if at == len(buffer):
                    at = self._shed(at)
                    if not self._more():
                        # Pretty-printing opens with a bracket alone, so anything else is a line that was cut off.
                        compact = b":" in buffer[: buffer.find(b"\n")]
                        if compact and doubtful and not self._refusal and self._last_before(at) in b"]}":
                            return doubtful, True
                        return at, broken or (compact and buffer.find(b"\n") == at - 1)
                if buffer[at] == ord("{") and not _INNER_OBJECT.match(buffer, at):
                    return doubtful if doubtful and self._last_before(at) in b"]}" and not self._refusal else at, True
                if (
                    buffer[at] not in b' \t\r\n"{}],'
                    and not _RECORD_LIST.match(buffer, at)
                    and _PREFIX.match(buffer, at)
                ):
                    return at, True
                if _CANDIDATE.match(buffer, at):
                    if self._last_before(at) not in b"[,:":  # In JSON, no value follows another directly.
                        return at if self._refusal else doubtful or at, True
                    doubtful = doubtful or at
            elif char in b"[{":
                depth += 1
                if depth > MAX_DEPTH:
                    self._refusal = f"the record is nested more than {MAX_DEPTH} deep"
                    return self._line_end(at)
            elif (depth := depth - 1) == 0:
                return at, True

    def next(self) -> Record | None:
        start, self._prefix, self._opens_list = self.offset, b"", False
        if not self._find_start():
            return None
        line, self._refusal = self.line, None
        is_value = self._buffer[0] == ord("{") or _MESSAGE_LIST.match(self._buffer)
        if _OPEN_ARRAY.match(self._buffer):
            end, complete = len(self._buffer), False
        else:
            end, complete = self._value_end() if is_value else self._line_end()
        data = self._take(self._shed(end))
        if self._prefix and is_value and data.endswith((b"}", b"]")) and (suffix := _SUFFIX.match(self._buffer)):
            self._take(suffix.end())
        prefix = self._prefix.decode(errors="replace")
        record = Record((data,), line, start, self.offset, self.line, complete, None, prefix, self._opens_list)
        return replace(record, parts=(), refusal=self._refusal) if self._refusal else record


def split_records(file: IO[bytes], offset: int = 0, line: int = 1) -> Iterator[Record]:
    """Gives the records from the file's position on, which is at `offset`, in line number `line`."""
    scanner = _Scanner(file, offset, line)
    while record := scanner.next():
        yield record
        if not record.complete:
            return
