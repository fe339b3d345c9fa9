"""Sends a page to another process in few bytes: without its white paper, or in one channel if it is grey."""

from __future__ import annotations

from collections.abc import Callable

import cv2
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


class _Grey:
    def __init__(self, channel: _Bytes) -> None:
        self._channel = channel

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return _in_colour, (self._channel,)


def packed(image: _Bytes) -> object:
    """What pickles as the picture."""
    if (image[::16, ::16, 0] != image[::16, ::16, 2]).any():
        return image
    blue = np.asarray(cv2.extractChannel(image, 0), np.uint8)
    return image if cv2.norm(image, _in_colour(blue), cv2.NORM_INF) else _Grey(blue)


def _in_colour(grey: _Bytes) -> _Bytes:
    return np.asarray(cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR), np.uint8)
