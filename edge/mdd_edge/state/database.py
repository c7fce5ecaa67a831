"""Opens a state folder, brings its schema up to date, and says who uses it: one watcher, and any number of servers."""

import fcntl
import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from mdd_edge.errors import MddError
from mdd_edge.files import replacing, try_lock
from mdd_edge.progress import say
from mdd_edge.state import index

DATABASE_NAME, KEY_NAME = "state.sqlite", "key"
KEY_BYTES = 32

# The schema's version is the number of these that have run. Never edit one that was released.
_OF_KIND = "FROM log WHERE iif(json_valid(entry), json_extract(entry, '$.kind'), NULL) ="
_INDEX_TURNS = f"""INSERT OR IGNORE INTO turns
    SELECT seq, substr(json_extract(entry, '$.time'), 1, 10), json_extract(entry, '$.status'),
        coalesce(json_extract(entry, '$.id'), '') || ' ' || coalesce(json_extract(entry, '$.domain'), '') || ' '
        || coalesce((SELECT group_concat(value, ' ') FROM json_each(entry, '$.fields')), ''), NULL
    {_OF_KIND} 'verdict'"""
_INDEX_FINDINGS = f"""INSERT OR IGNORE INTO findings
    SELECT seq, json_extract(entry, '$.of'), json_extract(entry, '$.finding') {_OF_KIND} 'review'"""

