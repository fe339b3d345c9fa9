"""Reads cages. A cage has one label, in its first cell, and that helps to tell where its outline runs."""

from __future__ import annotations

import re
from collections import Counter

from puzzles.addresses import cell_name
from puzzles.grid import STEPS, Border, Cell, facing
from puzzles.marks import NOTHING, WEAK, Mark, MarkKind
from puzzles.puzzle import Cage
from puzzles.sight.chances import FOREIGN_BELOW, is_clear, narrow, options_of
from puzzles.sight.choices import Option
from puzzles.sight.outlines import (
    LOOSE_END,
    Areas,
    BorderOptions,
    areas_of,
    choose_outlines,
    loose_end_problem,
    loose_ends,
    weighed,
)
from puzzles.sight.parser import CURE, Parser
from puzzles.sight.sight import Sight, noted
from puzzles.sight.spot import Spot

MISPLACED_LABEL, NO_LABEL = 7.0, 4.5
"""Costs in log odds: of a label that is not in its cage's first cell, and of a cage without one."""
RARE_FORM = 0.2
"""A form of label (number, operation, both or neither) is unusual if less than this share of the cages have it."""
UNUSUAL, IMPOSSIBLE = 0.1, 0.01
"""The weights of a doubtful reading that has an unusual form, and of one that no numbers in its cage could give."""
SPARED_LABELS = 2
"""How many unreadable labels are let pass: a solution that is unique without them is still right."""
FEWEST_DASHED = 6
"""The sides of the smallest dashed cage."""

_CORNERS = ("NW", "NE")
_OPERATIONS = {
    "+": "+",
    "-": "-",
    "−": "-",
    "×": "*",
    "x": "*",
    "*": "*",
    "÷": "/",
    "/": "/",
    ":": "/",
    "": "",
    "?": "",
}
_LABEL = r"([-−+×÷]?)(0|[1-9][0-9]{0,8}|\?|)([-−+×x*÷/:?]?)"
_NO_LABEL = [Option("", 1.0)]


def read_cages(parser: Parser, outlined: bool) -> tuple[Cage, ...]:
    """`outlined` cages cover the grid. Others lie over its regions, dashed or coloured, and may leave cells free."""
    sight = parser.sight
    unread, printed = _labels(sight)[1], _printed(sight)
    if not printed or not (outlined or _is_dashed(sight) or _tinted(sight)):
        raise parser.lacks(f"{'outlined' if outlined else 'dashed'} cages with labels")
    outlines = choose_outlines(_border_options(sight, outlined), parser, "border" if outlined else "cage side")
    areas = areas_of(sight, outlines)
    if len(areas) < 2:
        raise parser.lacks("outlined cages with labels")
    if loose := loose_ends(areas, outlines):
        parser.problems.append(loose_end_problem(loose))
    cages: list[Cage] = []
    for area in areas:
        if not (outlined or printed.intersection(area) or _is_caged(sight, area)):
            continue
        cell, *others = [cell for cell in area if cell in printed] or area[:1]
        if others:
            second = f"the cage at {cell_name(cell)} has a second label at {cell_name(others[0])}"
            parser.problems.append(f"{second}: a border may be too faint to see. {CURE}")
        if cell in unread and (len(unread) > SPARED_LABELS or is_clear(label_in(sight.cells[cell]))):
            parser.problems.append(
                f'the label at {cell_name(cell)} reads "{unread[cell][:20]}", which no cage has. {CURE}'
            )
        label = parser.choose(("cages", len(cages)), _fitting(sight, cell, len(area), outlined), key=("cage", cell))
        cages.append(Cage(tuple(area), *_split(label)))
    return tuple(cages)


def label_parts(spot: Spot) -> tuple[str, ...]:
    """Where a cell's label stands. One with an operation is a label even in the middle."""
    signed = not spot.text_in(*_CORNERS) and len(spot.says) > 1 and spot.says[-1] in "+-−×÷"
    return ("",) if signed else _CORNERS


def label_in(spot: Spot) -> Mark | None:
    return spot.text_in(*label_parts(spot))


def _split(label: str) -> tuple[int | None, str | None]:
    number = label.rstrip("+-*/")
    return int(number) if number else None, label[len(number) :] or None


