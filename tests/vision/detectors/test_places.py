from itertools import pairwise

import numpy as np
import pytest

from puzzles.grid import Grid, between, centre
from puzzles.marks import COVERED, SYMBOLS, UNKNOWN, MarkKind, Place, Ruling
from tests.marking import PHOTO, Marked
from vision.detectors.places import judge
from vision.detectors.places.form import HEADS

VIEWS = pytest.mark.parametrize("view", [{}, PHOTO], ids=["screenshot", "photo"])


def printed(sketch, kind, **view):
    marks = sketch.diagram(**view).marks.of(kind)
    return {
        (*place.point, *place.part): mark.value
        for place, mark in marks
        if mark.value and mark.by_hand < 0.5 and min(place.point) >= 0
    }


def test_the_network_names_only_known_symbols():
    assert set(HEADS["symbol"]) <= {"", UNKNOWN, *SYMBOLS}


@VIEWS
@pytest.mark.parametrize("dashed", [False, True])
def test_digits_and_borders_raise_no_alarm(dashed, view):
    sketch = Marked(5, 5, dashed=dashed).regions().clues({(r, (2 * r) % 5): text for r, text in enumerate("80613")})
    marks = sketch.diagram(**view).marks
    assert {place.kind for place, mark in marks.table.items() if mark.value} == {MarkKind.TEXT, MarkKind.BORDER}


@VIEWS
def test_circles_on_cells_edges_and_corners(view):
    sketch = Marked(5, 5)
    expected = {(1, 1): "white", (1, 5): "black", (4, 3): "white", (5, 8): "grey", (8, 4): "black", (7, 6): "black"}
    for (y, x), shade in expected.items():
        sketch.circle(x / 2, y / 2, 0.36 if y == 1 else 0.18, {"grey": "#aaa"}.get(shade, shade), "black")
    assert printed(sketch, MarkKind.SYMBOL, **view) == {at: f"circle-{shade}" for at, shade in expected.items()}
    marks = sketch.diagram(**view).marks
    assert marks.table[Place(MarkKind.SYMBOL, (1, 1))].size == pytest.approx(0.72, abs=0.1)


@VIEWS
def test_ships_and_water(view):
    sketch = Marked(5, 5)
    pieces = {(0, 0): "^", (2, 0): "v", (0, 2): "<", (0, 4): ">", (2, 2): "+", (4, 4): "o"}
    for cell, piece in pieces.items():
        sketch.ship(cell, piece)
    sketch.waves((4, 1))
    names = ["ship-N", "ship-S", "ship-W", "ship-E", "square-black", "circle-black", "wave"]
    assert printed(sketch, MarkKind.SYMBOL, **view) == dict(zip(map(centre, [*pieces, (4, 1)]), names, strict=True))


@VIEWS
def test_inequality_signs(view):
    sketch = Marked(4, 4)
    signs = {((0, 0), (0, 1)): "W", ((1, 3), (1, 2)): "E", ((2, 0), (3, 0)): "N", ((3, 2), (2, 2)): "S"}
    for cells in signs:
        sketch.sign(*cells)
    assert printed(sketch, MarkKind.SYMBOL, **view) == {between(*cells): f"less-{way}" for cells, way in signs.items()}


@VIEWS
def test_numbers_in_circles_on_cells_and_corners(view):
    sketch = Marked(5, 5, dashed=True)
    expected = {(1, 1): "12", (3, 7): "4", (6, 2): "1", (8, 6): "3", (6, 10): "0"}
    for (y, x), text in expected.items():
        fill, ink = ("black", "white") if text == "4" else ("white", "black")
        sketch.circle(x / 2, y / 2, 0.42 if y % 2 else 0.32, fill)
        sketch.text(text, x / 2, y / 2, size=0.55 if y % 2 else 0.5, colour=ink)
    assert printed(sketch, MarkKind.TEXT, **view) == expected
    assert printed(sketch, MarkKind.SYMBOL, **view).keys() == expected.keys()


