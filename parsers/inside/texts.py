"""The clues in cells that are written: numbers, letters, runs, arrows and sums."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from parsers.inside.alphabet import FOREIGN_BELOW, blank_chance, joined, narrow, options_of
from parsers.inside.spots import Spot
from puzzles import clues, solutions
from puzzles.clues.kind import CellKind
from puzzles.genre import Genre
from puzzles.grid import Cell, Grid
from puzzles.puzzle import HOLE
from puzzles.shapes import PENTOMINOES
from vision.diagram import Diagram

Chances = dict[str, float]
ClueReader = Callable[[Diagram, Genre, Spot], Chances]
"""The chance of each clue of one alphabet that a cell may hold."""

LARGEST_SUM = 45
LARGEST_O = 0.38
"""The radius, in cells, up to which a ring may be the letter."""
SECOND_OPINION = 0.3
"""The chance that a label is no arrow clue, from which the arrow is looked for by its form."""
OUTLINE, HAIRLINE = 1.5, 0.012
"""An outline is this many times as heavy as the usual line with a hairline added."""
_ARROWS = {"↑": "^", "→": ">", "↓": "v", "←": "<"}
_COUNTS = {solutions.INSIDE: range(5), solutions.MINES: range(9)}
"""Where a number counts what lies next to its cell."""


def _number(text: str, allowed: range) -> str | None:
    return text if re.fullmatch(r"0|[1-9][0-9]{0,4}", text) and int(text) in allowed else None


def _digit(text: str, genre: Genre, grid: Grid) -> str | None:
    if grid.rows > 9 and len(text) == 1 and "A" <= text <= "Z":
        text = str(ord(text) - ord("A") + 10)
    elif grid.rows == 16 and text == "0":  # hexadecimal, from 0 to F
        text = "16"
    return _number(text, range(1, grid.rows + 1))


def _count(text: str, genre: Genre, grid: Grid) -> str | None:
    least = 0 if genre.solution is solutions.RAYS else 1
    return _number(text, _COUNTS.get(genre.solution, range(least, grid.rows * grid.cols + 1)))


def _runs(text: str, genre: Genre, grid: Grid) -> str | None:
    text = text.replace(",", "").replace(" ", "")
    if not re.fullmatch(r"[0-8?]|[1-7?]{2,4}", text):
        return None
    cells = sum(1 if run == "?" else int(run) for run in text)
    gaps = len(text) if len(text) > 1 and genre.solution is not solutions.LOOP else 0
    return " ".join(sorted(text)) if cells + gaps <= 8 else None


def _arrow(text: str, genre: Genre, grid: Grid) -> str | None:
    """A number with its arrow; a hole where the number is withheld."""
    if re.fullmatch(r"[↑→↓←]?\?[↑→↓←]?", text):
        return HOLE
    match = re.fullmatch(r"([0-9]*)([↑→↓←])([0-9]*)", text)
    number = match and _number(match[1] + match[3], range(max(grid.rows, grid.cols)))
    return number + _ARROWS[match[2]] if match and number else None


def _written(convert: Callable[[str, Genre, Grid], str | None]) -> ClueReader:
    def read(diagram: Diagram, genre: Genre, spot: Spot) -> Chances:
        return narrow(spot.label, lambda text: convert(text, genre, diagram.grid)) if spot.label else {}

    return read


def _arrow_clue(diagram: Diagram, genre: Genre, spot: Spot) -> Chances:
    read = _written(_arrow)
    chances = read(diagram, genre, spot)
    doubt = 1 - sum(chances.values())
    if doubt > SECOND_OPINION and spot.cell in diagram.blots and (labels := diagram.arrow_labels.get(spot.cell)):
        for text, chance in read(diagram, genre, replace(spot, labels=tuple(labels))).items():
            chances[text] = chances.get(text, 0.0) + doubt * chance
    return chances


def letter_of(text: str) -> str | None:
    return text if len(text) == 1 and text.isalpha() else None


def _letter(diagram: Diagram, genre: Genre, spot: Spot) -> Chances:
    chances = narrow(spot.label, letter_of) if spot.label else {}
    ring = spot.circle
    if ring and not spot.text and not spot.by_hand and ring.radius < LARGEST_O:
        chances["O"] = ring.chance * (1 - ring.solid)
    return chances


def outlined(diagram: Diagram, cell: Cell) -> float:
    """The chance that a white cell has an outline of its own, not just those of the clue cells around it."""
    borders = diagram.borders
    sides = {
        other: border
        for other in diagram.grid.neighbours(cell)
        if (border := (min(cell, other), max(cell, other))) in borders.heavy
    }
    if all(other in diagram.fills.shaded or other in diagram.blots for other in sides):
        return 0.0
    lightest = min(borders.weight[border] for border in sides.values())
    excess = lightest / (borders.usual_weight + HAIRLINE)
    return max(min(borders.heavy[border] for border in sides.values()), 1 - 1 / (1 + (excess / OUTLINE) ** 12))


def _wall(diagram: Diagram, genre: Genre, spot: Spot) -> Chances:
    shades = diagram.fills.chances(spot.cell)
    arrows = _arrow_clue(diagram, genre, spot)
    bare = arrows.pop(HOLE, 0.0)
    blank = min(spot.blank, max(1 - bare - sum(arrows.values()), 0.0))
    chances = {shade[0] + arrow: chance * shades[shade] for arrow, chance in arrows.items() for shade in shades}
    chances["w"] = shades["white"] * (bare + blank * outlined(diagram, spot.cell))
    return chances | {shade[0]: shades[shade] * (bare + blank) for shade in ("grey", "black")}


def _sums(diagram: Diagram, genre: Genre, spot: Spot) -> Chances:
    """A sum below the diagonal counts down, and one above it across."""
    r, c = spot.cell
    split = diagram.diagonals.get(spot.cell, (0.0, 0.0))[0]
    if split < 0.5 and spot.shade == "white":
        return {}
    halves = []
    for below in (True, False):
        labels = [label for label in spot.labels if (label.box.centre[1] - r > label.box.centre[0] - c) == below]
        label = joined(labels) if labels else None
        half = narrow(label, lambda text: _number(text, range(1, LARGEST_SUM + 1))) if label else {}
        # Whatever else stands in such a cell, it takes no digit.
        half[""] = (blank_chance(label) if label else 1.0) + FOREIGN_BELOW * max(1 - sum(half.values()), 0.0)
        halves.append(dict(options_of(half)))
    return {
        f"{down}/{across}" if down or across else HOLE: first * second
        for down, first in halves[0].items()
        for across, second in halves[1].items()
    }


READERS: dict[CellKind, ClueReader] = {
    clues.DIGIT: _written(_digit),
    clues.NUMBER: _written(_count),
    clues.EVERY_NUMBER: _written(_count),
    clues.UNKNOWN: _written(lambda text, *_: text if text == "?" else None),
    clues.RING_RUNS: _written(_runs),
    clues.LETTER: _letter,
    clues.PENTOMINO: _written(lambda text, *_: text if text in PENTOMINOES else None),
    clues.ARROW: _arrow_clue,
    clues.WALL_ARROW: _wall,
    clues.RUN_SUMS: _sums,
}
