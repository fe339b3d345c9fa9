"""Chocona."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model)
    rectangular(shaded)
    region_counts(shaded)
    return shaded


def check(filled: Filled) -> Violations:
    yield from check_rectangles(filled)
    yield from filled.region_counts(filled.shaded, "shaded cells")


def check_rectangles(filled: Filled, least_side: int = 1) -> Violations:
    for group in filled.groups(filled.shaded):
        height, width = (len(set(axis)) for axis in zip(*group, strict=True))
        if len(group) != height * width:
            yield filled.broken("a shaded group is no rectangle", group)
        elif min(height, width) < least_side:
            yield filled.broken("a rectangle is too thin", group)


GENRE = Genre(
    "chocona",
    "Chocona",
    solutions.SHADING,
    aliases=("Chocolate",),
    cells=(clues.ROOM_NUMBER,),
    needs=(clues.REGIONS,),
    counts=True,
    wording=Wording(
        "Shade some cells so that every connected group of shaded cells is a rectangle. Groups may cross region "
        "borders, and may touch at corners. A number is how many cells of its region are shaded, and its own cell may "
        "be one of them.",
        phrases=("A rectangle may extend over several regions.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="0,1,2,3", start=tiny.rooms(2, 3)),
    puzzlink=Puzzlink("chocona", link.ROOMS, link.ROOM_NUMBERS),
    penpa_tag="chocona",
)
