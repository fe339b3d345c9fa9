"""Each kind of clue, on a genre that is made up for it, through JSON, text, edits and marks."""

import pickle
from dataclasses import replace

import pytest

from puzzles import clues
from puzzles.addresses import describe
from puzzles.canonical import canonical
from puzzles.catalogue import catalogue_with
from puzzles.clues.kind import Kind
from puzzles.drawn import marks_of
from puzzles.edits import clue_addresses
from puzzles.errors import MalformedPuzzleError
from puzzles.formats.json import puzzle_from_json, puzzle_to_json
from puzzles.formats.transcription import dump, load
from puzzles.grid import Grid

LAYERS = {
    "POINTS": {"points": [[0, 0, 1], [3, 2, 2]]},
    "BLACK_DOTS": {"dots": [[1, 1], [2, 3]]},
    "EDGE_DOTS": {"edge_dots": [[[0, 0], [0, 1], "W"], [[1, 1], [2, 1], "B"]]},
    "EDGE_SIGNS": {"edge_signs": [[[0, 0], [0, 1], "="], [[1, 1], [2, 1], "x"]]},
    "SUM_CAGES": {"cages": [{"cells": [[0, 0], [0, 1]], "value": 3, "op": None}]},
    "PARITY": {"odd": [[0, 0]], "even": [[1, 2]]},
    "THERMOMETERS": {"thermometers": [[[0, 0], [0, 1], [1, 1]]]},
    "THERMO_LINES": {"thermometers": [[[0, 0], [1, 1]], [[0, 0], [1, 0]]]},
    "DOMINOES": {"dominoes": [[0, 1], [2, 2]]},
    "STITCHES": {"stitches": 2},
    "RANGE": {"numbers": [1, 2, 3]},
}
FAULTS = [
    ("POINTS", {"points": [[4, 0, 1]]}, "outside the grid"),
    ("POINTS", {"points": [[1, 1, "A"]]}, "not a number"),
    ("BLACK_DOTS", {"dots": [[2, 2]]}, "on a corner"),
    ("EDGE_DOTS", {"edge_dots": [[[0, 0], [1, 1], "W"]]}, "share no edge"),
    ("EDGE_DOTS", {"edge_dots": [[[0, 0], [0, 1], "G"]]}, "not one of W B"),
    ("SUM_CAGES", {"cages": [{"cells": [[0, 0], [0, 1]], "value": 3, "op": "*"}]}, "hold sums"),
    ("THERMOMETERS", {"thermometers": [[[0, 0], [1, 1]]]}, "does not follow"),
    ("THERMOMETERS", {"thermometers": [[[0, 0], [0, 1]], [[1, 1], [0, 1]]]}, "already in another"),
    ("STITCHES", {"stitches": 0}, "not a number from 1"),
]


@pytest.fixture
def made(tmp_path):
    def make(layer, keys):
        path = tmp_path / "trial.py"
        path.write_text(
            "from puzzlelens.kit import Genre, clues, solutions\n"
            f"GENRE = Genre('trial', 'Trial', solutions.SHADING, allows=(clues.{layer},), rules=print)\n"
        )
        return puzzle_from_json({"genre": "trial", "rows": 3, "cols": 3} | keys, catalogue=catalogue_with([str(path)]))

    return make


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_survives_json_text_and_another_process(made, layer):
    puzzle = made(layer, LAYERS[layer])
    assert puzzle_to_json(puzzle).items() >= LAYERS[layer].items()
    for to in ("json", "text"):
        [entry] = load(dump(puzzle, to).encode(), catalogue=puzzle.catalogue)
        assert (entry.puzzle, entry.warnings) == (puzzle, ())
    assert pickle.loads(pickle.dumps(puzzle)).definition.layers == (getattr(clues, layer),)


@pytest.mark.parametrize("layer", LAYERS)
def test_its_clues_are_drawn_and_named(made, layer):
    puzzle = made(layer, LAYERS[layer])
    assert marks_of(puzzle) != marks_of(made(layer, {}))
    names = [describe(at, puzzle) for at in clue_addresses(puzzle)]
    assert names
    assert all(name.startswith("the ") for name in names)


@pytest.mark.parametrize("name", [name for name in LAYERS if getattr(clues, name).handle])
def test_answering_its_questions_rebuilds_a_puzzle(made, name):
    layer, wanted, built = getattr(clues, name), made(name, LAYERS[name]), made(name, {})
    for point in Grid(7, 7).cells:
        on_frame = not (0 < point[0] < 6 and 0 < point[1] < 6)
        if (question := layer.question(wanted, point)) and (name == "POINTS" or not on_frame):
            built = layer.with_text(built, question.at[1:], layer.text_at(wanted, question.at[1:]))
    assert canonical(built) == canonical(wanted)


@pytest.mark.parametrize(("layer", "keys", "message"), FAULTS)
def test_a_faulty_layer_is_refused_with_the_cause(made, layer, keys, message):
    with pytest.raises(MalformedPuzzleError, match=message):
        made(layer, keys)


def test_every_kind_is_itself_in_another_process():
    kinds = [kind for kind in vars(clues).values() if isinstance(kind, Kind)]
    assert pickle.loads(pickle.dumps(kinds)) == kinds


def test_a_region_has_one_number_wherever_it_stands():
    keys = {"genre": "heyawake", "rows": 1, "cols": 3, "regions": [[0, 0, 1]]}
    first, second = (puzzle_from_json(keys | {"cells": [row]}) for row in (["1", "", ""], ["", "1", ""]))
    assert canonical(first) == canonical(second)
    with pytest.raises(MalformedPuzzleError, match="already has a number"):
        puzzle_from_json(keys | {"cells": [["1", "1", ""]]})


def test_only_a_puzzle_with_later_keys_is_format_2():
    puzzle = puzzle_from_json({"genre": "futoshiki", "rows": 2, "cols": 2})
    begun = replace(puzzle, entries=(("1", ""), ("", "")))
    assert [dump(each, "text").split("\n")[0] for each in (puzzle, begun)] == ["format: 1", "format: 2"]
    assert [dump(each, "json")[:12] for each in (puzzle, begun)] == ['{"format": 1', '{"format": 2']
    assert load(dump(begun, "text").encode())[0].puzzle == begun


def test_a_dot_among_entries_is_untouched_unless_it_is_a_value():
    [numbers, shading] = load(b"genre: futoshiki\nentries:\n1 .\n. _\n\ngenre: nurikabe\nentries:\n# .\n_ _\n")
    assert numbers.puzzle.entries == (("1", ""), ("", ""))
    assert shading.puzzle.entries == (("#", "."), ("", ""))
