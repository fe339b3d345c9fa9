"""A sample of any genre, with no recipe: from its `tiny` maker, its checker and the solver."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from random import Random
from typing import Any

from puzzles import clues, solutions
from puzzles.canonical import canonical
from puzzles.catalogue import CATALOGUE
from puzzles.edits import clue_addresses
from puzzles.genre import Board, Genre
from puzzles.grid import region_matrix
from puzzles.keys import answer
from puzzles.marks import Legend
from puzzles.puzzle import HOLE, Puzzle, Solution
from puzzles.shapes import TETROMINOES
from puzzles.validate import is_valid
from samples.collection import Sample
from samples.generator.changes import moved_border
from samples.generator.search import markers, solvable
from solvers import tiny
from solvers.check import violations
from solvers.outcome import Outcome

SIZES = ((6, 6), (5, 5), (4, 5))
DRAFTS = 800
GROWN_DRAFTS = 10
"""Of the drafts that have a solution, at most so many are worked on at each size."""
STEPS = 50
TRIES = 300

LEAST_CLUES = 4
LEAST_ROOMS = 5
LARGEST_ROOM = 8
COMMONEST_SHARE = 0.85
"""A solution is dull if one value fills more of its cells."""


def make_any(slug: str) -> Sample:
    """The first size wins at which nothing has to be printed beside the grid but what the genre needs."""
    rng, genre = Random(slug), CATALOGUE[slug]
    found = []
    for size in SIZES:
        if sample := next(_samples(rng, genre, size), None):
            if all(layer.legend(sample.puzzle) == Legend() for layer in genre.allows):
                return sample
            found.append(sample)
    if not found:
        raise RuntimeError(f"no {slug} was found")
    return found[0]


def _samples(rng: Random, genre: Genre, size: tuple[int, int]) -> Iterator[Sample]:
    drafts = (one for _ in range(DRAFTS) if _is_fit(one := _draft(rng, genre, size)) and _shows_its_size(one))
    for puzzle, outcome in islice(((draft, found) for draft in drafts if (found := solvable(draft))), GROWN_DRAFTS):
        if grown := _grown(rng, puzzle, outcome):
            puzzle, solution = grown
            puzzle = canonical(_without_unknowns(rng, puzzle, solution))
            puzzle = replace(puzzle, markers=markers(rng, puzzle, columns=False))
            if _is_typical(puzzle, solution) and _shows_its_size(puzzle) and (key := answer(puzzle, solution)):
                yield Sample(genre.slug, puzzle, solution, key)


def _draft(rng: Random, genre: Genre, size: tuple[int, int]) -> Puzzle:
    """A tiny maker knows only tiny grids, so its start is sometimes left out, and its rooms and lists are made anew."""
    assert genre.tiny
    puzzle = Puzzle(genre.slug, *size)
    if genre.tiny.start and rng.random() < 0.8:
        puzzle = replace(puzzle, **genre.tiny.start(rng, puzzle))
    if clues.REGIONS in genre.needs and (not puzzle.regions or rng.random() < 0.8):
        rooms = tiny.rooms(*range(LEAST_ROOMS, len(puzzle.grid.cells) // 3))
        puzzle = replace(puzzle, **rooms(rng, puzzle))
    if puzzle.numbers:
        puzzle = replace(puzzle, numbers=tuple(range(1, puzzle.rows)))
    if puzzle.shapes:
        puzzle = replace(puzzle, shapes=tuple(TETROMINOES.values()))
    for _ in range(rng.randint(0, 2 * LEAST_CLUES)):
        puzzle = changed if is_valid(changed := _changed(rng, puzzle)) else puzzle
    return puzzle


def _grown(rng: Random, puzzle: Puzzle, outcome: Outcome) -> tuple[Puzzle, Solution] | None:
    """Keeps the livelier of two solutions and rules out the other. Where no change does that, any will do."""
    for _ in range(STEPS):
        kept, *others = sorted(outcome.solutions, key=_dullness)
        if not others:
            return puzzle, kept
        changes = chain((_changed(rng, puzzle) for _ in range(TRIES)), _with_a_given(rng, puzzle, kept))
        narrower = (one for one in changes if _is_fit(one) and violations(one, others[0]) and not violations(one, kept))
        for changed in (*islice(narrower, 1), *(_changed(rng, puzzle) for _ in range(TRIES // 10))):
            if changed != puzzle and _is_fit(changed) and (after := solvable(changed)):
                puzzle, outcome = changed, after
                break
        else:
            return None
    return None


def _changed(rng: Random, puzzle: Puzzle) -> Puzzle:
    """With one more clue, another clue in the place of one, or a clue or a border moved."""
    genre = puzzle.definition
    assert genre.tiny
    cells = [
        text for text in genre.tiny.cells.split(",") if text and (text != HOLE or clues.BLACK_NUMBER in genre.cells)
    ]
    kinds = {
        "cell": cells and not genre.outside,
        "outside": genre.tiny.outside,
        "more": genre.tiny.more,
        "move": puzzle.clues,
        "border": clues.REGIONS in genre.needs,
        "room": clues.REGIONS in genre.needs,
    }
    match rng.choice([kind for kind, possible in kinds.items() if possible] or [""]):
        case "cell":
            cell = rng.choice(list(puzzle.clues) if puzzle.clues and rng.random() < 0.3 else puzzle.grid.cells)
            text = _renumbered(rng, rng.choice(cells), puzzle)
            return replace(puzzle, cells=tiny.matrix(puzzle, puzzle.clues | {cell: text}, ""))
        case "outside" if genre.outside:
            side = rng.choice(genre.outside.sides)
            line = list(getattr(puzzle, side))
            line[rng.randrange(len(line))] = _renumbered(rng, rng.choice(genre.tiny.outside), puzzle)
            keys: tiny.Keys = {side: tuple(line)}
            return replace(puzzle, **keys)
        case "more" if genre.tiny.more:
            return replace(puzzle, **genre.tiny.more(rng, puzzle))
        case "move":
            cell = rng.choice(list(puzzle.clues))
            other = rng.choice(puzzle.grid.neighbours(cell))
            swapped = {cell: puzzle.clues.get(other, ""), other: puzzle.clues[cell]}
            return replace(puzzle, cells=tiny.matrix(puzzle, puzzle.clues | swapped, ""))
        case "border":
            return moved_border(rng, puzzle)
        case "room":
            return _with_another_room(rng, puzzle)
    return puzzle


def _with_another_room(rng: Random, puzzle: Puzzle) -> Puzzle:
    """A few connected cells become a room, or join the room of the first."""
    cells = [rng.choice(puzzle.grid.cells)]
    for _ in range(rng.randint(1, 5)):
        cells.append(rng.choice(puzzle.grid.neighbours(rng.choice(cells))))
    number = {(r, c): region for r, row in enumerate(puzzle.regions) for c, region in enumerate(row)}
    number |= dict.fromkeys(cells, rng.choice((-1, number[cells[0]])))
    rooms = puzzle.grid.components(number, lambda a, b: number[a] == number[b])
    return replace(puzzle, regions=region_matrix(puzzle.grid, rooms))


def _with_a_given(rng: Random, puzzle: Puzzle, solution: Solution) -> Iterator[Puzzle]:
    """With one cell of the solution as a clue, which only some genres allow."""
    for r, c in rng.sample(puzzle.grid.cells, len(puzzle.grid.cells)):
        if solution[r][c].isdigit():
            yield replace(puzzle, cells=tiny.matrix(puzzle, {(r, c): solution[r][c]} | puzzle.clues, ""))


def _renumbered(rng: Random, clue: Any, puzzle: Puzzle) -> Any:
    """A tiny grid's clue, half the time with numbers that suit a larger one."""

    def number() -> int:
        return rng.randint(1, rng.choice((3, puzzle.rows, 2 * puzzle.rows, len(puzzle.grid.cells))))

    if isinstance(clue, tuple):
        return tuple(number() for _ in range(rng.randint(1, 3)))
    if rng.random() < 0.5:
        return clue
    return number() if isinstance(clue, int) else re.sub("[0-9]+", lambda _: str(number()), clue)


