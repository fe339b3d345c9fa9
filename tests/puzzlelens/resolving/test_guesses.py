"""What a genre needs, where it is not printed."""

import math
from dataclasses import replace

from puzzlelens.resolving.inference import settle
from puzzles.drawn import marks_of
from puzzles.marks import Legend
from puzzles.puzzle import Puzzle
from samples import EXAMPLES


def without_legend(puzzle):
    return settle(replace(marks_of(puzzle), legend=Legend()), puzzle.definition, {}, math.inf)


def test_the_range_of_letters_is_inferred():
    sample = EXAMPLES["easy-as-abc"]
    candidate, verdict = without_legend(sample.puzzle)
    assert (candidate.inferred, verdict.claim[0]) == (("letters",), sample.solution)


def test_the_usual_fleet_is_tried_only_if_the_counts_are_its():
    puzzle = Puzzle("battleships", 5, 5, top=(4, 0, 3, 0, 3), left=(3, 2, 2, 0, 3))
    candidate, verdict = without_legend(puzzle)
    assert (candidate.inferred, verdict.reading.puzzle.fleet) == (("fleet",), (3, 2, 2, 1, 1, 1))
    assert "no fleet" in without_legend(replace(puzzle, top=(4, 0, 3, 0, 2)))[1].message
