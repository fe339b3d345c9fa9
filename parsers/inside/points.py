"""The layers of small marks: galaxy dots, inequality signs, start squares and the dots of an answer key."""

from __future__ import annotations

from collections import Counter

import numpy as np

from parsers.inside.alphabet import FOREIGN_BELOW, NEGLIGIBLE, blank_chance, joined, narrow, options_of
from parsers.inside.colours import coloured_by_region
from parsers.inside.describe import describe
from parsers.inside.figures import EITHER
from parsers.inside.notes import noted
from parsers.inside.spots import spots
from parsers.inside.texts import letter_of
from parsers.reading import Chooser, MisfitError, Option
from puzzles import clues
from puzzles.addresses import cell_name
from puzzles.genre import Genre
from puzzles.grid import Cell
from puzzles.puzzle import Dot, Marker
from vision.detectors.blots import Blot
from vision.detectors.board import PITCH, Floats
from vision.detectors.circles import Circle
from vision.detectors.symbols import Shape
from vision.diagram import Diagram

ODD_SIZE, ODD_SIZE_ODDS = 1.4, 0.01
"""A circle whose radius is so many times off the usual one has its odds multiplied by this."""
ODD_LETTER = 0.1
"""A factor on a doubtful circle's odds of repeating another's letter, or of lacking one where most have one."""
FEWEST_KEY_DOTS = 2
LIKE_A_DOT = 0.3
DOT_CORE, DOT_SHOWS = 0.8, 0.65
"""Behind a clue, all within this share of a dot's radius has at least this share of a dot's contrast."""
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
    if numbered := _without_letter(diagram):
        chooser.problems.append(
            f"the circle at {cell_name(numbered[0])} holds something other than a letter, "
            f"which {genre.name} does not have: it may be a variant, or another genre"
        )
    return tuple(dots)


@noted
def _without_letter(diagram: Diagram) -> list[Cell]:
    """The cells of the circles that hold a number or a sign. A single one among many letters is misread."""
    labelled = [circle for circle, labels in diagram.circle_labels.items() if any(label.text for label in labels)]
    foreign = [circle for circle in labelled if sum(_letters(diagram, circle).values()) < FOREIGN_BELOW]
    misread = len(foreign) == 1 and len(labelled) > 2
    return [] if misread else [((circle.y - 1) // 2, (circle.x - 1) // 2) for circle in foreign]


@noted
def _dot_options(diagram: Diagram) -> dict[tuple[int, int], list[Option]]:
    radii = sorted(circle.radius for circle in diagram.circles if circle.chance > 0.5)
    letters = {circle: _letters(diagram, circle) for circle in diagram.circles} if radii else {}
    likeliest = {circle: max(chances, key=chances.__getitem__) for circle, chances in letters.items()}
    counts = Counter(likeliest.values())
    options = {}
    for circle, chances in letters.items():
        usual = radii[len(radii) // 2]
        there = circle.chance * (1 if usual / ODD_SIZE < circle.radius < usual * ODD_SIZE else ODD_SIZE_ODDS)
        there /= there + 1 - circle.chance
        for letter in chances:
            others = counts[letter] - (letter == likeliest[circle])
            if others > 0 if letter else 2 * others < len(letters) - 1:
                chances[letter] *= ODD_LETTER
        place, total = (circle.y, circle.x), sum(chances.values())
        dots = {(*place, letter) if letter else place: there * chance / total for letter, chance in chances.items()}
        options[place] = options_of(dict([*dots.items(), (None, 1 - there)]))
    return options


def _letters(diagram: Diagram, circle: Circle) -> dict[str, float]:
    """The chance of each letter that a circle may hold, and of none."""
    if not (labels := diagram.circle_labels.get(circle)):
        return {"": 1.0}
    label = joined(labels)
    return narrow(label, letter_of) | {"": blank_chance(label) + NEGLIGIBLE}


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
def key_dots(diagram: Diagram, genre: Genre) -> list[Cell]:
    """The dotted cells of an answer key, from left to right. A column has one at most."""
    if clues.DOTS in genre.layers or {clues.STONE, clues.SHIP, clues.SNAKE} & set(genre.cells):
        return []
    dots = {c: (r, c) for (r, c), spot in spots(diagram).items() if spot.key_dot}
    if len(dots) < max(sum(spot.key_dot for spot in spots(diagram).values()), FEWEST_KEY_DOTS):
        return []
    # A dot that is lost would change the answer, so any blot like the others counts, however ragged.
    looks = {cell: _look(blot) for cell, blot in diagram.blots.items()}
    if known := [looks[cell] for cell in dots.values() if cell in looks]:
        usual = np.median(known, axis=0)
        for (r, c), look in looks.items():
            if c not in dots and spots(diagram)[r, c].shade == "white" and np.abs(look - usual).max() < LIKE_A_DOT:
                dots[c] = r, c
    return [dots[c] for c in sorted(dots)]


def read_key_dots(diagram: Diagram, genre: Genre, chooser: Chooser) -> tuple[Marker, ...]:
    """No solver can confirm them, so they must agree with the answer's rings, where there are any."""
    cells = sorted([*key_dots(diagram, genre), *_dots_behind_clues(diagram, genre)], key=lambda cell: cell[1])
    dotted = {c for _, c in cells}
    ringed = diagram.around.ringed_columns if cells else set()
    if 2 * len(ringed & dotted) > len(dotted) and (odd := ringed - dotted):
        chooser.problems.append(
            f"the dotted cell of column {min(odd) + 1} cannot be made out: "
            """pass --set 'markers=[{"cell": [0, 0]}, ...]', counting from 0"""
        )
    return tuple(Marker(*cell) for cell in cells)


@noted
def _dots_behind_clues(diagram: Diagram, genre: Genre) -> list[Cell]:
    """In each column without a plain dot, the cell in which a clue's strokes have a dot's ink between them."""
    plain = key_dots(diagram, genre)
    if not plain:
        return []
    radius = np.median([circle.radius for cell in plain if (circle := spots(diagram)[cell].circle)])
    core = np.hypot(*(np.indices((PITCH, PITCH)) - (PITCH - 1) / 2)) <= DOT_CORE * radius * PITCH
    shown = diagram.board.cells[:, :, core].min(axis=2) - diagram.fills.tone
    least = DOT_SHOWS * np.median([shown[cell] for cell in plain])
    bare = set(range(diagram.grid.cols)) - {c for _, c in plain}
    cells = [cell for cell in diagram.blots if cell[1] in bare and shown[cell] > least and spots(diagram)[cell].text]
    cells = [cell for cell in cells if cell not in diagram.fills.shaded]
    return list({cell[1]: cell for cell in sorted(cells, key=lambda cell: shown[cell])}.values())


def _look(blot: Blot) -> Floats:
    """The logs of a blot's contrast, size and place."""
    box = blot.pieces[0]
    return np.log([blot.contrast, box.width, box.height, *box.centre], dtype=np.float32)
