"""Variants that show in the drawing."""

import math
from dataclasses import replace

import pytest

from puzzlelens.resolving.inference import settle
from puzzles.canonical import canonical
from puzzles.drawn import marks_of
from puzzles.marks import MarkKind, Place, mark_of
from puzzles.puzzle import Cage, EdgeClue, Puzzle
from puzzles.reading import read

CELLS = tuple(tuple(text.strip(".") for text in row) for row in ["12..", "34..", "...3", "..2."])
CLUES = {
    "killer": {"cages": tuple(Cage(((r, 2), (r, 3)), total, None) for r, total in ((0, 7), (1, 3), (2, 7)))},
    "thermo": {"thermometers": (((0, 0), (0, 1), (0, 2)), ((0, 0), (1, 1)), ((3, 3), (2, 2)))},
    "inequality": {"less": (((0, 0), (0, 1)), ((1, 0), (1, 1)), ((2, 1), (2, 2)))},
    "odd-even": {"odd": ((0, 2), (2, 1)), "even": ((0, 3), (1, 3))},
    "kropki-pairs": {"edge_dots": (EdgeClue((0, 0), (0, 1), "B"), EdgeClue((1, 0), (1, 1), "W"))},
    "skyscrapers": {"left": (4, 2, 2, None)},
    "diagonal": {},
}


def sudoku(variant):
    return Puzzle("sudoku", 4, 4, CELLS, variants=(variant,), **CLUES[variant])


@pytest.mark.parametrize("variant", CLUES)
def test_a_variant_is_read_back_and_is_foreign_to_its_genre(variant):
    puzzle = sudoku(variant)
    reading = read(marks_of(puzzle), puzzle.definition)
    assert (reading.problems, canonical(reading.puzzle)) == ((), canonical(puzzle))
    assert read(marks_of(puzzle), replace(puzzle, variants=()).definition).problems


@pytest.mark.parametrize("variant", [variant for variant in CLUES if variant != "diagonal"])
def test_a_variant_is_inferred_from_its_marks_with_a_caveat(variant):
    _, verdict = settle(marks_of(sudoku(variant)), None, {}, math.inf)
    assert (verdict.status, verdict.reading.puzzle.variants) == ("solved", (variant,))
    assert "told from the drawing" in verdict.caveats[0]


def test_the_round_end_of_a_line_is_no_bulb():
    puzzle = sudoku("thermo")
    marks = marks_of(puzzle)
    end = {Place(MarkKind.SYMBOL, (1, 5)): mark_of({"circle-grey": 0.9}, size=0.35)}
    reading = read(replace(marks, table={**marks.table, **end}), puzzle.definition)
    assert (reading.problems, canonical(reading.puzzle)) == ((), canonical(puzzle))
