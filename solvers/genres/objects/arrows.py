"""Arrows. The puzzle's outermost cells, but for the four corners, are the boxes."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from puzzlelens.kit import *

_WAYS = STEPS | {a + b: moved(STEPS[a], STEPS[b]) for a in "NS" for b in "EW"}


def rules(model: Model, puzzle: Puzzle) -> Symbols[str]:
    inner = {(r, c) for r in range(1, puzzle.rows - 1) for c in range(1, puzzle.cols - 1)}
    boxes = [cell for cell in model.cells if cell not in inner and not inner.isdisjoint(neighbours(cell))]
    options = {box: [way for way, step in _WAYS.items() if moved(box, step) in inner] for box in boxes}
    arrows = symbols(model, options, absent=".")
    pointing: dict[Cell, list[Fact]] = {cell: [] for cell in inner}
    for box, ways in options.items():
        for way in ways:
            chosen, (r, c), (down, right) = arrows[box] == way, box, _WAYS[way]
            while (cell := (r := r + down, c := c + right)) in inner:
                pointing[cell].append(chosen)
    for cell, number in model.numbers("a number counts the arrows that point at it"):
        model.require(cell in inner, count(pointing.get(cell, ())) == number)
    return arrows


def check(filled: Filled) -> Violations:
    last_row, last_col = filled.grid.rows - 1, filled.grid.cols - 1
    edges = {(r, c): (r in (0, last_row)) + (c in (0, last_col)) for r, c in filled.texts}
    pointed_at: list[Cell] = []
    for cell in filled.cells:
        arrow = filled.texts[cell]
        if edges[cell] == 1 and min(last_row, last_col) > 1:
            step = ("S" in arrow) - ("N" in arrow), ("E" in arrow) - ("W" in arrow)
            pointed_at += (targets := [other for other in filled.beyond(cell, step) if not edges[other]])
            if not targets:
                yield filled.broken("a box has no arrow that points at the grid", [cell])
        elif arrow != ".":
            yield filled.broken("an arrow stands outside the boxes", [cell])
    hits = Counter(pointed_at)
    for cell, number in filled.numbers():
        if edges[cell]:
            yield filled.broken("a number stands among the boxes", [cell])
        yield from filled.counted(hits[cell], number, "the number of arrows that point at a cell", [cell])


def _candidates(puzzle: Puzzle) -> Iterator[Matrix]:
    """Each box has one of the three arrows that point inwards."""
    inwards = {"top": "S", "bottom": "N", "left": "E", "right": "W"}
    boxes = [
        (puzzle.grid.line(side, i)[0], way) for side, way in inwards.items() for i in puzzle.grid.lines(side)[1:-1]
    ]
    return every.merged(puzzle, [[{box: arrow} for arrow in _WAYS if way in arrow] for box, way in boxes])


def _one_more_number(rng: Random, puzzle: Puzzle) -> Keys:
    cell = rng.randint(1, puzzle.rows - 2), rng.randint(1, puzzle.cols - 2)
    return {"cells": tiny.matrix(puzzle, puzzle.clues | {cell: str(rng.randint(0, 6))}, "")}


GENRE = Genre(
    "arrows",
    "Arrows",
    solutions.ARROWS,
    "cells NW=A SW=A N=B S=B NE=C SE=C W=D E=E blank=",
    aliases=("Pfeilzahlen",),
    cells=(clues.NUMBER, clues.HOLE),
    full=True,
    counts=True,
    largest_count=8,
    wording=Wording(
        "Draw an arrow in every box around the grid. An arrow points along a row, a column or a diagonal, and at one "
        "or more cells of the grid. A number is how many arrows point at its cell, from any distance.",
        phrases=("Each arrow points at one number at least.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(((3, 4), (4, 3)), more=_one_more_number, clues=2, candidates=_candidates),
)
