"""Every grid on a page, in reading order."""

from __future__ import annotations

import math
from collections.abc import Iterator

import cv2
import numpy as np

from vision.detectors.grid.blots import blot_lattices
from vision.detectors.grid.boxes import box_lattices
from vision.detectors.grid.islands import beyond_circles, island_lattices
from vision.detectors.grid.ornaments import is_ornament, may_be_ornament
from vision.detectors.grid.outlines import RIVALS, area, overlap
from vision.detectors.grid.pasted import Window, lone_pictures
from vision.detectors.grid.penned import dots_under_pen
from vision.detectors.grid.pyramid import Pyramid
from vision.detectors.grid.ruled import ruled_lattices
from vision.detectors.grid.shapes import grain, shapes_of
from vision.detectors.grid.twins import with_twins
from vision.detectors.grid.unruled import unruled_lattice
from vision.lattice import Lattice, extended, in_reading_order
from vision.page import Box, Page, Pixels

MOST_EFFORT = 70_000_000
"""After so much effort with no grid found, no further look is taken."""
POLARITY_PIXELS = 100_000
DARK, PALE = 110, 225
"""A dark page has most of its pixels below the first grey level. Paper is above the second."""
GRAINY = 0.7
"""The grain above which a smoothed look is worth it."""
SMOOTHING = 1.0
"""The blur that brings faint lines out of grain, in pixels of the level that is searched."""
STROKE, GAIN = 12, 4
"""Strokes up to so many pixels wide are deepened, by this factor."""
VIVID, COLOURFUL = 40, 0.05
"""Channels that differ by so many levels make a colour, or a border. A colourful page has that share of colour."""
DOUBTFUL_CELLS = {"lines": 25, "boxes": 8}
"""Dots and letters are sought within lattices that have no more cells."""
PROSE_LETTERS = 3
"""No grid has more small letters to a cell, and none of dots more than one."""
SAME_PITCH = 1.12
"""Pitches that differ by a smaller factor are the same."""
DASH_PITCH, FEWEST_DASHED = 0.28, 16
"""Blots that are closer than this share of a cell, on a grid of so many cells, are the dashes of its lines."""
CLAIMS = {"boxes": 1.3, "lines": 1.1, "dots": 1.0, "letters": 1.0, "islands": 0.9}
"""Between rivals of one size, the kind that is less easily mistaken wins."""
PADDING = 0.1
"""The paper that is put around a pasted picture, as a share of its side."""
LARGE_PICTURE, FILLS_PICTURE = 400, 0.7
"""A picture of so many pixels a side is first searched at half its size. A plain grid in that share of it will do."""
FRAME = 0.15
"""Cells beyond its mesh that a grid inks."""
PART = 0.92
"""Dots or letters that cover less than this share of an unruled grid are only what stands in it."""


def find_lattices(page: Page) -> list[Lattice]:
    """The grids of a page. The axes of each are those nearest to the page's own."""
    grey = np.asarray(cv2.bitwise_not(page.grey), np.uint8) if _is_dark(page.grey) else page.grey
    pasted = [lattice for window in lone_pictures(page) for lattice in _in_picture(grey, window)]
    words = [word.box.grown(2) for word in page.words if _is_prose(word.text)]
    whole, grey = grey, _without(grey, [each.box.grown(FRAME * each.pitch) for each in pasted], words)
    effort = 0
    for pyramid, level in _looks(page, grey):
        if effort > MOST_EFFORT:
            break
        pyramid.effort = 0
        found = pasted + _found(pyramid, level)
        effort += pyramid.effort
        pyramid = Pyramid(whole) if any(map(may_be_ornament, pasted)) else pyramid
        grids = [each for each in found if not (_is_paragraph(page, each) or is_ornament(pyramid, each, found))]
        if grids:
            return in_reading_order(grids)
    return [] if page.origin == "vector" else dots_under_pen(page.image)


def _in_picture(grey: Pixels, window: Window) -> list[Lattice]:
    padding = round(PADDING * min(grey[window].shape))
    picture = np.pad(grey[window], padding, constant_values=_paper_of(grey[window]))
    pyramid = Pyramid(picture)
    found = _found(pyramid, pyramid.search_level + 1) if min(grey[window].shape) >= LARGE_PICTURE else []
    if not any(each.plain and area(each.mesh) > FILLS_PICTURE * grey[window].size for each in found):
        found = _found(pyramid, pyramid.search_level)
    is_ruled = any(lattice.kind in ("lines", "boxes", "islands") for lattice in found)
    unruled = None if is_ruled else unruled_lattice(picture)
    if unruled and sum(area(lattice.mesh) for lattice in found) < PART * area(unruled.mesh):
        found = [unruled]
    return [lattice.shifted(window[1].start - padding, window[0].start - padding) for lattice in found]


def _is_prose(word: str) -> bool:
    """Whether it cannot be a row of a block of letters."""
    return word[1:2].islower() or (len(word) > 2 and not word.isalnum())


