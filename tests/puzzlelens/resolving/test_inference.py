from contextlib import suppress
from dataclasses import replace

import pytest

import puzzlelens
from puzzles.catalogue import CATALOGUE
from puzzles.drawn import marks_of
from puzzles.errors import MalformedPuzzleError
from puzzles.puzzle import Puzzle
from puzzles.reading import MisfitError, Sight, read
from puzzles.reading.reading import has_foreign_borders
from samples import SAMPLES, booklet, pages, picture, picture_pdf
from tests.command import warm
from vision.ocr import tesseract

pytestmark = warm

TOLD_BY_MARKS = ["sudoku", "tapa", "masyu", "tomtom", "skytomtom", "lits", "kakuro", "futoshiki", "battleships"]
TOLD_BY_SOLVING = ["nurikabe", "cave", "fillomino", "hitori", "futoshiki-nonconsecutive", "star-battle"]


def drawn(genre, rows):
    cells = tuple(tuple(text.strip(".") for text in row) for row in rows)
    return picture(replace(SAMPLES[genre], puzzle=Puzzle(genre, len(rows), len(rows[0]), cells)))


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")
    pictures = {name: picture(name) for name in TOLD_BY_MARKS + TOLD_BY_SOLVING}
    stars = SAMPLES["star-battle"]
    pictures["starless"] = picture(replace(stars, puzzle=replace(stars.puzzle, stars=None)))
    pictures["twofold"] = drawn("nurikabe", ["....", ".2.2", "....", "...1"])
    pictures["nothing"] = drawn("nurikabe", ["98..", "...9", "9...", "..99"])
    pictures["answer"] = picture("sudoku", solved=True)
    for name, image in pictures.items():
        image.save(folder / f"{name}.png")
    run = puzzlelens.solve(folder, jobs=1)
    return lambda name: [result for result in run.results if result.file == str(folder / f"{name}.png")]


@pytest.mark.parametrize("name", TOLD_BY_MARKS + TOLD_BY_SOLVING)
def test_the_genre_is_inferred_and_said_to_be(run, name):
    [result] = run(name)
    assert (result.genre, result.solution, result.inferred[0]) == (name, SAMPLES[name].solution, "genre")


def test_the_number_of_stars_is_inferred(run):
    [result] = run("starless")
    assert (result.puzzle.stars, result.inferred) == (SAMPLES["star-battle"].puzzle.stars, ("genre", "stars"))


def test_two_genres_with_different_solutions_ask_for_the_genre(run):
    [result] = run("twofold")
    assert result.status == "unreadable"
    assert "pass --genre" in result.message
    assert "nurikabe" in result.message


def test_where_nothing_fits_it_says_what_was_seen(run):
    [result] = run("nothing")
    assert result.status == "unreadable"
    assert "4x4 grid" in result.message


def test_a_printed_solution_is_no_puzzle(run):
    assert run("answer") == []


@pytest.mark.skipif(not tesseract.is_installed(), reason="Tesseract is not installed")
def test_a_scan_that_asks_for_marked_rows_and_shows_none_is_not_solved(tmp_path):
    unmarked = replace(SAMPLES["tapa"], puzzle=replace(SAMPLES["tapa"].puzzle, markers=()))
    (tmp_path / "scan.pdf").write_bytes(picture_pdf(pages(booklet([unmarked], cover=False), dpi=200)))
    [result] = puzzlelens.solve(tmp_path / "scan.pdf").results
    assert (result.status, "--set 'markers" in result.message) == ("unreadable", True)


def test_a_key_that_is_set_goes_only_to_the_genres_that_have_it(tmp_path):
    (tmp_path / "b.pdf").write_bytes(booklet(["tapa", "star-battle"], cover=False))
    run = puzzlelens.solve(tmp_path / "b.pdf", given={"stars": 9, "shape_letters": ["A"]})
    assert [(result.status == "solved", result.puzzle.stars) for result in run.results] == [(True, None), (False, 9)]


def test_a_board_of_tiles_is_no_puzzle_with_regions(tmp_path):
    tiles = Puzzle("lits", 3, 3, regions=((0, 1, 2), (1, 1, 2), (3, 3, 4)))
    picture(replace(SAMPLES["lits"], puzzle=tiles)).save(tmp_path / "tiles.png")
    assert puzzlelens.solve(tmp_path / "tiles.png", genre="lits").results[0].status == "solved"
    assert all(result.status != "solved" for result in puzzlelens.solve(tmp_path / "tiles.png").results)


@pytest.mark.parametrize("name", ["sudoku", "lits", "star-battle"])
def test_genres_are_skipped_for_their_borders_only_if_reading_would_rule_them_out(name):
    sight = Sight(marks_of(SAMPLES[name].puzzle))
    skipped = [genre for genre in CATALOGUE.values() if has_foreign_borders(sight, genre, {}, CATALOGUE)]
    assert CATALOGUE["nurikabe"] in skipped
    for genre in skipped:
        with suppress(MisfitError, MalformedPuzzleError):
            assert read(sight, genre, thorough=False).problems
