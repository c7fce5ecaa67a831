"""Lists the files that the watched paths stand for right now."""

import os
import stat
from collections.abc import Iterable
from dataclasses import dataclass, field

from mdd_edge.traces.log_files import files_in, holds_traces, is_being_compressed, rotations_of
from mdd_edge.watch.position import Stamp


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
