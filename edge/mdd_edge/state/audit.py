"""Verifies the log's chain, and moves old rows to an archive without breaking it."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, takewhile
from pathlib import Path

import msgspec

from mdd_edge.errors import MddError
from mdd_edge.files import replacing, require_new
from mdd_edge.state import index, texts
from mdd_edge.state.log import START, BrokenChain, ChainRow, Link, Log, Notice, Review, StoredVerdict, decode
from mdd_edge.state.pool import forget_other_detectors

ARCHIVE_FORMAT = 1


class _Header(msgspec.Struct):
    mdd_edge_archive: int
    after: Link


class _Line(msgspec.Struct, forbid_unknown_fields=True):
    seq: int
    entry: str
    link: str


@dataclass(frozen=True)
class Verified:
    after: int  # rows up to this one are in archives that were not given
    head: Link


def _links(log: Log, previous: Link, rows: Iterable[ChainRow]) -> Iterator[Link]:
    for row in rows:
        if row.seq != previous.seq + 1:
            raise BrokenChain(f"Row {previous.seq + 1} is missing: row {row.seq} comes after row {previous.seq}.")
        previous = log.link_after(previous, row.entry)
        if previous.link != row.link:
            raise BrokenChain(f"Row {row.seq} was edited, or was moved from another place.")
        yield previous


def _require_sealed(last: Link, head: Link) -> None:
    if last != head:
        raise BrokenChain(f"The log ends at row {last.seq}, but was sealed at row {head.seq}.")


def _header(path: Path) -> _Header:
    with path.open("rb") as file:
        try:
            header = msgspec.json.decode(file.readline(1000), type=_Header)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise MddError(f"{path} is not an archive made by `mdd-edge archive`.") from error
    if header.mdd_edge_archive > ARCHIVE_FORMAT:
        raise MddError(f"{path} has archive format {header.mdd_edge_archive}. Upgrade mdd-edge.")
    return header


def archived_rows(path: Path) -> Iterator[ChainRow]:
    with path.open("rb") as file:
        file.readline()
        for number, text in enumerate(file, 2):
            try:
                line = msgspec.json.decode(text, type=_Line)
            except (msgspec.DecodeError, UnicodeDecodeError) as error:
                raise BrokenChain(f"Line {number} of {path} is damaged.") from error
            yield ChainRow(line.seq, line.entry, line.link)


def in_order(archives: Iterable[Path]) -> list[Path]:
    return sorted(archives, key=lambda path: _header(path).after)


def is_archive_of(log: Log, path: Path) -> bool:
    first = next(archived_rows(path), None)
    return first is not None and log.link_after(_header(path).after, first.entry).link == first.link


def verify(log: Log, archives: Sequence[Path] = (), anchor: Link | None = None) -> Verified:
    """`anchor` is a head noted earlier, somewhere else. It shows up a log that was rolled back."""
    archives = in_order(archives)
    with log.transaction(write=False):
        head = log.end("head")
        last = first = _header(archives[0]).after if archives else log.end("base")
        anchored = anchor in (None, START, first)
        for link in _links(log, first, chain(*map(archived_rows, archives), log.rows())):
            last, anchored = link, anchored or link == anchor
    if head == START:
        raise BrokenChain(f"The log in {log.folder} has no rows. It was emptied, or nothing was ever watched.")
    _require_sealed(last, head)
    if anchor and anchor.seq < first.seq:
        raise MddError(f"Row {anchor.seq} is archived. Give its archive, and all later ones, with --archive.")
    if not anchored:
        raise BrokenChain(f"The log does not hold the anchor {anchor}: it was rolled back or rewritten.")
    return Verified(first.seq, head)


def verify_latest(log: Log, count: int) -> None:
    """Check the seal and the newest rows only, which is quick."""
    with log.transaction(write=False):
        head, first = log.end("head"), log.end("base")
        if head.seq - count > first.seq:
            first = next((Link(row.seq, row.link) for row in log.rows(head.seq - count)), first)
        *_, last = first, *_links(log, first, log.rows(first.seq))
    _require_sealed(last, head)


def archive(log: Log, keep: int, out: Path) -> int:
    """Move all but the newest `keep` rows to `out`. They leave the log only once the file is on disk.

    Copies stay of the alarms and findings, so that those can still be reviewed, and of the notices that show gaps.
    """
    require_new(out)
    through = verify(log).head.seq - keep
    last = base = log.end("base")
    if through <= base.seq:
        return 0
    with replacing(out, private=True) as scratch, scratch.open("w") as file:
        print(msgspec.json.encode(_Header(ARCHIVE_FORMAT, base)).decode(), file=file)
        for row in takewhile(lambda row: row.seq <= through, log.rows()):
            print(json.dumps(row._asdict()), file=file)
            last = Link(row.seq, row.link)
    with log.transaction():
        if log.end("base") != base:
            raise MddError(f"Another archive was made at the same time. Remove {out}, and try again.")
        reviewed, last_signs = log.findings(), dict[str | None, ChainRow]()
        sampled = {texts.digest_in(name): name for name in texts.kept_files(log, texts.SAMPLE)}
        for row in takewhile(lambda row: row.seq <= last.seq, log.rows()):
            entry = decode(row.entry)
            is_alarm = isinstance(entry, StoredVerdict) and entry.status == "alarm"
            if isinstance(entry, Notice) and entry.event == "alive":
                last_signs[entry.service] = row
            elif isinstance(entry, Notice):
                if entry.event == "start" and (before := last_signs.pop(entry.service, None)):
                    log.keep(before)
                log.keep(row)
            elif is_alarm or isinstance(entry, Review) or row.seq in reviewed:
                log.keep(row)
            if isinstance(entry, StoredVerdict) and entry.digest in sampled:  # It can no longer be drawn.
                texts.erase_from_sample(log, [sampled[entry.digest]])
        for row in last_signs.values():
            log.keep(row)
        forget_other_detectors(log, last.seq)
        index.forget_archived(log.database, last.seq)
        log.database.execute("DELETE FROM log WHERE seq <= ?", (last.seq,))
        log.seal("base", last)
        log.append(Notice(message=f"Rows {base.seq + 1} to {last.seq} were archived to {out.name}.", event="archive"))
    return last.seq - base.seq
