"""How often `verify --against` names the place of a typo, and how often it blames a right transcription.

    python -m benchmarks.verify ../shared/cases/rebuilt [--match TEXT] [--seeds N] [-v]

Each file is read once. Every labelled puzzle is then looked for among all of that file's diagrams, as it stands and
with one seeded typo.
"""

from __future__ import annotations

import argparse
import json
import random
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from parsers.booklet import outline, page_text
from parsers.parse import parse
from puzzlelens.judging.verify import best_match, compare
from puzzlelens.options import Options
from puzzlelens.pipeline.exhibits import exhibits_on
from puzzlelens.results import Finding
from puzzles.catalogue import CATALOGUE
from puzzles.edits import clue_addresses, value_at, with_value
from puzzles.errors import MalformedPuzzleError
from puzzles.formats.json import puzzle_from_json
from puzzles.puzzle import Address, Puzzle
from puzzles.reading import MisfitError, Reading
from puzzles.validate import validate
from vision.intake import open_document
from vision.ocr.reader import glyph_reader
from vision.survey import survey

_KEYBOARD_ROWS = ("0123456789", ascii_uppercase, "<>^v", "+-*/", "wbg", "~o")
_IN_THE_RULES = ("stars", "total", "letters", "shapes")


def with_typo(puzzle: Puzzle, rng: random.Random) -> tuple[Puzzle, Address]:
    """A valid puzzle with one clue changed or left out, or one cell in the wrong region, and that place."""
    places = [at for at in clue_addresses(puzzle) if at[0] not in _IN_THE_RULES]
    if puzzle.regions and not puzzle.definition.square:
        places += [("regions", *cell) for cell in puzzle.grid.cells]
    while True:
        at = rng.choice(places)
        with suppress(MalformedPuzzleError):
            typed = with_value(puzzle, at, _mistyped(puzzle, at, rng))
            validate(typed)
            if typed != puzzle and (at[0] != "cages" or len(puzzle.cages[at[1]].cells) > 1):
                return typed, at


def _mistyped(puzzle: Puzzle, at: Address, rng: random.Random) -> Any:
    value = value_at(puzzle, at)
    if at[0] == "regions":
        return value_at(puzzle, ("regions", *rng.choice(puzzle.grid.neighbours(at[1:]))))
    if at[0] in ("walls", "starts") or (at[0] != "fleet" and rng.random() < 0.2):
        return "" if at[0] in ("cells", "cages") else None
    if at[0] == "less":
        return value[::-1]
    if at[0] == "dots":
        return [value[0] + rng.choice((-1, 0, 1)), value[1] + rng.choice((-1, 0, 1)), *value[2:]]
    text = json.dumps(value)
    spots = [found.start() for found in re.finditer(r"[-0-9A-Z<>^+*/~]|(?<![a-z])[wbgov](?![a-z])", text)]
    if not spots:
        return value
    spot = rng.choice(spots)
    key = rng.choice(next(row for row in _KEYBOARD_ROWS if text[spot] in row))
    with suppress(ValueError):
        value = json.loads(text[:spot] + key + text[spot + 1 :])
    return value


def names_place(findings: list[Finding], puzzle: Puzzle, typed: Puzzle, at: Address) -> bool:
    """Whether there are findings, and all of them are at the typo."""

    def is_there(place: Address) -> bool:
        if at[0] == "regions":
            return place[0] == "border" and at[1:] in place[1:]
        if at[0] in ("less", "walls"):
            return place == ("border", *sorted(getattr(puzzle, at[0])[at[1]]))
        if at[0] in ("dots", "starts"):
            item = getattr(puzzle, at[0])[at[1]]
            return place == at or (place[0] == "cells" and place[1:] in getattr(item, "cells", [item]))
        left_out = len(at) == 2 and len(getattr(typed, at[0])) < len(getattr(puzzle, at[0]))
        return place == (at[:1] if left_out else at)

    return bool(findings) and all(finding.at and all(map(is_there, finding.at)) for finding in findings)


def readings_in(path: Path) -> Iterator[Reading]:
    reader = glyph_reader("auto")
    with open_document(str(path)) as document:
        surveys = [survey(document, number, reader) for number in range(1, document.page_count + 1)]
    booklet = outline([page_text(each) for each in surveys])
    for exhibit in (
        exhibit for each in surveys for exhibit in exhibits_on(path.name, each, booklet, reader, Options())
    ):
        with suppress(MisfitError):
            if exhibit.terms:
                yield exhibit.terms({})
            elif exhibit.diagram and exhibit.section and exhibit.section.genre:
                yield parse(exhibit.diagram, CATALOGUE[exhibit.section.genre], exhibit.section.given)


def _findings(puzzle: Puzzle, readings: list[Reading]) -> list[Finding]:
    index = best_match(puzzle, [reading.puzzle for reading in readings])
    return [Finding("cell-mismatch", "no match")] if index is None else compare(puzzle, readings[index])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="a folder that holds cases.jsonl")
    parser.add_argument("--match", default="", help="only files whose name holds this text")
    parser.add_argument("--seeds", type=int, default=1, help="typos for each puzzle, each tried alone")
    parser.add_argument("-v", "--verbose", action="store_true", help="list each miss")
    args = parser.parse_args()
    cases = [json.loads(line) for line in (args.folder / "cases.jsonl").read_text(encoding="utf-8").splitlines()]
    tally: Counter[str] = Counter()
    for name in dict.fromkeys(case["file"] for case in cases if args.match in case["file"]):
        readings = list(readings_in(args.folder / name))
        for number, case in enumerate(cases):
            if case["file"] != name or "puzzle" not in case:
                continue
            puzzle = puzzle_from_json(case["puzzle"])
            where = f"{name} page {case['page']} {puzzle.genre}"
            blamed = _findings(puzzle, readings)
            tally.update(puzzles=1, blamed=bool(blamed))
            if blamed and args.verbose:
                print(f"blamed {where}: {'; '.join(finding.message for finding in blamed[:3])}")
            for seed in range(args.seeds):
                typed, at = with_typo(replace(puzzle, markers=()), random.Random(f"{number} {seed}"))
                findings = _findings(typed, readings)
                named = names_place(findings, puzzle, typed, at)
                tally.update(typos=1, named=named)
                if not named and not blamed and args.verbose:
                    print(f"missed {where} {at}: {[finding.message for finding in findings[:3]]}")
    print(
        f"typos named, and nothing else: {tally['named']} of {tally['typos']} ({tally['named'] / tally['typos']:.1%})"
    )
    print(f"untouched puzzles with a finding: {tally['blamed']} of {tally['puzzles']}")


if __name__ == "__main__":
    main()
