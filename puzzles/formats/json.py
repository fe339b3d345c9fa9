"""A puzzle to and from JSON values."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from puzzles import clues, expect
from puzzles.addresses import fault
from puzzles.alphabets import tidy_clue
from puzzles.catalogue import CATALOGUE, Catalogue
from puzzles.errors import MalformedPuzzleError, shown
from puzzles.formats import values
from puzzles.formats.entries import plain_entry, tidy_entries
from puzzles.genre import Genre
from puzzles.grid import SIDES
from puzzles.keys import has_released_key, tidied
from puzzles.puzzle import KEY_NAMES, Address, Cage, Dot, Equation, Marker, OutsideClue, Puzzle
from puzzles.validate import validate

NEWEST_FORMAT = 2
"""Of the JSON and text formats."""

_FORMAT_2_KEYS = KEY_NAMES[KEY_NAMES.index("variants") :]

Warn = Callable[[str], None]


def format_of(puzzle: Puzzle) -> int:
    """The oldest format that holds the puzzle. A release that knows only format 1 would ignore the later keys."""
    return 2 if any(map(puzzle.has, _FORMAT_2_KEYS)) or not has_released_key(puzzle) else 1


def check_format(version: object) -> None:
    """Refuses a format version that this release does not know."""
    if (number := values.integer(version, ("format",))) > NEWEST_FORMAT:
        raise fault(
            ("format",), f"version {shown(number)} is newer than {NEWEST_FORMAT}, the last known; upgrade puzzlelens"
        )
    if number < 1:
        raise fault(("format",), "versions start at 1")


def puzzle_from_json(data: object, warn: Warn = lambda message: None, catalogue: Catalogue = CATALOGUE) -> Puzzle:
    """The validated puzzle that a JSON object describes. `warn` is told of each unknown key."""
    puzzle = draft_from_json(data, warn, catalogue)
    if puzzle.entries:
        validate(replace(puzzle, entries=()))
        puzzle = replace(puzzle, entries=tidy_entries(puzzle))
    validate(puzzle)
    return puzzle


def draft_from_json(data: object, warn: Warn = lambda message: None, catalogue: Catalogue = CATALOGUE) -> Puzzle:
    """Like `puzzle_from_json`, but the puzzle may be incomplete or faulty."""
    if not isinstance(data, Mapping):
        raise MalformedPuzzleError(f"a puzzle is a JSON object, not {shown(data)}")
    keys = {str(key).strip().lower(): value for key, value in data.items() if value is not None}
    check_format(keys.pop("format", 1))
    for key in ("genre", "rows", "cols"):
        if key not in keys:
            raise fault((key,), "is missing")
    catalogue.known(values.text(keys["genre"], ("genre",)))
    for key in [key for key in keys if key not in KEY_NAMES]:
        warn(f"{_unknown(key)}; it is ignored")
        del keys[key]
    return with_keys(Puzzle("", 0, 0, catalogue=catalogue), keys)


def with_keys(puzzle: Puzzle, keys: Mapping[str, Any]) -> Puzzle:
    """The puzzle with some keys replaced by JSON values; null empties one. The result is not validated."""
    for key in keys:
        if key not in KEY_NAMES:
            raise MalformedPuzzleError(_unknown(key))
    catalogue = puzzle.catalogue
    slug = catalogue.known(values.text(keys["genre"], ("genre",))).slug if "genre" in keys else puzzle.genre
    variants = variant_slugs(keys["variants"], catalogue) if "variants" in keys else puzzle.variants
    genre = catalogue.definition(slug, variants)
    rows, cols = (values.integer(keys.get(key, getattr(puzzle, key)), (key,)) for key in ("rows", "cols"))
    expect.size(rows, cols)
    # Layers that are empty are left out, so that they follow a change of size.
    fields = {key: getattr(puzzle, key) for key in KEY_NAMES if puzzle.has(key)}
    readers = _readers(catalogue, slug, variants)
    for key, value in keys.items():
        if value is None:
            fields.pop(key, None)
        elif key in readers:
            fields[key] = readers[key](value, (key,))
    for far, near in (("right", "left"), ("bottom", "top")) if genre.outside else ():
        kept_near = genre.outside and far not in genre.outside.sides
        if kept_near and far in fields and all(clue is None for clue in fields.get(near, ())):
            fields[near] = fields.pop(far)
    fields.update(genre=slug, variants=variants, rows=rows, cols=cols)
    return Puzzle(**fields, catalogue=catalogue)


def variant_slugs(value: Any, catalogue: Catalogue) -> tuple[str, ...]:
    """The sorted slugs of the variants that a JSON value names."""
    names = values.each(values.text)([value] if isinstance(value, str) else value or [], ("variants",))
    return tuple(sorted({catalogue.known_variant(name).slug for name in names}))


def puzzle_to_json(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle as a JSON object, without its empty keys. It names its format if that is not 1."""
    version = {"format": number} if (number := format_of(puzzle)) > 1 else {}
    return version | {key: to_json(getattr(puzzle, key)) for key in KEY_NAMES if puzzle.has(key)}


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


def _unknown(key: str) -> str:
    near = difflib.get_close_matches(key[:100], KEY_NAMES, n=1, cutoff=0.7)
    return f"{shown(key)} is not a key of a puzzle" + (f" (did you mean {near[0]}?)" if near else "")


def _outside(genre: Genre, value: Any, at: Address) -> OutsideClue:
    return None if value in (None, "", []) else (genre.outside or clues.COUNTS).from_json(value, at)


def _matrix(tidy: Callable[[str], str]) -> values.Reader:
    return values.each(values.each(lambda value, at: "" if value is None else tidy(values.text(value, at))))


@lru_cache(maxsize=256)
def _readers(catalogue: Catalogue, slug: str, variants: tuple[str, ...]) -> dict[str, values.Reader]:
    genre = catalogue.definition(slug, variants)
    return {
        **{key: read for layer in clues.layers_for(genre) for key, read in layer.readers.items()},
        **dict.fromkeys(SIDES, values.each(lambda value, at: _outside(genre, value, at))),
        "cells": _matrix(lambda text: tidy_clue(genre, text)),
        "entries": _matrix(plain_entry),
        "strict": values.flag,
        "key": lambda value, at: tidied(values.text(value, at)),
    }
