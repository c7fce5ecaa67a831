"""Sign-ins, which live in a signed cookie, and what the console remembers of each between two pages."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from itsdangerous import BadData, URLSafeTimedSerializer
from starlette.requests import Request
from starlette.responses import Response

from mdd_edge.console.queue import CaseId
from mdd_edge.console.reviewers import hashes_in
from mdd_edge.state.log import Log

IDLE_SECONDS = 8 * 3600
BROWSER_SECONDS = 365 * 24 * 3600
CLAIM_SECONDS = 600


class SignIn(NamedTuple):
    id: str
    reviewer: str
    stamp: str
    is_secure: bool


def _stamp_of(log: Log, reviewer: str) -> str:
    """Return a value that changes with the password, so a new password or a removal ends every sign-in."""
    return log.keyed("session", hashes_in(log).get(reviewer, secrets.token_hex()).encode())


class SignIns:
    def __init__(self, log: Log) -> None:
        self._signer = URLSafeTimedSerializer(log.keyed("cookies", b""))
        # A browser shares cookies between ports, so each state folder has its own.
        self._cookie = f"mdd-{log.keyed('cookie name', b'')[:8]}"
        self._browser_cookie = f"{self._cookie}-browser"
        self._ended: set[str] = set()

    def _read(self, request: Request, cookie: str, seconds: int) -> SignIn | None:
        with suppress(BadData):
            return SignIn(*self._signer.loads(request.cookies.get(cookie, ""), seconds, salt=cookie))
        return None

    def _write(self, response: Response, cookie: str, sign_in: SignIn, seconds: int) -> None:
        value = self._signer.dumps(sign_in, salt=cookie)
        response.set_cookie(cookie, value, seconds, secure=sign_in.is_secure, httponly=True, samesite="lax")

    def of(self, request: Request, log: Log) -> SignIn | None:
        sign_in = self._read(request, self._cookie, IDLE_SECONDS)
        if not sign_in or sign_in.id in self._ended or sign_in.stamp != _stamp_of(log, sign_in.reviewer):
            return None
        has_ended = log.database.execute("SELECT 1 FROM signed_out WHERE sign_in = ?", (sign_in.id,)).fetchone()
        return None if has_ended else sign_in

    def earlier_in(self, request: Request) -> SignIn | None:
        """Return the last sign-in that this browser made, though it is over."""
        return self._read(request, self._browser_cookie, BROWSER_SECONDS)

    def begin(self, request: Request, log: Log, reviewer: str, response: Response) -> SignIn:
        is_secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
        sign_in = SignIn(secrets.token_hex(16), reviewer, _stamp_of(log, reviewer), is_secure)
        self._write(response, self._browser_cookie, sign_in, BROWSER_SECONDS)
        self.renew(sign_in, response)
        return sign_in

    def renew(self, sign_in: SignIn, response: Response) -> None:
        if sign_in.id not in self._ended:
            self._write(response, self._cookie, sign_in, IDLE_SECONDS)

    def end(self, sign_in: SignIn, log: Log, response: Response) -> None:
        self._ended.add(sign_in.id)
        response.delete_cookie(self._cookie)
        with suppress(sqlite3.OperationalError), log.transaction():  # The folder may be read-only.
            log.database.execute("DELETE FROM signed_out WHERE until < ?", (time.time(),))
            log.database.execute("REPLACE INTO signed_out VALUES (?, ?)", (sign_in.id, time.time() + IDLE_SECONDS))


class Claims:
    """Which case each reviewer has open, so that two are not sent to the same one."""

    def __init__(self) -> None:
        self._open: dict[str, tuple[CaseId, float]] = {}
        self._lock = threading.RLock()

    def others(self, reviewer: str) -> dict[CaseId, str]:
        with self._lock:
            now = time.monotonic()
            return {case: name for name, (case, until) in self._open.items() if name != reviewer and until > now}

    def take(self, reviewer: str, case: CaseId) -> None:
        with self._lock:
            self._open[reviewer] = case, time.monotonic() + CLAIM_SECONDS

    def take_first_free(self, reviewer: str, candidates: Iterable[CaseId]) -> CaseId | None:
        with self._lock:
            self.release(reviewer)
            taken = self.others(reviewer)
            if case := next((each for each in candidates if each not in taken), None):
                self.take(reviewer, case)
            return case

    def release(self, reviewer: str) -> None:
        with self._lock:
            self._open.pop(reviewer, None)
