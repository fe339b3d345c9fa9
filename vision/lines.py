"""Joins words into lines of text."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate

from vision.page import Text, enclosing

COLUMN_GAP = 1.3
"""A wider gap between words ends a line, in units of the type's size."""
SHARED_HEIGHT = 0.45
"""Neighbours on a line share this much of the lower one's height."""
SIZE_RATIO = 2.2
LINE_TAIL = 3
"""How many of a line's last words tell its height where it ends, so that it may slope or bend."""


def lines_of(words: Iterable[Text]) -> tuple[Text, ...]:
    """The lines from top to bottom. A line ends at a gap between columns."""
    done: list[list[Text]] = []
    growing: list[tuple[list[Text], float, float]] = []
    for word in sorted(words, key=lambda word: word.box.left):
        best, best_share = None, SHARED_HEIGHT
        _, upper, _, lower = word.box
        for index, (line, top, bottom) in enumerate(growing):
            if top < lower and upper < bottom and _continues(line[-1], word):
                share = (min(bottom, lower) - max(top, upper)) / max(min(bottom - top, lower - upper), 1e-3)
                if share > best_share:
                    best, best_share = index, share
        if best is None:
            done.append([word])
            growing.append((done[-1], *_band(done[-1])))
        else:
            line = growing[best][0]
            line.append(word)
            growing[best] = (line, *_band(line))
    return tuple(sorted(map(joined, done), key=lambda line: (line.box.top, line.box.left)))


def joined(words: list[Text]) -> Text:
    """One text of several, in the style of most of their letters."""
    if len(words) == 1:
        return words[0]
    letters = max(sum(len(word.text) for word in words), 1)
    by_size = sorted(words, key=lambda word: word.size)
    middle = by_size[bisect_left(list(accumulate(len(word.text) for word in by_size)), letters / 2)]
    return Text(
        " ".join(word.text for word in words),
        enclosing(word.box for word in words),
        middle.size,
        2 * sum(len(word.text) for word in words if word.bold) > letters or (words[0].bold and words[-1].bold),
        2 * sum(len(word.text) for word in words if word.italic) > letters,
        middle.colour,
        sum(word.confidence * len(word.text) for word in words) / letters,
    )


def _band(line: list[Text]) -> tuple[float, float]:
    tail = line[-LINE_TAIL:]
    top, bottom = min([word.box.top for word in tail]), max([word.box.bottom for word in tail])
    short = max(tail[-1].size / 2 - (bottom - top), 0) / 2
    return top - short, bottom + short


def _continues(last: Text, word: Text) -> bool:
    small, large = sorted((last.size, word.size))
    return -small / 2 < word.box.left - last.box.right < COLUMN_GAP * large and large < SIZE_RATIO * small
