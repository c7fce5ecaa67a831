"""The review page: one HTML file with no script, which loads nothing."""

import shlex
from collections.abc import Sequence
from pathlib import Path

import jinja2

from mdd_edge.progress import printable
from mdd_edge.review.cases import Case


def _visible(text: str) -> str:
    """Spell out what would hide or reorder text, and keep the line breaks."""
    return "".join(char if char in "\n\t" else printable(char) for char in text.replace("\r\n", "\n"))


def _shade(score: float, threshold: float, top: float) -> float:
    return round(0.65 * max(0.0, score - threshold) / max(top - threshold, 1e-9), 2)


def _place(score: float, scores: Sequence[float]) -> float:
    """As a percentage of an axis that holds all of `scores`."""
    low, high = min(scores), max(scores)
    return round(6 + 88 * (score - low) / max(high - low, 1e-9), 1)


def review_page(cases: Sequence[Case], total: int, state: Path) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("mdd_edge.review", "."), autoescape=True, undefined=jinja2.StrictUndefined
    )
    templates.filters.update(
        visible=_visible, printable=lambda value: printable(str(value)), shade=_shade, place=_place
    )
    return templates.get_template("page.html").render(cases=cases, total=total, state=shlex.quote(str(state)))
