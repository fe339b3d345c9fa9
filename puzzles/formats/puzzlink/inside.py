"""The parts of a link that lie in the grid: in cells, in rooms, on edges and on points."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from puzzles.errors import InputError, UnwritableError
from puzzles.formats.puzzlink import cell_codes
from puzzles.formats.puzzlink.codes import BITS, NUMBERS, UP_TO_FOUR, Body, Code, packed, sparse, trailing
from puzzles.formats.puzzlink.part import Decoding, Part, Stage, optional
from puzzles.formats.puzzlink.saved import SavedFile, clues_of
from puzzles.grid import Border, Cell, Grid, enclosed, region_matrix
from puzzles.puzzle import HOLE, Puzzle


def cells(code: Code) -> Part:
    """The clues in cells."""
    return Part(
        lambda link, body: link.add_cells(code.read(body, len(link.grid.cells))),
        lambda puzzle: code.write([text for row in puzzle.cells for text in row]),
        lambda link, file: link.add_cells(clues_of(file.cells(), code.word)),
    )


def _with_clues(puzzle: Puzzle, clues: Mapping[Cell, str]) -> Puzzle:
    rows = (tuple(clues.get((r, c), "") for c in range(puzzle.cols)) for r in range(puzzle.rows))
    return replace(puzzle, cells=tuple(rows))


def labels(code: Code, names: Sequence[str]) -> Part:
    """Clues that are only told apart. Where the editor lacks one of them, all are named anew."""

    def as_read(puzzle: Puzzle) -> Puzzle:
        used = sorted(set(puzzle.clues.values()) - {HOLE, "?"}, key=lambda text: (len(text), text))
        renamed = {} if set(used) <= set(names) or len(used) > len(names) else dict(zip(used, names, strict=False))
        return _with_clues(puzzle, {cell: renamed.get(text, text) for cell, text in puzzle.clues.items()})

    return cells(code)._replace(as_read=as_read)


def _edges(grid: Grid) -> tuple[list[Border], list[Border]]:
    """The upright borders and the level ones, each in reading order."""
    return [(a, b) for a, b in grid.borders if a[0] == b[0]], [(a, b) for a, b in grid.borders if a[0] != b[0]]


def _all_edges(grid: Grid) -> list[Border]:
    upright, level = _edges(grid)
    return upright + level


def _read_borders(grid: Grid, body: Body) -> list[Border]:
    return [edge for part in _edges(grid) for edge, bit in zip(part, BITS.read(body, len(part)), strict=True) if bit]


def _write_borders(puzzle: Puzzle) -> str:
    rooms = {cell: number for number, room in enumerate(puzzle.region_cells) for cell in room}
    walls = set(puzzle.walls)
    return "".join(
        BITS.write(["1" * (rooms.get(a) != rooms.get(b) or (a, b) in walls) for a, b in part])
        for part in _edges(puzzle.grid)
    )


def _outline(link: Decoding, borders: Sequence[Border]) -> None:
    """The `regions` that some borders enclose, and as `walls` those that part no two regions."""
    regions = link.keys["regions"] = region_matrix(link.grid, enclosed(link.grid, set(borders)))
    link.keys["walls"] = [(a, b) for a, b in borders if regions[a[0]][a[1]] == regions[b[0]][b[1]]]


def _outline_names(link: Decoding, names: Sequence[str]) -> None:
    name = dict(zip(link.grid.cells, names, strict=True))
    _outline(link, [(a, b) for a, b in link.grid.borders if name[a] != name[b]])


def _read_rooms(link: Decoding, body: Body) -> None:
    if "d" in link.flags:  # The old form has a character for each cell, which names its room.
        _outline_names(link, body.take(f".{{{len(link.grid.cells)}}}"))
    else:
        _outline(link, _read_borders(link.grid, body))


def _load_rooms(link: Decoding, file: SavedFile) -> None:
    """Older files count the rooms and number each cell; newer ones list the borders."""
    grid = link.grid
    if file.peek().isdigit() and len(file.peek(1).split()) == grid.cols:
        file.line()
        _outline_names(link, file.words(grid.rows, grid.cols))
    else:
        _outline(link, [edge for edge, word in zip(_all_edges(grid), file.edges(), strict=True) if word == "1"])


ROOMS = Part(_read_rooms, _write_borders, _load_rooms, Stage.ROOMS)


def _load_walls(link: Decoding, file: SavedFile) -> None:
    """They stand among the solver's own borders, after the solver's numbers."""
    file.words(link.grid.rows, link.grid.cols)
    link.keys["walls"] = [edge for edge, word in zip(_all_edges(link.grid), file.edges(), strict=True) if "X" in word]


WALLS = optional(
    Part(lambda link, body: link.keys.update(walls=_read_borders(link.grid, body)), _write_borders, _load_walls),
    lambda puzzle: puzzle.walls,
)


def _rooms(grid: Grid, regions: Sequence[Sequence[int]]) -> list[list[Cell]]:
    return grid.components(grid.cells, lambda a, b: regions[a[0]][a[1]] == regions[b[0]][b[1]])


def _room_numbers(rooms: list[list[Cell]], clues: Mapping[Cell, str]) -> list[str]:
    """Two clues in one room make one that cannot be written."""
    return [" ".join(clues[cell] for cell in room if clues.get(cell)) for room in rooms]


def _number_rooms(link: Decoding, numbers: Callable[[list[list[Cell]]], list[str]]) -> None:
    rooms = _rooms(link.grid, link.keys["regions"])
    firsts = {room[0]: number.strip("?") for room, number in zip(rooms, numbers(rooms), strict=True)}
    link.add_cells([firsts.get(cell, "") for cell in link.grid.cells])


def _load_room_numbers(link: Decoding, file: SavedFile) -> None:
    clues = dict(zip(link.grid.cells, clues_of(file.cells(), NUMBERS.word), strict=True))
    _number_rooms(link, lambda rooms: _room_numbers(rooms, clues))


def _numbers_in_first_cells(puzzle: Puzzle) -> Puzzle:
    if HOLE in puzzle.clues.values():
        raise UnwritableError("puzz.link has no holes in this genre")
    rooms = _rooms(puzzle.grid, puzzle.regions)
    numbers = zip(rooms, _room_numbers(rooms, puzzle.clues), strict=True)
    return _with_clues(puzzle, {room[0]: number.strip("?") for room, number in numbers})


ROOM_NUMBERS = Part(
    lambda link, body: _number_rooms(link, lambda rooms: NUMBERS.read(body, len(rooms))),
    lambda puzzle: NUMBERS.write(_room_numbers(_rooms(puzzle.grid, puzzle.regions), puzzle.clues)),
    _load_room_numbers,
    as_read=_numbers_in_first_cells,
)


def _on_edges(
    code: Code, keys: Callable[[dict[Border, str]], dict[str, Any]], clues: Callable[[Puzzle], dict[Border, str]]
) -> Part:
    def put(link: Decoding, texts: list[str]) -> None:
        link.keys.update(keys({edge: text for edge, text in zip(_all_edges(link.grid), texts, strict=True) if text}))

    def write(puzzle: Puzzle) -> str:
        given = clues(puzzle)
        return code.write([given.get(edge, "") for edge in _all_edges(puzzle.grid)])

    return Part(
        lambda link, body: put(link, code.read(body, len(link.grid.borders))),
        write,
        lambda link, file: put(link, clues_of(file.edges(), code.word)),
    )


def _sign_keys(signs: dict[Border, str]) -> dict[str, Any]:
    if not set(signs.values()) <= {"g", "h"}:
        raise InputError("the link is a Minarism with numbers between its cells, which Futoshiki has no rule for")
    return {"less": [border if sign == "g" else border[::-1] for border, sign in signs.items()]}


SIGNS = _on_edges(
    sparse("i", "[gh]|[0-9a-f.]|-[0-9a-f]{2}", str, str, str).with_words({"0": "", "a": "g", "b": "h"}),
    _sign_keys,
    lambda puzzle: dict.fromkeys(puzzle.less, "g") | {(larger, smaller): "h" for smaller, larger in puzzle.less},
)


def _edge_dots(puzzle: Puzzle) -> dict[Border, str]:
    return {(first, second): colour for first, second, colour in puzzle.edge_dots}


def _edge_dot_keys(dots: dict[Border, str]) -> dict[str, Any]:
    return {"edge_dots": [[*edge, colour] for edge, colour in dots.items() if colour != _PLAIN_WALL]}


_PLAIN_WALL = "|"
_WALL_KINDS = (_PLAIN_WALL, "B", "G", "W", "an unknown dot")

EDGE_DOTS = _on_edges(packed("W", "B"), _edge_dot_keys, _edge_dots)
DOTTED_WALLS = _on_edges(
    trailing(_WALL_KINDS, 2, "g")._replace(word=lambda word: ("", *_WALL_KINDS[:-1], "")[abs(int(word))]),
    lambda walls: {"walls": list(walls)} | _edge_dot_keys(walls),
    lambda puzzle: dict.fromkeys(puzzle.walls, _PLAIN_WALL) | _edge_dots(puzzle),
)._replace(as_read=lambda puzzle: replace(puzzle, walls=tuple(sorted({*puzzle.walls, *_edge_dots(puzzle)}))))


def _points(grid: Grid) -> tuple[Cell, ...]:
    return Grid(grid.rows + 1, grid.cols + 1).cells


def _put_points(link: Decoding, texts: Sequence[str]) -> None:
    numbers = zip(_points(link.grid), texts, strict=True)
    link.keys["points"] = [[*point, text] for point, text in numbers if text.strip("?")]


def _read_points(link: Decoding, body: Body) -> None:
    count = len(_points(link.grid))
    if "d" in link.flags:  # The old form has a character for each point.
        _put_points(link, [text * (text in "01234") for text in body.take(f".{{{count}}}")])
    else:
        _put_points(link, UP_TO_FOUR.read(body, count))


def _write_points(puzzle: Puzzle) -> str:
    numbers = {(row, col): str(value) for row, col, value in puzzle.points}
    return UP_TO_FOUR.write([numbers.get(point, "") for point in _points(puzzle.grid)])


POINT_NUMBERS = Part(
    _read_points,
    _write_points,
    lambda link, file: _put_points(link, clues_of(file.words(link.grid.rows + 1, link.grid.cols + 1), NUMBERS.word)),
)

_DOTS = trailing("12", 7, "g")


def _dot_places(grid: Grid) -> list[Cell]:
    """All centres, inner edges and inner corners."""
    return [(y, x) for y in range(1, 2 * grid.rows) for x in range(1, 2 * grid.cols)]


def _put_dots(link: Decoding, texts: Sequence[str]) -> None:
    if "?" in texts or len(texts) != len(_dot_places(link.grid)):
        raise InputError("the link is damaged among its dots")
    marks = dict(zip(_dot_places(link.grid), texts, strict=True))
    link.keys["dots"] = [list(place) for place, text in marks.items() if text.isdigit()]
    link.add_cells([HOLE * (marks[2 * r + 1, 2 * c + 1] == "X") for r, c in link.grid.cells])


def dots(colour: str) -> Part:
    """Dots on centres, edges and corners. They are written in one colour, "W" or "B", and read in either."""

    def write(puzzle: Puzzle) -> str:
        given = {dot[:2] for dot in puzzle.dots}
        return _DOTS.write([str("WB".index(colour) + 1) * (place in given) for place in _dot_places(puzzle.grid)])

    return Part(
        lambda link, body: _put_dots(link, _DOTS.read(body, len(_dot_places(link.grid)))),
        write,
        lambda link, file: _put_dots(link, list("".join(file.line() for _ in range(2 * link.grid.rows - 1)))),
    )


HOLES_AFTER_DOTS = optional(cells(cell_codes.HOLES))._replace(load=lambda link, file: None)
