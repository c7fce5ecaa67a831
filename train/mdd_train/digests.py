"""Names for cached work, made from all that it depends on."""

import hashlib


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]
