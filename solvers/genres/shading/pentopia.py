"""Pentopia."""

from collections import Counter

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    forms, copies = shape_bank(puzzle.shapes or PENTOMINOES.values())
    pieces = Pieces(model, placements(model, forms, [[cell for cell in model.cells if cell not in model.certain]]))
    shaded = pieces.covered
    avoids_clues(shaded)
    with model.clue("shapes", rule="each shape is used at most once"):
        model.require(pieces.count(kind) <= most for kind, most in copies.items())
    with model.rule("shapes do not touch, even at a corner"):
        pieces_apart(pieces)
        no_checkerboard(shaded)
    for cell, ways in model.clues("arrows show all the directions of the nearest shaded cells"):
        clear = all_of([])
        for distance in range(1, max(puzzle.rows, puzzle.cols)):
            there = {way: shaded[moved(cell, step, distance)] for way, step in STEPS.items()}
            with model.when(clear):
                model.require(fact == there[ways[0]] if way in ways else ~fact for way, fact in there.items())
            clear = model.plain(clear & ~there[ways[0]])
        model.require(~clear)
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.clues_unshaded()
    yield from filled.no_checkerboard(filled.shaded, "two shapes touch at a corner")
    bank = Counter(canonical(from_rows(rows)) for rows in filled.puzzle.shapes or PENTOMINOES.values())
    for group in filled.groups(filled.shaded):
        bank[canonical(group)] -= 1
        if bank[canonical(group)] < 0:
            yield filled.broken("a shape is not in the bank, or is used too often", group)
    for (r, c), ways in filled.clues():
        sights = [(way, other) for way, step in STEPS.items() for other in filled.beyond((r, c), step)]
        hits = [(abs(y - r) + abs(x - c), way) for way, (y, x) in sights if (y, x) in filled.shaded]
        if {way for distance, way in hits if distance == min(hits)[0]} != set(ways):
            yield filled.broken("the arrows do not point at the nearest shaded cells", [(r, c)])


GENRE = Genre(
    "pentopia",
    "Pentopia",
    solutions.SHADING,
    aliases=("Pentominoes (Myopia)",),
    cells=(clues.WAYS,),
    allows=(clues.SHAPES,),
    wording=Wording(
        "Place some of the shapes of the bank, the twelve pentominoes unless others are given, each at most once. "
        "Shapes may be rotated and reflected. They cover no clue, and do not touch, even at a corner. The arrows of a "
        "clue show all the directions in which the nearest shaded cell of its row and column lies.",
        phrases=(
            "Shapes never touch along an edge, and clues do not block the view.",
            "Where a clue has no arrow, the nearest shaded cell is farther off or absent.",
            "The shapes need not all be used.",
            "No shape may be repeated.",
        ),
        shaded=("pentomino", "shape"),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="N,E,S,W,NE,EW", start=lambda rng, puzzle: {"shapes": (("#",), ("##",), ("##", "#."))}),
    puzzlink=Puzzlink("pentopia", link.NEAREST_WAYS, link.SHAPES),
    penpa_tag="pentopia",
)
