"""The clues in cells that are drawn: stones, ship pieces, snake ends, crosses, shading and holes."""

from __future__ import annotations

from collections import defaultdict

from parsers.inside.alphabet import PLAUSIBLE
from parsers.inside.notes import noted
from parsers.inside.regions import guide_lines
from parsers.inside.spots import Spot, spots
from parsers.inside.texts import Chances, ClueReader, outlined
from puzzles import clues, solutions
from puzzles.clues.kind import CellKind
from puzzles.genre import Genre
from puzzles.grid import STEPS, Cell
from puzzles.puzzle import HOLE
from vision.detectors.symbols import Shape
from vision.diagram import Diagram

SMALLEST_STONE = 0.2
"""A radius, in cells."""
SEA_DOT = 0.16
"""The largest radius of a dot that stands for sea."""
OTHER_MEANING = 0.03
"""The chance that a mark has the rarer of two meanings that publishers give it."""
EITHER = 0.65
"""The chance of the commoner of two meanings that are both common."""
DARK_GREY = 0.42
"""The darkness from which a grey cell is seldom decoration."""

_SHADED_BY_PLAYERS = (solutions.SHADING, solutions.SNAKE)
_PIECES = {
    Shape.DISC: "o",
    Shape.SQUARE: "+",
    Shape.DIAMOND: "+",
    Shape.ROUNDED_SQUARE: "?",
    Shape.END_UP: "^",
    Shape.END_DOWN: "v",
    Shape.END_LEFT: "<",
    Shape.END_RIGHT: ">",
    Shape.WAVES: "~",
    Shape.CROSS: "~",
}


def _shape_chance(spot: Spot, *shapes: Shape) -> float:
    return sum(spot.symbol.chances.get(shape, 0.0) for shape in shapes) if spot.symbol and not spot.by_hand else 0.0


def _bare(spot: Spot) -> bool:
    """Whether a cell shows its ground and no more."""
    return not spot.text and not (spot.symbol and spot.symbol.solid and spot.shade != "black")


def _stone(diagram: Diagram, genre: Genre, spot: Spot) -> Chances:
    circle = spot.circle
    black = _shape_chance(spot, Shape.DISC)
    if genre.solution is solutions.SHADING:
        if _shape_chance(spot, Shape.CROSS):
            return {"W": 1.0}
        black += _shape_chance(spot, Shape.SQUARE, Shape.ROUNDED_SQUARE)
        if (
            spot.shade == "black"
            and _bare(spot)
            and not any(other.symbol and other.symbol.solid for other in _figures(diagram))
        ):
            return {"B": EITHER}  # a black square that fills its cell
    if black > 0.5:
        return {"B": black}
    if not circle or circle.radius < SMALLEST_STONE or spot.ringed:
        return {}
    return {"B": circle.chance * circle.solid, "W": circle.chance * (1 - circle.solid)}


def _ship(diagram: Diagram, genre: Genre, spot: Spot) -> Chances:
    chances: Chances = defaultdict(float)
    for shape, piece in _PIECES.items():
        chances[piece] += _shape_chance(spot, shape)
    if chances["?"]:
        # Blur rounds a middle piece's corners, and some publishers do.
        chances["+"] += chances["?"] * OTHER_MEANING
    if any(chances.values()):
        return chances
    if spot.circle and spot.circle.radius < SEA_DOT:
        return {"~": spot.circle.chance}
    if spot.text == "?":
        return {"?": 1.0}
    shades = diagram.fills.chances(spot.cell)
    return {"~": shades["grey"] * _marked_out(diagram), "+": shades["black"]} if _bare(spot) else {}


def _marked_out(diagram: Diagram) -> float:
    """The chance that grey cells are clues, where they may also be a pattern that guides the eye."""
    return 1 - OTHER_MEANING if 3 * len(diagram.fills.shaded) < len(diagram.grid.cells) else 0.0


def _snake(diagram: Diagram, genre: Genre, spot: Spot) -> Chances:
    if _shape_chance(spot, Shape.CROSS):
        return {"X": 1.0}
    end = _shape_chance(spot, Shape.DISC, Shape.SQUARE, Shape.ROUNDED_SQUARE)
    if spot.circle and spot.circle.radius >= SMALLEST_STONE:
        end = max(end, spot.circle.chance)
    if not end and _bare(spot) and len(diagram.fills.shaded) + len(_figures(diagram)) <= 2:
        end = 1 - diagram.fills.chances(spot.cell)["white"]
    return {"O": end}


