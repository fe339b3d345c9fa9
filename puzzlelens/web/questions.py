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
_SIZE = Form("Size", hint="rows and columns, as in 6x8; the clues stay where they are, counted from the top left")
_STRICTNESS = (("yes", "It holds"), ("no", "It does not"), ("", "Not known"))


def side_questions(puzzle: Puzzle) -> list[Question]:
    """The questions about all that does not lie on the grid."""
    genre = puzzle.definition
    forms = {key: form for layer in genre.layers for key, form in layer.forms.items()}
    if genre.board is not Board.ROW:
        forms |= {**clues.MARKERS.forms, "key": Form("The answer gives", key_choices(puzzle)), "size": _SIZE}
    if genre.stricter:
        forms["strict"] = Form(f"Some sources add: {genre.stricter}", _STRICTNESS)
    return [Question((key,), form) for key, form in forms.items()]


def listed_addresses(puzzle: Puzzle) -> list[Address]:
    """The fleets, banks and other lists that are drawn beside the grid."""
    layers = (layer for layer in puzzle.definition.layers if layer.in_legend)
    return [(key,) for layer in layers for key in layer.forms if puzzle.has(key)]


def spot_name(spot: Address) -> str:
    if spot[0] == "corner":
        return f"the corner {dot_place(Dot(2 * spot[1], 2 * spot[2]))}"
    return describe(spot)


def questions_at(puzzle: Puzzle, spot: Address) -> Iterator[Question]:
    """All that can be changed at one of a drawing's targets."""
    genre = puzzle.definition
    match spot:
        case ("cells", row, col):
            # The keyboard answers the first question, so what stands in the cell comes before its cage's clue.
            own, others = [Question(spot, _clue_form(puzzle))], _questions(puzzle, centre((row, col)))
            yield from own + others if (row, col) in puzzle.clues else others + own * bool(genre.cells)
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
            yield from (field for field in side_questions(puzzle) if field.at == spot[:1])


def _questions(puzzle: Puzzle, point: Point) -> list[Question]:
    return [question for layer in puzzle.definition.layers if (question := layer.question(puzzle, point))]


def _clue_form(puzzle: Puzzle) -> Form:
    kinds = puzzle.definition.cells
    choices = dict(choice for kind in kinds if not kind.parts for choice in kind.choices(puzzle))
    hints = [kind.hint for kind in kinds if kind.typed and kind.choices(puzzle) == kind.buttons]
    parts = next((kind.parts for kind in kinds if kind.parts), ())
    return Form("Clue", (*choices.items(), EMPTY), "; ".join(hints) or None, parts=parts)
