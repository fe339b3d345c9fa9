"""The page as it was printed: its handwriting is painted over with the paper, or the print, that lay under it."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from vision.handwriting.classes import CELL, SIDES, Floats
from vision.handwriting.network import Sight
from vision.page import Page

RIM = 0.13
"""The part of a cell, along each side, that the grid's lines may take."""
FAINTEST, SUREST = 0.15, 0.5
"""Between these chances of handwriting, a pixel fades from the page's to the painted one."""
UNLIKELY = 0.1
MAP_STEP = 8
"""In page pixels: the way back to the flat grid is worked out at every so many."""


def erased(sight: Sight) -> Page:
    weight, printed = _retouching(sight)
    painted = np.clip(sight.paper * (1 - printed[..., None]) - 4, 0, 255)
    view = sight.view
    painted = 255 - painted if view.dark_theme else painted
    image = view.page.image.copy()
    far = view.grid.rows + view.margin, view.grid.cols + view.margin
    corners = view.to_page([(y, x) for y in (-view.margin, far[0]) for x in (-view.margin, far[1])])
    left, top, width, height = cv2.boundingRect(corners)
    left, top, right, bottom = max(left, 0), max(top, 0), left + width, top + height
    window = image[top:bottom, left:right]
    ys, xs = (
        start + (np.arange(n // MAP_STEP + 1) + 0.5) * MAP_STEP - 0.5
        for start, n in zip((top, left), window.shape, strict=False)
    )
    coarse = (view.to_places(np.dstack(np.meshgrid(xs, ys)))[..., ::-1] + view.margin) * CELL - 0.5
    where = cv2.resize(coarse.astype(np.float32), None, fx=MAP_STEP, fy=MAP_STEP)[: len(window), : window.shape[1]]
    share = cv2.remap(weight, where, None, cv2.INTER_LINEAR)
    paint = cv2.remap(painted.astype(np.uint8), where, None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    window[:] = cv2.blendLinear(paint, np.ascontiguousarray(window), share, 1 - share)
    return replace(view.page, image=image)


def _retouching(sight: Sight) -> tuple[Floats, Floats]:
    """How much of each pixel is painted, and how dark. What is known of a whole cell outranks its pixels."""
    weight = np.clip((sight.by_hand - FAINTEST) / (SUREST - FAINTEST), 0, 1)
    weight = cv2.blur(cv2.dilate(weight, np.ones((2, 2), np.uint8)), (2, 2), anchor=(0, 0))
    printed = sight.printed.copy()
    has_print, is_written = sight.present("printed"), sight.present("written")
    is_crossed = np.max([sight.present(f"{head} {side}") for head in ("line", "border") for side in SIDES], axis=0)
    margin = sight.view.margin
    for cell in sight.view.grid.cells:
        at, inner = (cell[0] + margin, cell[1] + margin), sight.window(cell, RIM)
        if has_print[at] > 0.5 and max(is_written[at], is_crossed[at]) < 0.5:
            weight[inner] = 0
        elif has_print[at] < 0.5:
            core = sight.window(cell, 2 * RIM)
            ground = np.median(printed[inner])
            printed[inner] = np.where(printed[inner] < ground + 0.25, ground, printed[inner])
            if is_written[at] > 0.5:
                weight[core], printed[core] = 1, ground
                weight[inner] = np.maximum(weight[inner], printed[inner] == ground)
    return np.asarray(weight, np.float32), printed
