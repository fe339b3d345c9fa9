from dataclasses import replace

import pytest

from puzzles.drawn import marks_of
from puzzles.grid import centre
from puzzles.marks import symbol, table_of
from puzzles.reading import PrintedSolutionError, Sight
from puzzles.reading.reading import refuse_shown
from samples import SAMPLES


def test_one_ringed_number_does_not_make_a_hitori_its_own_solution():
    sample = SAMPLES["hitori"]
    kept = next((r, c) for r, c in sample.puzzle.grid.cells if sample.solution[r][c] == ".")
    marks = marks_of(sample.puzzle)
    ringed = replace(marks, table=marks.table | table_of([symbol(centre(kept), "circle-white")]))
    refuse_shown(Sight(ringed), sample.puzzle, sample.solution)
    shown = replace(
        marks, table=marks.table | table_of(sample.puzzle.definition.solution.draw(sample.puzzle, sample.solution))
    )
    with pytest.raises(PrintedSolutionError):
        refuse_shown(Sight(shown), sample.puzzle, sample.solution)
