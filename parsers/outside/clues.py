"""The clues beside a grid."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from statistics import median

from parsers.outside import options as read
from parsers.reading import Chooser, Option
from puzzles import clues
from puzzles.clues.kind import OutsideKind
from puzzles.genre import Genre
from puzzles.grid import SIDES, Grid
from puzzles.puzzle import OutsideClue
from vision.detectors.outside.margins import Margins, Mark

SMALLER = 0.68
"""A mark below this share of the clues' height is no clue."""
DEEPER = 0.45
"""Cells by which a clue may stand further out than the others of its side."""
STRAY = 0.3
"""The chance that a legible mark of another size or depth is a clue after all."""
BLANK = 0.02
"""The doubt from which "no clue" is an alternative."""
APART = 0.1
"""The chance that "11" is two runs of 1, where the line has room for either."""
CLUE_LIKE = 0.9
CLUE_HEIGHT = 0.28
"""The least height of the marks that tell of outside clues where none are expected, in cells."""
CENTRED = 0.16
_KEPT_IN = {"left": "left", "right": "left", "top": "top", "bottom": "top"}

Clues = dict[str, tuple[OutsideClue, ...]]


def read_clues(margins: Margins, grid: Grid, genre: Genre, chooser: Chooser) -> Clues:
    """The four sides. Where the genre has no such clues, there must be none."""
    if genre.outside is None:
        _refuse_clues(margins, genre, chooser)
        return {}
    margins = _of_one_size(margins)
    if genre.outside is clues.LINE_RUNS:
        margins = _fuller_sides(margins)
    sides: dict[str, list[OutsideClue]] = {side: [None] * _lines(grid, side) for side in SIDES}
    for (side, line), marks in margins.items():
        kept = _KEPT_IN[side] if genre.outside in (clues.COUNTS, clues.LINE_RUNS) else side
        length = len(grid.line(side, line))
        if genre.outside is clues.LINE_RUNS:
            clue: OutsideClue = _runs(marks, kept, length, chooser)
        else:
            clue = _single(marks[0], margins, kept, _alphabet(genre.outside, length), chooser)
        if clue is not None and sides[kept][line] not in (None, clue):
            chooser.problems.append(f"{_place(marks[0])} differs from the one opposite: this may be a variant")
        sides[kept][line] = sides[kept][line] if clue is None else clue
    if genre.outside is not clues.LINE_RUNS:
        _refuse_several(margins, genre, chooser)
    return {side: tuple(givens) for side, givens in sides.items()}


def _lines(grid: Grid, side: str) -> int:
    return grid.rows if side in ("left", "right") else grid.cols


def _alphabet(outside: OutsideKind, length: int) -> Callable[[str], Hashable | None]:
    if outside is clues.FIRST_LETTERS:
        return read.letter
    least = int(outside is clues.VIEWS)
    return lambda text: number if (number := read.count(text)) is not None and least <= number <= length else None


def _place(mark: Mark) -> str:
    line = "row" if mark.slot.side in ("left", "right") else "column"
    return f"the clue at the {mark.slot.side} of {line} {mark.slot.line + 1}"


def _is_clue_like(mark: Mark) -> bool:
    """Whether it reads as a small number or as one letter."""
    text, chance = mark.label.guesses[0]
    return chance >= CLUE_LIKE and text.isalnum() and (len(text) == 1 or (len(text) == 2 and text.isdigit()))


