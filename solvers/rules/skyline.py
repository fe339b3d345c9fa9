"""How many numbers of a line are higher than all before them."""

from __future__ import annotations

from puzzles.grid import Cell
from solvers.formula import FALSE, TRUE, Lit
from solvers.rules.symbols import Numbers


def skyline(heights: Numbers, cells: list[Cell], count: int) -> None:
    """So many are seen along a line of a Latin square, where a height hides the lower ones behind it."""
    # It goes by heights: one is seen if no higher one stands before it. The highest is always seen.
    model, line = heights.model, [heights.lits[cell] for cell in cells]
    side = len(line)
    if not 1 < count <= side:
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
