"""The designated rows and columns."""

from __future__ import annotations

from parsers.reading import Chooser
from puzzles.puzzle import Marker
from vision.detectors.outside.markers import SURE, Pointer

_CURE = """pass --set 'markers=[{"row": 0}, ...]', counting from 0"""


def read_markers(pointers: list[Pointer], chooser: Chooser) -> tuple[Marker, ...]:
    """In the order of their letters; without letters, rows before columns.

    No solver can confirm a marker, so a doubtful one is a problem and not a choice.
    """
    ordered = sorted(pointers, key=lambda pointer: (not _is_row(pointer), pointer.slot.line))
    sure = [pointer for pointer in ordered if pointer.chance >= SURE]
    marked = {_marker(pointer) for pointer in sure}
    for pointer in ordered:
        if _marker(pointer) not in marked:
            line = "row" if _is_row(pointer) else "column"
            chooser.problems.append(f"it is unclear whether {line} {pointer.slot.line + 1} is marked: {_CURE}")
    letters = [pointer.letter for pointer in sure]
    if all(letters) and _are_consecutive(letters):
        sure.sort(key=lambda pointer: pointer.letter)
    elif all(letters) and len({pointer.slot.side for pointer in sure}) > 1:
        chooser.problems.append(f"the letters that put the marked lines in order cannot be read: {_CURE}")
    return tuple(dict.fromkeys(map(_marker, sure)))


def _is_row(pointer: Pointer) -> bool:
    return pointer.slot.side in ("left", "right")


def _marker(pointer: Pointer) -> Marker:
    return Marker(row=pointer.slot.line) if _is_row(pointer) else Marker(col=pointer.slot.line)


def _are_consecutive(letters: list[str]) -> bool:
    """As "A", "B" or "1A", "1B" are."""
    codes = sorted({ord(letter[-1]) for letter in letters})
    return len(codes) > 1 and codes[-1] - codes[0] == len(codes) - 1
