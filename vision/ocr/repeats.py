"""Cuts lines of prose into words, and finds the words that are printed more than once.

About half the letters of a page of rules are in words that came before. Each of those is read only once.
"""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from vision.page import Pixels

# Lengths are in pixels of a line whose capitals are 23 high.
INK, PAPER = 150, 215
SPACE = 6
OVER_USUAL = 2.0
"""The narrowest gap between words, and the factor by which it exceeds the usual gap between letters."""
RIM = 2
THUMBNAIL = (32, 10)
SAME_WIDTH = 2
LETTER = 7
"""The window within which two pictures of a word are compared: a part of a letter, as that is all that may differ."""
SAME = 36
"""The most that they differ in any such window, on average, in grey levels."""


def word_spans(line: Pixels) -> list[tuple[int, int]]:
    """The left and right end of each word of a line."""
    changes = np.flatnonzero(np.diff(line.min(axis=0) < INK, prepend=False, append=False))
    starts, ends = changes[::2], changes[1::2]
    if len(starts) < 2:
        return [(0, line.shape[1])]
    gaps = starts[1:] - ends[:-1]
    spaces = np.flatnonzero(gaps >= max(SPACE, OVER_USUAL * np.sort(gaps)[len(gaps) // 3]))
    firsts, lasts = starts[np.append(0, spaces + 1)].tolist(), ends[np.append(spaces, -1)].tolist()
    return [(max(first - RIM, 0), min(last + RIM, line.shape[1])) for first, last in zip(firsts, lasts, strict=True)]


def originals(words: Sequence[Pixels]) -> list[int]:
    """For each picture of a word, the index of the first that looks just like it: its own, if there is no other."""
    if not words:
        return []
    small = np.array([cv2.resize(word, THUMBNAIL, interpolation=cv2.INTER_AREA).ravel() for word in words], np.float32)
    widths, energies = np.array([word.shape[1] for word in words]), np.square(small).sum(axis=1)
    apart = energies[:, None] + energies - 2 * small @ small.T
    apart[np.abs(widths[:, None] - widths) > SAME_WIDTH] = np.inf
    found = list(range(len(words)))
    for index in range(1, len(words)):
        nearest = int(apart[index, :index].argmin())
        if np.isfinite(apart[index, nearest]) and _are_same(words[index], words[nearest]):
            found[index] = nearest
            apart[:, index] = np.inf
    return found


def _are_same(word: Pixels, other: Pixels) -> bool:
    """They are laid on each other by their centres of ink."""
    inks = [cv2.bitwise_not(picture) for picture in (word, other)]
    moments = [cv2.moments(cv2.threshold(ink, 255 - PAPER, 0, cv2.THRESH_TOZERO)[1]) for ink in inks]
    size = (word.shape[1] + 2 * SAME_WIDTH, len(word))
    centres = [(each["m10"] / (each["m00"] or 1), each["m01"] / (each["m00"] or 1)) for each in moments]
    x, y = (size[0] - 1) / 2 - SAME_WIDTH - centres[0][0], (size[1] - 1) / 2 - centres[0][1]
    laid = [cv2.getRectSubPix(ink, size, (at[0] + x, at[1] + y)) for ink, at in zip(inks, centres, strict=True)]
    return bool(cv2.blur(cv2.absdiff(*laid), (LETTER, LETTER)).max() <= SAME)
