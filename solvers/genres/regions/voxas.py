"""Voxas."""

from random import Random

from puzzlelens.kit import *

_BARS = {(length, way): [[moved((0, 0), way, i) for i in range(length)]] for length in (2, 3) for way in (EAST, SOUTH)}
_AGREEMENTS = {"B": 0, "G": 1, "W": 2}


def rules(model: Model, puzzle: Puzzle) -> Pieces:
    bars = tiling(model, placements(model, _BARS))
    for a, b in model.each("walls", "a border separates two bars"):
        model.require(~bars.joined(a, b))
    for a, b, colour in model.each("edge_dots", "bars agree in length and direction as the dot between them says"):
        model.require(~bars.joined(a, b))
        for one in _BARS:
            fitting = [other for other in _BARS if (one[0] == other[0]) + (one[1] == other[1]) == _AGREEMENTS[colour]]
            for here, there in ((a, b), (b, a)):
                model.require((bars.kinds[here] == one).implies(bars.kinds[there].among(fitting)))
    return bars


def check(filled: Filled) -> Violations:
    for piece in filled.pieces:
        if len(piece) not in (2, 3) or min(len(set(axis)) for axis in zip(*piece, strict=True)) > 1:
            yield filled.broken("a piece is not a bar of two or three cells", piece)
    for a, b in {*filled.puzzle.walls, *((dot.first, dot.second) for dot in filled.puzzle.edge_dots)}:
        if b in filled.piece_of.get(a, ()):
            yield filled.broken("a bar lies across a border", [a, b])
    for a, b, colour in filled.puzzle.edge_dots:
        first, second = (filled.piece_of.get(cell, []) for cell in (a, b))
        level = [len({r for r, _ in piece}) == 1 for piece in (first, second)]
        shared = (len(first) == len(second)) + (level[0] == level[1])
        if not (first and second) or colour != "BGW"[shared]:
            yield filled.broken("two bars do not agree as the dot between them says", [a, b])


def _one_more_border(rng: Random, puzzle: Puzzle) -> Keys:
    border, colour = rng.choice(puzzle.grid.borders), rng.choice(["W", "G", "B", ""])
    dots = [EdgeClue(*border, colour)] if colour else []
    return {"walls": (*puzzle.walls, border), "edge_dots": (*puzzle.edge_dots, *dots)}


GENRE = Genre(
    "voxas",
    "Voxas",
    solutions.PIECES,
    cells=(clues.HOLE,),
    allows=(clues.WALLS, clues.WALL_DOTS),
    board=Board.DASHES,
    wording=Wording(
        "Divide the whole grid along its lines into rectangles of 1x2 and 1x3 cells. Every given border separates two "
        "of them. Across a white dot they have the same size and the same direction. Across a black dot they have "
        "neither. Across a grey dot they have either the same size or the same direction, but not both.",
        phrases=("The rectangles are bars.", "A border lies between two different pieces."),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(((3, 3), (3, 4), (2, 5)), more=_one_more_border, candidates=every.divisions(2, 3)),
    puzzlink=Puzzlink("voxas", link.DOTTED_WALLS),
)
