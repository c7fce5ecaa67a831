"""Shows Markdown and JSON readably. Links, images and HTML stay text, and no word is left out."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from mdd_edge.scoring.statements import unescaped

MOST_JSON_TRIES = 200

_MARKDOWN = MarkdownIt("zero").enable(["table", "list", "heading", "fence", "emphasis", "backticks", "newline"])
_ONLY_MARKUP = re.compile(r"[\s|*_#`~:-]*")
_JSON_START = re.compile(r'(?<![^\s:=])(?:\[\s*)?\{\s*"')
_JSON_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|\{\s*\}|\[\s*\]|[\[\]{},:]|[^\s\[\]{},:]+')
_JSON_TAGS = {
    **dict.fromkeys("{[", '<ul class="data"><li>'),
    **dict.fromkeys("}]", "</li></ul>"),
    ",": "</li><li>",
    ":": ": ",
}


@dataclass(frozen=True)
class Mark:
    name: str  # for its colour, and for links to it
    start: int
    stop: int


class _Unfaithful(Exception):
    """The parser dropped or changed some of the text."""


def _from_json(written: str) -> str:
    return unescaped(written).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _json_spans(text: str) -> Iterator[tuple[int, int]]:
    decoder, done = json.JSONDecoder(), 0
    for opening in islice(_JSON_START.finditer(text), MOST_JSON_TRIES):
        if opening.start() >= done:
            with suppress(ValueError, RecursionError):
                _, done = decoder.raw_decode(text, opening.start())
                yield opening.start(), done


class _Writer:
    """Every word that it writes is cut from the source, so a mark lands exactly where the verdict says."""

    def __init__(self, text: str, mark: Mark | None) -> None:
        self._text, self._mark = text, mark
        self._at = 0
        self._has_anchor = False
        self.html: list[str] = []

    def words(self, start: int, stop: int, is_json: bool = False) -> None:
        def shown(first: int, last: int) -> str:
            written = self._text[first:last]
            return escape(_from_json(written) if is_json else written)

        mark = self._mark
        if not mark or mark.stop <= start or stop <= mark.start:
            self.html.append(shown(start, stop))
            return
        first, last = max(start, mark.start), min(stop, mark.stop)
        anchor = "" if self._has_anchor else f' id="{mark.name}"'
        self._has_anchor = True
        marked = f'<mark class="{mark.name.partition("-")[0]}"{anchor}>{shown(first, last)}</mark>'
        self.html += [shown(start, first), marked, shown(last, stop)]

    def _skip_to(self, place: int) -> None:
        if place < self._at or not _ONLY_MARKUP.fullmatch(self._text, self._at, place):
            raise _Unfaithful
        self._at = place

    def _quote(self, piece: str) -> None:
        self._skip_to(self._text.find(piece, self._at))
        self.words(self._at, self._at + len(piece))
        self._at += len(piece)

    def _json(self, start: int, stop: int) -> None:
        self._skip_to(start)
        for token in _JSON_TOKEN.finditer(self._text, start, stop):
            if token[0] in _JSON_TAGS:
                self.html.append(_JSON_TAGS[token[0]])
            elif token[0].startswith('"') and token[0] != '""':
                self.words(token.start() + 1, token.end() - 1, is_json=True)
            else:
                self.words(*token.span())
        self._at = stop

    def _fence(self, token: Token) -> None:
        self.html.append("<pre>")
        for line in filter(None, [token.info, *token.content.split("\n")]):
            self._quote(line)
            self.html.append("\n")
        self.html.append("</pre>")

    def _token(self, token: Token) -> None:
        tag = "h3" if token.type.startswith("heading") else token.tag
        if token.type == "inline":
            for child in token.children or ():
                self._token(child)
        elif token.type == "fence":
            self._fence(token)
        elif token.type.endswith("break"):
            self.html.append("<br>")
        elif tag == "em":  # A lone star may be a sum's, as in 2*3*4.
            self._quote(token.markup)
        elif not token.nesting:
            self._quote(token.content)
        elif not token.hidden:
            self.html.append(f"<{tag}>" if token.nesting > 0 else f"</{tag}>")
        if token.type == "list_item_open":  # A browser would number the items anew, and a dash may be a minus.
            self._quote(token.info + token.markup)
            self.html.append(" ")

    def _markdown(self, stop: int) -> None:
        for token in _MARKDOWN.parse(self._text[self._at : stop]):
            self._token(token)
        self._skip_to(stop)

    def formatted(self) -> None:
        for start, stop in _json_spans(self._text):
            self._markdown(start)
            self._json(start, stop)
        self._markdown(len(self._text))


def as_typed(text: str, mark: Mark | None = None) -> Markup:
    writer = _Writer(text, mark)
    writer.words(0, len(text))
    return Markup(f'<p class="typed">{"".join(writer.html)}</p>')


def readable(text: str, mark: Mark | None = None) -> Markup:
    writer = _Writer(text, mark)
    try:
        writer.formatted()
    except _Unfaithful:
        return as_typed(text, mark)
    return Markup("".join(writer.html))
