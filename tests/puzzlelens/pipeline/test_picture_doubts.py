import pytest
from PIL import Image

import puzzlelens
from samples import picture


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
