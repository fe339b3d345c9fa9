"""Sends a rendered page to another process without its white paper."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

_Bytes = NDArray[np.uint8]


class Sparse:
    """Pickles as a picture, of which only the runs of bytes that are not all white are sent."""

    WHITE = np.uint64(2**64 - 1)

    def __init__(self, image: _Bytes) -> None:
        self._image = image

    def __reduce__(self) -> tuple[Callable[..., _Bytes], tuple[object, ...]]:
        flat = self._image.ravel()
        whole = flat.size - flat.size % self.WHITE.nbytes
        runs = flat[:whole].view(np.uint64)
        inked = np.flatnonzero(runs != self.WHITE)
        return self._restored, (self._image.shape, inked.astype(np.uint32), runs[inked], flat[whole:])

    @staticmethod
    def _restored(shape: tuple[int, ...], inked: NDArray[np.uint32], runs: NDArray[np.uint64], rest: _Bytes) -> _Bytes:
        image = np.full(shape, 255, np.uint8)
        flat, whole = image.ravel(), image.size - rest.size
        flat[:whole].view(np.uint64)[inked] = runs
        flat[whole:] = rest
        return image
