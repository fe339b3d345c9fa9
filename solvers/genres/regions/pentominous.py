"""Pentominous."""

from random import Random

from puzzlelens.kit import *

TINY_CLUES = "F,I,L,N,P,P,T,U,V,W,X,Y,Z"


def rules(model: Model, puzzle: Puzzle) -> Letters:
    return pentominoes(model).kinds


def pentominoes(model: Model) -> Pieces:
    cells = [] if len(model.cells) % 5 else model.cells
    rooms = {letter: [cell for cell in cells if model.certain.get(cell, letter) == letter] for letter in PENTOMINOES}
    options = (placements(model, {letter: forms_of(PENTOMINOES[letter])}, [room]) for letter, room in rooms.items())
    pieces = tiling(model, (one for some in options for one in some))
    same_kinds_apart(pieces)
    givens(pieces.kinds)
    for a, b in model.each("walls", "no piece spans a drawn border"):
        model.require(~pieces.joined(a, b))
    return pieces


def check(filled: Filled) -> Violations:
    for piece in filled.pieces:
        letter = filled[piece[0]]
        if len(piece) != 5 or letter_of(piece) != letter:
            yield filled.broken(f"touching cells marked {letter} are not one {letter} pentomino", piece)
    yield from filled.givens_kept()
    for a, b in filled.puzzle.walls:
        if b in filled.piece_of.get(a, ()):
            yield filled.broken("a piece spans a drawn border", [a, b])


def tiny_room(rng: Random, puzzle: Puzzle) -> Keys:
    holes = rng.sample(puzzle.grid.cells, len(puzzle.grid.cells) % 5)
    return {"cells": tiny.matrix(puzzle, dict.fromkeys(holes, "#"), "")}


GENRE = Genre(
    "pentominous",
    "Pentominous",
    solutions.PENTOMINOES,
    "contents",
    aliases=("Pentominous (Borders)",),
    cells=(clues.PENTOMINO, clues.HOLE),
    allows=(clues.WALLS,),
    wording=Wording(
        "Cut the grid into pieces of five cells. Pieces that are alike, even if turned or flipped, share no edge. A "
        "letter names the shape of the piece it lies in. No piece crosses a bold line or covers a black cell.",
        phrases=(
            "Pentominoes of the same shape never touch along an edge, but may touch at corners.",
            "A pentomino may contain more than one letter, or no letter.",
            "A given border separates two different regions.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(
        [(3, 5), (2, 5)],
        TINY_CLUES,
        start=tiny_room,
        more=tiny.one_more_wall,
        candidates=every.divisions(5, name=letter_of),
    ),
    puzzlink=Puzzlink("pentominous", link.PENTOMINO_LETTERS, link.WALLS),
    penpa_tag="pentominous",
)
