"""Finds each cursor's file again after renames, copies, truncations and replacements.

A file is known by its content: one that begins with exactly the bytes read so far is the same file.
Inodes and names only say where to look, and in what order.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain, filterfalse

from msgspec.structs import replace

from mdd_edge.traces.log_files import is_converted, live_name, possible_original
from mdd_edge.watch.cursors import Cursor, CursorTable
from mdd_edge.watch.position import Fingerprints, Stamp, ends, opened

# Past this, a file that has merely grown is known by its sample alone, or each append would cost a full read.
ALWAYS_THOROUGH_BYTES = 1 << 20


class Matcher:
    """For one listing of files. Each file goes to one cursor at most."""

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
        # Checking a compressed file would mean unpacking all of it.
        if (
            (trust_stamp or cursor.path.endswith(".gz"))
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
    """A rotation that has been copied, in part or in full, while its original is not yet truncated."""
    with suppress(OSError), open(path, "rb") as copy, open(original, "rb") as live:
        size = os.fstat(copy.fileno()).st_size
        return ends(copy.fileno(), size) == ends(live.fileno(), size)
    return False
