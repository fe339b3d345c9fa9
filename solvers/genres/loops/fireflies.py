"""Fireflies. The puzzle's cells are the points of the printed grid."""

from puzzlelens.kit import *

NOWHERE = (0, 0)
_WAYS = {"^": "N", ">": "E", "v": "S", "<": "W"}


def rules(model: Model, puzzle: Puzzle) -> Lines:
    beams, circles = lines(model), model.printed
    ways = (*DIRECTIONS, NOWHERE) if circles else (NOWHERE,)
    onward = symbols(model, {cell: DIRECTIONS if cell in circles else ways for cell in model.cells})
    most = min(len(model.cells), max((int(text[:-1] or 0) for text in circles.values()), default=0))
    turns_left = symbols(model, dict.fromkeys(model.cells, (*range(most + 1), None)))
    for cell, text in model.clues("a line starts at the dot, and turns as often as the number says"):
        model.require(onward[cell] == ARROWS[text[-1]], turns_left[cell] == (int(text[:-1]) if text[:-1] else None))
    for cell in model.cells:
        if cell not in circles:
            with model.rule("a line goes on until it meets a circle, and never branches or meets another"):
                model.require((onward[cell] != NOWHERE).implies(beams.exits(cell) == 2))
                model.require((onward[cell] == NOWHERE).implies(beams.exits(cell) == 0))
        for step in DIRECTIONS:
            other = moved(cell, step)
            leaves, arrives = onward[cell] == step, onward[other] == (-step[0], -step[1])
            model.require(beams.link(cell, other) == (leaves | arrives))
            model.require(~leaves | ~arrives, rule="no line ends at a dot")
            with model.when(leaves):
                if other in circles:
                    model.require(turns_left[cell].among((0, None)))
                elif other in onward:
                    here, there, straight = turns_left[cell], turns_left[other], onward[other] == step
                    model.require(straight.implies(here == there), straight | related(here, there, _one_fewer))
    with model.rule("the lines connect all the circles"):
        one_network(model, {cell: beams.on[cell] for cell in model.cells}, beams.links)
    return beams


def _one_fewer(before: int | None, after: int | None) -> bool:
    return after == (None if before is None else before - 1)


def check(filled: Filled) -> Violations:
    faults = list(filled.lines_meet())
    loose = (cell for cell in filled.visited if cell not in filled.printed and len(filled[cell]) != 2)
    faults += filled.flagged("a line ends, branches or meets another", loose)
    faults += filled.flagged("a cell is shaded", filled.shaded)
    faults += filled.flagged("no line leaves a dot", (c for c, t in filled.clues() if _WAYS[t[-1]] not in filled[c]))
    yield from faults
    if faults:
        return
    steps = 0
    for cell, text in filled.clues():
        path = [cell, filled.beyond(cell, STEPS[_WAYS[text[-1]]])[0]]
        while path[-1] not in filled.printed:
            path += [other for other in filled.linked(path[-1]) if other != path[-2]]
        if filled.beyond(path[-1], ARROWS[filled.printed[path[-1]][-1]])[:1] == [path[-2]]:
            yield filled.broken("a line ends at a dot", path)
        turns = sum(filled[other] not in ("NS", "EW") for other in path[1:-1])
        yield from filled.counted(turns, text[:-1] or "?", "the number of a line's turns", path)
        steps += len(path) - 1
    if 2 * steps < sum(len(filled[cell]) for cell in filled.visited):
        yield filled.broken("a line starts at no dot")
    for part in sorted(filled.groups(filled.visited, filled.linked), key=len)[:-1]:
        yield filled.broken("the circles are not all connected", part)


GENRE = Genre(
    "fireflies",
    "Fireflies",
    solutions.NETWORK,
    aliases=("Hotaru Beam", "Firefly"),
    cells=(clues.FIREFLY,),
    board=Board.POINTS,
    wording=Wording(
        "From the dot of every circle, draw a line along the grid lines that ends at a circle, which may be its own. A "
        "line never ends at a dot. Lines do not cross, branch or touch each other, and pass through no circle. A "
        "number is how many times its circle's own line turns. The lines connect all the circles into one network.",
        phrases=(
            "A line never ends on the side of a circle that has the dot.",
            "A number counts the bends of the line that starts at its dot.",
            "Several lines may end at one circle.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(((3, 3), (2, 4)), ",".join(number + way for number in ("", "0", "1", "2", "3") for way in _WAYS)),
    puzzlink=Puzzlink("firefly", link.POINTERS),
    penpa_tag="firefly (hotaru beam)",
)
