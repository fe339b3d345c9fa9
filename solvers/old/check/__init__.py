"""The rule checker. It shares no code with the encodings, so that a mistake in one shows up in the other."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from puzzles.puzzle import HOLE, Puzzle, Solution
from solvers.old.check import letters, lines, numbers, shading, shapes
from solvers.old.check.common import Check, Sheet, Violation, broken, only_marks

__all__ = ["CHECKERS", "Violation", "violations"]


class Checker(NamedTuple):
    marks: Check
    """Whether the cells hold what the genre allows. Only then can the rules be checked."""
    rules: Check


def _counting(first: int, count: Callable[[Puzzle], int], *more: str) -> Check:
    return only_marks(lambda puzzle: {*map(str, range(first, first + count(puzzle))), *more}, hole=HOLE)


_SHADES = only_marks(r"[#.]", hole=".")
_LOOP = only_marks(r"N[ESW]|E[SW]|SW|\.", hole=".")
_LOOP_OR_UNUSED = only_marks(r"N[ESW]|E[SW]|SW|[#.]", hole=".")
_LATIN = _counting(1, lambda puzzle: puzzle.rows)
_LETTERS = only_marks(r"[^\W_a-z]", hole=HOLE)
_PENTOMINOES = only_marks("[FILNPTUVWXYZ]", hole=HOLE)

CHECKERS: dict[str, Checker] = {
    "arithmetic-square": Checker(_counting(1, lambda puzzle: puzzle.rows * puzzle.cols), numbers.arithmetic_square),
    "battleships": Checker(_SHADES, shapes.battleships),
    "castle-wall": Checker(_LOOP, lines.castle_wall),
    "cave": Checker(_SHADES, shading.cave),
    "coral": Checker(_SHADES, shading.coral),
    "easy-as-abc": Checker(only_marks(lambda puzzle: {*puzzle.letters, "."}, hole=HOLE), letters.easy_as_abc),
    "fill-in-the-blanks": Checker(only_marks(r"-[0-9]+|[0-9A-Z]+", hole=HOLE), numbers.fill_in_the_blanks),
    "fillomino": Checker(only_marks(r"[1-9][0-9]*", hole=HOLE), shapes.fillomino),
    "four-winds": Checker(only_marks(r"[NESW.]", hole="."), lines.four_winds),
    "futoshiki": Checker(_LATIN, numbers.futoshiki),
    "futoshiki-nonconsecutive": Checker(_LATIN, numbers.futoshiki_nonconsecutive),
    "galaxies-tetrominoes": Checker(_counting(0, lambda puzzle: len(puzzle.dots), "#"), shapes.galaxies_tetrominoes),
    "hitori": Checker(_SHADES, shading.hitori),
    "kakuro": Checker(only_marks(r"[1-9#]", hole=HOLE), numbers.kakuro),
    "letter-weights": Checker(
        only_marks(lambda puzzle: {*map(str, puzzle.numbers)}, hole=HOLE), numbers.letter_weights
    ),
    "lits": Checker(_SHADES, shapes.lits),
    "lits-tapa": Checker(_SHADES, shapes.lits_tapa),
    "masyu": Checker(_LOOP, lines.masyu),
    "meandering-words": Checker(_LETTERS, letters.meandering_words),
    "meandering-wordsearch": Checker(_LETTERS, letters.meandering_wordsearch),
    "minesweeper": Checker(_SHADES, shading.minesweeper),
    "nurikabe": Checker(_SHADES, shading.nurikabe),
    "pentominous": Checker(_PENTOMINOES, shapes.pentominous),
    "pentominous-galaxies": Checker(_PENTOMINOES, shapes.pentominous_galaxies),
    "scrabble": Checker(only_marks(r"[^\W_a-z]|\.", hole="."), letters.scrabble),
    "skyscrapers": Checker(_LATIN, numbers.skyscrapers),
    "skytomtom": Checker(_LATIN, numbers.skytomtom),
    "slitherlink": Checker(_SHADES, shading.slitherlink),
    "snake": Checker(_SHADES, shading.snake),
    "spiral-galaxies": Checker(_counting(0, lambda puzzle: len(puzzle.dots)), shapes.spiral_galaxies),
    "star-battle": Checker(_SHADES, shading.star_battle),
    "star-battleships": Checker(_SHADES, shapes.star_battleships),
    "statue-park": Checker(_SHADES, shapes.statue_park),
    "sudoku": Checker(_LATIN, numbers.sudoku),
    "tapa": Checker(_SHADES, shading.tapa),
    "tapa-loop": Checker(_LOOP, lines.tapa_loop),
    "tomtom": Checker(_LATIN, numbers.tomtom),
    "tomtom-operations": Checker(_LATIN, numbers.tomtom),
    "word-search": Checker(_LETTERS, letters.word_search),
    "yajilin": Checker(_LOOP_OR_UNUSED, lines.yajilin),
    "yajilin-castle-wall": Checker(_LOOP_OR_UNUSED, lines.yajilin_castle_wall),
}


def violations(puzzle: Puzzle, solution: Solution) -> list[Violation]:
    """The rules of a valid puzzle that any matrix of strings breaks, in reading order. A solution breaks none."""
    if len(solution) != puzzle.rows or any(len(row) != puzzle.cols for row in solution):
        return [broken(f"the solution is not {puzzle.rows} rows of {puzzle.cols} cells")]
    checker, sheet = CHECKERS[puzzle.genre], Sheet(puzzle, solution)
    found = list(checker.marks(sheet)) or list(checker.rules(sheet))
    return sorted(found, key=lambda violation: (violation.cells, violation.rule))
