"""The genres that have no file of their own yet."""

from puzzles.formats import puzzlink as link
from puzzles.formats.puzzlink import Puzzlink

EARLIER = {
    "pentominous": Puzzlink("pentominous", link.PENTOMINO_LETTERS, link.WALLS),
    "spiral-galaxies": Puzzlink("tentaisho", link.WHITE_DOTS, link.HOLES_AFTER_DOTS),
    "yajilin": Puzzlink("yajilin", link.ARROWS, link.Flag("b"), aliases=("yajirin",)),
    "castle-wall": Puzzlink("castle", link.WALL_ARROWS),
    "lits": Puzzlink("lits", link.ROOMS, link.OLD_FORMS),
    "tapa": Puzzlink("tapa", link.WALL_RUNS),
    "battleships": Puzzlink("battleship", link.COUNTS, link.SHIPS, link.FLEET),
    "star-battle": Puzzlink("starbattle", link.STARS, link.ROOMS),
    "skyscrapers": Puzzlink("skyscrapers", link.VIEWS, link.GIVEN_NUMBERS, aliases=("skyscraper", "building")),
    "nurikabe": Puzzlink("nurikabe", link.NUMBERS),
    "futoshiki": Puzzlink("minarism", link.SIGNS),
    "snake": Puzzlink("snake", link.SNAKE_ENDS, link.COUNTS),
    "statue-park": Puzzlink("statuepark", link.STONES, link.SHAPES),
    "tapa-loop": Puzzlink("tapaloop", link.LOOP_RUNS),
    "sudoku": Puzzlink("sudoku", link.NUMBERS, sides=(4, 6, 9, 16, 25)),
    "masyu": Puzzlink("mashu", link.STONES, link.FULL, aliases=("masyu", "pearl")),
    "slitherlink": Puzzlink("slither", link.SIDE_COUNTS, aliases=("slitherlink",)),
    "cave": Puzzlink("cave", link.NUMBERS, aliases=("bag", "corral", "correl")),
    "hitori": Puzzlink("hitori", link.NUMBERS_IN_EVERY_CELL),
    "minesweeper": Puzzlink("mines", link.NUMBERS),
    "coral": Puzzlink("coral", link.RUNS),
    "fillomino": Puzzlink("fillomino", link.NUMBERS, link.WALLS, aliases=("fillomino01",)),
    "kakuro": Puzzlink("kakuro", link.RUN_SUMS, margin=1),
    "four-winds": Puzzlink("walllogic", link.NUMBERS_AND_HOLES),
    "easy-as-abc": Puzzlink("easyasabc", link.LETTER_RANGE, link.FIRST_LETTERS, link.GIVEN_LETTERS),
}
