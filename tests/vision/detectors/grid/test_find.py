from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.grid_pictures import STYLES, Sheet, blocked, dotted, drawn
from tests.lettering import chars_of
from vision.detectors.grid import find, find_lattices, ruled
from vision.detectors.grid.pyramid import LOOK_EFFORT, Pyramid
from vision.page import Box, Page, Text

pytestmark = pytest.mark.filterwarnings("error")


def only_lattice(picture, error=0.06):
    (lattice,) = find_lattices(picture.page)
    assert lattice.mesh.shape == picture.mesh.shape
    assert picture.error(lattice) < error
    assert not lattice.cut_off
    return lattice


def shapes(picture):
    return [(lattice.grid.rows, lattice.grid.cols) for lattice in find_lattices(picture.page)]


def framed(rows, cols, margin=1.5, pitch=32):
    sheet = Sheet(rows, cols, pitch, margin)
    sheet.rule(colour=90)
    sheet.box(0, 0, rows, cols, width=0.08)
    return sheet


@pytest.mark.parametrize("style", STYLES)
def test_every_style_gives_its_mesh_and_kind(style):
    lattice = only_lattice(drawn(style, 7, 8), error=0.08)
    assert lattice.kind == (style if style in ("dots", "boxes", "letters") else "lines")


@pytest.mark.parametrize("style", STYLES)
def test_every_style_is_found_in_a_photo(style):
    only_lattice(drawn(style, 6, 7, pitch=44, seed=1).photographed(seed=2, angle=17), error=0.13)


@pytest.mark.parametrize("style", ["solid", "pale", "frameless", "regions", "dots", "boxes", "letters"])
def test_dark_themes(style):
    only_lattice(drawn(style, pitch=28).inverted())


@pytest.mark.parametrize("style", ["solid", "regions", "dots"])
def test_the_mesh_follows_the_curl_of_a_page(style):
    only_lattice(drawn(style, 9, 9).photographed(curl=0.12), error=0.1)


@pytest.mark.parametrize(("side", "pitch"), [(3, 200), (4, 16), (50, 16)])
def test_sizes(side, pitch):
    only_lattice(drawn("solid", side, side, pitch))


@pytest.mark.parametrize("style", ["solid", "frameless", "cages", "kakuro"])
def test_a_grid_may_touch_the_edges_of_the_picture(style):
    only_lattice(drawn(style, 6, 8).cropped(), error=0.1)


def test_box_side_is_measured():
    sheet = Sheet(4, 4, 50)
    for row, col in np.ndindex(4, 4):
        sheet.box(row + 0.2, col + 0.2, row + 0.8, col + 0.8)
    assert only_lattice(sheet.picture()).box_side == pytest.approx(0.6, abs=0.03)


@pytest.mark.parametrize(
    ("style", "side", "cells"),
    [("solid", "right", 1.5), ("solid", "top", 0.5), ("dashed", "bottom", 2.4), ("solid", "left", 1.95)],
)
def test_a_grid_that_runs_out_of_the_picture_is_cut_off(style, side, cells):
    margins = dict.fromkeys(("top", "left", "bottom", "right"), 1) | {side: -cells}
    (lattice,) = find_lattices(drawn(style, 8, 8).cropped(**margins).page)
    assert lattice.cut_off == (side,)


def test_half_a_column_of_boxes_is_cut_off():
    (lattice,) = find_lattices(drawn("boxes", 7, 7, pitch=50).cropped(1, 1, 1, -1.55).page)
    assert lattice.cut_off == ("right",)


def test_a_grid_that_is_partly_covered_is_cut_off():
    sheet = framed(8, 8)
    sheet.fill(6.5, -1, 9, 9, 235)
    (lattice,) = find_lattices(sheet.picture().page)
    assert lattice.cut_off == ("bottom",)


def test_grids_come_in_reading_order():
    top = drawn("solid", 5, 5).beside(drawn("dots", 6, 6))
    bottom = drawn("boxes", 7, 7).beside(drawn("dashed", 4, 4))
    page = Page(1, np.vstack([top.image, bottom.image]), "picture")
    assert [lattice.grid.rows for lattice in find_lattices(page)] == [5, 6, 7, 4]


def test_a_loop_over_dots_is_found_beside_its_puzzle():
    solution = Sheet(5, 5, 36)
    for row, col in np.ndindex(6, 6):
        solution.disc(row, col, 0.08)
    solution.borders(np.where(np.tri(5, dtype=bool), 0, -1), width=0.1)
    puzzle = drawn("dots", 5, 5)
    first, second = find_lattices(puzzle.beside(solution.picture()).page)
    assert np.abs(second.mesh - first.mesh - (puzzle.image.shape[1], 0)).max() < 2


