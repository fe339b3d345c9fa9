import ast
import random
from pathlib import Path

import pytest

from solvers import check
from solvers.check import Violation, violations
from solvers.solve import solve
from tests.solvers.made import blank, cage, made, rows_of
from tests.solvers.tiny import ENCODED, tiny_puzzles

SHARED = ("solvers.check", "solvers.disguise", "solvers.givens")

MARKS = [
    "",
    " ",
    "#",
    ".",
    "0",
    "1",
    "2",
    "-1",
    "01",
    "²",
    "٣",
    "9" * 5000,
    "A",
    "L",
    "a",
    "N",
    "NS",
    "ES",
    "NESW",
    "?",
    "1\n",
]

FAULTS = [
    (made("tapa", "__/__"), "##/##", "a 2x2 block is shaded", [(0, 0), (0, 1), (1, 0), (1, 1)]),
    (made("tapa", "____"), "##.#", "the shaded cells are not all connected", [(0, 3)]),
    (made("tapa", "1,1 _/_ _"), ".#/.#", "the runs around a clue are 2, not 1 1", [(0, 0)]),
    (made("nurikabe", "3__"), "..#", "the size of an island is 2, not 3", [(0, 0), (0, 1)]),
    (made("masyu", "__/__"), "ES SW/NE .", "the line breaks off", [(0, 1), (1, 0)]),
    (made("snake", "__X"), "###", "the snake runs through a cross", [(0, 2)]),
    (made("futoshiki", "__/__", less=[[[0, 0], [0, 1]]]), "21/12", "a sign does not hold", [(0, 0), (0, 1)]),
    (
        made("tomtom", "__/__", cages=[cage(2, "+", (1, 0), (1, 1))]),
        "21/12",
        "a cage does not give 2+",
        [(1, 0), (1, 1)],
    ),
    (made("sudoku", blank(4)), "1234/3412/2143/4325", "a cell holds nothing that this genre allows", [(3, 3)]),
    (made("lits", "____#", "00000"), "#####", "a cell outside the puzzle is used", [(0, 4)]),
    (made("sudoku", blank(4)), "1234/341/2143/4321", "the solution is not 4 rows of 4 cells", []),
    (made("fill-in-the-blanks", "_", terms=["1", "2", "?"]), "C", "a term is unlike the others", [(0, 0)]),
]


@pytest.mark.parametrize(("puzzle", "solution", "rule", "cells"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_violation_names_the_rule_and_its_cells(puzzle, solution, rule, cells):
    assert violations(puzzle, rows_of(solution)) == [Violation(rule, tuple(cells))]


@pytest.mark.parametrize("slug", ENCODED)
def test_any_matrix_of_strings_is_judged(slug):
    rng = random.Random(slug)
    puzzle = tiny_puzzles(slug, 0)[0]
    start = (*solve(puzzle).solutions, puzzle.cells)[0]
    own = [mark for row in start for mark in row]
    verdicts = []
    for _ in range(60):
        rows = [list(row) for row in start]
        for r, c in rng.choices(puzzle.grid.cells, k=rng.choice((1, 1, 2, 9))):
            rows[r][c] = rng.choice(rng.choice((MARKS, own)))
        verdicts += violations(puzzle, tuple(map(tuple, rows)))
    assert verdicts
    assert all(cell in puzzle.grid for verdict in verdicts for cell in verdict.cells)
    assert violations(puzzle, ())


def test_the_checker_imports_nothing_of_the_encodings():
    for path in Path(check.__file__).parent.glob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        assert [name for name in modules if name.startswith("solvers") and not name.startswith(SHARED)] == []
