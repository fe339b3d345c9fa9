"""The sample puzzles, as stored in puzzles.jsonl and small.jsonl."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from puzzles.formats.json import puzzle_from_json, puzzle_to_json
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle, Solution

FOLDER = Path(__file__).parent
STORE = FOLDER / "puzzles.jsonl"
SMALL_STORE = FOLDER / "small.jsonl"


@dataclass(frozen=True)
class Sample:
    name: str
    """The genre's slug for its example, and `slug-2`, `slug-3`... for its competition puzzles."""
    puzzle: Puzzle
    solution: Solution
    answer: str
    found: Mapping[str, tuple[Cell, Cell]] = field(default_factory=dict)

    @property
    def role(self) -> str:
        return "example" if self.name == self.puzzle.genre else "puzzle"


def _from_json(data: dict[str, Any]) -> Sample:
    found = {word: (tuple(first), tuple(last)) for word, (first, last) in data.get("found", {}).items()}
    solution = tuple(map(tuple, data["solution"]))
    return Sample(data["name"], puzzle_from_json(data["puzzle"]), solution, data["answer"], found)


def store(path: Path, samples: Iterable[Sample]) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for sample in samples:
            data = {key: value for key, value in vars(sample).items() if value}
            print(json.dumps(data | {"puzzle": puzzle_to_json(sample.puzzle)}, separators=(",", ":")), file=file)


def _stored(path: Path) -> dict[str, Sample]:
    samples = (_from_json(json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines())
    return {sample.name: sample for sample in samples}


SAMPLES = _stored(STORE)
"""Those of the booklet."""

EXAMPLES = {name: sample for name, sample in SAMPLES.items() if sample.role == "example"} | _stored(SMALL_STORE)
"""One for each genre, by its slug."""


def as_sample(sample: Sample | str) -> Sample:
    return (SAMPLES.get(sample) or EXAMPLES[sample]) if isinstance(sample, str) else sample
