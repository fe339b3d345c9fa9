"""Times our solver and puzzlekit (OR-Tools, one worker) on the same puzzles, in CPU time.

    pip install -e '.[bench]'
    python benchmarks/solver.py CASES_FOLDER... [--sample 20] [--genres lits,snake]

Each folder holds `cases.jsonl`, with a `puzzle` or its `url` on each line. Our time has the proof of uniqueness and
the rule checker; puzzlekit's is for one solution. A puzzle counts when both find the same solution, or when puzzlekit
runs out of time, which is then its time.
"""

from __future__ import annotations

import argparse
import json
import statistics
import time
from pathlib import Path
from typing import Any

import puzzlekit
from puzzlekit_questions import QUESTIONS, agree

from puzzles.formats.json import puzzle_from_json
from puzzles.formats.transcription import load
from puzzles.puzzle import Puzzle
from solvers.solve import solve


def puzzle_of(case: dict[str, Any]) -> Puzzle | None:
    return puzzle_from_json(case["puzzle"]) if "rows" in case["puzzle"] else load(case["url"].encode())[0].puzzle


def race(puzzle: Puzzle, timeout: float) -> tuple[float, float] | None:
    """Our seconds and puzzlekit's, if it finds our solution or runs out of time."""
    start = time.process_time()
    ours = solve(puzzle, timeout)
    our_seconds = time.process_time() - start
    try:
        name, arguments = QUESTIONS[puzzle.genre](puzzle)
        arguments |= {"num_rows": puzzle.rows, "num_cols": puzzle.cols}
        start = time.process_time()
        theirs = puzzlekit.solve(arguments, name, {"num_workers": 1, "time_limit_sec": timeout})
    except ValueError:  # It has no way to state some of the clues.
        return None
    their_seconds = time.process_time() - start
    if ours.status != "solved":
        return None
    same = theirs.is_solved and agree(puzzle, ours.solutions[0], theirs.sol_grid.matrix)
    return (our_seconds, their_seconds) if same or theirs.solution_data["status"] == "Timeout" else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER", help="one that holds cases.jsonl")
    parser.add_argument("--sample", type=int, metavar="N", help="at most N puzzles of each genre, evenly spaced")
    parser.add_argument("--genres", default=",".join(sorted(QUESTIONS)), help="slugs, with commas")
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each puzzle and solver")
    args = parser.parse_args()
    genres = args.genres.split(",")
    if unknown := [genre for genre in genres if genre not in QUESTIONS]:
        parser.error(f"{unknown[0]} is not one of {', '.join(sorted(QUESTIONS))}")
    listings = [folder / "cases.jsonl" for folder in args.folders]
    if missing := [listing for listing in listings if not listing.is_file()]:
        parser.error(f"{missing[0]} does not exist")
    cases = [json.loads(line) for listing in listings for line in listing.read_text(encoding="utf-8").splitlines()]
    cases = [case for case in cases if "puzzle" in case and not case["puzzle"].get("variants")]

    print(f"{'genre':18}{'compared':>10}{'ours, median':>15}{'puzzlekit':>12}{'times faster':>14}")
    ratios: list[float] = []
    slower = []
    for genre in genres:
        own = [case for case in cases if case["puzzle"]["genre"] == genre]
        count = min(args.sample or len(own), len(own))
        chosen = list(filter(None, [puzzle_of(own[i * len(own) // count]) for i in range(count)]))
        # The first run of a genre loads its modules, so its smallest puzzle is run beforehand and not counted.
        warming = sorted(chosen, key=lambda puzzle: puzzle.rows * puzzle.cols)[:1]
        times = [pair for pair in [race(puzzle, args.timeout) for puzzle in warming + chosen][1:] if pair]
        row = f"{genre:18}{f'{len(times)}/{count}':>10}"
        if times:
            ours, theirs = (1000 * statistics.median(column) for column in zip(*times, strict=True))
            ratios += (faster := [their / our for our, their in times])
            slower += [genre] * (ours > theirs)
            row += f"{ours:12.1f} ms{theirs:9.1f} ms{statistics.geometric_mean(faster):14.1f}"
        print(row, flush=True)
    if ratios:
        print(f"{statistics.geometric_mean(ratios):.1f} times faster, by geometric mean over {len(ratios)} puzzles")
        print(f"Slower on the median of {', '.join(slower) or 'no genre'}")


if __name__ == "__main__":
    main()
