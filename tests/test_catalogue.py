"""Every genre has all its parts."""

import pytest

from puzzlelens.output.drawing import svg
from puzzles.canonical import canonical
from puzzles.catalogue import CATALOGUE
from puzzles.formats.transcription import dump, load
from puzzles.keys import suits
from samples import EXAMPLES
from tests.command import ROOT


def test_no_part_is_missing_or_left_over():
    assert set(CATALOGUE) == {sample.puzzle.genre for sample in EXAMPLES.values()}


@pytest.mark.parametrize("genre", CATALOGUE.values(), ids=CATALOGUE)
def test_it_has_a_key_a_text_a_drawing_and_a_place_in_the_manual(genre):
    sample = EXAMPLES[genre.slug]
    assert suits(genre.key, genre)
    assert set(genre.parents) <= set(CATALOGUE)
    for to in ("text", "json"):
        assert canonical(load(dump(sample.puzzle, to).encode())[0].puzzle) == canonical(sample.puzzle)
    assert svg(sample.puzzle, sample.solution) != svg(sample.puzzle)
    assert f"`{genre.slug}`" in (ROOT / "docs" / "genres.md").read_text(encoding="utf-8")