# A statement ends where a semicolon ends its line.
MIGRATIONS = (
    """
    CREATE TABLE log (seq INTEGER PRIMARY KEY, entry TEXT NOT NULL, link TEXT NOT NULL);
    CREATE TABLE log_ends (name TEXT PRIMARY KEY, seq INTEGER NOT NULL, link TEXT NOT NULL, seal TEXT NOT NULL);
    CREATE TABLE cursors (id INTEGER PRIMARY KEY AUTOINCREMENT, cursor BLOB NOT NULL);
    CREATE TABLE marks (
        cursor INTEGER NOT NULL REFERENCES cursors ON DELETE CASCADE,
        records INTEGER NOT NULL,
        position BLOB NOT NULL,
        PRIMARY KEY (cursor, records)
    ) WITHOUT ROWID;
    CREATE TABLE responses (digest TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE suspects (digest TEXT PRIMARY KEY, strikes INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE outbox (seq INTEGER PRIMARY KEY, entry TEXT NOT NULL)
    """,
    """
    CREATE TABLE endings (
        id INTEGER PRIMARY KEY,
        spoken TEXT NOT NULL UNIQUE,
        exchange TEXT NOT NULL,
        system TEXT NOT NULL,
        system_but_clock TEXT NOT NULL,
        tail TEXT NOT NULL,
        conversation TEXT NOT NULL,
        next TEXT
    );
    CREATE INDEX endings_by_exchange ON endings (exchange);
    CREATE TABLE progress (
        work TEXT NOT NULL, turn INTEGER NOT NULL, seq INTEGER NOT NULL, time REAL NOT NULL, PRIMARY KEY (work, turn)
    ) WITHOUT ROWID;
    CREATE INDEX progress_by_time ON progress (time);
    CREATE TABLE unfinished (id INTEGER PRIMARY KEY AUTOINCREMENT, server TEXT NOT NULL, entry TEXT NOT NULL);
    CREATE TABLE kept (seq INTEGER PRIMARY KEY, entry TEXT NOT NULL, seal TEXT NOT NULL)
    """,
    f"""
    CREATE TABLE turns (seq INTEGER PRIMARY KEY, day TEXT, status TEXT, labels TEXT, finding TEXT);
    CREATE INDEX turns_by_state ON turns (status, finding);
    CREATE INDEX alarms_whole ON turns (status, finding, day, labels) WHERE status = 'alarm';
    CREATE INDEX turns_by_day ON turns (day);
    CREATE TABLE days (day TEXT, status TEXT, turns INTEGER, PRIMARY KEY (day, status)) WITHOUT ROWID;
    CREATE TABLE findings (seq INTEGER PRIMARY KEY, turn INTEGER, finding TEXT);
    CREATE INDEX findings_by_turn ON findings (turn);
    CREATE TRIGGER count_turn AFTER INSERT ON turns BEGIN
        INSERT INTO days VALUES (new.day, new.status, 1)
        ON CONFLICT (day, status) DO UPDATE SET turns = turns + 1; END;
    CREATE TRIGGER apply_finding AFTER INSERT ON findings BEGIN
        UPDATE turns SET finding = new.finding WHERE seq = new.turn; END;
    CREATE TRIGGER index_row AFTER INSERT ON log BEGIN
        {_INDEX_TURNS} AND seq = new.seq; {_INDEX_FINDINGS} AND seq = new.seq; END;
    {_INDEX_TURNS};
    {_INDEX_FINDINGS} ORDER BY seq
    """,
    f"""
    CREATE TABLE IF NOT EXISTS site (name TEXT PRIMARY KEY, entry TEXT NOT NULL, seal TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS pool (
        detector TEXT NOT NULL,
        scope TEXT NOT NULL,
        place INTEGER NOT NULL,
        conversation TEXT NOT NULL,
        ticket TEXT NOT NULL,
        seq INTEGER NOT NULL,
        score REAL NOT NULL,
        PRIMARY KEY (detector, scope, place),
        UNIQUE (detector, scope, conversation)
    ) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS looks (seq INTEGER PRIMARY KEY);
    CREATE TRIGGER IF NOT EXISTS index_look AFTER INSERT ON log BEGIN
        INSERT OR IGNORE INTO looks
        SELECT seq {_OF_KIND} 'verdict' AND seq = new.seq AND json_extract(entry, '$.look'); END;
    {_INDEX_TURNS.replace("FROM log", "FROM kept")};
    {_INDEX_FINDINGS.replace("FROM log", "FROM kept")} ORDER BY seq;
    UPDATE turns SET finding = (SELECT finding FROM findings WHERE turn = turns.seq ORDER BY seq DESC LIMIT 1)
        WHERE seq IN (SELECT turn FROM findings)
    """,
    f"""
    CREATE TABLE sheet_rows (
        digest TEXT PRIMARY KEY, cursor INTEGER NOT NULL, met INTEGER NOT NULL, judged INTEGER NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE signed_out (sign_in TEXT PRIMARY KEY, until REAL NOT NULL) WITHOUT ROWID;
    DROP TRIGGER index_row;
    DROP TRIGGER index_look;
    DROP TRIGGER apply_finding;
    DROP TABLE turns;
    DROP TABLE looks;
    CREATE TRIGGER count_turn AFTER INSERT ON log BEGIN
        INSERT INTO days SELECT substr(json_extract(entry, '$.time'), 1, 10), json_extract(entry, '$.status'), 1
        {_OF_KIND} 'verdict' AND seq = new.seq ON CONFLICT (day, status) DO UPDATE SET turns = turns + 1; END;
    CREATE TABLE indexed (through INTEGER NOT NULL);
    INSERT INTO indexed VALUES (0);
    CREATE TABLE turns (seq INTEGER PRIMARY KEY, said TEXT, grade TEXT, margin REAL, kind TEXT, outcome TEXT);
    CREATE INDEX all_by_said ON turns (said);
    CREATE INDEX graded_by_said ON turns (grade, said, seq, outcome, kind) WHERE grade IS NOT NULL;
    CREATE INDEX graded_by_margin ON turns (grade, margin, seq, outcome, said) WHERE grade IS NOT NULL;
    CREATE INDEX by_outcome ON turns (outcome, said, seq, margin, grade) WHERE outcome IS NOT NULL;
    CREATE TABLE labels (
        term TEXT, said TEXT, seq INTEGER, name TEXT, PRIMARY KEY (term, said, seq, name)
    ) WITHOUT ROWID;
    CREATE TABLE label_names (name TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE thresholds (
        seq INTEGER PRIMARY KEY, time TEXT, bundle TEXT, domain TEXT, calibration TEXT, threshold REAL
    );
    CREATE INDEX thresholds_by_scope ON thresholds (bundle, domain);
    CREATE TABLE losses (seq INTEGER PRIMARY KEY, time TEXT)
    """,
)


