"""Shimaguni."""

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
    cells_where,
    clues,
    connected,
    link,
    region_counts,
    shading,
    solutions,
    tiny,
)


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model)
    region_counts(shaded)
    sizes = {region[0]: model.choice(range(1, len(region) + 1)) for region in model.regions}
    with model.rule("each region holds one group of shaded cells"):
        for region in model.regions:
            model.require(shaded.count(region) == sizes[region[0]].amount)
            connected(cells_where(model, {cell: shaded[cell] for cell in region}))
    borders = [(a, b) for a, b in puzzle.grid.borders if model.region_of[a] is not model.region_of[b]]
    model.require((~shaded[a] | ~shaded[b] for a, b in borders), rule="shaded cells of two regions share no edge")
    pairs = sorted({(model.region_of[a][0], model.region_of[b][0]) for a, b in borders})
    model.require((sizes[a] != sizes[b] for a, b in pairs), rule="neighbouring regions have groups of different sizes")
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.region_counts(filled.shaded, "shaded cells")
    for region in filled.regions:
        groups = filled.groups(filled.shaded.intersection(region))
        yield from filled.counted(len(groups), 1, "the number of groups in a region", region)
    for a, b in filled.grid.borders:
        first, second = filled.region_of[a], filled.region_of[b]
        if first is not second and {a, b} <= filled.shaded:
            yield filled.broken("shaded cells of two regions share an edge", [a, b])
        if first is not second and len(filled.shaded.intersection(first)) == len(filled.shaded.intersection(second)):
            yield filled.broken("neighbouring regions have groups of one size", [a, b])


GENRE = Genre(
    "shimaguni",
    "Shimaguni",
    solutions.SHADING,
    aliases=("Islands",),
    cells=(clues.ROOM_NUMBER,),
    needs=(clues.REGIONS,),
    counts=True,
    wording=Wording(
        "Shade one connected group of cells in every region. A number is the size of its region's"
        " group, and its own "
        "cell may be shaded. Shaded cells of different regions never share an edge. Two regions that share an edge "
        "have groups of different sizes.",
        phrases=(
            ("Neighbouring regions never have the same number of shaded cells."),
            "Every region has at least one shaded cell.",
            "Two shaded groups may not share a region border.",
        ),
        shaded=("island",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(cells="1,2,3", start=tiny.rooms(2, 3)),
    puzzlink=Puzzlink("shimaguni", link.ROOMS, link.ROOM_NUMBERS),
    penpa_tag="shimaguni",
)