@noted
def _figures(diagram: Diagram) -> list[Spot]:
    """The cells with a circle or a solid shape."""
    return [spot for spot in spots(diagram).values() if spot.circle or (spot.symbol and spot.symbol.solid)]


def _shaded(diagram: Diagram, genre: Genre, spot: Spot) -> Chances:
    square = _shape_chance(spot, Shape.SQUARE, Shape.ROUNDED_SQUARE)
    return {} if spot.text else {"B": max(square, 1 - diagram.fills.chances(spot.cell)["white"])}


def _blank(diagram: Diagram, genre: Genre, spot: Spot) -> Chances:
    return {".": 1.0} if _shape_chance(spot, Shape.CROSS) or spot.text in ("X", "×", "-") else {}


@noted
def beyond_outline(diagram: Diagram) -> frozenset[Cell]:
    """The empty cells that lie outside a grid whose outline is no rectangle, or in a gap that is ruled off in it."""
    grid, borders = diagram.grid, diagram.borders
    if not borders.absent or 2 * len(borders.absent) > len(diagram.board.edges):
        return frozenset()
    framed = sum(a not in grid or b not in grid for a, b in borders.absent) < 1.5 * (grid.rows + grid.cols)
    outside: set[Cell] = set()
    for group in grid.components(grid.cells, lambda a, b: (a, b) in borders.absent):
        if any(spots(diagram)[cell].text for cell in group):
            continue
        rim = [
            (min(cell, other), max(cell, other))
            for cell in group
            for dr, dc in STEPS.values()
            if (other := (cell[0] + dr, cell[1] + dc)) not in group
        ]
        open_sides = sum(border in borders.absent for border in rim)
        ruled_off = all(borders.heavy.get(border, 1) > 0.5 for border in rim)
        if (ruled_off and (len(group) > 1 or open_sides)) or (framed and open_sides > 1):
            outside.update(group)
    return frozenset(outside)


@noted
def beyond_letters(diagram: Diagram) -> frozenset[Cell]:
    """The blank places at the rim of a block of letters, where no lines say that they are cells."""
    grid = diagram.grid
    if diagram.view.lattice.kind != "letters":
        return frozenset()
    blank = grid.components(cell for cell in grid.cells if cell not in diagram.blots)
    return frozenset(cell for group in blank if any(len(grid.neighbours(c)) < 4 for c in group) for cell in group)


@noted
def boxed_in(diagram: Diagram) -> frozenset[Cell]:
    """The empty cells with a heavy border on every side."""
    if not diagram.borders.plain or guide_lines(diagram):
        return frozenset()
    opened = {cell for border, chance in diagram.borders.heavy.items() if chance < 0.5 for cell in border}
    return frozenset(diagram.grid.cells) - opened - diagram.blots.keys()


def _hole(diagram: Diagram, genre: Genre, spot: Spot) -> Chances:
    if spot.cell in beyond_letters(diagram) or (spot.cell in beyond_outline(diagram) and not genre.full):
        return {HOLE: 1.0}
    shades = diagram.fills.chances(spot.cell)
    if not _bare(spot) or spot.key_dot:
        return {}
    if shades["white"] > 1 - PLAUSIBLE:
        lone = not genre.layer_with("regions") and not genre.full and spot.cell in boxed_in(diagram)
        return {HOLE: outlined(diagram, spot.cell) * (1.0 if clues.ARROW in genre.cells else EITHER)} if lone else {}
    if clues.RUN_SUMS in genre.cells:
        return {HOLE: 1 - shades["white"]}
    dark_grey = diagram.fills.darkness[spot.cell] > DARK_GREY
    grey = 1.0 if clues.ARROW in genre.cells else EITHER if dark_grey else OTHER_MEANING
    black = EITHER if genre.solution in _SHADED_BY_PLAYERS or clues.ARROW in genre.cells else 1.0
    highlight = 1 - EITHER if diagram.fills.coloured(spot.cell) else 1.0
    return {HOLE: (shades["black"] * black + shades["grey"] * grey) * highlight}


READERS: dict[CellKind, ClueReader] = {
    clues.STONE: _stone,
    clues.SHIP: _ship,
    clues.SNAKE: _snake,
    clues.SHADED: _shaded,
    clues.BLANK: _blank,
    clues.HOLE: _hole,
}
