"""A record's objects, each of which notes the keys that were read. What is left over can then be found exactly."""

from collections.abc import Collection, Iterator
from typing import Any, Literal, NamedTuple

from mdd_edge.traces.values import is_empty, name_of

# The model was given it, or wrote it. At a record's top level, it could be either or neither.
Side = Literal["given", "written"]


class Node(dict[str, Any]):
    """`take` and `first` read a key, and `get` opens it for a layout's expression. `raw` is for looking only."""

    def __init__(self, raw: dict[str, Any]) -> None:
        super().__init__(raw)
        self.raw = raw
        self.side: Side | None = None
        self.is_settled = False
        self.bookkeeping: Collection[str] = ()
        self.ignored: Collection[str] = ()  # here, and at any depth below
        self.opened: dict[str, Any] = {}
        self.taken: set[str] = set()
        self.made: list[Any] = []  # what was built from it, such as the JSON in one of its strings
        self.picked: set[int | str] = set()  # the ids of plain values that an expression gave, and the texts it names

    def get(self, key: str, default: Any = None) -> Any:
        if key not in self.opened and key in self:
            self.opened[key] = tracked(self[key])
        return self.opened.get(key, default)

    def all_opened(self) -> dict[str, Any]:
        return {key: self.get(key) for key in self}

    def values(self) -> Any:
        return self.all_opened().values()

    def take(self, key: str) -> Any:
        self.taken.add(key)
        return self.get(key)

    def first(self, *keys: str) -> Any:
        """Take the first of these that holds anything."""
        return next((self.take(key) for key in keys if key in self and not is_empty(self[key])), None)

    def adopt(self, value: Any) -> Any:
        own = tracked(value)
        self.made.append(own)
        return own

    def pick(self, value: Any) -> None:
        if isinstance(value, list):
            for item in value:
                self.pick(item)
        elif type(value) is dict:
            self.pick(list(value.values()))
        else:
            self.picked.add(id(value))


def tracked(value: Any) -> Any:
    if isinstance(value, list):
        return [tracked(item) for item in value]
    return Node(value) if type(value) is dict else value


def whole(value: Any) -> Any:
    """Return it as plain JSON, for a caller that reads all of it."""
    if isinstance(value, list):
        return [whole(item) for item in value]
    if isinstance(value, Node):
        value.is_settled = True
        return {key: whole(inner) for key, inner in value.raw.items()}
    return value


class Leftover(NamedTuple):
    path: tuple[str, ...]
    value: Any
    side: Side | None


def is_among(key: str, names: Collection[str]) -> bool:
    """A name that ends in * stands for a namespace, as in gen_ai.usage.*"""
    return name_of(key) in names or any(key.startswith(name[:-1]) for name in names if name.endswith("*"))


class _Scope(NamedTuple):
    """What an object inherits from those around it."""

    ignored: Collection[str]
    path: tuple[str, ...] = ()
    side: Side | None = None
    picked: Collection[int | str] = ()
    is_muted: bool = False  # A layout took something from under a key, and ignores the rest of it.


def _within(value: Any, scope: _Scope, is_read: bool) -> Iterator[Leftover]:
    """An expression can open a plain value and still not use it, as `a.b` does where `a` is text."""
    if isinstance(value, Node):
        yield from () if value.is_settled else _in_node(value, scope)
    elif isinstance(value, list):
        for item in value:
            yield from _within(item, scope, is_read)
    elif not (is_read or scope.is_muted or is_empty(value) or id(value) in scope.picked or value in scope.picked):
        yield Leftover(scope.path, value, scope.side)


def _in_node(node: Node, outer: _Scope) -> Iterator[Leftover]:
    node.is_settled = True
    scope = _Scope(
        ignored={*outer.ignored, *node.ignored} if node.ignored else outer.ignored,
        path=outer.path,
        side="given" if outer.side == "given" else node.side or outer.side,
        picked={*outer.picked, *node.picked} if node.picked else outer.picked,
        is_muted=outer.is_muted and not node.bookkeeping,
    )
    yield from _within(node.made, scope, is_read=True)
    for key, value in node.raw.items():
        if is_empty(value) or (key in node.taken and isinstance(value, str)):
            continue
        is_known = scope.is_muted or name_of(key) in node.bookkeeping or is_among(key, scope.ignored)
        if key in node.opened:
            inner = scope._replace(path=(*scope.path, key), is_muted=is_known)
            yield from _within(node.opened[key], inner, is_read=key in node.taken)
        elif is_known:
            whole(value)  # A rewritten message shares its objects with the original.
        else:
            yield Leftover((*scope.path, key), whole(value), scope.side)


def leftovers(node: Node, ignored: Collection[str]) -> Iterator[Leftover]:
    """Yield what nobody has read and nobody knows, each thing once."""
    return _within(node, _Scope(ignored), is_read=True)
