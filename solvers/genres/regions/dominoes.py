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
    holds = {cell: model.holds("cells", *cell) for cell in numbers if cell not in model.certain}
    found: dict[tuple[int, ...], list[Fact]] = {domino: [] for domino in wanted}
    for a in halves:
        for b, there, back in (((a[0], a[1] + 1), "E", "W"), ((a[0] + 1, a[1]), "S", "N")):
            if b in halves:
                halves[a][there] = halves[b][back] = laid = model.unknown()
                pips = (numbers[a], numbers[b]) if numbers[a] < numbers[b] else (numbers[b], numbers[a])
                found.setdefault(pips, []).append(laid & holds[a] & holds[b] if holds else laid)
    all_hold = model.plain(all_of(holds.values()))
    with model.clue("dominoes", rule="each domino of the set appears exactly once"):
        model.require(2 * wanted.total() == len(numbers))
        for domino, places in found.items():
            copies = wanted[domino[0], domino[1]]
            laid_out = count(places)
            model.require(laid_out.between(0 if holds else copies, copies))
            if holds:
                model.require(all_hold.implies(laid_out >= copies))
    return symbols_where(model, halves)


def check(filled: Filled) -> Violations:
    filled.expect("NESW")
    if faults := list(filled.lines_meet()):
        yield from (filled.broken("a cell is not half of a domino", fault.cells) for fault in faults)
        return
    pips = {cell: int(text) for cell, text in filled.printed.items()}
    kinds = set(pips.values())
    left = Counter(filled.puzzle.dominoes or {(a, b) for a in kinds for b in kinds if a <= b})
    for domino in ([cell, *filled.linked(cell)] for cell in sorted(filled.having("E", "S"))):
        low, high = sorted(map(pips.__getitem__, domino))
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
        "exactly once, with its numbers in either order. Unless the set is listed, it has every pair of the numbers in "
        "the grid, doubles included.",
        phrases=("Each domino is used as many times as it is listed.",),
    ),
    rules=rules,
    widespread=True,
    check=check,
    tiny=Tiny(((3, 4), (2, 6), (4, 5)), start=_laid_out, candidates=_tilings),
)