def _create(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if all(entry.name.startswith(".") for entry in folder.iterdir()):
        folder.chmod(0o700)  # a folder that holds other things is not ours to close
    if not (folder / KEY_NAME).exists():
        # A watcher and a server may start together. The first key to land is the one.
        with suppress(FileExistsError), replacing(folder / KEY_NAME, private=True, overwrite=False) as scratch:
            scratch.write_bytes(secrets.token_bytes(KEY_BYTES))
    # SQLite gives its side files the mode of this one.
    os.close(os.open(folder / DATABASE_NAME, os.O_CREAT | os.O_WRONLY, 0o600))


def _migrate(connection: sqlite3.Connection, path: Path | str) -> sqlite3.Connection:
    if _version(connection) > len(MIGRATIONS):
        raise MddError(f"{path} has schema {_version(connection)}, which needs a newer mdd-edge. Upgrade it.")
    if _version(connection) < len(MIGRATIONS) or index.is_behind(connection):
        if _version(connection) and connection.execute("SELECT 1 FROM log LIMIT 1 OFFSET 100000").fetchone():
            say(f"Bringing {path} up to date. That takes about a minute for each million rows.")
        with transaction(connection):
            for migration in MIGRATIONS[_version(connection) :]:
                for statement in migration.split(";\n"):
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            index.catch_up(connection)
    return connection


def scratch_database() -> sqlite3.Connection:
    return _migrate(sqlite3.connect("", isolation_level=None), "")


def _private_copy(path: Path) -> sqlite3.Connection:
    """SQLite writes beside a database even to read it, so one that is read-only is read through a copy."""
    copy = sqlite3.connect("", isolation_level=None)
    with TemporaryDirectory() as scratch:
        for file in filter(Path.exists, (path, path.with_name(f"{path.name}-wal"))):
            shutil.copyfile(file, Path(scratch) / file.name)
        with closing(sqlite3.connect(Path(scratch) / path.name)) as original:
            original.backup(copy)
    _migrate(copy, path).execute("PRAGMA query_only = ON")
    return copy


def connect(folder: Path, create: bool = False) -> sqlite3.Connection:
    path = folder / DATABASE_NAME
    if not path.is_file():
        if not create:
            raise MddError(f"There is no verdict log in {folder}. `mdd-edge watch --state {folder}` makes one.")
        _create(folder)
    if not (os.access(folder, os.W_OK) and os.access(path, os.W_OK)):
        if create:
            raise MddError(f"The verdict log in {folder} is read-only.")
        return _private_copy(path)
    connection = sqlite3.connect(path, timeout=30, isolation_level=None)
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -512"
    )
    return _migrate(connection, path)


def _version(connection: sqlite3.Connection) -> int:
    return connection.execute("PRAGMA user_version").fetchone()[0]


def read_key(folder: Path) -> bytes:
    path = folder / KEY_NAME
    if not path.is_file() or len(key := path.read_bytes()) != KEY_BYTES:
        raise MddError(f"{path} is missing or damaged, and the log's chain needs it. Restore it from a backup.")
    return key


@contextmanager
def transaction(connection: sqlite3.Connection, write: bool = True) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    with connection:
        yield


@contextmanager
def sole_watcher(folder: Path) -> Iterator[None]:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        if not try_lock(descriptor, fcntl.LOCK_EX):
            raise MddError(f"Another watcher is using {folder}. Stop it, or give this one its own state.")
        yield
    finally:
        os.close(descriptor)


@contextmanager
def server_name(folder: Path) -> Iterator[str]:
    """Hold the first name that is free. One server's signs of life then never stand for another's."""
    for number in count(1):
        (path := folder / f"serve-{number}.lock").touch(0o600)
        with path.open("rb") as lock:
            if try_lock(lock, fcntl.LOCK_EX):
                yield "serve" if number == 1 else f"serve#{number}"
                return
