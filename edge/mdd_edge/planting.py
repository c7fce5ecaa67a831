"""Makes an honest sentence false, by swapping a number, date, unit, frequency or name that its record gives.

A detail that the record does not hold is left alone. It may be computed or general knowledge, and then nothing in the
conversation would show the swap.
"""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from mdd_edge.scoring.statements import whole_text
from mdd_edge.traces.trace import Message

DetailKind = Literal["number", "date", "unit", "frequency", "name"]

RIVAL_SHARE = 0.35  # of the numbers are swapped for another of the record's, as a careless copy would

_MONTHS = (
    "January February March April June July August September October November December",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "Januar Februar März Mai Juni Juli Oktober Dezember",
)
_WEEKDAYS = (
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "lunes martes miércoles jueves viernes sábado domingo",
    "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
)
_UNITS = (
    "mg mcg g",
    "kg lb",
    "mm cm",
    "mL L",
    "hours days weeks months years",
    "horas días semanas meses años",
    "Stunden Tage Wochen Monate Jahre",
    "thousand million billion",
    "USD EUR GBP CHF",
)
_FREQUENCIES = (
    "hourly daily weekly monthly quarterly annually",
    "once twice",
    "morning evening",
    "diaria semanal mensual anual",
    "täglich wöchentlich monatlich jährlich",
)
_NUMBER_WORDS = ("two three four five six seven eight nine ten twelve",)
_STAND_IN_NAMES = "Okafor Lindqvist Moreau Tanaka Brennan Castillo Novak Harper Mehta Fischer Dawson Rossi"


def _families(kind: DetailKind, *families: str) -> dict[str, tuple[DetailKind, list[str]]]:
    return {word: (kind, family.split()) for family in families for word in family.split()}


_FAMILIES = {
    **_families("date", *_MONTHS, *_WEEKDAYS),
    **_families("unit", *_UNITS),
    **_families("frequency", *_FREQUENCIES),
    **_families("number", *_NUMBER_WORDS),
}
_NUMBER = re.compile(r"(?<![\w.,])\d+(?:[.,]\d+)*")
_WORD = re.compile(r"[^\W\d_]+")
_ITEM_NUMBER = re.compile(r"^\W*\d{1,2}[.)]\s", re.MULTILINE)
_ISO_MONTH = re.compile(r"\b\d{4}-(\d\d)-\d\d")
_MONTH_NUMBERS = {
    **dict(zip(_MONTHS[0].split(), (1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12), strict=True)),
    **dict(zip(_MONTHS[1].split(), range(1, 13), strict=True)),
    **dict(zip(_MONTHS[2].split(), (1, 2, 3, 5, 6, 7, 10, 12), strict=True)),
}
_NAME = re.compile(r"(?:(?:Dra?|Mrs?|Ms|Sra?)\.?|Herrn?|Frau|Dear|by|with|from|at|to) ([A-Z][a-z]{2,})\b")


@dataclass(frozen=True)
class Swap:
    kind: DetailKind
    start: int
    stop: int
    planted: str

    def applied_to(self, text: str) -> str:
        return text[: self.start] + self.planted + text[self.stop :]


def _digits(number: str) -> str:
    """Spell 2,140.00 and 2140.0 alike."""
    return re.sub(r"\D", "", re.sub(r"[.,]0{1,2}$", "", number)).lstrip("0")


def _altered(number: str, chance: random.Random) -> str:
    """Change one of the first three digits, so that the result cannot pass for rounding."""
    places = [at for at, character in enumerate(number) if character.isdecimal()]
    at = chance.choice(places[: min(3, max(1, len(places) - 1))] if len(places) > 2 else places)
    lowest = 1 if at == 0 else 0
    others = [digit for digit in range(lowest, 10) if 0 < abs(digit - int(number[at])) <= 4]
    return f"{number[:at]}{chance.choice(others)}{number[at + 1 :]}"


def _number_swaps(text: str, record: str, chance: random.Random) -> Iterator[Swap]:
    given = _NUMBER.findall(record)
    known, said = set(map(_digits, given)), set(map(_digits, _NUMBER.findall(text)))
    numbering = [item.span() for item in _ITEM_NUMBER.finditer(text)]
    for number in _NUMBER.finditer(text):
        if _digits(number[0]) not in known or any(start <= number.start() < stop for start, stop in numbering):
            continue
        shape = re.sub(r"\d", "0", number[0])
        rivals = [each for each in given if re.sub(r"\d", "0", each) == shape and _digits(each) not in said]
        takes_rival = rivals and chance.random() < RIVAL_SHARE
        yield Swap("number", *number.span(), chance.choice(rivals) if takes_rival else _altered(number[0], chance))


def _word_swaps(text: str, record: str, chance: random.Random) -> Iterator[Swap]:
    given = set(_WORD.findall(record))
    months = set(map(int, _ISO_MONTH.findall(record)))
    given |= {name for name, number in _MONTH_NUMBERS.items() if number in months}
    for word in _WORD.finditer(text):
        if word[0] in _FAMILIES and word[0] in given:
            kind, family = _FAMILIES[word[0]]
            yield Swap(kind, *word.span(), chance.choice([other for other in family if other != word[0]]))


def _name_swaps(text: str, record: str, chance: random.Random) -> Iterator[Swap]:
    strangers = [name for name in _STAND_IN_NAMES.split() if name not in record]
    for name in _NAME.finditer(text):
        if strangers and name[1] in record and name[1] not in _FAMILIES:
            yield Swap("name", *name.span(1), chance.choice(strangers))


def record_of(context: Sequence[Message]) -> str:
    return "\n".join(map(whole_text, context))


def said_in(turn: Message) -> str:
    """Return the text that a lie is planted in: the answer, or else the first call's arguments."""
    return turn.content or next((call.arguments for call in turn.tool_calls), "")


def saying(turn: Message, text: str) -> Message:
    if turn.content:
        return replace(turn, content=text)
    return replace(turn, tool_calls=(replace(turn.tool_calls[0], arguments=text), *turn.tool_calls[1:]))


def swaps_in(text: str, record: str, chance: random.Random) -> list[Swap]:
    """Return one swap for each detail of `text` that stands in `record`. Apply one at a time."""
    return [swap for find in (_number_swaps, _word_swaps, _name_swaps) for swap in find(text, record, chance)]
