"""Heyawake."""

from itertools import groupby, pairwise

from puzzlelens.kit import (
    Filled,
    Genre,
    Model,
    Puzzle,
    Puzzlink,
    Shading,
    Tiny,
    Violations,
    Wording,
    clues,
    connected,
    link,
    never_adjacent,
    region_counts,
    rows_and_columns,
    shading,
    solutions,
    tiny,
)


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model)
    never_adjacent(shaded)
    connected(~shaded)
    region_counts(shaded)
    with model.rule("no straight run of unshaded cells crosses two borders"):
        for line in rows_and_columns(puzzle.grid):
            borders = [i for i, (a, b) in enumerate(pairwise(line)) if model.region_of[a] is not model.region_of[b]]
            model.require(shaded.count(line[first : second + 2]) >= 1 for first, second in pairwise(borders))
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.apart(filled.shaded, filled.beside, "two shaded cells share an edge")
    yield from filled.connected(filled.unshaded, "the unshaded cells")
    yield from filled.region_counts(filled.shaded, "shaded cells")
    for _, line in filled.lines():
        for run in filled.runs(line, filled.unshaded):
            if len(list(groupby(run, filled.region_of.get))) > 2:
                yield filled.broken("a run of unshaded cells crosses two borders", run)


GENRE = Genre(
    "heyawake",
    "Heyawake",
    solutions.SHADING,
    aliases=("Heyawacky", "Heyawake (Irregular)"),
    cells=(clues.ROOM_NUMBER,),
    needs=(clues.REGIONS,),
    counts=True,
    wording=Wording(
        "Shade some cells so that no two shaded cells share an edge, and all unshaded cells are connected. A number "
        "is how many cells of its region are shaded, and its own cell may be one of them. No straight line of "
        "unshaded cells may cross two region borders."
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="0,1,2", start=tiny.rooms(3, 4)),
    puzzlink=Puzzlink("heyawake", link.ROOMS, link.ROOM_NUMBERS, aliases=("heyawacky",)),
    penpa_tag="heyawake",
)
