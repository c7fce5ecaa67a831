"""Keeps each watched file paired with its cursor, and reports input that was lost."""

import os
import time
from collections.abc import Sequence

from msgspec.structs import replace

from mdd_edge.state.entries import Notice
from mdd_edge.state.log import Log
from mdd_edge.traces.log_files import is_converted, live_name, possible_original
from mdd_edge.watch.cursors import Cursor, CursorTable
from mdd_edge.watch.listing import Listing, list_files
from mdd_edge.watch.matching import Matcher, is_copy_of
from mdd_edge.watch.position import Fingerprints, Stamp

GRACE_SECONDS = 1.0  # for a file to come back while it is being renamed or saved anew
FILE_CLOCK_TICK = 2.0  # the coarsest in use; within one tick a file can change and keep its stamp
# A file that comes back is known again if it is among so many that went last, or if it went within that time.
GONE_KEPT, GONE_SECONDS = 10_000, 3600
_CLOSING_BYTES = 8  # line ends, or an array's bracket, after the last record


class Tracker:
    def __init__(self, log: Log, paths: Sequence[str], grace: float = GRACE_SECONDS) -> None:
        self._log, self._grace = log, grace
        self._paths, self._state = [os.path.abspath(path) for path in paths], os.path.abspath(log.folder)
        self.table, self.fingerprints = CursorTable(log.database), Fingerprints(log.key)
        self._stored = {cursor.id: cursor for cursor in self.table.load()}
        self._missing_since: dict[int, float] = {}
        self._found_once: set[int] = set()
        self._first_seen: dict[str, tuple[Stamp, float]] = {}
        self._trusted: dict[str, Stamp] = {}
        self._strays: list[str] = []  # renamed to names that are not watched, and followed there
        self.reading: dict[str, Cursor] = {}  # by path
        self.empty: dict[str, Stamp] = {}  # These have bytes and no record, as a compressed file can.
        self.listing = Listing()
        self.unsure = True

    def moved(self, cursor: Cursor) -> None:
        """Call it once the cursor is committed."""
        self._stored[cursor.id] = self.reading[cursor.path] = cursor
        self._found_once.add(cursor.id)

    def trusts(self, cursor: Cursor) -> bool:
        return self._trusted.get(cursor.path) == cursor.stamp

    def refresh(self) -> list[Notice] | None:
        """Look at the files again. Returns what it had to report, or None if nothing has changed."""
        listing = self.listing = list_files(self._paths, self._state)
        watched = set(listing.files)
        for path in self._strays:
            listing.add(path)
        if listing.files == self._trusted and len(self._trusted) == len(self._first_seen) and not self.unsure:
            return None
        now, self.unsure = time.monotonic(), True
        notices = self._pair_up(listing.files, watched)
        seen = {path: self._first_seen.get(path) for path in listing.files}
        self._first_seen = {
            path: known if known and known[0] == listing.files[path] else (listing.files[path], now)
            for path, known in seen.items()
        }
        self._trusted = {
            path: stamp for path, (stamp, since) in self._first_seen.items() if now - since > FILE_CLOCK_TICK
        }
        return notices

    def _is_ours(self, cursor: Cursor) -> bool:
        """A cursor from a run on other paths is not missed."""
        return not cursor.gone and any(
            path in (cursor.origin, live_name(cursor.origin)) or cursor.origin.startswith(os.path.join(path, ""))
            for path in self._paths
        )

    def _pair_up(self, files: dict[str, Stamp], watched: set[str]) -> list[Notice]:
        matcher = Matcher(files, self.table, self.fingerprints)
        # The longest fingerprint chooses first, because a shorter one may fit the same file.
        cursors = sorted(self._stored.values(), key=lambda cursor: -cursor.position.offset)
        found: dict[int, Cursor] = {}
        for gone in (False, True):
            seeking = [cursor for cursor in cursors if cursor.gone == gone] if matcher.free or not gone else []
            for cursor in seeking:
                if match := matcher.in_place(cursor, self.trusts(cursor)):
                    found[cursor.id] = match
            for cursor in seeking:
                if cursor.id not in found and (match := matcher.elsewhere(cursor, self._is_ours(cursor))):
                    found[cursor.id] = match

        now = time.monotonic()
        missing = [cursor for cursor in cursors if cursor.id not in found and self._is_ours(cursor)]
        # Never on one listing's word alone: a listing can miss a file that is being renamed.
        lost = [cursor for cursor in missing if self._is_overdue(cursor, files, now)]
        self._missing_since = {each.id: self._missing_since.get(each.id, now) for each in missing if each not in lost}
        held = {live_name(self._stored[number].path) for number in self._missing_since}

        reading = {cursor.path: cursor for cursor in found.values()}
        new = [path for path in matcher.free if path in watched]
        waiting = [path for path in new if held & {live_name(path), possible_original(path)}]
        for path in set(new) - set(waiting):
            if not self._may_be_copy(path, reading):
                reading[path] = Cursor(path, path, files[path])
        messages = [*(self._loss(cursor, files) for cursor in lost), *self._lost_unopened(files)]
        notices = self._commit(list(found.values()), lost, files, [message for message in messages if message])
        self.reading, self.unsure = reading, bool(self._missing_since)
        self._strays = [path for path in reading if path not in watched]
        return notices

    def _is_overdue(self, cursor: Cursor, files: dict[str, Stamp], now: float) -> bool:
        if cursor.path in files and not os.access(cursor.path, os.R_OK):
            self.listing.problems[cursor.path] = f"{cursor.path} cannot be read: Permission denied"
            return False
        return cursor.id in self._missing_since and now - self._missing_since[cursor.id] >= self._grace

    def _may_be_copy(self, path: str, reading: dict[str, Cursor]) -> bool:
        original = possible_original(path)
        if original == path or is_converted(path) or original not in self.listing.files:
            return False
        if is_copy_of(path, original):
            return True
        # The original may have been truncated only now, after it was paired with its cursor.
        return original in reading and not self.fingerprints.holds(original, reading[original].position)

    def _loss(self, cursor: Cursor, files: dict[str, Stamp]) -> str | None:
        event = "was truncated or replaced" if cursor.path in files else "was removed"
        place = f"{cursor.path} {event} after line {cursor.position.line} was read, and no copy was found"
        if not is_converted(cursor.path) and (unread := cursor.stamp.size - cursor.position.offset) > _CLOSING_BYTES:
            return f"{place}. At least {unread} bytes were lost unread."
        while_away = cursor.id not in self._found_once and cursor.path == live_name(cursor.path)
        return f"{place}. Anything written after that line was lost." if cursor.path in files or while_away else None

    def _lost_unopened(self, files: dict[str, Stamp]) -> list[str]:
        """Files that were seen, and went before their first record was read."""
        unopened = [each for each in self.reading.values() if not each.id and each.stamp.size > _CLOSING_BYTES]
        changed = [each for each in unopened if each.stamp not in (files.get(each.path), self.empty.get(each.path))]
        self.empty = {path: stamp for path, stamp in self.empty.items() if files.get(path) == stamp}
        arrivals = {
            path: now for path, now in files.items() if path not in self.reading or self.reading[path].stamp != now
        }
        return [
            f"{cursor.path} was truncated or removed. At least {cursor.stamp.size} bytes were lost unread."
            for cursor in changed
            if not any(
                (now.size >= cursor.stamp.size or is_converted(path))
                and (now.inode == cursor.stamp.inode or live_name(cursor.path) in (path, possible_original(path)))
                for path, now in arrivals.items()
            )
        ]

    def _commit(
        self, found: list[Cursor], lost: list[Cursor], files: dict[str, Stamp], messages: list[str]
    ) -> list[Notice]:
        def place(cursor: Cursor) -> tuple[object, ...]:
            return cursor.path, cursor.stamp.inode, cursor.position, cursor.gone

        moved = [cursor for cursor in found if place(cursor) != place(self._stored[cursor.id])]
        # Without its inode, a cursor no longer claims what is later written under its name.
        gone = [
            replace(
                cursor,
                gone=True,
                gone_since=time.time(),
                stamp=cursor.stamp._replace(inode=0) if cursor.path in files else cursor.stamp,
            )
            for cursor in lost
        ]
        stored = self._stored | {cursor.id: cursor for cursor in (*found, *gone)}
        notices = []
        if moved or gone or messages:
            oldest = sorted((cursor.gone_since, number) for number, cursor in stored.items() if cursor.gone)[
                :-GONE_KEPT
            ]
            forgotten = [number for since, number in oldest if time.time() - since > GONE_SECONDS]
            with self._log.transaction():
                for cursor in (*moved, *gone):
                    self.table.save(cursor)
                for number in forgotten:
                    self.table.delete(stored.pop(number))
                notices = [self._log.append(Notice(message=message)) for message in messages]
        self._stored = stored
        self._found_once = {cursor.id for cursor in found} | (self._found_once & self._missing_since.keys())
        return notices
