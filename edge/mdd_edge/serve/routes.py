"""Which of another server's routes write a model's text. One that is not listed here is taken to do so."""

import posixpath
import re
from collections.abc import Collection

UNKNOWN = "unknown"
OLLAMA_ROUTES = "api/chat", "api/generate"

# These are the ends of the paths at which llama-server, Ollama, vLLM and LM Studio write text.
_JUDGED = re.compile(
    r"/(chat/completions|v[01]/completions|completions?|responses|messages|api/chat|api/generate|infill|invocations"
    r"|api/v1/chat)\Z"
)
_API = r"(/v[12]|/api|/api/v[01])?"
_FILE = r"/(?!v\d|api/)[\w./-]*\.(html|js|mjs|css|map|svg|png|ico|webp|woff2?|ttf|webmanifest)"
_HARMLESS = re.compile(
    rf"GET (/|/docs|/openapi\.json|{_FILE})"
    rf"|GET {_API}/(health|ping|version|props|metrics|load|tags|ps|lora-adapters|models(/.*)?)"
    rf"|POST {_API}/(tokenize|detokenize|apply-template|embed|embeddings?|rerank|reranking|pooling|classify|score|ping)"
    rf"|POST {_API}/(messages/count_tokens|responses/input_tokens|models/(load|unload)|lora-adapters|props)"
    rf"|POST {_API}/(chat/completions/input_tokens|streams/lookup|slots/\d+|models/download)"
    r"|POST /api/(show|pull|push|create|copy|blobs/[\w:-]+)"
    r"|DELETE (/api/delete|/v1/stream(/.*)?)"
    r"|(HEAD|OPTIONS) .*",
    re.DOTALL,
)


def route_of(method: str, path: str, also_harmless: Collection[str] = ()) -> str | None:
    """Return the name of a route whose answers are judged, UNKNOWN, or None for one that is known to be harmless."""
    plain = posixpath.normpath(path).lower()
    if method == "POST" and (judged := _JUDGED.search(plain)):
        return judged[1]
    # A server may not resolve dots as we do, so a path that has any is never harmless.
    is_plain = path.lower() in (plain, f"{plain}/")
    is_harmless = _HARMLESS.fullmatch(f"{method} {plain}") or plain in (each.lower() for each in also_harmless)
    return None if is_plain and is_harmless else UNKNOWN
