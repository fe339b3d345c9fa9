"""Random starting points for the genres that an empty grid will not do for. A draft may have no solution."""

from __future__ import annotations

import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from random import Random
from string import ascii_uppercase
from typing import Any

from puzzles.grid import STEPS, Cell, Grid, region_matrix
from puzzles.puzzle import HOLE, Cage, Dot, Equation, Matrix, Puzzle
from puzzles.shapes import TETROMINOES, from_rows, turns

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def blank(rows: int, cols: int, clues: Mapping[Cell, object] | None = None, **layers: Any) -> Puzzle:
    """A puzzle that is yet to be given its genre."""
    cells: Matrix = tuple(tuple(str((clues or {}).get((r, c), "")) for c in range(cols)) for r in range(rows))
    return Puzzle("", rows, cols, cells, **layers)


def spread(rng: Random, grid: Grid, seeds: Sequence[Cell]) -> list[list[Cell]]:
    """Areas that cover the grid, one grown from each seed."""
    areas, free = [[seed] for seed in seeds], set(grid.cells) - set(seeds)
    while free:
        area = rng.choice(areas)
        if (cell := rng.choice(grid.neighbours(rng.choice(area)))) in free:
            free.remove(cell)
            area.append(cell)
    return areas


def paths(rng: Random, grid: Grid, lengths: Sequence[int]) -> list[list[Cell]]:
    """Winding paths that cover the grid, each of one of some lengths."""
    while True:
        free, areas = set(grid.cells), []
        while free:
            path, length = [min(free)], rng.choice(lengths)
            while len(path) < length and (steps := sorted(free.intersection(grid.neighbours(path[-1])) - set(path))):
                path.append(rng.choice(steps))
            free -= set(path)
            areas.append(path)
        if all(len(path) in lengths for path in areas):
            return areas


def regions(rng: Random, side: int, count: int, least: int, **layers: Any) -> Puzzle:
    grid = Grid(side, side)
    while True:
        areas = spread(rng, grid, rng.sample(grid.cells, count))
        if min(map(len, areas)) >= least:
            return blank(side, side, regions=region_matrix(grid, sorted(areas, key=min)), **layers)


def paired_regions(rng: Random, grid: Grid, seeds: Sequence[Cell]) -> tuple[tuple[int, ...], ...]:
    """Regions that each hold two of some cells."""
    while True:
        areas, pairs = spread(rng, grid, seeds), []
        while areas:
            area = areas.pop(areas.index(min(areas, key=min)))
            partners = [other for other in areas if len(grid.components(area + other)) == 1]
            if not partners:
                break
            pairs.append(area + areas.pop(areas.index(rng.choice(partners))))
        if 2 * len(pairs) == len(seeds):
            return region_matrix(grid, pairs)


def _touch(first: Sequence[Cell], second: Sequence[Cell]) -> bool:
    return any(math.dist(one, other) < 2 for one in first for other in second)


def two_stars(rng: Random, side: int) -> Puzzle:
    pairs = [(left, right) for left in range(side) for right in range(left + 2, side)]

    def completed(stars: list[Cell]) -> list[Cell]:
        row, taken = len(stars) // 2, [col for _, col in stars]
        if row == side:
            return stars
        for pair in rng.sample(pairs, len(pairs)):
            added = [(row, col) for col in pair]
            fits = max(map(taken.count, pair)) < 2 and not _touch(added, stars[-2:])
            if fits and (whole := completed(stars + added)):
                return whole
        return []

    return blank(side, side, regions=paired_regions(rng, Grid(side, side), completed([])), stars=2)


def paired_ships(rng: Random, side: int, fleet: tuple[int, ...]) -> Puzzle:
    grid, pieces = Grid(side, side), list[Cell]()
    while len(pieces) < sum(fleet):
        pieces = []
        for length in fleet:
            (r, c), (dr, dc) = rng.choice(grid.cells), rng.choice([(0, 1), (1, 0)])
            ship = [(r + dr * step, c + dc * step) for step in range(length)]
            pieces += ship if ship[-1] in grid and not _touch(ship, pieces) else []
    return blank(side, side, regions=paired_regions(rng, grid, pieces), fleet=fleet)


def latin_square(rng: Random, side: int) -> dict[Cell, int]:
    rows: list[list[int]] = []
    while len(rows) < side:
        row = rng.sample(range(1, side + 1), side)
        if all(a != b for other in rows for a, b in zip(row, other, strict=True)):
            rows.append(row)
    return {(r, c): rows[r][c] for r, c in Grid(side, side).cells}


def cages(rng: Random, side: int, lengths: Sequence[int], no_op: float = 0, no_value: float = 0) -> Puzzle:
    """Cages over a Latin square, with some share of their operations or values left out."""
    square, made = latin_square(rng, side), []
    for cells in paths(rng, Grid(side, side), lengths):
        numbers = sorted((Fraction(square[cell]) for cell in cells), reverse=True)
        results = {op: reduce(combine, numbers) for op, combine in OPERATIONS.items()}
        op = rng.choice([op for op, result in results.items() if result >= 0 and result.denominator == 1])
        value = None if len(cells) > 1 and rng.random() < no_value else int(results[op])
        hidden = len(cells) == 1 or (value is not None and rng.random() < no_op)
        made.append(Cage(tuple(sorted(cells)), value, None if hidden else op))
    return blank(side, side, cages=tuple(made))


