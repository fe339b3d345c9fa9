import pytest

from parsers.booklet.answer_text import key_asked
from parsers.booklet.parameters import parameters
from parsers.booklet.rule_text import departures
from puzzles.catalogue import CATALOGUE


@pytest.mark.parametrize(
    ("slug", "text", "given"),
    [
        ("star-battle", "Put at most one star per cell. Every row and region has exactly three stars.", {"stars": 3}),
        ("star-battle", "Each row holds 1 star. No two stars may touch.", {"stars": 1}),
        ("star-battle", "Each row holds two stars (one star in the example).", {}),
        ("star-battle", "Each row holds two stars. The example has just one.", {}),
        ("star-battle", "Each row holds one or two stars, as shown.", {}),
        ("star-battle", "Each row holds N stars. Two stars cannot touch.", {}),
        ("star-battle", "Star Battle (2★).", {"stars": 2}),
        ("scrabble", "Some letters are given. All occurrences of these letters are shown.", {"all_given": True}),
        ("scrabble", "Some letters are given. Not all copies of them are given.", {}),
        ("easy-as-abc", "Each line has the letters A-D once.", {"letters": "ABCD"}),
        ("easy-as-abc", "Write A, B and C once in each line.", {"letters": "ABC"}),
        ("easy-as-abc", "Use A to E (A to C in the example).", {}),
        ("minesweeper", "Place 25 mines in the empty cells. A 3 has three mines around it.", {"total": 25}),
        (
            "battleships",
            "Hide one ship of length 3, two of length 2 and three of length 1.",
            {"fleet": [3, 2, 2, 1, 1, 1]},
        ),
        ("battleships", "There are 1 cruiser (3 cells) and 2 destroyers (2 cells).", {"fleet": [3, 2, 2]}),
        ("battleships", "Each piece takes one cell.", {}),
        ("nurikabe", "Each row holds two stars.", {}),
    ],
)
def test_parameters_in_the_rules(slug, text, given):
    assert parameters(CATALOGUE[slug], text) == given


@pytest.mark.parametrize(
    ("slug", "text", "key"),
    [
        ("nurikabe", "Give the lengths of the black stretches in each marked row.", "shaded-runs"),
        ("nurikabe", "Give the lengths of the white stretches in each marked row.", "unshaded-runs"),
        ("tapa", "Enter the lengths of continuous shaded and unshaded blocks.", "all-runs"),
        ("tapa", "Enter the length of the longest shaded block in each marked row.", "longest-shaded-run"),
        ("tapa", "Enter the length of the longest white block in each marked row.", None),
        ("tapa", "Enter the number of shaded cells in each marked row.", "shaded-count"),
        ("cave", "Enter the length of each of the cave segments.", "unshaded-runs"),
        ("cave", "Enter the lengths of the groups outside the cave.", "shaded-runs"),
        ("slitherlink", "Enter the lengths of the groups of cells inside the loop.", "shaded-runs"),
        (
            "slitherlink",
            "Enter the row's contents. Use 'O' for a cell inside the loop, 'X' for one outside.",
            "shaded-o",
        ),
        ("coral", "Enter the row's contents. Use ‘X’ for a coral cell and ‘O’ for a cell that is not.", "shaded-x"),
        ("coral", "Enter the row's contents. Use O for an empty cell and X for any other.", "shaded-x"),
        ("minesweeper", "For each row, give the column in which its first mine lies.", "first-shaded"),
        ("star-battle", "For each marked row, enter the column number of the leftmost star.", "marked-first-shaded"),
        ("masyu", "Enter the lengths of the horizontal loop segments in the marked rows.", "loop-segments"),
        ("yajilin", "Enter the length of the longest horizontal loop segment.", "longest-loop-segment"),
        ("masyu", "Enter the number of turns in each marked row.", "turn-count"),
        (
            "yajilin",
            "Enter each cell: 'I' if the loop goes straight, 'L' if it turns, 'X' if it is unused.",
            "loop-turns",
        ),
        ("lits", "Enter each cell: the letter of its piece, or 'X' if it is not shaded.", "tetromino-letters"),
        ("spiral-galaxies", "Write the number of cells that belong to each region in turn.", "region-runs"),
        ("fillomino", "Enter the size of the region at each dot.", "dotted-contents"),
        ("sudoku", "Enter the digits of the marked rows.", "contents"),
        ("sudoku", "Enter the sum of the digits in the corners.", None),
        ("statue-park", "Name the three shapes nearest to the top.", None),
    ],
)
def test_the_kind_of_key(slug, text, key):
    assert key_asked(CATALOGUE[slug], text).key == key


@pytest.mark.parametrize(
    ("slug", "text", "puzzles"),
    [
        ("arithmetic-square", "The usual order of operations holds.", [None]),
        ("arithmetic-square", "Work from left to right, ignoring operator precedence.", []),
        ("arithmetic-square", "Go left to right. In the second puzzle, use the order of operations.", [1]),
        ("sudoku", "Each row, column, box and both main diagonals hold 1 to 9.", [None]),
        ("sudoku", "Each row, column and box holds 1 to 9.", []),
        ("skyscrapers", "A clue is the sum of the heights of the visible buildings.", [None]),
        ("masyu", "The loop passes through every cell with a circle.", []),
        ("masyu", "The loop need not visit every cell.", []),
        ("masyu", "The loop visits every cell.", [None]),
        ("tapa", "The grid wraps around at its edges.", [None]),
    ],
)
def test_rules_that_differ_from_ours(slug, text, puzzles):
    assert [departure.puzzle for departure in departures(CATALOGUE[slug], text)] == puzzles
