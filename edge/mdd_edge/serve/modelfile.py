"""Asks an Ollama for the SYSTEM and MESSAGE lines of a model's Modelfile, which it puts before each conversation."""

import asyncio
import time
from collections.abc import Mapping
from typing import Any

import httpx2
import msgspec

from mdd_edge.serve.exchange import Exchange
from mdd_edge.serve.request import Fields
from mdd_edge.serve.routes import OLLAMA_ROUTES

ASK_SECONDS, FRESH_SECONDS, MOST_MODELS = 10, 5, 100
_NO_SUCH_ROUTE = 404, 405, 501
UNREAD = "Ollama did not give the model's own system prompt, so the answer's context is not known"


class _Shown(msgspec.Struct):
    system: str = ""
    messages: list[Fields] | None = None


def _with_modelfile(route: str, fields: Fields, shown: _Shown) -> Fields:
    """Follow Ollama's own rules: the request's system prompt replaces the model's, and the messages come first."""
    earlier, system = shown.messages or [], [{"role": "system", "content": shown.system}] if shown.system else []
    if fields.get("raw") or not (earlier or system):
        return fields
    key = "messages" if "messages" in fields else "prompt"
    if route == "responses":
        key = "input"
    given = fields.get(key)
    if not isinstance(given, list) or key == "prompt":
        images = {"images": fields["images"]} if fields.get("images") else {}
        given = [{"role": "user", "content": given, **images}]
    opens_with_system = any(isinstance(first, dict) and first.get("role") == "system" for first in given[:1])
    has_own = opens_with_system or fields.get("system") or fields.get("instructions")
    others = {name: value for name, value in fields.items() if name not in (key, "images")}
    return others | {"messages": [*([] if has_own else system), *earlier, *given]}


class Modelfiles:
    def __init__(self, url: httpx2.URL, transport: httpx2.AsyncHTTPTransport) -> None:
        self._url, self._transport = str(url).rstrip("/"), transport
        self._is_ollama: bool | None = None
        self._shown: dict[str, tuple[float, _Shown]] = {}

    async def _ask(self, path: str, headers: dict[str, str], body: Any = None) -> httpx2.Response:
        request = httpx2.Request("POST" if body else "GET", f"{self._url}{path}", headers=headers, json=body)
        response = await self._transport.handle_async_request(request)
        try:
            if response.headers.get("content-type", "").startswith("application/json"):
                await response.aread()
                return response
            return httpx2.Response(response.status_code, json={})
        finally:
            await response.aclose()

    async def _shown_for(self, exchange: Exchange, headers: dict[str, str]) -> _Shown:
        is_own_route = exchange.route in OLLAMA_ROUTES
        if not is_own_route and self._is_ollama is None:
            version = await self._ask("/api/version", headers)
            if not (version.is_success or version.status_code in _NO_SUCH_ROUTE):
                return _Shown()  # It is asked again next time.
            self._is_ollama = version.is_success and b'"version"' in version.content
        if not (is_own_route or self._is_ollama):
            return _Shown()
        model = str(exchange.fields.get("model"))
        if model not in self._shown or time.monotonic() > self._shown[model][0]:
            answer = await self._ask("/api/show", headers, {"model": model})
            if not answer.is_success and answer.status_code not in _NO_SUCH_ROUTE:
                raise ValueError(answer.status_code)
            shown = msgspec.json.decode(answer.content, type=_Shown) if answer.is_success else _Shown()
            self._shown = dict(list(self._shown.items())[-MOST_MODELS:])
            self._shown[model] = time.monotonic() + FRESH_SECONDS, shown
        return self._shown[model][1]

    async def complete(self, exchange: Exchange, client_headers: Mapping[str, str]) -> None:
        """Put into the exchange's request what the server added to it."""
        if exchange.unread:
            return
        headers = {name: client_headers[name] for name in ("authorization", "x-api-key") if name in client_headers}
        try:
            shown = await asyncio.wait_for(self._shown_for(exchange, headers), ASK_SECONDS)
        except (httpx2.HTTPError, asyncio.TimeoutError, ValueError, msgspec.DecodeError):
            if self._is_ollama or exchange.route in OLLAMA_ROUTES:
                exchange.unread = UNREAD
            return
        exchange.fields = _with_modelfile(exchange.route, exchange.fields, shown)
