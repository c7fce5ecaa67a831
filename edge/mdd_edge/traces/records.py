"""Splits a file into JSON records in bounded memory: one to a line, pretty-printed, or in an array.

The brackets and commas of an outer array count as space between records. So reading can resume
after any record with no other state, and a record is whole when it closes, newline or not.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import IO, Any

from mdd_edge.errors import Unscorable

MAX_RECORD_BYTES = 32 << 20
NOT_UTF_8 = "the file is not UTF-8 text; save it as UTF-8, or a sheet as xlsx"
# A sheet is read as JSON lines that have this key. Its faults travel as names, so no record can word a reason.
ROW, NO_VALUE = "mdd_row", "\ufffc(no value)"
SHEET_FAULTS = {
    "no header": "the row is under no header; a table needs one, with columns such as Question and Answer",
    "no heading": "the row has a value in a column with no heading; if a cell holds the separator, put it in quotes",
    "quote": "the row has a quotation mark that is not closed, or text straight after a closing one",
    "encoding": NOT_UTF_8,
    "too big": "the sheet is over the limit of 64 MiB, unpacked; split it",
    "damaged": "the sheet is damaged or has a password, or is not of the kind that its name says",
}
_PIECE, _PEEK = 1 << 16, 256
_EAGER_TRIES = 20  # After so many, a record is parsed again only when it has doubled.

# NULs are the hole that a truncated file has when its writer did not open it for appending.
_BETWEEN = re.compile(rb"(?:[\s,\]\x00]+|\xef\xbb\xbf)*")
_EVENT_FIELD = re.compile(rb"(?:(?:event|id|retry): ?[^\s{]*|:(?!:)[^{\n]*|data: ?\[DONE\])\s*?(?:\n|\Z)")
# What a logger puts before the JSON. The end of a record that was cut off is not that.
_PREFIX = re.compile(rb"""((?:[^{}"\n]|"(?![:,\]}])){1,500}?)(?=\{\s*"|\{\r?\n|\[\s*\{)""")
_SUFFIX = re.compile(rb"[^{\n]*(?=\n)")
_MESSAGE = rb'\{\s*"(?:role|from|content)"'
_MESSAGE_LIST = re.compile(rb"\[\s*" + _MESSAGE)
_RECORD_LIST = re.compile(rb"\[\s*(?:\[\s*)?\{")
_OPEN_ARRAY = re.compile(rb'\[\s*(?:\[\s*)?(?:\{\s*(?:"\w*)?)?\Z')
_NEW_RECORD = re.compile(rb"(?m)^(?!" + _MESSAGE + rb')\{"')
_LINE_END = re.compile(rb"\n")
_parse = json.JSONDecoder().raw_decode


@dataclass(frozen=True)
class Record:
    parts: tuple[bytes, ...]  # one JSON text, or those of a streamed response
    line: int  # where it starts
    start: int  # the offset at which the search for it began
    end: int
    end_line: int
    complete: bool = True  # if not, the file ends inside it
    refusal: str | None = None
    prefix: str = ""  # what a logger wrote before it, on its line
    opens_list: bool = False  # It is the first of an array.

    @cached_property
    def _values(self) -> list[Any]:
        return [decode_json(part) for part in self.parts]

    def decode(self) -> Any:
        if self.refusal:
            raise Unscorable(self.refusal)
        values = self._values
        if isinstance(values[0], dict) and (fault := SHEET_FAULTS.get(str(values[0].get(ROW)))):
            raise Unscorable(fault)
        return values[0] if len(values) == 1 else values


def decode_json(data: bytes) -> Any:
    try:
        return json.loads(data.decode())
    except UnicodeError as error:
        raise Unscorable(NOT_UTF_8) from error
    except json.JSONDecodeError as error:
        raise Unscorable(f"the record is not valid JSON: {error.msg.lower()} (character {error.pos + 1})") from error
    except (RecursionError, ValueError) as error:
        raise Unscorable("the record is nested too deeply, or holds too long a number") from error


def _unclosed(text: bytes | bytearray) -> int:
    """A hint only, since it counts the brackets in strings too."""
    return text.count(b"{") + text.count(b"[") - text.count(b"}") - text.count(b"]")


class _Splitter:
    def __init__(self, file: IO[bytes], offset: int, line: int) -> None:
        self._file, self._buffer = file, bytearray()
        self.offset, self.line = offset, line  # of the buffer's first byte
        self._prefix, self._indent = b"", 0
        self._opens_list = self._is_too_big = False

    def _more(self) -> bytes:
        piece = self._file.readline(_PIECE)
        self._buffer += piece
        return piece

    def _take(self, count: int) -> bytes:
        taken = bytes(self._buffer[:count])
        del self._buffer[:count]
        self.offset, self.line = self.offset + count, self.line + taken.count(b"\n")
        return taken

    def _find_start(self) -> bool:
        """Skip to the next record. Return False if there is none yet."""
        buffer = self._buffer
        while True:
            if (between := _BETWEEN.match(buffer)) and (space := self._take(between.end())):
                self._indent = len(space) - len(space.rstrip(b" \t"))
            undecided = len(buffer) < _PEEK and (b"\n" not in buffer or _OPEN_ARRAY.match(buffer))
            if undecided and self._more():
                continue
            if not buffer:
                return False
            if _EVENT_FIELD.match(buffer):
                end, is_whole = self._up_to(_LINE_END)
                if not is_whole:
                    return False
                self._take(end)
            elif buffer.startswith(b"data:"):
                self._take(len(b"data:"))
            elif _RECORD_LIST.match(buffer) and not _MESSAGE_LIST.match(buffer):
                self._take(1)
                self._opens_list = True
            elif not (buffer.startswith(b"{") or _RECORD_LIST.match(buffer)) and (prefix := _PREFIX.match(buffer)):
                self._prefix = self._take(prefix.end())
            else:
                return True

    def _up_to(self, mark: re.Pattern[bytes]) -> tuple[int, bool]:
        """Read on to the mark. Past the limit, what has been searched is dropped."""
        at = 0
        while not (found := mark.search(self._buffer, at)):
            at = max(0, len(self._buffer) - _PEEK)
            if at > MAX_RECORD_BYTES or self._is_too_big:
                self._is_too_big, at = True, at - len(self._take(at))
            if not self._more():
                return len(self._buffer), False
        return found.start(), True

    def _broken_end(self, fault: int) -> tuple[int, bool]:
        """A broken record costs its own line or, if it has several, those up to the next that could open one."""
        first_end = self._buffer.find(b"\n")
        if first_end < 0 or (fault <= first_end and b":" in self._buffer[:first_end]):
            return self._up_to(_LINE_END)
        end, is_found = self._up_to(re.compile(rb'\n(?=[ \t]{0,%d}[^\s}\]",])' % self._indent))
        return end, is_found or self._buffer.endswith(b"\n")

    def _read_on(self, is_eager: bool) -> bool:
        """Read until the record may be whole. Return False if the file has no more."""
        before, unclosed = len(self._buffer), max(1, _unclosed(self._buffer))
        while len(self._buffer) < min(2 * before, MAX_RECORD_BYTES + 1) and (piece := self._more()):
            unclosed += _unclosed(piece)
            if is_eager and (unclosed <= 0 or _NEW_RECORD.match(piece)):
                break
        return len(self._buffer) > before

    def _value_end(self) -> tuple[int, bool]:
        buffer, tries = self._buffer, 0
        while True:
            try:
                return _parse(buffer.decode("latin-1"))[1], True  # In this encoding, places are those of the bytes.
            except json.JSONDecodeError as error:
                fault = error.pos
            except (RecursionError, ValueError):
                return self._broken_end(0)
            self._is_too_big, tries = len(buffer) > MAX_RECORD_BYTES, tries + 1
            if self._is_too_big or buffer.find(b"\n", fault) >= 0 or _NEW_RECORD.search(buffer, 1):
                return self._broken_end(fault)
            if not self._read_on(tries < _EAGER_TRIES):
                # Pretty-printing opens with a bracket alone, so one line that holds more was cut off.
                return len(buffer), b":" in buffer and buffer.find(b"\n") == len(buffer) - 1

    def next(self) -> Record | None:
        start, self._prefix, self._indent = self.offset, b"", 0
        self._opens_list = self._is_too_big = False
        if not self._find_start():
            return None
        line, is_value = self.line, self._buffer[0] == ord("{") or _MESSAGE_LIST.match(self._buffer)
        if _OPEN_ARRAY.match(self._buffer):
            end, complete = len(self._buffer), False
        else:
            end, complete = self._value_end() if is_value else self._up_to(_LINE_END)
        parts, refusal = (self._take(end),), None
        if self._prefix and parts[0].endswith((b"}", b"]")) and (suffix := _SUFFIX.match(self._buffer)):
            self._take(suffix.end())
        if self._is_too_big or end > MAX_RECORD_BYTES:
            refusal = f"the record is over the limit of {MAX_RECORD_BYTES >> 20} MiB"
        prefix = self._prefix.decode(errors="replace")
        kept = () if refusal else parts
        return Record(kept, line, start, self.offset, self.line, complete, refusal, prefix, self._opens_list)


def split_records(file: IO[bytes], offset: int = 0, line: int = 1) -> Iterator[Record]:
    """Yield the records from the file's position on, which is at `offset`, in line number `line`."""
    splitter = _Splitter(file, offset, line)
    while record := splitter.next():
        yield record
        if not record.complete:
            return
