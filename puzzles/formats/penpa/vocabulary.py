"""The editor's numbers and names for the values of Marks."""

from __future__ import annotations

from typing import NamedTuple

from puzzles.marks import UNKNOWN, Ruling

BLACK, DARK_GREY, GREY, LIGHT_GREY = 4, 1, 8, 3
COLOURS = {
    BLACK: "#000000",
    DARK_GREY: "#444444",
    GREY: "#999999",
    LIGHT_GREY: "#cccccc",
    2: "#b3ffb3",
    5: "#c0e0ff",
    6: "#ffa3a3",
    7: "#ffffa3",
    9: "#ffb3ff",
    10: "#ffcc80",
    11: "#cc99ff",
    12: "#eecab1",
}
"""Of a cell."""

BLACK_TEXT, WHITE_TEXT, BACKED_TEXT, RED_TEXT = 1, 4, 5, 10
CIRCLED_TEXTS = {6: "circle-white", 7: "circle-black", 11: "circle-grey"}
PLAIN, ARROWED, TAPA, SMALL, MEDIUM, CANDIDATES, LONG = "1", "2", "4", "5", "6", "7", "8"
"""Styles of a text."""
ARROW_ENDINGS = {f"arrow-{way}": f"_{n}" for n, way in enumerate(("N", "W", "E", "S", "NW", "NE", "SW", "SE"))}

HEAVY, THIN, GREY_LINE, FAT_GREY, DOUBLE, GUIDE, DASHED_CAGE = 2, 4, 5, 6, 30, 12, 10
"""Styles of a line."""
FAINT_EDGES = (1, 11, GUIDE, 80, 40, 20)
"""Edges that only stand in for the grid's own."""
GUIDES = (11, GUIDE, 14, 40, 20)
"""Lines between centres that only guide the eye."""

LOOKS = {
    Ruling.LINES: ("1", "2", "1"),
    Ruling.BOXES: ("1", "2", "1"),
    Ruling.DASHES: ("2", "2", "1"),
    Ruling.DOTS: ("3", "1", "2"),
    Ruling.NONE: ("3", "2", "2"),
}
"""The codes for a grid's lines, its corner dots and its frame."""


class Symbol(NamedTuple):
    number: int | tuple[int, ...]
    """Which of its family, or for some families which of its parts are there."""
    family: str


SHADES = {"white": 1, "black": 2, "grey": 3}
OUTLINED_GREY = 5
_SHADES_READ = {1: "white", 6: "white", 8: "white", 2: "black", 3: "grey", 5: "grey", 9: "grey"}
_ARROW_WAYS = ("W", "NW", "N", "NE", "E", "SE", "S", "SW")
_SIDES = "WNES"
FIREFLY_SIDES = "ESWN"
KAKURO_CELLS = {1: ("black", True), 2: ("black", False), 3: ("grey", True), 4: ("grey", False), 5: ("", True)}
"""The fill of each, and whether it has a diagonal."""
SHIP_PIECES = {"circle-black": 1, "square-black": 2, **{f"ship-{way}": n for n, way in enumerate(_SIDES, 3)}, "wave": 7}
POINTER = "arrow_B_B"
"""The fat arrow that marks a line of the answer key."""
CIRCLE_SIZES = {"circle_SS": 0.26, "circle_S": 0.44, "circle_M": 0.7, "circle_L": 0.86}
"""Their widths, in cells."""

SYMBOLS: dict[str, Symbol] = {
    **{f"{shape}-{shade}": Symbol(n, f"{shape}_L") for shape in ("circle", "square") for shade, n in SHADES.items()},
    **{piece: Symbol(n, "battleship_B") for piece, n in SHIP_PIECES.items() if n > 2},
    **{f"arrow-{way}": Symbol(n, "arrow_S") for n, way in enumerate(_ARROW_WAYS, 1)},
    **{f"less-{way}": Symbol(n, "inequality") for n, way in enumerate(_SIDES, 5)},
    **{f"triangle-{corner}": Symbol(n, "tri") for n, corner in enumerate(("NW", "SW", "SE", "NE"), 1)},
    **{name: Symbol(n, "sun_moon") for n, name in enumerate(("sun", "moon", "lamp", "mine"), 1)},
    **{name: Symbol(n, "math") for n, name in ((2, "plus"), (3, "minus"), (7, "equals"))},
    "dot": Symbol(8, "ox_B"),
    "diamond": Symbol(SHADES["white"], "diamond_L"),
    "square-rounded": Symbol(SHADES["black"], "square_M"),
    "cross": Symbol(4, "ox_B"),
    "star": Symbol(2, "star"),
    "tree": Symbol(1, "tents"),
    "tent": Symbol(2, "tents"),
}

_READ: dict[tuple[str, int | tuple[int, ...]], str] = {
    **{(symbol.family.split("_")[0], symbol.number): name for name, symbol in SYMBOLS.items()},
    **{(shape, n): f"{shape}-{shade}" for shape in ("circle", "square") for n, shade in _SHADES_READ.items()},
    **{("battleship", n): piece for piece, n in SHIP_PIECES.items()},
    **{("inequality", n): f"less-{way}" for n, way in enumerate(_SIDES, 1)},
    **dict.fromkeys((("star", 1), ("star", 3)), "star"),
    **dict.fromkeys((("star", 0), ("ox", 7), ("math", 4), ("line", 6)), "cross"),
    **dict.fromkeys((("battleship", 8), ("tents", 4), ("water", 1), ("water", 2)), "wave"),
    **dict.fromkeys((("ox", 1), ("firefly", 5)), "circle-white"),
    ("tri", 5): "square-black",
    ("sun", 5): "mine",
}


def symbol_for(name: str) -> Symbol | None:
    if name.startswith("arrows-"):
        return Symbol(tuple(int(side in name.removeprefix("arrows-")) for side in _SIDES), "arrow_cross")
    return SYMBOLS.get(name)


def symbol_name(symbol: Symbol) -> str:
    """One of `marks.SYMBOLS`, or UNKNOWN."""
    number, family = symbol
    if family in ("arrow_cross", "arrow_eight") and isinstance(number, tuple):
        names = _ARROW_WAYS if family == "arrow_eight" else _SIDES
        ways = [way for way, there in zip(names, number, strict=False) if there]
        if not ways:
            return UNKNOWN
        if len(ways) == 1:
            return f"arrow-{ways[0]}"
        return UNKNOWN if set(ways) - set(_SIDES) else "arrows-" + "".join(way for way in "NESW" if way in ways)
    if family.endswith("+") or family.startswith(("arrow_four", "arrow_GP_C")):
        return UNKNOWN
    return _READ.get((family.split("_")[0], number), UNKNOWN)
