import pytest

from parsers.booklet.parameters import parameters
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
        (
            "stitches",
            "A cell holds at most one stitch. Neighbouring regions are joined by two stitches.",
            {"stitches": 2},
        ),
        ("stitches", "Each cell contains at most one stitch. Regions are joined by N stitches.", {}),
        ("japanese-sums", "Write the digits 1-4 in some cells.", {"numbers": [1, 2, 3, 4]}),
        ("nurikabe", "Each row holds two stars.", {}),
    ],
)
def test_parameters_in_the_rules(slug, text, given):
    assert parameters(CATALOGUE[slug], text) == given
