import cv2
import numpy as np
import pytest

from puzzles.errors import MissingProgramError, ProgramError
from puzzles.marks import Guess
from tests.lettering import BOLD, SANS, SERIF, ink_of
from vision.ocr import reader as readers
from vision.ocr import tesseract
from vision.ocr.label_page import read_labels
from vision.ocr.network import Sighting, decode
from vision.ocr.reader import glyph_reader

needs_tesseract = pytest.mark.skipif(not tesseract.is_installed(), reason="Tesseract is not installed")
LABELS = [*"23456789ABKW?", "11", "100", "2160×", "14+", "3-", "2÷", "6/", "=", "<", ">", "PUZZLE"]
TORN = Sighting((Guess("3", 0.52), Guess("8", 0.46)), 0.0, (1, 0, 0, 0))


def best(reader, crops):
    return [guesses[0].value for guesses in reader.read(crops)]


@pytest.mark.parametrize("font", [SANS, BOLD, SERIF], ids=["sans", "bold", "serif"])
@pytest.mark.parametrize("size", [18, 90])
def test_the_network_reads_fonts_it_has_not_seen(font, size):
    assert best(glyph_reader("auto"), [ink_of(text, font, size) for text in LABELS]) == LABELS


def test_blank_crops_and_discs_read_as_nothing():
    disc = cv2.circle(np.zeros((40, 40), np.uint8), (20, 20), 15, 255, -1)
    assert best(glyph_reader("auto"), [disc * 0, disc[:0], disc]) == ["", "", ""]


def test_a_reading_does_not_depend_on_the_rest_of_the_batch():
    crops = [ink_of(text) for text in LABELS]
    (alone,), together = glyph_reader("auto").read(crops[:1]), glyph_reader("auto").read(crops)
    assert dict(alone) == pytest.approx(dict(together[0]), abs=1e-4)


def test_blur_brings_doubt_rather_than_confident_mistakes():
    texts = list("0123456789") * 3
    crops = [cv2.GaussianBlur(ink_of(text, BOLD), (0, 0), 3 + i // 10) for i, text in enumerate(texts)]
    for text, guesses in zip(texts, glyph_reader("auto").read(crops), strict=True):
        assert sum(chance for _, chance in guesses) <= 1.001
        assert guesses[0].value == text or guesses[0].chance < 0.95


def test_decoding_adds_up_the_paths_of_a_text():
    steps = np.zeros((3, 3), np.float32)
    steps[:, 2], steps[1] = 1, (0.25, 0, 0.75)
    assert decode(steps) == (("1", 0.75), ("11", 0.25))


@needs_tesseract
def test_tesseract_reads_a_sheet_of_labels():
    texts = [*"23456789ABKW", "12", "14+", "60×", "PUZZLE"]
    assert [guess.value for guess in read_labels([ink_of(text) for text in texts])] == texts


@needs_tesseract
def test_the_tesseract_reader_leaves_unknown_signs_to_the_network():
    texts = ["7", "25", "2÷", "→", "E"]
    assert best(glyph_reader("tesseract"), [ink_of(text) for text in texts]) == texts


@needs_tesseract
def test_tesseract_settles_a_tie():
    (seen,) = glyph_reader("auto").review([ink_of("8")], [TORN])
    assert [guess.value for guess in seen.guesses] == ["8", "3"]


def test_clear_labels_do_not_run_tesseract(monkeypatch):
    monkeypatch.setattr(tesseract, "read_words", lambda *_: pytest.fail("Tesseract was run"))
    assert best(glyph_reader("auto"), [ink_of("4")]) == ["4"]


@pytest.mark.parametrize("error", [MissingProgramError, ProgramError])
def test_the_second_opinion_may_fail(monkeypatch, error):
    def fail(_):
        raise error("no")

    monkeypatch.setattr(readers, "read_labels", fail)
    assert glyph_reader("auto").review([ink_of("8")], [TORN]) == [TORN]


def test_the_tesseract_reader_needs_tesseract(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MissingProgramError):
        glyph_reader("tesseract")
