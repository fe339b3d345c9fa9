"""What an editor asks for at one spot of a puzzle."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from puzzles.puzzle import Address

Choices = tuple[tuple[str, str], ...]
"""Each button's value and its caption."""

PRESENT = "yes"
EMPTY = ("", "Empty")


class Form(NamedTuple):
    label: str
    choices: Choices = ()
    hint: str | None = None
    """What may be typed. None if only the choices will do."""
    long: bool = False
    parts: tuple[Choices, ...] = ()
    """Rows of buttons that each change one part of the answer, and leave the rest."""


class Question(NamedTuple):
    at: Address
    """Where the answer goes: an address, or a layer's `handle` and two numbers."""
    form: Form


def as_they_are(values: Iterable[object]) -> Choices:
    return tuple((str(value), str(value)) for value in values)


DIGITS = as_they_are(range(10))
ARROW_BUTTONS = (("^", "↑"), (">", "→"), ("v", "↓"), ("<", "←"))
