"""Puzzles of an ordinary size whose numbers are off by one or coded, made from the samples."""

import random
import re
from dataclasses import replace
from string import ascii_uppercase

import pytest

from puzzlelens.output.drawing import svg
from puzzles.formats.transcription import dump, load
from puzzles.grid import SIDES
from samples import EXAMPLES
from solvers.check import violations
from solvers.solve import solve

GENRES = ["akari", "battleships", "cave", "heyawake", "kurodoko", "minesweeper", "nurikabe", "shikaku", "slitherlink"]


def rewritten(puzzle, variant, write):
    cells = tuple(
        tuple(re.sub("[0-9]+", lambda n: str(write(int(n[0]))), text) for text in row) for row in puzzle.cells
    )
    sides = {side: tuple(clue if clue is None else write(clue) for clue in getattr(puzzle, side)) for side in SIDES}
    return replace(puzzle, cells=cells, variants=(variant,), **sides)


def off_by_one(puzzle):
    rng = random.Random(puzzle.genre)
    return rewritten(puzzle, "off-by-one", lambda n: n + 1 if n < 2 else n - 1 if n > 2 else n + rng.choice((-1, 1)))


def cipher(puzzle):
    return rewritten(puzzle, "cipher", lambda n: ascii_uppercase[::-1][n])


@pytest.mark.parametrize("disguise", [off_by_one, cipher])
@pytest.mark.parametrize("slug", GENRES)
def test_a_disguised_sample_keeps_its_solution_and_can_be_written_and_drawn(slug, disguise):
    puzzle, solution = disguise(EXAMPLES[slug].puzzle), EXAMPLES[slug].solution
    for form in ("text", "json"):
        assert load(dump(puzzle, form).encode())[0].puzzle == puzzle
    assert svg(puzzle) != svg(EXAMPLES[slug].puzzle)
    assert violations(puzzle, solution) == []
    outcome = solve(puzzle)
    assert outcome.status == "multiple" or outcome.solutions == (solution,)


@pytest.mark.parametrize("slug", GENRES)
def test_numbers_that_are_true_are_not_off_by_one(slug):
    puzzle = replace(EXAMPLES[slug].puzzle, variants=("off-by-one",))
    assert "fits no number" in violations(puzzle, EXAMPLES[slug].solution)[0].rule
