import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from puzzles import solutions
from puzzles.catalogue import CATALOGUE
from puzzles.errors import MalformedPuzzleError
from puzzles.formats.transcription import dump, load
from puzzles.keys import (
    NAMES,
    BadKeyError,
    alternatives,
    answer,
    check_key,
    describe_form,
    describe_key,
    has_released_key,
    language,
    parse_key,
    same_answer,
    why_no_answer,
)
from puzzles.puzzle import Dot, Marker, Puzzle
from samples import EXAMPLES, SAMPLES

SHADING = ("##.#", "....", "#..#")
LOOP = (("ES", "EW", "SW", "."), ("NS", "#", "NE", "SW"), ("NE", "EW", "EW", "NW"))
NUMBERS = (("1", "2", "3"), ("3", "12", "2"), ("2", "3", "4"))


def puzzle_of(genre, solution, key, kind=None, **keys):
    if kind:
        keys["catalogue"] = SimpleNamespace(definition=lambda *_: replace(CATALOGUE[genre], solution=kind, key=""))
    return Puzzle(genre, len(solution), len(solution[0]), key=key, **keys)


def spell(genre, solution, key, kind=None, **keys):
    return answer(puzzle_of(genre, solution, key, kind, **keys), tuple(map(tuple, solution)))


@pytest.mark.parametrize(
    ("genre", "solution", "key", "text"),
    [
        ("tapa", SHADING, "shaded-runs right-to-left", "12, 0, 11"),
        ("tapa", SHADING, "runs shaded last-line-first none=X", "11, X, 21"),
        ("tapa", SHADING, "count runs shaded rows", "202"),
        ("tapa", SHADING, "shortest run shaded", "1, 0, 1"),
        ("tapa", SHADING, "first position unshaded columns", "2212"),
        ("tapa", SHADING, "last position shaded columns", "3103"),
        ("tapa", SHADING, "first position shaded columns bottom-to-top last-line-first", "1031"),
        ("tapa", SHADING, "positions shaded r1", "124"),
        ("tapa", SHADING, "cells shaded=M other=- last-row", "M--M"),
        ("tapa", SHADING, "sizes r1 c1", "2201, 201"),
        ("yajilin", LOOP, "segments right-to-left", "2, 1, 3"),
        ("yajilin", LOOP, "cells horizontal=- vertical=I turn=+ shaded=B other=X r2", "IB++"),
        ("yajilin", LOOP, "count unused", "1, 1, 0"),
        ("sudoku", NUMBERS, "diagonal", "124"),
        ("sudoku", NUMBERS, "antidiagonal bottom-to-top all-digits", "2123"),
        ("sudoku", NUMBERS, "corners clockwise", "1342"),
        ("sudoku", NUMBERS, "sum corners all-digits", "10"),
        ("sudoku", NUMBERS, "product odd", "3, 3, 3"),
        ("sudoku", NUMBERS, "position only=3 rows joined", "312"),
        ("sudoku", NUMBERS, "top-left r3c3", "14"),
    ],
)
def test_words_compose(genre, solution, key, text):
    assert spell(genre, solution, key) == text
    assert parse_key(str(parse_key(key))) == parse_key(key)


def test_keys_of_other_kinds_of_solution():
    assert spell("sudoku", ("+-.",), "contents +=P -=N", solutions.MAGNETS) == "PNX"
    assert spell("sudoku", ("1#2",), None, solutions.NUMBERS_OR_BLACK) == "1X2"
    assert spell("sudoku", ("EWEW", "SEWS", "NEWN"), None, solutions.DOMINOES) == "22, 121, 121"
    paths = (("E", "SW", "."), (".", "N", "."))
    assert spell("masyu", paths, None, solutions.PATHS, cells=(("7", "", ""), ("", "7", ""))) == "77X, X7X"
    bridges = (("EE", "EEWW", "EWW", "W"),)
    assert spell("masyu", bridges, None, solutions.BRIDGES, cells=(("2", "", "3", "1"),)) == "21"


