"""What the page asks for at each spot of a puzzle and beside it. It goes by layers and alphabets, never by genre."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from puzzles import clues
from puzzles.addresses import describe, dot_place
from puzzles.alphabets import ALPHABETS
from puzzles.genre import Board, Clue, Layer
from puzzles.grid import between
from puzzles.keys import key_choices
from puzzles.puzzle import Address, Dot, Puzzle
from puzzles.shapes import PENTOMINOES

Choices = tuple[tuple[str, str], ...]
"""Each button's value and its caption."""


class Form(NamedTuple):
    label: str
    choices: Choices = ()
    hint: str | None = None
    """What may be typed. None if only the choices will do."""
    long: bool = False


class Field(NamedTuple):
    at: Address
    """As `changes.with_text` takes it."""
    form: Form


PRESENT = "yes"
PLAIN_DOT = "●"
_EMPTY = ("", "Empty")
_COUNTS = tuple((str(number), str(number)) for number in range(10))
_CLUE_CHOICES: dict[Clue, Choices] = {
    clues.NUMBER: _COUNTS,
    clues.UNKNOWN: (("?", "?"),),
    clues.PENTOMINO: tuple((letter, letter) for letter in PENTOMINOES),
    clues.WALL_ARROW: (("w", "White"), ("b", "Black"), ("g", "Grey")),
    clues.SHIP: (
        *(("~", "≈ Water"), ("o", "● Single"), ("<", "◀ Left end"), (">", "▶ Right end")),
        *(("^", "▲ Top end"), ("v", "▼ Bottom end"), ("+", "■ Middle"), ("?", "Any part")),
    ),
    clues.SNAKE: (("O", "An end"), ("X", "Not snake")),
    clues.STONE: (("B", "Black"), ("W", "White")),
    clues.SHADED: (("B", "Shaded"),),
    clues.BLANK: ((".", "Given blank"),),
    clues.HOLE: (("#", "Blocked"),),
}
_TYPED_CLUES = (clues.NUMBER, clues.RING_RUNS, clues.LETTER, clues.ARROW, clues.WALL_ARROW, clues.RUN_SUMS)

_BORDER = Form("Border", ((PRESENT, "Bold border"), ("", "No border")))
_SIGN_ACROSS = Form("Sign", (("<", "< Left is smaller"), (">", "> Right is smaller"), ("", "No sign")))
_SIGN_DOWN = Form("Sign", (("<", "∧ Upper is smaller"), (">", "∨ Lower is smaller"), ("", "No sign")))
_DOT = Form("Dot", ((PLAIN_DOT, "Plain dot"), ("", "No dot")), "the dot's letter, if it has one")
_CAGE = Form("Cage's clue", (_EMPTY,), "such as 12+, 3-, 40x, 2/, 7 or +")
_START = Form("Start square", ((PRESENT, "A word starts here"), ("", "None")))
_EQUATIONS = "one to a line, such as _ + _ x _ = 11"
_SIDE_FORMS: dict[Layer, dict[str, Form]] = {
    clues.STARS: {"stars": Form("Stars", hint="in each row, column and region")},
    clues.TOTAL: {"total": Form("Total", hint="how many there are in all, if that is given")},
    clues.FLEET: {"fleet": Form("Fleet", hint="the length of each ship, such as 3 2 2 1 1 1")},
    clues.SHAPES: {"shapes": Form("Shapes", hint="tetrominoes, pentominoes, or such as I=#### L=#./#./##", long=True)},
    clues.WORDS: {"words": Form("Words", hint="with commas between them, or one to a line", long=True)},
    clues.ALL_GIVEN: {"all_given": Form("All copies of a given letter are given", ((PRESENT, "Yes"), ("", "No")))},
    clues.LETTERS: {"letters": Form("Letters", hint="such as ABC or A-D")},
    clues.TERMS: {"terms": Form("Terms", hint="with ? for each blank, such as 2 3 5 8 ?")},
    clues.WORD_SUMS: {
        "numbers": Form("Numbers", hint="those to choose from, such as 1 2 3 4 5"),
        "sums": Form("Sums", hint="such as CAB=11 BEE=7", long=True),
    },
    clues.EQUATIONS: {
        "across": Form("Equations across", hint=_EQUATIONS, long=True),
        "down": Form("Equations down", hint=_EQUATIONS, long=True),
    },
}
_MARKERS = Form("Marked for the answer", hint="rows, columns or dotted cells, in the key's order: r2 c5 r3c1")


def side_fields(puzzle: Puzzle) -> list[Field]:
    """The fields for all that does not lie on the grid."""
    genre = puzzle.definition
    forms = {key: form for layer in genre.layers for key, form in _SIDE_FORMS.get(layer, {}).items()}
    if genre.board is not Board.ROW:
        choices = key_choices(puzzle)
        forms |= {"markers": _MARKERS, "key": Form("The answer gives", choices)}
    return [Field((key,), form) for key, form in forms.items()]


def spot_name(spot: Address) -> str:
    if spot[0] == "corner":
        return f"the corner {dot_place(Dot(2 * spot[1], 2 * spot[2]))}"
    return describe(spot)


def fields_at(puzzle: Puzzle, spot: Address) -> Iterator[Field]:
    """All that can be changed at one of a drawing's targets, the likeliest first."""
    genre = puzzle.definition
    layers = genre.layers
    match spot:
        case ("cells", row, col):
            if clues.CAGES in layers:
                yield Field(("cage", row, col), _CAGE)
            if clues.DOTS in layers:
                yield Field(("dot", 2 * row + 1, 2 * col + 1), _DOT)
            if genre.cells or (row, col) in puzzle.clues:
                yield Field(spot, _clue_form(puzzle))
            if clues.STARTS in layers:
                yield Field(("start", row, col), _START)
        case ("border", first, second):
            if clues.DOTS in layers:
                yield Field(("dot", *between(first, second)), _DOT)
            if clues.LESS in layers:
                yield Field(spot, _SIGN_ACROSS if first[0] == second[0] else _SIGN_DOWN)
            elif {clues.REGIONS, clues.WALLS, clues.CAGES}.intersection(layers):
                yield Field(spot, _BORDER)
        case ("corner", row, col):
            yield Field(("dot", 2 * row, 2 * col), _DOT)
        case ("top" | "bottom" | "left" | "right", _):
            yield Field(spot, _outside_form(puzzle))
        case _:
            yield from (field for field in side_fields(puzzle) if field.at == spot[:1])


def _same(values: Iterable[object]) -> Choices:
    return tuple((str(value), str(value)) for value in values)


def _clue_form(puzzle: Puzzle) -> Form:
    givens = puzzle.definition.cells
    own = {clues.DIGIT: _same(range(1, puzzle.rows + 1)), clues.LETTER: _same(puzzle.letters)}
    choices = tuple(choice for clue in givens for choice in (_CLUE_CHOICES | own).get(clue, ()))
    hints = [ALPHABETS[clue].hint for clue in givens if clue in _TYPED_CLUES and not own.get(clue)]
    return Form("Clue", (*choices, _EMPTY), "; ".join(hints) or None)


def _outside_form(puzzle: Puzzle) -> Form:
    kind = puzzle.definition.outside
    if kind is clues.LINE_RUNS:
        return Form("Clue", (_EMPTY,), "numbers with spaces between them")
    if kind is clues.FIRST_LETTERS:
        return Form("Clue", (*_same(puzzle.letters), _EMPTY))
    if kind is clues.VIEWS:
        return Form("Clue", (*_same(range(1, puzzle.rows + 1)), _EMPTY))
    return Form("Clue", (*_COUNTS, _EMPTY), "a number")
