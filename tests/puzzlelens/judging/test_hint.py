import statistics
from dataclasses import replace
from functools import cache

import pytest

import puzzlelens
from puzzlelens.judging.hint import NoHintError, applied, hints_for, next_hint
from puzzles.catalogue import CATALOGUE
from puzzles.edits import clue_addresses, with_value
from samples import EXAMPLES
from solvers.budget import Budget
from solvers.model import Model
from solvers.search import solutions, state_rules
from solvers.solve import solve
from solvers.steps import proofs
from tests.command import results, run, write_puzzles
from tests.solvers.made import blank, made, rows_of

SUDOKU = made("sudoku", "12__/___2/2___/__23")


def untouched(puzzle):
    return (("",) * puzzle.cols,) * puzzle.rows


BATCHES = 4
"""A median needs many paths in one process. What holds for the median of each batch holds for that of all."""


@cache
def path(slug):
    """The genre's sample, its solution, and each hint with the entries before it."""
    puzzle = EXAMPLES[slug].puzzle
    outcome, entries, steps = solve(puzzle), untouched(puzzle), []
    for hint in hints_for(puzzle, outcome, 600):
        steps.append((hint, entries))
        entries = applied(entries, hint)
    return replace(puzzle, strict=True) if outcome.strict else puzzle, outcome.solutions[0], steps, entries


def assumed(strokes, values):
    """What some entries say, where each has to be whole."""
    for stroke in strokes:
        if stroke.is_link:
            said = any(exits in values.get(cell, "") for cell, exits in stroke.writes.items())
        else:
            said = all(values.get(cell) == value for cell, value in stroke.writes.items())
        yield from stroke.lits if said else ()


def cited_entries(hint, entries):
    return {at[1:]: entries[at[1]][at[2]] for at in hint.because if at[0] == "entries"}


def is_forced(model, strokes, hint, entries, clues=()):
    before = set(assumed(strokes, {(r, c): entries[r][c] for r, c in hint.cells}))
    news = [lit for lit in assumed(strokes, hint.cells) if lit not in before]
    return model.search([*clues, *assumed(strokes, cited_entries(hint, entries)), -model.conjunction(news)]) is None


def proven_path(slug):
    """The hints of a genre's sample. They lead to the solution, and each follows from what it cites."""
    puzzle, solution, steps, entries = path(slug)
    kind = puzzle.definition.solution
    assert steps, slug
    assert kind.wrong(puzzle, entries, solution) == kind.missing(puzzle, entries, solution) == [], slug
    assert all(entries[r][c] == solution[r][c] for r, c in puzzle.grid.cells if (r, c) not in puzzle.clues), slug
    if puzzle.definition.rules:
        model = Model(puzzle, Budget(600), selective=True)
        strokes = list(state_rules(model).strokes(solution))
        for hint, before in steps:
            assert all(cited_entries(hint, before).values()), (slug, hint)
            clues = [model.selectors[at] for at in hint.because if at[0] != "entries"]
            assert is_forced(model, strokes, hint, before, clues), (slug, hint)
    return [hint for hint, _ in steps]


@pytest.mark.parametrize("first", range(BATCHES))
def test_in_every_genre_each_step_is_proven_and_the_median_one_cites_three_clues_or_fewer(first):
    steps = [hint for slug in sorted(CATALOGUE)[first::BATCHES] for hint in proven_path(slug)]
    assert statistics.median(sum(at[0] != "entries" for at in hint.because) for hint in steps) <= 3
    assert statistics.median(len(hint.because) for hint in steps) <= 4


@pytest.mark.parametrize("slug", ["sudoku", "skyscrapers", "masyu", "slitherlink", "cave", "minesweeper", "tapa"])
def test_a_step_holds_in_a_puzzle_that_has_no_other_clues(slug):
    puzzle, solution, steps, _ = path(slug)
    for hint, before in steps:
        bare = puzzle
        for at in set(clue_addresses(puzzle)).difference(hint.because):
            bare = with_value(bare, at, "" if at[0] == "cells" else None)
        model = Model(bare, Budget(600))
        assert is_forced(model, list(state_rules(model).strokes(solution)), hint, before), hint


def test_a_hint_names_its_cells_its_rule_and_its_clue():
    hint = next_hint(made("minesweeper", "3_/__"))
    assert (hint.cells, hint.because) == ({(0, 1): "#", (1, 0): "#", (1, 1): "#"}, (("cells", 0, 0),))
    assert hint.text.startswith("Each of r1c2, r2c1 and r2c2 ")
    assert hint.text.endswith("Rule: a number counts the mines around it. Look at the 3 at r1c1.")


def test_it_goes_on_from_the_entries_and_ends_with_them():
    hint = next_hint(replace(SUDOKU, entries=rows_of("__34/341_/_341/41__"[:-4] + "4___")))
    assert hint.cells == {(3, 1): "1"}
    assert next_hint(replace(SUDOKU, entries=rows_of("__34/341_/_341/41__"))) is None


def test_a_mistake_comes_first_and_is_not_built_on():
    puzzle = replace(SUDOKU, entries=rows_of("__4_/3___/____/____"))
    mistake, *rest = hints_for(puzzle, solve(puzzle), 60)
    assert (mistake.kind, mistake.text) == ("mistake", "Your entry at r1c3 is wrong.")
    assert mistake.shown_on(puzzle) == puzzle.entries
    assert [hint.cells[0, 2] for hint in rest if (0, 2) in hint.cells] == ["3"]


def test_some_of_a_loop_cells_exits_are_an_entry():
    puzzle = made("masyu", "B__/___/__B", entries=[["E", "", ""], ["", "", ""], ["", "", ""]])
    assert next_hint(puzzle).cells[0, 0] == "ES"


def test_a_variants_rule_is_cited():
    puzzle = made("sudoku", "12__/___2/____/____", variants=["diagonal"], entries=[[""] * 4] * 4)
    solution = next(solutions(Model(puzzle, Budget(60))))
    puzzle = with_value(puzzle, ("cells", 0, 2), solution[0][2])
    assert any("long diagonal" in hint.text for hint in hints_for(puzzle, solve(puzzle), 60))


def test_a_step_that_needs_a_long_search_says_so(monkeypatch):
    monkeypatch.setattr(proofs.Model, "quickly_fails", lambda *_: False)
    hint = next_hint(SUDOKU)
    assert hint.kind == "search"
    assert "long search" in hint.text
    assert set(hint.because) == set(clue_addresses(SUDOKU))


def test_no_hint_without_a_proven_solution_or_time():
    with pytest.raises(NoHintError, match="multiple"):
        next_hint(made("sudoku", blank(4)))
    with pytest.raises(NoHintError, match="raise --timeout"):
        next(hints_for(SUDOKU, solve(SUDOKU), 0))


def test_the_command_draws_one_hint_and_lists_all(tmp_path):
    file = write_puzzles(tmp_path / "one.json", "masyu")
    shown = run("hint", file).stdout
    assert "Rule" in shown
    assert "[" in shown
    (result,) = results(run("hint", file, "--all", "--json"))
    assert result["hints"] == [hint.to_json() for hint, _ in path("masyu")[2]]
    assert set(result["hints"][0]) == {"kind", "cells", "because", "text"}


def test_the_api_gives_a_puzzle_that_is_not_solved_no_hints():
    solved, open_ = puzzlelens.hint(SUDOKU, made("sudoku", blank(4)), jobs=1).results
    assert (len(solved.hints), open_.status, open_.hints) == (1, "multiple", ())
