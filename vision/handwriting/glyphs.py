"""A closer look at each digit and letter: which it is, and whether it is printed or written."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from puzzles.grid import Cell
from vision.handwriting.classes import CELL, GLYPH_CLASSES, Floats, bounds_of, close_up, darkness_of
from vision.handwriting.network import SeenSheet, forward
from vision.handwriting.peers import LEAST_PEERS, MOST_ODDS, Numbers, entry_odds, hand_odds, twin_odds
from vision.ocr.network import softmax
from vision.page import Box

FINE = 2 * CELL
REACH = 0.15
"""How far handwriting is followed out of its cell, in cells."""
PRINT_INSET, HAND_INSET = 0.13, 0.27
"""All ink is a glyph's that lies so far within the cell. Farther out, only what looks like handwriting is."""
INK = 0.35
"""The share of a glyph's peak darkness from which a pixel belongs to it."""
FARTHEST_PART = 0.36
"""In cells from the centre. A stroke whose middle lies farther out is a note, or a neighbour's."""
COLOUR_WEIGHT, LEAST_COLOUR = 0.4, 0.1
ZOOMS = (-0.06, 0.0, 0.08)
CLOSE_WEIGHT, SHEET_WEIGHT = 0.7, 0.3
"""The powers of the two networks' chances for a glyph. They add up to 1, as the two err together."""
LEAST_GLYPH, SURE_GLYPH, SURE_FIGURE = 0.02, 0.97, 0.9
LEAST_HAND = ((HAND_INSET, 0.15), (0.08, 0.07))
"""A cell is looked at if, within one of these insets, such a share of it has handwriting."""
NETWORKS_WEIGHT = 0.6
"""Of the sum of the two networks' log odds of handwriting, as they err together."""
MOST_NOTED = 2
"""With more cells than this that have ink and no entry, a sheet has notes."""
FEW_LONG, RARE_ODDS = 0.1, 3.0
"""Where a smaller share of the entries seems to have two digits, those lose so much of their log odds."""


class _Glyph(NamedTuple):
    at: Cell
    """In the view's cells, margin included."""
    box: Box
    traits: Numbers
    """Its height, its middle's y and x, its darkness, and how blue and how red it is."""


def with_glyphs_reread(sheet: SeenSheet) -> SeenSheet:
    sheet = _with_lengths_weighed(sheet)
    size = tuple(2 * side for side in sheet.paper.shape[1::-1])
    colour = np.asarray(cv2.resize(sheet.view.colour, size), np.uint8)
    paper = np.asarray(cv2.resize(sheet.paper, size), np.float32)
    darkness = darkness_of(255 - colour if sheet.view.dark_theme else colour, paper)
    written, printed = sheet.heads["written"].copy(), sheet.heads["printed"].copy()
    glyphs = _lone_glyphs(sheet, darkness)
    if not glyphs:
        return sheet
    at = tuple(np.transpose([glyph.at for glyph in glyphs]))
    traits = np.array([glyph.traits for glyph in glyphs])
    greys = darkness.mean(axis=2), _grey(darkness)
    is_coloured = np.abs(traits[:, -2:]).max(axis=1) > LEAST_COLOUR
    scores = _scores([(greys[int(own)], glyph.box) for glyph, own in zip(glyphs, is_coloured, strict=True)])
    as_written, as_printed = written[at][:, GLYPH_CLASSES], printed[at][:, GLYPH_CLASSES]
    full_size = np.minimum(as_written.sum(axis=1) + as_printed.sum(axis=1), 1)
    odds = np.log(as_written.sum(axis=1) + 1e-3) - np.log(as_printed.sum(axis=1) + 1e-3)
    odds = NETWORKS_WEIGHT * (odds + np.clip(scores[:, -1], -MOST_ODDS, MOST_ODDS))
    sure = odds * (full_size > 0.5)
    odds += hand_odds(traits, sure)
    readings = np.array([_joined(own[:-2], seen) for own, seen in zip(scores, as_written + as_printed, strict=True)])
    odds += twin_odds(greys[0], [glyph.box for glyph in glyphs], readings.argmax(axis=1), odds * (full_size > 0.5))
    by_hand = 1 / (1 + np.exp(-odds))
    # What the first look took for a note may be as large as the entries, and the other way round.
    has_notes = int(np.count_nonzero(full_size < 0.5)) > MOST_NOTED
    entries, clues = ((side * odds > 0) & (full_size > 0.5) for side in (1, -1))
    like_clues = np.maximum(entry_odds(traits, clues, True), 0)
    like_entries = entry_odds(traits, entries, has_notes) if entries.sum() >= LEAST_PEERS else like_clues
    like_entries = like_entries * by_hand + like_clues * (1 - by_hand)
    rest = np.maximum(written[at][:, 0] - as_printed.sum(axis=1), 1e-3)
    full_size = (full_size + rest) / (1 + rest / (full_size + 1e-3) * np.exp(-like_entries))
    # A box that takes in a line or a dot of the grid looks like several glyphs, so a sure first look stands.
    single = np.maximum(1 - softmax(scores[:, :-1])[:, -1], (as_written.sum(axis=1) > SURE_GLYPH) * SURE_GLYPH)
    for n, glyph in enumerate(glyphs):
        chances = readings[n] * min(full_size[n], 1)
        _set(written[glyph.at], chances * by_hand[n] * single[n])
        printed[glyph.at][-1] *= 1 - max(chances.sum(), by_hand[n] * (1 - single[n]))
        _set(printed[glyph.at], chances * (1 - by_hand[n]))
    _read_struck(sheet, darkness, [glyph for glyph, odd in zip(glyphs, odds, strict=True) if odd < 0], printed)
    return replace(sheet, heads={**sheet.heads, "written": written, "printed": printed})


