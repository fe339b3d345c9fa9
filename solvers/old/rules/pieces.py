"""Polyominoes placed in the grid without overlap."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from puzzles.grid import Border, Cell, Grid
from puzzles.shapes import Shape, canonical, from_rows, turns
from solvers.old.model import FALSE, Lit, Model
from solvers.old.rules.shading import Shading

Form = Collection[Cell]
"""The cells of a shape in one orientation."""

CELL_LITERALS = 6
"""The memory of one cell of a placement, in literals."""


class Placement(NamedTuple):
    kind: str
    cells: list[Cell]
    borders: list[Border]


class Pieces:
    """A choice among some placements."""

    def __init__(self, model: Model, grid: Grid, placements: Iterable[Placement]) -> None:
        self.model = model
        self.placements: dict[Lit, Placement] = {}
        self.of_kind: dict[str, list[Lit]] = {}
        self._starts: dict[Cell, list[Lit]] = {}
        covers: dict[Cell, dict[str, list[Lit]]] = {}
        spans: dict[Border, list[Lit]] = {}
        for placement in placements:
            lit = model.new()
            self.placements[lit] = placement
            self.of_kind.setdefault(placement.kind, []).append(lit)
            self._starts.setdefault(placement.cells[0], []).append(lit)
            for cell in placement.cells:
                covers.setdefault(cell, {}).setdefault(placement.kind, []).append(lit)
            for border in placement.borders:
                spans.setdefault(border, []).append(lit)
        self.kinds = {cell: {k: model.one_of(lits) for k, lits in kinds.items()} for cell, kinds in covers.items()}
        """For each cell and kind: whether a piece of that kind covers the cell."""
        self.covered = Shading(model, grid, {cell: model.one_of([*k.values()]) for cell, k in self.kinds.items()})
        self._spans = spans

    def starting_in(self, cells: Iterable[Cell]) -> list[Lit]:
        """The placements whose first cell is one of these."""
        return [lit for cell in cells for lit in self._starts.get(cell, ())]

    def joined(self, border: Border) -> Lit:
        """Whether one piece covers both cells."""
        return self.model.one_of(self._spans.get(border, ()))

    def contacts(self) -> list[Border]:
        """The borders that may have a piece on both sides."""
        return [((r, c), other) for r, c in self.kinds for other in ((r, c + 1), (r + 1, c)) if other in self.kinds]


def placements(
    model: Model, forms: Mapping[str, Iterable[Form]], rooms: Iterable[Collection[Cell]], walls: Collection[Border] = ()
) -> Iterator[Placement]:
    """Every way to put one of the forms wholly inside one of the rooms, across no wall."""
    blocked = set(walls)
    outlines = [(kind, *_outline(form)) for kind, turns in forms.items() for form in turns]
    for room in rooms:
        inside = set(room)
        for kind, offsets, joints in outlines:
            model.budget.build(len(inside) * len(offsets))
            anchors = list(room)
            for dr, dc in offsets[1:]:
                anchors = [(r, c) for r, c in anchors if (r + dr, c + dc) in inside]
            model.budget.build(CELL_LITERALS * len(anchors) * len(offsets))
            for r, c in anchors:
                cells = [(r + dr, c + dc) for dr, dc in offsets]
                borders = [(cells[i], cells[j]) for i, j in joints]
                if blocked.isdisjoint(borders):
                    yield Placement(kind, cells, borders)


def _outline(form: Form) -> tuple[list[Cell], list[tuple[int, int]]]:
    """The cells as seen from the first, and the numbers of those that share an edge."""
    top, left = min(form)
    offsets = sorted((r - top, c - left) for r, c in form)
    number = {cell: i for i, cell in enumerate(offsets)}
    joints = [(i, number[b]) for (r, c), i in number.items() for b in ((r, c + 1), (r + 1, c)) if b in number]
    return offsets, joints


def pieces_apart(pieces: Pieces) -> None:
    """No two pieces share an edge."""
    covered = pieces.covered
    pieces.model.add_all([(-covered[a], -covered[b], pieces.joined((a, b))) for a, b in pieces.contacts()])


def same_kinds_apart(pieces: Pieces, borders: Iterable[Border]) -> None:
    """No two pieces of one kind meet at any of these borders."""
    for a, b in borders:
        joined, others = pieces.joined((a, b)), pieces.kinds[b]
        pieces.model.add_all([(-lit, -others.get(kind, FALSE), joined) for kind, lit in pieces.kinds[a].items()])


def shape_bank(shapes: Iterable[Sequence[str]]) -> tuple[dict[str, tuple[Shape, ...]], dict[str, int]]:
    """The forms of each different shape of a bank, and how many copies of it there are."""
    counts = Counter(canonical(from_rows(rows)) for rows in shapes)
    return {str(i): turns(shape) for i, shape in enumerate(counts)}, {str(i): n for i, n in enumerate(counts.values())}
