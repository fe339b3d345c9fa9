import math
from dataclasses import replace

import pytest

from puzzlelens.resolving.inference import settle
from puzzles import clues
from puzzles.canonical import canonical
from puzzles.catalogue import CATALOGUE
from puzzles.drawn import marks_of
from puzzles.marks import table_of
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
