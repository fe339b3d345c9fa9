"""The surroundings of a grid, flattened into the grid's own plane, with the grid itself left out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.detectors.outside.blobs import Blob, box_array, joint_mask, joint_window
from vision.detectors.outside.clue_lines import rub_out_clue_lines
from vision.detectors.outside.text_boxes import text_boxes
from vision.lattice import Lattice, pixel_map, projected
from vision.page import Box, Page, Pixels
from vision.view import View

MAX_PIXELS = 3_000_000
MAX_BLOBS = 5000
"""More than a page of print has. In a texture, only the largest are kept."""
MIN_CELL_PIXELS = 32
FLAT_WITHIN = 0.04
"""Cells by which a mesh may stray from a plane before its bends are followed."""
SIMPLE_WITHIN = 0.012
WORTH_IT = 1.5
"""How many times better a freer map must fit."""
PAPER_SPANS = (1.2, 2.5)
"""Cells within which some paper shows beside writing, and beside the largest shapes."""
SHADOW = 0.66
PAPER_SAMPLES = 4
"""Samples of the paper's brightness along a cell."""
MIN_CONTRAST = 0.25
"""The least share of the paper's light that full ink takes away."""
DARKEST = 0.997
FAINTEST = 50
"""Of 255: paler than this is paper."""
EDGE_LEVEL = 0.43
"""The share of the strongest ink nearby at which a stroke ends."""
EDGE_SPAN = 0.2
FRAME = 0.08
"""Cells beyond the mesh that belong to the grid's frame."""
SPECK = 0.03
AT_EDGE = 1.2
"""Pixels of the page, or of the surroundings if those are larger, within which ink touches the picture's edge."""
TRIM, WHITE = 0.2, 245
"""A picture that was trimmed to its content has ink within so many cells of each edge, on a ground this light."""


