"""Castle Wall."""

from puzzlelens.kit import *
from solvers.genres.loops import yajilin

TINY_CLUES = ",".join(["#", *[colour + arrow for colour in "wbg" for arrow in f",,,{yajilin.TINY_ARROWS}".split(",")]])


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = single_loop(model, on_clues=False)
    for cell, text in model.clues():
        side_by_colour(loop, cell, text[0])
        count_steps(loop, cell, text[1:])
    return loop


def side_by_colour(loop: Loop, cell: Cell, colour: str) -> None:
    if colour != "g":
        with loop.model.rule("a white clue is inside the loop, and a black one outside"):
            loop.model.require(loop.inside[cell] == (colour == "w"))


def count_steps(loop: Loop, cell: Cell, arrow: str) -> None:
    if arrow:
        step = ARROWS[arrow[-1]]
        steps = loop.steps_along(moved(cell, step), step)
        loop.model.require(steps == int(arrow[:-1]), rule="an arrow counts the loop's steps along its way")


def check(filled: Filled) -> Violations:
    yield from yajilin.check_loop_around_clues(filled)
    yield from check_colours(filled)
    for cell, text in filled.clues():
        yield from check_step_count(filled, cell, text[1:])


def check_colours(filled: Filled) -> Violations:
    for (r, c), text in filled.printed.items():
        inside = "".join(filled.solution[r][:c]).count("N") % 2
        if text.startswith("b" if inside else "w"):
            rule = "a black cell is inside the loop" if inside else "a white cell is outside the loop"
            yield filled.broken(rule, [(r, c)])


def check_step_count(filled: Filled, cell: Cell, arrow: str) -> Violations:
    if arrow:
        way = "NESW"["^>v<".index(arrow[-1])]
        found = "".join(filled.along(filled.beyond(cell, STEPS[way]))).count(way)
        yield from filled.counted(found, arrow[:-1], "the length of the loop along an arrow", [cell])


GENRE = Genre(
    "castle-wall",
    "Castle Wall",
    solutions.LOOP,
    "loop-turns",
    cells=(clues.WALL_ARROW, clues.HOLE),
    counts=True,
    wording=Wording(
        "Draw one closed loop that steps between the centres of neighbouring cells and never visits a cell twice. It "
        "need not visit every cell. It avoids outlined cells. An outlined white cell lies inside the loop and a black "
        "one outside it. The number in such a cell counts the cell borders that the loop crosses, straight ahead of "
        "its arrow.",
        phrases=(
            "A number is the sum of the lengths of the segments that its arrow sees along its row or column.",
            "With a dot on each border that the loop crosses, an arrow points at as many dots as its number.",
            "The loop does not pass through a grey cell or a clue cell, and such a cell is no part of it.",
            "A grey cell may be inside the loop or outside it.",
            "Each numbered arrow counts the dots, if a dot is put on each border that the loop crosses.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, TINY_CLUES),
    puzzlink=Puzzlink("castle", link.WALL_ARROWS),
    penpa_tag="castlewall",
)
