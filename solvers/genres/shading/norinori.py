"""Norinori."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model)
    dominoes_only(shaded)
    for region in model.each_region("each region has two shaded cells"):
        model.require(shaded.count(region) == 2)
    return shaded


def dominoes_only(shaded: Shading) -> None:
    model = shaded.model
    with model.rule("each shaded cell has exactly one shaded neighbour"):
        neighbour_counts(shaded, [1])


def check(filled: Filled) -> Violations:
    yield from check_dominoes(filled)
    for region in filled.regions:
        yield from filled.counted(
            len(filled.shaded.intersection(region)), 2, "the number of shaded cells in a region", region
        )


def check_dominoes(filled: Filled) -> Violations:
    for group in filled.groups(filled.shaded):
        yield from filled.counted(len(group), 2, "the size of a shaded group", group)


GENRE = Genre(
    "norinori",
    "Norinori",
    solutions.SHADING,
    cells=(clues.HOLE,),
    needs=(clues.REGIONS,),
    wording=Wording(
        "Shade exactly two cells in every region, so that each shaded cell shares an edge with exactly one other "
        "shaded cell. These dominoes may cross region borders, and may touch at corners.",
        phrases=(
            "No two dominoes share an edge.",
            "Each shaded cell touches exactly one other, and so the shaded cells form pairs.",
            "Every shaded cell is part of a domino of 1x2 or 2x1 cells.",
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny([(3, 3), (2, 5), (3, 4)], start=tiny.rooms(1, 2), candidates=every.shadings_by_region(1, 2, 3)),
    puzzlink=Puzzlink("norinori", link.ROOMS),
    penpa_tag="norinori",
)