@dataclass(frozen=True, eq=False)
class Surroundings:
    """Boxes are in cells, with the grid's top left corner at (0, 0)."""

    view: View
    reach: tuple[float, float]
    """How many cells are shown beyond the grid, along x and y, where the page goes so far."""
    finest: int
    """The most pixels to a cell that are worth having."""
    keeps_grid: bool = False
    drops_clue_lines: bool = False
    contrast_reach: float = 1.0
    """Cells around the grid within which the darkest ink counts as full."""

    @property
    def page(self) -> Page:
        return self.view.page

    @property
    def lattice(self) -> Lattice:
        return self.view.lattice

    @cached_property
    def grid_box(self) -> Box:
        """The drawn extent of the grid."""
        inset = (1 - self.lattice.box_side) / 2
        return Box(0, 0, self.lattice.grid.cols, self.lattice.grid.rows).grown(-inset)

    @cached_property
    def box(self) -> Box:
        """What is shown, in whole cells."""
        x, y = self.reach
        grid = self.lattice.grid
        wanted = Box(-x, -y, grid.cols + x, grid.rows + y)
        height, width = self.page.image.shape[:2]
        corners = np.array([[0, 0, 1], [width, 0, 1], [0, height, 1], [width, height, 1]]) @ self._to_cells.T
        if (corners[:, 2] * corners[0, 2] > 0).all():
            places = corners[:, :2] / corners[:, 2:]
            low = np.clip(places.min(axis=0), wanted[:2], -1)
            wanted = Box(*low, *np.clip(places.max(axis=0), (grid.cols + 1, grid.rows + 1), wanted[2:]))
        return Box(*map(int, np.floor(wanted[:2])), *map(int, np.ceil(wanted[2:])))

    @cached_property
    def cell(self) -> int:
        """The side of a cell, in the surroundings' pixels."""
        affordable = (MAX_PIXELS / (self.box.width * self.box.height)) ** 0.5
        side = min(max(self.lattice.pitch, MIN_CELL_PIXELS), self.finest, affordable)
        return max(round(side / PAPER_SAMPLES), 1) * PAPER_SAMPLES

    @cached_property
    def ink(self) -> Pixels:
        """0 for the paper and 255 for full ink, with the light evened out and a dark theme inverted."""
        grey = self._flattened()
        shade = 255 - cv2.divide(grey, self._paper(grey), scale=255)
        unseen = cv2.dilate(cv2.compare(grey, np.array([0.0]), cv2.CMP_EQ), np.ones((3, 3), np.uint8))
        shade = cv2.subtract(shade, unseen)
        close = self.window(self.grid_box.grown(min(self.contrast_reach, max(self.reach))))
        counts = np.bincount(shade[close][::2, ::2].ravel()).cumsum()
        full = max(float(np.searchsorted(counts, DARKEST * counts[-1])), 255 * MIN_CONTRAST)
        return np.asarray(cv2.convertScaleAbs(shade, alpha=255 / full), np.uint8)

    @cached_property
    def blobs(self) -> list[Blob]:
        """Every patch of ink outside the grid, pale or dark, but for the sentences that are known to be such."""
        return self.blobs_above(FAINTEST)

    def blobs_above(self, faintest: int) -> list[Blob]:
        span = round(EDGE_SPAN * self.cell) | 1
        level = cv2.convertScaleAbs(cv2.dilate(self.ink, np.ones((span, span), np.uint8)), alpha=EDGE_LEVEL)
        mask = ((self.ink > level) & (self.ink > faintest)).view(np.uint8)
        if not self.keeps_grid:
            mask[self.window(self.grid_box.grown(FRAME))] = 0
        if self.drops_clue_lines:
            grid = self.lattice.grid
            rub_out_clue_lines(mask, self.window(Box(0, 0, grid.cols, grid.rows)), self.cell)
        for line in self.placed(text_boxes(self.page).prose).tolist():
            mask[self.window(Box(*line))] = 0
        numbers = np.asarray(cv2.connectedComponents(mask, connectivity=8)[1], np.int32)
        # Outlines give the boxes several times faster than the components' statistics do.
        outlines, nesting = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        outer = [outlines[index] for index in np.flatnonzero(nesting[0, :, 3] < 0).tolist()] if outlines else []
        found = sorted((numbers.item(int(one.item(1)), int(one.item(0))), *cv2.boundingRect(one)) for one in outer)
        left, top, cell, speck = self.box.left, self.box.top, self.cell, max(SPECK * self.cell, 2)
        if len(found) > MAX_BLOBS:
            speck = max(speck, sorted(max(one[3:]) for one in found)[-MAX_BLOBS] + 1)
        return [
            Blob(
                Box(left + x / cell, top + y / cell, left + (x + w) / cell, top + (y + h) / cell),
                (slice(y, y + h), slice(x, x + w)),
                number,
                numbers,
            )
            for number, x, y, w, h in found
            if max(w, h) >= speck
        ]

    @cached_property
    def char_boxes(self) -> NDArray[np.float64]:
        """Where each character of the page's text layer stands, as a row of left, top, right and bottom."""
        return self.placed(self.page.chars.boxes)

    def window(self, box: Box) -> tuple[slice, slice]:
        """A box, as an index into `ink`."""
        x0, x1 = (max(round((x - self.box.left) * self.cell), 0) for x in (box.left, box.right))
        y0, y1 = (max(round((y - self.box.top) * self.cell), 0) for y in (box.top, box.bottom))
        return slice(y0, y1), slice(x0, x1)

    def placed(self, boxes: NDArray[np.float64]) -> NDArray[np.float64]:
        """Boxes of the page, in cells."""
        left, top, right, bottom = boxes.T
        x, y = (left + right) / 2, (top + bottom) / 2
        places = projected(np.stack([left, y, x, top, right, y, x, bottom], axis=1).reshape(-1, 2), self._to_cells)
        return np.stack([places[0::4, 0], places[1::4, 1], places[2::4, 0], places[3::4, 1]], axis=1)

    def extent(self, other: Lattice) -> Box:
        """The drawn extent of another grid of the page, in this one's cells."""
        mesh = projected(other.mesh, self._to_cells)
        box = Box(*(float(side.mean()) for side in (mesh[:, 0, 0], mesh[0, :, 1], mesh[:, -1, 0], mesh[-1, :, 1])))
        return box.grown(-(1 - other.box_side) / 2 * box.width / other.grid.cols)

    def on_page(self, places: NDArray[np.float64]) -> NDArray[np.float64]:
        """Page pixels for an array of x and y in cells."""
        return projected(places, self._to_page)

    def is_cut(self, blob: Blob) -> bool:
        """Whether a blob may go on beyond the surroundings."""
        return any(part.start == 0 or part.stop == size for part, size in zip(blob.window, self.ink.shape, strict=True))

    def runs_off(self, blobs: Sequence[Blob]) -> bool:
        """Whether the edge of the picture cuts through any of some blobs."""
        # The outermost pixel of the surroundings that is in the picture counts as paper.
        near = AT_EDGE / min(self.cell, self.lattice.pitch) + 0.5 / self.cell
        corners = (box_array([blob.box for blob in blobs]) + np.array([-1, -1, 1, 1]) * near)[
            :, (0, 1, 2, 1, 0, 3, 2, 3)
        ].reshape(-1, 2)
        if self.page.origin == "vector" or not len(corners):
            return False
        places = self.on_page(corners)
        return bool(((places < 0) | (places > self.page.grey.shape[::-1])).any()) and not self._is_trimmed()

    def _is_trimmed(self) -> bool:
        grey, depth = self.page.grey, round(TRIM * self.lattice.pitch)
        rims = grey[:depth], grey[-depth:], grey[:, :depth], grey[:, -depth:]
        return all(rim.min() < 255 * SHADOW and np.median(rim) >= WHITE for rim in rims)

    def strength(self, blobs: Sequence[Blob]) -> float:
        """How dark some blobs are at their darkest, from 0 to 1."""
        return float(self.ink[joint_window(blobs)][joint_mask(blobs) > 0].max()) / 255

    def crop(self, blobs: Sequence[Blob]) -> Pixels:
        """The ink of some blobs alone, at full strength, with their soft edges."""
        rows, cols = joint_window(blobs)
        ink = cv2.getRectSubPix(
            self.ink,
            (cols.stop - cols.start + 4, rows.stop - rows.start + 4),
            ((cols.start + cols.stop - 1) / 2, (rows.start + rows.stop - 1) / 2),
        )
        own = cv2.dilate(np.pad(joint_mask(blobs), 2), np.ones((5, 5), np.uint8))
        return np.asarray(cv2.normalize(ink * own, ink, 255, 0, cv2.NORM_INF), np.uint8)

    def tint(self, blobs: Sequence[Blob]) -> NDArray[np.float64]:
        """How much of the blue, green and red light some blobs take away, as shares of the most."""
        inked = joint_mask(blobs) > 0
        y, x = np.mgrid[joint_window(blobs)]
        places = self.on_page(np.dstack([x + 0.5, y + 0.5]) / self.cell + self.box[:2])
        pixels = np.clip(np.rint(places).astype(int), 0, np.array(self.page.image.shape[1::-1]) - 1)
        colours = self.page.image[pixels[..., 1], pixels[..., 0]].astype(np.float64)
        if self.view.dark_theme:
            colours = 255 - colours
        paper = np.percentile(colours.reshape(-1, 3), 90, axis=0)
        taken = np.maximum(1 - colours[inked].mean(axis=0) / np.maximum(paper, 1), 0)
        return np.asarray(taken / max(taken.max(), 1e-6), np.float64)

    @cached_property
    def _corners(self) -> NDArray[np.float64]:
        rows, cols = self.lattice.mesh.shape[:2]
        return np.dstack(np.meshgrid(np.arange(cols), np.arange(rows))).astype(np.float64)

    @cached_property
    def _to_page(self) -> NDArray[np.float64]:
        """The simplest map that fits the mesh, as a small error in perspective grows large far from the grid."""
        corners, mesh = self._corners.reshape(-1, 2), self.lattice.mesh.reshape(-1, 2).astype(np.float64)
        places = np.column_stack([corners, np.ones(len(corners))])
        affine = np.vstack([np.linalg.lstsq(places, mesh, rcond=None)[0].T, (0, 0, 1)])
        if self.lattice.grid.rows == 1:
            # Lines that are one cell long tell little of their slant.
            x, y = affine[:2, 0]
            down = np.array([-y, x]) * np.hypot(*affine[:2, 1]) / np.hypot(x, y)
            affine[:2, 2] += (affine[:2, 1] - down) / 2
            affine[:2, 1] = down
        scales = np.diag(affine)[:2]
        upright = np.vstack([np.column_stack([np.diag(scales), (mesh - corners * scales).mean(axis=0)]), (0, 0, 1)])
        maps = [upright, affine]
        if self.page.origin != "vector" and min(self.lattice.mesh.shape[:2]) > 2:
            maps.append(np.asarray(cv2.findHomography(corners, mesh)[0], np.float64))
        errors = [np.sqrt(((projected(corners, one) - mesh) ** 2).mean()) for one in maps]
        enough = max(SIMPLE_WITHIN * self.lattice.pitch, WORTH_IT * min(errors))
        return next(one for one, error in zip(maps, errors, strict=True) if error <= enough)

    @cached_property
    def _to_cells(self) -> NDArray[np.float64]:
        return np.asarray(np.linalg.inv(self._to_page), np.float64)

    def _flattened(self) -> Pixels:
        """The plane of the grid, dark on light, bent near it as its mesh is. Only what is off the picture is 0."""
        box, cell = self.box, self.cell
        x, y = np.meshgrid(np.arange(box.left, box.right + 1), np.arange(box.top, box.bottom + 1))
        mesh = self.on_page(np.dstack([x, y]))
        size = np.array(self.page.grey.shape[::-1])
        low = np.clip(mesh.min(axis=(0, 1)) - self.lattice.pitch, 0, size - 1).astype(int)
        high = np.clip(mesh.max(axis=(0, 1)) + self.lattice.pitch, low + 1, size).astype(int)
        grey = self.page.grey[low[1] : high[1], low[0] : high[0]]
        if (shrink := int(self.lattice.pitch / cell)) > 1:
            # Sampling a much larger picture would skip its thin strokes.
            grey = np.asarray(cv2.blur(grey, (shrink | 1, shrink | 1)), np.uint8)
        grey = 255 - grey if self.view.dark_theme else grey
        grey = grey | (grey == 0)
        bends = self.lattice.mesh - self.on_page(self._corners)
        if (
            self.page.origin == "vector"
            or self.lattice.grid.rows == 1
            or np.abs(bends).max() < FLAT_WITHIN * self.lattice.pitch
        ):
            scale = np.array([[1 / cell, 0, box.left + 0.5 / cell], [0, 1 / cell, box.top + 0.5 / cell], [0, 0, 1]])
            shift = np.array([[1, 0, -low[0]], [0, 1, -low[1]], [0, 0, 1]])
            shown = (int(box.width) * cell, int(box.height) * cell)
            flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
            matrix = shift @ self._to_page @ scale
            if self._to_page[2, :2].any():
                return np.asarray(cv2.warpPerspective(grey, matrix, shown, flags=flags), np.uint8)
            return np.asarray(cv2.warpAffine(grey, matrix[:2], shown, flags=flags), np.uint8)
        nearest = np.clip(y, 0, bends.shape[0] - 1).astype(int), np.clip(x, 0, bends.shape[1] - 1).astype(int)
        across, down = cv2.split(pixel_map((mesh + bends[nearest] - low).astype(np.float32), cell))
        return np.asarray(cv2.remap(grey, across, down, cv2.INTER_LINEAR), np.uint8)

    def _paper(self, grey: Pixels) -> Pixels:
        """The brightness of the bare paper. It follows a small patch that is only as dark as a shadow."""
        step = self.cell // PAPER_SAMPLES
        coarse = cv2.dilate(cv2.blur(grey, (3, 3)), np.ones((step, step), np.uint8))[
            step // 2 :: step, step // 2 :: step
        ]
        close, wide = (
            cv2.morphologyEx(coarse, cv2.MORPH_CLOSE, np.ones((round(span * PAPER_SAMPLES) | 1,) * 2, np.uint8))
            for span in PAPER_SPANS
        )
        paper = wide if self.page.origin == "vector" else np.where(close > SHADOW * wide, close, wide)
        return np.asarray(cv2.resize(paper, grey.shape[::-1]), np.uint8)
