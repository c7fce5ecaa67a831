"""Finds the watched files, keeps each paired with its cursor through rotations, and reports input that was lost.

A file is known by its content: one that begins with exactly the bytes read so far is the same file.
Inodes and names only say where to look, and in what order.
"""

import os
import stat
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, filterfalse

from msgspec.structs import replace

from mdd_edge.state.cursors import Cursor, CursorTable, Fingerprints, Stamp, ends, opened
from mdd_edge.state.log import Log, Notice
from mdd_edge.traces.log_files import (
    files_in,
    holds_traces,
    is_being_compressed,
    is_converted,
    is_sheet,
    live_name,
    possible_original,
    rotations_of,
)


@dataclass
class Listing:
    files: dict[str, Stamp] = field(default_factory=dict)
    ignored: set[str] = field(default_factory=set)  # in a watched folder, but not named like a trace file
    problems: dict[str, str] = field(default_factory=dict)  # by path
    _seen: set[tuple[int, int]] = field(default_factory=set)

    def note(self, error: OSError) -> None:
        cause = "does not exist" if isinstance(error, FileNotFoundError) else f"cannot be read: {error.strerror}"
        self.problems[error.filename] = f"{error.filename} {cause}"

    def add(self, path: str) -> None:
        if is_being_compressed(path):
            return
        try:
            status = os.stat(path)
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self.problems[path] = f"{path} cannot be read: {error.strerror}"
            return
        if stat.S_ISREG(status.st_mode):
            # A file with two names, such as a link to the current log, is read once.
            if (identity := (status.st_dev, status.st_ino)) not in self._seen:
                self._seen.add(identity)
                self.files[path] = Stamp.of(status)
        elif not stat.S_ISDIR(status.st_mode):
            self.problems[path] = f"{path} is not a regular file; pipe a stream to `mdd-edge watch -`"


def list_files(paths: Iterable[str], state: str) -> Listing:
    listing = Listing()
    for path in paths:
        try:
            if not os.path.isdir(path):
                for file in (path, *rotations_of(path)):
                    listing.add(file)
                if not os.path.exists(path):
                    listing.problems.setdefault(path, f"{path} does not exist")
                continue
            for file in files_in(path, listing.note):
                if holds_traces(os.path.basename(file)):
                    listing.add(file)
                elif os.path.dirname(file) != state:
                    listing.ignored.add(file)
        except OSError as error:
            listing.note(error)
    return listing


# Past this, a file that has merely grown is known by its sample alone, or each append would cost a full read.
ALWAYS_THOROUGH_BYTES = 1 << 20


class Matcher:
    """Matches one listing of files to the cursors. Each file goes to one cursor at most."""

    def __init__(self, files: dict[str, Stamp], table: CursorTable, fingerprints: Fingerprints) -> None:
        self.free, self._table, self._fingerprints = dict(files), table, fingerprints
        self._by_inode = defaultdict(list)
        for path, stamp in files.items():
            self._by_inode[stamp.inode].append(path)

    @cached_property
    def _by_family(self) -> dict[str, list[str]]:
        """Made once most files are claimed, which keeps the lists short."""
        families = defaultdict(list)
        for path in self.free:
            for name in {live_name(path), possible_original(path)}:
                families[name].append(path)
        return families

    def in_place(self, cursor: Cursor, trust_stamp: bool) -> Cursor | None:
        """Untouched, appended to, or renamed."""
        # Checking a compressed file or a sheet would mean converting all of it.
        if (
            (trust_stamp or is_converted(cursor.path))
            and not cursor.gone
            and self.free.get(cursor.path) == cursor.stamp
        ):
            del self.free[cursor.path]
            return cursor
        paths = sorted(self._by_inode.get(cursor.stamp.inode, ()), key=lambda path: path != cursor.path)
        return self._claim(cursor, (path for path in paths if path in self.free and not self._took_inode(cursor, path)))

    def _took_inode(self, cursor: Cursor, path: str) -> bool:
        """A copy can be given the very inode that its original left when it was saved anew."""
        rewritten = path != cursor.path and self.free[path].modified != cursor.stamp.modified
        return rewritten and cursor.path in self.free and is_copy_of(path, cursor.path)

    def elsewhere(self, cursor: Cursor, look_beside: bool) -> Cursor | None:
        """Saved anew under its name, copied for rotation, or renamed to something that is not watched."""
        family = [path for path in self._by_family.get(live_name(cursor.path), ()) if path in self.free]
        rotated = [path for path in family if path != cursor.path]
        # Once its truncation is on record, the same text under the same name is new text.
        own = [cursor.path] if cursor.path in family and cursor.stamp.inode else []
        unwatched = self._renamed_beside(cursor) if look_beside else ()
        return self._claim(cursor, chain(own, rotated, unwatched)) or self._shorter_copy(cursor, rotated)

    def _claim(self, cursor: Cursor, paths: Iterable[str]) -> Cursor | None:
        for path in paths:
            with suppress(OSError), opened(path) as (file, new):
                old = cursor.stamp
                plain = new == old or (new.inode == old.inode and new.size > old.size and not cursor.gone)
                thoroughly = not plain or cursor.position.offset <= ALWAYS_THOROUGH_BYTES
                if self._fingerprints.matches(file.fileno(), cursor.position, thoroughly):
                    self.free.pop(path, None)
                    return replace(cursor, path=path, stamp=new, gone=False)
        return None

    def _renamed_beside(self, cursor: Cursor) -> Iterator[str]:
        with suppress(OSError), os.scandir(os.path.dirname(cursor.path)) as entries:
            if cursor.stamp.inode not in self._by_inode:
                yield from [entry.path for entry in entries if entry.inode() == cursor.stamp.inode and entry.is_file()]

    def _shorter_copy(self, cursor: Cursor, rotated: list[str]) -> Cursor | None:
        """Records that came between the copy and the truncation were read, and are in no file now."""
        for path in filterfalse(is_converted, rotated):
            size = self.free[path].size
            mark = self._table.last_mark_within(cursor, size) if size < cursor.position.offset else None
            if (
                mark
                and path != possible_original(path)
                and (found := self._claim(replace(cursor, position=mark), [path]))
            ):
                with suppress(FileNotFoundError), open(path, "rb") as file:  # skip a record that the copy cut in two
                    return replace(found, position=self._fingerprints.advance(file.fileno(), mark, size, mark.line))
        return None


def is_copy_of(path: str, original: str) -> bool:
    """Say whether it is a rotation that was copied, in part or in full, from a file not yet truncated."""
    with suppress(OSError), open(path, "rb") as copy, open(original, "rb") as live:
        size = os.fstat(copy.fileno()).st_size
        return ends(copy.fileno(), size) == ends(live.fileno(), size)
    return False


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
        if is_sheet(cursor.path) and cursor.path in files:
            return None  # People edit sheets. It is read again, and its rows are known by what they say.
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
