"""Shimaguni."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model)
    region_counts(shaded)
    given = {model.region_of[cell][0]: [int(text)] for cell, text in model.certain.items() if text.isdigit()}
    sizes = {region[0]: model.choice(given.get(region[0], range(1, len(region) + 1))) for region in model.regions}
    with model.rule("each region holds one group of shaded cells"):
        for region in model.regions:
            size = sizes[region[0]]
            model.require(shaded.count(region) == size.amount, size != 0)
            if len(region) > 1:
                connected(shaded.within(region))
    with model.rule("shaded cells of two regions share no edge"):
        count_in_each(~shaded, model.region_borders, least=1)
    firsts = ((model.region_of[a][0], model.region_of[b][0]) for a, b in model.region_borders)
    pairs = sorted({(a, b) if a < b else (b, a) for a, b in firsts})
    model.require((sizes[a] != sizes[b] for a, b in pairs), rule="neighbouring regions have groups of different sizes")
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.region_counts(filled.shaded, "shaded cells")
    for region in filled.regions:
        groups = filled.groups(filled.shaded.intersection(region))
        yield from filled.counted(len(groups), 1, "the number of groups in a region", region)
    sizes = {region[0]: len(filled.shaded.intersection(region)) for region in filled.regions}
    for a, b in filled.pairs(filled.region_of):
        if (first := filled.region_of[a]) is not (second := filled.region_of[b]):
            if a in filled.shaded and b in filled.shaded:
                yield filled.broken("shaded cells of two regions share an edge", [a, b])
            if sizes[first[0]] == sizes[second[0]]:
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
        "Shade one connected group of cells in every region. A number is the size of its region's group, and its own "
        "cell may be shaded. Shaded cells of different regions never share an edge. Two regions that share an edge "
        "have groups of different sizes.",
        phrases=(
            "Neighbouring regions never have the same number of shaded cells.",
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
