"""The parts that the body of a puzz.link address is put together from. Each reads and writes one layer."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Any, NamedTuple

from puzzles.canonical import canonical_shape
from puzzles.edits import drawn_borders, enclosed, region_matrix
from puzzles.errors import InputError, UnwritableError, shown
from puzzles.formats.links import cell_codes, codes
from puzzles.formats.links.codes import BASE36, NUMBERS, Body, Sparse
from puzzles.grid import SIDES, Border, Cell, Grid
from puzzles.limits import MAX_SHAPES
from puzzles.puzzle import HOLE, Puzzle


@dataclass
class Decoding:
    """A link being read into JSON keys."""

    grid: Grid
    body: Body
    keys: dict[str, Any] = field(default_factory=dict)

    def set_cells(self, texts: Sequence[str]) -> None:
        cols = self.grid.cols
        self.keys["cells"] = [list(texts[start : start + cols]) for start in range(0, len(texts), cols)]


class Part(NamedTuple):
    read: Callable[[Decoding], None]
    write: Callable[[Puzzle], str]


def _texts(puzzle: Puzzle) -> list[str]:
    return [text for row in puzzle.cells for text in row]


def optional(part: Part, needed: Callable[[Puzzle], object] = lambda puzzle: puzzle.clues) -> Part:
    """A last part that is left out when it would be empty."""
    return Part(
        lambda link: part.read(link) if link.body.peek() else None,
        lambda puzzle: part.write(puzzle) if needed(puzzle) else "",
    )


def cells(code: Sparse) -> Part:
    return Part(
        lambda link: link.set_cells(code.read(link.body, len(link.grid.cells))),
        lambda puzzle: code.write(_texts(puzzle)),
    )


def packed_cells(names: Sequence[str], group: int) -> Part:
    """Cells that hold one of very few things, the first being nothing."""

    def read(link: Decoding) -> None:
        link.set_cells([names[i] for i in codes.read_packed(link.body, len(link.grid.cells), len(names), group)])

    def write(puzzle: Puzzle) -> str:
        for text in puzzle.clues.values():
            if text not in names:
                raise UnwritableError(f"puzz.link has no way to write the clue {shown(text)} in this genre")
        return codes.write_packed([names.index(text) for text in _texts(puzzle)], len(names), group)

    return Part(read, write)


def _read_sides(link: Decoding) -> None:
    """Slitherlink's numbers, each of which may take up to two empty cells after it."""
    texts: list[str] = []
    while len(texts) < len(link.grid.cells):
        code = link.body.take("[0-9a-eg-z.]")
        if code == ".":
            texts.append("?")
        elif code >= "g":
            texts += [""] * (ord(code) - ord("f"))
        else:
            texts += [str(int(code, 16) % 5)] + [""] * (int(code, 16) // 5)
    link.set_cells(texts[: len(link.grid.cells)])


def _write_sides(puzzle: Puzzle) -> str:
    def encode(found: re.Match[str]) -> str:
        if found[1]:
            return BASE36[int(found[1]) + 5 * len(found[2])]
        return codes.gaps(len(found[0]), "g")

    line = "".join(
        {"": " ", "?": "."}.get(text, text if text in ("0", "1", "2", "3", "4") else " ") for text in _texts(puzzle)
    )
    return re.sub("([0-4])( {0,2})| +", encode, line)


SIDE_COUNTS = Part(_read_sides, _write_sides)


def _border_lists(grid: Grid) -> tuple[list[Border], list[Border]]:
    """The upright borders and the level ones, each in reading order."""
    return [(a, b) for a, b in grid.borders if a[0] == b[0]], [(a, b) for a, b in grid.borders if a[0] != b[0]]


def _read_borders(link: Decoding) -> list[Border]:
    return [
        border
        for borders in _border_lists(link.grid)
        for border, bit in zip(borders, codes.read_packed(link.body, len(borders), 2, 5), strict=True)
        if bit
    ]


def _write_borders(puzzle: Puzzle) -> str:
    drawn = drawn_borders(puzzle)
    return "".join(
        codes.write_packed([border in drawn for border in part], 2, 5) for part in _border_lists(puzzle.grid)
    )


def outline_keys(grid: Grid, borders: Sequence[Border]) -> dict[str, Any]:
    """The `regions` that some borders enclose, and as `walls` those that part no two regions."""
    regions = region_matrix(grid, enclosed(grid, set(borders)))
    return {"regions": regions, "walls": [(a, b) for a, b in borders if regions[a[0]][a[1]] == regions[b[0]][b[1]]]}


REGIONS = Part(lambda link: link.keys.update(outline_keys(link.grid, _read_borders(link))), _write_borders)
WALLS = optional(
    Part(lambda link: link.keys.update(walls=_read_borders(link)), _write_borders), lambda puzzle: puzzle.walls
)


def outside(sides: Sequence[str], code: Sparse = NUMBERS) -> Part:
    def read(link: Decoding) -> None:
        clues = iter(code.read(link.body, sum(len(link.grid.lines(side)) for side in sides)))
        for side in sides:
            link.keys[side] = [next(clues).strip("?") for _ in link.grid.lines(side)]

    def write(puzzle: Puzzle) -> str:
        return code.write("" if clue is None else str(clue) for side in sides for clue in getattr(puzzle, side))

    return Part(read, write)


def _run_depths(grid: Grid) -> dict[str, int]:
    """The places that a line has for its runs, which are listed from the grid outwards."""
    return {"top": (grid.rows + 1) // 2, "left": (grid.cols + 1) // 2}


def _read_runs(link: Decoding) -> None:
    depths = _run_depths(link.grid)
    places = iter(NUMBERS.read(link.body, sum(depth * len(link.grid.lines(side)) for side, depth in depths.items())))
    for side, depth in depths.items():
        lines = ([next(places) for _ in range(depth)] for _ in link.grid.lines(side))
        link.keys[side] = [[run for run in reversed(line) if run] for line in lines]


def _write_runs(puzzle: Puzzle) -> str:
    places: list[str] = []
    for side, depth in _run_depths(puzzle.grid).items():
        for runs in getattr(puzzle, side):
            places += ([str(run) for run in reversed(runs or ())] + [""] * depth)[:depth]
    return NUMBERS.write(places)


RUNS = Part(_read_runs, _write_runs)

STARS = Part(lambda link: link.keys.update(stars=link.body.take("[0-9]+/")[:-1]), lambda puzzle: f"{puzzle.stars}/")

_LETTERS = codes.named({str(number): letter for number, letter in enumerate(ascii_uppercase, 1)})
LETTER_PARTS = (
    Part(
        lambda link: link.keys.update(letters=ascii_uppercase[: int(link.body.take("[0-9]{1,2}/")[:-1])]),
        lambda puzzle: f"{len(puzzle.letters)}/",
    ),
    outside(SIDES, _LETTERS),
    optional(cells(_LETTERS)),
)


def _read_dots(link: Decoding) -> None:
    """Over all centres, inner edges and inner corners, a digit is a dot, its colour and up to 7 empty places."""
    width = 2 * link.grid.cols - 1
    dots, place = [], 0
    while place < width * (2 * link.grid.rows - 1):
        number = int(link.body.take("[0-9a-z]"), 36)
        if number < 16:
            dots.append([place // width + 1, place % width + 1])
        place += number // 2 + 1 if number < 16 else number - 15
    link.keys["dots"] = dots


def _write_dots(puzzle: Puzzle) -> str:
    dots = {dot[:2] for dot in puzzle.dots}
    line = "".join("o" if (y, x) in dots else " " for y in range(1, 2 * puzzle.rows) for x in range(1, 2 * puzzle.cols))
    return re.sub(
        "o {0,7}| +",
        lambda found: BASE36[2 * len(found[0]) - 2] if found[0][0] == "o" else codes.gaps(len(found[0]), "g"),
        line,
    )


DOTS = Part(_read_dots, _write_dots)

_SIGNS = Sparse("i", "[gh]|[0-9a-f.]|-[0-9a-f]{2}", str, str)


def _read_signs(link: Decoding) -> None:
    borders = [border for part in _border_lists(link.grid) for border in part]
    signs = dict(zip(borders, _SIGNS.read(link.body, len(borders)), strict=True))
    if not set(signs.values()) <= {"", "g", "h"}:
        raise InputError("the link is a Minarism with numbers between its cells, which Futoshiki has no rule for")
    link.keys["less"] = [border if sign == "g" else border[::-1] for border, sign in signs.items() if sign]


def _write_signs(puzzle: Puzzle) -> str:
    signs = dict.fromkeys(puzzle.less, "g") | {(larger, smaller): "h" for smaller, larger in puzzle.less}
    return _SIGNS.write(signs.get(border, "") for part in _border_lists(puzzle.grid) for border in part)


SIGNS = Part(_read_signs, _write_signs)


def _edge_sums(grid: Grid, white: Callable[[Cell], bool]) -> list[Cell]:
    """The cells of the first row and then of the first column that head a run."""
    top = [(0, c) for c in range(1, grid.cols) if white((1, c))]
    return top + [(r, 0) for r in range(1, grid.rows) if white((r, 1))]


def _read_sums(link: Decoding) -> None:
    inner = [(r, c) for r, c in link.grid.cells if r and c]
    texts = dict(zip(inner, cell_codes.SUMS.read(link.body, len(inner)), strict=True))
    for cell in _edge_sums(link.grid, lambda cell: not texts[cell]):
        number = cell_codes.decode_sum(link.body.take(cell_codes.SUM_PATTERN))
        texts[cell] = cell_codes.sums_clue(*((number, "") if cell[0] == 0 else ("", number)))
    link.set_cells([texts.get(cell, HOLE) for cell in link.grid.cells])


def _write_sums(puzzle: Puzzle) -> str:
    inner = cell_codes.SUMS.write(text for row in puzzle.cells[1:] for text in row[1:])
    heads = _edge_sums(puzzle.grid, lambda cell: cell not in puzzle.clues)
    sums = (puzzle.cells[r][c].strip(HOLE).partition("/")[0 if r == 0 else 2] for r, c in heads)
    return inner + "".join(map(cell_codes.encode_sum, sums))


SUMS = Part(_read_sums, _write_sums)

_TETROMINOES = ("14u", "23bg", "22u", "23f", "23eg")
_PENTOMINOES = ("337k", "15v", "24as", "24bo", "23fg", "337i", "23rg", "334u", "335s", "33bk", "24bk", "337o")
_SHAPE_PRESETS = {"t": _TETROMINOES, "p": _PENTOMINOES, "z": ()}


def _fleet_preset(longest: int) -> tuple[str, ...]:
    return tuple(codes.encode_shape(["#" * size]) for size in range(1, longest + 1) for _ in range(longest + 1 - size))


def _bank(presets: dict[str, tuple[str, ...]], key: str) -> Part:
    """Shapes or ships, by a preset's letter or one by one."""

    def read(link: Decoding) -> None:
        if link.body.rest.startswith("//"):
            pieces = presets[link.body.take(f"//[{''.join(presets)}]")[-1]]
        else:
            count = min(int(link.body.take("/[0-9]{1,4}")[1:]), MAX_SHAPES + 1)
            pieces = tuple(link.body.take("/[0-9a-z]{1,300}")[1:] for _ in range(count))
        shapes = [codes.decode_shape(piece) for piece in pieces]
        if key == "fleet" and any("." in "".join(rows) or min(len(rows), len(rows[0])) > 1 for rows in shapes):
            raise InputError("the link has ships that are not straight, which is a variant of Battleships")
        link.keys[key] = shapes if key == "shapes" else sorted((len("".join(rows)) for rows in shapes), reverse=True)

    def write(puzzle: Puzzle) -> str:
        shapes = puzzle.shapes or [("#" * length,) for length in sorted(puzzle.fleet)]
        forms = sorted(map(canonical_shape, shapes))
        for letter, pieces in presets.items():
            if forms == sorted(canonical_shape(tuple(codes.decode_shape(piece))) for piece in pieces):
                return f"//{letter}"
        return "/".join(["", str(len(shapes)), *map(codes.encode_shape, shapes)])

    return Part(read, write)


SHAPES = _bank(_SHAPE_PRESETS | {"d": tuple(piece for piece in _TETROMINOES for _ in range(2))}, "shapes")
FLEET = _bank(_SHAPE_PRESETS | {"c": _fleet_preset(3), "d": _fleet_preset(4), "e": _fleet_preset(5)}, "fleet")
