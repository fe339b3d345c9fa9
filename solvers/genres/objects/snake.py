"""Snake."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    snake = shading(model, ("cells of the snake", "cells off the snake"))
    given = [cell for cell, mark in model.certain.items() if mark == "O"]
    line_counts(snake)
    ends = Shading.free(model, given if len(given) == 2 else model.cells)
    with model.rule("the snake is a path with two ends that never runs beside itself"):
        model.require(ends.count() == 2)
        path_with(ends, snake)
    connected(snake)
    no_2x2(snake)
    no_checkerboard(snake)
    for cell, mark in model.clues("a given end is an end of the snake, and a cross is off it"):
        model.require(ends[cell] if mark == "O" else ~snake[cell])
    return snake


def check(filled: Filled) -> Violations:
    body = filled.shaded
    beside = {cell: len(body.intersection(filled.beside(cell))) for cell in body}
    ends = [cell for cell in body if beside[cell] == 1]
    yield from filled.connected(body, "the cells of the snake")
    yield from filled.counted(len(ends), 2, "the number of the snake's ends", ends)
    yield from filled.flagged("the snake branches or touches itself", (cell for cell in body if beside[cell] > 2))
    yield from filled.no_checkerboard(body, "the snake touches itself at a corner")
    yield from filled.line_counts(body, "snake cells")
    for cell, mark in filled.printed.items():
        if mark == "O" and cell not in ends:
            yield filled.broken("the snake does not end at a given end", [cell])
        if mark == "X" and cell in body:
            yield filled.broken("the snake runs through a cross", [cell])


GENRE = Genre(
    "snake",
    "Snake",
    solutions.SNAKE,
    "shaded-o",
    cells=(clues.SNAKE, clues.HOLE),
    outside=clues.COUNTS,
    free_key=True,
    counts=True,
    wording=Wording(
        "Shade a snake, one cell wide, that never touches itself, not even at a corner. A black circle is one of its "
        "ends, and a cross is off the snake. A number beside the grid counts the snake's cells in its line.",
        phrases=(
            "The snake is a connected path from its head to its tail, and may turn or go straight.",
            "Parts of the snake never touch along an edge.",
            "The snake uses each cell at most once.",
        ),
        shaded=("snake",),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(cells="O,X,X,#", outside=(0, 1, 2, 3)),
    puzzlink=Puzzlink("snake", link.SNAKE_ENDS, link.COUNTS),
    penpa_tag="snake",
)
