"""From the guesses of a text, over all glyphs, to options within one alphabet."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache, reduce
from math import prod
from operator import add
from typing import Any, TypeVar

from puzzles.alphabets import plain_signs, tidy_word
from puzzles.marks import Mark
from puzzles.sight.choices import Option

PLAUSIBLE = 0.002
"""An alternative less likely than this is none."""
FOREIGN_BELOW = 0.05
"""A text is foreign to an alphabet if nothing in it is as likely as this."""
LEGIBLE = 0.01
"""A text that must be there is illegible when its readings within the alphabet are less likely than this together."""
NEGLIGIBLE = 1e-4
CLEAR = 0.95
CERTAIN = 0.995
"""A glyph as sure as this is not blurred enough to pass for another."""
OTHER_MEANING = 0.03
"""The chance that a mark has the rarer of two meanings that publishers give it."""
EITHER = 0.65
"""The chance of the commoner of two meanings that are both common."""

Chances = dict[str, float]

_NUMBER = re.compile("0|[1-9][0-9]{0,4}")
_AS_DIGITS, _AS_LETTERS = str.maketrans("OI", "01"), str.maketrans("01×", "OIX")
_LOOK_ALIKES = (
    (str.maketrans("OIX", "01×"), 1.0),
    (_AS_LETTERS, 1.0),
    (str.maketrans("OIXSZBGQDCT", "01×52869007"), 0.1),
    (str.maketrans("5286", "SZBG"), 0.1),
)
"""What a text outside an alphabet may stand for, and how likely: some glyphs are twins, others only alike in blur."""

_Value = TypeVar("_Value", bound=Hashable)


def narrow(text: Mark | None, convert: Callable[[str], _Value | None]) -> dict[_Value, float]:
    """The chance of each value that a text may stand for. `convert` gives None for one outside the alphabet."""
    chances: dict[_Value, float] = {}
    for guess, chance in text.guesses if text else ():
        for form, likeness in _forms(guess) if guess and chance > NEGLIGIBLE else ():
            if (likeness == 1 or chance < CERTAIN) and (value := convert(form)) is not None:
                chances[value] = chances.get(value, 0.0) + chance * likeness
                break
    return chances


@lru_cache(maxsize=4096)
def _forms(text: str) -> list[tuple[str, float]]:
    others = [(text.translate(table), likeness) for table, likeness in _LOOK_ALIKES]
    return [(text, 1.0), *(other for other in others if other[0] != text)]


def is_clear(mark: Mark | None) -> bool:
    return bool(mark and mark.value and mark.guesses[0].chance > CLEAR)


def options_of(chances: Mapping[_Value, float]) -> list[Option]:
    """The plausible values, likeliest first, with chances that add up to 1 at most."""
    total = sum(chances.values())
    ranked = sorted(chances.items(), key=lambda item: -item[1])
    return [Option(value, chance / total) for value, chance in ranked if chance >= PLAUSIBLE * total]


def or_else(chances: Mapping[_Value, float], absent: Any) -> list[Option]:
    """The options, of which one is that nothing is there."""
    return options_of({**chances, absent: max(1 - sum(chances.values()), 0.0)})


def legible(text: Mark | None, convert: Callable[[str], Hashable | None]) -> list[Option]:
    """The readings that convert to a value, likeliest first. There are none for an illegible text."""
    chances = narrow(text, convert)
    total = sum(chances.values())
    if total < LEGIBLE:
        return []
    # Knowing the alphabet removes some of the doubt, but not all of it.
    return [Option(value, chance * total**0.5) for value, chance in options_of(chances)]


def strung(parts: Sequence[Sequence[Option]], empty: Any) -> list[Option]:
    """The likeliest values of some parts added up, and then the same with each other value of one part."""
    best = [options[0] for options in parts]
    rows = [best, *([*best[:i], other, *best[i + 1 :]] for i, options in enumerate(parts) for other in options[1:])]
    return [Option(reduce(add, (one.value for one in row), empty), prod(one.chance for one in row)) for row in rows]


def distinct(options: Iterable[Option]) -> list[Option]:
    """The first option for each value, with the chances cut down to add up to at most 1."""
    kept: list[Option] = []
    for option in options:
        if all(option.value != other.value for other in kept):
            kept.append(option)
    total = max(sum(option.chance for option in kept), 1.0)
    return [Option(value, chance / total) for value, chance in kept]


def as_digits(text: str) -> str:
    return plain_signs(text).upper().translate(_AS_DIGITS)


def as_letters(text: str) -> str:
    return tidy_word(text.translate(_AS_LETTERS))


def number_in(allowed: range) -> Callable[[str], str | None]:
    """Passes the texts that are one of some numbers."""
    return lambda text: text if _NUMBER.fullmatch(text) and int(text) in allowed else None


def as_count(text: str) -> int | None:
    digits = as_digits(text)
    return int(digits) if re.fullmatch("0|[1-9][0-9]{0,5}", digits) else None


def as_integer(text: str) -> int | None:
    digits = as_digits(text)
    return int(digits) if re.fullmatch("0|-?[1-9][0-9]{0,8}", digits) else None


def as_letter(text: str) -> str | None:
    letters = text.upper().translate(_AS_LETTERS)
    return letters if len(letters) == 1 and letters.isalpha() else None
