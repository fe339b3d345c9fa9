import math
from contextlib import suppress
from dataclasses import replace

import pytest

from puzzlelens.resolving.inference import settle
from puzzles import clues
from puzzles.canonical import canonical
from puzzles.catalogue import CATALOGUE
from puzzles.drawn import marks_of
from puzzles.grid import Grid, centre
from puzzles.marks import MarkKind, Marks, Place, certain, fill, symbol, table_of, text
from puzzles.reading import PrintedSolutionError, read, remaining
from samples import EXAMPLES

ON_GRIDS = [slug for slug in CATALOGUE if slug in EXAMPLES and clues.TERMS not in CATALOGUE[slug].needs]
NOT_TOLD = ("word-search",)
"""Its solution adds no marks to a grid that has all its letters."""
UNDRAWN = {"key": None, "strict": None, "shape_letters": ()}


def with_solution(slug):
    puzzle, solution = EXAMPLES[slug].puzzle, EXAMPLES[slug].solution
    marks, added = marks_of(replace(puzzle, markers=())), table_of(puzzle.definition.solution.draw(puzzle, solution))
    return replace(marks, table=added | dict(marks.table))


@pytest.mark.parametrize("slug", ON_GRIDS)
def test_what_is_drawn_is_read_back(slug):
    puzzle = EXAMPLES[slug].puzzle
    reading = read(marks_of(puzzle), puzzle.definition)
    assert (reading.problems, reading.unexplained, reading.strain) == ((), (), 0)
    assert canonical(replace(reading.puzzle, shape_letters=())) == canonical(replace(puzzle, **UNDRAWN))


@pytest.mark.parametrize("slug", [slug for slug in ON_GRIDS if slug not in NOT_TOLD])
def test_a_printed_solution_is_no_puzzle(slug):
    with pytest.raises(PrintedSolutionError):
        settle(with_solution(slug), CATALOGUE[slug], {}, math.inf)


@pytest.mark.parametrize("slug", ON_GRIDS)
def test_the_marks_that_remain_are_the_solution(slug):
    puzzle, solution = EXAMPLES[slug].puzzle, EXAMPLES[slug].solution
    kind = puzzle.definition.solution
    assert not remaining(marks_of(puzzle), puzzle).table
    entries = kind.read(puzzle, remaining(with_solution(slug), puzzle))
    assert not kind.wrong(puzzle, entries, solution)
    assert set(kind.missing(puzzle, entries, solution)) <= set(puzzle.clues)


def test_coloured_discs_are_paired_by_their_colours():
    puzzle = EXAMPLES["numberlink"].puzzle
    names = sorted(set(puzzle.clues.values()))
    table = {}
    for (r, c), name in puzzle.clues.items():
        hue = names.index(name) + 1
        colour = "#" + bytes([hue % 3 * 110 + r, hue // 3 % 3 * 110 + c, hue // 9 * 110]).hex()
        table[Place(MarkKind.SYMBOL, centre((r, c)))] = certain("circle-grey")
        table[Place(MarkKind.FILL, centre((r, c)), "symbol")] = certain(colour)
    _, verdict = settle(Marks(puzzle.grid, table), puzzle.definition, {}, math.inf)
    assert verdict.claim[0] == EXAMPLES["numberlink"].solution


def test_a_printed_shading_is_not_the_holes_of_another_genre():
    marks = with_solution("nurikabe")
    black = {place: certain("black") for place, _ in marks.of(MarkKind.FILL)}
    with suppress(PrintedSolutionError):
        assert settle(replace(marks, table={**marks.table, **black}), None, {}, math.inf)[1].status == "unreadable"


def test_a_few_outside_clues_may_stand_in_a_ring_of_tinted_shapes():
    grid = Grid(6, 6)
    ring = [(r, c) for r, c in grid.cells if (r in (0, 5)) != (c in (0, 5))]
    drawn = [*(fill(centre(cell), "grey") for cell in ring), symbol((2, 3), "less-S"), symbol((2, 5), "less-S")]
    drawn += [text(centre((5, 4)), 3), text(centre((2, 2)), 4)]
    reading = read(Marks(grid, table_of(drawn)), CATALOGUE["skyscrapers"])
    assert (reading.problems, reading.puzzle.outside, reading.puzzle.clues) == ((), {("bottom", 3): 3}, {(1, 1): "4"})
