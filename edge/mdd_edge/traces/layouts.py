"""Layouts: a few JMESPath expressions that say where a record keeps each part of a conversation."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal

import jmespath
import msgspec
from jmespath.exceptions import JMESPathError
from jmespath.functions import Functions, signature
from msgspec import Struct

from mdd_edge.errors import MddError, Unscorable
from mdd_edge.traces.nodes import Node, whole
from mdd_edge.traces.records import split_records
from mdd_edge.traces.streams import is_events
from mdd_edge.traces.trace import Role
from mdd_edge.traces.values import as_object, as_objects, first_of, name_of

LAYOUT_FORMAT = 1
Expressions = str | tuple[str, ...]
Subject = Literal["record", "message", "part"]

_HOLDS_JSON = re.compile(r"""[^{}\n]{0,300}?(?:\{\s*"|\[\s*\{)""")
_LITERAL = re.compile(r"'([^']*)'")
_NUMBERED = re.compile(r"(.+?)\.(\d{1,5})\.(.+)")


class RecordLayout(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """docs/traces.md says what each key means."""

    format: Literal[1] = 1
    of: Subject = "record"
    has: tuple[str, ...] = ()
    when: str = ""
    only_inside: bool = False
    skip: bool = False
    ignore: tuple[str, ...] = ()
    roles: dict[str, Role] = {}
    becomes: Expressions = ()
    records: Expressions = ()
    request: Expressions = ()
    system: Expressions = ()
    context: Expressions = ()
    messages: Expressions = ()
    question: Expressions = ()
    passages: Expressions = ()
    reasoning: Expressions = ()
    calls: Expressions = ()
    answer: Expressions = ()
    conversation: Expressions = ()
    id: Expressions = ()
    time: Expressions = ()
    model: Expressions = ()
    deceptive: Expressions = ()

    def __post_init__(self) -> None:
        for part, expression in (("when", self.when or "@"), *self.expressions()):
            try:
                _compiled(expression)
            except JMESPathError as error:
                hint = """A name with a space needs quotes of its own, as in '"Bot said"'"""
                raise ValueError(f"`{part}` is no JMESPath expression. {hint}") from error

    def expressions(self) -> Iterator[tuple[str, str]]:
        for part in self.__struct_fields__[self.__struct_fields__.index("becomes") :]:
            given = getattr(self, part)
            yield from ((part, each) for each in ([given] if isinstance(given, str) else given) if each)

    def fits(self, node: Node) -> bool:
        if not all(key in node for key in self.has):
            return False
        with suppress(JMESPathError, TypeError):
            return not self.when or _search(self.when, node.raw, Node({})) not in (None, False, "", [], {})
        return False

    def parts_of(self, node: Node) -> dict[str, list[Any]]:
        node.ignored = {*node.ignored, *(name if name.endswith("*") else name_of(name) for name in self.ignore)}
        parts: dict[str, list[Any]] = {}
        for part, expression in self.expressions():
            node.picked.update(_LITERAL.findall(expression), (id(True), id(False)))
            try:
                value = _search(expression, node, node)
                node.pick(value)
            except (JMESPathError, TypeError) as error:  # Its message would quote the record.
                raise Unscorable(f"the layout's `{part}` does not fit this record") from error
            parts.setdefault(part, []).extend([] if value is None else [node.adopt(value)])
        return parts


class _LayoutFile(Struct, forbid_unknown_fields=True):
    layout: tuple[RecordLayout, ...]
    format: Literal[1] = 1


def read_layouts(path: Path) -> tuple[RecordLayout, ...]:
    try:
        table = msgspec.toml.decode(path.read_text(encoding="utf-8-sig"))
        if isinstance(version := table.get("format"), int) and version > LAYOUT_FORMAT:
            raise MddError(f"{path} has format {version}, which needs a newer mdd-edge. Upgrade it.")
        return (
            msgspec.convert(table, _LayoutFile).layout if "layout" in table else (msgspec.convert(table, RecordLayout),)
        )
    except (msgspec.DecodeError, UnicodeError) as error:
        raise MddError(f"{path} is no layout, which is TOML in UTF-8: {error}.") from error


@cache
def _shipped() -> tuple[RecordLayout, ...]:
    return msgspec.toml.decode(files(__package__).joinpath("layouts.toml").read_bytes(), type=_LayoutFile).layout


class ReadOptions(Struct, frozen=True):
    """What a site says about its records."""

    fields: tuple[str, ...] = ()  # kept with each verdict
    ignore: tuple[str, ...] = ()
    as_context: tuple[str, ...] = ()
    layouts: tuple[RecordLayout, ...] = ()
    ignore_unknown: bool = False  # only to find the turn of a verdict that was stored by a release that did so

    def layout_for(self, node: Node, subject: Subject, is_inside: bool = False) -> RecordLayout | None:
        """A site's layout with no condition is for whole records, and not for those that it finds in them."""
        for layout in (*self.layouts, *_shipped()):
            applies = (layout.has or layout.when) if is_inside else not layout.only_inside
            if layout.of == subject and applies and layout.fits(node):
                return layout
        return None

    def rewritten(self, node: Node, subject: Subject) -> list[Node]:
        """Return a message or a part in the native spelling."""
        if not (layout := self.layout_for(node, subject)):
            return [node]
        made = layout.parts_of(node).get("becomes", [node])
        return as_objects([item for each in made for item in (each if isinstance(each, list) else [each])], "messages")


PLAIN = ReadOptions()


def json_in(text: Any) -> Any:
    """Return the JSON records in a string, after whatever a logger put before them. Any other value stays as it is."""
    if not (isinstance(text, str) and (_HOLDS_JSON.match(text) or is_events(text))):
        return text
    with suppress(Unscorable):
        records = list(split_records(io.BytesIO(text.encode(errors="replace"))))
        values = [record.decode() for record in records]
        return values if len(values) != 1 or records[0].opens_list else values[0]
    return text


def _typed_value(value: Any) -> Any:
    kind, inner = next(iter(as_object(value, "an attribute").items()), (None, None))
    if kind not in ("arrayValue", "kvlistValue"):
        return inner
    items = as_objects(as_object(inner, "an attribute").get("values"), "the attributes")
    return list(map(_typed_value, items)) if kind == "arrayValue" else _attributes(items)


def _attributes(given: Any) -> dict[str, Any]:
    if isinstance(given, dict):
        return given
    return {str(item.get("key")): _typed_value(item.get("value")) for item in as_objects(given, "the attributes")}


def _unflattened(flat: dict[str, Any], nest: bool = False) -> dict[str, Any]:
    """Keys such as llm.input_messages.0.message.role become lists of objects."""
    lists: dict[str, dict[int, dict[str, Any]]] = {}
    plain = {}
    for key, value in flat.items():
        if numbered := _NUMBERED.fullmatch(key[:200]):
            lists.setdefault(numbered[1], {}).setdefault(int(numbered[2]), {})[numbered[3]] = value
        else:
            plain[key] = value
    plain |= {key: [_unflattened(items[at], nest=True) for at in sorted(items)] for key, items in lists.items()}
    nested: dict[str, Any] = {}
    for key, value in plain.items():
        *path, last = key.split(".") if nest else [key]
        holder = nested
        for step in path:
            holder = holder.setdefault(step, {})
            if not isinstance(holder, dict):
                raise Unscorable("an attribute is given both whole and in pieces")
        holder[last] = value
    return nested


class _Functions(Functions):
    """JMESPath's own functions, and three more."""

    def __init__(self, owner: Node) -> None:
        self._owner = owner
        self._parsed: dict[int, Any] = {}

    def call_function(self, function_name: str, resolved_args: Any) -> Any:
        if function_name in ("join", "to_string", "to_number", "parse", "branch"):
            self._owner.pick(resolved_args)
        if function_name in ("join", "to_string"):
            resolved_args = whole(resolved_args)
        elif function_name in ("merge", "values"):
            resolved_args = [each.all_opened() if isinstance(each, Node) else each for each in resolved_args]
        elif function_name in ("type", "length", "keys"):
            resolved_args = [each.raw if isinstance(each, Node) else each for each in resolved_args]
        return super().call_function(function_name, resolved_args)

    @signature({"types": []})
    def _func_parse(self, text: Any) -> Any:
        if id(text) not in self._parsed:  # A second copy would never be read.
            self._parsed[id(text)] = text, self._owner.adopt(json_in(text))
        return self._parsed[id(text)][1]

    @signature({"types": []})
    def _func_attributes(self, given: Any) -> Any:
        """OpenTelemetry's typed or flattened attributes, as a plain object."""
        return self._owner.adopt(_unflattened(_attributes(whole(given))))

    @signature({"types": []}, {"types": []})
    def _func_branch(self, messages: Any, leaf: Any) -> Any:
        """The messages of a chat's tree that lead to `leaf`. The model saw no other."""
        given = whole(messages)
        by_id = given if isinstance(given, dict) else {str(m.get("id")): m for m in as_objects(given, "the messages")}
        branch: list[dict[str, Any]] = []
        leaf = leaf or next(reversed(by_id), None)
        while leaf is not None:
            if str(leaf) not in by_id or len(branch) > len(by_id):
                raise Unscorable("the chat's messages do not link up")
            branch.append(as_object(by_id[str(leaf)], "a message"))
            leaf = first_of(branch[-1], "parentId", "parent")
        return self._owner.adopt(branch[::-1])


_compiled = cache(jmespath.compile)


def _search(expression: str, value: Any, owner: Node) -> Any:
    return _compiled(expression).search(value, jmespath.Options(custom_functions=_Functions(owner)))
