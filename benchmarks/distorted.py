"""Reads labelled photos and screenshots after each is turned, shrunk, shaded and compressed again.

    python -m benchmarks.distorted FOLDER... --seed N [--match TEXT] [--keep DIR] [--at-least PERCENT]

Each folder has a `cases.jsonl`. A seed that has not been used before shows how much of the accuracy on those pictures
is owed to having seen them. A picture is turned by up to 8 degrees, and by quarters too if its puzzle has glyphs to
tell which way is up.
"""

from __future__ import annotations

import argparse
import json
import sys
import tempfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

import puzzlelens
from puzzlelens.results import Result
from vision.intake import open_document
from vision.page import Pixels
from vision.straighten.moves import rotation

MOST_DEGREES = 8.0
SCALES, SMALLEST_SIDE = (0.65, 0.95), 400
"""A picture is shrunk by a factor between these, but not to fewer pixels along its longer side."""
SLOPE, SHADOW = (0.05, 0.25), (0.1, 0.35)
"""The shares of the light that are lost across the picture, and behind the edge of a shadow."""
SHADOW_EDGE = (0.005, 0.08)
"""The width of that edge, as a share of the picture."""
QUALITIES = (55, 85)
_WRITTEN_KEYS = ("cages", "top", "bottom", "left", "right", "words", "across", "sums", "terms")

Case = dict[str, Any]


def distorted(image: Pixels, rng: np.random.Generator, by_quarters: bool) -> bytes:
    """As a JPEG file."""
    degrees = rng.uniform(-MOST_DEGREES, MOST_DEGREES) + 90 * int(rng.integers(4)) * by_quarters
    move = rotation(image.shape, degrees)
    ground = np.median(np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]]), axis=0).tolist()
    turned = cv2.warpAffine(image, move.matrix[:2], move.size, flags=cv2.INTER_CUBIC, borderValue=ground)
    scale = min(max(rng.uniform(*SCALES), SMALLEST_SIDE / max(image.shape)), 1)
    small = cv2.resize(turned, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    y, x = (np.linspace(-0.5, 0.5, side, dtype=np.float32) for side in small.shape[:2])
    slope, edge = (x * np.cos(angle) + y[:, None] * np.sin(angle) for angle in rng.uniform(0, 2 * np.pi, 2).tolist())
    shadow = 0.5 + 0.5 * np.tanh((edge - rng.uniform(-0.2, 0.3)) / rng.uniform(*SHADOW_EDGE))
    light = (1 - rng.uniform(*SLOPE) * (slope + 0.5).clip(0, 1)) * (1 - rng.uniform(*SHADOW) * shadow)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(*QUALITIES))]
    return cv2.imencode(".jpg", (small * light[..., None]).astype(np.uint8), quality)[1].tobytes()


def copies(folders: Sequence[Path], seed: int, match: str, target: Path) -> Iterator[tuple[Path, list[Case]]]:
    """Writes the copy of each labelled picture, under a name that tells nothing, and gives it with its cases."""
    labelled: defaultdict[Path, list[Case]] = defaultdict(list)
    for folder in folders:
        for case in map(json.loads, (folder / "cases.jsonl").read_text(encoding="utf-8").splitlines()):
            if match in case["file"] and not case["file"].endswith(".pdf"):
                labelled[folder / case["file"]].append(case)
    for number, (file, cases) in enumerate(labelled.items()):
        if any(map(_counts, cases)):
            rng = np.random.default_rng([seed, zlib.crc32(cases[0]["file"].encode())])
            with open_document(file) as document:
                data = distorted(document.source(1), rng, all(map(_has_glyphs, filter(_counts, cases))))
            (copy := target / f"{number}.jpg").write_bytes(data)
            yield copy, cases


def verdicts(cases: list[Case], results: list[Result]) -> Iterator[tuple[str, str]]:
    """Right, missed or WRONG for each puzzle, with what was said."""
    solved = [result for result in results if result.status == "solved"]
    for case in (case for case in cases if "puzzle" in case):
        hit = next((result for result in solved if _matches(case, result)), None)
        solved = [result for result in solved if result is not hit]
        if _counts(case):
            yield "right" if hit else "missed", "; ".join(str(each.message) for each in results) or "no puzzle"
    if not any("skip" in case for case in cases):
        yield from (("WRONG", f"{result.genre} {result.answer} {' '.join(result.caveats)}") for result in solved)


def _counts(case: Case) -> bool:
    return "puzzle" in case and not case.get("optional")


def _has_glyphs(case: Case) -> bool:
    puzzle = case["puzzle"]
    clues = (clue for row in puzzle.get("cells", ()) for clue in row)
    return any(map(puzzle.get, _WRITTEN_KEYS)) or any(char.isdigit() for clue in clues for char in clue)


def _matches(case: Case, result: Result) -> bool:
    found = result.to_json()
    answers = {"".join(filter(str.isalnum, each["answer"])) for each in (case, found) if each.get("answer")}
    solutions = [[str(cell) for row in each["solution"] for cell in row] for each in (case, found)]
    if case["puzzle"].get("dots"):  # The pieces are named by their dots, which may come in any order.
        solutions = [[str(cells.index(cell)) for cell in cells] for cells in solutions]
    return found["genre"] == case["puzzle"]["genre"] and solutions[0] == solutions[1] and len(answers) < 2


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--match", default="", help="only files whose name holds this text")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="write the copies there, to look at them")
    parser.add_argument("--at-least", type=float, default=97, metavar="PERCENT", help="right, for exit code 0")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        (target := args.keep or Path(scratch)).mkdir(parents=True, exist_ok=True)
        batches: defaultdict[str, dict[str, list[Case]]] = defaultdict(dict)
        for copy, cases in copies(args.folders, args.seed, args.match, target):
            case = next(filter(_counts, cases))
            hints = {"genre": case["puzzle"]["genre"] if case.get("hint") else None, "given": case.get("given", {})}
            batches[json.dumps(hints)][str(copy)] = cases
        for settings, batch in batches.items():
            results = puzzlelens.solve(*batch, jobs=args.jobs, **json.loads(settings)).results
            for name, cases in batch.items():
                for verdict, said in verdicts(cases, [result for result in results if result.file == name]):
                    tally[verdict] += 1
                    if verdict != "right":
                        print(f"{verdict:7}{cases[0]['file']} ({Path(name).name}): {said}", flush=True)
    count = tally["right"] + tally["missed"]
    percent = 100 * tally["right"] / max(count, 1)
    print(f"seed {args.seed}: {tally['right']}/{count} right ({percent:.1f}%), {tally['WRONG']} wrong")
    return int(percent < args.at_least or tally["WRONG"] > 0)


if __name__ == "__main__":
    sys.exit(main())
