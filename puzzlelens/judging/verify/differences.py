"""The clues in which a transcription and a picture's reading differ, one by one."""

from __future__ import annotations

import difflib
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from puzzles.addresses import cell_name, describe, dot_place
from puzzles.canonical import canonical_clue
from puzzles.clues.bank import canonical_shape
from puzzles.clues.cages import canonical_cage
from puzzles.edits import drawn_borders
from puzzles.formats.json import to_json
from puzzles.grid import Border, Cell, Point, between, centre
from puzzles.puzzle import HOLE, Address, Dot, Puzzle

Layout = dict[Point, Any]
"""The clues of one layer by their place, in half cells."""

_SIMILAR_WORDS = 0.5


class Difference(NamedTuple):
    at: Address
    """In the transcription."""
    place: str
    typed: Any
    shown: Any
    read_at: Address | None
    """In the reading, for its chance."""
    layer: str = ""
    point: Point | None = None


def layouts(puzzle: Puzzle) -> dict[str, Layout]:
    """The layers that lie on or around the grid."""
    genre = puzzle.definition
    edges = {"top": (-1, None), "bottom": (puzzle.rows, None), "left": (None, -1), "right": (None, puzzle.cols)}
    layers: dict[str, Layout] = {side: {} for side in edges}
    for (side, line), clue in replace(
        puzzle, **(genre.outside.canonical(puzzle) if genre.outside else {})
    ).outside.items():
        row, col = (line if index is None else index for index in edges[side])
        layers[side][centre((row, col))] = clue
    return {
        "cells": {centre(cell): canonical_clue(genre, text) for cell, text in puzzle.clues.items()},
        "border": {between(*border): True for border in _meaningful_borders(puzzle)},
        "less": {between(a, b): "<" if a < b else ">" for a, b in puzzle.less},
        "dots": {(y, x): True for y, x, _ in puzzle.dots},
        "starts": {centre(cell): True for cell in puzzle.starts},
        **layers,
    }


def _meaningful_borders(puzzle: Puzzle) -> set[Border]:
    """A border along a hole says nothing, nor does one between two cages that have no clue."""
    clued = {cell for cage in puzzle.cages if cage.label for cell in cage.cells}
    return {
        border
        for border in drawn_borders(puzzle)
        if HOLE not in map(puzzle.clues.get, border) and (not puzzle.cages or not clued.isdisjoint(border))
    }


def likeness(typed: Puzzle, shown: Puzzle) -> float:
    """How alike two puzzles are, from 0 to 1: the share of their clues that agree, whether or not a line is missing."""
    first, second = _features(typed), _features(shown)
    dy, dx = 2 * (shown.rows - typed.rows), 2 * (shown.cols - typed.cols)
    moves: list[Callable[[int, int], Point]] = [lambda y, x: (y, x), lambda y, x: (y + dy, x + dx)]
    if dy == -dx != 0:
        moves.append(lambda y, x: (x, y))
    common = sum(
        any((layer, point and move(*point), value) in second for move in moves) for layer, point, value in first
    )
    return min(1.0, common / max(len(first), len(second), 1))


def _features(puzzle: Puzzle) -> set[tuple[str, Point | None, Hashable]]:
    features: set[tuple[str, Point | None, Hashable]] = {
        (layer, point, value)
        for layer, layout in layouts(puzzle).items()
        for point, value in layout.items()
        # Sudoku's boxes are the same in every puzzle.
        if layer != "border" or not (puzzle.definition.square and puzzle.clues and not puzzle.cages)
    }
    features |= {("cages", centre(min(cage.cells)), cage.label) for cage in puzzle.cages if cage.label}
    features |= {(key, None, item) for key in ("words", "sums", "terms") for item in getattr(puzzle, key)}
    return features | {(key, None, item) for key in ("across", "down") for item in enumerate(getattr(puzzle, key))}


def differences(typed: Puzzle, shown: Puzzle) -> list[Difference]:
    """For two puzzles of one genre and size. What the picture does not show at all is no difference."""
    return [*_placed(typed, shown), *_cages(typed, shown), *_dot_letters(typed, shown), *_lists(typed, shown)]


def _border_at(point: Point) -> Border:
    first, second = Dot(*point).cells
    return first, second


def _placed(typed: Puzzle, shown: Puzzle) -> Iterator[Difference]:
    mine, theirs = layouts(typed), layouts(shown)
    holes = {cell for puzzle in (typed, shown) for cell, text in puzzle.clues.items() if text == HOLE}
    for layer in mine:
        for point in sorted(mine[layer].keys() | theirs[layer].keys()):
            one, other = mine[layer].get(point), theirs[layer].get(point)
            if one == other or (layer == "border" and not holes.isdisjoint(_border_at(point))):
                continue
            if layer in ("border", "dots", "starts"):
                one, other = bool(one), bool(other)
            at, read_at, place = _addresses(typed, shown, layer, point)
            yield Difference(at, place, one, other, read_at, layer, point)


