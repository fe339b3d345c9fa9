"""Links to puzz.link, pzv.jp and the other sites that run pzprjs: `...?name/columns/rows/body`."""

from __future__ import annotations

import re
from typing import Any, NamedTuple
from urllib.parse import unquote

from puzzles.catalogue import CATALOGUE
from puzzles.errors import InputError, UnknownGenreError, UnwritableError, shown
from puzzles.formats.json import Warn
from puzzles.formats.links import cell_codes, parts
from puzzles.formats.links.codes import NUMBERS, Body
from puzzles.formats.links.parts import Part, cells, optional, outside, packed_cells
from puzzles.grid import SIDES, Grid
from puzzles.puzzle import HOLE, Puzzle
from puzzles.validate import check_size

_SITE = "https://puzz.link/p?"
_ADDRESS = re.compile(
    r"(?:\w+=\w+&)*(?P<name>[a-z0-9-]+?)(?:_edit|_play)?(?P<variant>/v:[^/]*)?(?:/(?P<flags>[a-z]+))?"
    r"/(?P<cols>[0-9]{1,9})/(?P<rows>[0-9]{1,9})(?:/(?P<body>[^&#]*))?(?:[&#].*)?"
)


class _Variety(NamedTuple):
    names: tuple[str, ...]
    """The name that is written, and then older ones."""
    parts: tuple[Part, ...]
    harmless_flags: str = ""
    """Flags that change only the look. Any other changes the rules."""
    margin: int = 0
    """Rows and columns of ours that the link does not count."""
    sides: tuple[int, ...] = ()
    """Where it is set, the only sizes for which the editor draws the usual boxes."""


_NUMBERS = cells(NUMBERS)
_COUNTS = outside(("top", "left"))
_STONES = packed_cells(("", "W", "B"), 3)

VARIETIES: dict[str, _Variety] = {
    "pentominous": _Variety(("pentominous",), (cells(cell_codes.PENTOMINO_LETTERS), parts.WALLS)),
    "spiral-galaxies": _Variety(("tentaisho",), (parts.DOTS, optional(packed_cells(("", HOLE), 5)))),
    "yajilin": _Variety(("yajilin", "yajirin"), (cells(cell_codes.ARROWS),), harmless_flags="b"),
    "castle-wall": _Variety(("castle",), (cells(cell_codes.WALLS),)),
    "lits": _Variety(("lits",), (parts.REGIONS,), harmless_flags="c"),
    "tapa": _Variety(("tapa",), (cells(cell_codes.WALL_RUNS),)),
    "battleships": _Variety(("battleship",), (_COUNTS, cells(cell_codes.SHIPS), parts.FLEET)),
    "star-battle": _Variety(("starbattle",), (parts.STARS, parts.REGIONS)),
    "skyscrapers": _Variety(("skyscrapers", "skyscraper", "building"), (outside(SIDES), optional(_NUMBERS))),
    "nurikabe": _Variety(("nurikabe",), (_NUMBERS,)),
    "futoshiki": _Variety(("minarism",), (parts.SIGNS,)),
    "snake": _Variety(("snake",), (packed_cells(("", "a white circle", "O"), 3), _COUNTS)),
    "statue-park": _Variety(("statuepark",), (_STONES, parts.SHAPES)),
    "tapa-loop": _Variety(("tapaloop",), (cells(cell_codes.LOOP_RUNS),)),
    "sudoku": _Variety(("sudoku",), (_NUMBERS,), sides=(4, 6, 9, 16, 25)),
    "masyu": _Variety(("mashu", "masyu", "pearl"), (_STONES,)),
    "slitherlink": _Variety(("slither", "slitherlink"), (parts.SIDE_COUNTS,)),
    "cave": _Variety(("cave", "bag", "corral", "correl"), (_NUMBERS,)),
    "hitori": _Variety(("hitori",), (cells(cell_codes.BASE36_NUMBERS),)),
    "minesweeper": _Variety(("mines",), (_NUMBERS,)),
    "coral": _Variety(("coral",), (parts.RUNS,)),
    "fillomino": _Variety(("fillomino", "fillomino01"), (_NUMBERS, parts.WALLS)),
    "kakuro": _Variety(("kakuro",), (parts.SUMS,), margin=1),
    "four-winds": _Variety(("walllogic",), (cells(cell_codes.NUMBERS_AND_HOLES),)),
    "easy-as-abc": _Variety(("easyasabc",), parts.LETTER_PARTS),
}
"""The genres that puzz.link has, by our slug."""

_SLUGS = {name: slug for slug, variety in VARIETIES.items() for name in variety.names}


def read_puzzlink(query: str, warn: Warn) -> dict[str, Any] | None:
    """The JSON keys of the puzzle after a link's `?`, or None if that is not in this format."""
    # Mail and chat programs escape the slashes, or end the address with "=".
    address = _ADDRESS.fullmatch(unquote(query).removesuffix("=") if "%2f" in query.lower() else query)
    if not address:
        return None
    if address["name"] not in _SLUGS:
        problem = f"the link is of the genre {shown(address['name'])}, which is not supported"
        raise UnknownGenreError(problem, address["name"][:100])
    slug = _SLUGS[address["name"]]
    variety, name = VARIETIES[slug], CATALOGUE[slug].name
    if address["variant"] or set(address["flags"] or "") - set(variety.harmless_flags):
        problem = f"the link is marked as a variant of {name}, with other rules, which is not supported"
        raise UnknownGenreError(problem, f"{name} (variant)")
    grid = Grid(int(address["rows"]) + variety.margin, int(address["cols"]) + variety.margin)
    check_size(grid.rows, grid.cols)
    if min(grid.rows, grid.cols) <= variety.margin or (variety.sides and grid.rows not in variety.sides):
        raise InputError(f"puzz.link has no {name} of {address['rows']} by {address['cols']}")
    if not address["body"]:
        raise InputError(f"the link is an empty {name} grid")
    link = parts.Decoding(grid, Body(address["body"]))
    for part in variety.parts:
        part.read(link)
    if rest := link.body.rest.strip("/"):
        warn(f"the end of the link, {shown(rest)}, is more than fits its grid, and is ignored")
    return {"genre": slug, "rows": grid.rows, "cols": grid.cols} | link.keys


def write_puzzlink(puzzle: Puzzle) -> str:
    """The link to a valid puzzle. It leaves out what the genre's format has no place for."""
    name = puzzle.definition.name
    if puzzle.genre not in VARIETIES:
        raise UnwritableError(f"puzz.link has no {name}")
    variety = VARIETIES[puzzle.genre]
    if min(puzzle.rows, puzzle.cols) <= variety.margin or (variety.sides and puzzle.rows not in variety.sides):
        raise UnwritableError(f"puzz.link has no {name} of {puzzle.rows} by {puzzle.cols}")
    body = "".join(part.write(puzzle) for part in variety.parts)
    # A final dot would be taken for the end of a sentence.
    ending = "" if body[-1:].isalnum() else "/"
    return f"{_SITE}{variety.names[0]}/{puzzle.cols - variety.margin}/{puzzle.rows - variety.margin}/{body}{ending}"
