"""From entries to a verdict."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from puzzlelens.judging.spoilers import without_spoilers
from puzzlelens.results import Grade, GradeVerdict, Result
from puzzles.grid import Cell
from puzzles.puzzle import Matrix, Puzzle, Solution
from puzzles.solutions.kind import as_matrix, open_values


def grade_entries(
    puzzle: Puzzle, entries: Matrix, solution: Solution, unclear: Collection[Cell] = (), strays: Collection[Cell] = ()
) -> Grade:
    """An `unclear` cell is no mistake. `strays` are cells beside a wrong mark that makes no entry."""
    kind = puzzle.definition.solution
    blank = as_matrix(puzzle, {})
    if not kind.missing(puzzle, blank, solution):
        return not_graded("this puzzle leaves nothing to be entered in its cells")
    entries = entries or blank
    mistakes = sorted({*kind.wrong(puzzle, entries, solution)} - {*unclear} | {*strays})
    doubts = sorted({*unclear} - {*mistakes})
    verdict: GradeVerdict = "unfinished" if kind.missing(puzzle, entries, solution) else "correct"
    verdict = "mistakes" if mistakes else "unclear" if doubts else verdict
    own = {
        cell: value for cell, value in open_values(puzzle, entries).items() if not kind.is_given(puzzle, cell, value)
    }
    own = {cell: value for cell, value in own.items() if cell not in doubts or kind.made_of_lines}
    return Grade(verdict, as_matrix(puzzle, own), tuple(mistakes), tuple(doubts))


def not_graded(remark: str | None = None) -> Grade:
    return Grade("unclear", remark=remark)


def graded(result: Result, grade: Grade | None, reveal: bool) -> Result:
    """The result with its grade and, unless asked for, without what would give the solution away."""
    return replace(result if reveal else without_spoilers(result), grade=grade)
