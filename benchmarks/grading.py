"""How often a photo of a solved sheet is graded right, in every genre, and how often a digit is misjudged.

    python -m benchmarks.grading [PUZZLES.jsonl ...] [--seed N] [--against] [--digits COUNT]

One puzzle of each genre is filled in by a simulated solver, in colour, pencil or black, and photographed. Every fourth
sheet lacks a mark, and must not be called correct. Without a file, the samples are used. `--digits` instead reads
digits of MNIST that training has kept aside, with the close-up network alone; that needs the `train` extra.
"""

from __future__ import annotations

import argparse
import json
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import numpy as np

import puzzlelens
from benchmarks.inference import puzzles_in
from puzzlelens.judging.grade.handwriting import GLYPH
from puzzles.formats.json import puzzle_to_json
from puzzles.marks import Marks, table_of
from puzzles.puzzle import Puzzle
from samples import EXAMPLES
from solvers.solve import solve
from training.handwriting.close_ups import close_up_example
from training.handwriting.filled_in import photo_of
from training.handwriting.pen import Dice
from vision.handwriting.network import forward
from vision.ocr.network import softmax

PENS = ("colour", "pencil", "black")
LARGEST = 100
"""In cells."""


def outcome(puzzle: Puzzle, seed: int, against: bool, folder: Path) -> str | None:
    """None if the puzzle has nothing to write in its grid."""
    solutions = solve(puzzle).solutions
    marks = puzzle.definition.solution.draw(puzzle, solutions[0]) if len(solutions) == 1 else []
    if not marks:
        return None
    if not seed % 4:
        marks.remove(Random(seed).choice(marks))
    # A Fillomino is whole without one of its numbers, if its borders are drawn.
    kind = puzzle.definition.solution
    whole = not kind.missing(puzzle, kind.read(puzzle, Marks(puzzle.grid, table_of(marks))), solutions[0])
    photo_of(puzzle, marks, seed, PENS[seed % len(PENS)]).save(photo := folder / "sheet.jpg", quality=88)
    (source := folder / "source.json").write_text(json.dumps(puzzle_to_json(puzzle)), encoding="utf-8")
    settings = {"against": source} if against else {"genre": puzzle.genre}
    grades = [result.grade for result in puzzlelens.grade(photo, timeout=5, jobs=1, **settings).results]
    verdict = grades[0].verdict if grades and grades[0] else "unclear"
    if verdict == ("correct" if whole else "unfinished"):
        return "right"
    return {"correct": "praised", "mistakes": "blamed", "unfinished": "overlooked"}.get(verdict, verdict)


def digit_errors(count: int, seed: int) -> str:
    dice = Dice(seed)
    examples = [each for _ in range(count) if (each := close_up_example(dice, "unseen")).glyph]
    (scores,) = forward("close-up", np.stack([each.darkness for each in examples])[:, None], "scores")
    chances = softmax(scores.reshape(len(examples), -1)[:, 1:10])
    is_true = np.arange(1, 10) == np.array([each.glyph for each in examples])[:, None]
    return (
        f"{len(examples)} digits from 1 to 9: {np.mean(chances[is_true] == chances.max(axis=1)):.1%} are read right, "
        f"{np.mean(chances[is_true] < GLYPH.ruled_out):.2%} would be blamed, "
        f"and {np.mean(chances[~is_true] >= GLYPH.allowed):.1%} of slips would pass"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--against", action="store_true", help="give the transcription too")
    parser.add_argument("--digits", type=int, metavar="COUNT")
    args = parser.parse_args()
    if args.digits:
        print(digit_errors(args.digits, args.seed))
        return
    by_genre: dict[str, list[Puzzle]] = defaultdict(list)
    for puzzle in puzzles_in(args.files) if args.files else (sample.puzzle for sample in EXAMPLES.values()):
        if len(puzzle.grid.cells) <= LARGEST and not puzzle.variants:
            by_genre[puzzle.genre].append(puzzle)
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder:
        for seed, (slug, puzzles) in enumerate(by_genre.items(), 1000 * args.seed):
            if said := outcome(Random(seed).choice(puzzles), seed, args.against, Path(folder)):
                tally[said] += 1
                if said != "right":
                    print(said, slug, PENS[seed % len(PENS)], flush=True)
    print(f"{tally.total()} sheets:", ", ".join(f"{count} {said}" for said, count in tally.most_common()))


if __name__ == "__main__":
    main()
