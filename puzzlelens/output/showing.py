"""What the report and the page both show of a result."""

from __future__ import annotations

import base64
import io
from contextlib import suppress
from typing import NamedTuple

from puzzlelens.output.drawing import Ring
from puzzlelens.output.writing import details_of
from puzzlelens.results import Result
from puzzles.errors import PuzzlelensError
from puzzles.formats.json import Warn
from puzzles.formats.transcription import dump
from puzzles.puzzle import Address, Puzzle

STATUS_NAMES = {
    "solved": "Solved",
    "multiple": "Several solutions",
    "no-solution": "No solution",
    "unreadable": "Unreadable",
    "unsupported": "Not supported",
    "timeout": "Out of time",
}
RING_NAMES = {Ring.DOUBTFUL: "doubtful", Ring.REPAIRED: "repaired", Ring.FINDING: "at fault"}
_EDITORS = {"puzzlink": "puzz.link", "penpa": "Penpa+"}


class Picture(NamedTuple):
    url: str
    size: tuple[int, int]


def picture_of(crop: bytes) -> Picture:
    """A trace's crop, ready to stand in a page."""
    from PIL import Image

    return Picture(f"data:image/jpeg;base64,{base64.b64encode(crop).decode()}", Image.open(io.BytesIO(crop)).size)


def title_of(result: Result) -> str:
    name = result.name or "Puzzle"
    return f"{result.label}. {name}" if result.label else name


def rings_of(result: Result) -> dict[Address, Ring]:
    rings = dict.fromkeys(result.trace.doubts if result.trace else (), Ring.DOUBTFUL)
    rings |= {repair.at: Ring.REPAIRED for repair in result.repairs}
    if result.grade and result.grade.entries:
        rings = {("cells", *cell): Ring.DOUBTFUL for cell in result.grade.unclear}
        rings |= {("cells", *cell): Ring.FINDING for cell in result.grade.mistakes}
    return rings | {at: Ring.FINDING for finding in result.findings for at in finding.at}


def links_of(result: Result, puzzle: Puzzle | None, warn: Warn = lambda message: None) -> dict[str, str]:
    """The address in each online editor that can hold a result's puzzle, or the one that the user has made of it."""
    links, details = {}, details_of(result)
    for to, name in _EDITORS.items():
        with suppress(PuzzlelensError):
            if puzzle:
                links[name] = dump(puzzle, to, warn, details)
    return links | ({"Penpa+ as drawn (unverified)": result.drawn_link} if result.drawn_link else {})
