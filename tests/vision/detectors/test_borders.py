import pytest

from tests.marking import PHOTO, REGIONS, Marked, borders_of, likely

STYLES = {
    "thick against thin": ({}, {}),
    "solid against dashed": ({"dashed": True}, {"width": 0.025}),
    "present against absent": ({"line": 0}, {"width": 0.025}),
    "light on dark": ({"paper": "#111", "colour": "#ddd"}, {}),
}


@pytest.mark.parametrize("view", [{}, PHOTO], ids=["clean", "photo"])
@pytest.mark.parametrize("style", STYLES)
def test_heavy_borders_are_told_from_light_ones(style, view):
    grid, heavy = STYLES[style]
    borders = Marked(5, 5, **grid).regions(**heavy).diagram(**view).borders
    assert likely(borders.heavy) == borders_of(REGIONS)


@pytest.mark.parametrize("view", [{}, {"cell": 23}, PHOTO], ids=["clean", "small", "photo"])
@pytest.mark.parametrize("dashed", [False, True])
def test_lines_of_one_kind_are_not_split_by_large_letters(dashed, view):
    borders = Marked(6, 6, dashed=dashed).clues({(1, 1): "E", (1, 2): "Z", (4, 3): "H"}, size=1).diagram(**view).borders
    assert not borders.plain
    assert not borders.absent


def test_a_square_close_to_a_dashed_line_is_not_that_line():
    sketch = Marked(5, 5, dashed=True, line=0.015).regions(width=0.07)
    for cell in ((0, 0), (1, 2), (4, 4)):
        sketch.fill(cell, None, 0.11, "black", 0.035)
    assert likely(sketch.diagram().borders.heavy) == borders_of(REGIONS)


def test_one_heavy_border_is_found():
    sketch = Marked(9, 9)
    sketch.border(((4, 4), (4, 5)))
    assert likely(sketch.diagram().borders.heavy) == {((4, 4), (4, 5))}


def test_a_line_that_is_not_drawn_is_absent():
    sketch = Marked(4, 4)
    sketch.border(((1, 1), (2, 1)), colour="white")
    assert sketch.diagram().borders.absent == {((1, 1), (2, 1))}


def test_no_line_is_judged_beside_a_black_cell():
    sketch = Marked(4, 4)
    sketch.fill((1, 1), "black")
    borders = sketch.diagram().borders
    assert not any((1, 1) in border for border in (*borders.heavy, *borders.absent))


def test_heavy_borders_that_mostly_have_dots_on_them_are_not_dashed():
    sketch, walls = Marked(7, 7, dashed=True, line=0.015), [((r, c), (r, c + 1)) for r in (1, 3, 5) for c in (0, 2, 4)]
    for index, ((r, c), other) in enumerate(walls):
        sketch.border(((r, c), other), 0.07)
        if index % 3:
            sketch.circle(c + 1, r + 0.5, 0.17, "black", "black")
    assert likely(sketch.diagram().borders.heavy) == set(walls)
