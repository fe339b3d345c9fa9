import pickle

import numpy as np
import pytest

from tests.lettering import chars_of
from vision.page import Box, Page, Text


@pytest.mark.parametrize("origin", ["vector", "picture"])
@pytest.mark.parametrize("shape", [(1, 1, 3), (8, 8, 3), (31, 17, 3)])
def test_a_page_reaches_another_process_unchanged(shape, origin):
    random = np.random.default_rng(1)
    image = np.where(random.random(shape) < 0.1, random.integers(0, 255, shape), 255).astype(np.uint8)
    image[-1, -1] = 7
    texts = (Text("a", Box(0, 0, 1, 1), 1),)
    page = Page(3, image, origin, chars_of(texts), np.diag([2.0, 2.0, 1.0]), texts * 2)
    sent = pickle.loads(pickle.dumps(page))
    assert vars(sent).keys() == vars(page).keys()
    assert tuple(sent.chars) == texts
    assert all(np.array_equal(vars(sent)[name], value) for name, value in vars(page).items() if name != "chars")


def test_white_paper_is_not_sent():
    page = Page(1, np.full((500, 500, 3), 255, np.uint8), "vector")
    page.image[100:110] = 0
    assert len(pickle.dumps(page)) < page.grey.size / 5


def test_characters_are_found_by_their_middles():
    chars = tuple(Text(letter, Box(10 * i, 0, 10 * i + 8, 8), 8) for i, letter in enumerate("abc"))
    page = Page(1, np.zeros((9, 30, 3), np.uint8), "vector", chars_of(chars))
    assert page.chars_in(Box(6, 0, 25, 9)) == list(chars[1:])


def test_a_grey_scan_is_sent_in_one_channel():
    page = Page(1, np.random.default_rng(0).integers(255, size=(200, 200, 1), dtype=np.uint8).repeat(3, 2), "picture")
    assert len(pickle.dumps(page)) < page.image.size / 2
    assert np.array_equal(pickle.loads(pickle.dumps(page)).image, page.image)
    page.image[101, 101, 1] += 1
    assert np.array_equal(pickle.loads(pickle.dumps(page)).image, page.image)
