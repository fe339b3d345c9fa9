"""The grid's lines, where they go on between its outside clues."""

from __future__ import annotations

import numpy as np

from vision.page import Pixels

RULE_WIDTH, RULE_LENGTH = 0.14, 0.7
"""In cells: the widest line that leads to outside clues, and the shortest."""
RULE_INK = 0.75
"""A line along the grid that inks more of that width is the side of something solid."""
FRAME = 0.16
"""Cells beyond the grid in which they may have been rubbed out with its frame."""


def rub_out_clue_lines(mask: Pixels, grid: tuple[slice, slice], cell: int) -> None:
    """Numbers that touch them could not be read. `grid` is the grid's window in the mask."""
    half, (rows, cols) = max(round(RULE_WIDTH / 2 * cell), 2), grid
    rules, skip = [], round(FRAME * cell)
    for picture, lines, along in ((mask, rows, cols), (mask.T, cols, rows)):
        for y in range(lines.start % cell, len(picture), cell):
            band = picture[max(y - half, 0) : y + half + 1]
            if lines.start <= y <= lines.stop:
                for outwards in (band[:, : along.start][:, ::-1], band[:, along.stop :]):
                    length = int(np.append(outwards[:, skip:].any(axis=0), False).argmin())
                    rules += [outwards[:, : length + skip]] * (length > RULE_LENGTH * cell)
            elif band[:, along].any(axis=0).all() and band[:, along].mean() < RULE_INK:
                rules.append(band[:, max(along.start - half, 0) : along.stop + half])
    for rule in rules:
        rule[:] = 0
