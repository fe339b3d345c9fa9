import cv2
import numpy as np
import pytest

from parsers.booklet import outline, page_text, place
from puzzles.errors import MissingProgramError
from tests.typesetting import Typesetter
from vision.intake import open_document
from vision.lattice import Lattice
from vision.ocr import tesseract
from vision.ocr.reader import glyph_reader
from vision.overlays.pages import overlays
from vision.survey import survey

needs_tesseract = pytest.mark.skipif(not tesseract.is_installed(), reason="Tesseract is not installed")
DIGITS = "4  2  7 3  5  4 2  7 3  5"
GRID_CORNER = (250, 500)


@pytest.fixture(scope="module")
def booklet_page(tmp_path_factory):
    book = Typesetter(tmp_path_factory.mktemp("page") / "a.pdf", "Times-Roman", "Times-Bold")
    book.section(50, 100, "3-4. Nurikabe (5, 8 points)")
    book.heading(100, 192, "3.")
    book.grid(100, 200, digits=DIGITS)
    book.fill(40, 395, 515, 26, (0.1, 0.2, 0.5))
    book.heading(50, 413, "5. Nurikabe Loop (9 points)", colour=(1, 1, 1))
    book.prose(50, 440)
    book.canvas.setLineWidth(2.5)
    for at, (width, height) in enumerate(((12, 40), (26, 26), (26, 26), (14, 26), (26, 40))):
        book.canvas.roundRect(300 + 32 * at, 315, width, height, 4)
    book.grid(100, 520, digits=DIGITS)
    return book.picture()


def surveyed(tmp_path, picture, prose=True):
    cv2.imwrite(str(tmp_path / "picture.jpg"), picture)
    with open_document(tmp_path / "picture.jpg") as document:
        return survey(document, 1, glyph_reader("auto"), prose)


def placed(found):
    return [(each.section.name, each.label) for each in place(outline([page_text(found)]), found)]


def corner_in_source(found):
    x, y, scale = found.page.to_source @ (*found.lattices[0].mesh[0, 0], 1)
    return x / scale, y / scale


def moved(point, matrix):
    return tuple(cv2.perspectiveTransform(np.float32([[point]]), matrix)[0, 0])


@needs_tesseract
@pytest.mark.parametrize("degrees", [2, 88.5, 183])
def test_a_skewed_and_turned_scan(tmp_path, booklet_page, degrees):
    matrix = np.vstack([cv2.getRotationMatrix2D((744, 1052), degrees, 0.9), (0, 0, 1)])
    matrix[:2, 2] += (256, -52)
    scan = cv2.warpPerspective(booklet_page, matrix, (2000, 2000), borderValue=(255,) * 3)
    found = surveyed(tmp_path, scan)
    assert placed(found) == [("Nurikabe", "3"), ("Nurikabe Loop", "5")]
    assert np.ptp(found.lattices[0].mesh[0, :, 1]) < 2.5
    assert corner_in_source(found) == pytest.approx(moved(GRID_CORNER, matrix), abs=3)


@needs_tesseract
@pytest.mark.parametrize("turns", [0, 1])
def test_a_photo_of_a_page_is_laid_flat_and_read_unasked(tmp_path, booklet_page, turns):
    corners = np.float32([(0, 0), (1488, 0), (1488, 2105), (0, 2105)])
    seen = np.float32([(260, 170), (1560, 110), (1730, 2130), (90, 2090)])
    size = (1800, 2250)
    if turns:
        seen, size = np.float32([(y, 1800 - x) for x, y in seen]), size[::-1]
    matrix = cv2.getPerspectiveTransform(corners, seen)
    photo = cv2.warpPerspective(booklet_page, matrix, size, borderValue=(60, 90, 120))
    photo = (cv2.GaussianBlur(photo, (0, 0), 0.8) * np.linspace(0.5, 0.95, size[0])[:, None]).astype(np.uint8)
    found = surveyed(tmp_path, photo, prose=False)
    assert placed(found) == [("Nurikabe", "3"), ("Nurikabe Loop", "5")]
    box = found.lattices[0].box
    assert box.width / box.height == pytest.approx(1, abs=0.05)
    assert np.percentile(found.page.grey, 20) > 235
    assert corner_in_source(found) == pytest.approx(moved(GRID_CORNER, matrix), abs=4)
    assert overlays(found)["text"].shape == found.page.image.shape


