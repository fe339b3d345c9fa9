"""The editor's numbers and names for the marks that our genres use."""

BLACK, DARK_GREY, GREY, LIGHT_GREY = 4, 1, 8, 3
"""Colours of a cell."""

WHITE_TEXT = 4
CIRCLED_TEXT = (6, 7, 11)

ARROWED, TAPA, SMALL, MEDIUM = "2", "4", "5", "6"
"""Styles of a text."""

ARROW_ENDINGS = {"^": "_0", "<": "_1", ">": "_2", "v": "_3"}
SHIP_PIECES = {"o": 1, "+": 2, "<": 3, "^": 4, ">": 5, "v": 6, "~": 7}
WHITE_STONE, BLACK_STONE = 1, 2
CROSS = 4
"""In the `ox` symbols."""
SIGNS = "<^>v"
"""In the order of the `inequality` symbols: large from 1, and small from 5. Each points at the smaller cell."""
SUM_CELL, PLAIN_CELL = 1, 2
"""In the `kakuro` symbols."""
DOWN_CORNER, ACROSS_CORNER, CAGE_CORNER = 2, 1, 0

TAGS = {
    "sudoku": "classic",
    "star-battle": "starbattle",
    "statue-park": "statuepark",
    "spiral-galaxies": "spiralgalaxies",
    "castle-wall": "castlewall",
    "tapa-loop": "tapalikeloop",
    "easy-as-abc": "easy as abc",
    "word-search": "wordsearch",
} | {
    slug: slug
    for slug in (
        *("tomtom", "skyscrapers", "kakuro", "battleships", "minesweeper", "tapa", "lits", "nurikabe", "fillomino"),
        *("cave", "pentominous", "masyu", "slitherlink", "yajilin", "snake", "coral", "hitori"),
    )
}
"""The editor's genre tag, by our slug."""
