"""For a tiny puzzle, matrices among which are all its solutions. The rule checker picks those out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, permutations, product, repeat

from puzzles import solutions
from puzzles.grid import STEPS, Cell, Grid
from puzzles.puzzle import HOLE, Matrix, Puzzle

Part = Mapping[Cell, str]
Candidates = Callable[[Puzzle], Iterable[Matrix]]


def of_its_kind(puzzle: Puzzle) -> Iterable[Matrix]:
    """Every way to draw the puzzle's kind of solution. For numbers that fill a square, every Latin square."""
    genre = puzzle.definition
    kind = genre.solution
    if kind in _BY_KIND:
        return _BY_KIND[kind](puzzle)
    if isinstance(kind, solutions.Shading):
        return fillings(puzzle, inner(puzzle), "#.")
    if kind == solutions.NUMBERS and genre.square:
        return latin_squares(puzzle)
    values = kind.values(puzzle)
    if values is None:
        raise ValueError(f"{genre.slug} has to give its `Tiny` the `candidates`")
    return fillings(puzzle, empty(puzzle), values)


def matrix(puzzle: Puzzle, texts: Part, default: str = ".") -> Matrix:
    return tuple(zip(*[map(texts.get, puzzle.grid.cells, repeat(default))] * puzzle.cols, strict=True))


def inner(puzzle: Puzzle) -> list[Cell]:
    """The cells that are no holes."""
    return [cell for cell in puzzle.grid.cells if puzzle.clues.get(cell) != HOLE]


def empty(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell in puzzle.grid.cells if cell not in puzzle.clues]


def regions(puzzle: Puzzle) -> list[list[Cell]]:
    return [[cell for cell in region if puzzle.clues.get(cell) != HOLE] for region in puzzle.region_cells]


def fillings(
    puzzle: Puzzle, cells: Sequence[Cell], texts: Iterable[str], fixed: Part | None = None, default: str = "."
) -> Iterator[Matrix]:
    """Every way to give each of some cells one of the texts."""
    for chosen in product(texts, repeat=len(cells)):
        yield matrix(puzzle, {**(fixed or {}), **dict(zip(cells, chosen, strict=True))}, default)


def merged(puzzle: Puzzle, options: Iterable[Iterable[Part]], default: str = ".") -> Iterator[Matrix]:
    """Every way to take one part from each list."""
    for parts in product(*options):
        yield matrix(puzzle, {cell: text for part in parts for cell, text in part.items()}, default)


def shadings_by_region(*counts: int) -> Candidates:
    """Those with one of these numbers of shaded cells in each region."""

    def candidates(puzzle: Puzzle) -> Iterator[Matrix]:
        chosen = ([cells for n in counts for cells in combinations(region, n)] for region in regions(puzzle))
        return merged(puzzle, [[dict.fromkeys(cells, "#") for cells in own or [()]] for own in chosen])

    return candidates


@cache
def _outlines(rows: int, cols: int) -> list[Part]:
    """The outline of every set of the squares between cell centres."""
    squares = Grid(rows - 1, cols - 1).cells
    outlines: list[Part] = []
    for chosen in product((False, True), repeat=len(squares)):
        inside = {square for square, taken in zip(squares, chosen, strict=True) if taken}
        exits = {}
        for r, c in Grid(rows, cols).cells:
            nw, ne, se, sw = (square in inside for square in ((r - 1, c - 1), (r - 1, c), (r, c), (r, c - 1)))
            if ways := "N" * (nw != ne) + "E" * (ne != se) + "S" * (se != sw) + "W" * (sw != nw):
                exits[r, c] = ways
        if all(len(ways) == 2 for ways in exits.values()):
            outlines.append(exits)
    return outlines


def loops(puzzle: Puzzle) -> Iterator[Matrix]:
    """Any number of loops that do not meet."""
    holes = {cell for cell, text in puzzle.clues.items() if text == HOLE}
    return (matrix(puzzle, exits) for exits in _outlines(puzzle.rows, puzzle.cols) if holes.isdisjoint(exits))