@noted
def _fitting(sight: Sight, cell: Cell, size: int, outlined: bool) -> list[Option]:
    """A label's options, weighed by whether a cage of its size can have them and whether the other labels are so."""
    options = _labels(sight)[0].get(cell, _NO_LABEL)
    if len(options) == 1:
        return options
    forms, chances = _forms(sight, outlined), {}
    for label, chance in options:
        value, op = _split(label)
        form = value is not None, op is not None
        usual = forms[form] >= RARE_FORM * forms.total() if size > 1 else form == (True, False)
        ways = op or ("+-*/" if outlined else "+")
        possible = value is None or any(_possible(value, way, size, sight.grid.rows) for way in ways)
        chances[label] = chance * (1 if usual else UNUSUAL) * (1 if possible else IMPOSSIBLE)
    return options_of(chances)


@noted
def _forms(sight: Sight, outlined: bool) -> Counter[tuple[bool, bool]]:
    """How many labels, of cages with two cells or more, have a number and have an operation."""
    outlines = frozenset(border for border, options in _border_options(sight, outlined).items() if options[0].value)
    firsts = [area[0] for area in areas_of(sight, outlines) if len(area) > 1]
    labels = (_split(_labels(sight)[0].get(cell, _NO_LABEL)[0].value) for cell in firsts)
    return Counter((value is not None, op is not None) for value, op in labels)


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


def _label(text: str) -> str | None:
    parts = re.fullmatch(_LABEL, text.replace(" ", ""))
    if not parts or (parts[1] and parts[3]):
        return None
    return parts[2].strip("?") + _OPERATIONS[parts[1] or parts[3]]


@noted
def _labels(sight: Sight) -> tuple[dict[Cell, list[Option]], dict[Cell, str]]:
    """The options of each cell's corner label; and the text of those that are no cage's."""
    options, unread = {}, {}
    for cell, spot in sight.cells.items():
        if text := label_in(spot):
            chances = narrow(text, _label)
            chances[""] = chances.get("", 0.0) + text.chance(NOTHING)
            fit = sum(chances.values())
            if fit < FOREIGN_BELOW and text.strength >= WEAK:
                unread[cell] = text.value
            chances[""] += FOREIGN_BELOW * max(1 - fit, 0.0)
            options[cell] = options_of(chances)
    return options, unread


@noted
def _printed(sight: Sight) -> set[Cell]:
    options, unread = _labels(sight)
    return {cell for cell, ways in options.items() if ways[0].value} | unread.keys()


def _side(sight: Sight, cell: Cell, way: str) -> float:
    mark = sight.cells[cell].mark(MarkKind.CAGE, way)
    return mark.chance("dashed") if mark else 0.0


@noted
def _is_dashed(sight: Sight) -> bool:
    return sum(bool(mark.value) for _, mark in sight.marks.of(MarkKind.CAGE)) >= FEWEST_DASHED


@noted
def _tinted(sight: Sight) -> dict[Cell, str]:
    return {cell: spot.fill.value for cell, spot in sight.cells.items() if spot.fill and spot.shade != "white"}


def _is_caged(sight: Sight, area: list[Cell]) -> bool:
    """Whether an area has an outline of its own, and is not just what the cages around it leave."""
    sides = [
        _side(sight, (r, c), way) for r, c in area for way, (dr, dc) in STEPS.items() if (r + dr, c + dc) not in area
    ]
    return 2 * sum(sides) > len(sides)


def _partings(sight: Sight, outlined: bool) -> dict[Border, float]:
    if outlined and (sight.plainly_heavy or not _is_dashed(sight)):
        return sight.partings
    if not _is_dashed(sight):
        fills = _tinted(sight)
        return sight.colour_steps or {(a, b): float(fills.get(a) != fills.get(b)) for a, b in sight.grid.borders}
    ways = {border: facing(*border) for border in sight.grid.borders}
    return {(a, b): max(_side(sight, a, way[0]), _side(sight, b, way[1])) for (a, b), way in ways.items()}


@noted
def _border_options(sight: Sight, outlined: bool) -> BorderOptions:
    printed = _printed(sight)

    def misfit(areas: Areas, outlines: set[Border]) -> float:
        firsts = {area[0] for area in areas}
        bare = sum(printed.isdisjoint(area) and (outlined or _is_caged(sight, area)) for area in areas)
        return LOOSE_END * len(loose_ends(areas, outlines)) + MISPLACED_LABEL * len(printed - firsts) + NO_LABEL * bare

    return weighed(sight.grid, _partings(sight, outlined), misfit)
