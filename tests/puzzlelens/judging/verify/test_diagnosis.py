import random
from dataclasses import replace

import pytest

from puzzlelens.judging.verify import diagnose, diagnosis
from puzzles.edits import value_at, with_value
from puzzles.formats.transcription import load
from puzzles.puzzle import Puzzle
from samples import SAMPLES
from solvers.solve import solve


def typed(text):
    return load(text.encode())[0].puzzle


CLASH = typed("sudoku\n1..1\n.4..\n..4.\n2..3")


def test_a_unique_puzzle_has_no_finding():
    assert diagnose(SAMPLES["tapa"].puzzle) == []


def test_two_solutions_are_told_apart_by_their_cells():
    [finding] = diagnose(typed("sudoku\n..34\n3412\n..43\n4321"))
    assert finding.kind == "multiple"
    assert finding.at == (("cells", 0, 0), ("cells", 0, 1), ("cells", 2, 0), ("cells", 2, 1))


def test_the_conflict_is_minimal():
    [finding] = diagnose(CLASH)
    assert finding.kind == "no-solution"

    def only(addresses):
        puzzle = Puzzle("sudoku", 4, 4)
        for at in addresses:
            puzzle = with_value(puzzle, at, value_at(CLASH, at))
        return solve(puzzle).status

    clues = [at for at in finding.at if at[0] == "cells"]
    assert only(clues) == "no-solution"
    assert all(only(set(clues) - {at}) != "no-solution" for at in clues)


@pytest.mark.parametrize(
    ("text", "change"),
    [
        ("sudoku\n1234\n3412\n2143\n4324", "change row 4, column 4 from 4 to 1"),
        ("skyscrapers\n1 .\n. .\ntop: 1 .", "change the clue above column 1 from 1 to 2"),
        ("futoshiki\n1 .\n. .\nsigns: r1c1>r1c2", "turn round the sign in row 1, between columns 1 and 2"),
        ("tomtom\ngrid:\n1 .\n. .\ncages:\nAA\nBB\nclues: A=0- B=3+", "from 0- to 1-"),
        ("galaxies 1x2\ndots: r1c1", "move the dot in row 1, column 1 to lie in row 1, between columns 1 and 2"),
        ("tapa\n1,5 .\n. .", "from 1 5 to 3"),
        ("word search\nCAT\nwords: CTA", "from CTA to CAT"),
        ("yajilin\n. . .\n. 1> .\n. . .", "from 1> to 0>"),
    ],
)
def test_the_change_that_makes_it_unique_is_named(text, change):
    [finding] = diagnose(typed(text))
    assert change in finding.message


def test_a_search_that_is_cut_short_says_so(monkeypatch):
    monkeypatch.setattr(diagnosis, "MOST_TRIALS", 0)
    assert diagnose(typed("sudoku\n1234\n3412\n2143\n4324"))[0].message.endswith("Not every single change was tried")


def test_wrong_entries_are_named_and_no_given_is_blamed():
    puzzle, solution = SAMPLES["sudoku-2"].puzzle, SAMPLES["sudoku-2"].solution
    slips = [cell for cell in puzzle.grid.cells if cell not in puzzle.clues][:2]
    entries = tuple(tuple(str(int(solution[r][c]) % 9 + 1) * ((r, c) in slips) for c in range(9)) for r in range(9))
    (finding,) = diagnose(replace(puzzle, entries=entries))
    assert (finding.kind, finding.at) == ("entry-mismatch", tuple(("entries", *cell) for cell in slips))
    assert diagnose(replace(puzzle, entries=solution)) == []


@pytest.mark.parametrize("seed", range(4))
def test_a_half_solved_grid_with_two_slips_is_not_told_to_move_a_given(seed):
    puzzle, solution, rng = SAMPLES["sudoku-2"].puzzle, SAMPLES["sudoku-2"].solution, random.Random(seed)
    own = rng.sample([cell for cell in puzzle.grid.cells if cell not in puzzle.clues], 25)
    for index, (r, c) in enumerate(own):
        puzzle = with_value(puzzle, ("cells", r, c), str(int(solution[r][c]) % 9 + 1) if index < 2 else solution[r][c])
    (finding,) = diagnose(puzzle)
    assert "move" not in finding.message
    assert "under `entries:`" in finding.message
    assert all(f"row {r + 1}, column {c + 1}" in finding.message for r, c in own[:2])
