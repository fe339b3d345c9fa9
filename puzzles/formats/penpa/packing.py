"""The packed text that a link carries, and the editor's numbers for the points of a board."""

from __future__ import annotations

import base64
import binascii
import html
import json
import re
import zlib
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from puzzles.errors import InputError
from puzzles.grid import Cell, Point, centre
from puzzles.limits import MAX_LINK_BYTES
from puzzles.marks import CORNERS

PADDING = 2
"""Cells on every side of a board that are numbered, though never shown."""

HEADER, TOOL, CLUES, CELLS, TAGS, EXTRAS = 0, 2, 3, 5, 17, 19
"""Lines of the text. The editor reads none beyond 18, and so drops our extras when the link is shared again."""
TITLE, AUTHOR, RULES = 15, 16, 18
"""Fields of its header."""

TABLES = {
    "surface": "zS",
    "number": "zN",
    "numberS": "z1",
    "symbol": "zY",
    "lineE": "zE",
    "deletelineE": "z4",
    "line": "zL",
    "freeline": "zF",
    "freelineE": "z2",
    "wall": "zW",
    "cage": "zC",
}
LISTS = {
    "thermo": "zT",
    "nobulbthermo": "z7",
    "killercages": "z6",
    "arrows": "z3",
    "direction": "zD",
    "squareframe": "z0",
    "polygon": "z5",
}
"""The parts of a layer, each with the short name that the editor writes for it."""

_LONG_NAMES = {short: name for name, short in (TABLES | LISTS).items()}
_ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}
_POINT_KINDS = ((0, 0), (1, 1), (1, 0), (0, 1))
"""Points are numbered by kind: centres, lower right corners, lower edges, right edges, and last the cells' corners."""


@dataclass(frozen=True)
class Numbering:
    """For a board, padding included, whose grid starts at (top, left)."""

    height: int
    width: int
    top: int
    left: int

    def number(self, point: Point) -> int:
        (r, down), (c, across) = divmod(point[0] - 1, 2), divmod(point[1] - 1, 2)
        return (_POINT_KINDS.index((down, across)) * self.height + r + self.top) * self.width + c + self.left

    def point(self, number: int | str) -> Point:
        """An "E" after a number tells only how the editor's user reached the point."""
        kind, place = divmod(int(str(number).rstrip("E")), self.height * self.width)
        if not 0 <= kind < len(_POINT_KINDS):
            raise LookupError(number)
        down, across = _POINT_KINDS[kind]
        y, x = centre(self.cell(place))
        return y + down, x + across

    def cell(self, number: int) -> Cell:
        return number // self.width - self.top, number % self.width - self.left

    def corner_number(self, point: Point, corner: str) -> int:
        """Of a corner just inside the cell at a point."""
        return 4 * (self.height * self.width + self.number(point)) + CORNERS.index(corner)

    def corner(self, number: int | str) -> tuple[Point, str]:
        """The corner is "" for the numbers beyond, which are the sides of cells."""
        cells = self.height * self.width
        place, corner = divmod(int(number) - 4 * cells, 4)
        return centre(self.cell(place % cells)), CORNERS[corner] if 0 <= place < cells else ""

    def stroke(self, first: Point, second: Point) -> str:
        return ",".join(map(str, sorted((self.number(first), self.number(second)))))


def deflated(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(errors="replace"), 9, wbits=-zlib.MAX_WBITS)).decode()


def inflated(payload: str) -> str:
    code = unquote(payload).replace(" ", "+").rstrip("=")
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        data = inflater.decompress(base64.b64decode(code + "==", altchars=b"-_"), MAX_LINK_BYTES + 1)
    except (binascii.Error, ValueError, zlib.error):
        raise InputError("the Penpa+ link is damaged or cut short") from None
    if len(data) > MAX_LINK_BYTES:
        raise InputError(f"the link unpacks to more than the limit of {MAX_LINK_BYTES // 2**20} MB")
    if not inflater.eof:
        raise InputError("the Penpa+ link is damaged or cut short")
    return data.decode(errors="replace")


def compact(value: object) -> str:
    """JSON as the editor writes it, with no z that it would take for a short name."""
    return re.sub(r"z(?=[A-Z0-9_])", "zZ", json.dumps(value, separators=(",", ":"), ensure_ascii=False))


def parsed(line: str) -> Any:
    """JSON in which common strings are shortened to z and one character."""

    def expand(found: re.Match[str]) -> str:
        if found[0].startswith('"'):
            return found[0].replace("zZ", "z")
        return "null" if found[0] == "zO" else f'"{_LONG_NAMES.get(found[0], found[0])}"'

    return json.loads(re.sub(r'"(?:[^"\\]|\\.)*+"?|z\w', expand, line))


def as_field(text: str, lines: bool = False) -> str:
    """Text for the header, which the editor shows as HTML. Only the rules may have several `lines`."""
    text = html.escape(text, quote=False).replace("%2", "&#37;2").replace("zO", "&#122;O").replace("zZ", "&#122;Z")
    if not lines:
        return " ".join(text.split()).replace(",", _ESCAPES[","])
    return "".join(_ESCAPES.get(character, character) for character in "\n".join(text.splitlines()))


def from_field(field: str) -> str:
    for character, escape in _ESCAPES.items():
        field = field.replace(escape, character)
    text = re.sub(r"(?i)<br ?/?>", "\n", field.replace("zZ", "z"))
    return html.unescape(re.sub(r"</?[A-Za-z][^<>]{0,200}>", "", text))
