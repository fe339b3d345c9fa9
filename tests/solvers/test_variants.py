from dataclasses import replace

import pytest

from puzzles.catalogue import CATALOGUE
from puzzles.errors import MalformedPuzzleError
from solvers.check import violations
from solvers.solve import solve
from tests.solvers.made import blank, made, rows_of
from tests.solvers.test_enumeration import SEEDS, compare_some
from tests.solvers.test_rules import every_solution
from tests.solvers.tiny import ENCODED

VARIANTS = CATALOGUE.variants
SUITED = [(slug, name) for name, one in VARIANTS.items() for slug in ENCODED if not one.objection(CATALOGUE[slug])]
TRIED = [
    (slug, name)
    for slug, name in SUITED
    # Rules that are added to a Latin square are the same on each, so a plain one and those with black cells will do.
    if not CATALOGUE[slug].latin or VARIANTS[name].disguise or slug in ("sudoku", "doppelblock")
]
TOO_TIGHT = {"nonconsecutive", "untouch"}
"""No square of side 4 keeps them."""


@pytest.mark.parametrize(("slug", "name"), [pair for pair in TRIED if pair[1] not in TOO_TIGHT])
def test_a_genre_with_a_variant_allows_exactly_the_solutions_that_the_checkers_accept(slug, name):
    compare_some(slug, SEEDS[::2], variants=(name,))


@pytest.mark.parametrize("name", sorted(TOO_TIGHT))
def test_so_does_a_square_of_side_five(name):
    puzzle = made("futoshiki", "13524/_____/_____/_____/_____", variants=[name])
    squares = every_solution(replace(puzzle, variants=()))
    assert sorted(every_solution(puzzle)) == sorted(one for one in squares if not violations(puzzle, one)) != []


@pytest.mark.parametrize(
    ("slug", "names"),
    [
        ("sudoku", ("diagonal", "killer")),
        ("futoshiki", ("odd-even", "thermo")),
        ("castle-wall", ("full", "off-by-one")),
    ],
)
def test_variants_combine(slug, names):
    compare_some(slug, variants=names)


def test_each_variant_is_worded_and_suits_some_genre():
    assert {name for _, name in SUITED} == {name for name, one in VARIANTS.items() if one.wording.rules}
    assert len(VARIANTS) >= 14


@pytest.mark.parametrize(
    ("slug", "names", "reason"),
    [
        ("masyu", ("diagonal",), "does not have each number once"),
        ("sudoku", ("full",), "has no loop"),
        ("yajilin", ("full",), "misses are shaded"),
        ("sudoku", ("off-by-one",), "are not counts"),
        ("tomtom", ("killer",), "already has clues of that kind"),
        ("sudoku", ("consecutive-pairs", "kropki-pairs"), "already has clues of that kind"),
        ("cave", ("cipher", "off-by-one"), "already disguised"),
    ],
)
def test_a_variant_that_makes_no_sense_is_refused_with_the_reason(slug, names, reason):
    with pytest.raises(MalformedPuzzleError, match=reason):
        CATALOGUE.definition(slug, names)


EXACT = {
    "a full loop leaves out no cell": (made("masyu", "___/___", variants=["full"]), ["ES EW SW/NE EW NW"]),
    "a full Slitherlink meets every point": (made("slitherlink", "___", variants=["full"]), ["###"]),
    "a full loop visits a region's letter": (
        made("country-road", "A__/___/___", "000/000/000", variants=["cipher", "full"]),
        [],
    ),
    "a 1 is a 0 or a 2": (made("minesweeper", "_1_", variants=["off-by-one"]), ["...", "#.#"]),
    "a B is a letter of the code": (made("nurikabe", "A_B_", variants=["cipher"]), [".#.."]),
    "a 0 is a 1": (made("minesweeper", "0_", variants=["off-by-one"]), [".#"]),
    "an island's size is off by one": (made("nurikabe", "2___", variants=["off-by-one"]), [".###", "...#"]),
    "equal letters are equal numbers": (made("minesweeper", "_AA_", variants=["cipher"]), ["....", "#..#"]),
    "other letters are other numbers": (made("minesweeper", "_AB_", variants=["cipher"]), ["#...", "...#"]),
    "a snake's own letters are no code": (
        made("snake", "O_/__", variants=["cipher"], left=["A", "A"]),
        ["#./#."],
    ),
}


@pytest.mark.parametrize("rule", EXACT)
def test_rule(rule):
    puzzle, expected = EXACT[rule]
    assert sorted(every_solution(puzzle)) == sorted(map(rows_of, expected))
    assert solve(puzzle).status == ("no-solution", "solved", "multiple")[len(expected)]


@pytest.mark.parametrize(("name", "count"), [("diagonal", 48), ("antiknight", 24), ("untouch", 0)])
def test_the_known_numbers_of_small_sudokus(name, count):
    assert len(every_solution(made("sudoku", blank(4), variants=[name]))) == count
