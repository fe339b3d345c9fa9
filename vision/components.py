"""The connected patches of a mask. Print is sparse, so going by its runs is several times quicker than by pixels."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.page import Pixels

Indices = NDArray[np.intp]


class _Runs(NamedTuple):
    """The stretches of ink in a mask's rows, in reading order."""

    rows: Indices
    starts: Indices
    ends: Indices


def components(mask: Pixels) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """Each pixel's patch, from 1, and each patch's left, top, width, height and area. The ground's row is zeros."""
    count, labelled = cv2.connectedComponents(mask, connectivity=8)
    numbers, runs = np.asarray(labelled, np.int32), _runs_of(mask)
    stats = _measured(runs, numbers[runs.rows, runs.starts], count)
    stats[0] = 0
    return numbers, stats


def patch_stats(mask: Pixels) -> NDArray[np.int32]:
    """Each patch's left, top, width, height and area alone, in reading order of their first pixels."""
    runs = _runs_of(mask)
    firsts = _first_runs(runs, mask.shape[1] + 2)
    numbers = np.cumsum(firsts == np.arange(len(firsts))) - 1
    return _measured(runs, numbers[firsts], int(numbers.max(initial=-1)) + 1)


def _runs_of(mask: Pixels) -> _Runs:
    inked = np.flatnonzero(mask.max(axis=1, initial=0))
    padded = np.zeros((len(inked), mask.shape[1] + 2), bool)
    np.greater(mask if len(inked) == len(mask) else mask[inked], 0, out=padded[:, 1:-1])
    changes = np.flatnonzero(padded.ravel()[1:] != padded.ravel()[:-1])
    rows, starts = np.divmod(changes[::2], padded.shape[1])
    return _Runs(inked[rows], starts, starts + changes[1::2] - changes[::2])


def _first_runs(runs: _Runs, stride: int) -> Indices:
    """For each run, the first of its patch. It hangs on the first that it touches above, and forks are then joined."""
    starts, ends = runs.rows * stride + runs.starts, runs.rows * stride + runs.ends
    low, high = np.searchsorted(ends, starts - stride), np.searchsorted(starts, ends - stride, "right")
    firsts = np.where(low < high, low, np.arange(len(low)))
    forks = np.flatnonzero(high - low > 1)
    # Each of the runs that one run joins is linked to the next.
    counts = (high - low - 1)[forks]
    linked = np.arange(counts.sum()) + np.repeat(low[forks] - np.cumsum(counts) + counts, counts)
    while True:
        while not np.array_equal(higher := firsts[firsts], firsts):
            firsts = higher
        linked = linked[firsts[linked] != firsts[linked + 1]]
        if not len(linked):
            return firsts
        ones, others = firsts[linked], firsts[linked + 1]
        np.minimum.at(firsts, np.maximum(ones, others), np.minimum(ones, others))


def _measured(runs: _Runs, owners: NDArray[np.integer], count: int) -> NDArray[np.int32]:
    left, top = np.full((2, count), np.iinfo(np.int32).max, np.intp)
    right, bottom = np.zeros((2, count), np.intp)
    np.minimum.at(left, owners, runs.starts)
    np.minimum.at(top, owners, runs.rows)
    np.maximum.at(right, owners, runs.ends)
    np.maximum.at(bottom, owners, runs.rows + 1)
    areas = np.bincount(owners, runs.ends - runs.starts, count)
    return np.column_stack([left, top, right - left, bottom - top, areas]).astype(np.int32)
