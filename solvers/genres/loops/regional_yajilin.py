"""Regional Yajilin."""

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = single_loop(model)
    loop.shaded = (~loop.on).named(("shaded cells", "unshaded cells"))
    never_adjacent(loop.shaded)
    region_counts(loop.shaded)
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_loop()
    yield from filled.flagged("a cell is neither shaded nor on the loop", filled.having("."))
    yield from filled.apart(filled.shaded, filled.beside, "two shaded cells share an edge")
    yield from filled.region_counts(filled.shaded, "shaded cells")


GENRE = Genre(
    "regional-yajilin",
    "Regional Yajilin",
    solutions.SHADED_LOOP,
    aliases=("Yajilin (Regions)", "Yajilin Regional"),
    cells=(clues.ROOM_NUMBER, clues.HOLE),
    needs=(clues.REGIONS,),
    counts=True,
    wording=Wording(
        f"{LOOP} Shade every cell that it does not visit. Shaded cells never share an edge. A number is how many cells "
        "of its outlined region are shaded. A cell with a number may be shaded or on the loop."
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, "0,1,1,2,3", start=tiny.rooms(2, 3, 4)),
    puzzlink=Puzzlink("yajilin-regions", link.ROOMS, link.ROOM_NUMBERS, aliases=("yajirin-regions",)),
    penpa_tag="regional yajilin",
)
