"""One sheet has one typeface and mostly one hand, so a glyph in doubt is compared with the sure ones of each sort."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.handwriting.classes import Floats
from vision.page import Box

Numbers = NDArray[np.float64]
Mask = NDArray[np.bool_]

SHAPE, HUE = slice(4), slice(4, 6)
"""A glyph's traits: its height, its middle's y and x, its darkness, and how blue and how red it is."""
PRINT_SPREAD = np.array([0.02, 0.02, 0.03, 0.06, 0.03, 0.03])
HAND_SPREAD = np.array([0.05, 0.05, 0.05, 0.08, 0.03, 0.03])
"""The least spread of each trait."""
SURE_ODDS, LEAST_PEERS = 2.0, 3
MOST_ODDS, MOST_HUE_ODDS = 6.0, 9.0
ENTRY_HEIGHT, ENTRY_DARKNESS = 0.68, 0.55
"""An entry has at least these shares of the usual height and darkness."""
NOTE_OFFSET, FULL_HEIGHT = 0.2, 0.85
"""A note lies more cells than this from where the entries do; twice as many if it has that share of their height."""
TWIN_SIDE, TWIN_SLIP, TWIN_ROOM = 20, 4, 1.25
"""Glyphs are laid on each other at so many pixels, slipped by so many, and with this room around the type."""
LEAST_UNLIKE, UNLIKE_TWINS, TWIN_WEIGHT = 0.01, 3.5, 5.0
"""How unlike two prints of one glyph are at least, how many times more a hand's is, and the weight of its log."""


def hand_odds(traits: Numbers, odds: Numbers) -> Numbers:
    """The log odds of handwriting, by how like each glyph is to those that are surely written and surely printed."""
    fits = []
    for peers, least in ((traits[odds > SURE_ODDS], HAND_SPREAD), (traits[odds < -SURE_ODDS], PRINT_SPREAD)):
        if len(peers) < LEAST_PEERS:
            return np.zeros(len(odds))
        middle = np.median(peers, axis=0)
        spread = np.maximum(1.5 * np.median(np.abs(peers - middle), axis=0), least)
        fits.append(-2 * np.log1p(((traits - middle) / spread) ** 2 / 3) - np.log(spread))  # Student's t
    shape, hue = ((fits[0] - fits[1])[:, which].sum(axis=1) for which in (SHAPE, HUE))
    return np.asarray(shape.clip(-MOST_ODDS, MOST_ODDS) + hue.clip(-MOST_HUE_ODDS, MOST_HUE_ODDS))


def twin_odds(darkness: Floats, boxes: list[Box], readings: NDArray[np.intp], odds: Numbers) -> Numbers:
    """The same, by how exactly each repeats the surely printed glyphs that read like it. A hand never quite does."""
    printed = np.flatnonzero(odds < -SURE_ODDS).tolist()
    if len(printed) < LEAST_PEERS:
        return np.zeros(len(odds))
    scale = TWIN_SIDE / (TWIN_ROOM * float(np.median([boxes[at].height for at in printed])))
    small = cv2.resize(darkness, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    side = TWIN_SIDE + 2 * TWIN_SLIP
    crops = [cv2.getRectSubPix(small, (side, side), tuple(np.array(box.centre) * scale - 0.5)) for box in boxes]
    unlike = np.full(len(odds), np.nan)
    for at, crop in enumerate(crops):
        twins = (crops[other] for other in printed if other != at and readings[other] == readings[at])
        inner = (twin[TWIN_SLIP:-TWIN_SLIP, TWIN_SLIP:-TWIN_SLIP] for twin in twins)
        unlike[at] = 1 - max(
            (cv2.matchTemplate(crop, twin, cv2.TM_CCOEFF_NORMED).max() for twin in inner), default=np.nan
        )
    among_print = unlike[printed][np.isfinite(unlike[printed])]
    if len(among_print) < LEAST_PEERS:
        return np.zeros(len(odds))
    usual = max(float(np.median(among_print)), LEAST_UNLIKE)
    logs = TWIN_WEIGHT * np.log(np.maximum(unlike, LEAST_UNLIKE) / (UNLIKE_TWINS * usual))
    return np.asarray(np.nan_to_num(logs).clip(-MOST_ODDS, MOST_ODDS))


def entry_odds(traits: Numbers, is_entry: Mask, has_notes: bool) -> Numbers:
    """The log odds of an entry over a note or an erasure, by the height, place and darkness of the sure entries.

    On a sheet with no notes, a glyph as large as the entries is one, wherever it stands in its cell.
    """
    if is_entry.sum() < LEAST_PEERS:
        return np.zeros(len(traits))
    usual = np.median(traits[is_entry], axis=0)
    height, off_centre = traits[:, 0] / usual[0], np.hypot(*(traits[:, 1:3] - usual[1:3]).T)
    is_central = (off_centre < NOTE_OFFSET * np.where(height > FULL_HEIGHT, 2, 1)) | (not has_notes)
    is_like = (height > ENTRY_HEIGHT) & is_central & (traits[:, 3] > usual[3] + np.log(ENTRY_DARKNESS))
    is_note = (height < ENTRY_HEIGHT) & (off_centre > NOTE_OFFSET)
    return np.asarray(MOST_ODDS * (1 + (not has_notes) / 2) * (is_like.astype(float) - is_note))