def loops_among_shades(puzzle: Puzzle) -> Iterator[Matrix]:
    """Loops, with all other cells shaded: with the clues' cells, and without them."""
    outlines = _outlines(puzzle.rows, puzzle.cols)
    for blank in {tuple(puzzle.clues), tuple(cell for cell, text in puzzle.clues.items() if text == HOLE)}:
        unshaded = dict.fromkeys(blank, ".")
        yield from (
            matrix(puzzle, {**exits, **unshaded}, "#") for exits in outlines if unshaded.keys().isdisjoint(exits)
        )


def links(puzzle: Puzzle, most: int = 1) -> Iterator[Matrix]:
    """Up to so many lines between each two neighbouring cells."""
    cells = set(inner(puzzle))
    borders = [(a, b) for a, b in puzzle.grid.borders if a in cells and b in cells]
    number = {pair: i for i, (a, b) in enumerate(borders) for pair in ((a, b), (b, a))}
    ways = {
        (r, c): [
            (way, number[pair]) for way, (dr, dc) in STEPS.items() if (pair := ((r, c), (r + dr, c + dc))) in number
        ]
        for r, c in cells
    }
    for counts in product(range(most + 1), repeat=len(borders)):
        yield matrix(puzzle, {cell: "".join([way * counts[i] for way, i in own]) or "." for cell, own in ways.items()})


@cache
def squares(side: int, fits: Callable[[Sequence[int]], bool] | None = None) -> list[Matrix]:
    """The Latin squares of a side, or those whose rows all pass a test."""
    rows = [row for row in permutations(range(1, side + 1)) if not fits or fits(row)]
    found: list[tuple[tuple[int, ...], ...]] = [()]
    for _ in range(side):
        found = [
            (*square, row)
            for square in found
            for row in rows
            if all(a != b for old in square for a, b in zip(old, row, strict=True))
        ]
    return [tuple(tuple(map(str, row)) for row in square) for square in found]


def latin_squares(puzzle: Puzzle) -> list[Matrix]:
    return squares(puzzle.rows)


def orders(puzzle: Puzzle) -> Iterator[Matrix]:
    """The puzzle's `numbers`, or those from 1 on, with none in two cells."""
    cells = inner(puzzle)
    for order in permutations(map(str, puzzle.numbers or range(1, len(cells) + 1)), len(cells)):
        yield matrix(puzzle, dict(zip(cells, order, strict=True)), HOLE)


@cache
def _partitions(cells: tuple[Cell, ...], sizes: tuple[int, ...]) -> list[list[tuple[Cell, ...]]]:
    if not cells:
        return [[]]
    first, *others = cells
    parts = [(first, *rest) for size in sizes for rest in combinations(others, size - 1)]
    grid = Grid(*[max(axis) + 1 for axis in zip(*cells, strict=True)])
    return [
        [part, *rest]
        for part in parts
        if len(grid.components(part)) == 1
        for rest in _partitions(tuple(cell for cell in cells if cell not in part), sizes)
    ]


def divisions(*sizes: int, name: Callable[[Sequence[Cell]], object] | None = None) -> Candidates:
    """Into connected pieces, of these sizes if any are given. Pieces are numbered in reading order, or named."""

    def candidates(puzzle: Puzzle) -> Iterator[Matrix]:
        cells = tuple(inner(puzzle))
        for parts in _partitions(cells, sizes or tuple(range(1, len(cells) + 1))):
            names = {cell: str(name(part) if name else i) for i, part in enumerate(parts) for cell in part}
            yield matrix(puzzle, names, HOLE)

    return candidates


_BY_KIND: dict[solutions.SolutionKind, Candidates] = {
    solutions.LOOP: loops,
    solutions.SHADED_LOOP: loops_among_shades,
    solutions.PATHS: links,
    solutions.NETWORK: links,
    solutions.BRIDGES: lambda puzzle: links(puzzle, 2),
    solutions.PIECES: divisions(),
    solutions.SIZES: divisions(name=len),
}
