"""Runs the network for places on a view, and turns its scores into chances."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from threading import Lock

import cv2
import numpy as np

from puzzles.grid import Point, centre
from puzzles.marks import COVERED, Mark, MarkKind, Place, mark_of
from vision.detectors.places.form import CHANNELS, HEADS, PITCH, PRINT, SIZE, TILE, Floats, mixing_of, planes_of
from vision.detectors.places.typeset import is_typeset
from vision.page import Box
from vision.view import View

TEMPERATURE = 1.2
"""Softens the scores a little: real pictures hold surprises that drawn ones do not."""
LEAST_MARK, LEAST_GUESS = 0.02, 1e-3
"""The chance of anything at all from which a place has a mark, and that from which a value is among its guesses."""
MARGIN = 1
"""The cells beyond each side of the grid that are judged too."""

COVER_ODDS = 2.0
"""A factor on the odds of a cover: to miss one costs more than to suspect one."""
MOST_CELLS, SEES = 600, 3
"""A grid of more cells is judged in bands, to bound the memory. They overlap by as many cells as the network sees."""
SURE_SCORE = 6.0
SURE_DOT = 0.9
"""Circles have dots on their rims only if one of those is this likely."""
ALONE, PER_FELLOW, MOST_AMONG_FELLOWS = 0.4, 1.2, 6.0
"""Factors on the odds of a symbol: with no other of its family at that sort of place, more for each, and at most."""

_NAMES = np.array([symbol.partition("-")[0].replace("arrows", "arrow") for symbol in HEADS["symbol"]])
_FAMILIES = (np.array(sorted(set(_NAMES)))[:, None] == _NAMES).astype(np.float32)
_ONE_AT_A_TIME = Lock()


def around(point: Point) -> list[Point]:
    """The point and the eight that are next to it."""
    return [(point[0] + dy, point[1] + dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]


@dataclass(frozen=True, eq=False)
class Places:
    """The questions, or heads, and their answers are those of `form.HEADS`. Points are those of `puzzles.marks`."""

    scores: Floats
    """By channel, and by point from the corner of the margin."""
    rendered: bool
    """Whether the page draws itself. Then nothing covers it, and what looks handwritten is a font."""
    typeset: bool = False
    """Whether what looks handwritten has been found to be a font."""

    @cached_property
    def _chances(self) -> dict[str, Floats]:
        powers = {
            head: np.exp((own := self.scores[at] / TEMPERATURE) - own.max(axis=0)) for head, at in CHANNELS.items()
        }
        chances = {head: own / own.sum(axis=0) for head, own in powers.items()}
        if self.rendered or self.typeset:
            written = chances["text"][0] * chances["hand"][HEADS["hand"].index("text")]
            chances["text"][:2] += np.stack([-written, written])
            for head in ("hand", "covered") if self.rendered else ("hand",):
                chances[head][0], chances[head][1:] = 1, 0
        return chances | {"symbol": _among_fellows(chances["symbol"], chances["text"][0])}

    def chances(self, head: str, point: Point) -> dict[str, float]:
        """Of the answers other than NOTHING that are worth a thought."""
        own = self._chances[head][:, point[0] + 2 * MARGIN, point[1] + 2 * MARGIN].tolist()
        return {
            value: chance for value, chance in zip(HEADS[head], own, strict=True) if value and chance >= LEAST_GUESS
        }

    def chance(self, head: str, point: Point, *values: str) -> float:
        """Of one of some answers, or else of any but NOTHING."""
        own = self._chances[head][:, point[0] + 2 * MARGIN, point[1] + 2 * MARGIN]
        return float(sum(own[HEADS[head].index(value)] for value in values) if values else 1 - own[0])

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
        scores = self.scores[PRINT]
        if self.typeset:  # the network left out what it took for handwriting
            texts = self._chances["text"][0] < 0.5
            texts[::2], texts[:, ::2] = False, False
            scores = np.where(texts, np.maximum(scores, SURE_SCORE), scores)
        tiles = scores.reshape(TILE, TILE, rows, cols).transpose(2, 0, 3, 1).reshape(rows * TILE, -1)
        return np.asarray(0.5 + 0.5 * np.tanh(tiles[TILE // 2 : -TILE // 2, TILE // 2 : -TILE // 2] / 2), np.float32)

    def print_over(self, box: Box, shape: tuple[int, ...]) -> Floats:
        """The same for a box, in cells, at so many rows and columns of pixels."""
        across, down = box.width * 2 * TILE / shape[1], box.height * 2 * TILE / shape[0]
        left, top = ((side + MARGIN) * 2 * TILE - 0.5 for side in box[:2])
        placing = np.array([[across, 0, left + across / 2], [0, down, top + down / 2]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return np.asarray(cv2.warpAffine(self.print, placing, (shape[1], shape[0]), flags=flags), np.float32)

    def printed(self, box: Box) -> float:
        """The share of a box, in cells, that printed text takes."""
        return float(self.print_over(box, (TILE, TILE)).mean())

    def symbols(self) -> dict[Place, Mark]:
        """The printed symbols, the dots on their rims, and the places that are covered."""
        table = {}
        for point in sorted({*self.where("symbol"), *self.where("covered")}):
            odds = self.chance("covered", point) * COVER_ODDS
            covered = odds / (odds + 1 - odds / COVER_ODDS)
            chances = {value: chance * (1 - covered) for value, chance in self.chances("symbol", point).items()}
            if covered >= LEAST_GUESS:
                chances[COVERED] = covered
            table[Place(MarkKind.SYMBOL, point)] = mark_of(chances, size=self.size(point))
        dotted = self.where("rim", SURE_DOT)
        # A line that meets a circle looks a little like a dot on it.
        for point in self.where("rim") if dotted else ():
            for side, chance in self.chances("rim", point).items():
                table[Place(MarkKind.SYMBOL, point, side)] = mark_of({"dot": chance})
        return table

    def lines(self) -> dict[Place, Mark]:
        """The printed lines between cells and across them."""
        table = {}
        for head, slant in (("line", "\\"), ("rising", "/")):
            for y, x in self.where(head):
                if head == "line" or (y + x) % 2 == 0:
                    table[Place(MarkKind.LINE, (y, x), "" if (y + x) % 2 else slant)] = mark_of(
                        self.chances(head, (y, x))
                    )
        return table


def _among_fellows(chances: Floats, bare: Floats) -> Floats:
    """A grid has few kinds of symbol and several of each, which the network, seeing a few cells, cannot know.

    Only symbols that are `bare` of text have a vote: the halos of blurred digits would all vouch for each other.
    """
    inner = np.zeros(chances.shape[1:], bool)
    inner[2 * MARGIN : -2 * MARGIN, 2 * MARGIN : -2 * MARGIN] = True
    sorts = (np.indices(inner.shape) % 2).sum(axis=0)
    weighed = chances.copy()
    for sort in range(3):  # corners, edges and cells
        own = chances[:, inner & (sorts == sort)]
        votes = (_FAMILIES @ own) ** 2 * bare[inner & (sorts == sort)]
        fellows = votes.sum(axis=1, keepdims=True) - votes
        weights = _FAMILIES.T @ np.minimum(ALONE + PER_FELLOW * fellows, MOST_AMONG_FELLOWS)
        weights[0] = 1
        weighed[:, inner & (sorts == sort)] = own * weights / (own * weights).sum(axis=0)
    return weighed


def judge_places(view: View) -> Places:
    rows, cols = view.grid.rows, view.grid.cols
    colour = view.colour[view.window(-MARGIN, -MARGIN, rows + MARGIN, cols + MARGIN)]
    size = ((cols + 2 * MARGIN) * PITCH, (rows + 2 * MARGIN) * PITCH)
    # Both ways average two pixels for one at most, and OpenCV is far quicker at the first.
    small = cv2.resize(colour, size, interpolation=cv2.INTER_LINEAR if view.cell <= 2 * PITCH else cv2.INTER_AREA)
    small = np.asarray(cv2.bitwise_not(small) if view.dark_theme else small, np.uint8)
    down, across = range(MARGIN, MARGIN + rows), range(MARGIN, MARGIN + cols)
    mixing, height = mixing_of(small, down, across), rows + 2 * MARGIN
    step, bands = max(MOST_CELLS // (cols + 2 * MARGIN), 2 * SEES), []
    for start in range(0, height, step):
        top, stop = max(start - SEES, 0), min(start + step, height)
        band = small[top * PITCH : (stop + SEES) * PITCH]
        scores = _scores(planes_of(band, mixing, range(down.start - top, down.stop - top), across))
        bands.append(scores[:, 2 * (start - top) : 2 * (stop - top) + (stop == height)])
    places = Places(np.concatenate(bands, axis=1), view.page.origin == "vector")
    cells = {centre(cell) for cell in view.grid.cells}
    written = {point for point in cells if places.chance("hand", point, "text") > 0.5}
    printed = cells.intersection(places.where("text", 0.5)).difference(places.where("hand", 0.5))
    return replace(places, typeset=True) if is_typeset(view, sorted(written), sorted(printed)) else places


def _scores(planes: Floats) -> Floats:
    with _ONE_AT_A_TIME:
        network = _network()
        network.setInput(planes[None])
        return np.array(network.forward()[0], np.float32)


@cache
def _network() -> cv2.dnn.Net:
    weights = Path(__file__).with_name("places.onnx").read_bytes()
    return cv2.dnn.readNetFromONNX(np.frombuffer(weights, np.uint8))
