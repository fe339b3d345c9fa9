from itertools import pairwise

from parsers.printed import PrintedGrid, compare_solution
from puzzles.puzzle import Puzzle
from tests.marking import Marked

RING = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (3, 0), (2, 0), (1, 0), (0, 0)]
LOOP = (("ES", "EW", "EW", "SW"), ("NS", ".", ".", "NS"), ("NS", ".", ".", "NS"), ("NE", "EW", "EW", "NW"))


def wrong(path):
    """Where a drawn path differs from the ring. Two discs that the loop does not join all but touch."""
    printed = Marked(4, 4, dashed=True)
    for cell in ((1, 1), (1, 2)):
        printed.stone(cell, "black", radius=0.44)
    for (r0, c0), (r1, c1) in pairwise(path):
        printed.line((c0 + 0.5, r0 + 0.5), (c1 + 0.5, r1 + 0.5), width=0.12)
    cells = (("",) * 4, ("", "B", "B", ""), ("",) * 4, ("",) * 4)
    comparison = compare_solution(Puzzle("masyu", 4, 4, cells), LOOP, PrintedGrid.of(printed.diagram()))
    assert comparison.legible and not comparison.unclear
    return [sighting.place.point for sighting in comparison.wrong]


def test_discs_side_by_side_are_no_line():
    assert wrong(RING) == []


def test_a_gap_in_the_loop_is_found():
    assert wrong(RING[1:]) == [(1, 2)]
