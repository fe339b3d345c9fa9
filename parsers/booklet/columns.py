"""Parts a line that runs from one column of text into the next, as happens where the gutter is narrow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from vision.lines import joined
from vision.page import Text

# Distances are in units of the type's size.
LEAST_GUTTER = 1.0
SAME_MARGIN = 0.25
NEARBY = 4.0
LEAST_WIDTH = 20.0
"""Of a line that may be two."""
LEAST_NEIGHBOURS = 2


def in_columns(lines: Sequence[Text], words: Sequence[Text]) -> Iterator[Text]:
    """The lines, each cut where it has a wide gap before a margin at which the lines above and below it start."""
    for line in lines:
        margins = [
            other.box.left
            for other in (lines if line.box.width > LEAST_WIDTH * line.size else ())
            if line.box.left + NEARBY * line.size < other.box.left < line.box.right
            and abs(other.box.centre[1] - line.box.centre[1]) < NEARBY * line.size
        ]
        inside = (
            [word for word in words if line.box.holds(*word.box.centre)] if len(margins) >= LEAST_NEIGHBOURS else []
        )
        inside.sort(key=lambda word: word.box.left)
        cuts = [
            at
            for at, (before, word) in enumerate(pairwise(inside), 1)
            if word.box.left - before.box.right > LEAST_GUTTER * line.size
            and sum(abs(margin - word.box.left) < SAME_MARGIN * line.size for margin in margins) >= LEAST_NEIGHBOURS
        ]
        yield from [joined(inside[start:end]) for start, end in pairwise([0, *cuts, len(inside)])] if cuts else [line]
