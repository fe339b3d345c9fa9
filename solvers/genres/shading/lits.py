"""LITS."""

from puzzlelens.kit import *

SIZE = 4
FORMS = {letter: forms_of(TETROMINOES[letter]) for letter in "LITS"}


def rules(model: Model, puzzle: Puzzle) -> Shading:
    pieces = Pieces(model, placements(model, FORMS, model.regions, puzzle.walls))
    wall = shaded_by_regions(pieces)
    for region in model.each_region("each region has one shaded tetromino"):
        model.require(pieces.starting_in(region) == (1 if len(region) >= SIZE else 0))
    no_2x2(wall)
    with model.rule("pieces of the same shape share no edge"):
        never_alike(pieces.kinds, model.region_borders)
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
    letters = {cell: letter_of(piece) for cell, piece in piece_at.items() if cell == piece[0]}
    firsts = ((piece_at[a][0], piece_at[b][0]) for a, b in filled.pairs(piece_at))
    for a, b in {(min(pair), max(pair)) for pair in firsts if pair[0] != pair[1]}:
        if letters[a] == letters[b]:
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
