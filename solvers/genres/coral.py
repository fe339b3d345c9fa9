"""Coral."""

from __future__ import annotations

from collections import Counter

from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.model import Model
from solvers.rules.connectivity import connected, reaches_edge
from solvers.rules.shading import Shading, no_2x2, no_corner_contact, runs, shading


def coral(model: Model, puzzle: Puzzle) -> Shading:
    body = shading(model, puzzle)
    model.add(*body.lits.values())
    connected(body)
    no_2x2(body)
    no_corner_contact(body)
    reaches_edge(~body)
    for (side, index), lengths in puzzle.outside.items():
        assert isinstance(lengths, tuple)
        with model.clue(side, index):
            _runs_in_any_order(body, puzzle.grid.line(side, index), [length for length in lengths if length])
    return body


def _runs_in_any_order(body: Shading, line: list[Cell], lengths: list[int]) -> None:
    model, counts = body.model, Counter(lengths)
    places = runs(body, line, counts)
    for length, count in counts.items():
        model.exactly([run for cells, run in places if len(cells) == length], count)
    for cell in line:
        model.exactly([-body[cell], *[run for cells, run in places if cells[0] <= cell <= cells[-1]]], 1)
    model.exactly(body.of(line), sum(lengths))
