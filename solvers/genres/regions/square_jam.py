"""Square Jam."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Pieces:
    known = {cell: int(text) for cell, text in model.certain.items() if text.isdigit()}
    pieces = tiling(
        model,
        (
            square
            for side in range(1, min(puzzle.rows, puzzle.cols) + 1)
            for square in placements(
                model, {side: [Grid(side, side).cells]}, [[c for c in model.cells if known.get(c, side) == side]]
            )
        ),
    )
    inside = set(model.cells)
    for a, b, c, d in filter(inside.issuperset, blocks(model.grid)):
        joins = (pieces.joined(*pair) for pair in ((a, b), (a, c), (b, d), (c, d)))
        model.require(any_of(joins), rule="four squares never meet at one point")
    for cell, number in model.numbers("a number is the side of its square"):
        model.require(pieces.kinds[cell] == number)
    return pieces


def check(filled: Filled) -> Violations:
    for piece in filled.pieces:
        rows, cols = (len(set(axis)) for axis in zip(*piece, strict=True))
        if rows != cols or rows * cols != len(piece):
            yield filled.broken("a piece is not a square", piece)
    for r, c in filled.cells:
        block = [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
        if len({filled.piece_of[cell][0] for cell in block if cell in filled.piece_of}) == 4:
            yield filled.broken("four squares meet at one point", block)
    for cell, number in filled.numbers():
        piece = filled.piece_of[cell]
        yield from filled.counted(len({r for r, _ in piece}), number, "the side of a square", piece)


def _squares(puzzle: Puzzle) -> list[Matrix]:
    """Every way to cut the grid into squares."""

    def cuts(left: list[Cell], names: dict[Cell, str]) -> list[Matrix]:
        if not left:
            return [tiny.matrix(puzzle, names, "#")]
        squares = ([moved(left[0], at) for at in Grid(side, side).cells] for side in range(1, puzzle.rows + 1))
        name = str(len(set(names.values())))
        return [
            cut
            for square in filter(set(left).issuperset, squares)
            for cut in cuts([cell for cell in left if cell not in square], names | dict.fromkeys(square, name))
        ]

    return cuts(every.inner(puzzle), {})


GENRE = Genre(
    "square-jam",
    "Square Jam",
    solutions.PIECES,
    cells=(clues.NUMBER, clues.UNKNOWN, clues.HOLE),
    board=Board.DASHES,
    counts=True,
    wording=Wording(
        "Divide the whole grid along its lines into squares. Four squares never meet at one point. A number is the "
        "side length of the square that it lies in. A square may hold several numbers or none.",
        phrases=(
            "No four squares share a corner.",
            "Borders never cross in a four-way junction.",
            "A number is the width of its square, not the area.",
            "Squares of the same size may touch.",
            "Region borders never meet four at a point.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(((3, 5), (4, 5), (3, 6)), "1,1,2,2,3,4", clues=2, candidates=_squares),
    puzzlink=Puzzlink("squarejam", link.NUMBERS),
    penpa_tag="squarejam",
)
