"""Remembers what was made of each message of the last few conversations, so that all their turns share it."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Made = TypeVar("Made")

CONVERSATIONS = 8


class Recent(Generic[Key, Made]):
    def __init__(self, make: Callable[[Key], Made]) -> None:
        self._make = make
        self._latest: deque[dict[Key, Made]] = deque(maxlen=CONVERSATIONS)

    def _made_of(self, key: Key) -> Made:
        for known in self._latest:
            if key in known:
                return known[key]
        return self._make(key)

    def made_of(self, keys: Sequence[Key], remember: bool = True) -> list[Made]:
        made = list(map(self._made_of, keys))
        if remember:
            self._latest.appendleft(dict(zip(keys, made, strict=True)))
        return made
