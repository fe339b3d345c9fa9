"""Tents."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    tents = shading(model, ("tents", "cells with no tent"), on_clues=False)
    never_touching(tents)
    line_counts(tents)
    ties = lines(model)
    with model.rule("tents and trees are paired one to one, each pair being neighbours"):
        is_tree = {cell: model.unknown() for cell in model.printed}
        for cell, _ in model.clues():
            model.require(is_tree[cell])
        for (a, b), tied in ties.links.items():
            model.require(tied.implies((is_tree.get(a, False) & tents[b]) | (is_tree.get(b, False) & tents[a])))
        for cell in model.cells:
            taken = is_tree.get(cell, False) | tents[cell]
            model.require(ties.exits(cell) <= 1, taken.implies(ties.exits(cell) >= 1))
    return tents


def check(filled: Filled) -> Violations:
    tents = filled.shaded
    yield from filled.flagged("a tent stands on a tree", tents.intersection(filled.printed))
    yield from filled.apart(tents, filled.around, "two tents touch")
    yield from filled.line_counts(tents, "tents")
    owner: dict[Cell, Cell] = {}

    def pitch(tree: Cell, tried: set[Cell]) -> bool:
        """Finds the tree a tent, for which other trees may have to change theirs."""
        for tent in sorted(tents.intersection(filled.beside(tree)) - tried):
            tried.add(tent)
            if tent not in owner or pitch(owner[tent], tried):
                owner[tent] = tree
                return True
        return False

    yield from filled.flagged("a tree has no tent of its own", [t for t in filled.printed if not pitch(t, set())])
    yield from filled.flagged("a tent has no tree of its own", tents.difference(owner))


GENRE = Genre(
    "tents",
    "Tents",
    solutions.TENTS,
    aliases=("Tents and Trees", "Zeltlager"),
    cells=(clues.TREE, clues.HOLE),
    outside=clues.COUNTS,
    counts=True,
    wording=Wording(
        "Place tents in some empty cells, so that each tree has a tent of its own in a cell that shares an edge with "
        "it, and each tent has a tree. Tents do not touch each other, even at a corner. A number outside the grid is "
        "how many tents its row or column holds.",
        shaded=("tent",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="T", outside=(0, 1, 1, 2, 3), start=tiny.scattered("T", 1 / 5), clues=2),
    puzzlink=Puzzlink("tents", link.COUNTS, link.TREES),
    penpa_tag="tents",
)
