"""Pieces of known shapes, placed in the grid without overlap."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

from puzzles.grid import Border, Cell
from puzzles.shapes import Shape, canonical, from_rows, shape_of, turns
from solvers.facts import Count, Fact, any_of
from solvers.formula import TRUE, Lit, Truth
from solvers.model import Model
from solvers.rules.division import Division
from solvers.rules.layout import neighbours
from solvers.rules.masks import places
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
    joints: Sequence[tuple[int, int]] = ()
    """The indices of each two cells that share an edge, where they are already known."""

    @property
    def borders(self) -> list[Border]:
        """The edges between two of its cells."""
        cells = self.cells
        if self.joints:
            return [(cells[i], cells[j]) for i, j in self.joints]
        inside = set(cells)
        return [((r, c), other) for r, c in cells for other in ((r, c + 1), (r + 1, c)) if other in inside]


class Pieces(Division):
    """A choice among some placements."""

    def __init__(self, model: Model, placements: Iterable[Placement]) -> None:
        super().__init__(model)
        listed = list(placements)
        self.placements = dict(zip(model.many(len(listed)), listed, strict=True))
        self._covers: dict[Cell, list[Lit]] = defaultdict(list)
        covers = self._covers
        for lit, placement in self.placements.items():
            for cell in placement.cells:
                covers[cell].append(lit)
        self.covered = self._without_overlap()

    def _without_overlap(self) -> Shading:
        kinds = self.kinds.lits
        covered = self.model.one_of_each([list(own.values()) for own in kinds.values()])
        return Shading(self.model, dict(zip(kinds, covered, strict=True)))

    @cached_property
    def kinds(self) -> Symbols[Any]:
        """`pieces.kinds[cell] == kind` says that a piece of that kind covers the cell."""
        kind_of = {lit: placement.kind for lit, placement in self.placements.items()}
        by_cell: list[dict[Any, list[Lit]]] = []
        for lits in self._covers.values():
            own: dict[Any, list[Lit]] = defaultdict(list)
            by_cell.append(own)
            for lit in lits:
                own[kind_of[lit]].append(lit)
        with self.model.always():
            made = iter(self.model.one_of_each([alike for own in by_cell for alike in own.values()]))
        kinds = [dict(zip(own, made)) for own in by_cell]  # noqa: B905
        return Symbols(self.model, dict(zip(self._covers, kinds, strict=True)))

    @cached_property
    def _spans(self) -> dict[Border, list[Lit]]:
        spans = defaultdict(list)
        for lit, placement in self.placements.items():
            for border in placement.borders:
                spans[border].append(lit)
        return spans

    @cached_property
    def _of_kind(self) -> dict[Any, list[Lit]]:
        of_kind = defaultdict(list)
        for lit, placement in self.placements.items():
            of_kind[placement.kind].append(lit)
        return of_kind

    @cached_property
    def _starts(self) -> dict[Cell, list[Lit]]:
        starts = defaultdict(list)
        for lit, placement in self.placements.items():
            starts[placement.cells[0]].append(lit)
        return starts

    def count(self, kind: Any) -> Count:
        """How many pieces of a kind are placed."""
        return Count(self._of_kind.get(kind, []))

    def each(self) -> Iterator[tuple[Placement, Fact]]:
        """Each placement, and the fact that it is chosen."""
        return ((placement, Fact(lit)) for lit, placement in self.placements.items())

    def covering(self, cell: Cell, test: Callable[[Placement], Any]) -> Fact:
        """That a piece which passes a test covers the cell."""
        return any_of([Fact(lit) for lit in self._covers.get(cell, ()) if test(self.placements[lit])])

    def starting_in(self, cells: Iterable[Cell]) -> Count:
        """How many pieces have their first cell among these."""
        return Count([lit for cell in cells for lit in self._starts.get(cell, ())])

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
        return sorted([self.placements[lit].cells for lit in self.placements.keys() & truth])

    def signature(self, truth: Truth) -> list[Lit]:
        """Placements of one outline and different kinds are drawn alike."""
        placed, lits = self.placements, []
        for cells in self.parts(truth):
            lits.append(self.model.one_of([lit for lit in self._covers[cells[0]] if placed[lit].cells == cells]))
        return lits + self.covered.signature(truth)


class _Tiling(Pieces):
    def _without_overlap(self) -> Shading:
        self.model.between_each([self._covers.get(cell, ()) for cell in self.model.cells], 1, 1, apart=True)
        return Shading(self.model, dict.fromkeys(self.model.cells, TRUE))


def tiling(model: Model, placements: Iterable[Placement]) -> Pieces:
    """Pieces that cover every cell of the grid."""
    return _Tiling(model, placements)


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
    return Placement(kind, sorted(cells))


def placements(
    model: Model,
    forms: Mapping[Any, Iterable[Form]],
    rooms: Iterable[Collection[Cell]] | None = None,
    walls: Collection[Border] = (),
) -> Iterator[Placement]:
    """Every way to put one of the forms wholly inside the grid, or inside one of the rooms, across no wall."""
    blocked = set(walls)
    outlines = [(kind, *_outline(tuple(form))) for kind, turns in forms.items() for form in turns]
    reach = {offset for _, offsets, _ in outlines for offset in offsets}
    stride = model.grid.cols + max((abs(dc) for _, dc in reach), default=0) + 1
    for room in [model.cells] if rooms is None else rooms:
        inside = sum(1 << r * stride + c for r, c in room)
        model.budget.build(len(room) * len(outlines))
        shifted = {offset: inside >> offset[0] * stride + offset[1] for offset in reach}
        for kind, offsets, joints in outlines:
            fits = inside
            for offset in offsets:
                fits &= shifted[offset]
            if not fits:
                continue
            anchors = [divmod(place, stride) for place in places(fits)]
            model.budget.build(CELL_LITERALS * len(anchors) * len(offsets))
            for r, c in anchors:
                placement = Placement(kind, [(r + dr, c + dc) for dr, dc in offsets], joints)
                if not blocked or blocked.isdisjoint(placement.borders):
                    yield placement


@lru_cache(maxsize=1024)
def _outline(form: tuple[Cell, ...]) -> tuple[list[Cell], list[tuple[int, int]]]:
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
            if a in kinds and b in kinds:
                joined, others = pieces.lit((a, b)), kinds[b]
                pieces.model.add_all(
                    [(-lit, -others[kind], joined) for kind, lit in kinds[a].items() if kind in others]
                )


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
