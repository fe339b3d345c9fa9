"""The clue of each cell, from the readers of the genre's alphabets."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from parsers.inside import figures, texts
from parsers.inside.alphabet import FOREIGN_BELOW, options_of
from parsers.inside.colours import coloured_by_region
from parsers.inside.notes import noted
from parsers.inside.points import key_dots
from parsers.inside.spots import Spot, is_note, looks_printed, spots
from parsers.inside.texts import Chances
from parsers.reading import Chooser, Option
from puzzles import clues
from puzzles.clues.kind import CellKind
from puzzles.genre import Genre
from puzzles.grid import Cell
from puzzles.puzzle import HOLE, Matrix
from vision.diagram import Diagram

PRINTED_JUNK = 0.15
"""A factor on the odds that a label is nothing, where it is as dark and as tall as the other clues."""
SPARED_GIVENS = 2
"""How many unreadable givens or cage labels are let pass: a solution that is unique without them is still right."""

_READERS = figures.READERS | texts.READERS
_INVERTED = str.maketrans("BWbw", "WBwb")
_EMPTY = [Option("", 1.0)]


class CellClues(NamedTuple):
    options: dict[Cell, list[Option]]
    foreign: list[Spot]
    """The cells with a label that is no clue of the genre."""


def read_cells(diagram: Diagram, genre: Genre, chooser: Chooser) -> Matrix:
    options = cell_clues(diagram, genre).options
    grid = diagram.grid
    if diagram.view.dark_theme and {clues.STONE, clues.WALL_ARROW} & set(genre.cells):
        # A view turns a dark theme over, but most such themes keep white clues white.
        themes = [Option("as they look", figures.EITHER), Option("inverted", 1 - figures.EITHER)]
        if chooser.choose(("cells",), themes) == themes[0].value:
            options = {
                cell: [Option(text.translate(_INVERTED), chance) for text, chance in ways]
                for cell, ways in options.items()
            }

    def choose(cell: Cell) -> str:
        # Shaded cells are holes all together, or not at all.
        alike = (
            len(options[cell]) == 2 and cell in diagram.fills.shaded and {HOLE, ""} == {o.value for o in options[cell]}
        )
        return str(
            chooser.choose(("cells", *cell), options[cell], ("holes", diagram.fills.shaded[cell]) if alike else None)
        )

    return tuple(tuple(choose((r, c)) for c in range(grid.cols)) for r in range(grid.rows))


@noted
def cell_clues(diagram: Diagram, genre: Genre) -> CellClues:
    found = CellClues({}, [])
    alphabets = list(genre.cells)
    if genre.layer_with("regions") and clues.HOLE in alphabets and coloured_by_region(diagram):
        alphabets.remove(clues.HOLE)
    marked = _maybe_marked(diagram) if clues.WALL_ARROW not in alphabets else set(diagram.grid.cells)
    for cell, seen in spots(diagram).items():
        if cell not in marked and not (seen.labels or seen.circle):
            found.options[cell] = _EMPTY
            continue
        spot = _without_other_layers(diagram, genre, seen)
        chances = _chances(diagram, genre, spot, alphabets)
        fit = sum(chances.values())
        # The less that a label fits the alphabet, the less its best fit is worth against leaving it out.
        chances[""] += FOREIGN_BELOW * max(1 - fit, 0.0)
        found.options[cell] = options_of(chances)
        value = found.options[cell][0].value
        if (fit < 0.5 and not value) or (value == HOLE and clues.RUN_SUMS in alphabets and spot.clear):
            found.foreign.append(spot)
    return found


@noted
def _maybe_marked(diagram: Diagram) -> set[Cell]:
    """The cells with more to them than blank paper."""
    holes = figures.beyond_outline(diagram) | figures.beyond_letters(diagram) | figures.boxed_in(diagram)
    return {*diagram.blots, *diagram.fills.tinted, *holes}


def _chances(diagram: Diagram, genre: Genre, spot: Spot, alphabets: list[CellKind]) -> Chances:
    """Each alphabet in turn takes its share of what the earlier ones left. Drawn clues go before written ones."""
    chances: Chances = {}
    left = 1.0
    for clue in sorted(alphabets, key=lambda clue: (clue is clues.HOLE, clue in texts.READERS)):
        own = {text: chance for text, chance in _READERS[clue](diagram, genre, spot).items() if chance}
        for text, chance in own.items():
            chances[text] = chances.get(text, 0.0) + chance * left
        if clue in figures.READERS or clue in (clues.WALL_ARROW, clues.RUN_SUMS):
            left *= max(1 - sum(own.values()), 0.0)
    chances[""] = min(left * spot.blank, max(1 - sum(chances.values()), 0.0))
    if (fit := sum(chances.values())) and looks_printed(diagram, spot):
        chances[""] *= PRINTED_JUNK
        chances = {text: chance * fit / sum(chances.values()) for text, chance in chances.items()}
    return chances


def _without_other_layers(diagram: Diagram, genre: Genre, spot: Spot) -> Spot:
    """A cell without the labels that belong to a cage, a circle or a sign, and without a player's notes."""
    labels = spot.labels
    if not labels:
        return spot
    if clues.LESS in genre.layers:
        labels = tuple(diagram.labels_beside_signs.get(spot.cell, labels))
    if spot.cell in key_dots(diagram, genre) and not (spot.clear and spot.ringed):
        labels = ()
    if clues.CAGES in genre.layers:
        labels = tuple(label for label in labels if not spot.in_corner(label))
    elif clues.DIGIT in genre.cells:
        labels = tuple(label for label in labels if not is_note(diagram, spot, label))
    if clues.DOTS in genre.layers:
        circles = [circle.box.grown(0.05) for circle in diagram.circles if circle.chance > 0.5]
        labels = tuple(label for label in labels if not any(box.holds(*label.box.centre) for box in circles))
    if clues.LESS in genre.layers:
        r, c = spot.cell
        middle = min(diagram.view.lattice.box_side / 2, 0.3)
        labels = tuple(
            label
            for label in labels
            if max(abs(label.box.centre[0] - c - 0.5), abs(label.box.centre[1] - r - 0.5)) < middle
        )
    return spot if labels == spot.labels else replace(spot, labels=labels)
