"""Aqre."""

from puzzlelens.kit import *

TOO_LONG = 4


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model)
    region_counts(shaded)
    connected(shaded)
    with model.rule("no four cells in succession are all shaded or all unshaded"):
        never_in_succession(shaded, TOO_LONG)
        never_in_succession(~shaded, TOO_LONG)
    return shaded


def check(filled: Filled) -> Violations:
    yield from filled.connected(filled.shaded, "the shaded cells")
    yield from filled.region_counts(filled.shaded, "shaded cells")
    for _, line in filled.lines():
        text = "".join(filled.along(line))
        if "####" in text or "...." in text:
            for run in filled.runs(line, filled.shaded) + filled.runs(line, filled.unshaded):
                yield from filled.flagged("four cells in succession are alike", run if len(run) > 3 else ())


GENRE = Genre(
    "aqre",
    "Aqre",
    solutions.SHADING,
    cells=(clues.ROOM_NUMBER,),
    needs=(clues.REGIONS,),
    counts=True,
    wording=Wording(
        "Shade some cells so that all shaded cells are connected. No row or column has four shaded cells in "
        "succession, or four unshaded cells. A number is how many cells of its region are shaded, and its own cell may "
        "be one of them.",
        phrases=(
            "No run of shaded or of unshaded cells is longer than three, across or down.",
            "At most three consecutive cells of a row or column have the same colour.",
            "Region borders do not interrupt a run.",
            "Regions with no number may hold any number of shaded cells.",
            "A run of more than three shaded or unshaded cells exists nowhere, horizontally or vertically.",
            "The unshaded cells need not be connected.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny([(2, 5), (4, 2), (1, 7)], "0,1,2,3", start=tiny.rooms(2, 3)),
    puzzlink=Puzzlink("aqre", link.Flag("b"), link.ROOMS, link.ROOM_NUMBERS),
    penpa_tag="aqre",
)
