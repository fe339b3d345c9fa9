"""What the page asks for at each spot of a puzzle and beside it. The kinds of clue supply the questions."""

from __future__ import annotations

from collections.abc import Iterator

from puzzles import clues
from puzzles.addresses import describe, dot_place
from puzzles.forms import EMPTY, PRESENT, Form, Question
from puzzles.genre import Board
from puzzles.grid import Point, between, centre
from puzzles.keys import key_choices
from puzzles.puzzle import Address, Dot, Puzzle

_BORDER = Form("Border", ((PRESENT, "Bold border"), ("", "No border")))


def side_fields(puzzle: Puzzle) -> list[Question]:
    """The questions about all that does not lie on the grid."""
    genre = puzzle.definition
    forms = {key: form for layer in genre.layers for key, form in layer.forms.items()}
    if genre.board is not Board.ROW:
        forms |= {**clues.MARKERS.forms, "key": Form("The answer gives", key_choices(puzzle))}
    return [Question((key,), form) for key, form in forms.items()]


def spot_name(spot: Address) -> str:
    if spot[0] == "corner":
        return f"the corner {dot_place(Dot(2 * spot[1], 2 * spot[2]))}"
    return describe(spot)


def fields_at(puzzle: Puzzle, spot: Address) -> Iterator[Question]:
    """All that can be changed at one of a drawing's targets."""
    genre = puzzle.definition
    match spot:
        case ("cells", row, col):
            yield from _questions(puzzle, centre((row, col)))
            if genre.cells or (row, col) in puzzle.clues:
                yield Question(spot, _clue_form(puzzle))
        case ("border", first, second):
            questions = _questions(puzzle, between(first, second))
            yield from questions
            if any(layer.outlined for layer in genre.layers) and all(at != spot for at, _ in questions):
                yield Question(spot, _BORDER)
        case ("corner", row, col):
            yield from _questions(puzzle, (2 * row, 2 * col))
        case ("top" | "bottom" | "left" | "right", _):
            yield Question(spot, (genre.outside or clues.COUNTS).form(puzzle))
        case _:
            yield from (field for field in side_fields(puzzle) if field.at == spot[:1])


def _questions(puzzle: Puzzle, point: Point) -> list[Question]:
    return [question for layer in puzzle.definition.layers if (question := layer.question(puzzle, point))]


def _clue_form(puzzle: Puzzle) -> Form:
    kinds = puzzle.definition.cells
    choices = tuple(choice for kind in kinds for choice in kind.choices(puzzle))
    hints = [kind.hint for kind in kinds if kind.typed and kind.choices(puzzle) == kind.buttons]
    return Form("Clue", (*choices, EMPTY), "; ".join(hints) or None)
