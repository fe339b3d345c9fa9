"""Counts such as "×2" beside a ship or a shape."""

from __future__ import annotations

import re
from collections.abc import Sequence

from vision.detectors.outside.blobs import Blob
from vision.detectors.outside.writing import TextReader, runs_of
from vision.page import Box

WORD_GAP = 0.7
"""The widest gap within a count, in glyph heights."""
_COUNT = re.compile(r"[×X(]?(\d\d?)[×X)]|[×X:](\d\d?)")


def counts_beside(text_reader: TextReader, figures: Sequence[Box], blobs: Sequence[Blob], reach: float) -> list[int]:
    """How many there are of each figure. The counts all stand after their figures, before them, or under them."""
    words = [word for word in runs_of(blobs, WORD_GAP) if min(map(word.box.gap, figures)) < reach]
    sides: list[dict[int, int]] = [{}, {}, {}]
    nearness = [0.0, 0.0, 0.0]
    for word, label in zip(words, text_reader.read(words), strict=True):
        found = (_COUNT.fullmatch(guess.value.upper().replace("I", "1")) for guess in label.guesses[:3])
        if count := next((int(match[1] or match[2]) for match in found if match), 0):
            for side, counts in enumerate(sides):
                gaps = [(word.box.gap(box), i) for i, box in enumerate(figures) if _side(word.box, box) == side]
                gap, index = min(gaps, default=(reach, 0))
                if gap < reach:
                    counts[index] = count
                    nearness[side] += reach - gap
    best = sides[nearness.index(max(nearness))]
    return [best.get(index, 1) for index in range(len(figures))]


def _side(word: Box, figure: Box) -> int | None:
    x, y = word.centre
    if figure.top < y < figure.bottom:
        return int(x < figure.centre[0])
    return 2 if y > figure.top and figure.left < x < figure.right else None
