"""The samples, printed in varied styles and read back. These need no Tesseract."""

import pytest

import puzzlelens
from puzzles.catalogue import CATALOGUE
from samples import SAMPLES, Style, jpeg, photograph, picture
from tests.round_trip import assert_read_back, sheet_of, solve_each


@pytest.fixture(scope="module")
def restyled(tmp_path_factory):
    return solve_each(tmp_path_factory.mktemp("restyled"), ".pdf", {slug: sheet_of(slug, seed=1) for slug in CATALOGUE})


@pytest.mark.parametrize("slug", CATALOGUE)
def test_each_genre_is_read_in_another_style_and_an_unseen_font(restyled, slug):
    (result,) = restyled[slug]
    assert_read_back(result, SAMPLES[slug])


@pytest.mark.parametrize("slug", ["lits", "tapa", "snake", "masyu", "tomtom"])
def test_a_clipping_on_a_table_is_read_from_its_photo(tmp_path, slug):
    path = tmp_path / "clipping.jpg"
    path.write_bytes(jpeg(photograph(picture(slug, Style.seeded(slug)), seed=len(slug))))
    (result,) = puzzlelens.solve(path, genre=slug, jobs=1).results
    assert (result.status, result.answer) == ("solved", SAMPLES[slug].answer), result.message
