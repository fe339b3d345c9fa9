"""Japanese Sums."""

from collections.abc import Iterator
from typing import Any

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Symbols[Any]:
    numbers: Symbols[Any] = symbols(model, dict.fromkeys(model.cells, ("#", *puzzle.numbers)))
    for cell, text in model.clues():
        model.require(numbers[cell] == ("#" if text == "B" else int(text)))
    with model.rule("no number repeats in a row or column"):
        for line in rows_and_columns(puzzle.grid):
            all_different(numbers, line, but="#")
    for line, sums in model.outside("the numbers beside a line are the sums of its runs, in order"):
        runs_add_up(numbers, line, () if sums == (0,) and 0 not in puzzle.numbers else sums)
    return numbers


def check(filled: Filled) -> Violations:
    filled.expect(("#", *filled.puzzle.numbers))
    yield from filled.givens_kept({"B": "#"})
    for name, line in filled.lines():
        yield from filled.no_repeats(filled.unshaded.intersection(line), name)
    for line, sums in filled.outside():
        found = [sum(filled.values(run)) for run in filled.runs(line, filled.unshaded)]
        wanted = [one for one in sums if one or 0 in filled.puzzle.numbers]
        if len(found) != len(wanted) or any(one not in (got, "?") for got, one in zip(found, wanted, strict=True)):
            yield filled.broken("the sums of a line are not as its numbers say", line)


def fillings(puzzle: Puzzle) -> Iterator[Matrix]:
    return every.fillings(puzzle, puzzle.grid.cells, ["#", *map(str, puzzle.numbers)])


GENRE = Genre(
    "japanese-sums",
    "Japanese Sums",
    solutions.NUMBERS_OR_BLACK,
    aliases=("Japanische Summen",),
    cells=(clues.NUMBER, clues.SHADED),
    outside=clues.STACKS,
    needs=(clues.RANGE,),
    wording=Wording(
        "Write numbers of the given range in some cells, so that no number repeats in a row or a column, and shade the "
        "other cells. The numbers beside a row or column are the sums of its runs of numbers, in order, with at least "
        "one shaded cell between two runs. A run may be a single cell. A question mark is a run of unknown sum.",
        phrases=("Empty cells separate the groups of neighbouring numbers, at least one between two groups.",),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(
        [(2, 3)],
        "1,B",
        outside=((0,), (1,), (3,), (1, 2), ("?",), ("?", 1)),
        start=lambda rng, puzzle: {"numbers": rng.choice([(1, 2), (0, 1)])},
        candidates=fillings,
    ),
    puzzlink=Puzzlink("japanesesums", link.NUMBER_RANGE, link.RUNS, link.GIVEN_NUMBERS),
    penpa_tag="japanese sums",
)
