import pytest

from puzzles.edits import value_at
from solvers.budget import Budget
from solvers.conflicts import conflict
from solvers.model import Model
from solvers.search import state_rules
from solvers.solve import solve
from tests.solvers.made import blank, cage, made
from tests.solvers.tiny import ENCODED, tiny_puzzles

NAMED = [
    (made("sudoku", "1__1/_2__/____/__3_"), {("cells", 0, 0), ("cells", 0, 3)}),
    (made("skyscrapers", blank(4), left=[4, 2, None, None], right=[2, None, None, None]), {("left", 0), ("right", 0)}),
    (made("tomtom", blank(3), cages=[cage(3, "+", (0, 0), (0, 1)), cage(7, "+", (2, 0), (2, 1))]), {("cages", 1)}),
    (made("futoshiki", "3__/___/___", less=[[[1, 1], [1, 2]], [[0, 0], [0, 1]]]), {("cells", 0, 0), ("less", 1)}),
    (made("nurikabe", "22__/____/___1"), {("cells", 0, 0), ("cells", 0, 1)}),
    (made("tapa", "0_3/___/___"), {("cells", 0, 0), ("cells", 0, 2)}),
    (made("word-search", "ABC", words=["BC", "ABCD"]), {("words", 1)}),
    (made("battleships", blank(3), fleet=[1], left=[2, None, None]), {("fleet",), ("left", 0)}),
    (made("minesweeper", "3_/__", total=2), {("cells", 0, 0), ("total",)}),
]


@pytest.mark.parametrize(("puzzle", "expected"), NAMED, ids=[puzzle.genre for puzzle, _ in NAMED])
def test_a_conflict_names_the_clues_at_fault_and_no_others(puzzle, expected):
    assert set(conflict(puzzle)) == expected


@pytest.mark.parametrize("slug", ENCODED)
def test_conflicts_are_minimal(slug):
    for puzzle in (puzzle for seed in range(2) for puzzle in tiny_puzzles(slug, seed)):
        addresses = conflict(puzzle)
        if solve(puzzle).solutions:
            assert addresses == []
            continue
        model = Model(puzzle, Budget(60), selective=True)
        state_rules(model)
        selectors = [model.selectors[address] for address in addresses]
        assert model.search(selectors) is None
        assert all(model.search([s for s in selectors if s != dropped]) for dropped in selectors)
        assert all(address[1:] == () or value_at(puzzle, address) is not None for address in addresses)


def test_a_grid_that_fails_without_clues_names_none():
    assert conflict(made("pentominous", "I___/____")) == []


def test_no_time_names_none():
    assert conflict(made("sudoku", "1__1/____/____/____"), timeout=0) == []


def test_a_sequence_has_no_conflict():
    assert conflict(made("fill-in-the-blanks", "_", terms=["1", "7", "?"])) == []
