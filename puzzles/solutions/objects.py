"""Things placed in some cells: "#" holds one, "." does not."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from puzzles.grid import STEPS, Cell, centre
from puzzles.marks import Drawn, symbol
from puzzles.solutions.kind import MARKED, PenpaMode
from puzzles.solutions.shading import Shading

_ANY_SHAPE = (
    *(f"{shape}-{shade}" for shape in ("circle", "square") for shade in ("white", "grey", "black")),
    *("star", "sun", "lamp", "mine", "tent"),
)
"""People draw whatever is quickest."""
_SHIP_ENDS = {"E": "ship-W", "W": "ship-E", "S": "ship-N", "N": "ship-S"}
"""By the one side on which the ship goes on."""


@dataclass(frozen=True, repr=False)
class Objects(Shading):
    picture: str = "circle-black"
    """One of `marks.SYMBOLS`."""

    def draw_cell(self, cell: Cell, values: Mapping[Cell, str]) -> Iterator[Drawn]:
        if values[cell] == MARKED:
            yield symbol(centre(cell), self.picture)


@dataclass(frozen=True, repr=False)
class Ships(Shading):
    def draw_cell(self, cell: Cell, values: Mapping[Cell, str]) -> Iterator[Drawn]:
        if values[cell] == MARKED:
            joins = "".join(
                way for way, (dr, dc) in STEPS.items() if values.get((cell[0] + dr, cell[1] + dc)) == MARKED
            )
            yield symbol(centre(cell), _SHIP_ENDS.get(joins, "square-black") if joins else "circle-black")


def _objects(name: str, key: str, variety: str, checked: str) -> Objects:
    words = f"holds a {name}", f"holds no {name}"
    return Objects(f"{name}s", key, ("shading",), PenpaMode("combi", variety, (checked,)), *words, _ANY_SHAPE, (), name)


STARS = _objects("star", "first-shaded", "star", "star")
MINES = _objects("mine", "shaded-o", "mines", "mine")
LAMPS = _objects("lamp", "shaded-count", "akari", "akari")
TENTS = _objects("tent", "first-shaded", "tents", "tent")
SHIPS = Ships(
    "ships",
    "first-shaded",
    ("shading",),
    PenpaMode("combi", "battleship", ("surface", "battleship")),
    "is part of a ship",
    "is sea",
    (*_ANY_SHAPE, *_SHIP_ENDS.values()),
    givens=tuple("o<>^v+"),
)