def _addresses(typed: Puzzle, shown: Puzzle, layer: str, point: Point) -> tuple[Address, Address | None, str]:
    """A place's address in the transcription and in the reading, and its name."""
    cell = (point[0] // 2, point[1] // 2)
    if layer == "dots":
        at, read_at = (_index("dots", [dot[:2] for dot in puzzle.dots], point) for puzzle in (typed, shown))
        return at or ("cells", *Dot(*point).cells[0]), read_at, f"a dot {dot_place(Dot(*point))}"
    if layer == "starts":
        return _index("starts", typed.starts, cell) or ("cells", *cell), None, f"a start square at {cell_name(cell)}"
    if layer in ("border", "less"):
        at = ("border", *_border_at(point))
        return at, at, f"{'a border' if layer == 'border' else 'the sign'} {dot_place(Dot(*point))}"
    at = ("cells", *cell) if layer == "cells" else (layer, cell[0] if layer in ("left", "right") else cell[1])
    return at, at, describe(at)


def _index(key: str, items: Sequence[Any], item: object) -> Address | None:
    return (key, items.index(item)) if item in items else None


def _cages(typed: Puzzle, shown: Puzzle) -> Iterator[Difference]:
    """Each cage is held against the one that it overlaps most, so that a wrong border is not a wrong clue too."""

    def partner(cells: Sequence[Cell], puzzle: Puzzle) -> int | None:
        shares = [len(set(cells) & set(cage.cells)) / len({*cells, *cage.cells}) for cage in puzzle.cages]
        return shares.index(max(shares)) if any(shares) else None

    for i, cage in enumerate(typed.cages):
        j = partner(cage.cells, shown)
        if j is None or partner(shown.cages[j].cells, typed) != i:
            continue
        other = shown.cages[j]
        if cage.label != other.label and canonical_cage(cage).label != canonical_cage(other).label:
            yield Difference(("cages", i), describe(("cages", i), typed), cage.label, other.label, ("cages", j))


def _dot_letters(typed: Puzzle, shown: Puzzle) -> Iterator[Difference]:
    theirs = {dot[:2]: (j, dot.letter) for j, dot in enumerate(shown.dots) if dot.letter}
    for i, (y, x, letter) in enumerate(typed.dots):
        if letter and (y, x) in theirs and letter != theirs[y, x][1]:
            j, other = theirs[y, x]
            yield Difference(("dots", i), f"the letter of {describe(('dots', i), typed)}", letter, other, ("dots", j))


def _lists(typed: Puzzle, shown: Puzzle) -> Iterator[Difference]:
    for key in ("stars", "total", "letters", "all_given", "fleet", "numbers", "markers"):
        one, other = getattr(typed, key), getattr(shown, key)
        if key in ("fleet", "numbers"):
            one, other = (sorted(items, reverse=key == "fleet") for items in (one, other))
        if key == "markers":
            one, other = ([marker.name for marker in markers] for markers in (one, other))
        if other and one != other and (one or key != "markers"):
            if key == "all_given":
                one, other = "no", "yes"
            yield Difference((key,), describe((key,)), one, other, (key,))
    for key in ("across", "down", "terms"):
        mine, theirs = to_json(getattr(typed, key)), to_json(getattr(shown, key))
        if theirs and len(mine) != len(theirs):
            yield Difference((key,), describe((key,)), mine, theirs, None)
        elif theirs:
            for i, (one, other) in enumerate(zip(mine, theirs, strict=True)):
                if one != other:
                    yield Difference((key, i), describe((key, i)), one, other, (key, i))
    yield from _unordered("words", typed.words, shown.words)
    yield from _unordered("sums", *([f"{word}={total}" for word, total in puzzle.sums] for puzzle in (typed, shown)))
    lettered = bool(typed.shape_letters and shown.shape_letters)
    yield from _unordered("shapes", _bank(typed, lettered), _bank(shown, lettered))


def _bank(puzzle: Puzzle, lettered: bool) -> list[str]:
    letters = [f"{letter}=" for letter in puzzle.shape_letters if lettered] + [""] * len(puzzle.shapes)
    return [letter + "/".join(canonical_shape(rows)) for letter, rows in zip(letters, puzzle.shapes, strict=False)]


def _unordered(key: str, mine: Sequence[str], theirs: Sequence[str]) -> Iterator[Difference]:
    """A list in any order. An item too many is paired with a like one that is missing."""
    if not theirs:
        return
    place = describe((key,))
    missing = list((Counter(theirs) - Counter(mine)).elements())
    for item in (Counter(mine) - Counter(theirs)).elements():
        like = next(iter(difflib.get_close_matches(item, missing, n=1, cutoff=_SIMILAR_WORDS)), None)
        if like:
            missing.remove(like)
        last = len(mine) - 1 - mine[::-1].index(item)
        yield Difference((key, last), place, item, like, _index(key, theirs, like))
    for item in missing:
        yield Difference((key,), place, None, item, _index(key, theirs, item))
