from dataclasses import replace

import pytest

from puzzles.catalogue import CATALOGUE
from puzzles.keys import answer, same_answer, suited_names
from puzzles.puzzle import Dot, Marker, Puzzle
from samples import EXAMPLES

SHADING = ("##.#", "....", "#..#")
LOOP = (("ES", "EW", "SW", "."), ("NS", "#", "NE", "SW"), ("NE", "EW", "EW", "NW"))


def key_of(genre, solution, **keys):
    return answer(Puzzle(genre, len(solution), len(solution[0]), **keys), tuple(map(tuple, solution)))


@pytest.mark.parametrize(
    ("key", "rows", "first_column"),
    [
        ("shaded-runs", "21, 0, 11", "11"),
        ("unshaded-runs", "1, 4, 2", "1"),
        ("all-runs", "211, 4, 121", "111"),
        ("longest-shaded-run", "2, 0, 1", "1"),
        ("shaded-count", "3, 0, 2", "2"),
        ("shaded-o", "OOXO, XXXX, OXXO", "OXO"),
        ("shaded-x", "XXOX, OOOO, XOOX", "XOX"),
        ("first-shaded", "101", "101"),
        ("marked-first-shaded", "1, 0, 1", "1"),
    ],
)
def test_keys_of_a_shading(key, rows, first_column):
    assert key_of("tapa", SHADING, key=key) == rows
    assert key_of("tapa", SHADING, key=key, markers=(Marker(col=0),)) == first_column


@pytest.mark.parametrize(
    ("key", "rows", "last_column"),
    [
        ("loop-turns", "LILX, IXLL, LIIL", "XLL"),
        ("loop-segments", "2, 1, 3", "1"),
        ("longest-loop-segment", "2, 1, 3", "1"),
        ("turn-count", "2, 2, 2", "2"),
        ("first-shaded", "020", "020"),
    ],
)
def test_keys_of_a_loop(key, rows, last_column):
    assert key_of("yajilin", LOOP, key=key) == rows
    assert key_of("yajilin", LOOP, key=key, markers=(Marker(col=3),)) == last_column


def test_numbers_above_nine_give_their_last_digit_except_as_whole_values():
    assert key_of("tapa", ["#" * 12]) == "2"
    assert key_of("hitori", ["." * 9 + "#"]) == "0"
    assert key_of("fillomino", [["12", "3"]]) == "23"
    assert key_of("letter-weights", [["12", "3"]]) == "123"


def test_dotted_cells_make_one_part():
    markers = (Marker(0, 2), Marker(0, 3), Marker(1, 0))
    cells = (("?", "", "", "0"), ("", "#", "#", "#"))
    assert key_of("four-winds", (".EE.", "S..."), cells=cells, markers=markers) == "303"


def test_touching_pieces_keep_their_own_letters():
    regions = ((0, 0, 0, 0), (1, 1, 1, 1), (1, 1, 1, 1))
    assert key_of("lits", ("####", "#...", "###."), regions=regions) == "IIII, LXXX, LLLX"


def test_the_bank_names_its_shapes():
    assert key_of("statue-park", ["##.#"], shapes=(("#", "#"), ("#",)), shape_letters=("D", "M")) == "DDAM"
    assert key_of("statue-park", ["##.#"], shapes=(("#", "#"), ("#",))) is None


def test_galaxies_without_letters_have_runs_but_no_letters():
    dots = (Dot(1, 2), Dot(1, 5))
    assert key_of("spiral-galaxies", ["001"], dots=dots) is None
    assert key_of("spiral-galaxies", ["001"], dots=dots, key="region-runs") == "21"


def test_letter_keys():
    assert key_of("scrabble", ("A.B", "...")) == "AB, X"
    assert key_of("easy-as-abc", ("A.", ".A")) == "AX, XA"
    assert key_of("word-search", ("AB", "CD"), cells=(("A", ""), ("", "D"))) == "BC"
    assert key_of("word-search", ["AB"], cells=(("A", "B"),)) is None


@pytest.mark.parametrize("slug", CATALOGUE)
def test_every_key_that_suits_a_genre_can_be_spelled(slug):
    sample, genre = EXAMPLES[slug], CATALOGUE[slug]
    suited = suited_names(genre)
    assert answer(replace(sample.puzzle, key=genre.key), sample.solution) == sample.answer
    for name in suited:
        assert "#" not in (answer(replace(sample.puzzle, key=name), sample.solution) or "")


def test_same_answer():
    snake, slitherlink = Puzzle("snake", 2, 3), Puzzle("slitherlink", 2, 3)
    assert same_answer(slitherlink, "o x x;XOO", "OXX, XOO")
    assert same_answer(slitherlink, "OXXXOO", "OXX, XOO")
    assert not same_answer(slitherlink, "OX, XXOO", "OXX, XOO")
    assert not same_answer(slitherlink, "100, 011", "OXX, XOO")
    assert same_answer(snake, "100, 011", "OXX, XOO")
    assert not same_answer(snake, "111, 111", "OXX, XOO")
    assert not same_answer(snake, "100, 022", "OXX, XOO")