def _of_one_size(margins: Margins) -> Margins:
    """Leaves out specks, and small print such as column numbers."""
    heights = [marks[0].run.height for marks in margins.values() if _is_clue_like(marks[0])]
    least = SMALLER * sorted(heights)[len(heights) * 2 // 3] if heights else 0.0
    kept = {place: [mark for mark in marks if mark.run.height >= least] for place, marks in margins.items()}
    return {place: marks for place, marks in kept.items() if marks}


def _fuller_sides(margins: Margins) -> Margins:
    """Of two opposite sides, the one with more clues. What stands on the other belongs to a neighbour."""
    counts = {side: sum(place[0] == side for place in margins) for side in SIDES}
    kept = [max(pair, key=lambda side: counts[side] * (2 if side == pair[0] else 1)) for pair in (SIDES[:2], SIDES[2:])]
    return {place: marks for place, marks in margins.items() if place[0] in kept}


def _single(
    mark: Mark, margins: Margins, kept: str, alphabet: Callable[[str], Hashable | None], chooser: Chooser
) -> OutsideClue:
    options = read.options_of(mark.label, alphabet)
    fellows = [marks[0] for marks in margins.values() if marks[0].label.text]
    in_line = bool(fellows) and mark.slot.depth <= median(one.slot.depth for one in fellows) + DEEPER
    if not options:
        # A blot may be left out: what is unique without a clue is right with it.
        like_fellows = in_line and abs(mark.run.height / median(one.run.height for one in fellows) - 1) < 0.2
        if like_fellows and abs(mark.slot.off) < CENTRED and _is_clue_like(mark):
            chooser.problems.append(
                f"{_place(mark)} reads as {mark.label.text}, which does not fit: "
                f"check the genre, or pass --set {kept}=[...]"
            )
        return None
    if not in_line:
        options = [Option(value, chance * STRAY) for value, chance in options]
    if (blank := 1 - sum(option.chance for option in options)) > BLANK:
        options.append(Option(None, blank))
    clue: OutsideClue = chooser.choose((kept, mark.slot.line), options, key=mark.slot[:2])
    return clue


def _runs(marks: list[Mark], kept: str, length: int, chooser: Chooser) -> tuple[int, ...] | None:
    """A line's numbers in reading order, with each other reading of one of them as an alternative."""

    def numbers(text: str) -> tuple[int, ...] | None:
        digits = read.as_digits(text).replace(",", "")
        if not digits.isdecimal():
            return None
        return (int(digits),) if int(digits) <= length else tuple(map(int, digits)) if "0" not in digits else None

    parts = []
    for mark in marks:
        if not (options := read.options_of(mark.label, numbers)):
            if mark.label.text:
                chooser.problems.append(f"{_place(mark)} cannot be read: pass --set {kept}=[...]")
            break
        # Two narrow figures a space apart stand no further from each other than those of one number.
        parts.append(options + [Option((1, 1), APART * chance) for value, chance in options if value == (11,)])
    if not parts:
        return None
    if marks[0].slot.side in ("left", "top"):
        parts.reverse()
    rows = read.joined(parts, ())
    if sum(rows[0].value) + len(rows[0].value) > length + 1:
        rows = [Option(value, chance * (APART / 2 if 11 in value else 1)) for value, chance in rows]
    options = read.distinct(Option(list(value), chance) for value, chance in rows)
    return tuple(chooser.choose((kept, marks[0].slot.line), options, key=marks[0].slot[:2]))


def _refuse_several(margins: Margins, genre: Genre, chooser: Chooser) -> None:
    several = [marks[1] for marks in margins.values() if len(marks) > 1 and all(map(_is_clue_like, marks[:2]))]
    several = [mark for mark in several if abs(mark.slot.off) < CENTRED]
    if len(several) >= 2:
        chooser.problems.append(
            f"{_place(several[0])} is one of several there, and {genre.name} has one to a line: "
            "this is a variant or another genre"
        )


def _refuse_clues(margins: Margins, genre: Genre, chooser: Chooser) -> None:
    marks = [
        marks[0]
        for marks in margins.values()
        if _is_clue_like(marks[0]) and abs(marks[0].slot.off) < CENTRED and marks[0].run.height >= CLUE_HEIGHT
        if len(marks) == 1 or all(mark.label.text.isdigit() for mark in marks)
    ]
    for mark in marks:
        fellows = [
            other
            for other in marks
            if abs(other.run.height / mark.run.height - 1) < 0.15 and abs(other.slot.depth - mark.slot.depth) < 0.2
        ]
        if len(fellows) >= (2 if mark.label.text.isdigit() else 3) and len(fellows) * 2 >= len(margins):
            chooser.problems.append(
                f"{len(fellows)} clues stand outside the grid, such as {_place(mark)}, and {genre.name} has none: "
                "this is a variant or another genre"
            )
            return