@pytest.mark.parametrize("side", [4, 6])
def test_a_ring_of_letters_around_a_dotted_hole(side):
    sheet = Sheet(side, side, 44)
    sheet.box(0, 0, side, side, width=0.06)
    sheet.box(1, 1, side - 1, side - 1, dashes=6)
    ring = [cell for cell in np.ndindex(side, side) if {0, side - 1} & set(cell)]
    for (row, col), letter in zip(ring, "MILDWEATHERFORJULYTO", strict=False):
        sheet.text(row + 0.5, col + 0.5, letter)
    only_lattice(sheet.picture(), error=0.1)


def test_lines_that_lead_to_outside_clues_cut_nothing_off():
    sheet = framed(6, 6, margin=3.5)
    for line in range(7):
        sheet.line(line, -3, line, 0, colour=90)
        sheet.line(-3, line, 0, line, colour=90)
    only_lattice(sheet.picture())


def test_graph_paper_is_no_grid():
    image = np.full((1100, 1100, 3), 250, np.uint8)
    image[::10] = image[:, ::10] = 120
    assert find_lattices(Page(1, image, "vector")) == []


def test_a_wall_gets_a_bounded_search(monkeypatch):
    looks, flattened = [], Pyramid.flattened
    monkeypatch.setattr(Pyramid, "flattened", lambda *args: looks.append(1) or flattened(*args))
    monkeypatch.setattr(ruled, "MOST_WASTED", (20 * LOOK_EFFORT, 40 * LOOK_EFFORT))
    monkeypatch.setattr(find, "MOST_EFFORT", 20 * LOOK_EFFORT)
    rng, wall = np.random.default_rng(0), np.full((700, 900, 3), 200, np.uint8)
    for y in range(0, len(wall), 35):
        wall[y : y + 3] = wall[y : y + 35, (np.arange(900) + rng.integers(45)) % 45 < 3] = 60
    find_lattices(Page(1, wall, "picture"))
    assert 10 < len(looks) < 80


def test_boxes_under_a_shadow():
    only_lattice(drawn("boxes", 7, 7, pitch=50, seed=3).photographed(seed=3, angle=-15), error=0.1)


def test_a_ship_is_no_row_of_boxes():
    sheet = Sheet(1, 3, 30)
    for col in range(3):
        sheet.fill(0.1, col + 0.1, 0.9, col + 0.9)
    assert shapes(sheet.picture()) == []


def test_grids_one_cell_apart_stay_two():
    first, second = (drawn("solid", 6, 6, seed=seed) for seed in (1, 2))
    assert shapes(first.cropped(1, 1, 1, 0.5).beside(second.cropped(1, 0.5, 1, 1))) == [(6, 6), (6, 6)]


def test_a_box_one_cell_around_the_grid_is_no_part_of_it():
    sheet = framed(6, 6)
    sheet.box(-1, -1, 7, 7, width=0.05)
    only_lattice(sheet.picture())


def test_a_title_bar_on_the_grid_is_no_row():
    sheet = framed(6, 6)
    sheet.box(-1, 0, 0, 6, width=0.08)
    sheet.text(-0.5, 3, "Monday")
    only_lattice(sheet.picture())


def test_a_cage_that_fills_a_row_is_a_row():
    sheet = Sheet(5, 5, 50)
    regions = np.array([[0, 0, 0, 0, 0], [1, 1, 2, 3, 4], [5, 6, 2, 7, 4], [5, 8, 9, 7, 10], [11, 8, 12, 13, 10]])
    sheet.borders(regions, width=0.04)
    only_lattice(sheet.picture())


def test_boxes_around_outside_clues_are_no_cells():
    sheet = framed(5, 5)
    for index in range(5):
        for row, col in ((-1, index), (5, index), (index, -1), (index, 5)):
            sheet.box(row, col, row + 1, col + 1, colour=90)
            sheet.text(row + 0.5, col + 0.5, "3")
    sheet.box(0, 0, 5, 5, width=0.08)
    only_lattice(sheet.picture())


def test_a_single_row_counts_only_with_a_label_for_each_cell():
    sheet = framed(1, 5)
    assert shapes(sheet.picture()) == []
    for col, letter in enumerate("ABCDE"):
        sheet.text(-0.5, col + 0.5, letter)
    assert shapes(sheet.picture()) == [(1, 5)]


def test_a_shape_bank_is_no_grid():
    sheet = Sheet(4, 14, 20)
    pieces = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (0, 4), (0, 5), (1, 4), (1, 5), (2, 4)]
    for row, col in pieces + [(1, 8 + col) for col in range(5)]:
        sheet.box(row, col, row + 1, col + 1, width=0.06)
    assert shapes(sheet.picture()) == []


