import re

import pytest

from puzzlelens.output.drawing.terminal import draw
from puzzles.puzzle import Marker, Puzzle
from samples import EXAMPLES


def test_shading_with_its_markers():
    puzzle = Puzzle("nurikabe", 2, 3, (("2", "", ""), ("", "", "")), markers=(Marker(row=1), Marker(col=2)))
    assert draw(puzzle, ((".", ".", "#"), ("#", "#", "#"))).splitlines() == [
        "          ↓",
        "  ┌─────────┐",
        "  │ 2  · ███│",
        "→ │█████████│",
        "  └─────────┘",
    ]


def test_a_loop_runs_through_its_circles():
    puzzle = Puzzle("masyu", 2, 3, (("", "W", ""), ("", "", "")))
    assert draw(puzzle, (("ES", "EW", "SW"), ("NE", "EW", "NW"))).splitlines() == [
        "┌───────────┐",
        "│ ┏━━━○━━━┓ │",
        "│ ┃       ┃ │",
        "│ ┗━━━━━━━┛ │",
        "└───────────┘",
    ]


def test_signs_point_at_the_smaller_number():
    puzzle = Puzzle("futoshiki", 2, 2, less=(((0, 0), (0, 1)), ((1, 1), (0, 1))))
    assert draw(puzzle, (("1", "2"), ("2", "1")), ascii_only=True).splitlines() == [
        "+-------+",
        "| 1 < 2 |",
        "|     v |",
        "| 2   1 |",
        "+-------+",
    ]


def test_marked_cells_stand_in_brackets():
    puzzle = Puzzle("nurikabe", 1, 3, (("1", "", ""),))
    assert draw(puzzle, ((".", "#", "."),), marked={(0, 1), (0, 2), (5, 5)}).splitlines()[1] == "│ 1 [█][·]│"
    assert draw(Puzzle("letter-weights", 1, 2, letters="AB"), (("1", "2"),), marked=[(0, 1)]) == "A=1  B=[2]"


def test_unknowns_are_one_line():
    assert draw(Puzzle("letter-weights", 1, 2, letters="AB"), (("10", "3"),)) == "A=10  B=3"
    assert draw(Puzzle("fill-in-the-blanks", 1, 1, terms=("1", "?", "3")), (("2",),)) == "1  2  3"


@pytest.mark.parametrize("sample", EXAMPLES.values(), ids=EXAMPLES)
def test_colour_and_ascii_change_nothing_else(sample):
    plain = draw(sample.puzzle, sample.solution)
    assert plain != draw(sample.puzzle)
    assert re.sub(r"\x1b\[\d+m", "", draw(sample.puzzle, sample.solution, colour=True)) == plain
    simple = draw(sample.puzzle, sample.solution, ascii_only=True)
    assert simple.isascii()
    assert (len(simple), simple.count("?")) == (len(plain), plain.count("?"))


def test_a_clue_cannot_steer_the_terminal():
    assert "\x1b" not in draw(Puzzle("scrabble", 1, 1, (("\x1b[2J",),)))
