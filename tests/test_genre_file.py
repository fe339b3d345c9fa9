"""A user's own genre, as the tutorial writes it."""

import re
from dataclasses import replace

import pytest

import puzzlelens
from puzzles.catalogue import catalogue_with
from puzzles.errors import InputError
from puzzles.formats.transcription import dump
from samples.collection import Sample
from samples.layout import booklet
from solvers.tiny import Tiny
from tests.command import ROOT, results, run
from tests.solvers.test_enumeration import compare_some

TUTORIAL = (ROOT / "docs" / "adding-a-genre.md").read_text(encoding="utf-8")
CODE, PUZZLE = (re.search(f"```{language}\n(.*?)```", TUTORIAL, re.DOTALL)[1] for language in ("python", "text"))
SOLUTION = [".#...", "...#.", "#.#..", "...#.", "#.#.."]


def files(folder, old="", new=""):
    assert old in CODE
    (folder / "own.py").write_text(CODE.replace(old, new) if old else CODE, encoding="utf-8")
    (folder / "puzzle.txt").write_text(PUZZLE, encoding="utf-8")
    return folder / "puzzle.txt", folder / "own.py"


def line_of(text):
    return CODE[: CODE.index(text)].count("\n") + 1


def test_the_tutorials_genre_is_solved_by_the_command(tmp_path):
    puzzle, genre = files(tmp_path)
    (result,) = results(run("solve", puzzle, "--genre-file", genre, "--json"))
    assert (result["genre"], result["caveats"]) == ("guide-arrow", [])
    assert list(map("".join, result["solution"])) == SOLUTION
    assert "guide-arrow" in run("genres", "guide", "--genre-file", genre).stdout


def test_it_is_known_only_where_its_file_is_named(tmp_path):
    puzzle, genre = files(tmp_path)
    assert puzzlelens.solve(puzzle, genre_files=[genre], jobs=1).results[0].status == "solved"
    assert "solved" not in [result.status for result in puzzlelens.solve(puzzle, jobs=1).results]
    assert len(puzzlelens.genres(genre_files=[genre])) == len(puzzlelens.genres()) + 1


def test_its_rules_agree_with_its_checker(tmp_path):
    star = 'start=lambda rng, puzzle: {"cells": tiny.matrix(puzzle, {rng.choice(puzzle.grid.cells): "*"}, "")}'
    _, genre = files(tmp_path, "check=check,", f'check=check, tiny=Tiny(cells="^,>,v,<", {star}),')
    catalogue = catalogue_with([str(genre)])
    assert replace(catalogue["guide-arrow"].tiny, start=None) == Tiny(cells="^,>,v,<")
    compare_some("guide-arrow", range(6), catalogue=catalogue)


def test_without_a_checker_the_result_has_a_caveat(tmp_path):
    puzzle, genre = files(tmp_path, "check=check,", "")
    (result,) = puzzlelens.solve(puzzle, genre_files=[genre], jobs=1).results
    assert result.status == "solved"
    assert "has no checker" in result.caveats[0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("free = ~shaded", "free = = shaded", "invalid syntax"),
        ("clues.STAR", "clues.STARR", "STARR"),
        ("never_adjacent(", "never_adjacnet(", "did you mean never_adjacent?"),
        ("free[cell] & there", "free[cell] and there", "in place of not, and, or"),
        ("way[cell] == ARROWS[clue]", "way[cell]", "a fact was expected"),
        ("filled.clues_unshaded()", "filled.clues_unshaded(1)", "TypeError"),
    ],
)
def test_a_mistake_gets_its_line(tmp_path, old, new, message):
    assert re.search(rf"own\.py, line {line_of(old)}: .*{re.escape(message)}", fault(tmp_path, old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("GENRE =", "MINE =", "GENRE = Genre"),
        ("    return shaded\n", "", "has to return what is drawn"),
        ('"guide-arrow"', '"masyu"', "already a name of Masyu"),
        ("    never_adjacent(shaded)\n", "", "its `check` rejects"),
        ("yield from filled.clues_unshaded()", "yield filled.clues_unshaded()", "yield from"),
        ("solutions.SHADING", '"shading"', "solutions."),
        ("(clues.POINTER, clues.STAR)", "clues.POINTER", "`cells`"),
        ("(clues.POINTER, clues.STAR)", "(clues.POINTER, clues.REGIONS)", "`cells`"),
        ("rules=rules,", 'rules=rules, key="no such key",', "`key`"),
    ],
)
def test_so_does_a_file_that_runs_but_makes_no_genre(tmp_path, old, new, message):
    assert re.search(rf"own\.py.*{re.escape(message)}", fault(tmp_path, old, new))


def fault(folder, old, new):
    puzzle, genre = files(folder, old, new)
    try:
        outcome = puzzlelens.solve(puzzle, genre_files=[genre], jobs=1)
    except InputError as error:
        return str(error)
    assert not outcome.results
    return str(outcome.failures[0])


def test_its_puzzles_are_found_by_their_heading_read_and_exported(tmp_path):
    text, genre = files(tmp_path)
    (typed,) = puzzlelens.solve(text, genre_files=[genre], jobs=1).results
    printed = tmp_path / "booklet.pdf"
    printed.write_bytes(booklet([Sample("guide-arrow-2", typed.puzzle, typed.solution, typed.answer)], cover=False))
    (result,) = puzzlelens.solve(printed, genre_files=[genre], jobs=1).results
    assert (result.status, result.puzzle.cells, result.solution) == ("solved", typed.puzzle.cells, typed.solution)
    (linked,) = puzzlelens.hint(dump(result.puzzle, "penpa"), genre_files=[genre], jobs=1).results
    assert (linked.solution, len(linked.hints)) == (typed.solution, 1)