@VIEWS
def test_a_thermometer_under_a_digit(view):
    sketch = Marked(5, 5)
    sketch.line((1.5, 1.5), (3.5, 1.5), (3.5, 2.5), (2.5, 3.5), width=0.3, colour="#bbb")
    sketch.circle(1.5, 1.5, 0.38, "#bbb", None)
    sketch.clues({(1, 1): "2", (4, 0): "5"})
    assert printed(sketch, MarkKind.LINE, **view) == dict.fromkeys([(3, 4), (3, 6), (4, 7), (6, 6, "/")], "thick")
    assert printed(sketch, MarkKind.SYMBOL, **view) == {(3, 3): "circle-grey"}
    assert printed(sketch, MarkKind.TEXT, **view) == {(3, 3): "2", (9, 1): "5"}


def test_a_dashed_cage_and_its_sum():
    sketch = Marked(4, 4)
    corners = np.array([(1.1, 1.1), (2.9, 1.1), (2.9, 1.9), (1.1, 1.9), (1.1, 1.1)])
    for start, end in pairwise(corners):
        steps = np.linspace(start, end, 2 * round(np.abs(end - start).sum() / 0.16))
        for dash in steps.reshape(-1, 2, 2):
            sketch.line(*dash, width=0.025)
    sketch.box(1.06, 1.06, 1.42, 1.36, "white")
    sketch.text("14", 1.08, 1.31, size=0.3, anchor="ls")
    sides = {(3, 3, side) for side in "NSW"} | {(3, 5, side) for side in "NSE"}
    assert printed(sketch, MarkKind.CAGE).keys() == sides
    assert printed(sketch, MarkKind.TEXT) == {(3, 3, "N", "W"): "14"}


@VIEWS
def test_a_finger_covers_its_cells_and_no_others(view):
    sketch = Marked(5, 5).clues({(0, 0): "3", (2, 4): "1"})
    sketch.line((2.5, 3.5), (2.5, 7), width=1.05, colour="#d9a184")
    sketch.circle(2.5, 3.5, 0.52, "#d9a184", None)
    marks = sketch.diagram(**view).marks
    covered = {cell for cell in Grid(5, 5).cells if marks.value(Place(MarkKind.SYMBOL, centre(cell))) == COVERED}
    assert covered == {(3, 2), (4, 2)}


def test_a_pen_loop_is_by_hand_and_leaves_the_clues_alone():
    sketch = Marked(5, 5).clues({(0, 0): "3", (2, 2): "4", (4, 4): "7"})
    stops = [(1.5, 1.5), (2.5, 1.5), (3.5, 1.5), (3.5, 2.5), (3.5, 3.5), (2.5, 3.5), (1.5, 3.5), (1.5, 2.5), (1.5, 1.5)]
    sketch.line(*(stops + np.random.default_rng(1).normal(0, 0.06, (9, 2))), width=0.035, colour="#2838a8")
    assert printed(sketch, MarkKind.TEXT, **PHOTO) == {(1, 1): "3", (5, 5): "4", (9, 9): "7"}
    assert printed(sketch, MarkKind.LINE, **PHOTO) == {}
    assert sum(mark.by_hand > 0.5 for mark in sketch.diagram(**PHOTO).marks.table.values()) >= 4


def test_coloured_discs_have_their_colours():
    sketch = Marked(4, 4)
    for cell, colour in {(0, 0): "#e02020", (3, 1): "#e02020", (1, 2): "#20a040"}.items():
        sketch.stone(cell, colour)
    table = sketch.diagram().marks.table
    colours = [table[Place(MarkKind.FILL, point, "symbol")].value for point in ((1, 1), (7, 3), (3, 5))]
    assert colours == ["#e02020", "#e02020", "#20a040"]


@pytest.mark.parametrize(("dashed", "ruling"), [(False, Ruling.LINES), (True, Ruling.DASHES)])
def test_the_ruling_is_named(dashed, ruling):
    assert Marked(5, 5, dashed=dashed).regions().diagram().marks.ruling is ruling


def test_a_large_grid_is_judged_in_bands_as_if_whole(monkeypatch):
    view = Marked(13, 4).clues({(r, r % 4): str(r % 10) for r in range(13)}).view()
    whole = judge.judge_places(view).scores
    monkeypatch.setattr(judge, "MOST_CELLS", 1)
    assert np.allclose(judge.judge_places(view).scores, whole, atol=1e-3)
