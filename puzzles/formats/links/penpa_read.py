"""Reads a Penpa+ board as a puzzle of a genre. Every mark on the grid must be explained, or it may be a variant."""

from __future__ import annotations

import re
from itertools import count, pairwise, takewhile
from typing import Any

from puzzles import clues
from puzzles.addresses import cell_name, dot_place
from puzzles.alphabets import plain_signs
from puzzles.catalogue import CATALOGUE
from puzzles.clues.cages import cage_clue
from puzzles.clues.kind import CellKind
from puzzles.edits import enclosed
from puzzles.errors import InputError, MalformedPuzzleError
from puzzles.formats.json import Warn
from puzzles.formats.links import penpa_marks as marks
from puzzles.formats.links.penpa_write import beside
from puzzles.formats.links.sheet import Sheet, Symbol, Text, unpack
from puzzles.formats.text.read import DraftReader
from puzzles.formats.text.scan import scan
from puzzles.genre import Board, Genre
from puzzles.grid import SIDES, Border, Cell, Grid, Point, between, centre, region_matrix
from puzzles.puzzle import HOLE, Dot
from puzzles.shapes import to_rows

_SLUGS = {tag: slug for slug, tag in marks.TAGS.items()} | {"irregular": "sudoku"}
_NEUTRAL_TAGS = {"noconflict", "non-alphanumeric", "wordpuzzle", "puzzlehunt"}
_GREYS = (marks.BLACK, marks.DARK_GREY, marks.GREY, marks.LIGHT_GREY)
_PIECES = {number: piece for piece, number in marks.SHIP_PIECES.items()} | {8: "~"}
_ARROWS = {ending: arrow for arrow, ending in marks.ARROW_ENDINGS.items()}
_WHITE_STONES = (marks.WHITE_STONE, 8)
_NO_SYMBOL = Symbol(0, "")
_SIDE_FIELD = re.compile(r"(?im)^(stars|total|letters|fleet|shapes|words|all given|markers|key):.*(\n  .*)*")


def read_penpa(payload: str, genre: str | None, warn: Warn) -> dict[str, Any]:
    """The JSON keys of the puzzle in a link's `p` parameter. The genre comes from its title or tags unless given."""
    sheet = unpack(payload)
    kind = CATALOGUE.known(genre) if genre else _named_genre(sheet)
    if kind.board is Board.ROW:
        raise InputError(f"{kind.name} has no grid, and so cannot be read from Penpa+")
    keys = _Reader(sheet, kind).keys()
    if lines := "\n".join(found[0] for found in _SIDE_FIELD.finditer(sheet.rules)):
        try:
            keys |= DraftReader(next(scan(lines)), warn).side_keys(kind)
        except MalformedPuzzleError as error:
            warn(f"the rules in the link are ignored ({error})")
    return keys


def _named_genre(sheet: Sheet) -> Genre:
    if named := CATALOGUE.named(sheet.title):
        return named
    slugs = {_SLUGS.get(tag) for tag in sheet.tags if tag not in _NEUTRAL_TAGS}
    if len(slugs) == 1 and (slug := slugs.pop()):
        return CATALOGUE[slug]
    raise InputError("the Penpa+ link does not name one known genre; give it with --genre")


