"""Where downloads, converted models and hidden states are kept between runs."""

import os
from pathlib import Path


def cache_home() -> Path:
    """Private to its owner: text can be recovered from hidden states."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    home = Path(os.environ.get("MDD_CACHE") or user_cache / "mdd-edge")
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    return home
