"""A solution, for each kind."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from puzzlelens.output.drawing import figures
from puzzlelens.output.drawing.borders import divisions, loop_links
from puzzlelens.output.drawing.clues import SHIP_HALF
from puzzlelens.output.drawing.scene import Area, Circle, Part, Path, Tone
from puzzlelens.output.drawing.sheet import Sheet
from puzzles import clues, solutions
from puzzles.grid import STEPS, Border, Cell
from puzzles.puzzle import HOLE
from puzzles.solutions import SolutionKind


def draw_solution(sheet: Sheet) -> None:
    if sheet.values:
        PAINTERS[sheet.genre.solution](sheet)


def _marked(sheet: Sheet) -> list[Cell]:
    """The cells that the solution shades, or puts its mark in."""
    return [cell for cell, value in sheet.values.items() if value == "#" and sheet.clues.get(cell) != HOLE]


def _fill(sheet: Sheet, cells: Iterable[Cell], tone: Tone) -> None:
    for (left, top), (right, _) in figures.joined(((c, r), (c + 1, r)) for r, c in cells):
        # The hairline closes the seams that smoothing leaves between neighbouring fills.
        sheet.add(Part.SHADING, figures.box(Area(left, top, right, top + 1), tone, tone, 0.01))


def _links(sheet: Sheet, part: Part, links: Iterable[Border], tone: Tone, width: float) -> None:
    edges = figures.joined((figures.centre(first), figures.centre(second)) for first, second in links)
    sheet.add(part, *(Path(edge, tone, width, ends="round") for edge in edges))


def _shading(sheet: Sheet) -> None:
    shows_through = sheet.puzzle.regions or clues.STONE in sheet.genre.cells
    _fill(sheet, _marked(sheet), Tone.WASH if shows_through else Tone.SHADE)


def _stars(sheet: Sheet) -> None:
    sheet.add(Part.SOLUTION, *(figures.star(figures.centre(cell), 0.38, Tone.PEN) for cell in _marked(sheet)))


def _ships(sheet: Sheet) -> None:
    ships = _marked(sheet)
    for row, col in ships:
        joins = "".join(way for way, (dr, dc) in STEPS.items() if sheet.values.get((row + dr, col + dc)) == "#")
        piece = {"": "o", "E": "<", "W": ">", "S": "^", "N": "v"}.get(joins, "+")
        if sheet.clues.get((row, col), "?") == "?":
            sheet.add(Part.SOLUTION, figures.ship_piece(figures.centre((row, col)), piece, SHIP_HALF, Tone.PEN))


def _snake(sheet: Sheet) -> None:
    body = set(_marked(sheet))
    _links(sheet, Part.SHADING, (pair for pair in sheet.grid.borders if body.issuperset(pair)), Tone.SHADE, 0.62)


def _mines(sheet: Sheet) -> None:
    sheet.add(Part.SOLUTION, *(Circle(figures.centre(cell), 0.3, fill=Tone.PEN) for cell in _marked(sheet)))


def _strikes(sheet: Sheet) -> None:
    _fill(sheet, _marked(sheet), Tone.WASH)
    for cell in _marked(sheet):
        sheet.add(Part.SOLUTION, *figures.cross(figures.centre(cell), 0.36, Tone.PEN, sheet.medium * 1.3))


def _inside(sheet: Sheet) -> None:
    _fill(sheet, _marked(sheet), Tone.WASH)
    sheet.add(Part.SOLUTION, *figures.lines(figures.outline(set(_marked(sheet))), Tone.PEN, sheet.bold))


def _loop(sheet: Sheet) -> None:
    _fill(sheet, _marked(sheet), Tone.SHADE)
    _links(sheet, Part.SOLUTION, loop_links(sheet.values), Tone.PEN, sheet.bold * 1.4)


def _entries(sheet: Sheet, scale: float = 1.0) -> None:
    """The text of each cell that has no clue. It stands lower where cells have a label in their corner."""
    drop, scale = (0.13, scale * 0.9) if sheet.puzzle.cages else (0.0, scale * (0.9 if sheet.puzzle.starts else 1))
    for cell, value in sheet.values.items():
        if cell not in sheet.clues and value not in (".", HOLE):
            sheet.add(Part.SOLUTION, sheet.label(figures.centre(cell), value, Tone.PEN, scale).moved(0, drop))


def _letters(sheet: Sheet) -> None:
    for first, last in sheet.found.values():
        if first in sheet.grid and last in sheet.grid:
            sheet.add(Part.SHADING, Path((figures.centre(first), figures.centre(last)), Tone.WASH, 0.6, ends="round"))
    _entries(sheet)


def _regions(sheet: Sheet) -> None:
    borders = divisions(sheet.grid, sheet.values)
    edges = (figures.edge_of(pair) for pair in borders if HOLE not in map(sheet.clues.get, pair))
    sheet.add(Part.SOLUTION, *figures.lines(edges, Tone.PEN, sheet.bold))


def _named_regions(sheet: Sheet) -> None:
    _regions(sheet)
    if not sheet.puzzle.dots:
        _entries(sheet, 0.72)


def _galaxies(sheet: Sheet) -> None:
    _fill(sheet, _marked(sheet), Tone.WASH)
    _regions(sheet)


def _rays(sheet: Sheet) -> None:
    for (row, col), value in sheet.values.items():
        if value not in STEPS:
            continue
        dr, dc = way = STEPS[value]
        if sheet.values.get((row + dr, col + dc)) == value:
            continue
        cells = 1
        while sheet.values.get((row - dr * cells, col - dc * cells)) == value:
            cells += 1
        back = cells / 2 - 0.35
        middle = (col + 0.5 - dc * back, row + 0.5 - dr * back)
        sheet.add(Part.SOLUTION, figures.arrow(middle, way, cells - 0.1, sheet.bold * 1.2, 0.36, Tone.PEN))


def _values(sheet: Sheet) -> None:
    """Values that fill blanks in a line of terms are drawn with those terms."""
    if clues.TERMS not in sheet.genre.layers:
        _entries(sheet)


PAINTERS: dict[SolutionKind, Callable[[Sheet], None]] = {
    solutions.SHADING: _shading,
    solutions.STARS: _stars,
    solutions.SHIPS: _ships,
    solutions.SNAKE: _snake,
    solutions.MINES: _mines,
    solutions.STRIKES: _strikes,
    solutions.INSIDE: _inside,
    solutions.LOOP: _loop,
    solutions.NUMBERS: _entries,
    solutions.LETTERS: _letters,
    solutions.PENTOMINOES: _named_regions,
    solutions.GALAXIES: _galaxies,
    solutions.SIZES: _named_regions,
    solutions.RAYS: _rays,
    solutions.VALUES: _values,
}
