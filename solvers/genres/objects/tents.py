"""Tents."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    tents = shading(model, ("tents", "cells with no tent"), on_clues=False)
    free = tents.cells
    never_touching(tents)
    line_counts(tents)
    ties: dict[Cell, list[Fact]] = {}
    with model.rule("tents and trees are paired one to one, each pair being neighbours"):
        for tree in model.printed:
            own = {cell: model.unknown() for cell in neighbours(tree) if cell in free}
            model.require(count(own.values()).between(1 if model.is_sure else 0, 1))
            if not model.is_sure:
                model.require(model.holds("cells", *tree).implies(any_of(own.values())))
            for cell, tied in own.items():
                ties.setdefault(cell, []).append(tied)
        model.require(tents.count([cell for cell in free if cell not in ties]) == 0)
        model.require(count([~tents[cell], *to_trees]) == 1 for cell, to_trees in ties.items())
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
    aliases=("Tents and Trees", "Tents & Trees", "Trees and Tents", "Zeltlager"),
    cells=(clues.TREE, clues.HOLE),
    outside=clues.COUNTS,
    counts=True,
    wording=Wording(
        "Place tents in some empty cells, so that each tree has a tent of its own in a cell that shares an edge with "
        "it, and each tent has a tree. Tents do not touch each other, even at a corner. A number outside the grid is "
        "how many tents its row or column holds.",
        phrases=(
            "Each tent must touch its own tree along an edge.",
            "A tent may stand beside other trees too, and the pairing need not be unique.",
            "There is the same number of tents as of trees.",
            "Tents and trees can be paired so that each pair are neighbours.",
        ),
        shaded=("tent",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="T", outside=(0, 1, 1, 2, 3), start=tiny.scattered("T", 1 / 5), clues=2),
    puzzlink=Puzzlink("tents", link.COUNTS, link.TREES),
    penpa_tag="tents",
)
