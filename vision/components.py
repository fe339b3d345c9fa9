"""The connected patches of a mask."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.page import Pixels


def components(mask: Pixels) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Each pixel's patch, from 1, and each patch's left, top, width, height and area. The ground's row is zeros.

    OpenCV measures pixel by pixel, the ground too. Print is sparse, so going by its runs is several times quicker.
    """
    count, labelled = cv2.connectedComponents(mask, connectivity=8)
    numbers = np.asarray(labelled, np.int32)
    inked = cv2.copyMakeBorder(mask, 0, 0, 1, 1, cv2.BORDER_CONSTANT).ravel() > 0
    changes = np.flatnonzero(inked[1:] != inked[:-1])
    rows, starts = np.divmod(changes[::2], mask.shape[1] + 2)
    lengths = changes[1::2] - changes[::2]
    owners = numbers[rows, starts]
    left, top = np.full((2, count), mask.size, np.intp)
    right, bottom = np.zeros((2, count), np.intp)
    np.minimum.at(left, owners, starts)
    np.minimum.at(top, owners, rows)
    np.maximum.at(right, owners, starts + lengths)
    np.maximum.at(bottom, owners, rows + 1)
    stats = np.column_stack([left, top, right - left, bottom - top, np.bincount(owners, lengths, count)])
    stats[0] = 0
    return numbers, stats.astype(np.int32)
