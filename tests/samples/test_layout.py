from dataclasses import replace

import numpy as np
import pypdfium2
import pytest

from samples import SAMPLES, Style, booklet, contents, pages, photograph, picture, picture_pdf, scan
from samples.collection import FOLDER

NURIKABE = ["nurikabe", "nurikabe-2", "nurikabe-3"]


def words_of(pdf, password=None):
    with pypdfium2.PdfDocument(pdf, password) as document:
        return " ".join(word for page in document for word in page.get_textpage().get_text_range().split())


def test_the_committed_booklet_is_up_to_date():
    assert words_of((FOLDER / "booklet.pdf").read_bytes()) == words_of(booklet()), "run: python -m samples"


def test_several_puzzles_of_a_genre_share_a_range_heading():
    names = ["tapa", *NURIKABE]
    assert [label for label, _ in contents(names)] == ["1", "2-3", "2", "3"]
    text = words_of(booklet(names))
    assert "2-3. Nurikabe [puzzlelens] (23, 29 points)" in text
    assert "TOTAL: 78" in text
    assert f"Example Answer: {SAMPLES['nurikabe'].answer}" in text


def test_faults_can_be_planted():
    sample = SAMPLES["sudoku"]
    text = words_of(booklet([replace(sample, answer="999")], total=1234))
    assert "Example Answer: 999" in text
    assert "TOTAL: 1234" in text
    assert pages(booklet([replace(sample, solution=sample.solution[::-1])]), 40) != pages(booklet([sample]), 40)


def test_a_booklet_can_be_locked():
    locked = booklet(["tapa"], password="secret")
    assert "Tapa" in words_of(locked, "secret")
    with pytest.raises(pypdfium2.PdfiumError):
        words_of(locked)


def test_outlined_text_looks_the_same_but_is_not_in_the_text_layer():
    word, outlined = SAMPLES["scrabble"].puzzle.words[0], Style(outlined=True)
    assert word in words_of(booklet(["scrabble"]))
    assert word not in words_of(booklet(["scrabble"], outlined))
    difference = np.asarray(picture("scrabble"), int) - np.asarray(picture("scrabble", outlined))
    assert (abs(difference) > 128).mean() < 0.005


def test_styles_scans_and_photos_go_by_their_seed():
    assert Style.seeded(1) == Style.seeded(1) != Style.seeded(2)
    clean = picture("masyu", dpi=60)
    for simulate in (scan, photograph):
        assert simulate(clean, 1).tobytes() == simulate(clean, 1).tobytes() != simulate(clean, 2).tobytes()
    assert words_of(picture_pdf([scan(clean)])) == ""
