"""Nonogram."""

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Shading:
    shaded = shading(model)
    for line, runs in model.outside("the numbers beside a line are the lengths of its shaded runs, in order"):
        if "?" in runs:
            ones = symbols_where(model, {cell: {1: shaded[cell], ".": ~shaded[cell]} for cell in line})
            runs_add_up(ones, line, [run for run in runs if run])
        else:
            runs_in_order(shaded, line, runs)
    if puzzle.strict:
        for line, runs in zip(rows_and_columns(puzzle.grid), puzzle.left + puzzle.top, strict=True):
            if runs is None:
                model.require(shaded.count(line) == 0, rule="a line with no numbers has no shaded cell")
    return shaded


def check(filled: Filled) -> Violations:
    for line, runs in filled.outside():
        found, wanted = [len(run) for run in filled.runs(line, filled.shaded)], [run for run in runs if run]
        if len(found) != len(wanted) or any(
            run not in (length, "?") for length, run in zip(found, wanted, strict=True)
        ):
            yield filled.broken("the shaded runs of a line are not as its numbers say", line)
    if filled.puzzle.strict:
        blank = (cell for cell in filled.shaded if not (filled.puzzle.left[cell[0]] and filled.puzzle.top[cell[1]]))
        yield from filled.flagged("a line with no numbers has a shaded cell", blank)


GENRE = Genre(
    "nonogram",
    "Nonogram",
    solutions.SHADING,
    aliases=("Nonograms", "Paint by Numbers", "Picross", "Griddlers", "Hanjie", "Pic-a-Pix"),
    outside=clues.STACKS,
    counts=True,
    stricter="A line with no numbers has no shaded cell.",
    wording=Wording(
        "Shade some cells. The numbers beside a row or column are the lengths of its runs of shaded cells, in order, "
        "with at least one unshaded cell between two runs. A question mark is a run of unknown length.",
        phrases=(
            "The shaded cells often make a picture or an image.",
            (
                "Each number is a block of so many consecutive shaded cells, and blocks are separated by one or more "
                "empty cells."
            ),
        ),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(outside=((0,), (1,), (2,), (1, 1), ("?",), ("?", 1)), clues=5),
    puzzlink=Puzzlink("nonogram", link.RUNS_OF_EVERY_LINE),
    penpa_tag="nonogram",
)
