"""Times our solver and puzzlekit (OR-Tools, one worker) on the same puzzles, in CPU time.

    pip install -e '.[bench]'
    python benchmarks/solver.py CASES_FOLDER [--sample 20] [--genres lits,snake]

The folder holds `cases.jsonl`, with a `puzzle` on each line. Our time includes the proof of uniqueness and the rule
checker; puzzlekit's is for one solution. A puzzle counts only when both find the same solution.
"""

from __future__ import annotations

import argparse
import json
import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import puzzlekit

from puzzles import solutions
from puzzles.formats.json import puzzle_from_json
from puzzles.puzzle import Puzzle, Solution
from puzzles.shapes import usual_boxes
from solvers.solve import solve

COMPASS = str.maketrans("^v<>", "nswe")
Question = tuple[str, dict[str, Any]]
"""The name of one of puzzlekit's solvers, and its arguments."""


def words(values: Iterable[object]) -> list[str]:
    return ["-" if value is None else str(value) for value in values]


def grid(puzzle: Puzzle, spell: Callable[[str], str] = str) -> dict[str, Any]:
    return {"grid": [[spell(text) if text else "-" for text in row] for row in puzzle.cells]}


def regions(puzzle: Puzzle) -> dict[str, Any]:
    return {**grid(puzzle), "region_grid": [words(row) for row in puzzle.regions]}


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


QUESTIONS: dict[str, Callable[[Puzzle], Question]] = {
    "battleships": battleships,
    "castle-wall": castle_wall,
    "lits": lambda puzzle: ("lits", regions(puzzle)),
    "nurikabe": lambda puzzle: ("nurikabe", grid(puzzle)),
    "skyscrapers": skyscrapers,
    "snake": snake,
    "star-battle": lambda puzzle: ("starbattle", {**regions(puzzle), "num_stars": puzzle.stars}),
    "sudoku": sudoku,
    "tomtom": tomtom,
    "yajilin": lambda puzzle: ("yajilin", grid(puzzle, lambda text: text.translate(COMPASS).replace("#", "@"))),
}


def agree(puzzle: Puzzle, ours: Solution, theirs: list[list[Any]]) -> bool:
    """Whether the empty cells get the same numbers, or the same ones among them are marked."""
    pairs = [(ours[r][c], str(theirs[r][c])) for r, c in puzzle.grid.cells if (r, c) not in puzzle.clues]
    if puzzle.definition.solution is solutions.NUMBERS:
        return all(our == their for our, their in pairs)
    return all((our == ".") == (their == "-") for our, their in pairs)


def race(puzzle: Puzzle, timeout: float) -> tuple[float, float] | None:
    """Our seconds and puzzlekit's, if both find the same solution."""
    name, arguments = QUESTIONS[puzzle.genre](puzzle)
    arguments |= {"num_rows": puzzle.rows, "num_cols": puzzle.cols}
    start = time.process_time()
    ours = solve(puzzle, timeout)
    middle = time.process_time()
    try:
        theirs = puzzlekit.solve(arguments, name, {"num_workers": 1, "time_limit_sec": timeout})
    except ValueError:  # It has no way to state some of the clues.
        return None
    end = time.process_time()
    if ours.status == "solved" and theirs.is_solved and agree(puzzle, ours.solutions[0], theirs.sol_grid.matrix):
        return middle - start, end - middle
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="a folder that holds cases.jsonl")
    parser.add_argument("--sample", type=int, metavar="N", help="at most N puzzles of each genre, evenly spaced")
    parser.add_argument("--genres", default=",".join(QUESTIONS), help="slugs, with commas")
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each puzzle and solver")
    args = parser.parse_args()
    genres = args.genres.split(",")
    if unknown := [genre for genre in genres if genre not in QUESTIONS]:
        parser.error(f"{unknown[0]} is not one of {', '.join(QUESTIONS)}")
    if not (listing := args.folder / "cases.jsonl").is_file():
        parser.error(f"{listing} does not exist")
    cases = [json.loads(line) for line in listing.read_text(encoding="utf-8").splitlines()]

    print(f"{'genre':14}{'compared':>10}{'ours, median':>15}{'puzzlekit':>12}{'times faster':>14}")
    ratios: list[float] = []
    for genre in genres:
        puzzles = [case["puzzle"] for case in cases if case.get("puzzle", {}).get("genre") == genre]
        count = min(args.sample or len(puzzles), len(puzzles))
        chosen = [puzzle_from_json(puzzles[i * len(puzzles) // count]) for i in range(count)]
        # The first run of a genre loads its modules, so it is made twice and counted once.
        times = [pair for pair in [race(puzzle, args.timeout) for puzzle in chosen[:1] + chosen][1:] if pair]
        if times:
            ours, theirs = (1000 * statistics.median(column) for column in zip(*times, strict=True))
            own = [their / our for our, their in times]
            ratios += own
            share = f"{len(times)}/{count}"
            print(
                f"{genre:14}{share:>10}{ours:12.1f} ms{theirs:9.1f} ms{statistics.geometric_mean(own):14.1f}",
                flush=True,
            )
    if ratios:
        print(f"{statistics.geometric_mean(ratios):.1f} times faster, by geometric mean over {len(ratios)} puzzles")


if __name__ == "__main__":
    main()
