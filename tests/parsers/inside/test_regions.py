import pytest

from parsers.parse import parse
from puzzles.catalogue import CATALOGUE
from puzzles.edits import drawn_borders
from puzzles.puzzle import Cage
from puzzles.reading import MisfitError
from tests.marking import PHOTO, REGIONS, Marked, borders_of

LABELS = {(0, 0): "14+", (0, 2): "60×", (1, 1): "2÷", (2, 1): "3−", (3, 3): "12"}


def coloured():
    sketch = Marked(5, 5)
    colours = dict(zip("abcde", ("#f6a", "#7bf", "#fe6", "#236", "#8d8"), strict=True))
    for r, row in enumerate(REGIONS):
        for c, region in enumerate(row):
            sketch.fill((r, c), colours[region], 0.015)
    return sketch


@pytest.mark.parametrize("outlined", [False, True])
def test_regions_by_colour(outlined):
    reading = (coloured().regions() if outlined else coloured()).read("star-battle")
    assert drawn_borders(reading.puzzle) == borders_of(REGIONS)
    assert not reading.problems and not reading.puzzle.clues


def test_a_loose_border_is_a_wall_only_where_the_genre_has_them():
    sketch = Marked(5, 5).regions()
    sketch.border(((4, 3), (4, 4)))
    assert sketch.read("lits").puzzle.walls == (((4, 3), (4, 4)),)
    assert "row 5, column 4 does not close" in sketch.read("star-battle").problems[0]


def test_a_faint_border_is_settled_by_the_outline_it_closes():
    sketch = Marked(5, 5)
    faint = ((2, 2), (2, 3))
    for border in borders_of(REGIONS):
        sketch.border(border, 0.042 if border == faint else 0.08)
    assert drawn_borders(sketch.read("star-battle", **PHOTO).puzzle) == borders_of(REGIONS)


def test_a_grid_without_regions_does_not_fit():
    with pytest.raises(MisfitError, match="has outlined regions, but this is a 5x5 grid with nothing in it"):
        Marked(5, 5).read("lits")


@pytest.mark.parametrize(
    ("rows", "usual"),
    [
        (("aaabbb", "aaabbb", "cccddd", "cccddd", "eeefff", "eeefff"), True),
        (("aabbcc", "aabbcc", "aabbcc", "ddeeff", "ddeeff", "ddeeff"), False),
        (("aaaabb", "aacbbb", "cccbdd", "ccdddd", "eeefff", "eeefff"), False),
    ],
    ids=["usual", "tall", "jigsaw"],
)
def test_a_sudoku_has_regions_only_if_they_are_not_the_usual_boxes(rows, usual):
    puzzle = Marked(6, 6).regions(rows).clues({(0, 0): "1"}).read("sudoku").puzzle
    assert drawn_borders(puzzle) == borders_of(rows)
    assert bool(puzzle.regions) != usual


def caged(labels):
    return Marked(5, 5).regions().clues(labels, 0.3, (0.25, 0.12), anchor="lm")


def test_cages_have_their_labels_and_cells_their_givens():
    reading = caged(LABELS).clues({(4, 4): "3"}).read("tomtom", cell=64)
    assert [cage.label for cage in reading.puzzle.cages] == ["14+", "60*", "2/", "3-", "12"]
    assert reading.puzzle.cages[2] == Cage(((1, 1), (1, 2), (1, 3), (2, 2)), 2, "/")
    assert reading.puzzle.clues == {(4, 4): "3"}
    assert not reading.problems


def test_a_cage_with_two_labels_is_a_problem():
    assert "second label at row 5, column 5" in caged(LABELS | {(4, 4): "7+"}).read("tomtom", cell=64).problems[0]


def test_a_clear_label_is_kept_though_no_numbers_give_it():
    reading = parse(caged(LABELS | {(0, 2): "77×"}).diagram(cell=64), CATALOGUE["tomtom"])
    assert reading.puzzle.cages[1].label == "77*"


def test_a_label_may_be_a_minus_alone():
    sketch = caged({cell: text for cell, text in LABELS.items() if cell != (2, 1)})
    sketch.line((1.15, 2.25), (1.31, 2.25), width=0.025)
    assert sketch.read("tomtom-operations", **PHOTO).puzzle.cages[3].label == "-"


def test_coloured_regions_are_no_clue_cells():
    assert "a coloured region" in coloured().regions().read("castle-wall").problems[-1]
