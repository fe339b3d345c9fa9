"""Yajilin."""

from puzzlelens.kit import *

TINY_ARROWS = ",".join(f"{number}{way}" for number in "012" for way in ARROWS)


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = loop_among_shades(model)
    for cell, arrow in model.clues():
        count_shades(loop, cell, arrow)
    return loop


def loop_among_shades(model: Model) -> Loop:
    loop = single_loop(model, on_clues=False)
    if model.is_sure:
        loop.shaded = (~loop.on).within(loop.on.cells).named(("shaded cells", "unshaded cells"))
    else:
        has_clue = {cell: model.holds("cells", *cell) for cell in model.printed}
        loop.shaded = cells_where(
            model, {c: ~(loop.on[c] | has_clue[c]) if c in has_clue else ~loop.on[c] for c in model.cells}
        )
    never_adjacent(loop.shaded)
    return loop


def count_shades(loop: Loop, cell: Cell, arrow: str) -> None:
    if arrow:
        ahead = loop.shaded.count(ray(loop.grid, cell, ARROWS[arrow[-1]]))
        loop.model.require(ahead == int(arrow[:-1]), rule="an arrow counts the shaded cells that it points at")


def check(filled: Filled) -> Violations:
    yield from check_loop_around_clues(filled)
    yield from check_shades(filled)
    for cell, arrow in filled.clues():
        yield from check_shade_count(filled, cell, arrow)


def check_loop_around_clues(filled: Filled) -> Violations:
    yield from filled.one_loop()
    yield from filled.flagged("a clue's cell is used", filled.printed.keys() - filled.having("."))


def check_shades(filled: Filled) -> Violations:
    yield from filled.flagged("a cell is neither on the loop nor shaded", filled.having(".").difference(filled.printed))
    yield from filled.apart(filled.shaded, filled.beside, "unused cells share an edge")


def check_shade_count(filled: Filled, cell: Cell, arrow: str) -> Violations:
    if arrow:
        found = len(filled.shaded.intersection(filled.beyond(cell, ARROWS[arrow[-1]])))
        yield from filled.counted(found, arrow[:-1], "the number of unused cells along an arrow", [cell])


GENRE = Genre(
    "yajilin",
    "Yajilin",
    solutions.SHADED_LOOP,
    "first-shaded",
    cells=(clues.ARROW, clues.HOLE),
    counts=True,
    wording=Wording(
        "Draw one closed loop that steps between the centres of neighbouring cells and never visits a cell twice. "
        "Shade each empty cell that the loop misses. Shaded cells share no edge, and the loop avoids outlined cells. A "
        "number counts the shaded cells that its arrow points at.",
        phrases=(
            "An arrow sees along its row or column as far as the edge.",
            "Unused cells do not touch along an edge.",
            "The loop does not pass through a grey cell or a clue cell, and such a cell is no part of it.",
            "A shaded cell need not have an arrow that points at it.",
        ),
        shaded=("unused cell",),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, TINY_ARROWS + ",#"),
    puzzlink=Puzzlink("yajilin", link.ARROWS, link.Flag("b"), aliases=("yajirin",)),
    penpa_tag="yajilin",
)
