"""For a tiny puzzle, matrices among which are all its solutions. The rule checker picks those out."""

from functools import cache
from itertools import combinations, permutations, product

from puzzles.grid import STEPS, Grid
from puzzles.shapes import letter_of


def matrix(puzzle, marks, default="."):
    return tuple(tuple(marks.get((r, c), default) for c in range(puzzle.cols)) for r in range(puzzle.rows))


def inner(puzzle):
    return [cell for cell in puzzle.grid.cells if puzzle.clues.get(cell) != "#"]


def empty(puzzle):
    return [cell for cell in puzzle.grid.cells if cell not in puzzle.clues]


def fillings(puzzle, cells, alphabet, fixed=None, default="."):
    for marks in product(alphabet, repeat=len(cells)):
        yield matrix(puzzle, (fixed or {}) | dict(zip(cells, marks, strict=True)), default)


def merged(puzzle, options, default="."):
    for parts in product(*options):
        yield matrix(puzzle, {cell: mark for part in parts for cell, mark in part.items()}, default)


def regions(puzzle):
    return [[cell for cell in region if puzzle.clues.get(cell) != "#"] for region in puzzle.region_cells]


def shadings(puzzle):
    return fillings(puzzle, inner(puzzle), "#.")


def shadings_around_clues(puzzle):
    return fillings(puzzle, empty(puzzle), "#.")


def by_region(*counts):
    def candidates(puzzle):
        options = [
            [dict.fromkeys(cells, "#") for n in counts for cells in combinations(region, n)] or [{}]
            for region in regions(puzzle)
        ]
        return merged(puzzle, options)

    return candidates


@cache
def _outlines(rows, cols):
    """The outline of every set of the squares between cell centres."""
    squares = Grid(rows - 1, cols - 1).cells
    outlines = []
    for chosen in product((False, True), repeat=len(squares)):
        inside = {square for square, taken in zip(squares, chosen, strict=True) if taken}
        exits = {}
        for r, c in Grid(rows, cols).cells:
            nw, ne, se, sw = (square in inside for square in ((r - 1, c - 1), (r - 1, c), (r, c), (r, c - 1)))
            if ways := "N" * (nw != ne) + "E" * (ne != se) + "S" * (se != sw) + "W" * (sw != nw):
                exits[r, c] = ways
        outlines.append(exits)
    return outlines


def loops(puzzle):
    return (matrix(puzzle, exits) for exits in _outlines(puzzle.rows, puzzle.cols))


def loops_around_clues(puzzle, unused="."):
    blank = dict.fromkeys(puzzle.clues, ".")
    outlines = _outlines(puzzle.rows, puzzle.cols)
    return (matrix(puzzle, exits | blank, unused) for exits in outlines if blank.keys().isdisjoint(exits))


def loops_and_unused(puzzle):
    return loops_around_clues(puzzle, "#")


@cache
def _latin(side, step=None):
    rows = [
        row
        for row in permutations(range(1, side + 1))
        if all(abs(row[i] - row[i + 1]) != step for i in range(side - 1))
    ]
    squares = [()]
    for _ in range(side):
        squares = [
            (*s, row)
            for s in squares
            for row in rows
            if all(a != b for old in s for a, b in zip(old, row, strict=True))
        ]
    return [tuple(tuple(map(str, row)) for row in square) for square in squares]


def latin_squares(puzzle):
    return _latin(puzzle.rows)


def latin_squares_with_nonconsecutive_rows(puzzle):
    return _latin(puzzle.rows, 1)


def letter_squares(puzzle):
    names = dict(zip("1234", puzzle.letters, strict=False))
    return {tuple(tuple(names.get(mark, ".") for mark in row) for row in square) for square in _latin(puzzle.rows)}


def orders(puzzle):
    numbers = puzzle.numbers or range(1, puzzle.rows * puzzle.cols + 1)
    for order in permutations(map(str, numbers), puzzle.rows * puzzle.cols):
        yield matrix(puzzle, dict(zip(puzzle.grid.cells, order, strict=True)))


def digits(puzzle):
    return fillings(puzzle, empty(puzzle), "123456789", default="#")


@cache
def _divisions(cells, sizes):
    if not cells:
        return [[]]
    first, *others = cells
    parts = [(first, *rest) for size in sizes for rest in combinations(others, size - 1)]
    return [
        [part, *rest]
        for part in parts
        if len(Grid(9, 9).components(part)) == 1
        for rest in _divisions(tuple(cell for cell in cells if cell not in part), sizes)
    ]


def pentomino_divisions(puzzle):
    for parts in _divisions(tuple(inner(puzzle)), (5,)):
        yield matrix(puzzle, {cell: letter_of(part) for part in parts for cell in part}, "#")


def sized_divisions(puzzle):
    for parts in _divisions(tuple(inner(puzzle)), range(1, 10)):
        yield matrix(puzzle, {cell: str(len(part)) for part in parts for cell in part}, "#")


def galaxies(puzzle, more=""):
    centres = {cell: str(i) for i, dot in enumerate(puzzle.dots) for cell in dot.cells}
    names = [*map(str, range(len(puzzle.dots))), *more]
    return fillings(puzzle, [cell for cell in empty(puzzle) if cell not in centres], names, centres, "#")


def galaxies_and_shades(puzzle):
    return galaxies(puzzle, "#")


def winds(puzzle):
    return fillings(puzzle, empty(puzzle), STEPS)


def letters(puzzle):
    alphabet = sorted(set("AB").union(*puzzle.words, puzzle.clues.values()) - {"#"})
    return fillings(puzzle, empty(puzzle), alphabet, puzzle.clues)


def anagrams(puzzle):
    options = [
        [
            dict(zip(region, order, strict=True))
            for order in sorted(
                {order for word in puzzle.words if len(word) == len(region) for order in permutations(word)}
            )
        ]
        for region in regions(puzzle)
        if region
    ]
    return merged(puzzle, options, "#")


def crossings(puzzle):
    options = [
        [
            {(r + i * dr, c + i * dc): letter for i, letter in enumerate(word)}
            for r, c in puzzle.grid.cells
            for dr, dc in ((0, 1), (1, 0))
            if (r + (len(word) - 1) * dr, c + (len(word) - 1) * dc) in puzzle.grid
        ]
        for word in puzzle.words
    ]
    return merged(puzzle, options)
