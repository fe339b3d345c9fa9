"""What a picture leaves open that no solver can confirm: which lines are marked, and which way is up."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from puzzlelens.options import Options
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.results import Result
from puzzles.keys import key_of
from puzzles.marks import MarkKind
from puzzles.puzzle import Marker, Puzzle
from vision.detectors.outside.markers import SURE
from vision.diagram import Diagram

_SAME_WHEN_TURNED = "01689HINOSXZ"
_TELLING_GLYPHS = 3
"""So many other glyphs, read as they stand in a puzzle that then has one solution, show which way is up."""
_ONE_BIT = "the scan is pure black and white, which loses pale lines and shading: scan it again in grey"


def with_picture_doubts(result: Result, exhibit: Exhibit, options: Options) -> Result:
    if result.status in ("unreadable", "multiple", "no-solution") and exhibit.page.is_one_bit:
        return replace(result, message=f"{_ONE_BIT}. As it is, {result.message}")
    if result.status != "solved" or not (result.answer and result.puzzle and exhibit.diagram):
        return result
    caveats = [] if "markers" in options.given else list(_doubtful_markers(result.puzzle, exhibit.diagram))
    if exhibit.page.may_be_turned and not _shows_way_up(exhibit.diagram):
        caveats.append("nothing shows which way is up, and the answer depends on it: pass --turn 0, 90, 180 or 270")
    return replace(result, caveats=(*result.caveats, *caveats))


def _doubtful_markers(puzzle: Puzzle, diagram: Diagram) -> Iterator[str]:
    key = key_of(puzzle)
    lines: dict[str, None] = {}
    for pointer in diagram.around.pointers if key and key.marked else ():
        line, is_row = pointer.slot.line, pointer.slot.side in ("left", "right")
        if pointer.chance < SURE and (Marker(row=line) if is_row else Marker(col=line)) not in puzzle.markers:
            lines[f"{'row' if is_row else 'column'} {line + 1}"] = None
    if lines:
        cure = """pass --set 'markers=[{"row": 0}, ...]', counting from 0"""
        yield f"what stands beside {' and '.join(lines)} may be a marker, or hide one, and is not counted: {cure}"


def _shows_way_up(diagram: Diagram) -> bool:
    """Markers of rows stand on the left. Those above may be the same ones, turned."""
    sides = {pointer.slot.side for pointer in diagram.around.pointers if pointer.chance >= SURE}
    texts = [mark.value for _, mark in diagram.marks.of(MarkKind.TEXT) if mark.value.isalnum()]
    glyphs = sum(bool(text.strip(_SAME_WHEN_TURNED)) for text in texts)
    return ("left" in sides and not sides & {"right", "bottom"}) or glyphs >= _TELLING_GLYPHS
