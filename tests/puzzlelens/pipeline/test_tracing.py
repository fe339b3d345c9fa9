import io

from PIL import Image

import puzzlelens
from samples import booklet
from tests.command import warm

pytestmark = warm


def test_a_crop_takes_in_the_word_list_but_not_the_printed_answer_or_solution(tmp_path):
    (tmp_path / "words.pdf").write_bytes(booklet(["meandering-words"], cover=False))
    (result,) = puzzlelens.solve(tmp_path / "words.pdf", trace=True, jobs=1).results
    width, _ = Image.open(io.BytesIO(result.trace.crop)).size
    (left, top), *_, (right, _) = result.trace.mesh[0]
    cell = (right - left) / result.puzzle.cols
    assert top < cell
    assert 2.5 < (width - right) / cell < 6.5
