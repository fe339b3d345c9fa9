import pytest

from tests.marking import PHOTO, Marked


def found(sketch, **view):
    return {
        (circle.y, circle.x): circle.solid > 0.5 for circle in sketch.diagram(**view).circles if circle.chance > 0.5
    }


@pytest.mark.parametrize("view", [{}, PHOTO], ids=["clean", "photo"])
@pytest.mark.parametrize("radius", [0.14, 0.22, 0.36])
def test_rings_and_discs_on_centres_edges_and_corners(radius, view):
    truth = {(1, 1): False, (1, 4): False, (2, 8): False, (5, 1): True, (6, 5): True, (8, 8): True}
    sketch = Marked(5, 5)
    for (y, x), solid in truth.items():
        sketch.circle(x / 2, y / 2, radius, "black" if solid else "white")
    assert found(sketch, **view) == truth


def test_blurred_crossings_are_no_discs():
    assert not found(Marked(5, 5, line=0.04).regions(width=0.1), cell=30, blur=0.07)


def test_squares_and_narrow_glyphs_are_no_circles():
    sketch = Marked(3, 3).clues({(0, 0): "0", (0, 1): "8"})
    sketch.fill((1, 1), "black", inset=0.2)
    sketch.fill((2, 2), None, inset=0.2, outline="black")
    assert not found(sketch)


def test_dots_on_every_corner_are_the_grid():
    sketch = Marked(4, 4, line=0)
    for y in range(5):
        for x in range(5):
            sketch.circle(x, y, 0.11, "black")
    assert not found(sketch)


def test_a_large_ring_that_runs_into_the_frame():
    sketch = Marked(3, 3, dashed=True)
    sketch.box(-0.05, -0.05, 3.05, 3.05, outline="black", width=0.1)
    sketch.stone((0, 0), "white", 0.41)
    assert found(sketch, **PHOTO) == {(1, 1): False}
