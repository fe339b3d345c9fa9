"""Moon or Sun."""

from puzzlelens.kit import *
from solvers.genres.loops._prose import LOOP


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = single_loop(model)
    by_night = {room[0]: model.unknown() for room in model.regions}
    night = {cell: by_night[room[0]] for cell, room in model.region_of.items()}
    for room in model.each_region("the loop passes through every region once, and visits a symbol there"):
        model.require(visits(loop, room, 1), loop.on.count(filter(model.printed.__contains__, room)) >= 1)
    for cell, symbol in model.clues("in a region the loop visits all moons and no sun, or all suns and no moon"):
        model.require(loop.on[cell] == night[cell] if symbol == "M" else loop.on[cell] != night[cell])
    crossings: dict[tuple[Cell, Cell], list[Fact]] = {}
    for a, b in model.region_borders:
        first, second = model.region_of[a][0], model.region_of[b][0]
        crossings.setdefault((first, second) if first < second else (second, first), []).append(loop.link(a, b))
    with model.rule("moon regions and sun regions alternate"):
        for (a, b), links in crossings.items():
            with model.when(any_of(links)):
                model.require(night[a] != night[b])
    return loop


def check(filled: Filled) -> Violations:
    yield from filled.one_loop()
    yield from filled.visits(1)
    met: dict[Cell, set[str]] = {}
    for room in filled.regions:
        symbols = {cell: filled.printed[cell] for cell in room if cell in filled.printed}
        kinds = {symbol for cell, symbol in symbols.items() if cell in filled.visited}
        met |= dict.fromkeys(room, kinds)
        if len(kinds) != 1:
            yield filled.broken("the loop visits both a moon and a sun in a region, or neither", room)
        missed = (cell for cell, symbol in symbols.items() if symbol in kinds and cell not in filled.visited)
        yield from filled.flagged("the loop visits only some of a region's moons or suns", missed)
    for cell, other in filled.links:
        if filled.region_of[cell] is not filled.region_of.get(other) and met[cell] == met.get(other):
            yield filled.broken("the loop visits the same symbol in two regions in succession", [cell, other])


GENRE = Genre(
    "moon-or-sun",
    "Moon or Sun",
    solutions.LOOP,
    aliases=("Moonsun",),
    cells=(clues.MOON_OR_SUN, clues.HOLE),
    needs=(clues.REGIONS,),
    wording=Wording(
        f"{LOOP} It need not visit every cell. It passes through every outlined region exactly once. In each region it "
        "visits all the moons and no sun, or all the suns and no moon, and at least one symbol. Along the loop, moon "
        "regions and sun regions alternate.",
        phrases=(
            "The loop never takes the same kind of clue in two consecutive regions.",
            "In a region with only suns or only moons, the loop passes through those clues.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, "M,S", start=tiny.both(tiny.rooms(2, 4, 4), tiny.one_in_each_room("MS"))),
    puzzlink=Puzzlink("moonsun", link.ROOMS, link.SUNS_AND_MOONS),
    penpa_tag="moon or sun",
)
