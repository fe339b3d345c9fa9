"""Araf."""

from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Division:
    known = {cell: int(text) for cell, text in model.certain.items() if text.isdigit()}
    empty = set(model.cells).difference(model.printed)
    steps = {cell: distances(cell, empty) for cell in model.printed}
    pieces = {cell: _piece_from(model, cell, known, steps) for cell in model.printed}
    patchwork = Patchwork(model, pieces.values())
    for root, piece in pieces.items():
        others = count(piece[cell] for cell in model.printed if cell != root)
        piece.grows_from(root)
        model.require(others <= 1, piece.used.implies(others >= 1))
    # These two follow from the rest, but are slow to find by search.
    model.require(total(piece.size for piece in pieces.values()) == len(model.cells))
    model.require(count(piece.used for piece in pieces.values()) == len(pieces) // 2)
    with model.rule("the area of a piece lies strictly between its two numbers"):
        for cell, number in model.numbers():
            model.require(pieces[cell].used.implies(pieces[cell].at_least(number + 1)))
            model.require(p[cell].implies(~p.at_least(number)) for root, p in pieces.items() if root != cell)
    return patchwork


def _piece_from(model: Model, root: Cell, known: dict[Cell, int], steps: dict[Cell, dict[Cell, int]]) -> FreePiece:
    """The piece in which this clue is the smaller one."""
    limits = {cell: known.get(cell, len(model.cells) + 1) - 1 for cell in model.printed if cell != root}
    limits = {cell: limit for cell, limit in limits.items() if limit > known.get(root, 0)}
    near, reach, most = steps[root], set[Cell](), 0
    for partner, limit in limits.items():
        apart = min((near[cell] + 1 for cell in neighbours(partner) if cell in near), default=limit)
        if apart < limit:
            reach.update(cell for cell, away in steps[partner].items() if away <= limit - 2)
            most = max(most, limit)
    reach.update(cell for cell, away in near.items() if away <= most - 2)
    return FreePiece(model, sorted(reach), most)


def check(filled: Filled) -> Violations:
    for piece in filled.pieces:
        texts = [filled.printed[cell] for cell in piece if cell in filled.printed]
        signs = [(int(text) > len(piece)) - (int(text) < len(piece)) for text in texts if text != "?"]
        yield from filled.counted(len(texts), 2, "the number of a piece's clues", piece)
        if len(texts) == 2 and (0 in signs or len(set(signs)) < len(signs)):
            yield filled.broken("the area of a piece is not strictly between its two numbers", piece)


def _pairs(rng: Random, puzzle: Puzzle) -> Keys:
    pairs = len(puzzle.grid.cells) // 7 + rng.randint(0, 1)
    texts = [*rng.choices("12345?", k=pairs), *rng.choices("56789?", k=pairs)]
    return {"cells": tiny.matrix(puzzle, dict(zip(rng.sample(puzzle.grid.cells, len(texts)), texts, strict=True)), "")}


GENRE = Genre(
    "araf",
    "Araf",
    solutions.PIECES,
    cells=(clues.CIRCLED_NUMBER, clues.HOLE),
    board=Board.DASHES,
    wording=Wording(
        "Divide the whole grid along its lines into connected pieces. Each piece holds exactly two numbers. Its area "
        "in cells lies strictly between them, and equals neither. A ? or an empty circle stands for any number.",
        phrases=(
            "The two numbers of a piece differ by at least 2.",
            "Its size is greater than the smaller number and less than the larger one.",
            "The bounds are exclusive.",
            "Each piece holds two circles.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(((3, 3), (2, 4)), "1,2,3,4,5,6,7,8,9", start=_pairs, clues=0),
    puzzlink=Puzzlink("araf", link.NUMBERS),
    penpa_tag="araf",
)
