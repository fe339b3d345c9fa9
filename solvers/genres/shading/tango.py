"""Tango."""

from random import Random

from puzzlelens.kit import *
from solvers.genres.shading import binairo


def rules(model: Model, puzzle: Puzzle) -> Shading:
    black = binairo.rules(model, puzzle)
    for first, second, sign in model.each("edge_signs", "= joins cells that are alike, and × unlike ones"):
        model.require((black[first] == black[second]) == (sign == "="))
    return black


def check(filled: Filled) -> Violations:
    yield from binairo.check(filled)
    for first, second, sign in filled.puzzle.edge_signs:
        if sign != ("=" if filled[first] == filled[second] else "x"):
            yield filled.broken("a sign does not hold", [first, second])


def one_more_sign(rng: Random, puzzle: Puzzle) -> Keys:
    return {"edge_signs": (*puzzle.edge_signs, EdgeClue(*rng.choice(puzzle.grid.borders), rng.choice("=x")))}


GENRE = Genre(
    "tango",
    "Tango",
    solutions.DISCS,
    cells=(clues.BIT,),
    allows=(clues.EDGE_SIGNS,),
    parents=("binairo",),
    wording=Wording(
        f"{binairo.GENRE.wording.rules} Two cells with = between them have the same colour, and two cells with × "
        "between them have different colours.",
        phrases=(
            "No three adjacent circles in a row are the same.",
            "No more than two equal symbols follow one another in a row or column.",
            "No three consecutive cells of a row or column hold the same symbol.",
            "Half of the cells in every row and column are of each kind: there is the same number of both.",
            "Cells with a cross between them are of opposite kinds.",
            "At most two equal numbers may stand next to each other in a row or column.",
            "The two symbols may be suns and moons, or noughts and crosses.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(3, 3), (2, 4)], "B,W", more=one_more_sign),
)
