"""The form in which the glyph network gets a label. Training and reading share it."""

from __future__ import annotations

import cv2
import numpy as np

from vision.page import Pixels

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-×÷/:=<>?,.()★←↑→↓"
"""Lower-case letters are read as their capitals. The network's class 0 is the blank of CTC; these follow it."""
ARROWS = frozenset("←↑→↓")

HEIGHT = 24
INK_HEIGHT = 20
WIDTHS = (24, 32, 48, 64, 96, 128, 192, 256, 384)
"""A frame has one of a few widths, so that frames can be run in batches."""

EDGE = 0.4
"""The share of a label's darkest ink at which its outline is taken."""
FAINT_EDGE = 0.27
"""The same at its right end, where a thin sign may follow bold digits."""
BAR_FILL = 0.8
BAR_ASPECT = 1.7


def frame(crop: Pixels) -> Pixels:
    """A label's ink, centred and brought to a standard height and darkness."""
    peak = int(crop.max()) if crop.size else 0
    if peak == 0:
        return np.zeros((HEIGHT, WIDTHS[0]), np.uint8)
    inked = (crop > EDGE * peak).view(np.uint8)
    left, top, width, height = cv2.boundingRect(inked)
    # A minus sign has no height to speak of, so its width gives the scale.
    is_bar = width > BAR_ASPECT * height and cv2.countNonZero(inked) > BAR_FILL * width * height
    width = int(np.flatnonzero(crop[top : top + height].max(axis=0) > FAINT_EDGE * peak)[-1]) + 1 - left
    margin = HEIGHT - INK_HEIGHT
    scale = min(INK_HEIGHT / (width if is_bar else height), (WIDTHS[-1] - margin) / width)
    frame_width = next(size for size in WIDTHS if size >= round(width * scale) + margin)
    if scale < 0.8:
        crop = np.asarray(cv2.GaussianBlur(crop, (0, 0), 0.4 / scale), np.uint8)
    x, y = left + (width - 1) / 2, top + (height - 1) / 2
    placing = np.array([[scale, 0, (frame_width - 1) / 2 - scale * x], [0, scale, (HEIGHT - 1) / 2 - scale * y]])
    framed = cv2.warpAffine(crop, placing, (frame_width, HEIGHT), flags=cv2.INTER_LINEAR)
    return np.asarray(cv2.convertScaleAbs(framed, alpha=255 / max(int(framed.max()), 1)), np.uint8)
