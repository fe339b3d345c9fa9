"""Seeded tiny puzzles, made as each genre's and variant's `tiny` says."""

import random
from dataclasses import replace
from functools import cache

from puzzles.catalogue import CATALOGUE
from puzzles.puzzle import Puzzle
from puzzles.validate import is_valid
from solvers.budget import Budget
from solvers.model import Model
from solvers.search import solutions
from solvers.tiny import matrix

ENCODED = [slug for slug, genre in CATALOGUE.items() if genre.rules]


def _makers(puzzle):
    genre = puzzle.definition
    return [one.tiny for one in (genre, *genre.variants) if one.tiny]


def _with_one_more_clue(rng, puzzle):
    tiny = rng.choice([tiny for tiny in _makers(puzzle) if tiny.cells or tiny.outside or tiny.more])
    changes = []
    if tiny.cells:
        clue = {rng.choice(puzzle.grid.cells): rng.choice(tiny.cells.split(","))}
        changes.append({"cells": matrix(puzzle, clue | puzzle.clues, "")})
    if tiny.outside:
        side = rng.choice(puzzle.definition.outside.sides)
        line = list(getattr(puzzle, side))
        line[rng.randrange(len(line))] = rng.choice(tiny.outside)
        changes += [{side: tuple(line)}] * 2
    if tiny.more:
        changes += [tiny.more(rng, puzzle)] * 2
    return replace(puzzle, **rng.choice(changes))


def _started(rng, slug, **keys):
    sizes = _makers(Puzzle(slug, 1, 1, **keys))[0].sizes
    puzzle = Puzzle(slug, *rng.choice(sizes), **keys)
    for tiny in _makers(puzzle):
        puzzle = replace(puzzle, **tiny.start(rng, puzzle)) if tiny.start else puzzle
    return puzzle


def is_solvable(puzzle):
    return next(solutions(Model(puzzle, Budget(60))), None) is not None


@cache
def tiny_puzzles(slug, seed, **keys):
    """A puzzle that has a solution, and the last one on the way to it that had none, if any."""
    rng, makers = random.Random(f"{slug} {seed}"), _makers(Puzzle(slug, 1, 1, **keys))
    most = max(tiny.clues if tiny.cells or tiny.outside or tiny.more else 0 for tiny in makers)
    good, bad = [], []
    for wanted in range(rng.randint(min(1, most), most) + 1):
        for _ in range(20 if wanted else 3000):
            puzzle = _with_one_more_clue(rng, good[0]) if wanted else _started(rng, slug, **keys)
            if not is_valid(puzzle):
                continue
            # Some genres have no solution until they have clues.
            if not (wanted or makers[0].start) or is_solvable(puzzle):
                good = [puzzle]
                break
            bad = [puzzle]
        if not good:
            break
    puzzles = good + bad
    for tiny in makers:
        puzzles = [replace(puzzle, **tiny.finish(rng, puzzle)) for puzzle in puzzles] if tiny.finish else puzzles
    return tuple(filter(is_valid, puzzles))
