"""Statue Park."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    forms, copies = shape_bank(puzzle.shapes)
    room = [cell for cell in model.cells if model.certain.get(cell) != "W"]
    black = {cell for cell, colour in model.certain.items() if colour == "B"}
    statues = Pieces(model, (one for one in placements(model, forms, [room]) if not _passes_by(one, black)))
    model.require((statues.count(kind) == n for kind, n in copies.items()), rule="each shape is placed once")
    pieces_apart(statues)
    connected(~statues.covered)
    given_shades(statues.covered, "B")
    return statues.covered


def _passes_by(statue: Placement, black: set[Cell]) -> bool:
    """Whether it touches a black cell that it does not cover. Leaving such statues out makes the search far shorter."""
    near = [other for cell in statue.cells for other in neighbours(cell)]
    return bool(black.intersection(near).difference(statue.cells))


def check(filled: Filled) -> Violations:
    statues, shapes = filled.groups(filled.shaded), filled.puzzle.shapes
    yield from check_bank(filled, statues, shapes)
    yield from filled.counted(len(statues), len(shapes), "the number of shapes", filled.shaded)
    yield from filled.connected(filled.unshaded, "the unshaded cells")
    for cell, colour in filled.clues():
        if (colour == "B") != (cell in filled.shaded):
            yield filled.broken("a given cell has the other colour", [cell])


def check_bank(filled: Filled, pieces: list[list[Cell]], shapes: Iterable[Sequence[str]]) -> Violations:
    bank = Counter(canonical(from_rows(rows)) for rows in shapes)
    for piece in sorted(pieces, key=min):
        shape = canonical(piece)
        if shape not in bank:
            yield filled.broken("a shaded group is none of the shapes", piece)
        elif bank[shape] == 0:
            yield filled.broken("a shape is used too often", piece)
        else:
            bank[shape] -= 1


def _bank(rng: Random, puzzle: Puzzle) -> Keys:
    shapes = [("#",), ("##",), ("##", "#."), ("###",), ("##.", ".##")]
    return {"shapes": tuple(rng.choices(shapes, k=rng.randint(1, 3)))}


GENRE = Genre(
    "statue-park",
    "Statue Park",
    solutions.SHADING,
    "shape-letters",
    cells=(clues.STONE, clues.HOLE),
    needs=(clues.SHAPES,),
    wording=Wording(
        "Place each of the shapes once, turned or flipped as you like, so that no two share an edge and the remaining "
        "cells are connected. Shapes cover every black circle and no white circle.",
        phrases=(
            "All unshaded cells are connected.",
            "Shaded statues never share an edge, but may touch at corners.",
            "A shape need not cover a circle, and may cover several circles.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="B,W,#", start=_bank),
    puzzlink=Puzzlink("statuepark", link.STONES, link.SHAPES),
    penpa_tag="statuepark",
)
