"""Coral."""

from __future__ import annotations

from collections import Counter

from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.old.model import Model
from solvers.old.rules.connectivity import connected, reaches_edge
from solvers.old.rules.runs import counts_by_size, covered_once, runs
from solvers.old.rules.shading import Shading, no_2x2, no_corner_contact, shading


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
            _runs_in_any_order(body, puzzle.grid.line(side, index), [int(length) for length in lengths if length])
    return body


def _runs_in_any_order(body: Shading, line: list[Cell], lengths: list[int]) -> None:
    model, counts = body.model, Counter(lengths)
    places = runs(body, line, counts)
    covered_once(body, line, places)
    counts_by_size(model, places, counts)
    model.exactly(body.of(line), sum(lengths))
