"""Finds the words that are printed more than once.

Most of the letters in some pages of rules are in words that came before. Each of those is read only once.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import cv2
import numpy as np

from vision.page import Pixels

# Lengths are in pixels of a line whose capitals are 23 high.
PAPER = 215
THUMBNAIL = (32, 10)
SAME_WIDTH = 2
RIVALS = 2
"""The earlier words, nearest by their thumbnails, with which a word is compared closely."""
ROOM = 4
LETTER = 7
"""The window within which two pictures of a word are compared: a part of a letter, as that is all that may differ."""
SAME = 36
"""The most that they differ in any such window, on average, in grey levels."""


def originals(words: Sequence[Pixels]) -> list[int]:
    """For each picture of a word, the index of the first that looks just like it: its own, if there is no other."""
    small = np.array([cv2.resize(word, THUMBNAIL, interpolation=cv2.INTER_AREA).ravel() for word in words], np.float32)
    laid: dict[int, Pixels] = {}
    by_width: dict[int, list[int]] = defaultdict(list)
    found = []
    for index, word in enumerate(words):
        ink, width = np.asarray(cv2.bitwise_not(word), np.uint8), word.shape[1]
        centre, same = _centre(ink), None
        if rivals := by_width[width]:
            apart = small[rivals] - small[index]
            nearest = (rivals[at] for at in np.einsum("ij,ij->i", apart, apart).argsort()[:RIVALS].tolist())
            same = next(
                (other for other in nearest if _are_same(_laid(ink, centre, laid[other].shape), laid[other])), None
            )
        if same is None:
            laid[index] = _laid(ink, centre, (len(ink) + 2 * ROOM, width + width // 2 + 2 * ROOM))
            for near in range(width - SAME_WIDTH, width + SAME_WIDTH + 1):
                by_width[near].append(index)
        found.append(index if same is None else same)
    return found


def _centre(ink: Pixels) -> tuple[float, float]:
    moments = cv2.moments(cv2.threshold(ink, 255 - PAPER, 0, cv2.THRESH_TOZERO)[1])
    return moments["m10"] / (moments["m00"] or 1), moments["m01"] / (moments["m00"] or 1)


def _laid(ink: Pixels, centre: tuple[float, float], shape: tuple[int, ...]) -> Pixels:
    """With its centre of ink in the middle of a picture."""
    shift = np.array([[1, 0, shape[1] / 2 - centre[0]], [0, 1, shape[0] / 2 - centre[1]]])
    return np.asarray(cv2.warpAffine(ink, shift, (shape[1], shape[0])), np.uint8)


def _are_same(word: Pixels, other: Pixels) -> bool:
    return bool(cv2.blur(cv2.absdiff(word, other), (LETTER, LETTER)).max() <= SAME)
