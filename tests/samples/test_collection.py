import runpy

import pytest

from puzzles import clues
from puzzles.catalogue import CATALOGUE
from puzzles.keys import answer
from samples import EXAMPLES, SAMPLES
from samples.generator.any_genre import make_any
from samples.generator.recipes import RECIPES
from samples.generator.search import make
from solvers.solve import solve

RARE_GIVENS = {clues.POLE, clues.TYPED_SHADED, clues.TYPED_DIGIT}
ALL = SAMPLES | EXAMPLES
PUZZLES = [sample.puzzle for sample in ALL.values()]


@pytest.mark.parametrize("sample", ALL.values(), ids=ALL)
def test_each_sample_has_just_its_stored_solution(sample):
    outcome = solve(sample.puzzle)
    assert (outcome.status, outcome.solutions) == ("solved", (sample.solution,))
    assert answer(sample.puzzle, sample.solution) == sample.answer


def test_every_genre_has_an_example_and_every_sample_of_the_booklet_a_recipe():
    assert {name: sample.puzzle.genre for name, sample in EXAMPLES.items()} == {slug: slug for slug in CATALOGUE}
    assert list(RECIPES) == list(SAMPLES)


def test_the_samples_use_every_kind_of_clue():
    for kind in {kind for genre in CATALOGUE.values() for kind in genre.cells} - RARE_GIVENS:
        assert any(kind.clues(puzzle) for puzzle in PUZZLES), kind
    for key in {key for genre in CATALOGUE.values() for layer in genre.needs for key in layer.keys}:
        assert any(puzzle.has(key) for puzzle in PUZZLES), key


@pytest.mark.parametrize("name", ["futoshiki", "tomtom", "spiral-galaxies", "word-search"])
def test_the_generator_makes_the_same_unique_puzzle_each_time(name):
    sample = make(name, RECIPES[name])
    assert solve(sample.puzzle).solutions == (sample.solution,)
    assert make(name, RECIPES[name]) == sample


@pytest.mark.parametrize("slug", ["akari", "magnets", "shikaku", "kropki"])
def test_a_genre_needs_no_recipe(slug):
    sample = make_any(slug)
    assert solve(sample.puzzle).solutions == (sample.solution,)
    assert make_any(slug) == sample


def test_the_generator_names_a_sample_that_it_does_not_know(monkeypatch):
    monkeypatch.setattr("sys.argv", ["generator", "tapa-9"])
    with pytest.raises(SystemExit, match="no sample is named tapa-9"):
        runpy.run_module("samples.generator")
