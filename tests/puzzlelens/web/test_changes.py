import json
from dataclasses import replace

import pytest

from puzzlelens.output.drawing import Ring, compose
from puzzlelens.web.cards import State
from puzzlelens.web.changes import as_genre, text_at, with_text
from puzzlelens.web.events import for_page
from puzzlelens.web.forms import fields_at, side_fields
from puzzlelens.web.tasks import check_key, correct
from puzzles.canonical import canonical
from puzzles.catalogue import CATALOGUE
from puzzles.errors import MalformedPuzzleError
from puzzles.puzzle import Puzzle
from samples import SAMPLES


def cards(puzzle, rings=(), **request):
    return list(correct(json.dumps({"state": State(puzzle, dict(rings)).packed(), **request}).encode(), 30))


@pytest.mark.parametrize("slug", CATALOGUE)
def test_the_fields_alone_rebuild_a_puzzle_from_its_empty_grid(slug):
    wanted = SAMPLES[slug].puzzle
    puzzle = Puzzle(slug, wanted.rows, wanted.cols)
    spots = sorted(compose(wanted).targets, key=lambda spot: spot[0] != "border")
    for at, form in [*side_fields(wanted), *(field for spot in spots for field in fields_at(wanted, spot))]:
        text = text_at(wanted, at)
        assert form.hint is not None or text in dict(form.choices)
        if text != text_at(puzzle, at):
            puzzle = with_text(puzzle, at, text)
    assert canonical(puzzle) == canonical(wanted)


@pytest.mark.parametrize("slug", CATALOGUE)
def test_any_puzzle_can_become_this_genre_and_be_shown(slug):
    for name in ("skytomtom", "letter-weights", "star-battleships"):
        request = {"state": State(SAMPLES[name].puzzle, {}).packed(), "genre": slug}
        card = next(correct(json.dumps(request).encode(), 30))
        assert (card["genre"], State.unpacked(card["state"]).puzzle.genre) == (slug, slug)


def test_another_genre_keeps_the_clues_that_it_can_use():
    hybrid = SAMPLES["skytomtom"].puzzle
    assert as_genre(hybrid, CATALOGUE["tomtom"]).cages == hybrid.cages
    towers = as_genre(hybrid, CATALOGUE["skyscrapers"])
    assert (towers.cages, towers.outside, towers.markers) == ((), hybrid.outside, hybrid.markers)


@pytest.mark.parametrize(
    ("name", "at", "text", "cause"),
    [
        ("tapa", ("cells", 0, 0), "9", "not a clue"),
        ("skyscrapers", ("top", 0), "many", "whole number"),
        ("tomtom", ("cage", 0, 0), "++", "cage's clue"),
        ("tapa", ("markers",), "row two", "^expected a row"),
        ("tapa", ("cells", 99, 0), "1", "not a place"),
        ("tapa", ("rows",), "5", "cannot be changed"),
    ],
)
def test_text_that_cannot_stand_there_is_refused(name, at, text, cause):
    with pytest.raises(MalformedPuzzleError, match=cause):
        with_text(SAMPLES[name].puzzle, at, text)


def test_a_correction_clears_only_its_own_doubt():
    rings = {("cells", 0, 0): Ring.DOUBTFUL, ("cells", 1, 1): Ring.REPAIRED}
    card = cards(SAMPLES["sudoku"].puzzle, rings, at=["cells", 0, 0], text="4")[-1]
    assert State.unpacked(card["state"]).rings == {("cells", 1, 1): Ring.REPAIRED}


def test_an_incomplete_puzzle_is_kept_and_says_what_it_lacks():
    (card,) = cards(SAMPLES["battleships"].puzzle, at=["fleet"], text="")
    assert (card["status_name"], "solution" in card) == ("Incomplete", False)
    assert "fleet" in card["remarks"][0]


def test_a_fault_is_marked_and_gives_no_value_away():
    *_, card = cards(Puzzle("sudoku", 4, 4))
    assert (card["status"], card["legend"]) == ("multiple", {"finding": "at fault"})
    assert not any(char.isdigit() for char in card["remarks"][0])


def test_a_key_is_judged_without_showing_the_right_one():
    sample = SAMPLES["skyscrapers-2"]
    state = State(sample.puzzle, {}).packed()
    right, wrong = (
        next(check_key(json.dumps({"state": state, "key": key}).encode(), 30)) for key in (sample.answer, "21345,12345")
    )
    assert (right["right"], wrong["right"]) == (True, False)
    assert "part 2" in wrong["messages"][0]
    assert "34521" not in str(wrong)


def test_large_numbers_survive_the_page():
    puzzle = replace(SAMPLES["letter-weights"].puzzle, sums=(("TEA", 10**18 - 1),))
    assert State.unpacked(State(puzzle, {}).packed()).puzzle == puzzle


@pytest.mark.parametrize(
    ("message", "wanted"),
    [
        (
            "no fleet: pass --set fleet=[4,3,...] with each length",
            "no fleet: give the fleet under Details with each length",
        ),
        ("""no bank: pass --set 'shapes=[["###", ".#."], ...]'""", "no bank: give the shapes under Details"),
        ("several genres: pass --genre cave or nurikabe", "several genres: choose the genre: cave or nurikabe"),
    ],
)
def test_advice_for_the_command_line_becomes_advice_for_the_page(message, wanted):
    assert for_page(message) == wanted
