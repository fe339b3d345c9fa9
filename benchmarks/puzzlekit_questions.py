"""Our puzzles as puzzlekit takes them, and whether its answer is ours."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from puzzles import solutions
from puzzles.grid import Cell, Grid
from puzzles.puzzle import Puzzle, Solution
from puzzles.shapes import usual_boxes

COMPASS = str.maketrans("^v<>", "nswe")
Question = tuple[str, dict[str, Any]]
"""The name of one of puzzlekit's solvers, and its arguments."""


def words(values: Iterable[object]) -> list[str]:
    return ["-" if value is None else str(value) for value in values]


def grid(puzzle: Puzzle, spell: Callable[[str], str] = str) -> dict[str, Any]:
    return {"grid": [[spell(text) if text else "-" for text in row] for row in puzzle.cells]}


def regions(puzzle: Puzzle, spell: Callable[[str], str] = str) -> dict[str, Any]:
    return {**grid(puzzle, spell), "region_grid": [words(row) for row in puzzle.regions]}


def battleships(puzzle: Puzzle) -> Question:
    pieces = grid(puzzle, lambda text: text.translate(COMPASS).replace("~", "x").replace("+", "m"))
    fleet = words(puzzle.fleet.count(length) for length in range(1, max(puzzle.fleet) + 1))
    return "battleship", {**pieces, "num_ships": fleet, "cols_top": words(puzzle.top), "rows_left": words(puzzle.left)}


def castle_wall(puzzle: Puzzle) -> Question:
    colours = {"w": "o", "b": "x", "g": ""}
    return "castle_wall", grid(puzzle, lambda text: text[1:].translate(COMPASS) + colours[text[0]] or "g")


def skyscrapers(puzzle: Puzzle) -> Question:
    sides = {"cols_top": puzzle.top, "cols_bottom": puzzle.bottom, "rows_left": puzzle.left, "rows_right": puzzle.right}
    views = {name: words(clues) for name, clues in sides.items()}
    return "skyscraper", {**grid(puzzle), **views, "val": puzzle.rows, "diagonal": False}


def snake(puzzle: Puzzle) -> Question:
    return "snake", {**grid(puzzle, lambda _: "x"), "rows": words(puzzle.left), "cols": words(puzzle.top)}


def sudoku(puzzle: Puzzle) -> Question:
    boxed = replace(puzzle, regions=puzzle.regions or usual_boxes(puzzle.rows))
    usual = boxed.region_cells == replace(puzzle, regions=usual_boxes(puzzle.rows)).region_cells
    return ("sudoku", grid(puzzle)) if usual and puzzle.rows in (4, 9, 16) else ("jigsaw_sudoku", regions(boxed))


def tomtom(puzzle: Puzzle) -> Question:
    labels = [["."] * puzzle.cols for _ in range(puzzle.rows)]
    cages = [["0"] * puzzle.cols for _ in range(puzzle.rows)]
    for number, cage in enumerate(puzzle.cages, 1):
        for r, c in cage.cells:
            cages[r][c] = str(number)
        top, left = min(cage.cells)
        labels[top][left] = cage.label or "."
    return "ken_ken", {"grid": labels, "region_grid": cages}


def placed(size: Grid, texts: dict[Cell, object], empty: str = "-") -> list[list[str]]:
    return [[str(texts.get((r, c), empty)) for c in range(size.cols)] for r in range(size.rows)]


def counts(puzzle: Puzzle) -> dict[str, Any]:
    return {"rows": words(puzzle.left), "cols": words(puzzle.top)}


def spelling(**texts: str) -> Callable[[str], str]:
    """Holes are "x", unless they are named too."""
    return lambda text: (texts | {"#": texts.get("hole", "x"), "?": texts.get("unknown", "?")}).get(text, text)


def easy_as_abc(puzzle: Puzzle) -> Question:
    sides = {
        name: [clue.lower() for clue in clues]
        for name, clues in skyscrapers(puzzle)[1].items()
        if name.startswith(("cols_", "rows_"))
    }
    return "abc_end_view", {**grid(puzzle, str.lower), **sides, "val": puzzle.letters[-1].lower()}


def kakuro(puzzle: Puzzle) -> Question:
    texts = {cell: text.replace("/", ",").replace("#", "-") for cell, text in puzzle.clues.items()}
    return "kakuro", {"grid": placed(puzzle.grid, texts, "0")}


def magnets(puzzle: Puzzle) -> Question:
    names = {"cols_positive": "top", "cols_negative": "bottom", "rows_positive": "left", "rows_negative": "right"}
    poles = {name: words(getattr(puzzle, side)) for name, side in names.items()}
    return "magnetic", {**regions(puzzle), **poles, "grid": placed(puzzle.grid, puzzle.clues, ".")}


def mid_loop(puzzle: Puzzle) -> Question:
    """A dot is kept in the cell above or left of it, as a sum of 1 in the centre, 2 below and 3 on the right."""
    sums: dict[Cell, Any] = {}
    for dot in puzzle.dots:
        sums[dot.cells[0]] = sums.get(dot.cells[0], 0) + (1 if len(dot.cells) == 1 else 3 if dot.y % 2 else 2)
    return "mid_loop", {"grid": placed(puzzle.grid, sums)}


