"""A page or photo as the detectors get it: upright pixels, and the text that stands on them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Literal, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.sparse import Sparse, packed

Pixels = NDArray[np.uint8]
Points = NDArray[np.float32]

SCAN_PIXELS = 1_500_000


class Box(NamedTuple):
    """An upright rectangle, with y growing downwards."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        """x and y."""
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def grown(self, by: float) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def union(self, other: Box) -> Box:
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )

    def overlap(self, other: Box) -> float:
        """The area that two boxes share."""
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(width, 0) * max(height, 0)

    def gap(self, other: Box) -> float:
        """The distance between the nearest points of two boxes; 0 if they overlap."""
        dx = max(self.left - other.right, other.left - self.right, 0)
        dy = max(self.top - other.bottom, other.top - self.bottom, 0)
        return float((dx * dx + dy * dy) ** 0.5)


def enclosing(boxes: Iterable[Box]) -> Box:
    """The smallest box around one or more boxes."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


@dataclass(frozen=True)
class Text:
    """A character, word or line, from a visible text layer or from recognition. Its box is in page pixels."""

    text: str
    box: Box
    size: float
    """The size of the type, in page pixels."""
    bold: bool = False
    italic: bool = False
    colour: tuple[int, int, int] = (0, 0, 0)
    """Red, green and blue."""
    confidence: float = 1.0


Look = tuple[float, bool, bool, tuple[int, int, int]]
"""The size, bold, italic and colour of a Text."""


@dataclass(frozen=True, eq=False)
class Chars:
    """The characters of a text layer. There are thousands, and only a few are ever asked for as Text."""

    letters: Sequence[str] = ()
    boxes: NDArray[np.float64] = field(default_factory=lambda: np.zeros((0, 4)))
    """A row of left, top, right and bottom for each."""
    looks: Sequence[Look] = ()

    def __len__(self) -> int:
        return len(self.letters)

    def __getitem__(self, index: int) -> Text:
        return Text(self.letters[index], Box(*self.boxes[index].tolist()), *self.looks[index])

    def within(self, box: Box) -> list[int]:
        """The indices of those whose middles lie in a box."""
        x, y = (self.boxes[:, :2] + self.boxes[:, 2:]).T / 2
        indices: list[int] = np.flatnonzero(
            (x >= box.left) & (x <= box.right) & (y >= box.top) & (y <= box.bottom)
        ).tolist()
        return indices


@dataclass(frozen=True, eq=False)
class Page:
    number: int
    """From 1."""
    image: Pixels
    """Blue, green, red."""
    origin: Literal["vector", "picture"]
    """A rendered PDF page that draws itself, or a scan, photo or screenshot."""
    chars: Chars = field(default_factory=Chars)
    """The characters of the text layer for which the rendering has ink, in tight boxes."""
    to_source: NDArray[np.float64] = field(default_factory=lambda: np.eye(3))
    """The homography from these pixels to those of the document's `source` picture."""
    words: tuple[Text, ...] = ()
    """The same characters joined into words, or the words that were recognised in a picture's prose."""
    pasted: tuple[Box, ...] = ()
    """Where pictures are pasted into a page that draws itself."""
    may_be_turned: bool = False
    """Whether nothing on it has told which way is up."""

    def __reduce__(self) -> tuple[type[Page], tuple[object, ...]]:
        """For another process: without what is cached, and a rendered page's white paper, or a scan's colours."""
        image = Sparse(self.image) if self.origin == "vector" else packed(self.image)
        return Page, (self.number, image, *(getattr(self, each.name) for each in fields(self)[2:]))

    def chars_in(self, box: Box) -> list[Text]:
        """The characters whose middles lie in a box."""
        return [self.chars[index] for index in self.chars.within(box)]

    @cached_property
    def is_one_bit(self) -> bool:
        """Whether it is a scan with no grey at all. A drawing from a screen is smaller."""
        some = self.grey[::3, ::3]
        return self.origin == "picture" and self.grey.size > SCAN_PIXELS and bool(np.isin(some, (0, 255)).all())

    @cached_property
    def grey(self) -> Pixels:
        return np.asarray(cv2.cvtColor(self.image, cv2.COLOR_BGR2GRAY), np.uint8)
