"""A puzzle to and from JSON values."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Mapping
from typing import Any

from puzzles import clues
from puzzles.addresses import fault
from puzzles.alphabets import plain_signs, tidy_clue, tidy_letters, tidy_operation, tidy_word
from puzzles.catalogue import CATALOGUE
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.genre import Genre, Outside
from puzzles.grid import SIDES, Cell
from puzzles.keys import tidied
from puzzles.puzzle import KEY_NAMES, Address, Cage, Dot, Equation, Marker, OutsideClue, Puzzle
from puzzles.validate import check_size, validate

FORMAT = 1
"""The version of the JSON and text formats."""

Warn = Callable[[str], None]
_Reader = Callable[[Any, Address], Any]


def check_format(version: object) -> None:
    """Refuses a format version that this release does not know."""
    if (number := _integer(version, ("format",))) > FORMAT:
        raise fault(("format",), f"version {shown(number)} is newer than {FORMAT}, the last known; upgrade puzzlelens")
    if number < 1:
        raise fault(("format",), "versions start at 1")


def puzzle_from_json(data: object, warn: Warn = lambda message: None) -> Puzzle:
    """The validated puzzle that a JSON object describes. `warn` is told of each unknown key."""
    if not isinstance(data, Mapping):
        raise MalformedPuzzleError(f"a puzzle is a JSON object, not {shown(data)}")
    keys = {str(key).strip().lower(): value for key, value in data.items() if value is not None}
    check_format(keys.pop("format", FORMAT))
    for key in ("genre", "rows", "cols"):
        if key not in keys:
            raise fault((key,), "is missing")
    CATALOGUE.known(_text(keys["genre"], ("genre",)))
    for key in [key for key in keys if key not in KEY_NAMES]:
        warn(f"{_unknown(key)}; it is ignored")
        del keys[key]
    puzzle = with_keys(Puzzle("", 0, 0), keys)
    validate(puzzle)
    return puzzle


def with_keys(puzzle: Puzzle, keys: Mapping[str, Any]) -> Puzzle:
    """The puzzle with some keys replaced by JSON values; null empties one. The result is not validated."""
    for key in keys:
        if key not in KEY_NAMES:
            raise MalformedPuzzleError(_unknown(key))
    genre = CATALOGUE.known(_text(keys["genre"], ("genre",))) if "genre" in keys else puzzle.definition
    rows, cols = (_integer(keys.get(key, getattr(puzzle, key)), (key,)) for key in ("rows", "cols"))
    check_size(rows, cols)
    # Layers that are empty are left out, so that they follow a change of size.
    fields = {key: getattr(puzzle, key) for key in KEY_NAMES if _is_given(puzzle, key)}
    readers = _readers(genre)
    for key, value in keys.items():
        if value is None:
            fields.pop(key, None)
        elif key in readers:
            fields[key] = readers[key](value, (key,))
    if genre.outside in (clues.COUNTS, clues.LINE_RUNS):
        for far, near in (("right", "left"), ("bottom", "top")):
            if far in fields and all(clue is None for clue in fields.get(near, ())):
                fields[near] = fields.pop(far)
    fields.update(genre=genre.slug, rows=rows, cols=cols)
    return Puzzle(**fields)


def puzzle_to_json(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle as a JSON object, without its empty keys."""
    return {key: to_json(getattr(puzzle, key)) for key in KEY_NAMES if _is_given(puzzle, key)}


def to_json(value: object) -> Any:
    """Any part of a puzzle, or an address, as a JSON value."""
    match value:
        case Dot(y, x, letter):
            return [y, x, letter] if letter else [y, x]
        case Marker(row, col):
            return {"row": row} if col is None else {"col": col} if row is None else {"cell": [row, col]}
        case Cage() | Equation():
            return {key: to_json(part) for key, part in value._asdict().items()}
        case tuple():
            return [to_json(part) for part in value]
    return value


def _is_given(puzzle: Puzzle, key: str) -> bool:
    value = getattr(puzzle, key)
    if key == "cells":
        return bool(puzzle.clues)
    if key in SIDES:
        return any(clue is not None for clue in value)
    return bool(value) or (value is not None and key in ("stars", "total"))


def _unknown(key: str) -> str:
    near = difflib.get_close_matches(key[:100], KEY_NAMES, n=1, cutoff=0.7)
    return f"{shown(key)} is not a key of a puzzle" + (f" (did you mean {near[0]}?)" if near else "")


def _expected(what: str, value: object, at: Address) -> MalformedPuzzleError:
    return fault(at, f"expected {what}, not {shown(value)}")


def _integer(value: Any, at: Address) -> int:
    if isinstance(value, str) and re.fullmatch(r"[-+]?[0-9]{1,30}", digits := plain_signs(value).strip()):
        return int(digits)
    if type(value) is int or (isinstance(value, float) and value.is_integer()):
        return int(value)
    raise _expected("a whole number", value, at)


