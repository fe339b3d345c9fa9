"""The layers of small marks: galaxy dots, inequality signs, start squares and the dots of an answer key."""

from __future__ import annotations

from parsers.inside.alphabet import blank_chance, joined, narrow, options_of
from parsers.inside.colours import coloured_by_region
from parsers.inside.describe import describe
from parsers.inside.figures import EITHER
from parsers.inside.notes import noted
from parsers.inside.spots import spots
from parsers.inside.texts import letter_of
from parsers.reading import Chooser, MisfitError, Option
from puzzles.genre import Clue, Genre, Layer
from puzzles.grid import Cell
from puzzles.puzzle import Dot, Marker
from vision.detectors.symbols import Shape
from vision.diagram import Diagram

ODD_SIZE, ODD_SIZE_ODDS = 1.4, 0.01
"""A circle whose radius is so many times off the usual one has its odds multiplied by this."""
START_SHAPES = (Shape.FRAME, Shape.SQUARE, Shape.ROUNDED_SQUARE)
PALE_SIGN = 0.45
"""A sign with less than this share of the usual contrast is as likely a smudge."""


def read_dots(diagram: Diagram, genre: Genre, chooser: Chooser) -> tuple[Dot, ...]:
    dots: list[Dot] = []
    for (y, x), options in _dot_options(diagram).items():
        if dot := chooser.choose(("dots", len(dots)), options, key=("dot", y, x)):
            dots.append(Dot(*dot))
    if not dots:
        raise MisfitError(f"{genre.name} has circles, but this is {describe(diagram)}")
    return tuple(dots)


@noted
def _dot_options(diagram: Diagram) -> dict[tuple[int, int], list[Option]]:
    radii = sorted(circle.radius for circle in diagram.circles if circle.chance > 0.5)
    options = {}
    for circle in diagram.circles if radii else ():
        usual = radii[len(radii) // 2]
        there = circle.chance * (1 if usual / ODD_SIZE < circle.radius < usual * ODD_SIZE else ODD_SIZE_ODDS)
        there /= there + 1 - circle.chance
        letters = {"": 1.0}
        if labels := diagram.circle_labels.get(circle):
            label = joined(labels)
            letters = narrow(label, letter_of)
            letters[""] = blank_chance(label) + 1e-9
        total = sum(letters.values())
        place = circle.y, circle.x
        dots = {(*place, letter) if letter else place: there * chance / total for letter, chance in letters.items()}
        options[place] = options_of({**dots, None: 1 - there})
    return options


def read_less(diagram: Diagram, chooser: Chooser) -> tuple[tuple[Cell, Cell], ...]:
    contrasts = sorted(sign.contrast for sign in diagram.signs.values() if sign.chance > 0.5)
    pairs = []
    for (a, b), sign in diagram.signs.items() if contrasts else ():
        printed = 1 / (1 + (PALE_SIGN * contrasts[len(contrasts) // 2] / sign.contrast) ** 10)
        chances = {"<": sign.less * printed, ">": sign.more * printed}
        way = chooser.choose(("border", a, b), options_of(chances | {"": 1 - sum(chances.values())}), ("sign", a, b))
        if way:
            pairs.append((a, b) if way == "<" else (b, a))
    return tuple(sorted(pairs))


def read_starts(diagram: Diagram, chooser: Chooser) -> tuple[Cell, ...]:
    starts: list[Cell] = []
    for cell, spot in spots(diagram).items():
        chance = 0.0
        if spot.symbol and spot.symbol.shape in START_SHAPES and not spot.by_hand:
            chance = 1.0
        elif spot.shade == "grey" and not coloured_by_region(diagram):
            chance = EITHER
        if chance and chooser.choose(
            ("starts", len(starts)), options_of({cell: chance, None: 1 - chance}), ("start", cell)
        ):
            starts.append(cell)
    return tuple(starts)


@noted
def key_dots(diagram: Diagram, genre: Genre) -> tuple[Marker, ...]:
    """The dotted cells of an answer key, from left to right. A column has one at most."""
    if Layer.DOTS in genre.layers or {Clue.STONE, Clue.SHIP, Clue.SNAKE} & set(genre.cells):
        return ()
    cells = sorted((c, r) for (r, c), spot in spots(diagram).items() if spot.key_dot)
    return tuple(Marker(r, c) for c, r in cells) if len(dict(cells)) == len(cells) else ()
