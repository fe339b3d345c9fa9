"""LITS."""

from puzzlelens.kit import *

SIZE = 4


def rules(model: Model, puzzle: Puzzle) -> Shading:
    forms = {letter: forms_of(TETROMINOES[letter]) for letter in "LITS"}
    pieces = Pieces(model, placements(model, forms, model.regions, puzzle.walls))
    wall = shaded_by_regions(pieces)
    for region in model.each_region("each region has one shaded tetromino"):
        model.require(pieces.starting_in(region) == (1 if len(region) >= SIZE else 0))
    no_2x2(wall)
    same_kinds_apart(pieces, [(a, b) for a, b in pieces.contacts() if model.region_of[a] is not model.region_of[b]])
    connected_by_regions(wall, [region for region in model.regions if len(region) >= SIZE])
    return wall


def check(filled: Filled) -> Violations:
    yield from filled.connected(filled.shaded, "the shaded cells")
    yield from filled.no_2x2(filled.shaded)
    piece_at: dict[Cell, list[Cell]] = {}
    for region in filled.regions:
        piece = [cell for cell in region if cell in filled.shaded]
        if len(region) < SIZE:
            yield from filled.flagged("a region of under four cells is shaded", piece)
        elif len(piece) != SIZE or len(filled.groups(piece)) > 1:
            yield filled.broken("a region does not hold exactly one tetromino", region)
        else:
            piece_at |= dict.fromkeys(piece, piece)
    meeting = {(a[0], piece_at.get(other, a)[0]) for cell, a in piece_at.items() for other in filled.beside(cell)}
    for a, b in meeting:
        if a < b and letter_of(piece_at[a]) == letter_of(piece_at[b]):
            yield filled.broken("two pieces of one shape share an edge", piece_at[a] + piece_at[b])
    for a, b in filled.puzzle.walls:
        if b in piece_at.get(a, ()):
            yield filled.broken("a piece spans a drawn border", [a, b])


GENRE = Genre(
    "lits",
    "LITS",
    solutions.SHADING,
    "tetromino-letters",
    cells=(clues.HOLE, clues.TYPED_SHADED),
    needs=(clues.REGIONS,),
    allows=(clues.WALLS,),
    aliases=("Nuruomino",),
    wording=Wording(
        "Shade one tetromino in each outlined region. The shading is connected and fills no 2x2 block. Tetrominoes "
        "that are alike, even if turned or flipped, share no edge.",
        phrases=(
            "Tetrominoes of the same shape never touch along an edge, but may touch at corners.",
            "Cells on both sides of an internal border are not both shaded.",
            "Two cells that touch across an inner border are never both shaded.",
            "A region may have internal borders.",
            "The unshaded cells need not be connected.",
            "The four shapes need not all be used.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(
        [(4, 4), (3, 5)],
        "#",
        start=tiny.rooms(3, 4),
        more=tiny.one_more_wall,
        candidates=every.shadings_by_region(0, 4),
    ),
    puzzlink=Puzzlink("lits", link.ROOMS, link.OLD_FORMS),
    penpa_tag="lits",
)