def test_prose_and_tables_are_no_grids():
    image = np.full((700, 900, 3), 255, np.uint8)
    for line in range(12):
        words = "Shade some cells so that no two of them touch, and all of the rest are joined"[line:]
        cv2.putText(image, words, (30, 40 + 26 * line), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (0, 0, 0))
    for row, col in np.ndindex(7, 4):
        cv2.rectangle(image, (50 + 190 * col, 400 + 36 * row), (240 + 190 * col, 436 + 36 * row), (0, 0, 0))
    assert find_lattices(Page(1, image, "picture")) == []


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (30, 30), (400, 300)])
@pytest.mark.parametrize("low", [0, 255])
def test_noise_and_blank_pictures_have_no_grid(shape, low):
    image = np.random.default_rng(0).integers(low, 256, (*shape, 3), np.uint8)
    assert find_lattices(Page(1, image, "picture")) == []


def test_regions_that_differ_only_in_hue():
    as_bright = {"a": (250, 180, 150), "b": (120, 215, 130), "c": (150, 150, 245), "d": (60, 185, 215)}
    sheet = Sheet(6, 6, 44)
    for row, line in enumerate(["aabbbc", "adbccc", "addcaa", "bbdcab", "cbddab", "ccdbbb"]):
        for col, region in enumerate(line):
            sheet.fill(row, col, row + 1, col + 1, as_bright[region])
    only_lattice(sheet.picture())


def test_a_grid_of_much_smaller_cells_is_found_beside_another():
    large, small = drawn("solid", 4, 4, pitch=72), drawn("solid", 6, 6, pitch=24)
    assert sorted(shapes(large.beside(small))) == [(4, 4), (6, 6)]


@pytest.mark.parametrize(("letters", "grids"), [(1, 1), (8, 0)])
def test_a_mesh_full_of_small_letters_is_a_paragraph(letters, grids):
    picture = drawn("solid", 4, 4)
    middles = (picture.mesh[:-1, :-1] + picture.mesh[1:, 1:]).reshape(-1, 2) / 2
    chars = tuple(Text("e", Box(x, y, x, y).grown(2), 8) for x, y in middles.tolist()) * letters
    assert len(find_lattices(replace(picture.page, chars=chars_of(chars)))) == grids


def test_pale_dashes_between_heavy_blocks_are_lines():
    only_lattice(blocked(10, 2, pitch=44, seed=3, colour=144).photographed(seed=3, angle=-10), error=0.1)


@pytest.mark.parametrize("square", [False, True])
def test_fat_dots(square):
    assert only_lattice(dotted(0.2, square=square)).kind == "dots"


@pytest.mark.parametrize("style", ["dashed", "pale"])
def test_very_faint_lines(style):
    only_lattice(drawn(style, seed=1).faded(0.12))


@pytest.mark.parametrize("style", ["solid", "boxes"])
def test_a_hard_shadow_across_the_grid(style):
    only_lattice(drawn(style, 8, 8, 44, seed=4).shadowed(13, 0.68).photographed(seed=4, angle=-3), error=0.15)


def test_a_page_of_grids_is_no_grid_itself():
    row = np.hstack([framed(5, 5, margin=0.2).picture().image] * 3)
    assert (
        len(find_lattices(Page(1, np.pad(np.vstack([row] * 3), ((40, 40), (40, 40), (0, 0)), "maximum"), "vector")))
        == 9
    )


def test_a_toolbar_under_a_frameless_grid_is_no_row():
    sheet = Sheet(5, 5, 60)
    sheet.rule(colour=90)
    sheet.box(0, 0, 6, 5, colour=90)
    sheet.line(5.11, 1, 5.11, 3, width=0.05)
    sheet.text(5.5, 2.5, "Tap for rules", 0.25)
    only_lattice(sheet.picture(), error=0.1)


def test_boxes_beside_a_ruled_grid_with_cells_of_their_size():
    sheet = Sheet(10, 21, 24)
    for row, col in np.ndindex(10, 11):
        sheet.box(row, col, row + 1, col + 1)
    for row, col in np.ndindex(5, 5):
        sheet.box(2 * row + 0.2, 12.2 + 2 * col, 2 * row + 1.2, 13.2 + 2 * col, width=0.05)
    assert shapes(sheet.picture()) == [(10, 11), (5, 5)]


@pytest.mark.parametrize("photo", [False, True])
def test_a_framed_grid_is_found_without_growing_it_from_a_cell(monkeypatch, photo):
    picture, seeds, grown = framed(9, 11).picture(), [], ruled.grown
    monkeypatch.setattr(ruled, "grown", lambda pyramid, mesh: seeds.append(mesh.shape[:2]) or grown(pyramid, mesh))
    only_lattice(picture.photographed(seed=1, angle=8) if photo else picture, error=0.1)
    assert seeds[0] == (10, 12)
