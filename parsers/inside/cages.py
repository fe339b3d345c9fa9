"""Cages with their labels. A cage has one label, in its first cell, and that helps to tell where its borders run."""

from __future__ import annotations

import re

from parsers.inside.alphabet import blank_chance, joined, narrow, options_of
from parsers.inside.cells import FOREIGN_BELOW
from parsers.inside.describe import describe
from parsers.inside.notes import noted
from parsers.inside.outlines import (
    LOOSE_END,
    BorderOptions,
    Groups,
    choose_heavy,
    loose_ends,
    weighed,
)
from parsers.inside.regions import loose_end_problem
from parsers.inside.spots import spots
from parsers.reading import Chooser, MisfitError, Option
from puzzles.addresses import cell_name
from puzzles.edits import cage_clue, enclosed
from puzzles.genre import Genre
from puzzles.grid import Border, Cell
from puzzles.puzzle import Cage
from vision.diagram import Diagram

MISPLACED_LABEL, NO_LABEL = 7.0, 3.0
"""Costs in log odds: of a label that is not in its cage's first cell, and of a cage without one."""

_OPERATIONS = {"+": "+", "-": "-", "×": "*", "÷": "/", "/": "/", ":": "/", "": "", "?": ""}
_LABEL = re.compile(r"([-+×÷]?)(0|[1-9][0-9]{0,8}|\?|)([-+×÷/:?]?)")
_NO_LABEL = [Option("", 1.0)]


def read_cages(diagram: Diagram, genre: Genre, chooser: Chooser) -> tuple[Cage, ...]:
    labels, unread = _labels(diagram)
    heavy = choose_heavy(_border_options(diagram), chooser)
    groups = enclosed(diagram.grid, heavy)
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
        if cell in unread:
            chooser.problems.append(
                f'the label at {cell_name(cell)} reads "{unread[cell]}", which no cage has. '
                "Try a sharper picture, or correct the transcription"
            )
        text = chooser.choose(("cages", index), labels.get(cell, _NO_LABEL), key=("cage", cell))
        cages.append(Cage(tuple(group), *cage_clue(text, ("cages", index))))
    return tuple(cages)


def _cage_text(text: str) -> str | None:
    match = _LABEL.fullmatch(text.replace(" ", ""))
    if not match or (match[1] and match[3]):
        return None
    return match[2].strip("?") + _OPERATIONS[match[1] or match[3]]


@noted
def _labels(diagram: Diagram) -> tuple[dict[Cell, list[Option]], dict[Cell, str]]:
    """The options of each cell's corner label; and the text of those that are no cage's."""
    options, unread = {}, {}
    for cell, spot in spots(diagram).items():
        if corner := [label for label in spot.labels if spot.in_corner(label)]:
            label = joined(corner)
            chances = narrow(label, _cage_text)
            chances[""] = chances.get("", 0.0) + blank_chance(label)
            if sum(chances.values()) < FOREIGN_BELOW:
                unread[cell] = label.text
            if any(chances.values()):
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

    return weighed(diagram.grid, diagram.borders.heavy, misfit)
