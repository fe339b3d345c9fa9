"""Stitches."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Lines:
    stitches = lines(model)
    seams: dict[tuple[int, int], list[Fact]] = {}
    inner = []
    for (a, b), stitched in stitches.links.items():
        first, second = puzzle.regions[a[0]][a[1]], puzzle.regions[b[0]][b[1]]
        if first == second:
            inner.append(stitched)
        else:
            seams.setdefault((first, second) if first < second else (second, first), []).append(stitched)
    model.require(count(inner) == 0, rule="a stitch joins two different regions")
    with model.clue("stitches", rule="two neighbouring regions are joined by the given number of stitches"):
        model.require(count(seam) == (puzzle.stitches or 1) for seam in seams.values())
    with model.rule("a cell has at most one stitch"):
        stitches.limit_exits(1)
    line_counts(stitches.on)
    return stitches


def check(filled: Filled) -> Violations:
    filled.expect("NESW.")
    yield from filled.lines_meet()
    seams: dict[tuple[Cell, Cell], list[Cell]] = {}
    stitched: Counter[tuple[Cell, Cell]] = Counter()
    links = set(filled.links)
    for a, b in filled.pairs(filled.region_of):
        first, second = filled.region_of[a][0], filled.region_of[b][0]
        if first != second:
            pair = (first, second) if first < second else (second, first)
            seams.setdefault(pair, []).extend((a, b))
            if (a, b) in links:
                stitched[pair] += 1
        elif (a, b) in links:
            yield filled.broken("a stitch lies within one region", [a, b])
    for pair, seam in seams.items():
        wanted = filled.puzzle.stitches or 1
        yield from filled.counted(stitched[pair], wanted, "the number of stitches between two regions", seam)
    yield from filled.line_counts(filled.visited, "stitched cells")


def _sometimes_two(rng: Random, puzzle: Puzzle) -> Keys:
    return {"stitches": rng.choice((None, None, 2))}


def _candidates(puzzle: Puzzle) -> Iterator[Matrix]:
    return (one for one in every.links(puzzle) if all(len(exits) == 1 for row in one for exits in row))


GENRE = Genre(
    "stitches",
    "Stitches",
    solutions.STITCHES,
    cells=(clues.HOLE,),
    outside=clues.COUNTS,
    needs=(clues.REGIONS,),
    allows=(clues.STITCHES,),
    counts=True,
    wording=Wording(
        "Draw stitches, each joining two neighbouring cells of different outlined regions. A cell is used by at most "
        "one stitch. Any two regions that share an edge are joined by exactly one stitch, or by as many as are given. "
        "A number outside the grid is how many cells of its row or column are used by stitches.",
        phrases=(
            "Each stitch crosses a region border, and connects the two regions.",
            "Each end of a stitch is a hole, and the numbers count the holes in their line.",
            "No two stitches share a hole.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(
        ((3, 3), (2, 4)),
        outside=(0, 1, 2, 3, 4),
        start=tiny.both(tiny.rooms(2, 3), _sometimes_two),
        candidates=_candidates,
    ),
)
