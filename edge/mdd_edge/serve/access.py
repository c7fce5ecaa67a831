"""Who may call the server."""

import hmac
import ipaddress
import re

from starlette.datastructures import Headers

from mdd_edge.serve.refusal import Refusal


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return False


def check_access(headers: Headers, api_key: str | None) -> None:
    if api_key:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not hmac.compare_digest(given.encode("latin-1"), api_key.encode()):
            raise Refusal(401, "Give the server's API key as a bearer token.", "invalid_api_key")
    # Any web page can make a browser call loopback, directly or through a name that it points there.
    elif "origin" in headers or not is_loopback(re.sub(r":\d+$", "", headers.get("host", ""))):
        raise Refusal(403, "A browser, or a client that uses another host name, needs a server with an API key.")
