"""The sample puzzles, as stored in puzzles.jsonl."""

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


def store(samples: Iterable[Sample]) -> None:
    with STORE.open("w", encoding="utf-8", newline="\n") as file:
        for sample in samples:
            data = {key: value for key, value in vars(sample).items() if value}
            print(json.dumps(data | {"puzzle": puzzle_to_json(sample.puzzle)}, separators=(",", ":")), file=file)


SAMPLES: dict[str, Sample] = {
    sample.name: sample
    for sample in (_from_json(json.loads(line)) for line in STORE.read_text(encoding="utf-8").splitlines())
}


def as_sample(sample: Sample | str) -> Sample:
    return SAMPLES[sample] if isinstance(sample, str) else sample
