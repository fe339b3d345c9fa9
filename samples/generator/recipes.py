"""How each sample is made, in the booklet's order."""

from __future__ import annotations

from functools import partial
from typing import Any

from puzzles.puzzle import Dot
from puzzles.shapes import PENTOMINOES
from samples.generator import drafts, words
from samples.generator.changes import (
    arrow,
    centred_dot,
    in_cell,
    listed_letter,
    moved_border,
    off_dots,
    outside,
    sign,
    start,
    wall,
)
from samples.generator.search import Change, Draft, Recipe


def _empty(rows: int, cols: int, **layers: Any) -> Draft:
    return lambda rng: drafts.blank(rows, cols, **layers)


HOLE = in_cell("#")
PENTOMINO = in_cell(PENTOMINOES)
RUN = in_cell(range(2, 8))
TWO_RUNS = in_cell(["1 1", "1 2", "1 3", "1 4", "1 5", "2 2", "2 3", "2 4", "3 3"])
THREE_RUNS = in_cell(["1 1 1", "1 1 2", "1 1 3", "1 2 2"])
COUNT = outside(range(6), ("top", "left"))
VIEW = outside(range(1, 6))
CORAL = outside([[2], [3], [4], [1, 1], [1, 2], [1, 3], [2, 2], [1, 4], [2, 3], [1, 1, 1], [1, 1, 2]], ("top", "left"))
BLACK, WHITE = in_cell("B"), in_cell("W")
YAJILIN = [arrow([""], [1, 2], way) for way in "^>v<"]
CASTLE = [arrow("w", [1, 2, 3], "<>"), arrow("b", [2, 3, 4], "^v"), arrow("b", [2, 3, 4], "<>")]
ANY_WALL = arrow("wb", range(5))
FLEET = (3, 2, 2, 1, 1, 1)
KAKURO = ("######", "#..#..", "#.....", "##...#", "#.....", "#..#..")


def _digit(side: int) -> list[Change]:
    return [in_cell(range(1, side + 1))]


