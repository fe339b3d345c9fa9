"""Connected patches of ink, and ways to gather them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.page import Box, Pixels, enclosing

T = TypeVar("T")
Indices = NDArray[np.intp]
Numbers = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Blob:
    box: Box
    """In cells."""
    window: tuple[slice, slice]
    """The same box, as an index into the pixels of its surroundings."""
    number: int
    numbers: NDArray[np.int32]
    """The number of the blob at each pixel of the surroundings."""

    @cached_property
    def mask(self) -> Pixels:
        """1 on the blob, within its box."""
        return np.asarray(self.numbers[self.window] == self.number, np.uint8)

    @cached_property
    def body(self) -> Pixels:
        """The mask with its holes filled."""
        return filled(self.mask)

    @cached_property
    def solidity(self) -> float:
        """The inked share of the body."""
        return cv2.countNonZero(self.mask) / cv2.countNonZero(self.body)


def filled(mask: Pixels) -> Pixels:
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return np.asarray(cv2.drawContours(mask.copy(), outlines, -1, (1,), cv2.FILLED), np.uint8)


def thickness(mask: Pixels) -> float:
    """The diameter of the largest disc within a mask, in pixels."""
    framed = cv2.copyMakeBorder(mask, 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=(0,))
    return 2 * float(cv2.distanceTransform(framed, cv2.DIST_L2, 3).max()) - 1


def box_of(blobs: Iterable[Blob]) -> Box:
    return enclosing(blob.box for blob in blobs)


def box_array(boxes: Sequence[Box]) -> Numbers:
    """A row of left, top, right and bottom for each box."""
    return np.fromiter(chain.from_iterable(boxes), np.float64, 4 * len(boxes)).reshape(-1, 4)


def joint_window(blobs: Sequence[Blob]) -> tuple[slice, slice]:
    rows, cols = zip(*(blob.window for blob in blobs), strict=True)
    return (
        slice(min(part.start for part in rows), max(part.stop for part in rows)),
        slice(min(part.start for part in cols), max(part.stop for part in cols)),
    )


def joint_mask(blobs: Sequence[Blob]) -> Pixels:
    """1 on any of some blobs, within the box around them all."""
    if len(blobs) == 1:
        return blobs[0].mask
    numbers = blobs[0].numbers[joint_window(blobs)]
    return np.asarray(np.logical_or.reduce([numbers == blob.number for blob in blobs]), np.uint8)


@dataclass(frozen=True)
class Pairs:
    """The pairs of boxes that may be neighbours, with their measures as arrays. A negative gap is an overlap."""

    first: Indices
    second: Indices
    gap_x: Numbers
    gap_y: Numbers
    step_x: Numbers
    """Between their middles."""
    low: Numbers
    """The lesser height."""
    high: Numbers
    """The greater height."""

    @classmethod
    def of(cls, boxes: Sequence[Box], reach_y: float = 0.0) -> Pairs:
        """Every pair that is at most so far apart vertically."""
        left, top, right, bottom = box_array(boxes).T
        order = np.argsort(top, kind="stable")
        counts = np.searchsorted(top[order], bottom[order] + reach_y, "right") - np.arange(len(order)) - 1
        counts = np.maximum(counts, 0)
        ranks = np.repeat(np.arange(len(order)), counts)
        steps = np.arange(len(ranks)) - np.repeat(np.cumsum(counts) - counts, counts) + 1
        a, b = order[ranks], order[ranks + steps]
        height = bottom - top
        return cls(
            a,
            b,
            np.maximum(left[a], left[b]) - np.minimum(right[a], right[b]),
            top[b] - np.minimum(bottom[a], bottom[b]),
            np.abs(left[a] + right[a] - left[b] - right[b]) / 2,
            np.minimum(height[a], height[b]),
            np.maximum(height[a], height[b]),
        )

    def groups(self, things: Sequence[T], linked: NDArray[np.bool_]) -> list[list[T]]:
        """The things that the boxes stand for, gathered by the pairs that are linked."""
        heads = list(range(len(things)))

        def head(index: int) -> int:
            while heads[index] != index:
                heads[index] = heads[heads[index]]
                index = heads[index]
            return index

        for a, b in zip(self.first[linked].tolist(), self.second[linked].tolist(), strict=True):
            heads[head(a)] = head(b)
        groups: dict[int, list[T]] = {}
        for index, thing in enumerate(things):
            groups.setdefault(head(index), []).append(thing)
        return list(groups.values())
