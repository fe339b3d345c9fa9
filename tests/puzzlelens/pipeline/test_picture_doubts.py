import pytest
from PIL import Image

import puzzlelens
from samples import picture
from tests.command import warm
from tests.grid_pictures import drawn
from tests.outside_pictures import Paper

pytestmark = warm


@pytest.fixture(scope="module")
def masyu(tmp_path_factory):
    folder, image = tmp_path_factory.mktemp("masyu"), picture("masyu", dpi=100)
    image.save(folder / "upright.png")
    image.transpose(Image.Transpose.ROTATE_90).save(folder / "sideways.png")
    return folder


def test_a_sideways_puzzle_without_digits_gets_a_caveat_until_it_is_turned(masyu):
    upright, sideways = puzzlelens.solve(masyu / "upright.png", masyu / "sideways.png", genre="masyu", jobs=1).results
    (turned,) = puzzlelens.solve(masyu / "sideways.png", genre="masyu", turn=90, jobs=1).results
    assert (upright.status, upright.caveats) == ("solved", ())
    assert "--turn" in sideways.caveats[0]
    assert (turned.answer, turned.caveats) == (upright.answer, ())


def nurikabe(path, cell=40):
    """A 3x3 whose ring is shaded, with a star beside its last row."""
    paper = Paper(3, 3, cell=cell, size=(9, 7), corner=(3, 2))
    paper.text(1.5, 1.5, "1")
    paper.star(-0.8, 2.53, 0.36)
    paper.image.reduce(2).save(path)
    return path


def test_a_sign_that_may_be_a_marker_gets_a_caveat_unless_markers_are_given(tmp_path):
    settings = {"genre": "nurikabe", "turn": 0, "jobs": 1}
    (result,) = puzzlelens.solve(nurikabe(tmp_path / "a.png"), **settings).results
    (given,) = puzzlelens.solve(tmp_path / "a.png", given={"markers": [{"row": 2}]}, **settings).results
    assert "beside row 3 may be a marker" in result.caveats[0]
    assert (given.answer, given.caveats) == ("3", ())


def test_a_failure_on_a_one_bit_scan_says_what_is_lost(tmp_path):
    Image.open(nurikabe(tmp_path / "a.png", cell=160)).convert("1", dither=Image.Dither.NONE).save(tmp_path / "b.png")
    (result,) = puzzlelens.solve(tmp_path / "b.png", genre="masyu", jobs=1).results
    assert "pure black and white" in result.message


def test_no_genre_is_tried_on_a_part_of_a_grid(tmp_path):
    Image.fromarray(drawn("solid", 8, 8).cropped(1, 1, 1, -1.5).image).save(tmp_path / "a.png")
    (result,) = puzzlelens.solve(tmp_path / "a.png", jobs=1).results
    assert (result.genre, result.message.split(":")[0]) == (None, "the grid is cut off at the right")
