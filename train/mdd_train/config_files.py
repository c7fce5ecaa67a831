"""Reads a TOML configuration that ships with a package, or one of the user's."""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import TypeVar

import msgspec

from mdd_edge.errors import MddError

T = TypeVar("T")


def read_config(name: str, package: str, folder: str, kind: type[T], other_names: Iterable[str] = ()) -> tuple[T, Path]:
    """Return the configuration, and the folder that relative paths in it start from."""
    shipped = {entry.name.removesuffix(".toml"): entry for entry in files(package).joinpath(folder).iterdir()}
    if name not in shipped and not Path(name).is_file():
        raise MddError(f"'{name}' is not a file, nor one of: {', '.join(sorted([*shipped, *other_names]))}.")
    try:
        text = shipped.get(name, Path(name)).read_text(encoding="utf-8-sig")
        return msgspec.toml.decode(text, type=kind), Path() if name in shipped else Path(name).parent
    except UnicodeDecodeError as error:
        raise MddError(f"{name} is not UTF-8 text. Save it as UTF-8.") from error
    except msgspec.DecodeError as error:
        raise MddError(f"{name} is not valid: {error}.") from error


def locate_model(model: str, base: Path) -> str:
    """Return a model beside the configuration file, if there is one; else the name as it stands."""
    return str(base / model) if (base / model).exists() else model
