"""The easiest next step of a puzzle, in words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from puzzlelens.judging.phrases import clue_text, listed
from puzzlelens.results import Hint
from puzzles.addresses import describe
from puzzles.edits import clue_addresses, value_at
from puzzles.errors import PuzzlelensError
from puzzles.grid import SIDES, STEPS, Cell
from puzzles.puzzle import Address, Matrix, Puzzle, Solution
from solvers.budget import Budget, OutOfBudgetError
from solvers.outcome import Outcome
from solvers.solve import solve
from solvers.steps import Deduction, steps

MOST_NAMED = 12


class NoHintError(PuzzlelensError):
    """The puzzle has no proven solution to lead to, or time ran out."""


def next_hint(puzzle: Puzzle, timeout: float = 60.0) -> Hint | None:
    """A mistake in the puzzle's `entries`, or else the easiest step from them. None when nothing is left to do."""
    return next(hints_for(puzzle, solve(puzzle, timeout), timeout), None)


def hints_for(puzzle: Puzzle, outcome: Outcome, timeout: float) -> Iterator[Hint]:
    """The mistakes in its `entries`, if any, and then each step from the other entries to the solution."""
    if outcome.status != "solved":
        raise NoHintError(f"there is no hint, as the puzzle has no proven solution ({outcome.status})")
    genre, solution = puzzle.definition, outcome.solutions[0]
    entries = puzzle.entries or (("",) * puzzle.cols,) * puzzle.rows
    if wrong := genre.solution.wrong(puzzle, entries, solution):
        yield (mistake := _mistake(wrong, solution))
        entries = applied(entries, mistake)
    if genre.rules:
        puzzle = replace(puzzle, strict=True) if outcome.strict else puzzle
        try:
            for step in steps(puzzle, solution, entries, Budget(timeout)):
                yield (hint := _worded(puzzle, step, entries))
                entries = applied(entries, hint)
        except OutOfBudgetError as limit:
            raise NoHintError(
                str(limit) or f"no further step was found within {timeout:g} s: raise --timeout"
            ) from None
    elif missing := genre.solution.missing(puzzle, entries, solution):
        yield _unproven(puzzle, missing, outcome)
    if len(puzzle.clues) == len(puzzle.grid.cells):
        yield from _sightings(puzzle, outcome)


def applied(entries: Matrix, hint: Hint) -> Matrix:
    """The entries after a hint is followed. A mistake is rubbed out."""
    values = dict.fromkeys(hint.cells, "") if hint.kind == "mistake" else hint.cells
    return tuple(tuple(values.get((r, c), old) for c, old in enumerate(row)) for r, row in enumerate(entries))


def _mistake(cells: Sequence[Cell], solution: Solution) -> Hint:
    text = (
        f"Your entry at {_names(cells)} is wrong." if len(cells) == 1 else f"Your entries at {_names(cells)} are wrong."
    )
    values = {(r, c): solution[r][c] for r, c in cells}
    return Hint("mistake", values, tuple(("entries", *cell) for cell in cells), text)


def _worded(puzzle: Puzzle, step: Deduction, entries: Matrix) -> Hint:
    values: dict[Cell, str] = {}
    news: dict[Cell, str] = {}
    pieces = []
    for stroke in step.strokes:
        for (r, c), value in stroke.writes.items():
            values[r, c] = _with_exits(values.get((r, c), entries[r][c]), value) if stroke.is_link else value
        (cell, value), *others = stroke.writes.items()
        if stroke.is_link:
            cell = max(stroke.writes, key=lambda end: sum(end in other.writes for other in step.strokes))
            news[cell] = _with_exits(news.get(cell, ""), stroke.writes[cell])
        elif others:
            pieces.append(f"{_names(stroke.writes)} form one piece")
        else:
            news[cell] = value
    rules = step.rules or [_first_rule(puzzle)]
    looks = [_clue_name(puzzle, at) for at in step.clues]
    if step.entries:
        looks.append(f"your {'entries' if len(step.entries) > 1 else 'entry'} at {_names(step.entries)}")
    text = f"{_sentence('; '.join([*pieces, *_statements(puzzle, news)]))} "
    text += _sentence(f"{'rules' if len(rules) > 1 else 'rule'}: {'; '.join(rules)}")
    text += f" Look at {listed(looks, ', ', ' and ', MOST_NAMED)}." if looks else ""
    text += " This takes a long search: no short argument was found." * step.is_long
    because = (*step.clues, *[("entries", *cell) for cell in step.entries])
    return Hint("search" if step.is_long else "step", dict(sorted(values.items())), because, text)


def _unproven(puzzle: Puzzle, cells: Iterable[Cell], outcome: Outcome) -> Hint:
    """For a genre that is solved by a guess at its rule."""
    values = {(r, c): outcome.solutions[0][r][c] for r, c in cells}
    text = " ".join(
        filter(None, [outcome.note and _sentence(outcome.note), f"That gives {', '.join(values.values())}."])
    )
    return Hint("step", values, tuple(clue_addresses(puzzle)), text)


def _sightings(puzzle: Puzzle, outcome: Outcome) -> Iterator[Hint]:
    """Where all that is left to do is to find words in a full grid."""
    for word, ends in outcome.found.items():
        values = {(r, c): puzzle.cells[r][c] for r, c in ends}
        text = f"{word} runs from {_names(ends[:1])} to {_names(ends[1:])}."
        yield Hint("step", values, (("words", puzzle.words.index(word)),), text)


def _statements(puzzle: Puzzle, values: dict[Cell, str]) -> Iterator[str]:
    for value in dict.fromkeys(values.values()):
        cells = sorted(cell for cell in values if values[cell] == value)
        yield f"{'each of ' * (len(cells) > 1)}{_names(cells)} {puzzle.definition.solution.words(value)}"


def _with_exits(old: str, new: str) -> str:
    return "".join(way * max(old.count(way), new.count(way)) for way in STEPS)


def _first_rule(puzzle: Puzzle) -> str:
    """What is drawn, and how, needs no name of its own: it is what the rules begin with."""
    first = re.split(r"\.(?: |$)", puzzle.definition.wording.rules)[0] or f"the rules of {puzzle.definition.name}"
    return first[0].lower() + first[1:]


def _clue_name(puzzle: Puzzle, at: Address) -> str:
    if at[0] == "cells":
        text = value_at(puzzle, at)
        return f"the {text if text.isdigit() else 'clue'} at {_names([(at[1], at[2])])}"
    name = re.sub(r"row (\d+), column (\d+)", r"r\1c\2", describe(at, puzzle))
    return f"{name} ({clue_text(value_at(puzzle, at))})" if at[0] in SIDES else name


def _names(cells: Iterable[Cell]) -> str:
    return listed((f"r{r + 1}c{c + 1}" for r, c in cells), ", ", " and ", MOST_NAMED)


def _sentence(text: str) -> str:
    """A cell's name stays small."""
    return (text if re.match(r"r\d", text) else text[0].upper() + text[1:]) + "."