def galaxies(rng: Random, side: int, shaded: str = "") -> Puzzle:
    """Lettered dots of symmetric areas that fill what some tetrominoes leave. One cell of those is given."""
    grid = Grid(side, side)
    while True:
        pieces = []
        for letter in shaded:
            top, left = rng.randrange(side - 1), rng.randrange(side - 1)
            pieces += [(top + r, left + c) for r, c in rng.choice(turns(from_rows(TETROMINOES[letter])))]
        free = set(grid.cells) - set(pieces)
        if len(free) + len(pieces) == side * side and len(spots := _symmetric_areas(rng, grid, free)) <= side + 2:
            break
    letters = [letter for letter in ascii_uppercase if letter not in TETROMINOES]
    dots = tuple(spot._replace(letter=letter) for spot, letter in zip(sorted(spots), letters, strict=False))
    return blank(side, side, dict.fromkeys(pieces[:1], "B"), dots=dots, **(bank("ILOST") if shaded else {}))


def _symmetric_areas(rng: Random, grid: Grid, free: set[Cell]) -> list[Dot]:
    dots = []
    while free:
        row, col = rng.choice(sorted(free))
        dot = Dot(2 * row + rng.randint(1, 2), 2 * col + rng.randint(1, 2))
        area = list(dot.cells)
        if not free.issuperset(area):
            continue
        for _ in range(12):
            r, c = rng.choice(grid.neighbours(rng.choice(area)))
            if free.issuperset(pair := [(r, c), (dot.y - 1 - r, dot.x - 1 - c)]):
                area += pair
        free = free - set(area)
        dots.append(dot)
    return dots


def bank(letters: str) -> dict[str, Any]:
    return {"shapes": tuple(TETROMINOES[letter] for letter in letters), "shape_letters": tuple(letters)}


def islands(rng: Random, side: int, clues: Sequence[object]) -> Puzzle:
    while True:
        cells = rng.sample(Grid(side, side).cells, len(clues))
        if all(math.dist(one, other) != 1 for one in cells for other in cells):
            return blank(side, side, dict(zip(cells, clues, strict=True)))


def winds(rng: Random, side: int, count: int) -> Puzzle:
    grid = Grid(side, side)
    while True:
        sources = dict.fromkeys(rng.sample(grid.cells, count), 0)
        free = set(grid.cells) - set(sources)
        tips = [(source, source, step) for source in sources for step in STEPS.values()]
        while tips:
            source, (r, c), (dr, dc) = tips.pop(rng.randrange(len(tips)))
            if (r + dr, c + dc) in free:
                free.remove((r + dr, c + dc))
                sources[source] += 1
                tips.append((source, (r + dr, c + dc), (dr, dc)))
        if not free and all(sources.values()):
            return blank(side, side, sources)


def repeats(rng: Random, side: int, count: int) -> Puzzle:
    """A Latin square in which some cells have taken another number."""
    square = latin_square(rng, side)
    for cell in islands(rng, side, [HOLE] * count).clues:
        square[cell] = (square[cell] + rng.randrange(side - 1)) % side + 1
    return blank(side, side, square)


def sums(rng: Random, pattern: Sequence[str]) -> Puzzle:
    """A Kakuro whose white cells are the dots of a pattern. Extreme digits make a single solution likely."""
    grid = Grid(len(pattern), len(pattern[0]))
    digits = {(r, c): 0 for r, c in grid.cells if pattern[r][c] == "."}

    def run(cell: Cell, step: Cell) -> list[int]:
        following = (cell[0] + step[0], cell[1] + step[1])
        return [digits[following], *run(following, step)] if following in digits else []

    for cell in digits:
        seen = {digit for step in STEPS.values() for digit in run(cell, step)}
        free = [digit for digit in range(1, 10) if digit not in seen]
        digits[cell] = rng.choice(free[:2] if rng.random() < 0.6 else free[-2:])
    clues = {cell: "/".join(str(sum(run(cell, STEPS[way])) or "") for way in "SE") for cell in grid.cells}
    given = {cell: HOLE if clue == "/" else clue for cell, clue in clues.items() if cell not in digits}
    return blank(grid.rows, grid.cols, given)


def equations(rng: Random) -> Puzzle:
    numbers = [Fraction(number) for number in rng.sample(range(1, 10), 9)]
    lines = [numbers[3 * row : 3 * row + 3] for row in range(3)] + [numbers[col::3] for col in range(3)]
    made = []
    for first, second, third in lines:
        results = {(a, b): OPERATIONS[b](OPERATIONS[a](first, second), third) for a in OPERATIONS for b in OPERATIONS}
        ops = rng.choice([ops for ops, result in results.items() if result.denominator == 1 and -9 < result < 99])
        made.append(Equation(ops, "=", int(results[ops])))
    made[0] = made[0]._replace(rel=">", value=made[0].value - 1)
    made[-1] = made[-1]._replace(rel="<", value=made[-1].value + 1)
    return blank(3, 3, across=tuple(made[:3]), down=tuple(made[3:]))


def weights(rng: Random, words: Sequence[str]) -> Puzzle:
    letters = "".join(sorted(set("".join(words))))
    numbers = range(1, len(letters) + 1)
    weight = dict(zip(letters, rng.sample(numbers, len(letters)), strict=True))
    totals = tuple((word, sum(weight[letter] for letter in word)) for word in words)
    return blank(1, len(letters), letters=letters, numbers=tuple(numbers), sums=totals)


def sequence(rng: Random) -> Puzzle:
    """Terms whose differences grow steadily, with the last two left out."""
    first, step, growth = rng.randint(1, 9), rng.randint(2, 5), rng.randint(2, 4)
    terms = (str(first + step * n + growth * n * (n - 1) // 2) for n in range(6))
    return replace(blank(1, 2), terms=(*terms, "?", "?"))
