from puzzles.grid import centre
from tests.marking import Marked
from vision.detectors.places.typeset import is_typeset

FIRST, SECOND = ([centre((row, col)) for col in range(5)] for row in (0, 2))


def lettered():
    return Marked(3, 5).clues({(0, col): letter for col, letter in enumerate("XKASE")})


def test_glyphs_that_repeat_the_printed_ones_are_a_font_wherever_they_stand():
    sketch = lettered().clues({(2, col): letter for col, letter in enumerate("SEXKB")}, at=(0.55, 0.58))
    assert is_typeset(sketch.view(), SECOND, FIRST)


def test_strokes_that_only_resemble_them_are_not():
    sketch = lettered()
    for col in range(5):
        sketch.cross((2, col), lean=0.02 * col)
    assert not is_typeset(sketch.view(), SECOND, FIRST)
