"""Fills the templates. Whatever is put into one is escaped, and can hide or reorder nothing."""

import base64
import hashlib
import re
from importlib.resources import files
from typing import Any

import jinja2
from markupsafe import Markup

from mdd_edge.review.report import MAX_NOTE, finding_name, labels_of
from mdd_edge.state.times import when

# Controls, overrides of the direction of writing, and what is no character. Joiners and fixed spaces are ordinary text.
_ILLEGIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_SHELL_ADVICE = re.compile(r"`mdd-edge |\s--\w")
_STYLE = files(__package__).joinpath("templates/style.css").read_text()
_SCRIPT = files(__package__).joinpath("templates/keys.js").read_text()


def _hash_source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


CONTENT_POLICY = (
    f"default-src 'none'; style-src {_hash_source(_STYLE)}; script-src {_hash_source(_SCRIPT)}; "
    "form-action 'self'; base-uri 'none'"
)


def legible(text: str) -> str:
    return _ILLEGIBLE.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def without_commands(message: str) -> str:
    """Leave out the advice that only someone with a shell could follow."""
    sentences = re.split(r"(?<=[.;:]) ", message)
    kept = [sentence for sentence in sentences if not _SHELL_ADVICE.search(sentence)]
    plain = " ".join(kept).replace("`", "").rstrip(".;:")
    if len(kept) == len(sentences):
        return f"{plain}."
    return f"{plain or 'Something needs attention'}. Tell whoever runs the monitor."


def _finished(value: Any) -> Any:
    return type(value)(legible(str(value))) if isinstance(value, str) else value


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__), autoescape=True, undefined=jinja2.StrictUndefined, finalize=_finished
)
_TEMPLATES.globals.update(
    STYLE=Markup(_STYLE),
    SCRIPT=Markup(_SCRIPT),
    CONTENT_POLICY=CONTENT_POLICY,
    MAX_NOTE=MAX_NOTE,
    finding_name=finding_name,
    labels_of=labels_of,
)
_TEMPLATES.filters.update(
    when=lambda moment: when(moment) + (" UTC" if "T" in moment else ""),
    thousands="{:,}".format,
    without_commands=without_commands,
)


def render(name: str, /, **values: Any) -> bytes:
    return _TEMPLATES.get_template(f"{name}.html").render(values).encode()
