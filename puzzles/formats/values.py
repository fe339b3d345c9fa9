"""The parts of a puzzle from JSON values. Each reader takes a value and its address, for the message."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from puzzles.addresses import fault
from puzzles.alphabets import plain_signs, tidy_word
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.grid import Cell
from puzzles.puzzle import Address

Reader = Callable[[Any, Address], Any]


def _expected(what: str, value: object, at: Address) -> MalformedPuzzleError:
    return fault(at, f"expected {what}, not {shown(value)}")


def integer(value: Any, at: Address) -> int:
    if isinstance(value, str) and re.fullmatch(r"[-+]?[0-9]{1,30}", digits := plain_signs(value).strip()):
        return int(digits)
    if type(value) is int or (isinstance(value, float) and value.is_integer()):
        return int(value)
    raise _expected("a whole number", value, at)


def count(value: Any, at: Address) -> int | str:
    """A number, or the letter or question mark that stands for one."""
    if isinstance(value, str) and re.fullmatch("[A-Za-z?]", value.strip()):
        return value.strip().upper()
    return integer(value, at)


def text(value: Any, at: Address) -> str:
    if isinstance(value, str):
        return value
    if type(value) in (int, float):
        return str(value)
    raise _expected("a string", value, at)


def word(value: Any, at: Address) -> str:
    return tidy_word(text(value, at))


def flag(value: Any, at: Address) -> bool:
    if not isinstance(value, bool):
        raise _expected("true or false", value, at)
    return value


def items(value: Any, at: Address, what: str = "a list", lengths: tuple[int, ...] = ()) -> list[Any]:
    if not isinstance(value, list | tuple) or (lengths and len(value) not in lengths):
        raise fault(at, f"expected {what}") if isinstance(value, list) else _expected(what, value, at)
    return list(value)


def each(read: Reader) -> Reader:
    return lambda value, at: tuple(read(item, (*at, i)) for i, item in enumerate(items(value, at)))


def members(value: Any, at: Address, required: str, *optional: str) -> Mapping[str, Any]:
    names = ", ".join((required, *optional))
    if not isinstance(value, Mapping) or required not in value:
        raise fault(at, f"expected an object with {names}")
    for key in value:
        if key != required and key not in optional:
            raise fault(at, f"{shown(key)} is not one of {names}")
    return value


def cell(value: Any, at: Address) -> Cell:
    row, col = items(value, at, "a cell as [row, column]", (2,))
    return integer(row, at), integer(col, at)


def cells(value: Any, at: Address) -> tuple[Cell, ...]:
    return tuple(cell(item, at) for item in items(value, at, "a list of cells"))


def pair(value: Any, at: Address) -> tuple[Cell, Cell]:
    first, second = items(value, at, "two cells", (2,))
    return cell(first, at), cell(second, at)
