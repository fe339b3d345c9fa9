import pytest

from parsers.parse import parse
from puzzles.catalogue import CATALOGUE
from puzzles.reading import read
from tests.marking import PHOTO, Marked

VIEWS = pytest.mark.parametrize("view", [{}, PHOTO], ids=["clean", "photo"])


def clues(sketch, slug, **view):
    reading = sketch.read(slug, **view)
    assert not reading.problems
    return reading.puzzle.clues


def test_the_same_glyphs_are_digits_or_letters_by_the_genre():
    sketch = Marked(4, 4).clues({(0, 0): "I", (2, 2): "O"})
    assert clues(sketch, "slitherlink") == {(0, 0): "1", (2, 2): "0"}
    assert clues(sketch, "scrabble", given={"words": ["IO"]}) == {(0, 0): "I", (2, 2): "O"}


def test_letters_in_a_large_sudoku_are_numbers():
    sketch = Marked(12, 12).clues({(0, 0): "A", (1, 5): "C", (7, 7): "11", (9, 2): "4"})
    assert clues(sketch, "sudoku") == {(0, 0): "10", (1, 5): "12", (7, 7): "11", (9, 2): "4"}


def test_a_players_candidates_are_no_givens():
    sketch = Marked(4, 4).clues({(0, 0): "1", (1, 2): "3", (3, 3): "2"})
    sketch.clues({(0, 1): "2", (2, 0): "4"}, 0.28, (0.22, 0.5)).clues({(0, 1): "4", (2, 2): "1"}, 0.28, (0.75, 0.25))
    assert clues(sketch, "sudoku") == {(0, 0): "1", (1, 2): "3", (3, 3): "2"}


def test_several_runs_in_a_cell():
    sketch = Marked(4, 4).clues({(1, 1): "3"}, 0.45, (0.32, 0.32)).clues({(1, 1): "1"}, 0.45, (0.68, 0.68))
    assert clues(sketch.clues({(3, 2): "?"}), "tapa") == {(1, 1): "1 3", (3, 2): "?"}


@VIEWS
def test_walls_of_each_shade(view):
    sketch = Marked(5, 5, dashed=True)
    for cell, colour in {(0, 2): "black", (2, 2): "#bbb", (3, 0): "white", (4, 3): "black"}.items():
        sketch.fill(cell, colour, -0.02, "black", 0.05)
    sketch.clues({(4, 3): "2↑"}, 0.65, colour="white")
    assert clues(sketch, "castle-wall", **view) == {(0, 2): "b", (2, 2): "g", (3, 0): "w", (4, 3): "b2^"}


def test_a_yajilin_cell_with_no_number_is_left_out():
    sketch = Marked(5, 5, dashed=True).clues({(0, 0): "1↓"})
    sketch.fill((1, 3), "#ccc")
    sketch.fill((3, 1), None, -0.02, "black", 0.05)
    assert clues(sketch, "yajilin") == {(0, 0): "1v", (1, 3): "#", (3, 1): "#"}


@pytest.mark.parametrize(("ground", "ink"), [("black", "white"), ("#ccc", "black"), ("white", "black")])
def test_sums_on_either_side_of_a_diagonal(ground, ink):
    sketch = Marked(4, 4)
    for r, c in ((0, 0), (0, 1), (1, 0), (2, 2)):
        sketch.fill((r, c), ground, 0.015)
        sketch.line((c, r), (c + 1, r + 1), colour=ink)
    sketch.clues({(0, 1): "17", (2, 2): "4"}, 0.36, (0.72, 0.3), colour=ink)
    sketch.clues({(1, 0): "23", (2, 2): "9"}, 0.36, (0.27, 0.7), colour=ink)
    assert clues(sketch, "kakuro") == {(0, 0): "#", (0, 1): "17/", (1, 0): "/23", (2, 2): "4/9"}


@VIEWS
def test_drawn_clues(view):
    sketch = Marked(4, 4)
    sketch.stone((0, 0), "black")
    sketch.stone((1, 2), "white")
    assert clues(sketch, "masyu", **view) == {(0, 0): "B", (1, 2): "W"}
    sketch.cross((3, 3))
    assert clues(sketch, "snake", **view) == {(0, 0): "O", (1, 2): "O", (3, 3): "X"}


def test_sea_is_waves_a_cross_or_a_tint():
    sketch = Marked(4, 4)
    sketch.waves((0, 0))
    sketch.cross((0, 2))
    sketch.fill((2, 0), "#9cf")
    sketch.ship((3, 3), "v")
    assert clues(sketch, "battleships", given={"fleet": [2, 1]}) == {(0, 0): "~", (0, 2): "~", (2, 0): "~", (3, 3): "v"}


def test_crosses_drawn_by_hand_are_no_clues():
    sketch = Marked(4, 6)
    for c in range(6):
        sketch.cross((0, c), 0.18 + 0.04 * (c % 3), 0.03 * (c % 2))
    sketch.ship((3, 3), "v")
    assert clues(sketch, "battleships", given={"fleet": [2, 1]}) == {(3, 3): "v"}


def test_cells_beyond_an_irregular_outline_are_holes():
    sketch = Marked(4, 4).clues({(2, 2): "F"})
    sketch.box(-0.1, -0.1, 1.97, 0.97, "white")
    assert clues(sketch, "pentominous") == {(0, 0): "#", (0, 1): "#", (2, 2): "F"}


def test_black_cells_may_all_be_a_players_shading():
    sketch = Marked(5, 5).clues({(0, 0): "3"})
    sketch.fill((2, 2), "black")
    sketch.fill((4, 1), "black")
    diagram = sketch.diagram()
    reading = parse(diagram, CATALOGUE["nurikabe"])
    assert reading.puzzle.clues == {(0, 0): "3", (2, 2): "#", (4, 1): "#"}
    key = next(choice.key for choice in reading.choices if choice.at == ("cells", 2, 2))
    assert read(diagram.marks, CATALOGUE["nurikabe"], picks={key: ""}).puzzle.clues == {(0, 0): "3"}


def test_white_stones_stay_white_in_a_dark_theme():
    sketch = Marked(4, 4, paper="#151515", colour="#aaa")
    sketch.circle(0.5, 0.5, 0.35, "white", "white")
    sketch.circle(2.5, 1.5, 0.35, "#151515", "white")
    assert clues(sketch, "masyu") == {(0, 0): "W", (1, 2): "B"}
