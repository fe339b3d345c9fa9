"""Boards that are more, or less, than a ruled rectangle."""

import numpy as np
import pytest

from tests.grid_pictures import Sheet, drawn, islands
from vision.detectors.grid import find_lattices
from vision.detectors.grid.penned import dots_under_pen
from vision.page import Box, Page


def only_lattice(picture, page=None):
    (lattice,) = find_lattices(page or picture.page)
    assert lattice.mesh.shape == picture.mesh.shape
    assert picture.error(lattice) < 0.15
    assert not lattice.cut_off
    return lattice


def pasted(picture):
    """A PDF's page on which the picture is pasted."""
    image = np.pad(picture.image, ((0, 500), (0, 500), (0, 0)), constant_values=255)
    return Page(1, image, "vector", pasted=(Box(10, 10, *np.array(picture.image.shape[1::-1]) - 10),))


@pytest.mark.parametrize("solid", [False, True])
def test_islands_need_no_lines(solid):
    picture = islands(9, 8, 44, seed=2, solid=solid)
    assert only_lattice(picture).kind == "islands"
    assert only_lattice(picture.photographed(seed=2, angle=6)).kind == "islands"


def test_circles_on_nearly_every_corner_leave_a_ruled_grid():
    sheet = Sheet(7, 7, 40)
    sheet.rule()
    for row, col in np.argwhere(np.random.default_rng(0).random((8, 8)) < 0.93):
        sheet.circled(row, col, "2")
    assert only_lattice(sheet.picture()).kind == "lines"


def test_a_ring_of_empty_boxes_is_left_out():
    sheet = Sheet(4, 4, 44, margin=2.5)
    sheet.rule()
    for index in range(4):
        for row, col in ((-1, index), (4, index), (index, -1), (index, 4)):
            sheet.box(row, col, row + 1, col + 1)
    sheet.box(0, 0, 4, 4, width=0.08)
    assert only_lattice(sheet.picture()).kind == "lines"


@pytest.mark.parametrize("framed", [False, True])
def test_ruled_stacks_of_numbers_are_no_cells(framed):
    rng, sheet = np.random.default_rng(0), Sheet(10, 10, 28, margin=4.5)
    for line in range(-3, 11):
        width, start = 0.08 if line % 5 == 0 else 0.025, -3 * (line >= 0)
        sheet.line(line, start, line, 10, width)
        sheet.line(start, line, 10, line, width)
    if framed:
        sheet.box(-3, -3, 10, 10, width=0.08)
    for line in range(10):
        for depth in range(rng.integers(1, 4)):
            sheet.text(line + 0.5, -depth - 0.5, "2")
            sheet.text(-depth - 0.5, line + 0.5, "3")
    only_lattice(sheet.picture())


@pytest.mark.parametrize(
    "outline", [lambda y, x: y >= x, lambda y, x: abs(y) + abs(x) < 5, lambda y, x: y * y + x * x > 5]
)
def test_odd_outlines_and_holes_get_their_rectangle(outline):
    sheet, cells = Sheet(8, 8, 36), outline(*np.indices((8, 8)) - 3.5)
    sheet.borders(np.where(cells, np.arange(64).reshape(8, 8), -1), colour=120)
    sheet.borders(np.where(cells, 0, -1), width=0.08)
    only_lattice(sheet.picture())


def shading(dots):
    sheet = Sheet(7, 9, 28, margin=0.8)
    for (row, col), chance in np.ndenumerate(np.random.default_rng(1).random((7, 9))):
        if chance < 0.4:
            sheet.fill(row, col, row + 1, col + 1)
        elif dots:
            sheet.disc(row + 0.5, col + 0.5, 0.08)
    return sheet.picture()


def test_a_pasted_solution_needs_no_lines():
    assert only_lattice(shading(dots=True), pasted(shading(dots=True))).kind == "bare"


def test_a_pasted_bank_of_shapes_is_no_grid():
    assert find_lattices(pasted(shading(dots=False))) == []


def test_a_pasted_loop_over_dots_needs_no_puzzle_beside_it():
    sheet = Sheet(6, 6, 36, margin=0.8)
    for row, col in np.ndindex(7, 7):
        sheet.disc(row, col, 0.08)
    sheet.borders(np.where(np.random.default_rng(0).random((6, 6)) < 0.6, 0, -1), width=0.04)
    for row, col in np.ndindex(3, 3):
        sheet.text(2 * row + 0.5, 2 * col + 1.5, "2")
    only_lattice(sheet.picture(), pasted(sheet.picture()))


def test_a_picture_under_a_part_of_a_grid_is_not_searched_alone():
    picture = drawn("solid", 9, 9)
    only_lattice(picture, Page(1, picture.image, "vector", pasted=(Box(40, 40, 250, 250),)))


@pytest.mark.parametrize("seed", range(4))
def test_large_circles_on_the_points_of_a_frameless_grid(seed):
    sheet = Sheet(5, 5, 50)
    sheet.rule(dashes=5, colour=130)
    there = np.random.default_rng(seed).random((6, 6)) < 0.3
    there[0] = False
    for row, col in np.argwhere(there):
        sheet.circled(row, col, "2", 0.37)
        sheet.disc(row + 0.37, col, 0.09)
    only_lattice(sheet.picture())


def test_tubes_may_cover_the_middle_of_every_upright_edge():
    sheet = Sheet(6, 6, 50)
    sheet.rule(colour=90)
    sheet.box(0, 0, 6, 6, width=0.08)
    for row in range(6):
        sheet.fill(row + 0.3, 0.3, row + 0.7, 5.7, 255)
        sheet.box(row + 0.3, 0.3, row + 0.7, 5.7, width=0.04)
    only_lattice(sheet.picture())


def test_a_list_in_a_typewriters_font_is_no_block_of_letters():
    sheet = Sheet(7, 9, 30)
    for row, word in enumerate(["MAPLE", "BIRCH", "PINE", "SYCAMORE", "WALNUT", "TEAK", "CHESTNUT"]):
        for col, letter in enumerate(word):
            sheet.text(row + 0.5, col + 0.5, letter)
    assert find_lattices(sheet.picture().page) == []


@pytest.mark.parametrize("pen", [(160, 50, 30), (60, 60, 60)])
def test_dots_under_a_loop_drawn_with_a_pen(pen):
    rng, sheet = np.random.default_rng(0), Sheet(6, 6, 60)
    sheet.borders(np.where(np.indices((6, 6))[1] % 2 + np.eye(6)[-1][:, None], 0, -1), width=0.06, colour=pen)
    for row, col in np.ndindex(7, 7):
        sheet.disc(row, col, 0.075)
    for row, col in np.argwhere(rng.random((6, 6)) < 0.4):
        sheet.text(row + 0.5, col + 0.5, "2", 0.35)
    photo = sheet.picture().photographed(seed=1, angle=4)
    (lattice,) = dots_under_pen(photo.image)
    assert photo.error(lattice) < 0.1
