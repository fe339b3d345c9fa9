"""Skyscrapers."""

from __future__ import annotations

from puzzles.puzzle import Puzzle
from solvers.old.model import FALSE, TRUE, Lit, Model
from solvers.old.rules.symbols import Numbers, latin_square


def skyscrapers(model: Model, puzzle: Puzzle) -> Numbers:
    heights = latin_square(model, puzzle)
    skylines(heights, puzzle)
    return heights


def skylines(heights: Numbers, puzzle: Puzzle) -> None:
    """A number outside counts the skyscrapers that are higher than all before them."""
    for (side, index), count in puzzle.outside.items():
        assert isinstance(count, int)
        with heights.model.clue(side, index):
            _seen(heights.model, [heights[cell] for cell in puzzle.grid.line(side, index)], count)


def _seen(model: Model, line: list[dict[int, Lit]], count: int) -> None:
    """Goes by heights: one is seen if no higher one stands before it. The highest is always seen."""
    side = len(line)
    if count == 1 or count > side:
        model.add(line[0].get(side, FALSE) if count == 1 else FALSE)
        return
    seen = model.many(side - 1)
    model.exactly(seen, count - 1)
    # Too few are seen if a high one stands near the front.
    limits = [min(side, side - count + 1 + place) for place in range(side)]
    clauses: list[tuple[Lit, ...]] = [
        (-lit,) for cell, limit in zip(line, limits, strict=True) for height, lit in cell.items() if height > limit
    ]
    topped = [FALSE] * (side + 1)
    """For each height, whether a higher one stands before the cell at hand."""
    for place, (cell, limit) in enumerate(zip(line, limits, strict=True)):
        for height, lit in cell.items():
            if height < side and height <= limit:
                clauses += (-lit, topped[height], seen[height - 1]), (-lit, -topped[height], -seen[height - 1])
        if place == side - 1:
            break
        after = [TRUE] * (side + 1)
        after[limit:] = [FALSE] * (side + 1 - limit)
        after[place + 1 : limit] = model.many(max(0, limit - place - 1))
        for height in range(place + 1, limit):
            here, next_up, above = after[height], cell.get(height + 1, FALSE), after[height + 1]
            clauses += (here, -topped[height]), (here, -next_up), (here, -above)
            clauses.append((-here, topped[height], next_up, above))
        topped = after
    model.add_all(clauses)
