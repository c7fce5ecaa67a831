"""One request to the console: who makes it, the logs that it reads, and how it is answered."""

import hmac
import sqlite3
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from mdd_edge.console.devices import devices_in
from mdd_edge.console.queue import FILTER_KEYS, CaseId
from mdd_edge.console.rendering import render
from mdd_edge.console.reviewers import PasswordCheck
from mdd_edge.console.sign_ins import Claims, SignIn, SignIns
from mdd_edge.errors import MddError
from mdd_edge.state.log import Log


@dataclass(frozen=True)
class Flash:
    """What a form leaves for the next page. No address can make one."""

    message: str
    link: str = ""
    is_warning: bool = False
    note: str = ""  # as it was typed, if it is not saved yet


class Console:
    def __init__(self, folders: Sequence[Path]) -> None:
        self.devices = devices_in(folders)
        self.home = next(iter(self.devices))  # Its reviewers are the ones who may sign in.
        with Log(folders[0]) as log:
            self.sign_ins = SignIns(log)
        self.passwords, self.claims = PasswordCheck(), Claims()
        self.flashes: dict[str, Flash] = {}


def go_to(path: str) -> Response:
    return RedirectResponse(path, 303)


class Visit:
    def __init__(self, console: Console, request: Request, posted: QueryParams, opened: ExitStack) -> None:
        self.console, self.request, self.posted, self.query = console, request, posted, request.query_params
        self.logs: dict[str, Log] = {}
        self.unreadable: list[str] = []
        for key, device in console.devices.items():
            try:
                self.logs[key] = opened.enter_context(Log(device.folder))
            except (MddError, OSError, sqlite3.Error):
                if key == console.home:
                    raise
                self.unreadable.append(device.name)
        self.home = self.logs[console.home]
        self.sign_in: SignIn | None = console.sign_ins.of(request, self.home)

    @property
    def reviewer(self) -> str:
        return self.sign_in.reviewer if self.sign_in else ""

    @property
    def token(self) -> str:
        return self.home.keyed("forms", self.sign_in.id.encode()) if self.sign_in else ""

    @property
    def has_token(self) -> bool:
        return bool(self.sign_in) and hmac.compare_digest(self.posted.get("token", "").encode(), self.token.encode())

    @property
    def note(self) -> str:
        """A browser counts a line break as one character, and sends two."""
        return self.posted.get("note", "").replace("\r\n", "\n").strip()

    @property
    def device(self) -> str:
        key = self.query.get("device") or self.console.home
        if key not in self.logs:
            raise MddError("That device's log cannot be read by this console.")
        return key

    def case_named(self, number: str) -> CaseId:
        if not (number.isdecimal() and len(number) < 19):
            raise MddError("There is no such case.")
        return CaseId(self.device, int(number))

    def link(self, path: str, **values: object) -> str:
        """Return an address that carries the list's filter along."""
        if len(self.console.devices) == 1:
            values.pop("device", None)
        query = {key: self.query[key] for key in FILTER_KEYS if self.query.get(key)} | values
        return f"{path}?{urlencode(query)}" if query else path

    def link_to(self, case: CaseId) -> str:
        return self.link(f"/case/{case.seq}", device=case.device)

    def flash(self, flash: Flash) -> None:
        if self.sign_in:
            self.console.flashes[self.sign_in.id] = flash

    def page(self, name: str, status: int = 200, /, **values: Any) -> Response:
        flash = self.console.flashes.pop(self.sign_in.id, None) if self.sign_in else None
        html = render(name, visit=self, flash=flash, devices=self.console.devices, **values)
        return Response(html, status, media_type="text/html")
