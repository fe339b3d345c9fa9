"""Star Battle."""

from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    assert puzzle.stars is not None
    stars = shading(model, ("stars", "empty cells"))
    never_touching(stars)
    with model.clue("stars"):
        with model.rule("each row and each column has the given number of stars"):
            model.require(stars.count(line) == puzzle.stars for line in rows_and_columns(puzzle.grid))
        for region in model.each_region("each region has the given number of stars"):
            model.require(stars.count(region) == puzzle.stars)
    return stars


def check(filled: Filled) -> Violations:
    yield from filled.apart(filled.shaded, filled.around, "stars touch")
    for name, cells in [*filled.lines(), *[("region", region) for region in filled.regions]]:
        found = len(filled.shaded.intersection(cells))
        yield from filled.counted(found, str(filled.puzzle.stars), f"the number of stars in a {name}", cells)


def _regions(rng: Random, puzzle: Puzzle) -> Keys:
    return tiny.rooms(puzzle.rows)(rng, puzzle) | {"stars": 1}


GENRE = Genre(
    "star-battle",
    "Star Battle",
    solutions.STARS,
    "first-shaded",
    aliases=("Two Not Touch",),
    cells=(clues.HOLE,),
    needs=(clues.REGIONS, clues.STARS),
    wording=Wording(
        "Put the same given number of stars in each row, each column and each outlined region. Stars do not touch, not "
        "even at a corner.",
        phrases=("Each row has the same number of stars.",),
        shaded=("star",),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(4, 4), (5, 5)], "#", start=_regions, candidates=every.shadings_by_region(1)),
    puzzlink=Puzzlink("starbattle", link.STARS, link.ROOMS),
    penpa_tag="starbattle",
)
