import cv2
import numpy as np
import pytest

from puzzles.errors import InputError
from tests.grid_pictures import Sheet, drawn
from tests.typesetting import Typesetter
from vision.framing import framing_from
from vision.intake import open_document
from vision.lattice import projected
from vision.ocr.reader import glyph_reader
from vision.straighten.turns import upright_turns
from vision.survey import survey


def surveyed(tmp_path, picture, **framing):
    cv2.imwrite(str(tmp_path / "a.png"), picture.image)
    with open_document(tmp_path / "a.png") as document:
        return survey(document, 1, glyph_reader(), False, framing_from(**framing))


def sizes(found):
    return [(lattice.grid.rows, lattice.grid.cols) for lattice in found.lattices]


def corners_of(picture, off=0.0):
    corners = picture.mesh[[0, 0, -1, -1], [0, -1, -1, 0]] + off * picture.pitch * np.array([(1, -1), (1, 1)] * 2)
    return (corners / picture.image.shape[1::-1]).tolist()


def blank(rows, cols, ruled=True):
    sheet = Sheet(rows, cols, 36)
    if ruled:
        sheet.rule()
    sheet.box(0, 0, rows, cols, width=0.08)
    return sheet.picture()


def test_a_turn_outranks_the_digits(tmp_path):
    picture = drawn("solid", 5, 7)
    found = surveyed(tmp_path, picture, turn=90)
    assert sizes(found) == [(7, 5)]
    assert projected(found.lattices[0].mesh[0, 0], found.page.to_source) == pytest.approx(picture.mesh[-1, 0], abs=2)


@pytest.mark.parametrize(
    ("picture", "turn", "doubt"), [(blank(5, 5), None, True), (blank(5, 5), 0, False), (drawn("solid"), None, False)]
)
def test_a_page_knows_whether_it_may_be_turned(tmp_path, picture, turn, doubt):
    assert surveyed(tmp_path, picture, turn=turn).page.may_be_turned is doubt


def test_a_crop_leaves_the_other_grid_out(tmp_path):
    picture = drawn("solid", 6, 6).beside(drawn("solid", 6, 5))
    assert sizes(surveyed(tmp_path, picture, crop=(0.52, 0, 1, 1))) == [(6, 5)]


def test_a_cropped_pdf_keeps_its_text(tmp_path):
    book = Typesetter(tmp_path / "a.pdf")
    book.heading(50, 60, "Tapa")
    book.grid(100, 100)
    book.grid(100, 500)
    with open_document(book.save()) as document:
        found = survey(document, 1, glyph_reader(), False, framing_from(crop=(0, 0.5, 1, 1)))
    assert [round(lattice.box.top / 25) for lattice in found.lattices] == [50]
    assert found.lines[0].text == "Tapa"


def test_a_size_divides_an_empty_frame(tmp_path):
    picture = blank(4, 6, ruled=False)
    (lattice,) = surveyed(tmp_path, picture, size=(4, 6)).lattices
    assert picture.error(lattice) < 0.1


def test_rough_corners_are_drawn_to_the_lines(tmp_path):
    picture = drawn("solid", 8, 8, pitch=44).photographed(seed=1, angle=8)
    part = type(picture)(picture.image, picture.mesh[:6, :7])
    (lattice,) = surveyed(tmp_path, picture, size=(5, 6), corners=corners_of(part, off=0.15)).lattices
    assert part.error(lattice) < 0.08
    assert sizes(surveyed(tmp_path, picture, corners=corners_of(part))) == [(5, 6)]


def test_corners_choose_among_the_grids_and_keep_their_kind(tmp_path):
    picture = drawn("dots", 6, 6).beside(drawn("solid", 6, 6))
    assert [each.kind for each in surveyed(tmp_path, picture, corners=corners_of(picture, 0.3)).lattices] == ["dots"]


def test_what_is_missing_is_asked_for(tmp_path):
    picture = blank(4, 6, ruled=False)
    with pytest.raises(InputError, match="size too"):
        surveyed(tmp_path, picture, corners=corners_of(picture))
    with pytest.raises(InputError, match="corners too"):
        surveyed(tmp_path, picture.faded(0), size=(4, 6))
    with pytest.raises(InputError, match="too small"):
        surveyed(tmp_path, picture, size=(100, 100))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("turn", value) for value in (45, "90", False, [90])),
        *(("crop", value) for value in ((0, 0, 1), (0.5, 0, 0.5, 1), (0, 0, 2, 1), (0, 0, 1, float("nan")), "0011")),
        *(("size", value) for value in (9, (9, 1), (9, 101), (9.5, 9), ("9", "9"))),
        *(("corners", value) for value in ([(0, 0)] * 4, [(0, 0), (1, 1), (1, 0), (0, 1)], [0] * 4, [(0, 0)] * 3)),
    ],
)
def test_a_senseless_value_is_named(name, value):
    with pytest.raises(InputError, match=f"the {name} must"):
        framing_from(**{name: value})


def test_glyphs_that_are_the_same_upside_down_tell_nothing(tmp_path):
    sheet = Sheet(4, 4, 44)
    sheet.rule()
    for index, glyph in enumerate("IHI"):
        sheet.text(index + 0.5, index + 0.5, glyph)
    assert surveyed(tmp_path, sheet.picture()).page.may_be_turned


def test_a_pen_that_turns_on_a_disc_tells_nothing():
    sheet = Sheet(4, 4, 80)
    sheet.rule()
    for row, col in (0, 1), (1, 3), (2, 2), (2, 1):
        sheet.disc(row + 0.5, col + 0.5, 0.3, (110, 110, 110))
        sheet.line(row + 0.36, col + 0.42, row + 0.36, col + 0.58, 0.05, 75)
        sheet.line(row + 0.36, col + 0.58, row + 0.64, col + 0.58, 0.05, 75)
    assert upright_turns(sheet.picture().view, glyph_reader()).chance == 0.25
