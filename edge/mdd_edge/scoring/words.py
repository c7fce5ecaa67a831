"""Matches a sentence with the passages that share its rarest words."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence

# A word counts by its first five letters, and two neighbouring characters count as a word where there are no spaces.
_WORD = re.compile(r"(?=([\u3040-\u9fff]{2}))|(?:(\d+)|([^\W\d_\u3040-\u9fff]{3,5})[^\W\d_\u3040-\u9fff]*)")


def words_of(text: str) -> frozenset[str]:
    return frozenset(map("".join, _WORD.findall(text.casefold())))


class WordIndex:
    def __init__(self, passages: Sequence[frozenset[str]]) -> None:
        self._passages = passages
        self._holders: defaultdict[str, list[int]] = defaultdict(list)
        for at, words in enumerate(passages):
            for word in words:
                self._holders[word].append(at)

    def _rarity(self, word: str) -> float:
        return math.log((1 + len(self._passages)) / len(self._holders[word]))

    def oddness(self, at: int) -> float:
        words = self._passages[at]
        return math.fsum(map(self._rarity, words)) / max(1, len(words))

    def matches(self, sentence: str, most_holders: float = math.inf) -> dict[int, float]:
        """Give each passage the summed rarity of the words that it shares, but for those that too many hold."""
        shared: defaultdict[int, float] = defaultdict(float)
        for word in sorted(words_of(sentence) & self._holders.keys()):
            if len(self._holders[word]) <= most_holders:
                for at in self._holders[word]:
                    shared[at] += self._rarity(word)
        return shared
