"""How often a puzzle is solved as another genre when its own is left out of the catalogue.

    python -m benchmarks.inference [PUZZLES.jsonl ...] [--each N] [--largest CELLS] [--known]

Each puzzle is drawn as Marks, so no picture is read. A line of a file holds a puzzle, or has one as its `puzzle` or its
`url`. Without a file, the samples are used. The hybrids that build on a genre are left out with it, since their rules
include its own. With `--known` nothing is left out, and the count is of the puzzles that get their own genre.
"""

from __future__ import annotations

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from puzzlelens.resolving.inference import settle
from puzzles.catalogue import CATALOGUE, Catalogue
from puzzles.drawn import marks_of
from puzzles.formats.transcription import load
from puzzles.puzzle import Puzzle
from puzzles.reading import MisfitError
from samples import EXAMPLES


class Without(Catalogue):
    """Lists every genre but one and its hybrids."""

    def __init__(self, slug: str) -> None:
        super().__init__()
        self._listed = [other for other, genre in CATALOGUE.items() if slug not in (other, *genre.parents)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed)


def puzzles_in(paths: list[Path]) -> Iterator[Puzzle]:
    for line in (line for path in paths for line in path.read_text(encoding="utf-8").splitlines()):
        case = json.loads(line)
        puzzle = case.get("puzzle", case)
        [entry] = load((json.dumps(puzzle) if "rows" in puzzle else case["url"]).encode())
        if entry.puzzle and not entry.puzzle.variants:
            yield entry.puzzle


def solved_as(puzzle: Puzzle, catalogue: Catalogue, seconds: float) -> tuple[str | None, str]:
    """The genre that it is solved as, or else why it is not."""
    try:
        candidate, verdict = settle(marks_of(puzzle), None, {}, time.monotonic() + seconds, catalogue=catalogue)
    except MisfitError as error:
        return None, str(error)
    return candidate.genre.slug if verdict.status == "solved" else None, verdict.message or ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--each", type=int, default=5, help="puzzles of each genre")
    parser.add_argument("--skip", type=int, default=0, help="puzzles of each genre to pass over first")
    parser.add_argument("--largest", type=int, default=100, help="cells")
    parser.add_argument("--timeout", type=float, default=10, help="seconds for each puzzle")
    parser.add_argument("--known", action="store_true")
    args = parser.parse_args()

    met: Counter[str] = Counter()
    tally: Counter[str] = Counter()
    for puzzle in puzzles_in(args.files) if args.files else (sample.puzzle for sample in EXAMPLES.values()):
        met[puzzle.genre] += len(puzzle.grid.cells) <= args.largest
        if len(puzzle.grid.cells) > args.largest or not args.skip < met[puzzle.genre] <= args.skip + args.each:
            continue
        slug, why = solved_as(puzzle, CATALOGUE if args.known else Without(puzzle.genre), args.timeout)
        outcome = "unsolved" if slug is None else "own" if slug == puzzle.genre else "other"
        tally[outcome] += 1
        if outcome == "other" or (args.known and outcome == "unsolved"):
            print(f"{puzzle.genre} {met[puzzle.genre]}, {puzzle.rows}x{puzzle.cols}: {slug or why}", flush=True)
    total = tally.total()
    print(f"{total} puzzles: {tally['own']} solved as their own genre, {tally['unsolved']} not solved,", end=" ")
    print(f"{tally['other']} solved as another ({100 * tally['other'] / max(total, 1):.1f}%)")


if __name__ == "__main__":
    main()
