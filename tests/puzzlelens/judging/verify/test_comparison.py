import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.verify import names_place, with_typo
from puzzlelens.judging.verify import best_match, compare
from puzzles.canonical import canonical, clues_only
from puzzles.formats.transcription import load
from puzzles.reading import Choice, Option, Reading
from samples import SAMPLES

GRID = "nurikabe\n.1.2.\n3...4\n..5.6\n7.8..\n...9."
REGIONS = "lits\nregions:\nAABBCC\nAABBCC\nDAEBFC\nDDEEFF"


def typed(text):
    [entry] = load(text.encode())
    assert entry.puzzle, entry.error
    return entry.puzzle


def reading(puzzle, *choices):
    return Reading(puzzle, choices, None)


def messages(mine, theirs):
    return [finding.message for finding in compare(typed(mine), reading(typed(theirs)))]


@pytest.mark.parametrize("name", SAMPLES)
def test_another_spelling_is_no_difference_and_each_typo_is_placed(name):
    puzzle = SAMPLES[name].puzzle
    assert compare(canonical(clues_only(puzzle)), reading(puzzle)) == []
    for seed in range(4):
        mistyped, at = with_typo(puzzle, random.Random(seed))
        assert names_place(compare(mistyped, reading(puzzle)), puzzle, mistyped, at), at


def test_what_the_picture_does_not_show_is_no_difference():
    for name, unseen in [("battleships", {"fleet": ()}), ("star-battle", {"stars": None}), ("tapa", {"markers": ()})]:
        assert compare(SAMPLES[name].puzzle, reading(replace(SAMPLES[name].puzzle, **unseen))) == []


def test_both_readings_are_given_with_their_chances():
    options = (Option("1", 0.8), Option("7", 0.15))
    [finding] = compare(
        typed(GRID.replace("1", "7")), reading(typed(GRID), Choice(0, ("cells", 0, 1), options, options[0]))
    )
    assert (finding.kind, finding.at) == ("cell-mismatch", (("cells", 0, 1),))
    assert (
        finding.message
        == "row 1, column 2: the transcription has 7, the picture has 1 (80% sure; 15% that it is as typed)"
    )


@pytest.mark.parametrize(
    ("mine", "theirs", "message"),
    [
        (GRID.replace(".1.2.", "..1.2"), GRID, "the clues of row 1 are shifted 1 cell right in columns 2 to 5"),
        (GRID.replace("7.8..", "..8.7"), GRID, "the clues of row 4 are typed backwards"),
        ("nurikabe\n.1.24\n3...6\n..5..\n7.8..\n...9.", GRID, "column 5 are shifted 1 cell up in rows 1 to 3"),
        ("nurikabe\n.1.2.\n..5.6\n3...4\n7.8..\n...9.", GRID, "the clues of rows 2 and 3 are swapped"),
        ("nurikabe\n.1.2.\n..5.6\n7.8..\n...9.\n.....", GRID, "the clues of rows 2 to 5 are shifted 1 row up"),
        ("nurikabe\n.3.7.\n1....\n..58.\n2...9\n.46..", GRID, "the clues are typed with rows for columns"),
        ("nurikabe\n.2.1.\n4...3\n6.5..\n..8.7\n.9...", GRID, "the clues are mirrored left to right"),
        (GRID.replace("..5.6\n", ""), GRID, "the picture has 5 rows and 5 columns: row 3 of the picture is missing"),
        (GRID, "nurikabe\n..2.\n3..4\n.5.6\n78..\n..9.", "column 2 is one too many"),
        ("nurikabe\n12", "nurikabe\n1\n2", "rows and columns are swapped"),
        (REGIONS.replace("DAEBFC", "DAABFC"), REGIONS, "is in another outlined area"),
        (REGIONS.replace("AABBCC\nD", "ABBCCC\nD"), REGIONS, "the borders of row 2 are shifted 1 cell left"),
        ("skyscrapers\ntop: . 1 2 .", "skyscrapers\ntop: 1 2 . .", "the top clues are shifted 1 cell right"),
        ("skyscrapers\ntop: 1 2 . .", "skyscrapers\nbottom: 1 2 . .", "the top and bottom clues are swapped"),
        ("scrabble 4x4\nwords: CAT, DOG", "scrabble 4x4\nwords: DOG, COAT", "has CAT, the picture has COAT"),
        ("cave\n2.", "nurikabe\n2.", "the transcription is Cave, but the picture is Nurikabe"),
        ("nurikabe\n2.3.4\n.5.7.\n.1.1.\n.2..2\n3.3..", GRID, "the picture seems to show another puzzle"),
    ],
)
def test_one_slip_is_one_finding(mine, theirs, message):
    [found] = messages(mine, theirs)
    assert message in found


def test_a_typo_beside_a_shifted_row_is_named_too():
    shift, typo = messages(GRID.replace(".1.2.", "..1.2").replace("9", "4"), GRID)
    assert "row 1 are shifted" in shift
    assert typo.startswith("row 5, column 4")


def test_the_matching_puzzle_is_found_despite_a_missing_row():
    readings = [reading(sample.puzzle) for sample in SAMPLES.values()]
    puzzle = SAMPLES["nurikabe-3"].puzzle
    short = replace(puzzle, rows=puzzle.rows - 1, cells=puzzle.cells[:2] + puzzle.cells[3:])
    printed = [each.puzzle for each in readings]
    assert printed[best_match(short, printed)] == puzzle
    assert best_match(typed(GRID), printed) is None
    assert best_match(typed(GRID), printed[:1]) == 0


def test_verifying_a_transcription_needs_no_opencv():
    code = "import sys, puzzlelens.judging.verify; sys.exit('cv2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[4], check=False).returncode == 0
