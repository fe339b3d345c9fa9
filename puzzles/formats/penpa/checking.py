"""A link's answer check: a solution in the very words in which the editor lists a player's marks."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from puzzles.formats.penpa import vocabulary as penpa
from puzzles.formats.penpa.layer import PenpaLayer
from puzzles.formats.penpa.packing import Numbering
from puzzles.grid import centre, is_cell
from puzzles.marks import Drawn, MarkKind, Marks, Ruling, stroke_ends
from puzzles.puzzle import Puzzle, Solution

_SLOTS = {"surface": 0, "loopline": 1, "loopedge": 2, "number": 4}
_SYMBOLS_SLOT = 5
"""The editor keeps six lists."""
_SYMBOL_LETTERS = {
    "circle": "A",
    "tri": "B",
    "arrow": "C",
    "star": "E",
    "tent": "F",
    "math": "G",
    "akari": "H",
    "mine": "I",
}


class AnswerCheck(NamedTuple):
    text: str
    all_of: dict[str, bool]
    any_of: dict[str, bool]
    """The editor's tick boxes. With some of these, the text lists several solutions, and any one will do."""


Checker = Callable[[Numbering, PenpaLayer], AnswerCheck | None]


def checker(puzzle: Puzzle, marks: Marks, solution: Solution) -> Checker:
    kind = puzzle.definition.solution
    drawn = kind.draw(puzzle, solution)

    def check(board: Numbering, layer: PenpaLayer) -> AnswerCheck | None:
        checked = kind.penpa.checked
        lists = [sorted(_listed(name, drawn, marks, board, layer)) for name in checked]
        if "surface" in checked:
            # A player may or may not draw over the pieces and discs that are given.
            cells = [centre((r, c)) for r, c in puzzle.grid.cells if solution[r][c] == "#" != puzzle.cells[r][c]]
            cells = [point for point in cells if point not in layer.surfaces]
            choices = (cells, [point for point in cells if point not in layer.symbols or point in layer.texts])
            lists = [sorted(str(board.number(point)) for point in points) for points in choices]
            lists = lists[:1] if lists[0] == lists[1] else lists
        if not any(lists):
            return None
        if len(checked) > 1 or len(lists) > 1:
            return AnswerCheck(
                _text([each for each in lists if each]), {}, {f"sol_or_{name}": True for name in checked}
            )
        slot = _SLOTS.get(checked[0], _SYMBOLS_SLOT)
        return AnswerCheck(_text([lists[0] * (n == slot) for n in range(6)]), {f"sol_{checked[0]}": True}, {})

    return check


def _text(lists: list[list[str]]) -> str:
    return json.dumps(lists, separators=(",", ":"), ensure_ascii=False)


def _listed(name: str, drawn: Sequence[Drawn], marks: Marks, board: Numbering, layer: PenpaLayer) -> Iterator[str]:
    """The editor passes over a player's marks where the puzzle has its own: the frame, and given edges."""
    framed = marks.ruling not in (Ruling.DOTS, Ruling.NONE)
    for place, value in drawn:
        (y, x), number = place.point, board.number(place.point)
        along_cells = place.kind is MarkKind.LINE and not is_cell(place.point)
        if name == "number" and place.kind is MarkKind.TEXT:
            yield f"{number},{value.lower()}"
        elif name == "loopline" and along_cells:
            yield f"{board.stroke(*stroke_ends(place))},{2 if value == 'double' else 1}"
        elif name == "loopedge" and place.kind in (MarkKind.BORDER, MarkKind.LINE) and not along_cells:
            on_frame = framed and (y in (0, 2 * marks.grid.rows) or x in (0, 2 * marks.grid.cols))
            if not on_frame and layer.edges.get(stroke_ends(place)) != penpa.HEAVY:
                yield f"{board.stroke(*stroke_ends(place))},1"
        elif name in _SYMBOL_LETTERS and place.kind is MarkKind.SYMBOL:
            yield f"{number},{1 if name == 'star' else penpa.SYMBOLS[value].number}{_SYMBOL_LETTERS[name]}"
