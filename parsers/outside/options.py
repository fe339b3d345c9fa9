"""What a label may stand for, within one alphabet."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import reduce
from math import prod
from operator import add
from typing import Any

from parsers.inside import alphabet
from parsers.reading import Option
from puzzles.alphabets import plain_signs, tidy_word
from vision.evidence import Label

LEGIBLE = 0.01
"""A label is illegible when all its readings within the alphabet are less likely than this together."""
_AS_DIGITS = str.maketrans("OI", "01")
_AS_LETTERS = str.maketrans("01×", "OIX")


def options_of(label: Label | None, convert: Callable[[str], Hashable | None]) -> list[Option]:
    """The readings that convert to a value, likeliest first. There are none for an illegible label."""
    chances = alphabet.narrow(label, convert) if label else {}
    total = sum(chances.values())
    if total < LEGIBLE:
        return []
    # Knowing the alphabet removes some of the doubt, but not all of it.
    return [Option(value, chance * total**0.5) for value, chance in alphabet.options_of(chances)]


def joined(parts: Sequence[Sequence[Option]], empty: Any) -> list[Option]:
    """The likeliest values of some parts added up, and then the same with each other value of one part."""
    best = [options[0] for options in parts]
    rows = [best, *([*best[:i], other, *best[i + 1 :]] for i, options in enumerate(parts) for other in options[1:])]
    return [Option(reduce(add, (one.value for one in row), empty), prod(one.chance for one in row)) for row in rows]


def as_digits(text: str) -> str:
    return plain_signs(text).upper().translate(_AS_DIGITS)


def as_letters(text: str) -> str:
    return tidy_word(text.translate(_AS_LETTERS))


def count(text: str) -> int | None:
    digits = as_digits(text)
    return int(digits) if re.fullmatch("0|[1-9][0-9]{0,5}", digits) else None


def integer(text: str) -> int | None:
    digits = as_digits(text)
    return int(digits) if re.fullmatch("0|-?[1-9][0-9]{0,8}", digits) else None


def letter(text: str) -> str | None:
    letters = text.upper().translate(_AS_LETTERS)
    return letters if len(letters) == 1 and letters.isalpha() else None


def distinct(options: Iterable[Option]) -> list[Option]:
    """The first option for each value, with the chances cut down to add up to at most 1."""
    kept: list[Option] = []
    for option in options:
        if all(option.value != other.value for other in kept):
            kept.append(option)
    total = max(sum(option.chance for option in kept), 1.0)
    return [Option(value, chance / total) for value, chance in kept]