def minesweeper(puzzle: Puzzle) -> Question:
    if puzzle.total is None:
        raise ValueError("it needs the number of mines")
    return "minesweeper", {**grid(puzzle), "num_mines": puzzle.total}


def creek(puzzle: Puzzle) -> Question:
    points = {(point.row, point.col): point.value for point in puzzle.points}
    return "creek", {"grid": placed(Grid(puzzle.rows + 1, puzzle.cols + 1), points)}


def nonogram(puzzle: Puzzle) -> Question:
    rows, cols = ([words(runs or (0,)) for runs in side] for side in (puzzle.left, puzzle.top))
    return "nonogram", {**grid(puzzle), "rows": rows, "cols": cols}


def thermometers(puzzle: Puzzle) -> Question:
    places = {cell: f"{n}.{i}" for n, tube in enumerate(puzzle.thermometers, 1) for i, cell in enumerate(tube, 1)}
    return "thermometer", {"grid": placed(puzzle.grid, places), **counts(puzzle)}


def plain(name: str, spell: Callable[[str], str] | None = None) -> Callable[[Puzzle], Question]:
    return lambda puzzle: (name, grid(puzzle, spell or spelling()))


def roomed(name: str, spell: Callable[[str], str] | None = None) -> Callable[[Puzzle], Question]:
    return lambda puzzle: (name, regions(puzzle, spell or spelling()))


SAME_GRID = "akari canal-view cave geradeweg hitori nurikabe nurimisaki shikaku simple-loop slitherlink"
SAME_ROOMS = "aqre country-road detour double-back entry-exit heyawake lits nanro norinori regional-yajilin shimaguni"

QUESTIONS: dict[str, Callable[[Puzzle], Question]] = {
    **{slug: plain(slug.replace("-", "_")) for slug in SAME_GRID.split()},
    **{slug: roomed(slug.replace("-", "_")) for slug in SAME_ROOMS.split()},
    "arrows": plain("pfeilzahlen", spelling(hole="-")),
    "balance-loop": plain("balance_loop", str.lower),
    "battleships": battleships,
    "binairo": plain("binairo", spelling(W="1", B="2")),
    "castle-wall": castle_wall,
    "creek": creek,
    "dominoes": plain("dominos"),
    "easy-as-abc": easy_as_abc,
    "hidato": plain("hidoku"),
    "kakuro": kakuro,
    "kurodoko": plain("kuromasu"),
    "kurotto": plain("kurotto", spelling(unknown="o")),
    "magnets": magnets,
    "masyu": plain("masyu", str.lower),
    "mid-loop": mid_loop,
    "minesweeper": minesweeper,
    "moon-or-sun": roomed("moon_sun", spelling(M="x", S="o")),
    "nonogram": nonogram,
    "ripple-effect": roomed("hakyuu"),
    "skyscrapers": skyscrapers,
    "snake": snake,
    "star-battle": lambda puzzle: ("starbattle", {**regions(puzzle), "num_stars": puzzle.stars}),
    "stitches": lambda puzzle: ("stitches", {**regions(puzzle), **counts(puzzle)}),
    "sudoku": sudoku,
    "suguru": roomed("suguru"),
    "tents": lambda puzzle: ("tent", {**grid(puzzle, spelling(T="x")), **counts(puzzle)}),
    "thermometers": thermometers,
    "tomtom": tomtom,
    "yajilin": lambda puzzle: ("yajilin", grid(puzzle, lambda text: text.translate(COMPASS).replace("#", "@"))),
    "yin-yang": plain("yin_yang", str.lower),
}


def agree(puzzle: Puzzle, ours: Solution, theirs: list[list[Any]]) -> bool:
    """Whether the two solutions are one, in the cells that have no clue."""
    kind = puzzle.definition.solution
    other = tuple(tuple(map(str, row)) for row in theirs)
    if isinstance(kind, solutions.Division):
        return kind.pieces(puzzle, ours) == solutions.PIECES.pieces(puzzle, other)
    pairs = [(ours[r][c], other[r][c]) for r, c in puzzle.grid.cells if (r, c) not in puzzle.clues]
    if kind is solutions.INSIDE:  # It gives each cell the sum of its sides on the loop, with 8 for the top.
        tops = {(r, c): int(other[r][c].replace("-", "0")) >= 8 for r, c in puzzle.grid.cells}
        return all(top == (ours[r][c] != (ours[r - 1][c] if r else ".")) for (r, c), top in tops.items())
    if isinstance(kind, solutions.Shading):  # It has its own letters, and in Cave it marks the unshaded cells.
        blanks = ("-",) if kind is solutions.SHIPS else ("-", "w", "1")
        return len({(our == "#") == (their in blanks) for our, their in pairs}) < 2

    return all(set(our.lower()) - set(".#") == set(their.lower()) - set("-x@") or our == their for our, their in pairs)
