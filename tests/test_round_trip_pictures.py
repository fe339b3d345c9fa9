"""The samples, printed in varied styles and then photographed or scanned."""

import pytest

import puzzlelens
from samples import EXAMPLES, SAMPLES, jpeg, pages, photograph, picture_pdf, scan
from samples.collection import FOLDER
from tests.round_trip import assert_mostly_right_and_never_wrong, assert_read_back, sheet_of, solve_each
from vision.ocr import tesseract

pytestmark = pytest.mark.skipif(not tesseract.is_installed(), reason="headings in pictures are read by Tesseract")

DPI = 200


def test_the_sample_photo_is_solved():
    (result,) = puzzlelens.solve(FOLDER / "photo.jpg", jobs=1).results
    assert_read_back(result, SAMPLES["skyscrapers-2"])


def test_every_fifth_genre_through_the_camera(tmp_path):
    photos = {
        slug: jpeg(photograph(pages(sheet_of(slug, seed=2), DPI)[0], seed))
        for seed, slug in enumerate(list(EXAMPLES)[::5])
    }
    assert_mostly_right_and_never_wrong(solve_each(tmp_path, ".jpg", photos), share=0.8)


def test_every_twelfth_genre_through_the_scanner(tmp_path):
    scans = {
        slug: picture_pdf([scan(page, seed) for page in pages(sheet_of(slug, seed=3), DPI)], DPI)
        for seed, slug in enumerate(list(EXAMPLES)[2::12])
    }
    assert_mostly_right_and_never_wrong(solve_each(tmp_path, ".pdf", scans), share=0.8)
