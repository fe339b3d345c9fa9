import json
from dataclasses import replace

import pytest

from puzzlelens.options import Options
from puzzlelens.output.drawing import Ring, compose
from puzzlelens.pipeline.inputs import Transcription
from puzzlelens.web.changes import as_genre, text_at, text_with_part, with_text
from puzzlelens.web.events import for_page
from puzzlelens.web.questions import questions_at, side_questions
from puzzlelens.web.state import State
from puzzlelens.web.tasks import correct, give_hint, judge_key, show_transcription
from puzzles.canonical import canonical
from puzzles.catalogue import CATALOGUE
from puzzles.edits import drawn_borders, with_value
from puzzles.errors import MalformedPuzzleError
from puzzles.formats.transcription import dump
from puzzles.puzzle import Puzzle
from samples import EXAMPLES, SAMPLES


def cards(puzzle, rings=(), **request):
    return list(correct(json.dumps({"state": State(puzzle, dict(rings)).packed(), **request}).encode(), 30))


def first(state, **request):
    return next(correct(json.dumps({"state": state.packed(), **request}).encode(), 30))


@pytest.mark.parametrize("slug", CATALOGUE)
def test_the_fields_alone_rebuild_a_puzzle_from_its_empty_grid(slug):
    wanted = EXAMPLES[slug].puzzle
    puzzle = Puzzle(slug, wanted.rows, wanted.cols, variants=wanted.variants)
    spots = sorted(compose(wanted).targets, key=lambda spot: spot[0] != "border")
    for at, form in [*side_questions(wanted), *(field for spot in spots for field in questions_at(wanted, spot))]:
        text = text_at(wanted, at)
        assert form.hint is not None or text in dict(form.choices)
        if text != text_at(puzzle, at):
            puzzle = with_text(puzzle, at, text)
    assert canonical(puzzle) == canonical(wanted)


@pytest.mark.parametrize(("index", "slug"), list(enumerate(CATALOGUE)))
def test_any_puzzle_can_become_this_genre_and_its_download_opens_again(index, slug):
    name = ("skytomtom", "letter-weights", "battleships")[index % 3]
    card = first(State(SAMPLES[name].puzzle, {}), genre=slug)
    puzzle = State.unpacked(card["state"]).puzzle
    assert (card["genre"], puzzle.genre) == (slug, slug)
    for text in card["files"].values() if card.get("incomplete") else ():
        again = next(show_transcription(Transcription("download", text.encode()), Options(), 1))
        assert (again["status_name"], again["remarks"]) == ("Incomplete", card["remarks"])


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
    *_, card = cards(SAMPLES["battleships"].puzzle, at=["fleet"], text="")
    assert (card["status_name"], "solution" in card) == ("Incomplete", False)
    assert card["remarks"] == ["the fleet is missing, and Battleships needs it"]


def test_a_fault_is_marked_and_gives_no_value_away():
    *_, card = cards(Puzzle("sudoku", 4, 4))
    assert (card["status"], card["legend"]) == ("multiple", {"finding": "at fault"})
    assert not any(char.isdigit() for char in card["remarks"][0])


def test_a_key_is_judged_without_showing_the_right_one():
    sample = SAMPLES["skyscrapers-2"]
    state = State(sample.puzzle, {}).packed()
    right, wrong = (
        next(judge_key(json.dumps({"state": state, "key": key}).encode(), 30)) for key in (sample.answer, "21345,12345")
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


@pytest.mark.parametrize(
    ("slug", "old", "part", "new"),
    [
        ("castle-wall", "b2>", "w", "w2>"),
        ("castle-wall", "b12>", "v", "b12v"),
        ("castle-wall", "", "b", "b"),
        ("castle-wall", "b", "3", "b3^"),
        ("yajilin", "#", "<", "0<"),
        ("yajilin", "2<", "<", "2<"),
        ("pentopia", "NW", "E", "NEW"),
        ("pentopia", "N", "N", ""),
    ],
)
def test_a_button_changes_only_its_part_of_a_clue(slug, old, part, new):
    assert text_with_part(Puzzle(slug, 1, 1, ((old,),)), ("cells", 0, 0), part) == new


def test_a_cage_gets_its_clue_back_with_its_border():
    state = State(SAMPLES["tomtom"].puzzle, {})
    borders = [("border", (0, 2), (0, 3)), ("border", (1, 3), (1, 4))]
    for text in ("", "yes"):
        for at in borders:
            state = State.unpacked(state.with_text(at, text).packed())
    assert canonical(state.puzzle) == canonical(SAMPLES["tomtom"].puzzle)


@pytest.mark.parametrize("name", ["star-battle", "yajilin"])
def test_marked_rows_make_the_answer_and_are_no_edit_of_the_clues(name):
    sample = SAMPLES[name]
    card = next(show_transcription(Transcription("", dump(sample.puzzle, "json").encode()), Options(), 1))
    *_, card = correct(json.dumps({"state": card["state"], "at": ["markers"], "text": "r4 r2"}).encode(), 30)
    assert (card["solution"]["answer"], card["edited"]) == (f"{sample.answer[3]}, {sample.answer[1]}", False)
    assert State.unpacked(card["state"]).with_text(("markers",), "").puzzle == sample.puzzle


def test_each_missing_border_is_among_the_mends():
    puzzle = SAMPLES["lits"].puzzle
    for border in sorted(drawn_borders(puzzle))[:18:6]:
        *_, card = cards(with_value(puzzle, ("border", *border), False))
        mended = [canonical(State.unpacked(mend["state"]).puzzle) for mend in card["mends"]]
        assert canonical(puzzle) in mended
        assert "wall" not in card["remarks"][0]


def test_another_size_keeps_the_clues_that_still_have_a_place():
    puzzle = SAMPLES["castle-wall"].puzzle
    wider = with_text(puzzle, ("size",), "3x9")
    assert (wider.rows, wider.cols, wider.markers) == (3, 9, puzzle.markers[:1])
    assert wider.clues == {cell: clue for cell, clue in puzzle.clues.items() if cell[0] < 3}


def test_the_caveats_of_a_reading_outlive_an_edit():
    state = State(SAMPLES["sudoku"].puzzle, {}, caveats=("a rule was not understood",))
    *_, card = correct(json.dumps({"state": state.packed(), "at": ["markers"], "part": "r2"}).encode(), 30)
    assert card["caveats"] == ["a rule was not understood"]


def test_hints_lead_to_the_solution():
    sample = EXAMPLES["akari"]
    request = {"state": State(sample.puzzle, {}).packed()}
    while not (hint := next(give_hint(json.dumps(request).encode(), 30))).get("last"):
        request["entries"] = hint["entries"]
    assert not sample.puzzle.definition.solution.missing(sample.puzzle, request["entries"], sample.solution)
