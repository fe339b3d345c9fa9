"""The samples, printed in varied styles and read back. These need no Tesseract."""

import pytest

import puzzlelens
from samples import EXAMPLES, SAMPLES, Style, jpeg, photograph, picture
from tests.command import warm
from tests.round_trip import assert_mostly_right_and_never_wrong, assert_read_back, sheet_of, solve_each

pytestmark = warm

IN_THE_BOOKLET = [slug for slug in EXAMPLES if slug in SAMPLES]
"""These are read from the committed booklet too, so only some are printed again."""


def test_each_genre_that_the_booklet_lacks_is_read_from_its_page(tmp_path):
    sheets = {slug: sheet_of(slug, seed=1) for slug in EXAMPLES if slug not in SAMPLES}
    assert_mostly_right_and_never_wrong(solve_each(tmp_path, ".pdf", sheets), share=0.9)


def test_every_third_genre_of_the_booklet_is_read_in_another_style_and_an_unseen_font(tmp_path):
    sheets = {slug: sheet_of(slug, seed=1) for slug in IN_THE_BOOKLET[::3]}
    for slug, (result,) in solve_each(tmp_path, ".pdf", sheets).items():
        assert_read_back(result, SAMPLES[slug])


@pytest.mark.parametrize("slug", ["lits", "tapa", "snake", "masyu", "tomtom"])
def test_a_clipping_on_a_table_is_read_from_its_photo(tmp_path, slug):
    path = tmp_path / "clipping.jpg"
    path.write_bytes(jpeg(photograph(picture(slug, Style.seeded(slug)), seed=len(slug))))
    (result,) = puzzlelens.solve(path, genre=slug, jobs=1).results
    assert (result.status, result.answer) == ("solved", SAMPLES[slug].answer), result.message
