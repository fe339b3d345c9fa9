from dataclasses import replace

import pytest

from puzzles.formats.transcription import dump, load
from samples import EXAMPLES

SUDOKU = "Sudoku\n1 . . .\n. . 2 .\n. 3 . .\n. . . 4\n"


def entries_of(text):
    [record] = load(text.encode())
    assert record.error is None
    return record.puzzle.entries


def typed(sample, spell):
    """The sample with its solution as entries. `spell` gets each value, and the clue in its cell."""
    rows = (zip(*pair, strict=True) for pair in zip(sample.solution, sample.puzzle.cells, strict=True))
    lines = (" ".join(spell(value, clue.replace(" ", ",")) for value, clue in row) for row in rows)
    return "\n".join([dump(sample.puzzle, "text"), "entries:", *lines])


@pytest.mark.parametrize("to", ["text", "json"])
def test_the_entries_of_every_genre_are_read_as_they_were_written(to):
    for sample in EXAMPLES.values():
        assert entries_of(dump(replace(sample.puzzle, entries=sample.solution), to)) == sample.solution, sample.name


@pytest.mark.parametrize("blank", "_.0-?·")
def test_any_usual_sign_leaves_a_cell_of_a_sudoku_untouched(blank):
    entries = entries_of(SUDOKU + "entries:\n_ 2 4 3\n3 _ _ _\n_ _ _ _\n_ _ _ 4".replace("_", blank))
    assert entries == (("", "2", "4", "3"), ("3", "", "", ""), ("",) * 4, ("", "", "", "4"))


@pytest.mark.parametrize("slug", ["nurikabe", "tapa", "akari", "battleships", "yajilin", "kakuro", "hashi"])
def test_clues_that_are_copied_along_are_no_entries(slug):
    sample = EXAMPLES[slug]
    entries = entries_of(typed(sample, lambda value, clue: clue or value))
    for r, c in sample.puzzle.grid.cells:
        clue = sample.puzzle.cells[r][c]
        assert entries[r][c] == (clue * (clue == "#") if clue else sample.solution[r][c])


@pytest.mark.parametrize(
    ("slug", "spell"),
    [
        ("masyu", lambda value, clue: value[::-1].lower()),
        ("star-battle", lambda value, clue: {"#": "*", ".": "·"}[value]),
        ("star-battle", lambda value, clue: value.replace("#", "★")),
    ],
)
def test_other_spellings_of_a_value(slug, spell):
    assert entries_of(typed(EXAMPLES[slug], spell)) == EXAMPLES[slug].solution


def test_a_letter_is_a_number_in_a_large_sudoku():
    rows = "\n".join(["a G" + " ." * 14, *[". " * 16] * 15])
    assert entries_of(f"Sudoku 16x16\nentries:\n{rows}")[0][:3] == ("10", "16", "")


def test_a_sign_that_may_mean_either_is_refused_with_those_that_will_do():
    [record] = load(typed(EXAMPLES["nurikabe"], lambda value, clue: value.replace("#", "x")).encode())
    assert record.error.endswith("write one of # . or _ for an untouched cell")


def test_a_solution_under_another_name_is_pointed_to_entries():
    [record] = load(f"{SUDOKU}my solution:\n1243\n3421\n4312\n2134".encode())
    assert "did you mean entries?" in record.warnings[0]
