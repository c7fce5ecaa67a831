"""When a turn was said, in the one form in which times are ordered and shown."""

import re
from contextlib import suppress
from datetime import datetime, timedelta, timezone

from dateutil import parser

_ISO = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d)?")
_YEAR = re.compile(r"\d{4}")


def _moment(written: str, checked: datetime) -> datetime | None:
    """Return None for a date such as 03/04/2027, which can be read in two ways."""
    if _ISO.fullmatch(written):
        return parser.isoparse(written)
    new_year = datetime(checked.year, 1, 1)
    moment = parser.parse(written, default=new_year)
    if not _YEAR.match(written) and moment != parser.parse(written, default=new_year, dayfirst=True):
        return None
    is_last_year = not _YEAR.search(written) and moment.date() > checked.date() + timedelta(days=1)
    return moment.replace(year=moment.year - 1) if is_last_year else moment


def said_at(record_time: str | None, checked_at: str) -> str | None:
    """Return a record's own time in UTC, or only its day if it has no clock. With no zone, it is this machine's."""
    with suppress(ValueError, OverflowError):
        if record_time and (moment := _moment(record_time, datetime.fromisoformat(checked_at))):
            if ":" not in record_time:
                return moment.date().isoformat()
            return moment.astimezone(timezone.utc).isoformat(timespec="seconds")
    return None


def now_in_utc() -> str:
    return datetime.now(timezone.utc).isoformat(timespec="seconds")


def when(moment: str) -> str:
    """Write a stored time for people."""
    return moment[:19].replace("T", " ")