def _text(value: Any, at: Address) -> str:
    if isinstance(value, str):
        return value
    if type(value) in (int, float):
        return str(value)
    raise _expected("a string", value, at)


def _word(value: Any, at: Address) -> str:
    return tidy_word(_text(value, at))


def _flag(value: Any, at: Address) -> bool:
    if not isinstance(value, bool):
        raise _expected("true or false", value, at)
    return value


def _items(value: Any, at: Address, what: str = "a list", lengths: tuple[int, ...] = ()) -> list[Any]:
    if not isinstance(value, list | tuple) or (lengths and len(value) not in lengths):
        raise fault(at, f"expected {what}") if isinstance(value, list) else _expected(what, value, at)
    return list(value)


def _each(read: _Reader) -> _Reader:
    return lambda value, at: tuple(read(item, (*at, i)) for i, item in enumerate(_items(value, at)))


def _object(value: Any, at: Address, required: str, *optional: str) -> Mapping[str, Any]:
    names = ", ".join((required, *optional))
    if not isinstance(value, Mapping) or required not in value:
        raise fault(at, f"expected an object with {names}")
    for key in value:
        if key != required and key not in optional:
            raise fault(at, f"{shown(key)} is not one of {names}")
    return value


def _cell(value: Any, at: Address) -> Cell:
    row, col = _items(value, at, "a cell as [row, column]", (2,))
    return _integer(row, at), _integer(col, at)


def _pair(value: Any, at: Address) -> tuple[Cell, Cell]:
    first, second = _items(value, at, "two cells", (2,))
    return _cell(first, at), _cell(second, at)


def _dot(value: Any, at: Address) -> Dot:
    y, x, letter, *_ = [*_items(value, at, "[y, x] or [y, x, letter]", (2, 3)), None]
    return Dot(_integer(y, at), _integer(x, at), "" if letter is None else _word(letter, at))


def _cage(value: Any, at: Address) -> Cage:
    cage = _object(value, at, "cells", "value", "op")
    return Cage(
        tuple(_cell(cell, at) for cell in _items(cage["cells"], at, "a list of cells")),
        None if cage.get("value") is None else _integer(cage["value"], at),
        None if cage.get("op") is None else tidy_operation(_text(cage["op"], at)) or None,
    )


def _equation(value: Any, at: Address) -> Equation:
    line = _object(value, at, "ops", "rel", "value")
    ops = tuple(tidy_operation(_text(op, at)) for op in _items(line["ops"], at, "a list of operations"))
    return Equation(ops, plain_signs(_text(line.get("rel", "="), at)).strip(), _integer(line.get("value"), at))


def _sum(value: Any, at: Address) -> tuple[str, int]:
    word, total = _items(value, at, "[word, sum]", (2,))
    return _word(word, at), _integer(total, at)


def _marker(value: Any, at: Address) -> Marker:
    match value:
        case {"cell": cell} if len(value) == 1:
            return Marker(*_cell(cell, at))
        case {"row": row} if len(value) == 1:
            return Marker(row=_integer(row, at))
        case {"col": col} if len(value) == 1:
            return Marker(col=_integer(col, at))
    raise fault(at, "expected an object with one of row, col and cell")


def _letters(value: Any, at: Address) -> str:
    if isinstance(value, list):
        return "".join(_word(letter, at) for letter in value)
    return tidy_letters(_text(value, at))


def _outside(kind: Outside | None, value: Any, at: Address) -> OutsideClue:
    if value in (None, "", []):
        return None
    if kind is clues.FIRST_LETTERS:
        return _word(value, at)
    if kind is clues.LINE_RUNS:
        return tuple(_integer(run, at) for run in (value if isinstance(value, list | tuple) else [value]))
    return _integer(value, at)


def _readers(genre: Genre) -> dict[str, _Reader]:
    return {
        **dict.fromkeys(SIDES, _each(lambda value, at: _outside(genre.outside, value, at))),
        **dict.fromkeys(("stars", "total"), _integer),
        **dict.fromkeys(("fleet", "numbers"), _each(_integer)),
        **dict.fromkeys(("words", "shape_letters"), _each(_word)),
        **dict.fromkeys(("across", "down"), _each(_equation)),
        "cells": _each(_each(lambda value, at: "" if value is None else tidy_clue(genre, _text(value, at)))),
        "regions": _each(_each(_integer)),
        "walls": _each(lambda value, at: tuple(sorted(_pair(value, at)))),
        "dots": _each(_dot),
        "less": _each(_pair),
        "cages": _each(_cage),
        "shapes": _each(lambda value, at: tuple(_text(row, at) for row in _items(value, at, "a list of rows"))),
        "starts": _each(_cell),
        "all_given": _flag,
        "letters": _letters,
        "sums": _each(_sum),
        "terms": _each(lambda value, at: plain_signs(_text(value, at)).strip().upper()),
        "key": lambda value, at: tidied(_text(value, at)),
        "markers": _each(_marker),
    }