def _without_unknowns(rng: Random, puzzle: Puzzle, solution: Solution) -> Puzzle:
    """Each "?" becomes a clue that the solution keeps, where the genre has one."""
    texts = [*map(str, range(len(puzzle.grid.cells))), *sorted(set(puzzle.clues.values()))]
    for cell in [cell for cell, text in puzzle.clues.items() if text == "?"]:
        options = (
            replace(puzzle, cells=tiny.matrix(puzzle, puzzle.clues | {cell: text}, ""))
            for text in rng.sample(texts, len(texts))
            if text not in ("?", HOLE)
        )
        puzzle = next((one for one in options if is_valid(one) and _has_only(one, solution)), puzzle)
    return puzzle


def _has_only(puzzle: Puzzle, solution: Solution) -> bool:
    outcome = None if violations(puzzle, solution) else solvable(puzzle)
    return bool(outcome and outcome.solutions == (solution,))


def _dullness(solution: Solution) -> float:
    values = Counter(value for row in solution for value in row)
    return max(values.values()) / values.total()


def _is_fit(puzzle: Puzzle) -> bool:
    """Valid, and with no room so large that its numbers would need two digits."""
    numbered = puzzle.definition.solution is solutions.NUMBERS
    return is_valid(puzzle) and not (numbered and any(len(room) > LARGEST_ROOM for room in puzzle.region_cells))


def _is_typical(puzzle: Puzzle, solution: Solution) -> bool:
    genre, rooms = puzzle.definition, len(puzzle.region_cells)
    only_rooms = rooms and genre.tiny and not (genre.tiny.cells or genre.tiny.outside)
    given = len({*clue_addresses(puzzle), *(("cells", *cell) for cell in puzzle.clues)})
    enough = (only_rooms or given >= LEAST_CLUES) and (not rooms or rooms >= LEAST_ROOMS - 1)
    texts = {*puzzle.clues.values(), *(dot.value for dot in puzzle.edge_dots)}
    varied = len(texts) != 1 or len(puzzle.outside) >= LEAST_CLUES or texts == {HOLE}
    return bool(enough and varied and _dullness(solution) <= COMMONEST_SHARE and _has_only(puzzle, solution))


def _shows_its_size(puzzle: Puzzle) -> bool:
    """With no grid lines, only a clue in the first and last row and column does that."""
    rows, cols = ({cell[axis] for cell in puzzle.clues} for axis in (0, 1))
    return puzzle.definition.board is not Board.NONE or ({0, puzzle.rows - 1} <= rows and {0, puzzle.cols - 1} <= cols)
