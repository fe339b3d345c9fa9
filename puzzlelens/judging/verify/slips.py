"""Single slips of the hand that make many differences: a shifted line, swapped rows, a mirrored grid, a wrong size."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from puzzlelens.judging.phrases import counted, numbered
from puzzlelens.judging.verify.differences import Difference, Layout, layouts
from puzzles.grid import SIDES, Grid, Point
from puzzles.puzzle import Puzzle

_LONGEST_SHIFT = 2
_LEAST_FOR_A_TURN = 4
"""Fewer differences than this are named one by one, even if a turn of the whole layer would explain them."""
_LEAST_BORDERS = 3
_LAYER_NAMES = {"cells": "clues", "border": "borders", "less": "signs", "dots": "dots", "starts": "start squares"}


class Slip(NamedTuple):
    message: str
    explained: list[Difference]


class _Axis(NamedTuple):
    line: str
    crossing: str
    along: tuple[str, str]
    """The two ways along a line, backwards first."""
    across: tuple[str, str]


_AXES = (
    _Axis("row", "column", ("left", "right"), ("up", "down")),
    _Axis("column", "row", ("up", "down"), ("left", "right")),
)


def slips(typed: Puzzle, shown: Puzzle, found: Sequence[Difference]) -> Iterator[Slip]:
    """The slips that explain some of the differences, no two explaining the same one."""
    mine, theirs = layouts(typed), layouts(shown)
    left = list(found)
    for message, explains in _candidates(typed.grid, mine, theirs):
        explained = [difference for difference in left if difference.point and explains(difference)]
        if len(explained) > 1:
            left = [difference for difference in left if not (difference.point and explains(difference))]
            yield Slip(message, explained)


_Candidate = tuple[str, Callable[[Difference], bool]]


def _within(layers: Sequence[str], axis: int = 0, lines: Sequence[int] | None = None) -> Callable[[Difference], bool]:
    """Takes the differences of some layers that lie in some lines, or on their edges."""
    halves = {2 * line + step for line in lines or () for step in range(3)}
    return lambda difference: (
        difference.layer in layers
        and (lines is None or (difference.point is not None and difference.point[axis] in halves))
    )


def _candidates(grid: Grid, mine: dict[str, Layout], theirs: dict[str, Layout]) -> Iterator[_Candidate]:
    """The widest first."""
    for layer, name in _LAYER_NAMES.items():
        if mine[layer] == theirs[layer]:
            continue
        if len(mine[layer].items() ^ theirs[layer].items()) >= _LEAST_FOR_A_TURN:
            for turn, move in _turns(grid).items():
                if {move(*point): value for point, value in mine[layer].items()} == theirs[layer]:
                    yield f"the {name} are {turn}", _within([layer])
        tables = [(_lines(grid, mine[layer], axis), _lines(grid, theirs[layer], axis)) for axis in (0, 1)]
        for axis, (one, other) in enumerate(tables):
            yield from _misplaced_lines(layer, axis, one, other)
        for axis, (one, other) in enumerate(tables):
            for line, pair in enumerate(zip(one, other, strict=True)):
                wrong = sum(a != b for a, b in zip(*pair, strict=True))
                if (layer != "border" or wrong >= _LEAST_BORDERS) and (how := _disorder(*pair, _AXES[axis])):
                    yield (
                        f"the {name} of {numbered(_AXES[axis].line, [line])} are {how}",
                        _within([layer], axis, [line]),
                    )
    yield from _outside(grid, mine, theirs)


def _turns(grid: Grid) -> dict[str, Callable[[int, int], Point]]:
    height, width = 2 * grid.rows, 2 * grid.cols
    return {
        "typed with rows for columns": lambda y, x: (x, y),
        "mirrored left to right": lambda y, x: (y, width - x),
        "typed from the bottom row up": lambda y, x: (height - y, x),
        "turned half round": lambda y, x: (height - y, width - x),
        "turned a quarter clockwise": lambda y, x: (width - x, y),
        "turned a quarter anticlockwise": lambda y, x: (x, height - y),
        "all one row and one column too far down and right": lambda y, x: (y - 2, x - 2),
        "all one row and one column too far up and left": lambda y, x: (y + 2, x + 2),
    }


def _lines(grid: Grid, layout: Layout, axis: int) -> list[tuple[Any, ...]]:
    """The rows or columns of a layer: for each cell, what lies in it or else on its far edge along the line."""
    count, length = (grid.rows, grid.cols) if axis == 0 else (grid.cols, grid.rows)

    def at(line: int, half: int) -> Any:
        return layout.get((2 * line + 1, half) if axis == 0 else (half, 2 * line + 1))

    return [tuple(at(line, 2 * i + 1) or at(line, 2 * i + 2) for i in range(length)) for line in range(count)]


def _clues(item: Any) -> int:
    return sum(part is not None for part in item) if isinstance(item, tuple) else item is not None


def _shift(typed: Sequence[Any], shown: Sequence[Any]) -> tuple[int, range] | None:
    """How far a stretch of items was typed from its place, and the stretch, if that is all that differs."""
    wrong = [i for i, (one, other) in enumerate(zip(typed, shown, strict=True)) if one != other]
    if len(wrong) < 2:
        return None
    stretch = range(wrong[0], wrong[-1] + 1)
    for distance in (sign * size for size in range(1, _LONGEST_SHIFT + 1) for sign in (1, -1)):
        moved = [i for i in stretch if i + distance in stretch]
        if all(typed[i + distance] == shown[i] for i in moved):
            clues = sum(_clues(shown[i]) for i in moved)
            complete = clues == sum(_clues(shown[i]) for i in stretch) == sum(_clues(typed[i]) for i in stretch)
            if clues >= 2 or (clues and complete):
                return distance, stretch
    return None


def _disorder(typed: Sequence[Any], shown: Sequence[Any], axis: _Axis) -> str | None:
    if shift := _shift(typed, shown):
        distance, stretch = shift
        where = f"{axis.crossing}s {stretch[0] + 1} to {stretch[-1] + 1}"
        return f"shifted {counted(abs(distance), 'cell')} {axis.along[distance > 0]} in {where}"
    if typed != shown and list(typed) == list(reversed(shown)) and sum(map(_clues, shown)) > 1:
        return "typed backwards"
    return None


def _misplaced_lines(layer: str, axis: int, typed: Sequence[Any], shown: Sequence[Any]) -> Iterator[_Candidate]:
    name, line = _LAYER_NAMES[layer], _AXES[axis].line
    least = _LEAST_BORDERS if layer == "border" else 2
    wrong = [i for i in range(len(typed)) if typed[i] != shown[i]]

    def spread(lines: Sequence[int]) -> int:
        """Over how many crossing lines they differ. In one alone, the slip is in that line."""
        return len({place for i in lines for place in range(len(shown[i])) if typed[i][place] != shown[i][place]})

    for a, b in combinations(wrong, 2):
        if (typed[a], typed[b]) == (shown[b], shown[a]) and spread([a, b]) >= least:
            yield f"the {name} of {numbered(line, [a, b])} are swapped", _within([layer], axis, [a, b])
    if spread(wrong) >= least and (shift := _shift(typed, shown)):
        distance, stretch = shift
        how = f"shifted {counted(abs(distance), line)} {_AXES[axis].across[distance > 0]}"
        yield f"the {name} of {line}s {stretch[0] + 1} to {stretch[-1] + 1} are {how}", _within([layer], axis, stretch)


def _outside(grid: Grid, mine: dict[str, Layout], theirs: dict[str, Layout]) -> Iterator[_Candidate]:
    def clues(layers: dict[str, Layout], side: str) -> list[Any]:
        by_line = {point[side in ("top", "bottom")] // 2: clue for point, clue in layers[side].items()}
        return [by_line.get(line) for line in grid.lines(side)]

    for a, b in combinations(SIDES, 2):
        if clues(mine, a) != clues(theirs, a) and (clues(mine, a), clues(mine, b)) == (
            clues(theirs, b),
            clues(theirs, a),
        ):
            yield f"the {a} and {b} clues are swapped", _within([a, b])
    for side in SIDES:
        if how := _disorder(clues(mine, side), clues(theirs, side), _AXES[side in ("left", "right")]):
            yield f"the {side} clues are {how}", _within([side])


def wrong_size(typed: Puzzle, shown: Puzzle) -> str:
    """Both sizes, and where one line is missing or added, which."""
    mine, theirs = (f"{counted(each.rows, 'row')} and {counted(each.cols, 'column')}" for each in (typed, shown))
    message = f"the transcription has {mine}, but the picture has {theirs}"
    if (typed.rows, typed.cols) == (shown.cols, shown.rows):
        return f"{message}: rows and columns are swapped"
    extra = (typed.rows - shown.rows, typed.cols - shown.cols)
    if sorted(map(abs, extra)) != [0, 1]:
        return message
    axis = int(extra[1] != 0)
    longer, shorter = (_signatures(each, axis) for each in ((typed, shown) if extra[axis] > 0 else (shown, typed)))
    agreeing = [
        sum(a == b for a, b in zip(longer[:i] + longer[i + 1 :], shorter, strict=True)) for i in range(len(longer))
    ]
    best = [i for i, count in enumerate(agreeing) if count == max(agreeing)]
    if 2 * max(agreeing) <= len(shorter) or len(best) == len(longer):
        return message
    line = ("one of " if len(best) > 1 else "") + numbered(_AXES[axis].line, best)
    return f"{message}: {line} " + ("is one too many" if extra[axis] > 0 else "of the picture is missing")


def _signatures(puzzle: Puzzle, axis: int) -> list[tuple[Any, ...]]:
    layers = layouts(puzzle)
    lines = [_lines(puzzle.grid, layers[layer], axis) for layer in _LAYER_NAMES]
    sides = (puzzle.left, puzzle.right) if axis == 0 else (puzzle.top, puzzle.bottom)
    return list(zip(*lines, *sides, strict=True))