class _Reader:
    """Takes each mark off the sheet as it is explained."""

    def __init__(self, sheet: Sheet, genre: Genre) -> None:
        self._sheet, self._genre, self._grid = sheet, genre, sheet.grid
        self._keys: dict[str, Any] = {"genre": genre.slug, "rows": sheet.grid.rows, "cols": sheet.grid.cols}

    def keys(self) -> dict[str, Any]:
        layers = self._genre.layers
        readers = {
            clues.DOTS: self._dots,
            clues.LESS: self._signs,
            clues.STARTS: self._starts,
            clues.EQUATIONS: self._equations,
            clues.STARS: self._stars,
            clues.FLEET: self._fleet,
            clues.SHAPES: self._shapes,
            clues.LETTERS: self._letters,
        }
        for layer in layers:
            if layer in readers:
                readers[layer]()
        if self._genre.outside:
            self._outside()
        givens = {cell: self._clue(cell) for cell in self._grid.cells}
        self._borders(givens)
        self._keys["cells"] = [[givens[r, c] for c in range(self._grid.cols)] for r in range(self._grid.rows)]
        self._refuse_leftovers()
        return self._keys

    def _inside(self, point: Point) -> bool:
        return 0 < point[0] < 2 * self._grid.rows and 0 < point[1] < 2 * self._grid.cols

    def _take_symbol(self, point: Point, *families: str) -> Symbol:
        if self._sheet.symbols.get(point, _NO_SYMBOL).name.split("_")[0] in families:
            return self._sheet.symbols.pop(point)
        return _NO_SYMBOL

    def _take_text(self, point: Point) -> str:
        return self._sheet.texts.pop(point, Text("")).text

    def _take_corner(self, cell: Cell, corner: int) -> str:
        return self._sheet.corners.pop((cell, corner), Text("")).text

    def _clue(self, cell: Cell) -> str:
        alphabets, sheet, point = set(self._genre.cells), self._sheet, centre(cell)
        written = sheet.texts.pop(point, None)
        text = written.text if written else ""
        text = text[:-2] + _ARROWS[text[-2:]] if text[-2:] in _ARROWS else text
        surface = sheet.surfaces.pop(cell) if sheet.surfaces.get(cell) in _GREYS else None
        if cell in sheet.absent:
            return HOLE
        if alphabets & {clues.ARROW, clues.WALL_ARROW}:
            arrow = "" if re.fullmatch(r"\??[<>^v]?", text) else text
            if not (written or surface):
                return ""
            if clues.ARROW in alphabets:
                return arrow or HOLE
            return ("w" if not surface else "b" if surface in (marks.BLACK, marks.DARK_GREY) else "g") + arrow
        if clues.RUN_SUMS in alphabets and (self._take_symbol(point, "kakuro").name or surface):
            return sums_clue(*(self._take_corner(cell, corner) for corner in (marks.DOWN_CORNER, marks.ACROSS_CORNER)))
        if drawn := self._drawn_clue(point, alphabets):
            return drawn + text
        if surface and not text:
            return "B" if clues.SHADED in alphabets and surface != marks.BLACK else HOLE
        return text

    def _drawn_clue(self, point: Point, alphabets: set[CellKind]) -> str:
        symbol = self._sheet.symbols.get(point, _NO_SYMBOL)
        family, clue = symbol.name.split("_")[0], ""
        if clues.SHIP in alphabets and family == "battleship" and not symbol.name.endswith("+"):
            clue = _PIECES.get(symbol.number, "")
        elif clues.STONE in alphabets and family in ("circle", "square"):
            clue = "W" if symbol.number in _WHITE_STONES else "B" if symbol.number == marks.BLACK_STONE else ""
        elif alphabets & {clues.SNAKE, clues.BLANK} and family == "ox" and symbol.number == marks.CROSS:
            clue = "X" if clues.SNAKE in alphabets else "."
        elif clues.SNAKE in alphabets and family in ("circle", "square") and symbol.number not in _WHITE_STONES:
            clue = "O"
        if clue:
            del self._sheet.symbols[point]
        return clue

    def _outside(self) -> None:
        for side in SIDES:
            lines = self._grid.lines(side)
            if self._genre.outside is clues.LINE_RUNS:
                self._keys[side] = [self._runs(side, line) for line in lines]
            else:
                self._keys[side] = [self._take_text(beside(self._sheet, side, line)).strip("?") for line in lines]

    def _runs(self, side: str, line: int) -> list[str]:
        texts = takewhile(bool, (self._take_text(beside(self._sheet, side, line, distance)) for distance in count(1)))
        return [run for text in reversed(list(texts)) for run in text.split()]

    def _borders(self, givens: dict[Cell, str]) -> None:
        genre, grid = self._genre, self._grid
        borders = [border for border in grid.borders if between(*border) in self._sheet.bold]
        if genre.layer_with("regions"):
            self._keys |= outline_keys(grid, borders) if borders or clues.REGIONS in genre.needs else {}
        elif clues.CAGES in genre.layers:
            areas, self._sheet.cages = self._sheet.cages or enclosed(grid, set(borders)), []
            self._keys["cages"] = [self._cage(area) for area in areas]
        elif clues.WALL_ARROW in genre.cells:
            givens |= dict.fromkeys(_outlined(grid, givens, borders), "w")
        else:
            # Holes, and the cells of clues that a loop avoids, may be outlined for their looks.
            avoided = {clues.ARROW, clues.RING_RUNS, clues.RUN_SUMS} & set(genre.cells)
            shut = {cell for cell, text in givens.items() if text == HOLE or (text and avoided)}
            self._keys["walls"] = [
                border for border in borders if clues.WALLS in genre.layers or not shut & set(border)
            ]

    def _cage(self, cells: list[Cell]) -> dict[str, Any]:
        corners = (self._take_corner(cell, marks.CAGE_CORNER) for cell in sorted(cells))
        value, op = cage_clue(next(filter(None, corners), ""), ("cells", *min(cells)))
        return {"cells": cells, "value": value, "op": op}

    def _dots(self) -> None:
        sheet = self._sheet
        points = {
            point for point in list(sheet.symbols) if self._inside(point) and self._take_symbol(point, "circle").name
        }
        points |= {
            point for point, text in sheet.texts.items() if self._inside(point) and text.colour in marks.CIRCLED_TEXT
        }
        lettered = clues.PENTOMINO not in self._genre.cells
        self._keys["dots"] = [[*point, self._take_text(point) if lettered else ""] for point in sorted(points)]

    def _signs(self) -> None:
        less = []
        for border in self._grid.borders:
            point = between(*border)
            symbol = self._take_symbol(point, "inequality")
            sign = marks.SIGNS[(symbol.number - 1) % 4] if symbol.name else plain_signs(self._take_text(point)).lower()
            if sign in ("<", "^", ">", "v"):
                less.append(border if sign in "<^" else border[::-1])
            elif sign:
                self._sheet.texts[point] = Text(sign)
        self._keys["less"] = less

    def _starts(self) -> None:
        self._keys["starts"] = [cell for cell in self._grid.cells if self._take_symbol(centre(cell), "square").name]

    def _equations(self) -> None:
        for key, side, lines in (("across", "right", self._grid.rows), ("down", "bottom", self._grid.cols)):
            self._keys[key] = []
            for line in range(lines):
                ops = [self._take_text(between(*pair)) for pair in pairwise(self._grid.line(side, line)[::-1])]
                result = self._take_text(beside(self._sheet, side, line))
                rel = result[0] if result[:1] in ("<", ">") else "="
                self._keys[key].append({"ops": ops, "rel": rel, "value": result.lstrip("<>=")})

    def _stars(self) -> None:
        """A number that stands just before a star, or with one, outside the grid."""
        for (y, x), text in list(self._sheet.texts.items()):
            starred = self._sheet.symbols.get((y, x + 2), _NO_SYMBOL).name == "star" or text.text[-1:] in "★☆*"
            if starred and text.text and not self._inside((y, x)):
                self._keys["stars"] = self._take_text((y, x)).rstrip("★☆* ")
                self._take_symbol((y, x + 2), "star")

    def _fleet(self) -> None:
        """Ships drawn outside the grid, each from its bow."""
        outside = [point for point in self._sheet.symbols if not self._inside(point)]
        pieces = {point: _PIECES.get(self._take_symbol(point, "battleship").number) for point in outside}
        fleet = [1 for piece in pieces.values() if piece == "o"]
        for (y, x), piece in pieces.items():
            if piece in ("<", "^"):
                dy, dx = (0, 2) if piece == "<" else (2, 0)
                fleet.append(next(n for n in count(1) if pieces.get((y + n * dy, x + n * dx)) != "+") + 1)
        self._keys["fleet"] = sorted(fleet, reverse=True)

    def _shapes(self) -> None:
        """Shapes shaded outside the grid."""
        cells = {cell for cell in self._sheet.surfaces if cell not in self._grid}
        top, left = (min((cell[axis] for cell in cells), default=0) for axis in (0, 1))
        moved = [(r - top, c - left) for r, c in cells]
        side = max((max(cell) for cell in moved), default=0) + 1
        self._keys["shapes"] = [to_rows(piece) for piece in Grid(side, side).components(moved)]

    def _letters(self) -> None:
        """A range such as A-D, outside the grid."""
        for point, text in list(self._sheet.texts.items()):
            if not self._inside(point) and (
                span := re.fullmatch(r"\(?([A-Z] ?[-~] ?[A-Z])\)?", plain_signs(text.text))
            ):
                self._keys["letters"] = span[1]
                self._take_text(point)

    def _refuse_leftovers(self) -> None:
        sheet = self._sheet
        found = sheet.others + (["dashed cages"] if sheet.cages else [])
        found += [f"a symbol {dot_place(Dot(*point))}" for point in sheet.symbols if self._inside(point)]
        texts = {point: text.text for point, text in sheet.texts.items() if text.text}
        found += [f"a text {dot_place(Dot(*point))}" for point in texts if self._inside(point)]
        margin = {beside(sheet, side, line) for side in SIDES for line in self._grid.lines(side)}
        found += ["a number beside the grid" for point in margin if texts.get(point, "").isdigit()]
        found += [f"a small number in {cell_name(cell)}" for cell, _ in sheet.corners if cell in self._grid]
        found += [f"a coloured cell at {cell_name(cell)}" for cell in sheet.surfaces if cell in self._grid]
        if found:
            raise InputError(
                f"the Penpa+ link has {found[0]}, which {self._genre.name} has no rule for; is it a variant?"
            )


def _outlined(grid: Grid, clues: dict[Cell, str], borders: list[Border]) -> list[Cell]:
    """White clue cells that only an outline shows: areas fenced off from free cells. The largest area is not one."""
    fences = set(borders)
    free = [cell for cell in grid.cells if not clues[cell]]
    areas = sorted(grid.components(free, lambda a, b: (a, b) not in fences), key=len)[:-1]
    fenced = {cell for border in borders if not any(clues[cell] for cell in border) for cell in border}
    return [cell for area in areas if fenced & set(area) for cell in area]


def sums_clue(down: str, across: str) -> str:
    return f"{down}/{across}" if down or across else HOLE


def outline_keys(grid: Grid, borders: list[Any]) -> dict[str, Any]:
    """The `regions` that some borders enclose, and as `walls` those that part no two regions."""
    regions = region_matrix(grid, enclosed(grid, set(borders)))
    return {"regions": regions, "walls": [(a, b) for a, b in borders if regions[a[0]][a[1]] == regions[b[0]][b[1]]]}
