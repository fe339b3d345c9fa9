"""Pieces of known shapes, placed in the grid without overlap."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from puzzles.grid import Border, Cell
from puzzles.shapes import Shape, canonical, from_rows, shape_of, turns
from solvers.facts import Count, Fact, any_of
from solvers.formula import FALSE, Lit, Truth
from solvers.model import Model
from solvers.rules.division import Division
from solvers.rules.layout import neighbours
from solvers.rules.shading import Shading
from solvers.rules.symbols import Symbols

Form = Collection[Cell]
"""The cells of a shape in one orientation."""

CELL_LITERALS = 6
"""The memory of one cell of a placement, in literals."""


class Placement(NamedTuple):
    kind: Any
    """Whatever the rules tell pieces apart by: a letter, a size, a pair of numbers."""
    cells: list[Cell]
    """In reading order."""
    borders: list[Border]


class Pieces(Division):
    """A choice among some placements."""

    def __init__(self, model: Model, placements: Iterable[Placement]) -> None:
        super().__init__(model)
        self.placements: dict[Lit, Placement] = {}
        self._of_kind: dict[Any, list[Lit]] = {}
        self._covers: dict[Cell, dict[Any, list[Lit]]] = {}
        self._spans: dict[Border, list[Lit]] = {}
        covers, spans = self._covers, self._spans
        for placement in placements:
            lit = model.new()
            self.placements[lit] = placement
            self._of_kind.setdefault(placement.kind, []).append(lit)
            for cell in placement.cells:
                covers.setdefault(cell, {}).setdefault(placement.kind, []).append(lit)
            for border in placement.borders:
                spans.setdefault(border, []).append(lit)
        kinds = {cell: {kind: model.one_of(lits) for kind, lits in own.items()} for cell, own in covers.items()}
        self.kinds: Symbols[Any] = Symbols(model, kinds)
        """`pieces.kinds[cell] == kind` says that a piece of that kind covers the cell."""
        self.covered = Shading(model, {cell: model.one_of([*own.values()]) for cell, own in kinds.items()})

    def count(self, kind: Any) -> Count:
        """How many pieces of a kind are placed."""
        return Count(self._of_kind.get(kind, []))

    def each(self) -> Iterator[tuple[Placement, Fact]]:
        """Each placement, and the fact that it is chosen."""
        return ((placement, Fact(lit)) for lit, placement in self.placements.items())

    def covering(self, cell: Cell, test: Callable[[Placement], Any]) -> Fact:
        """That a piece which passes a test covers the cell."""
        lits = (lit for lits in self._covers.get(cell, {}).values() for lit in lits)
        return any_of([Fact(lit) for lit in lits if test(self.placements[lit])])

    def starting_in(self, cells: Iterable[Cell]) -> Count:
        """How many pieces have their first cell among these."""
        covers = ((cell, lits) for cell in cells for lits in self._covers.get(cell, {}).values())
        return Count([lit for cell, lits in covers for lit in lits if self.placements[lit].cells[0] == cell])

    def lit(self, border: Border) -> Lit:
        if border not in self._lits:
            with self.model.always():
                self._lits[border] = self.model.one_of(self._spans.get(border, ()))
        return self._lits[border]

    def contacts(self) -> list[Border]:
        """The borders that may have a piece on both sides."""
        cells = self._covers
        return [((r, c), other) for r, c in cells for other in ((r, c + 1), (r + 1, c)) if other in cells]

    def parts(self, truth: Truth) -> list[list[Cell]]:
        return sorted(placement.cells for lit, placement in self.placements.items() if lit in truth)

    def signature(self, truth: Truth) -> list[Lit]:
        """Placements of one outline and different kinds are drawn alike."""
        chosen = {tuple(cells): list[Lit]() for cells in self.parts(truth)}
        for lit, placement in self.placements.items():
            chosen.get(tuple(placement.cells), []).append(lit)
        return [self.model.one_of(lits) for lits in chosen.values()] + self.covered.signature(truth)


def tiling(model: Model, placements: Iterable[Placement]) -> Pieces:
    """Pieces that cover every cell of the grid."""
    pieces = Pieces(model, placements)
    model.add_units(map(pieces.covered.lit, model.cells))
    return pieces


def shaded_by_regions(pieces: Pieces) -> Shading:
    """The cells that pieces cover, each within an outlined region. A region that a search leaves out is free."""
    model = pieces.model
    if not model.selective:
        return pieces.covered
    shaded = Shading.free(model, model.cells)
    for region in model.each_region():
        model.require(shaded[cell] == pieces.covered[cell] for cell in region)
    return shaded


def placed(kind: Any, cells: Iterable[Cell]) -> Placement:
    """The placement of a piece on some cells."""
    members = dict.fromkeys(sorted(cells))
    borders = [((r, c), other) for r, c in members for other in ((r, c + 1), (r + 1, c)) if other in members]
    return Placement(kind, list(members), borders)


def placements(
    model: Model,
    forms: Mapping[Any, Iterable[Form]],
    rooms: Iterable[Collection[Cell]] | None = None,
    walls: Collection[Border] = (),
) -> Iterator[Placement]:
    """Every way to put one of the forms wholly inside the grid, or inside one of the rooms, across no wall."""
    blocked = set(walls)
    outlines = [(kind, *_outline(form)) for kind, turns in forms.items() for form in turns]
    for room in [model.cells] if rooms is None else rooms:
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
    covered = pieces.covered.lits
    with pieces.model.rule("shapes share no edge"):
        pieces.model.add_all([(-covered[a], -covered[b], pieces.lit((a, b))) for a, b in pieces.contacts()])


def same_kinds_apart(pieces: Pieces, borders: Iterable[Border] | None = None) -> None:
    """No two pieces of one kind meet: anywhere, or at any of these borders."""
    kinds = pieces.kinds.lits
    with pieces.model.rule("pieces of the same shape share no edge"):
        for a, b in pieces.contacts() if borders is None else borders:
            joined, others = pieces.lit((a, b)), kinds[b]
            pieces.model.add_all([(-lit, -others.get(kind, FALSE), joined) for kind, lit in kinds[a].items()])


def forms_of(rows: Sequence[str]) -> tuple[Shape, ...]:
    """The turns and mirror images of a shape that is drawn in rows of `#` and `.`."""
    return turns(from_rows(rows))


def shape_bank(shapes: Iterable[Sequence[str]]) -> tuple[dict[int, tuple[Shape, ...]], dict[int, int]]:
    """The forms of each different shape of a bank, and how many copies of it there are."""
    counts = Counter(canonical(from_rows(rows)) for rows in shapes)
    return dict(enumerate(map(turns, counts))), dict(enumerate(counts.values()))


@cache
def polyominoes(size: int) -> tuple[Shape, ...]:
    """Every form of so many cells."""
    if size < 2:
        return (((0, 0),),) * size
    grown = ((*form, new) for form in polyominoes(size - 1) for c in form for new in neighbours(c) if new not in form)
    return tuple(sorted(set(map(shape_of, grown))))
