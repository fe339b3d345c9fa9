"""Kakuro."""

from collections.abc import Container, Iterator
from functools import cache
from itertools import combinations, filterfalse
from random import Random

from puzzlelens.kit import *

DIGITS = range(1, 10)


def rules(model: Model, puzzle: Puzzle) -> Numbers:
    options = {cell: set(DIGITS) for cell in model.cells if cell not in model.printed}
    sums = [one for cell, clue in model.certain.items() for one in _runs(options, cell, clue)]
    _narrow(options, sums)
    digits = symbols(model, {cell: sorted(own) for cell, own in options.items()})
    with model.rule("no digit repeats in a run"):
        for run in stretches(puzzle.grid, options):
            all_different(digits, run)
    for run, digit_sets in sums:
        one_multiset(digits, run, digit_sets)
    for cell, clue in () if model.is_sure else model.clues("the digits of a run differ, and add up to its clue"):
        for run, digit_sets in _runs(options, cell, clue):
            one_multiset(digits, run, digit_sets)
    return digits


def _narrow(options: dict[Cell, set[int]], sums: list[tuple[list[Cell], list[tuple[int, ...]]]]) -> None:
    """Leaves each cell the digits that its sums allow. Those with few sets of digits come first."""
    for run, digit_sets in sorted(sums, key=lambda one: len(one[1])):
        domains = list(map(options.__getitem__, run))
        for domain in domains:
            if len(domain) < len(DIGITS):
                digit_sets = list(filterfalse(domain.isdisjoint, digit_sets))
        possible = set().union(*digit_sets)
        for domain in domains:
            domain.intersection_update(possible)


def _runs(white: Container[Cell], cell: Cell, clue: str) -> Iterator[tuple[list[Cell], list[tuple[int, ...]]]]:
    """The runs that a clue gives the sums of, each with the sets of digits that have that sum."""
    for (down, right), text in zip((SOUTH, EAST), clue.split("/"), strict=True):
        if text:
            run, (r, c) = [], cell
            while (following := (r := r + down, c := c + right)) in white:
                run.append(following)
            yield run, _digit_sets(len(run)).get(int(text), [])


@cache
def _digit_sets(size: int) -> dict[int, list[tuple[int, ...]]]:
    by_sum: dict[int, list[tuple[int, ...]]] = {}
    for digits in combinations(DIGITS, size):
        by_sum.setdefault(sum(digits), []).append(digits)
    return by_sum


def check(filled: Filled) -> Violations:
    white = set(filled.cells).difference(filled.printed)
    filled.expect(DIGITS, white)
    filled.expect("#", filled.printed)
    for _, line in filled.lines():
        for run in filled.runs(line, white):
            yield from filled.no_repeats(run, "run")
    for cell, clue in filled.clues():
        for way, wanted in zip("SE", clue.split("/"), strict=True):
            if wanted:
                run = filled.beyond(cell, STEPS[way], white)
                yield from filled.counted(sum(map(int, filled.along(run))), wanted, "the sum of a run", [cell, *run])


def _blocks(rng: Random, puzzle: Puzzle) -> Keys:
    sums = ["#", "#", *["/".join(rng.choice(["", str(rng.randint(0, 20))]) for _ in "SE") for _ in range(4)]]
    white = rng.choice([[(1, 1), (1, 2), (2, 1)], [(1, 1), (1, 2), (1, 3)], [(0, 0), (2, 1), (2, 3)]])
    heads = {(r, c): rng.choice(sums) for r, c in puzzle.grid.cells if {(r + 1, c), (r, c + 1)} & set(white)}
    return {"cells": tiny.matrix(puzzle, heads | dict.fromkeys(white, ""), "#")}


GENRE = Genre(
    "kakuro",
    "Kakuro",
    solutions.NUMBERS,
    "dotted-contents",
    cells=(clues.RUN_SUMS, clues.HOLE, clues.TYPED_DIGIT),
    counts=True,
    largest_count=45,
    aliases=("Cross Sums",),
    wording=Wording(
        "Write a digit from 1 to 9 in each white cell. A run of white cells repeats no digit, and adds up to the "
        "number to its left or above it.",
        phrases=(
            "A sum sees as far as the next black or grey cell.",
            "No digit repeats within a block or a cage.",
            "A clue does not reach through a black cell.",
        ),
    ),
    rules=rules,
    check=check,
    tiny=Tiny(
        [(3, 4)],
        start=_blocks,
        candidates=lambda puzzle: every.fillings(puzzle, every.empty(puzzle), "123456789", default="#"),
    ),
    puzzlink=Puzzlink("kakuro", link.RUN_SUMS, margin=1),
    penpa_tag="kakuro",
)
