from dataclasses import replace

import numpy as np
import pytest

from tests.grid_pictures import Sheet, drawn
from vision.lattice import Lattice
from vision.view import View, view_of


def view(picture, **how):
    return View(picture.page, Lattice(picture.mesh), **how)


def cell_inks(seen):
    rows, cols = seen.grid.rows, seen.grid.cols
    windows = (seen.window(row + 0.3, col + 0.3, row + 0.7, col + 0.7) for row, col in np.ndindex(rows, cols))
    return np.array([seen.ink[window].mean() for window in windows]).reshape(rows, cols)


@pytest.fixture(scope="module")
def filled():
    sheet = Sheet(8, 8, 30)
    sheet.fill(0, 0, 4, 4)
    sheet.fill(5, 4, 8, 8, 170)
    sheet.rule()
    return sheet.picture()


@pytest.mark.parametrize("seed", range(3))
def test_shadows_go_and_fills_stay(filled, seed):
    inks = cell_inks(view(filled.photographed(seed)))
    assert inks[:4, :4].min() > 200
    assert 50 < inks[5:, 4:].min() <= inks[5:, 4:].max() < 130
    assert max(inks[:4, 4:].max(), inks[4:, :4].max()) < 20


def test_a_deep_soft_shadow_is_paper():
    sheet = Sheet(8, 8, 30)
    sheet.rule()
    picture = sheet.picture()
    light = np.interp(np.arange(len(picture.image)), (0, 180, 260), (0.95, 0.9, 0.35))
    shadowed = replace(picture, image=(picture.image * light[:, None, None]).astype(np.uint8))
    assert cell_inks(view(shadowed)).max() < 25


def test_a_dark_theme_is_inverted():
    picture = drawn("solid")
    dark = view(picture.inverted())
    assert dark.dark_theme
    assert np.abs(dark.ink.astype(int) - view(picture).ink).mean() < 2


@pytest.mark.parametrize("style", ["kakuro", "shaded"])
def test_black_cells_are_no_dark_theme(style):
    assert not view(drawn(style).cropped()).dark_theme


@pytest.mark.parametrize("colour", [(0, 0, 230), (230, 60, 0), (240, 175, 0)])
def test_coloured_print_is_ink(colour):
    sheet = Sheet(3, 3, 40)
    sheet.rule()
    sheet.disc(1.5, 1.5, 0.35, colour)
    assert cell_inks(view(sheet.picture()))[1, 1] > 160


def test_hairlines_survive_reduction_alike():
    sheet = Sheet(6, 6, 171)
    sheet.rule(width=0.006)
    seen = view(sheet.picture(), cell=32)
    paper = seen.colour.max()
    inks = [(paper - seen.colour[seen.window(0.3, col - 0.2, 0.7, col + 0.2)]).sum() for col in range(7)]
    assert min(inks) > 0.6 * max(inks)


def test_what_lies_outside_the_picture_is_paper():
    seen = view(drawn("solid").cropped())
    margin = seen.window(-1, -1, -0.1, 8)
    assert not seen.seen[margin].any()
    assert not seen.ink[margin].any()
    assert seen.colour[margin].min() > 240


def test_large_grids_get_smaller_cells():
    small, large = (drawn("dots", side, side, pitch) for side, pitch in ((5, 60), (50, 10)))
    assert [view_of(each.page, Lattice(each.mesh)).cell for each in (small, large)] == [64, 32]
