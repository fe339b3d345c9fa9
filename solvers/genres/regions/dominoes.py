"""Dominoes."""

from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement
from random import Random

from puzzlelens.kit import *


def rules(model: Model, puzzle: Puzzle) -> Symbols[str]:
    halves: dict[Cell, dict[str, Fact]] = {cell: {} for cell in model.cells}
    numbers = {cell: int(text) for cell, text in model.printed.items()}
    wanted = Counter(puzzle.dominoes or combinations_with_replacement(sorted(set(numbers.values())), 2))
    holds = {cell: model.holds("cells", *cell) for cell in numbers}
    found: dict[tuple[int, ...], list[Fact]] = {domino: [] for domino in wanted}
    for a, b in (pair for pair in puzzle.grid.borders if pair[0] in halves and pair[1] in halves):
        there, back = "EW" if a[0] == b[0] else "SN"
        halves[a][there] = halves[b][back] = model.unknown()
        as_printed = halves[a][there] & holds[a] & holds[b]
        found.setdefault(tuple(sorted((numbers[a], numbers[b]))), []).append(as_printed)
    all_hold = model.plain(all_of(holds.values()))
    with model.clue("dominoes", rule="each domino of the set appears exactly once"):
        model.require(2 * wanted.total() == len(numbers))
        for domino, places in found.items():
            copies = wanted[domino[0], domino[1]]
            model.require(count(places) <= copies, all_hold.implies(count(places) >= copies))
    return symbols_where(model, halves)


def check(filled: Filled) -> Violations:
    filled.expect("NESW")
    if faults := list(filled.lines_meet()):
        yield from (filled.broken("a cell is not half of a domino", fault.cells) for fault in faults)
        return
    pips = {cell: int(text) for cell, text in filled.printed.items()}
    left = Counter(filled.puzzle.dominoes or {(a, b) for a in set(pips.values()) for b in set(pips.values()) if a <= b})
    for domino in filled.groups(filled.cells, filled.linked):
        low, high = sorted(pips[cell] for cell in domino)
        left[low, high] -= 1
        if left[low, high] < 0:
            yield filled.broken(f"the domino {low}-{high} appears too often", domino)
    for low, high in +left:
        yield filled.broken(f"the domino {low}-{high} is missing")


def _tilings(puzzle: Puzzle) -> list[Matrix]:
    def cuts(left: list[Cell]) -> list[dict[Cell, str]]:
        pairs = [{left[0]: way, moved(left[0], STEPS[way]): back} for way, back in ("EW", "SN")] if left else []
        fitting = (pair for pair in pairs if pair.keys() <= set(left))
        return [pair | rest for pair in fitting for rest in cuts([c for c in left if c not in pair])] if left else [{}]

    return [tiny.matrix(puzzle, halves, "#") for halves in cuts(every.inner(puzzle))]


def _laid_out(rng: Random, puzzle: Puzzle) -> Keys:
    """The whole set, if that fits the grid, and otherwise a list."""
    size = len(puzzle.grid.cells) // 2
    whole = list(combinations_with_replacement(range(min(puzzle.rows, puzzle.cols)), 2))
    dominoes = rng.sample(whole, size) if len(whole) == size else rng.choices(whole, k=size)
    places = replace(puzzle, **tiny.plates(rng, puzzle)).region_cells
    numbers = {
        cell: str(half)
        for place, domino in zip((place for place in places if len(place) == 2), dominoes, strict=True)
        for cell, half in zip(rng.sample(place, 2), domino, strict=True)
    }
    return {"cells": tiny.matrix(puzzle, numbers, "#"), "dominoes": () if len(whole) == size else tuple(dominoes)}


GENRE = Genre(
    "dominoes",
    "Dominoes",
    solutions.DOMINOES,
    aliases=("Domino Search", "Domino Hunt", "Dominosa", "Dominos"),
    cells=(clues.EVERY_NUMBER, clues.HOLE),
    allows=(clues.DOMINOES,),
    board=Board.DASHES,
    full=True,
    wording=Wording(
        "Divide the numbered cells along the grid lines into dominoes of two cells. Each domino of the set appears "
        "exactly once, with its numbers in either order. Unless the set is listed, it has every pair of the numbers "
        "in the grid, doubles included.",
        phrases=("Each domino is used as many times as it is listed.",),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(((3, 4), (2, 6), (4, 5)), start=_laid_out, candidates=_tilings),
)
