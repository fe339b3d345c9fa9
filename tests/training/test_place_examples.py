from random import Random

import numpy as np
import pytest

from training import fonts
from training.places.examples import example
from vision.detectors.places.form import HEADS


@pytest.fixture(autouse=True)
def _needs_the_fonts():
    try:
        fonts.faces(fonts.PRINT | fonts.PIXEL | fonts.ICONS | fonts.HAND)
    except SystemExit:
        pytest.skip("the fonts for training are not installed")
    pytest.importorskip("mlxtend")


def test_examples_are_seeded_and_ask_every_question():
    rng = Random(1)
    examples = [example(rng) for _ in range(80)]
    assert np.array_equal(examples[0].picture, example(Random(1)).picture)
    answered = np.max([each.truth.max(axis=(1, 2)) for each in examples], axis=0)
    assert [head for head, last in zip(HEADS, answered, strict=True) if not 0 < last < len(HEADS[head])] == []