@needs_tesseract
@pytest.mark.parametrize("turns", [0, 2])
def test_a_page_that_fills_the_picture_is_levelled_by_its_lines(tmp_path, booklet_page, turns):
    corners = np.float32([(0, 0), (1488, 0), (1488, 2105), (0, 2105)])
    matrix = cv2.getPerspectiveTransform(corners, np.float32([(-20, -160), (1520, 120), (1520, 1980), (-20, 2260)]))
    photo = cv2.warpPerspective(booklet_page, matrix, (1500, 2100), borderValue=(255,) * 3)
    found = surveyed(tmp_path, np.rot90(photo, turns))
    assert placed(found) == [("Nurikabe", "3"), ("Nurikabe Loop", "5")]
    assert all(line.box.height < 1.3 * line.size for line in found.lines)


@pytest.mark.parametrize("turns", range(4))
def test_a_lone_grid_is_turned_by_its_glyphs_without_ocr(tmp_path, booklet_page, turns, monkeypatch):
    monkeypatch.setattr(tesseract, "PROGRAM", "no-such-program")
    found = surveyed(tmp_path, np.rot90(booklet_page[490:800, 200:600], turns), prose=False)
    assert (found.page.grey.shape, found.whole, found.text_error) == ((310, 400), False, None)
    assert tuple(found.lattices[0].mesh[0, 0]) == pytest.approx((50, 10), abs=2)


@needs_tesseract
def test_the_title_of_a_dark_screenshot(tmp_path):
    book = Typesetter(tmp_path / "a.pdf")
    book.heading(100, 80, "Nurikabe", 18)
    book.grid(100, 100, digits=DIGITS)
    assert placed(surveyed(tmp_path, 255 - book.picture()[100:600, 200:600])) == [("Nurikabe", None)]


def test_without_tesseract_the_grids_are_still_found(tmp_path, booklet_page, monkeypatch):
    monkeypatch.setattr(tesseract, "PROGRAM", "no-such-program")
    found = surveyed(tmp_path, booklet_page)
    assert (len(found.lattices), found.lines) == (2, ())
    assert isinstance(found.text_error, MissingProgramError)


def test_tiny_grids_are_rendered_finer(tmp_path):
    book = Typesetter(tmp_path / "a.pdf")
    book.section(50, 100, "1. Tapa")
    book.canvas.setLineWidth(0.4)
    book.grid(100, 200, side=12, cell=8)
    with open_document(book.save()) as document:
        found = survey(document, 1, glyph_reader("auto"))
    assert found.lattices[0].pitch > 30
    assert corner_in_source(found) == pytest.approx(GRID_CORNER, abs=2)


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (900, 2), (300, 300)])
@pytest.mark.parametrize("top", [1, 256])
def test_blank_and_noisy_pictures(tmp_path, shape, top):
    found = surveyed(tmp_path, np.random.default_rng(0).integers(0, top, shape, np.uint8))
    assert place(outline([page_text(found)]), found) == []


@pytest.mark.parametrize(("side", "pitch"), [((2, 4), 16), ((3, 4), 45)])
def test_a_pattern_in_the_prose_is_no_grid(tmp_path, booklet_page, monkeypatch, side, pitch):
    def lattice(x, y, corners, pitch):
        return Lattice(np.float32(np.indices(corners)[::-1].transpose(1, 2, 0) * pitch + (x, y)))

    grid = lattice(*GRID_CORNER, (6, 6), 55)
    monkeypatch.setattr("vision.straighten.upright.find_lattices", lambda _: [lattice(200, 284, side, pitch), grid])
    monkeypatch.setattr(tesseract, "PROGRAM", "no-such-program")
    assert surveyed(tmp_path, booklet_page).lattices == (grid,)
