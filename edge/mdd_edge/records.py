"""Splits a file into JSON records, in bounded memory."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, BinaryIO

from mdd_edge.errors import Unscorable

MAX_RECORD_BYTES = 32 << 20


@dataclass(frozen=True)
class Record:
    data: bytes | None  # None if it is over the limit
    line: int
    end: int  # the offset just past it
    complete: bool  # a newline ended it

    def decode(self) -> Any:
        if self.data is None:
            raise Unscorable(f"the record is over the limit of {MAX_RECORD_BYTES >> 20} MiB")
        try:
            return json.loads(self.data.decode("utf-8-sig"))
        except UnicodeDecodeError as error:
            raise Unscorable("the record is not UTF-8 text; save the file as UTF-8") from error
        except json.JSONDecodeError as error:
            raise Unscorable(f"the record is not valid JSON: {error.msg} at column {error.colno}") from error
        except (RecursionError, ValueError) as error:
            raise Unscorable("the record is nested too deeply, or holds too long a number") from error


def read_records(file: BinaryIO, offset: int = 0, line: int = 0) -> Iterator[Record]:
    """The records from the file's position on, which is `offset` bytes and `line` lines in."""
    while data := file.readline(MAX_RECORD_BYTES + 1):
        oversized = len(data) > MAX_RECORD_BYTES
        offset, line = offset + len(data), line + 1
        while oversized and not data.endswith(b"\n") and (data := file.readline(1 << 20)):
            offset += len(data)
        if oversized or data.removeprefix(b"\xef\xbb\xbf").strip():
            yield Record(None if oversized else data, line, offset, data.endswith(b"\n"))