def _with_lengths_weighed(sheet: SeenSheet) -> SeenSheet:
    """Among single digits, a wide one is likelier than a number of two."""
    tens = sheet.heads["tens"].copy()
    entries = np.count_nonzero(sheet.heads["written"][..., GLYPH_CLASSES].sum(axis=2) > 0.5)
    if np.count_nonzero(sheet.present("tens") > 0.5) > FEW_LONG * entries:
        return sheet
    tens[..., 1:] *= np.exp(-RARE_ODDS)
    return replace(sheet, heads={**sheet.heads, "tens": tens / tens.sum(axis=2, keepdims=True)})


def _lone_glyphs(sheet: SeenSheet, darkness: Floats) -> list[_Glyph]:
    """What may be one digit or letter, with nothing else in its cell."""
    by_hand = np.asarray(cv2.resize(sheet.by_hand * (sheet.printed < INK), darkness.shape[1::-1]), np.float32)
    no_hand = np.zeros_like(by_hand)
    is_long = np.maximum(sheet.present("tens"), sheet.present("printed tens")) > 0.5
    glyphs = []
    for cell in sheet.view.grid.cells:
        at = cell[0] + sheet.view.margin, cell[1] + sheet.view.margin
        written, printed = sheet.heads["written"][at], sheet.heads["printed"][at]
        is_written, is_printed = written[GLYPH_CLASSES].sum(), printed[GLYPH_CLASSES].sum()
        is_inked = any(sheet.by_hand[sheet.window(cell, inset)].mean() > least for inset, least in LEAST_HAND)
        is_other = written[GLYPH_CLASSES.stop :].sum() > SURE_FIGURE or printed[-1] > SURE_FIGURE
        if (is_written + is_printed > LEAST_GLYPH or is_inked) and not (
            is_long[at] or is_other or _is_struck(sheet, at)
        ):
            inset = PRINT_INSET + (HAND_INSET - PRINT_INSET) * is_written
            beyond = no_hand if is_printed > SURE_FIGURE else by_hand
            glyphs.append(_located(darkness, beyond, at, max(inset, 0.57 - sheet.view.lattice.box_side / 2)))
    return [glyph for glyph in glyphs if glyph]


def _is_struck(sheet: SeenSheet, at: Cell) -> bool:
    """Whether a figure is drawn over, or around, a printed glyph."""
    figure, glyph = (
        sheet.heads["written"][at][GLYPH_CLASSES.stop :].sum(),
        sheet.heads["printed"][at][GLYPH_CLASSES].sum(),
    )
    return bool(figure > 0.5 and glyph > LEAST_GLYPH)