def test_letters_round_a_loop_or_else_its_turns():
    letters = (("A", "", "C", ""), ("B", "", "", ""), ("", "", "", "D"))
    assert spell("masyu", LOOP, "loop-letters or loop-turns", cells=letters) == "ACDBA"
    assert spell("masyu", LOOP, "loop-letters or loop-turns") == "LILX, IXLL, LIIL"


@pytest.mark.parametrize(
    ("key", "reason"),
    [
        ("", "empty"),
        ("runs shadde", "did you mean shaded"),
        ("first last shaded", "both"),
        ("shaded-runs shaded-o", "two keys"),
        ("runs shaded=O", "no symbol"),
        ("cells shaded=a,b", "cannot be a symbol"),
        ("positions", "of which cells"),
        ("segments", "means nothing in Tapa"),
        ("contents", "hold nothing to copy"),
        ("runs r9", "outside the grid"),
        ("runs diagonal", "square"),
        ("runs " * 100, "at most 400"),
    ],
)
def test_a_bad_key_is_refused_with_the_reason(key, reason):
    with pytest.raises(BadKeyError, match=reason):
        check_key(puzzle_of("tapa", SHADING, key))


def test_no_answer_string_has_a_reason():
    galaxies = Puzzle("spiral-galaxies", 1, 1, dots=(Dot(1, 1),))
    assert "a dot has none; give the key with --key" in why_no_answer(galaxies, (("0",),))
    assert "not known" in why_no_answer(replace(galaxies, key="unknown"), (("0",),))
    assert why_no_answer(replace(galaxies, key="region-runs"), (("0",),)) is None


def test_a_key_is_put_in_plain_words():
    puzzle = puzzle_of("tapa", SHADING, "longest run unshaded right-to-left", markers=(Marker(row=0), Marker(col=2)))
    assert describe_key(puzzle) == (
        "For row 1 and column 3, from right to left: the length of the longest run of unshaded cells; 0 for none."
    )
    assert describe_form(puzzle) == "2 parts, with commas between; a number gives its last digit"


def test_any_symbols():
    assert same_answer(puzzle_of("tapa", SHADING, "shaded-o any-symbols"), "110", "OOX")


@pytest.mark.parametrize("form", ["json", "text"])
def test_a_key_keeps_its_symbols_in_a_file(form):
    puzzle = replace(SAMPLES["tapa"].puzzle, key="cells shaded=M other=- right-to-left")
    assert load(dump(puzzle, form).encode())[0].puzzle.key == puzzle.key
    assert not has_released_key(puzzle)
    assert has_released_key(replace(puzzle, key="shaded-o"))


def test_mangled_keys_are_spelled_or_refused():
    rng = random.Random(14)
    words = [
        *language._WORDS,
        "shaded=",
        "other=é",
        "none=",
        "only=5",
        "skip=blank",
        "r2",
        "c1",
        "r1c1",
        "or",
        "=",
        "r0",
    ]
    samples, spelled = list(EXAMPLES.values()), 0
    for _ in range(3000):
        text = " ".join([rng.choice([*NAMES, *language.ITEMS]), *rng.sample(words, rng.randint(0, 3))])
        if rng.random() < 0.2:
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(["", "=", "\0", "²", "9" * 50, " "]) + text[at + 1 :]
        sample = rng.choice(samples)
        puzzle = replace(sample.puzzle, key=text)
        try:
            check_key(puzzle)
        except (BadKeyError, MalformedPuzzleError):
            continue
        assert all(parse_key(str(key)) == key for key in alternatives(text)), text
        assert bool(answer(puzzle, sample.solution)) != bool(why_no_answer(puzzle, sample.solution))
        assert describe_key(puzzle).endswith(".")
        spelled += 1
    assert spelled > 200
