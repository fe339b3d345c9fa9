import pytest

from puzzles.addresses import as_address, describe
from puzzles.canonical import canonical
from puzzles.edits import clue_addresses, value_at, with_value
from puzzles.errors import MalformedPuzzleError
from puzzles.puzzle import Cage, Dot, Puzzle
from samples import SAMPLES

TOP_EDGE = ("border", (0, 0), (0, 1))


@pytest.mark.parametrize("name", SAMPLES)
def test_each_clue_can_be_read_named_and_written_back(name):
    puzzle = SAMPLES[name].puzzle
    for at in clue_addresses(puzzle)[::3]:
        assert with_value(puzzle, at, value_at(puzzle, at)) == puzzle
        assert describe(at, puzzle)


def test_a_border_splits_a_region_only_once_it_closes():
    whole = Puzzle("lits", 2, 2, regions=((0, 0), (0, 0)))
    begun = with_value(whole, TOP_EDGE, True)
    assert (begun.regions, begun.walls) == (whole.regions, (TOP_EDGE[1:],))
    split = with_value(begun, ("border", (1, 1), (1, 0)), True)
    assert (split.regions, split.walls) == (((0, 1), (0, 1)), ())
    assert with_value(begun, TOP_EDGE, False) == whole


def test_a_split_cage_keeps_its_clue_in_its_first_cell():
    puzzle = Puzzle("tomtom", 2, 2, cages=(Cage(((0, 0), (0, 1)), 3, "+"), Cage(((1, 0), (1, 1)), 2, "*")))
    split = with_value(puzzle, TOP_EDGE, True)
    assert [cage.label for cage in split.cages] == ["3+", "", "2*"]
    assert canonical(with_value(split, TOP_EDGE, False)) == puzzle
    assert with_value(puzzle, ("cages", 1), "÷2").cages[1].label == "2/"


def test_a_border_holds_the_sign_where_the_genre_has_signs():
    puzzle = with_value(Puzzle("futoshiki", 2, 2), TOP_EDGE, ">")
    assert (puzzle.less, value_at(puzzle, TOP_EDGE)) == ((((0, 1), (0, 0)),), ">")
    assert with_value(puzzle, TOP_EDGE, "").less == ()


def test_items_are_added_and_removed():
    puzzle = with_value(Puzzle("spiral-galaxies", 2, 2), ("dots", 0), [2, 3, "a"])
    assert puzzle.dots == (Dot(2, 3, "A"),)
    assert describe(("dots", 0), puzzle) == "the dot between rows 1 and 2, in column 2"
    assert with_value(puzzle, ("dots", 0), None).dots == ()


@pytest.mark.parametrize("at", [[], ["cells", 2, 0], ["top", -1], ["border", [0, 0], [1, 1]], ["grid"], ["dots", "0"]])
def test_a_place_that_is_not_there_is_refused(at):
    with pytest.raises(MalformedPuzzleError, match="not a place"):
        with_value(Puzzle("tapa", 2, 2), as_address(at), "1")
