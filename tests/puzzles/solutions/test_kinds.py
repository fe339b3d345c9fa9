import pytest

from puzzles import solutions
from puzzles.marks import Marks, border, fill, line, symbol, table_of, text
from puzzles.puzzle import Dot, Puzzle


def matrix(rows):
    return tuple(tuple("" if value == "_" else value for value in row.split()) for row in rows.split("|"))


def blank(solution, cells=None, **keys):
    return Puzzle("any", len(solution), len(solution[0]), matrix(cells) if cells else (), **keys)


def read(kind, puzzle, drawn):
    return kind.read(puzzle, Marks(puzzle.grid, table_of(drawn)))


SOLVED = {kind: "# . #|# . ." for kind in solutions.ALL if isinstance(kind, solutions.Shading)} | {
    solutions.LOOP: "ES SW .|NE NW .",
    solutions.SHADED_LOOP: "ES SW #|NE NW .",
    solutions.PATHS: "E EW SW|E W N",
    solutions.NETWORK: "E ESW W|. N .",
    solutions.BRIDGES: "EES EEWW WW|N . .",
    solutions.STITCHES: "E W S|. . N",
    solutions.RAYS: ". E E|S W .",
    solutions.NUMBERS: "1 2 3|3 1 2",
    solutions.LONG_NUMBERS: "10 11 12|9 8 7",
    solutions.NUMBERS_OR_BLACK: "1 # 2|# 2 1",
    solutions.NUMBERS_OR_BLANK: "2 . 1|2 . .",
    solutions.LETTERS: "A . B|B A .",
    solutions.VALUES: "-3 12 0",
    solutions.PIECES: "a a b|c a b",
    solutions.SIZES: "3 3 2|1 3 2",
    solutions.PENTOMINOES: "I I I I I|P P P L L|P P # # L|# # # # L|# # # # L",
    solutions.GALAXIES: "0 0 1|# # 1",
    solutions.DOMINOES: "E W S|E W N",
    solutions.MAGNETS: "+ - .|- + .",
    solutions.TRIANGLES: "NW NE .|SW SE .",
    solutions.DIAGONALS: "/ \\ /|\\ \\ /",
    solutions.ARROWS: ". SE S|NW N .",
}
CLUES = {
    solutions.RAYS: {"cells": "3 _ _|_ _ 1"},
    solutions.GALAXIES: {"dots": (Dot(1, 2), Dot(2, 5))},
    solutions.PENTOMINOES: {"cells": "_ _ _ _ _|_ _ _ _ _|_ _ # # _|# # # # _|# # # # _"},
}


@pytest.mark.parametrize("kind", solutions.ALL, ids=repr)
def test_a_drawn_solution_reads_as_right_and_finished(kind):
    solution = matrix(SOLVED[kind])
    puzzle = blank(solution, **CLUES.get(kind, {}))
    entries = read(kind, puzzle, kind.draw(puzzle, solution))
    assert (kind.wrong(puzzle, entries, solution), kind.missing(puzzle, entries, solution)) == ([], [])
    assert all(kind.allows(puzzle, value) and kind.words(value) for row in entries for value in row if value)
    untouched = read(kind, puzzle, [])
    assert not kind.draw(puzzle, untouched) and not kind.wrong(puzzle, untouched, solution)
    assert kind.missing(puzzle, untouched, solution)


def test_the_names_of_pieces_are_free():
    solution = matrix("a a b|c a b")
    puzzle = blank(solution)
    assert solutions.PIECES.same(puzzle, solution, matrix("2 2 1|1 2 1"))
    assert not solutions.PIECES.same(puzzle, solution, matrix("a a b|a a b"))
    assert solutions.PIECES.wrong(puzzle, matrix("a a b|c a d"), solution) == [(0, 2), (1, 2)]


def test_some_of_a_cells_exits_are_unfinished_and_another_is_wrong():
    solution = matrix("ES SW .|NE NW .")
    puzzle = blank(solution)
    entries = read(solutions.LOOP, puzzle, [line((1, 2)), line((3, 4))])
    assert entries == matrix("E W _|_ E W")
    assert solutions.LOOP.wrong(puzzle, entries, solution) == [(1, 1), (1, 2)]
    assert (0, 0) in solutions.LOOP.missing(puzzle, entries, solution)


def test_people_draw_one_value_in_many_ways():
    puzzle = blank(matrix("_ _ _ _"))
    drawn = [fill((1, 1), "#808080"), symbol((1, 3), "circle-white"), text((1, 5), "x")]
    assert read(solutions.STARS, puzzle, drawn) == matrix("# # . _")
    assert read(solutions.STRIKES, puzzle, drawn) == matrix("# . # _")


def test_a_loop_with_a_loose_end_has_no_inside():
    puzzle = blank(matrix("_ _"))
    assert read(solutions.INSIDE, puzzle, [border((0, 1)), border((1, 0)), border((2, 1))]) == matrix("_ _")


def test_givens_are_not_drawn_again():
    puzzle = blank(matrix("_ _"), "1 _")
    assert solutions.NUMBERS.draw(puzzle, matrix("1 2")) == [text((1, 3), "2")]
