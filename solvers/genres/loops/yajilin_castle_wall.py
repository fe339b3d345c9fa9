"""Yajilin (Castle Wall)."""

from puzzlelens.kit import *
from solvers.genres.loops import castle_wall, yajilin


def rules(model: Model, puzzle: Puzzle) -> Loop:
    loop = yajilin.loop_among_shades(model)
    for cell, text in model.clues():
        castle_wall.side_by_colour(loop, cell, text[0])
        counting = yajilin.count_shades if text[0] == "g" else castle_wall.count_steps
        counting(loop, cell, text[1:])
    return loop


def check(filled: Filled) -> Violations:
    yield from yajilin.check_loop_around_clues(filled)
    yield from yajilin.check_shades(filled)
    yield from castle_wall.check_colours(filled)
    for cell, text in filled.clues():
        counting = yajilin.check_shade_count if text[0] == "g" else castle_wall.check_step_count
        yield from counting(filled, cell, text[1:])


GENRE = Genre(
    "yajilin-castle-wall",
    "Yajilin (Castle Wall)",
    solutions.SHADED_LOOP,
    "first-shaded",
    cells=(clues.WALL_ARROW, clues.HOLE),
    parents=("yajilin", "castle-wall"),
    counts=True,
    wording=Wording(
        "Draw one closed loop that steps between the centres of neighbouring cells and never visits a cell twice. "
        "Shade each empty cell that the loop misses. Shaded cells share no edge, and the loop avoids outlined cells. "
        "An outlined white cell lies inside the loop and a black one outside it. The number in such a cell counts the "
        "cell borders that the loop crosses, straight ahead of its arrow. A grey cell may lie on either side, and "
        "counts the shaded cells that its arrow points at.",
        phrases=(
            "The loop does not pass through a grey cell or a clue cell, and such a cell is no part of it.",
            "A grey cell may be inside the loop or outside it.",
            "Each numbered arrow counts the dots, if a dot is put on each border that the loop crosses.",
            "A shaded cell need not have an arrow that points at it.",
        ),
        shaded=("unused cell",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(tiny.LOOP_SIZES, castle_wall.TINY_CLUES),
)
