"""Cuts the picture of a line of prose into words, and the stops and commas off them."""

from __future__ import annotations

import numpy as np

from vision.page import Pixels

# Lengths are in pixels of a line whose capitals are 23 high.
INK = 150
SPACE = 6
OVER_USUAL = 2.0
"""The narrowest gap between words, and the factor by which it exceeds the usual gap between letters."""
RIM = 2
BASELINE = 30
NARROWEST, WIDEST_STOP, WIDEST = 3, 6, 8
"""Of a stop or comma. Neither rises further above the baseline than the widest is wide."""
DESCENT = 3
"""How far a comma hangs below the baseline, at least."""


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


def final_stop(word: Pixels) -> tuple[str, int]:
    """The full stop or comma that plainly ends a word, and the word's width without it. Else "" and its width.

    Their shapes tell them apart better than Tesseract does, and without them more words are repeats.
    """
    tail = word[:, -WIDEST - 2 * RIM :] < INK
    columns = tail.any(axis=0).tobytes().rstrip(b"\0")
    start = columns.rfind(b"\0") + 1
    if word.shape[1] > 2 * WIDEST and start and NARROWEST <= (width := len(columns) - start) <= WIDEST:
        rows = tail[:, start:].any(axis=1).tobytes()
        top, bottom = rows.find(b"\1"), rows.rfind(b"\1") + 1
        is_stop = abs(bottom - top - width) <= 1 and abs(bottom - BASELINE) <= 1 and width <= WIDEST_STOP
        is_comma = bottom - top >= width + 2 and bottom >= BASELINE + DESCENT
        if top >= BASELINE - WIDEST and (is_stop or is_comma):
            return "." if is_stop else ",", word.shape[1] - tail.shape[1] + start - columns.endswith(b"\0\0", 0, start)
    return "", word.shape[1]
