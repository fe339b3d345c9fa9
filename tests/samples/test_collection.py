import pytest

from puzzles.catalogue import CATALOGUE
from puzzles.keys import answer
from samples import SAMPLES
from samples.generator.recipes import RECIPES
from samples.generator.search import make
from solvers.solve import solve

PUZZLES = [sample.puzzle for sample in SAMPLES.values()]


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_each_sample_has_just_its_stored_solution(sample):
    outcome = solve(sample.puzzle)
    assert (outcome.status, outcome.solutions) == ("solved", (sample.solution,))
    assert answer(sample.puzzle, sample.solution) == sample.answer


def test_every_genre_has_an_example_and_every_sample_a_recipe():
    assert [name for name, sample in SAMPLES.items() if sample.role == "example"] == list(CATALOGUE)
    assert list(RECIPES) == list(SAMPLES)


def test_the_samples_use_every_kind_of_clue():
    for kind in {kind for genre in CATALOGUE.values() for kind in genre.cells}:
        assert any(kind.clues(puzzle) for puzzle in PUZZLES), kind
    for key in {key for genre in CATALOGUE.values() for layer in genre.needs for key in layer.keys}:
        assert any(puzzle.has(key) for puzzle in PUZZLES), key


@pytest.mark.parametrize("name", ["futoshiki", "tomtom", "spiral-galaxies", "word-search"])
def test_the_generator_makes_the_same_unique_puzzle_each_time(name):
    sample = make(name, RECIPES[name])
    assert solve(sample.puzzle).solutions == (sample.solution,)
    assert make(name, RECIPES[name]) == sample