RECIPES: dict[str, Recipe] = {
    "word-search": Recipe(partial(words.hidden_words, side=6, count=7)),
    "pentominous": Recipe(_empty(6, 6, clues={(2, 3): "#"}), [PENTOMINO], [PENTOMINO, PENTOMINO, wall, wall]),
    "spiral-galaxies": Recipe(partial(drafts.galaxies, side=6)),
    "yajilin": Recipe(_empty(7, 7), [arrow([""], range(3))], [*YAJILIN, HOLE]),
    "castle-wall": Recipe(_empty(7, 7), [ANY_WALL], [*CASTLE, in_cell("w"), in_cell("b")], filled=0.55),
    "lits": Recipe(partial(drafts.regions, side=6, count=6, least=4), [moved_border]),
    "tapa": Recipe(_empty(6, 7), [RUN, TWO_RUNS], [RUN, TWO_RUNS, THREE_RUNS], filled=0.45),
    "tapa-2": Recipe(_empty(8, 8), [RUN, TWO_RUNS], [in_cell(["1 1 1 1"]), TWO_RUNS, THREE_RUNS, RUN], filled=0.45),
    "battleships": Recipe(_empty(6, 6, fleet=FLEET), [COUNT], [in_cell("~"), in_cell("<>"), *[COUNT] * 4]),
    "battleships-2": Recipe(
        _empty(8, 8, fleet=(4, 3, 3, 2, 2, 1, 1)), [COUNT], [*map(in_cell, ("+", "o", "^v", "~")), *[COUNT] * 4]
    ),
    "star-battle": Recipe(partial(drafts.two_stars, side=9), [moved_border]),
    "skyscrapers": Recipe(_empty(5, 5), [VIEW], [VIEW] * 4),
    "skyscrapers-2": Recipe(_empty(5, 5), [VIEW], [*_digit(5), *[VIEW] * 6]),
    "tomtom": Recipe(partial(drafts.cages, side=5, lengths=(1, 2, 2, 2, 3, 3, 3), no_op=0.15)),
    "meandering-words": Recipe(partial(words.meander, side=5), [listed_letter, start], [start, listed_letter]),
    "pentominous-galaxies": Recipe(_empty(5, 6, dots=(Dot(3, 3),)), [off_dots(PENTOMINO)], [centred_dot]),
    "yajilin-castle-wall": Recipe(_empty(6, 6), [ANY_WALL, arrow("g", range(3))], [*CASTLE[:2], arrow("g", [1, 2])]),
    "lits-tapa": Recipe(partial(drafts.regions, side=6, count=4, least=6), [RUN, TWO_RUNS], [TWO_RUNS, RUN]),
    "star-battleships": Recipe(partial(drafts.paired_ships, side=7, fleet=(3, 3, 2, 2, 1, 1)), [COUNT], [COUNT] * 3),
    "skytomtom": Recipe(partial(drafts.cages, side=5, lengths=(3, 4)), [VIEW], [VIEW] * 4),
    "meandering-wordsearch": Recipe(partial(words.meander, side=5, straight=2), [listed_letter], [listed_letter] * 2),
    "fill-in-the-blanks": Recipe(drafts.sequence),
    "arithmetic-square": Recipe(drafts.equations),
    "scrabble": Recipe(partial(words.crossword, side=7, count=5)),
    "letter-weights": Recipe(partial(drafts.weights, words=("TEA", "NET", "SEA", "ANT"))),
    "galaxies-tetrominoes": Recipe(partial(drafts.galaxies, side=6, shaded="LT")),
    "nurikabe": Recipe(partial(drafts.islands, side=6, clues=(1, 2, 3, 4, 5))),
    "nurikabe-2": Recipe(partial(drafts.islands, side=6, clues=(2, 2, 3, 3, 1, "?"))),
    "nurikabe-3": Recipe(partial(drafts.islands, side=7, clues=(1, 2, 2, 3, 4, 4, 5))),
    "futoshiki": Recipe(_empty(4, 4), [sign], [*_digit(4), sign, sign, sign]),
    "futoshiki-nonconsecutive": Recipe(_empty(5, 5), [sign], [sign] * 3),
    "snake": Recipe(_empty(6, 6), [COUNT], [in_cell("O"), in_cell("X"), *[outside([3, 4], ("top", "left"))] * 3], 0.4),
    "tomtom-operations": Recipe(partial(drafts.cages, side=5, lengths=(2, 3), no_value=0.35)),
    "statue-park": Recipe(_empty(7, 7, **drafts.bank("ILOST")), [BLACK, WHITE], [BLACK, WHITE] * 3),
    "tapa-loop": Recipe(_empty(7, 7), [RUN, TWO_RUNS], [TWO_RUNS, TWO_RUNS, THREE_RUNS, RUN], filled=0.6),
    "sudoku": Recipe(_empty(6, 6), _digit(6), _digit(6) * 6),
    "sudoku-2": Recipe(_empty(9, 9), _digit(9), _digit(9) * 14, columns=True),
    "masyu": Recipe(_empty(7, 7), [BLACK, WHITE], [BLACK, WHITE, WHITE] * 2, filled=0.6),
    "slitherlink": Recipe(_empty(6, 6), [in_cell(range(4))], [in_cell("32")] * 6, filled=0.4),
    "cave": Recipe(_empty(6, 6), [in_cell(range(2, 9))], [in_cell(range(3, 8))] * 4, filled=0.25),
    "hitori": Recipe(partial(drafts.repeats, side=6, count=10)),
    "minesweeper": Recipe(_empty(6, 6, total=10), [in_cell(range(5))], [in_cell(range(2, 5))] * 3),
    "coral": Recipe(_empty(6, 6), [CORAL], [CORAL] * 3, filled=0.45),
    "fillomino": Recipe(_empty(6, 6), [in_cell(range(1, 7))], [in_cell(range(2, 7))] * 12),
    "kakuro": Recipe(partial(drafts.sums, pattern=KAKURO)),
    "four-winds": Recipe(partial(drafts.winds, side=6, count=8)),
    "easy-as-abc": Recipe(_empty(5, 5, letters="ABC"), [outside("ABC")], [in_cell("ABC"), in_cell(".")]),
}
