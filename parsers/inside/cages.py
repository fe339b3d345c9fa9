"""Cages with their labels. A cage has one label, in its first cell, and that helps to tell where its borders run."""

from __future__ import annotations

import re
from collections import Counter

from parsers.inside.alphabet import FOREIGN_BELOW, blank_chance, joined, narrow, options_of
from parsers.inside.cells import SPARED_GIVENS
from parsers.inside.colours import partings
from parsers.inside.describe import describe
from parsers.inside.notes import noted
from parsers.inside.outlines import (
    LOOSE_END,
    BorderOptions,
    Groups,
    areas,
    choose_heavy,
    loose_ends,
    weighed,
)
from parsers.inside.regions import loose_end_problem
from parsers.inside.spots import AS_PRINT, CORNER_LABEL_MIDDLE, print_contrast, spots
from parsers.reading import Chooser, MisfitError, Option
from puzzles.addresses import cell_name
from puzzles.clues.cages import cage_clue
from puzzles.genre import Genre
from puzzles.grid import Border, Cell
from puzzles.puzzle import Cage
from vision.detectors.board import PITCH
from vision.diagram import Diagram

MISPLACED_LABEL, NO_LABEL = 7.0, 4.5
"""Costs in log odds: of a label that is not in its cage's first cell, and of a cage without one."""
MINUS_ASPECT = 1.7
RARE_FORM = 0.2
"""A form of label (number, operation, both or neither) is unusual if less than this share of the cages have it."""
UNUSUAL, IMPOSSIBLE = 0.1, 0.01
"""The weights of a doubtful reading that has an unusual form, and of one that no numbers in its cage could give."""

_OPERATIONS = {"+": "+", "-": "-", "×": "*", "÷": "/", "/": "/", ":": "/", "": "", "?": ""}
_LABEL = re.compile(r"([-+×÷]?)(0|[1-9][0-9]{0,8}|\?|)([-+×÷/:?]?)")
_NO_LABEL = [Option("", 1.0)]


def read_cages(diagram: Diagram, genre: Genre, chooser: Chooser) -> tuple[Cage, ...]:
    labels, unread = _labels(diagram)
    heavy = choose_heavy(_border_options(diagram), chooser)
    groups = areas(diagram, heavy)
    printed = {cell for cell, options in labels.items() if options[0].value} | unread.keys()
    if len(groups) < 2 or not printed:
        raise MisfitError(f"{genre.name} has outlined cages with labels, but this is {describe(diagram)}")
    if loose := loose_ends(groups, heavy):
        chooser.problems.append(loose_end_problem(loose))
    cages = []
    for index, group in enumerate(groups):
        cell, *others = [cell for cell in group if cell in printed] or group[:1]
        if others:
            chooser.problems.append(
                f"the cage at {cell_name(cell)} has a second label at {cell_name(others[0])}: "
                "a border may be too faint to see. Try a sharper picture, or correct the transcription"
            )
        if cell in unread and (len(unread) > SPARED_GIVENS or spots(diagram)[cell].clear):
            chooser.problems.append(
                f'the label at {cell_name(cell)} reads "{unread[cell]}", which no cage has. '
                "Try a sharper picture, or correct the transcription"
            )
        text = chooser.choose(("cages", index), _fitting(diagram, cell, len(group)), key=("cage", cell))
        cages.append(Cage(tuple(group), *cage_clue(text, ("cages", index))))
    return tuple(cages)


@noted
def _fitting(diagram: Diagram, cell: Cell, size: int) -> list[Option]:
    """A label's options, weighed by whether a cage of its size can have them and whether the other labels are so."""
    labels, _ = _labels(diagram)
    options = labels.get(cell, _NO_LABEL)
    if len(options) == 1:
        return options
    forms = _forms(diagram)
    chances = {}
    for text, chance in options:
        value, op = cage_clue(text, ("cages",))
        form = value is not None, op is not None
        usual = forms[form] >= RARE_FORM * forms.total() if size > 1 else form == (True, False)
        possible = value is None or any(_possible(value, way, size, diagram.grid.rows) for way in op or "+-*/")
        chances[text] = chance * (1 if usual else UNUSUAL) * (1 if possible else IMPOSSIBLE)
    return options_of(chances)


@noted
def _forms(diagram: Diagram) -> Counter[tuple[bool, bool]]:
    """How many labels, of cages with two cells or more, have a number and have an operation."""
    labels, _ = _labels(diagram)
    heavy = frozenset(border for border, options in _border_options(diagram).items() if options[0].value)
    texts = [labels.get(group[0], _NO_LABEL)[0].value for group in areas(diagram, heavy) if len(group) > 1]
    return Counter((value is not None, op is not None) for value, op in (cage_clue(text, ("cages",)) for text in texts))


def _possible(value: int, op: str, size: int, side: int) -> bool:
    """Whether so many numbers, from 1 to the grid's side, could give a value."""
    if size == 1:
        return 1 <= value <= side
    if op == "+":
        return size + size // 2 <= value <= size * side - size // 2
    if op == "*":
        rest = value
        for factor in range(2, side + 1):
            while rest and rest % factor == 0:
                rest //= factor
        return rest == 1 and 2 <= value <= side ** (size - 1) * (side - 1)
    least = int(size == 2)
    return least <= value < side if op == "-" else least < value <= side


def _cage_text(text: str) -> str | None:
    match = _LABEL.fullmatch(text.replace(" ", ""))
    if not match or (match[1] and match[3]):
        return None
    return match[2].strip("?") + _OPERATIONS[match[1] or match[3]]


def _lone_minus(diagram: Diagram, cell: Cell) -> bool:
    """Whether a short bar stands in a cell's corner, too little of a glyph for the reader to be sure of."""
    blot = diagram.blots.get(cell)
    if not blot or len(blot.pieces) > 1 or blot.contrast < AS_PRINT * print_contrast(diagram):
        return False
    bar = blot.pieces[0]
    return max(bar.centre) < CORNER_LABEL_MIDDLE * PITCH and bar.width >= MINUS_ASPECT * bar.height


@noted
def _labels(diagram: Diagram) -> tuple[dict[Cell, list[Option]], dict[Cell, str]]:
    """The options of each cell's corner label; and the text of those that are no cage's."""
    options, unread = {}, {}
    for cell, spot in spots(diagram).items():
        corner = [label for label in spot.labels if spot.in_corner(label)]
        if not any(label.text for label in corner) and _lone_minus(diagram, cell):
            options[cell] = options_of({"-": 1 - UNUSUAL, "": UNUSUAL})
        elif corner:
            label = joined(corner)
            chances = narrow(label, _cage_text)
            chances[""] = chances.get("", 0.0) + blank_chance(label)
            fit = sum(chances.values())
            if fit < FOREIGN_BELOW:
                unread[cell] = label.text
            chances[""] += FOREIGN_BELOW * max(1 - fit, 0.0)
            options[cell] = options_of(chances)
    return options, unread


@noted
def _border_options(diagram: Diagram) -> BorderOptions:
    labels, unread = _labels(diagram)
    printed = {cell for cell, options in labels.items() if options[0].value} | unread.keys()

    def misfit(groups: Groups, heavy: set[Border]) -> float:
        firsts = {group[0] for group in groups}
        bare = sum(printed.isdisjoint(group) for group in groups)
        return LOOSE_END * len(loose_ends(groups, heavy)) + MISPLACED_LABEL * len(printed - firsts) + NO_LABEL * bare

    return weighed(diagram.grid, partings(diagram), misfit)