def _read_struck(sheet: SeenSheet, darkness: Floats, type_: list[_Glyph], printed: Floats) -> None:
    """Reads the glyphs under a solver's strokes, at the place where the clear ones stand in their cells."""
    margin, is_long = sheet.view.margin, sheet.present("printed tens") > 0.5
    cells = [(r + margin, c + margin) for r, c in sheet.view.grid.cells]
    has_print, is_written = sheet.present("printed"), sheet.present("written")
    covered = [at for at in cells if is_written[at] > 0.5]
    # Where every clear cell has a glyph, and many covered ones seem to, so have the others.
    is_full = all(has_print[at] > 0.5 for at in cells if is_written[at] < 0.5)
    is_full = is_full and 2 * sum(_is_struck(sheet, at) for at in covered) > len(covered)
    struck = [at for at in covered if (is_full or _is_struck(sheet, at)) and not is_long[at]]
    if struck and type_:
        usual = np.median([np.subtract(box, np.tile(at[::-1], 2) * FINE) for at, box, _ in type_], axis=0)
        palest = darkness.min(axis=2)  # a coloured pen lets one colour through, in which the print shows best
        boxes = [(palest, Box(*(usual + np.tile(at[::-1], 2) * FINE))) for at in struck]
        for at, own in zip(struck, _scores(boxes), strict=True):
            seen = printed[at][GLYPH_CLASSES]
            printed[at][-1] *= not is_full
            _set(printed[at], _joined(own[:-2], seen) * (1 if is_full else seen.sum()))


def _located(darkness: Floats, by_hand: Floats, at: Cell, inset: float) -> _Glyph | None:
    reach = round(REACH * FINE)
    top, left = at[0] * FINE - reach, at[1] * FINE - reach
    window = np.s_[top : top + FINE + 2 * reach, left : left + FINE + 2 * reach]
    rim = reach + round(inset * FINE)
    colours = darkness[window] - np.percentile(darkness[window][rim:-rim:2, rim:-rim:2], 25, axis=(0, 1)).astype(
        np.float32
    )
    within = (by_hand[window] > 0.5).astype(np.float32)
    within[rim:-rim, rim:-rim] = 1
    ink = cv2.blur(_grey(colours), (3, 3)) * within
    peak = float(np.percentile(ink[rim:-rim, rim:-rim], 99))
    _, parts, stats, middles = cv2.connectedComponentsWithStats((ink > INK * peak).astype(np.uint8))
    is_own = np.abs(middles - len(ink) / 2).max(axis=1) < FARTHEST_PART * FINE
    is_own[0] = False
    if peak <= 0 or not is_own.any():
        return None
    is_own &= stats[:, cv2.CC_STAT_AREA] > 0.04 * stats[is_own, cv2.CC_STAT_AREA].max()
    own = ink * is_own[parts]
    box = bounds_of(own)
    blue, green, red = colours[own >= 0.7 * own.max()].mean(axis=0)
    total = max(blue, green, red, 0.01)
    place = np.array([box.height, *box.centre[::-1]]) / FINE
    traits = np.array([*place, np.log(peak), (green - blue) / total / 2, (green - red) / total / 2])
    return _Glyph(at, Box(box.left + left, box.top + top, box.right + left, box.bottom + top), traits)


def _grey(darkness: Floats) -> Floats:
    """Colour counts too: in a shadow, red ink is hardly darker than the paper."""
    blue, green, red = cv2.split(darkness)
    spread = np.maximum(np.maximum(blue, green), red) - np.minimum(np.minimum(blue, green), red)
    return np.asarray((blue + green + red) / 3 + COLOUR_WEIGHT * spread, np.float32)


def _scores(boxes: list[tuple[Floats, Box]]) -> Floats:
    crops = [close_up(darkness, box.grown(zoom * box.height)) for darkness, box in boxes for zoom in ZOOMS]
    (scores,) = forward("close-up", np.stack(crops)[:, None], "scores")
    return np.asarray(scores.reshape(len(boxes), len(ZOOMS), -1).mean(axis=1), np.float32)


def _joined(scores: Floats, chances: Floats) -> Floats:
    return softmax(CLOSE_WEIGHT * scores + SHEET_WEIGHT * np.log(chances / chances.sum() + 1e-4))


def _set(head: Floats, glyphs: Floats) -> None:
    """What the glyphs gain or lose, NOTHING loses or gains."""
    head[GLYPH_CLASSES] = glyphs
    head[0] = max(1 - head[1:].sum(), 0)
    head /= head.sum()
