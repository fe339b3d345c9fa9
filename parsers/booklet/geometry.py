"""How lines and boxes stand to one another."""

from __future__ import annotations

from collections.abc import Iterable

from vision.page import Box, Text


def shared_width(one: Box, other: Box) -> float:
    """Negative for the gap between boxes that stand apart."""
    return min(one.right, other.right) - max(one.left, other.left)


def shared_height(one: Box, other: Box) -> float:
    return min(one.bottom, other.bottom) - max(one.top, other.top)


def level(one: Box, other: Box) -> bool:
    """Whether two boxes are on the same row."""
    return shared_height(one, other) > min(one.height, other.height) / 2


def rows_of(lines: Iterable[Text]) -> list[list[Text]]:
    """From top to bottom, and each from left to right."""
    rows: list[list[Text]] = []
    for line in sorted(lines, key=lambda line: line.box.centre[1]):
        if rows and level(rows[-1][-1].box, line.box):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.box.left) for row in rows]
