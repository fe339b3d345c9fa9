"""Where a page's known text stands, worked out once for all of its grids."""

from __future__ import annotations

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from vision.detectors.outside.blobs import Numbers, Pairs, box_array
from vision.page import Page, Text, enclosing

SENTENCE = 4
"""The least number of words in small letters that makes a line prose."""
SMALL_SHARE = 0.5
SPACE = 0.6
"""The widest space within a sentence, in sizes of its type."""
CONFIDENT = 0.8
LEVEL = 1.7
"""A line that is higher than so many sizes of its type is askew, and its box covers more than the line."""
HALO = 0.12
"""Sizes of type by which ink may pass the box of its line."""
_JOINTS = frozenset({"a", "an", "and", "are", "as", "be", "by", "for", "in", "is", "of", "or", "the", "to", "with"})


class TextBoxes(NamedTuple):
    """Boxes in page pixels, each a row of left, top, right and bottom."""

    words: Numbers
    prose: Numbers
    """The lines that are sentences."""


_KNOWN: WeakKeyDictionary[Page, TextBoxes] = WeakKeyDictionary()


def text_boxes(page: Page) -> TextBoxes:
    if page not in _KNOWN:
        pairs = Pairs.of([word.box for word in page.words])
        sizes = np.array([word.size for word in page.words])
        linked = (-pairs.gap_y > 0.5 * pairs.low) & (
            pairs.gap_x < SPACE * np.minimum(sizes[pairs.first], sizes[pairs.second])
        )
        lines = [line for line in pairs.groups(page.words, linked) if _is_prose(line)]
        prose = [enclosing(word.box for word in line).grown(HALO * line[0].size) for line in lines]
        _KNOWN[page] = TextBoxes(box_array([word.box for word in page.words]), box_array(prose))
    return _KNOWN[page]


def _is_prose(line: list[Text]) -> bool:
    small = [word for word in line if word.text.islower() and word.confidence >= CONFIDENT]
    # A list in small letters has none of the short words that join a sentence together.
    if len(small) < max(SENTENCE, SMALL_SHARE * len(line)) or _JOINTS.isdisjoint(word.text for word in small):
        return False
    return enclosing(word.box for word in line).height <= LEVEL * small[0].size
