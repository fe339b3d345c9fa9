"""Drafts of the word genres."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random

from puzzles.grid import Cell, Grid, region_matrix
from puzzles.puzzle import Puzzle
from samples.generator.drafts import blank, paths
from solvers.solve import solve

VOCABULARY = (  # noqa: SIM905
    "ANT ASH BAT BAY COD DEN DEW EAR ELK ELM FIG FIR FOG FOX HAY HEN ICE IVY NET NUT OAK OAR OAT ORE OWL RAM RAT RYE "
    "SEA SKY SUN TAR TEA TIN YAK BIRD CLAY CROW DUNE FERN FROG HAWK LAKE LEAF LYNX MINT MOTH PINE POND RAIN ROCK SWAN "
    "TIDE WASP WOLF ACORN BIRCH CEDAR CLOUD CRANE FJORD FROST HERON MAPLE MARSH PLANT QUAIL STONE THYME TULIP"
).split()
DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def _lines(grid: Grid, length: int) -> Iterator[list[Cell]]:
    for (r, c), (dr, dc) in product(grid.cells, DIRECTIONS):
        if (r + dr * (length - 1), c + dc * (length - 1)) in grid:
            yield [(r + dr * step, c + dc * step) for step in range(length)]


def hidden_words(rng: Random, side: int, count: int) -> Puzzle:
    """Words in straight lines among random letters, with the four middle letters left out."""
    grid, letters, words = Grid(side, side), dict[Cell, str](), list[str]()
    for word in rng.sample([word for word in VOCABULARY if len(word) > 3], 3 * count):
        placings = (dict(zip(line, word, strict=True)) for line in _lines(grid, len(word)))
        fits = [placing for placing in placings if all(letters.get(at, char) == char for at, char in placing.items())]
        if fits and len(words) < count:
            letters |= rng.choice(fits)
            words.append(word)
    middle = (side // 2 - 1, side // 2)
    shown = [cell for cell in grid.cells if cell not in product(middle, middle)]
    clues = {cell: letters.get(cell) or rng.choice(rng.choice(VOCABULARY)) for cell in shown}
    return blank(side, side, clues, words=tuple(sorted(words)))


def crossword(rng: Random, side: int, count: int) -> Puzzle:
    """Some words that interlock, with every copy of their commonest letter given."""
    words = tuple(sorted(rng.sample([word for word in VOCABULARY if len(word) > 3], count)))
    puzzle = replace(blank(side, side, words=words), genre="scrabble")
    letter = max("".join(words), key="".join(words).count)
    for solution in solve(puzzle).solutions[:1]:
        cells = tuple(tuple(char if char == letter else "" for char in row) for row in solution)
        return replace(puzzle, cells=cells, all_given=True)
    return puzzle


def meander(rng: Random, side: int, straight: int = 0) -> Puzzle:
    """Words along winding paths, and some more that their letters happen to spell in straight lines."""
    grid = Grid(side, side)
    while True:
        areas, letters, words = paths(rng, grid, (3, 4, 5)), dict[Cell, str](), list[str]()
        for path in areas:
            fits = [word for word in VOCABULARY if len(word) == len(path) and word not in words]
            fits = [word for word in fits if not any(_meets(letters, *pair) for pair in zip(path, word, strict=True))]
            if not fits:
                break
            words.append(rng.choice(fits))
            letters.update(zip(path, words[-1], strict=True))
        else:
            spelt = {"".join(letters[cell] for cell in line) for length in (3, 4) for line in _lines(grid, length)}
            if len(extra := sorted(spelt.intersection(VOCABULARY) - set(words))[:straight]) == straight:
                return blank(side, side, regions=region_matrix(grid, areas), words=tuple(sorted(words + extra)))


def _meets(letters: dict[Cell, str], cell: Cell, letter: str) -> bool:
    return any(letters.get((cell[0] + dr, cell[1] + dc)) == letter for dr, dc in DIRECTIONS)
