"""Who may sign in to the console, and how often anyone may get a password wrong."""

import os
import threading
import time
import unicodedata
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import msgspec
from cryptography.exceptions import InvalidKey
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id
from msgspec import Struct

from mdd_edge.errors import MddError
from mdd_edge.files import read_versioned, replacing
from mdd_edge.state.log import Log, Notice

REVIEWERS_FORMAT = 1
FILE_NAME = "reviewers.json"
MIN_PASSWORD, MAX_NAME = 12, 64
FAILURE_MINUTES = 15
FAILURES_FOR_A_NAME, FAILURES_FOR_AN_ADDRESS = 5, 50  # both from one address
FAILURES_FROM_ANYWHERE = 100  # for one name


class _Stored(Struct):
    format: int
    hashes: dict[str, str]


def hashes_in(log: Log) -> dict[str, str]:
    """Return each reviewer's password, hashed."""
    if not (path := log.folder / FILE_NAME).exists():
        return {}
    try:
        return read_versioned(path.read_bytes(), _Stored, range(1, REVIEWERS_FORMAT + 1), f"{path} has format").hashes
    except msgspec.DecodeError as error:
        raise MddError(f"{path} is damaged. Remove it, and add the reviewers again.") from error


def _tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _known_as(name: str, hashes: dict[str, str]) -> str | None:
    return next((known for known in hashes if known.casefold() == _tidy(name).casefold()), None)


def _bytes_of(password: str) -> bytes:
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


def _hash_of(password: str) -> str:
    """Use the second setting that RFC 9106 recommends."""
    hasher = Argon2id(salt=os.urandom(16), length=32, iterations=3, lanes=4, memory_cost=64 << 10)
    return hasher.derive_phc_encoded(_bytes_of(password))


def _change(log: Log, change: Callable[[dict[str, str]], str]) -> str:
    with log.transaction():  # It also keeps two commands from changing the file at once.
        hashes = hashes_in(log)
        message = change(hashes)
        log.append(Notice(message=message, event="reviewer"))
        with replacing(log.folder / FILE_NAME, private=True) as scratch:
            scratch.write_bytes(msgspec.json.encode(_Stored(REVIEWERS_FORMAT, hashes)))
    return message


def add_reviewer(log: Log, name: str, password: str) -> str:
    if not 0 < len(name := _tidy(name)) <= MAX_NAME or not name.isprintable():
        raise MddError(f"A name has 1 to {MAX_NAME} printable characters.")
    if len(password) < MIN_PASSWORD:
        raise MddError(f"A password needs at least {MIN_PASSWORD} characters.")
    hashed = _hash_of(password)

    def add(hashes: dict[str, str]) -> str:
        known = _known_as(name, hashes)
        hashes[known or name] = hashed
        return f"Reviewer {known} has a new password." if known else f"Reviewer {name} was added."

    return _change(log, add)


def remove_reviewer(log: Log, name: str) -> str:
    def remove(hashes: dict[str, str]) -> str:
        if not (known := _known_as(name, hashes)):
            raise MddError(f"There is no reviewer named {name}.")
        del hashes[known]
        return f"Reviewer {known} was removed."

    return _change(log, remove)


class _Failure(NamedTuple):
    time: float
    origin: str
    name: str


class PasswordCheck:
    def __init__(self) -> None:
        self._failures: deque[_Failure] = deque()
        self._one_at_a_time = threading.Lock()  # Each hash takes 64 MiB.

    def _must_wait(self, origin: str, name: str, is_own_browser: bool) -> bool:
        while self._failures and self._failures[0].time < time.monotonic() - 60 * FAILURE_MINUTES:
            self._failures.popleft()
        tried = [failure.name for failure in self._failures if failure.origin == origin]
        if tried.count(name) >= FAILURES_FOR_A_NAME or len(tried) >= FAILURES_FOR_AN_ADDRESS:
            return True
        from_anywhere = sum(failure.name == name for failure in self._failures)
        return from_anywhere >= FAILURES_FROM_ANYWHERE and not is_own_browser

    def admit(self, log: Log, name: str, password: str, address: str, browser: tuple[str, str] | None) -> str:
        """Return the name as it was registered.

        `browser` holds the reviewer who last signed in there, and an id. That reviewer's tries there are counted
        apart, so that nobody who shares an address can lock them out.
        """
        typed, hashes = _tidy(name).casefold(), hashes_in(log)
        origin = browser[1] if browser and browser[0].casefold() == typed else address
        with self._one_at_a_time:
            if self._must_wait(origin, typed, is_own_browser=origin != address):
                raise MddError(f"There were too many wrong tries. Wait {FAILURE_MINUTES} minutes.")
            with suppress(InvalidKey):
                if known := _known_as(name, hashes):
                    Argon2id.verify_phc_encoded(_bytes_of(password), hashes[known])
                    return known
                _hash_of(password)  # An unknown name takes as long as a wrong password.
            self._failures.append(_Failure(time.monotonic(), origin, typed))
        raise MddError("The name or the password is wrong.")
