"""Numberlink."""

from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Lines:
    paths = paths_between(model)
    if puzzle.strict:
        model.require((paths.on[cell] for cell in model.cells), rule="every cell is used by a path")
    return paths


def check(filled: Filled) -> Violations:
    yield from filled.lines_meet()
    ends = filled.printed
    yield from filled.flagged("no path ends at a clue", (cell for cell in ends if len(filled.linked(cell)) != 1))
    yield from filled.flagged("a path ends or branches", (c for c in filled.visited - set(ends) if len(filled[c]) != 2))
    for path in filled.groups(filled.visited, filled.linked):
        if len({ends[cell] for cell in path if cell in ends}) != 1:
            yield filled.broken("a path does not join two equal clues", path)
    if filled.puzzle.strict:
        yield from filled.flagged("a cell is not used", set(filled.cells) - filled.visited)


def _one_more_pair(rng: Random, puzzle: Puzzle) -> Keys:
    free = every.empty(puzzle)
    pair = dict.fromkeys(rng.sample(free, min(2, len(free))), str(len(puzzle.clues) // 2 + 1))
    return {"cells": tiny.matrix(puzzle, puzzle.clues | pair, "")}


GENRE = Genre(
    "numberlink",
    "Numberlink",
    solutions.PATHS,
    aliases=("Arukone", "Flow Free", "Nanbarinku"),
    cells=(clues.PAIR, clues.HOLE),
    wording=Wording(
        "Join each pair of equal numbers or letters by a path that steps between the centres of neighbouring cells. "
        "Paths do not cross or share a cell, and run through no other clue. A path need not visit every cell.",
        phrases=(
            "Each clue has a partner or counterpart, and paths may turn or go straight.",
            "Lines may not pass through numbers.",
            "Paths may turn any number of times.",
            "A path may run beside itself or another.",
        ),
    ),
    stricter="Every cell is used by a path.",
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(((3, 3), (2, 4)), start=_one_more_pair, more=_one_more_pair, clues=2),
    puzzlink=Puzzlink(
        "numlin",
        link.NUMBER_LABELS,
        aliases=("numberlink",),
        otherwise=Puzzlink("arukone", link.LETTER_LABELS, link.Flag("e", "strict", False, without=True)),
    ),
    penpa_tag="numberlink",
)