def _without(grey: Pixels, grids: list[Box], words: list[Box]) -> Pixels:
    """With the grids that are known rubbed out, and the words of prose that stand on plain paper."""
    rest = grey.copy() if grids or words else grey
    for index, (left, top, right, bottom) in enumerate(np.rint(grids + words).clip(0).astype(int).tolist()):
        part = rest[top : bottom + 1, left : right + 1]
        if part.size and index < len(grids):
            part[:] = _paper_of(part)
        elif part.size and min(part[0].tobytes() + part[-1].tobytes()) > PALE:
            part.fill(part.item(0))
    return rest


def _paper_of(grey: Pixels) -> int:
    """The grey level of a picture's rim, where that is light."""
    rim = int(np.median(np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]])))
    return rim if rim > PALE else 255


def _is_paragraph(page: Page, lattice: Lattice) -> bool:
    """Whether the text layer shows it to be prose, whose lines and stems happen to fall on a mesh."""
    letters = sum(page.chars.letters[index].islower() for index in page.chars.within(lattice.box))
    return letters > (1 if lattice.kind == "dots" else PROSE_LETTERS) * _cells(lattice)


def _is_dark(grey: Pixels) -> bool:
    """Whether the page is mostly dark and its strokes are light."""
    step = max(round(math.sqrt(grey.size / POLARITY_PIXELS)), 1)
    some = np.ascontiguousarray(grey[::step, ::step])
    if np.count_nonzero(some < DARK) < some.size / 2:
        return False
    strokes = some.astype(np.float32) - cv2.medianBlur(some, 5)
    return bool((strokes * np.abs(strokes)).mean() > 0)


def _looks(page: Page, grey: Pixels) -> Iterator[tuple[Pyramid, int]]:
    """Ways to look at a page, each with the level at which to seek seeds. All but the first are for hard pictures."""
    pyramid = Pyramid(grey)
    level = pyramid.search_level
    yield pyramid, level
    if page.origin == "vector":
        return
    if grain(pyramid.levels[level]) > GRAINY:
        grey = np.asarray(cv2.GaussianBlur(grey, (0, 0), SMOOTHING * 2**level), np.uint8)
        yield Pyramid(grey), level
    yield Pyramid(_deepened(grey, level)), level
    if level:
        yield pyramid, level - 1
    if _is_colourful(page.image):
        yield Pyramid(_colour_borders(page.image)), level


def _deepened(soft: Pixels, level: int) -> Pixels:
    """With the light evened out, hard shadows too, and faint strokes made darker."""
    paper = cv2.morphologyEx(soft, cv2.MORPH_CLOSE, np.ones((STROKE * 2**level + 1,) * 2, np.uint8))
    return np.asarray(cv2.bitwise_not(cv2.divide(cv2.subtract(paper, soft), paper, scale=255 * GAIN)), np.uint8)


def _is_colourful(image: Pixels) -> bool:
    return bool((np.ptp(image[::16, ::16], axis=2) > VIVID).mean() > COLOURFUL)


def _colour_borders(image: Pixels) -> Pixels:
    """A dark line wherever one colour meets another, which may be just as bright."""
    blue, green, red = cv2.split(cv2.morphologyEx(image, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)))
    return 255 - np.asarray(cv2.convertScaleAbs(cv2.max(cv2.max(blue, green), red), alpha=255 / VIVID), np.uint8)


def _found(pyramid: Pyramid, level: int) -> list[Lattice]:
    shapes = shapes_of(pyramid, level)
    found = list(box_lattices(pyramid, shapes))
    found += beyond_circles(pyramid, shapes, ruled_lattices(pyramid, shapes, found))
    sure = [lattice for lattice in found if _cells(lattice) > DOUBTFUL_CELLS[lattice.kind]]
    found += [blots for blots in blot_lattices(pyramid, level, sure) if not any(_fills(blots, each) for each in found)]
    found += island_lattices(
        pyramid, shapes, [each for each in found if each.kind != "letters" and _cells(each) >= FEWEST_DASHED]
    )
    kept: list[Lattice] = []
    for lattice in sorted(found, key=_claim, reverse=True):
        if all(overlap(lattice.mesh, other.mesh) < RIVALS for other in kept):
            kept.append(lattice)
    return with_twins(pyramid, kept)


def _fills(blots: Lattice, ruled: Lattice) -> bool:
    """Whether the blots are what stands in the cells of a ruled grid, its outside clues, or the dashes of its lines."""
    reach = extended(blots.mesh, 1) if blots.kind == "letters" else blots.mesh
    same_pitch = 1 / SAME_PITCH < blots.pitch / ruled.pitch < SAME_PITCH
    are_dashes = blots.pitch < DASH_PITCH * ruled.pitch and _cells(ruled) >= FEWEST_DASHED
    return (same_pitch or are_dashes) and ruled.grid.rows > 1 and overlap(reach, ruled.mesh) > 0


def _cells(lattice: Lattice) -> int:
    return lattice.grid.rows * lattice.grid.cols


def _claim(lattice: Lattice) -> float:
    """Of rivals, the one that explains more of the page wins."""
    return _cells(lattice) * math.sqrt(lattice.pitch) * CLAIMS[lattice.kind]
