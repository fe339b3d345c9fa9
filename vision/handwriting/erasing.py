"""The page as it was printed: its handwriting is painted over with the paper, or the print, that lay under it."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from vision.handwriting.classes import CELL, HEADS, SIDES, Floats
from vision.handwriting.habits import is_drawn_on
from vision.handwriting.network import SeenSheet
from vision.page import Page

RIM = 0.13
"""The part of a cell, along each side, that the grid's lines may take."""
FAINTEST, SUREST = 0.15, 0.5
"""Between these chances of handwriting, a pixel fades from the page's to the painted one."""
GROUND_PERCENTILE, REACHING_IN = 25, 0.25
CORE = np.s_[4:-4, 4:-4]
"""Of the pixels within a cell's rim, those that no print on its sides reaches."""
LINE_REACH, CLEAR_PERCENTILE = 2, 20
"""The pixels that a line of the grid takes on each side, and the rank along it of a pixel with no handwriting."""
UNLIKELY = 0.1
MAP_STEP = 8
"""In page pixels: the way back to the flat grid is worked out at every so many."""


def erased(sheet: SeenSheet, borders: bool) -> Page:
    """With `borders` false, whatever runs along the grid's lines is taken for print."""
    weight, printed = _retouching(sheet, borders)
    painted = np.clip(_paper(sheet) * (1 - printed[..., None]) - 4, 0, 255)
    view = sheet.view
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


def _paper(sheet: SeenSheet) -> Floats:
    """In a shadow, an ink may be lighter than the paper in one colour. The paper keeps the hue that it has nearby."""
    is_clear = ((sheet.by_hand < FAINTEST) & (sheet.printed < REACHING_IN)).astype(np.float32)[..., None]
    cast = sheet.darkness - sheet.darkness.mean(axis=2, keepdims=True)
    sums = cv2.blur(np.dstack([cast * is_clear, is_clear]), (CELL, CELL))
    return np.asarray(sheet.paper * (1 - sums[..., :3] / (sums[..., 3:] + 0.01)), np.float32)


def _retouching(sheet: SeenSheet, borders: bool) -> tuple[Floats, Floats]:
    """How much of each pixel is painted, and how dark. What is known of a whole cell outranks its pixels."""
    weight = np.clip((sheet.by_hand - FAINTEST) / (SUREST - FAINTEST), 0, 1)
    weight = cv2.blur(cv2.dilate(weight, np.ones((3, 3), np.uint8)), (3, 3)) * _within_reach(sheet, borders)
    printed = sheet.printed.copy() if borders else np.maximum(sheet.printed, _ruling(sheet))
    has_print, is_written = sheet.present("printed"), sheet.present("written")
    margin = sheet.view.margin
    boxed = max(0.56 - sheet.view.lattice.box_side / 2, RIM)
    for cell in sheet.view.grid.cells:
        at, inner = (cell[0] + margin, cell[1] + margin), sheet.window(cell, boxed)
        if has_print[at] < 0.5:
            ground = np.percentile(printed[inner], GROUND_PERCENTILE)
            # Print that reaches in from a side, such as a sign or a dot, stays.
            is_ground = printed[inner] < ground + REACHING_IN
            if is_written[at] > 0.5:
                is_ground |= not is_ground[CORE].all()
            printed[inner] = np.where(is_ground, ground, printed[inner])
            if is_written[at] > 0.5:
                weight[inner] = np.maximum(weight[inner], is_ground)
    return np.asarray(weight, np.float32), printed


def _ruling(sheet: SeenSheet) -> Floats:
    """The grid's lines, each as dark as it is between the strokes that cross it."""
    darkness = sheet.darkness.mean(axis=2)
    ruling = np.zeros_like(darkness)
    for seen, lines in ((darkness, ruling), (darkness.T, ruling.T)):
        by_cell = np.percentile(seen.reshape(len(seen), -1, CELL), CLEAR_PERCENTILE, axis=2)
        on_line = (np.arange(len(seen)) + LINE_REACH) % CELL < 2 * LINE_REACH
        lines[on_line] = np.maximum(lines[on_line], np.repeat(by_cell, CELL, axis=1)[on_line])
    return np.asarray(ruling, np.float32)


def _within_reach(sheet: SeenSheet, borders: bool) -> Floats:
    """Where the cells and edges leave room for handwriting. Elsewhere, a pixel that looks like it is print."""
    room = np.zeros_like(sheet.by_hand)
    has_print, is_written = sheet.present("printed"), sheet.present("written")
    crossed, may_have_notes = sheet.crossed, not is_drawn_on(sheet)
    outlined = np.max([sheet.present(f"border {side}") for side in SIDES], axis=0) * borders
    dots = sheet.heads["written"][..., np.isin(HEADS["written"], ("dot", "small-cross"))].sum(axis=2)
    margin = sheet.view.margin
    for at in np.ndindex(has_print.shape):
        cell = at[0] - margin, at[1] - margin
        if max(is_written[at] - dots[at], crossed[at], outlined[at]) > 0.5:
            room[sheet.window(cell, -RIM)] = 1
        elif dots[at] > 0.5 or (may_have_notes and has_print[at] < (0.5 if cell in sheet.view.grid else UNLIKELY)):
            room[sheet.window(cell, RIM / 2)] = 1
    return room
