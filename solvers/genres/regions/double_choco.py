"""Double Choco."""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from puzzlelens.kit import *

LISTED = 5
"""Pieces whose halves have up to so many cells are listed one by one."""

Twins = dict[Cell, Cell]
"""For some white cells, the grey ones that one turn, mirroring and shift takes them to."""


def rules(model: Model, puzzle: Puzzle) -> Division:
    known = {cell: int(text.lstrip("g")) for cell, text in model.certain.items() if text.lstrip("g").isdigit()}
    small: dict[frozenset[Cell], int] = {}
    large = []
    for twins in _matches(model, known):
        for half in _small_halves(twins, known):
            small[frozenset([*half, *map(twins.__getitem__, half)])] = len(half)
        for area in _roomy(model, twins, known):
            contacts = _contacts({cell: twins[cell] for cell in area})
            room = min(len(area) // (LISTED + 1), *[len(set(ends)) for ends in zip(*contacts, strict=True)])
            copies = [FreePiece(model, area, twins=twins) for _ in range(room)]
            model.require(later.used.implies(earlier.used) for earlier, later in pairwise(copies))
            for piece in copies:
                touches = any_of(piece[a] & piece[b] for a, b in contacts)
                model.require(piece.used.implies(piece.at_least(LISTED + 1) & touches))
            large += copies
    patchwork = Patchwork(model, large, (placed(size, cells) for cells, size in small.items()))
    for cell, text in model.clues("a number is the size of one half of its piece"):
        if text.lstrip("g").isdigit():
            model.require(patchwork.sized(cell, int(text.lstrip("g"))))
    return patchwork


def _matches(model: Model, known: dict[Cell, int]) -> Iterator[Twins]:
    """For each way to move white cells onto grey ones, each connected area of them that touches its own image."""
    grey = {cell for cell, text in model.printed.items() if text.startswith("g")}
    white = set(model.cells) - grey
    for flip, down, across in product((0, 1), (1, -1), (1, -1)):
        shifts: dict[Cell, Twins] = {}
        for cell in sorted(white):
            model.budget.build(len(grey))
            r, c = down * cell[flip], across * cell[1 - flip]
            for twin in grey:
                if cell not in known or known[cell] == known.get(twin, known[cell]):
                    shifts.setdefault((twin[0] - r, twin[1] - c), {})[cell] = twin
        for twins in shifts.values():
            areas: dict[Cell, dict[Cell, int]] = {}
            met: set[Cell] = set()
            for first, second in _contacts(twins):
                if first not in areas:
                    areas |= dict.fromkeys(area := distances(first, twins), area)
                if first not in met and second in (area := areas[first]):
                    met.update(area)
                    yield {cell: twins[cell] for cell in sorted(area)}


def _contacts(twins: Twins) -> list[tuple[Cell, Cell]]:
    """The pairs of white cells of which the first lies beside the twin of the second."""
    white = {twin: cell for cell, twin in twins.items()}
    return [
        ((r, c), white[other])
        for r, c in twins
        for other in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1))
        if other in white
    ]


def _small_halves(twins: Twins, known: dict[Cell, int]) -> Iterator[list[Cell]]:
    """The white halves of the pieces that are listed. Each touches its image, and is as large as its numbers say."""
    sizes = {cell: size for cell, twin in twins.items() if (size := known.get(cell, known.get(twin))) is not None}
    partners: dict[Cell, set[Cell]] = {}
    for first, second in _contacts(twins):
        partners.setdefault(first, set()).add(second)
    area = {cell for cell in twins if sizes.get(cell, 1) <= LISTED}
    starts = [c for c in partners if c in area and not partners[c].isdisjoint(distances(c, area, LISTED - 1))]
    for start in starts:
        for half in connected_parts(area, start, sizes.get(start, LISTED)):
            if {None, len(half)}.issuperset(map(sizes.get, half)):
                for cell in half:
                    if cell in partners and not partners[cell].isdisjoint(half):
                        yield half
                        break
        area.remove(start)  # Every half that has it is found.


def _roomy(model: Model, twins: Twins, known: dict[Cell, int]) -> list[list[Cell]]:
    """The parts of an area in which a half may lie that is too large to be listed."""
    sizes = {cell: known.get(cell, known.get(twin)) for cell, twin in twins.items()}
    cells = [cell for cell, size in sizes.items() if size is None or LISTED < size <= len(twins)]
    parts = model.grid.components(cells) if len(cells) > LISTED else []
    return [part for part in parts if len(part) > LISTED and _contacts({cell: twins[cell] for cell in part})]


def check(filled: Filled) -> Violations:
    grey = {cell for cell, text in filled.printed.items() if text.startswith("g")}
    for piece in filled.pieces:
        halves = [filled.groups(grey.intersection(piece)), filled.groups(set(piece) - grey)]
        if [len(half) for half in halves] != [1, 1]:
            yield filled.broken("a piece is not one white part and one grey part", piece)
        elif canonical(halves[0][0]) != canonical(halves[1][0]):
            yield filled.broken("the two halves of a piece differ in shape", piece)
    for cell, text in filled.clues():
        half = [other for other in filled.piece_of[cell] if (other in grey) == (cell in grey)]
        yield from filled.counted(len(half), text.lstrip("g") or "?", "the size of a piece's half", half)


def _half_grey(rng: Random, puzzle: Puzzle) -> Keys:
    """Grey cells that tend to lie together."""
    cells = puzzle.grid.cells
    seeds = rng.sample(cells, len(cells) // 6)
    order = sorted(cells, key=lambda c: min(abs(c[0] - r) + abs(c[1] - s) for r, s in seeds) + 2 * rng.random())
    return {"cells": tiny.matrix(puzzle, dict.fromkeys(order[: len(cells) // 2], "g"), "")}


def _one_more_number(rng: Random, puzzle: Puzzle) -> Keys:
    cell = rng.choice(puzzle.grid.cells)
    text = "g" * puzzle.clues.get(cell, "").startswith("g") + rng.choice("12345")
    return {"cells": tiny.matrix(puzzle, puzzle.clues | {cell: text}, "")}


GENRE = Genre(
    "double-choco",
    "Double Choco",
    solutions.PIECES,
    aliases=("Double Chocolate",),
    cells=(clues.GREY, clues.NUMBER, clues.UNKNOWN, clues.HOLE),
    board=Board.DASHES,
    counts=True,
    wording=Wording(
        "Divide the whole grid along its lines into pieces. Each piece is one connected white area and one connected "
        "grey area that share an edge. The two have the same size and shape, and may be turned or mirrored. A number "
        "is the size of one of the two areas, which is half its piece. A piece may hold several numbers or none.",
        phrases=("The white part and the grey part have the same shape.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(((2, 4), (2, 5)), start=_half_grey, more=_one_more_number, clues=2),
    puzzlink=Puzzlink("dbchoco", link.GREY_NUMBERS),
    penpa_tag="double choco",
)
