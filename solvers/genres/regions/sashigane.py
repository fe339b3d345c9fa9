"""Sashigane."""

from puzzlelens.kit import *

BEND = (0, 0)


def rules(model: Model, puzzle: Puzzle) -> Division:
    pieces = division(model)
    towards_bend = symbols(model, dict.fromkeys(model.cells, (*DIRECTIONS, BEND)))
    with model.rule("every piece is an L that is one cell wide"):
        for cell in model.cells:
            for step in DIRECTIONS:
                other = moved(cell, step)
                leads, follows = towards_bend[cell] == step, towards_bend[other] == _back(step)
                model.require(leads.implies(towards_bend[other].among((step, BEND))))
                model.require(pieces.joined(cell, other) == (leads | follows))
            for one, other in AXES:
                one_leg = pieces.joined(cell, moved(cell, one)) != pieces.joined(cell, moved(cell, other))
                model.require((towards_bend[cell] == BEND).implies(one_leg))
    legs = {step: towards_bend.cells_with(_back(step)) for step in DIRECTIONS}
    for cell, text in model.clues():
        if text in ARROWS:
            end = ~pieces.joined(cell, moved(cell, _back(ARROWS[text])))
            model.require(towards_bend[cell] == ARROWS[text], end, rule="an arrow is an end, and points to the bend")
            continue
        model.require(towards_bend[cell] == BEND, rule="a circle lies on a bend")
        if text.isdigit():
            area = 1 + total(run_from(cell, step, legs[step], most=int(text)) for step in DIRECTIONS)
            model.require(area == int(text), rule="a number is the area of its L")
    return pieces


def _back(step: Step) -> Step:
    return -step[0], -step[1]


def check(filled: Filled) -> Violations:
    bends: dict[Cell, Cell] = {}
    for piece in filled.pieces:
        for cell in piece:
            legs = {way: len(filled.beyond(cell, step, piece)) for way, step in STEPS.items()}
            ways = "".join(way for way in legs if legs[way])
            if ways in ("NE", "ES", "SW", "NW") and sum(legs.values()) + 1 == len(piece):
                bends |= dict.fromkeys(piece, cell)
        if piece[0] not in bends:
            yield filled.broken("a piece is not an L that is one cell wide", piece)
    for cell, text in filled.clues():
        piece = filled.piece_of[cell]
        if text in ARROWS:
            is_end = sum(other in piece for other in filled.beside(cell)) == 1
            if not is_end or bends.get(cell, cell) not in filled.beyond(cell, ARROWS[text]):
                yield filled.broken("an arrow is not an end that points to its bend", [cell])
        elif bends.get(cell) != cell:
            yield filled.broken("a circle is not on a bend", [cell])
        else:
            yield from filled.counted(len(piece), text, "the area of an L", piece)


GENRE = Genre(
    "sashigane",
    "Sashigane",
    solutions.PIECES,
    cells=(clues.CIRCLED_NUMBER, clues.POINTER, clues.HOLE),
    board=Board.DASHES,
    counts=True,
    wording=Wording(
        "Divide the whole grid along its lines into L shapes that are one cell wide. A circle lies on the bend of an "
        "L, and a number in it is the area of that L. An arrow lies on an end of an L, and points towards its bend. An "
        "L may hold several clues or none.",
        phrases=(
            "Each leg is at least two cells long.",
            "Every piece is L-shaped.",
            "An L need not hold a circle or an arrow.",
            "A circle is at the corner of its L, and an arrow at an end points to that corner.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(((3, 3), (2, 4)), "?,?,3,4,5,6,^,>,v,<", clues=2, candidates=every.divisions(3, 4, 5)),
    puzzlink=Puzzlink("sashigane", link.BENDS_AND_ENDS),
)
