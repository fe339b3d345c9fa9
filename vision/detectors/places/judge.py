"""Runs the network for places on a view, and turns its scores into chances."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from threading import Lock

import cv2
import numpy as np

from puzzles.grid import Point
from puzzles.marks import COVERED, NOTHING, UNKNOWN, Mark, MarkKind, Place, mark_of
from vision.detectors.places.form import CHANNELS, HEADS, PITCH, PRINT, SIZE, TILE, Floats, planes_of
from vision.page import Box
from vision.view import View

TEMPERATURE = 1.2
"""Softens the scores a little: real pictures hold surprises that drawn ones do not."""
LEAST_MARK, LEAST_GUESS = 0.02, 1e-3
"""The chance of anything at all from which a place has a mark, and that from which a value is among its guesses."""
MARGIN = 1
"""The cells beyond each side of the grid that are judged too."""

_ONE_AT_A_TIME = Lock()


@dataclass(frozen=True, eq=False)
class Places:
    """The questions, or heads, and their answers are those of `form.HEADS`. Points are those of `puzzles.marks`."""

    scores: Floats
    """By channel, and by point from the corner of the margin."""

    @cached_property
    def _chances(self) -> dict[str, Floats]:
        powers = {
            head: np.exp((own := self.scores[at] / TEMPERATURE) - own.max(axis=0)) for head, at in CHANNELS.items()
        }
        return {head: own / own.sum(axis=0) for head, own in powers.items()}

    def chances(self, head: str, point: Point) -> dict[str, float]:
        """Of the answers other than NOTHING that are worth a thought."""
        own = self._chances[head][:, point[0] + 2 * MARGIN, point[1] + 2 * MARGIN].tolist()
        return {
            value: chance for value, chance in zip(HEADS[head], own, strict=True) if value and chance >= LEAST_GUESS
        }

    def chance(self, head: str, point: Point, value: str | None = None) -> float:
        """Of one answer, or else of any but NOTHING."""
        own = self._chances[head][HEADS[head].index(value or NOTHING), point[0] + 2 * MARGIN, point[1] + 2 * MARGIN]
        return 1 - float(own) if value is None else float(own)

    def where(self, head: str, least: float = LEAST_MARK) -> list[Point]:
        """The points, in reading order, at which an answer other than NOTHING is at least so likely."""
        found = np.argwhere(self._chances[head][0, 1:-1, 1:-1] <= 1 - least) + 1 - 2 * MARGIN
        return [(y, x) for y, x in found.tolist()]

    def size(self, point: Point) -> float:
        """The width of the symbol there, in cells."""
        return float(self.scores[SIZE, point[0] + 2 * MARGIN, point[1] + 2 * MARGIN])

    @cached_property
    def print(self) -> Floats:
        """A coarse picture of the view and its margin: the chance that a spot lies in the box of a printed text."""
        _, rows, cols = self.scores.shape
        tiles = self.scores[PRINT].reshape(TILE, TILE, rows, cols).transpose(2, 0, 3, 1).reshape(rows * TILE, -1)
        return np.asarray(0.5 + 0.5 * np.tanh(tiles[TILE // 2 : -TILE // 2, TILE // 2 : -TILE // 2] / 2), np.float32)

    def printed(self, box: Box) -> float:
        """The share of a box, in cells, that printed text takes."""
        left, top, right, bottom = ((side + MARGIN) * 2 * TILE for side in box)
        down, across = (
            (np.minimum(steps + 1, stop) - np.maximum(steps, start)).clip(0)
            for steps, start, stop in (
                (np.arange(self.print.shape[0]), top, bottom),
                (np.arange(self.print.shape[1]), left, right),
            )
        )
        return float(down @ self.print @ across / max(down.sum() * across.sum(), 1e-6))

    def marks(self) -> dict[Place, Mark]:
        """All that the network sees on its own. It reads no text but lone digits: any other is UNKNOWN."""
        return dict(self._marks())

    def _marks(self) -> Iterator[tuple[Place, Mark]]:
        for point in self.where("hand", 0.5):
            kind = MarkKind.TEXT if self.chance("hand", point, "text") > 0.5 else MarkKind.SYMBOL
            yield Place(kind, point), mark_of({UNKNOWN: 1.0}, by_hand=self.chance("hand", point))
        for head, kind in (("fill", MarkKind.FILL), ("border", MarkKind.BORDER)):
            yield from ((Place(kind, point), mark_of(self.chances(head, point))) for point in self.where(head))
        for point in self.where("text"):
            digits = {value: chance for value, chance in self.chances("text", point).items() if value.isdigit()}
            other = self.chance("text", point) - sum(digits.values())
            yield Place(MarkKind.TEXT, point), mark_of({**digits, UNKNOWN: other})
        yield from self.symbols().items()
        yield from self.lines().items()

    def symbols(self) -> dict[Place, Mark]:
        """The printed symbols, the dots on their rims, and the places that are covered."""
        table = {}
        for point in sorted({*self.where("symbol"), *self.where("covered")}):
            covered = self.chance("covered", point)
            chances = {value: chance * (1 - covered) for value, chance in self.chances("symbol", point).items()}
            if covered >= LEAST_GUESS:
                chances[COVERED] = covered
            table[Place(MarkKind.SYMBOL, point)] = mark_of(chances, size=self.size(point))
        for point in self.where("rim"):
            for side, chance in self.chances("rim", point).items():
                table[Place(MarkKind.SYMBOL, point, side)] = mark_of({"dot": chance})
        return table

    def lines(self) -> dict[Place, Mark]:
        """The printed lines between cells and across them, and the sides of cages."""
        table = {}
        for head, slant in (("line", "\\"), ("rising", "/")):
            for y, x in self.where(head):
                if head == "line" or (y + x) % 2 == 0:
                    table[Place(MarkKind.LINE, (y, x), "" if (y + x) % 2 else slant)] = mark_of(
                        self.chances(head, (y, x))
                    )
        for side in "NESW":
            for point in self.where(f"cage-{side}"):
                if point[0] % 2 and point[1] % 2:
                    table[Place(MarkKind.CAGE, point, side)] = mark_of(self.chances(f"cage-{side}", point))
        return table


def judge_places(view: View) -> Places:
    rows, cols = view.grid.rows, view.grid.cols
    colour = view.colour[view.window(-MARGIN, -MARGIN, rows + MARGIN, cols + MARGIN)]
    size = ((cols + 2 * MARGIN) * PITCH, (rows + 2 * MARGIN) * PITCH)
    # Both ways average two pixels for one at most, and OpenCV is far quicker at the first.
    small = cv2.resize(colour, size, interpolation=cv2.INTER_LINEAR if view.cell <= 2 * PITCH else cv2.INTER_AREA)
    small = np.asarray(cv2.bitwise_not(small) if view.dark_theme else small, np.uint8)
    planes = planes_of(small, range(MARGIN, MARGIN + rows), range(MARGIN, MARGIN + cols))
    with _ONE_AT_A_TIME:
        network = _network()
        network.setInput(planes[None])
        return Places(np.array(network.forward()[0], np.float32))


@cache
def _network() -> cv2.dnn.Net:
    weights = Path(__file__).with_name("places.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))
