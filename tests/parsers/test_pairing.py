import numpy as np
import pytest
from PIL import Image

from parsers.pairing import pair_solutions
from samples import picture
from tests.grid_pictures import Sheet
from vision.detectors.grid import find_lattices
from vision.page import Page
from vision.view import view_of


def pairs(*pictures):
    views = []
    for image in pictures:
        page = Page(1, np.array(image.convert("RGB"))[..., ::-1].copy(), "picture")
        views.append(view_of(page, max(find_lattices(page), key=lambda lattice: lattice.box.width)))
    return pair_solutions(views, lambda a, b: True)


@pytest.mark.parametrize("name", ["nurikabe", "skyscrapers", "masyu", "star-battle", "spiral-galaxies", "hitori"])
def test_a_solution_is_paired_with_its_puzzle_on_either_side(name):
    puzzle, solution = picture(name), picture(name, solved=True)
    assert pairs(puzzle, solution) == {0: 1}
    assert pairs(solution, puzzle) == {1: 0}


def test_a_solution_in_pale_strokes_is_paired():
    puzzle, solution = (picture("masyu", solved=solved).convert("L") for solved in (False, True))
    assert pairs(puzzle, Image.blend(puzzle, solution, 0.25)) == {0: 1}


def test_other_puzzles_of_the_same_size_are_no_pair():
    puzzle = picture("sudoku")
    assert pairs(puzzle, puzzle, puzzle.transpose(Image.Transpose.ROTATE_90)) == {}


def test_the_solution_of_another_puzzle_is_no_pair():
    assert pairs(picture("masyu"), picture("masyu", solved=True).transpose(Image.Transpose.ROTATE_180)) == {}


def sketched(digits, grey=False, clues=()):
    sheet = Sheet(9, 9, 30)
    if grey:
        sheet.fill(2, 2, 7, 7, 150)
    sheet.rule()
    for row, col in np.argwhere(np.random.default_rng(len(clues)).random((9, 9)) < digits):
        sheet.text(row + 0.5, col + 0.5, "5")
    for line in clues:
        sheet.text(-0.5, line + 0.5, "3")
    return Image.fromarray(sheet.picture().image)


def test_shared_shading_makes_no_pair():
    assert pairs(sketched(0.2, grey=True), sketched(0.4, grey=True, clues=[0])) == {}


def test_a_blank_grid_is_not_solved_by_one_with_other_outside_clues():
    blank = sketched(0, clues=range(4))
    assert pairs(blank, sketched(0.5, clues=range(4))) == {0: 1}
    assert pairs(blank, sketched(0.5, clues=range(5, 9))) == {}


def test_a_copy_in_a_one_bit_scan_is_a_solution_that_lost_its_shading():
    scan = Image.new("1", (1400, 1400), 1)
    scan.paste(sketched(0.3).resize((720, 720)).convert("L").point(lambda level: 255 * (level > 190)))
    assert pairs(scan, scan) == {0: 1}
