import json

import pytest

from puzzles.catalogue import CATALOGUE
from puzzles.errors import MalformedPuzzleError, UnknownGenreError
from puzzles.formats.json import puzzle_from_json, puzzle_to_json, with_keys
from puzzles.puzzle import Cage
from samples import SAMPLES


@pytest.mark.parametrize("name", SAMPLES)
def test_every_sample_survives_json(name):
    puzzle = SAMPLES[name].puzzle
    assert puzzle_from_json(json.loads(json.dumps(puzzle_to_json(puzzle)))) == puzzle


def test_loose_spellings_give_the_same_puzzle():
    loose = {"Genre": "KenKen", "rows": "2", "cols": 2.0, "cells": [[1, None], [0, " "]], "stars": None}
    puzzle = puzzle_from_json(loose | {"cages": [{"cells": [[0, 0], [0, 1]], "value": "2", "op": "×"}]})
    assert (puzzle.genre, puzzle.cells) == ("tomtom", (("1", ""), ("", "")))
    assert puzzle.cages == (Cage(((0, 0), (0, 1)), 2, "*"),)


def test_counts_on_the_far_sides_move_to_left_and_top():
    puzzle = puzzle_from_json({"genre": "snake", "rows": 2, "cols": 3, "right": [1, None], "bottom": [None, 2, 0]})
    assert puzzle.outside == {("left", 0): 1, ("top", 1): 2, ("top", 2): 0}


def test_an_unknown_key_warns():
    warnings = []
    puzzle_from_json({"genre": "tapa", "rows": 2, "cols": 2, "marker": []}, warnings.append)
    assert warnings == ["'marker' is not a key of a puzzle (did you mean markers?); it is ignored"]


def test_a_newer_format_is_refused_before_anything_else():
    with pytest.raises(MalformedPuzzleError, match=r"version 3 is newer.*upgrade"):
        puzzle_from_json({"format": 3, "kind": "tapa"})


def test_an_unknown_genre_suggests_a_known_one():
    with pytest.raises(UnknownGenreError, match="did you mean nurikabe"):
        puzzle_from_json({"genre": "Nurikabi", "rows": 2, "cols": 2})


def test_names_ignore_case_and_punctuation_but_not_other_words():
    assert CATALOGUE.named("tapa-LIKE loop").slug == "tapa-loop"
    assert CATALOGUE.named("Tom Tom (Operations)").slug == "tomtom-operations"
    assert CATALOGUE.named("Nurikabe Pairs") is None


def test_with_keys_replaces_and_empties():
    puzzle = with_keys(SAMPLES["battleships"].puzzle, {"fleet": [2, 1], "top": None})
    assert puzzle.fleet == (2, 1)
    assert set(puzzle.top) == {None}
    with pytest.raises(MalformedPuzzleError, match="did you mean fleet"):
        with_keys(puzzle, {"fleets": [1]})
