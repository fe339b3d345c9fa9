"""A solved sheet as the network sees it once it has been photographed and flattened, and what it should say."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from training.handwriting.pen import Dice, Floats
from training.handwriting.scenes import UNLABELLED
from training.handwriting.sheets import SolvedSheet
from training.places.scene import IGNORED
from vision.handwriting.classes import CELL, HEADS, contrast_of, darkness_of, paper_of
from vision.page import Pixels

SIDE = 5
"""In cells."""
_INDEX = {head: {value: index for index, value in enumerate(values)} for head, values in HEADS.items()}
_ROW = {head: row for row, head in enumerate(HEADS)}
_PRINT_COLOURS = ((70, 60, 210), (110, 100, 230), (170, 70, 30), (60, 140, 40), (110, 110, 110), (90, 40, 30))


class SheetExample(NamedTuple):
    darkness: Floats
    """Rows, columns and three colours."""
    pixels: Floats
    """Two planes: where handwriting lies, and the darkness of the print alone."""
    classes: NDArray[np.int64]
    """For each head, row and column."""


def example(seed: int) -> SheetExample:
    dice = Dice(seed)
    sheet = SolvedSheet(dice, SIDE)
    photo, clean, by_hand = photographed(sheet, dice)
    paper = paper_of(photo)
    darkness = darkness_of(photo, paper)
    contrast = np.float32(contrast_of(darkness) * dice.uniform(0.9, 1.15))
    printed = cv2.transform(darkness_of(clean, paper), np.full((1, 3), 1 / 3))
    return SheetExample(darkness / contrast, np.stack([by_hand, printed / contrast]), _classes(sheet))


def _classes(sheet: SolvedSheet) -> NDArray[np.int64]:
    classes = np.zeros((len(HEADS), SIDE, SIDE), np.int64)
    labels = list(sheet.sides.items())
    for texts, heads in (
        (sheet.written, ("written", "tens", "hundreds")),
        (sheet.print.printed, ("printed", "printed tens")),
    ):
        for cell, text in texts.items():
            parts = text[::-1] if text.isdigit() else (text,) * (len(heads) if text == UNLABELLED else 1)
            labels += [((cell, head), part) for head, part in zip(heads, parts, strict=False)]
    for ((row, col), head), value in labels:
        if 0 <= row < SIDE and 0 <= col < SIDE:
            classes[_ROW[head], row, col] = IGNORED if value == UNLABELLED else _INDEX[head][value]
    return classes


def photographed(sheet: SolvedSheet, dice: Dice) -> tuple[Pixels, Pixels, Floats]:
    """The photo, the same without handwriting and grain, and where the two differ."""
    size = (SIDE * CELL, SIDE * CELL)
    layers = cv2.merge([sheet.print.lines, sheet.print.clues, sheet.pen.ink, sheet.rubbed.ink])
    layers = cv2.resize(layers, size, interpolation=cv2.INTER_AREA)
    # The lattice is never found exactly.
    slip = np.eye(2, 3) + dice.arrays.normal(0, 1, (2, 3)) * (0.004, 0.004, 0.6) * dice.uniform(0.3, 1.6)
    layers = cv2.warpAffine(layers, slip, size, borderMode=cv2.BORDER_REPLICATE)
    lines, clues, ink, rubbed = (np.asarray(layer, np.float32) / 255 for layer in cv2.split(layers))
    blur = dice.choices((0.3, dice.uniform(0.3, 0.8), dice.uniform(0.8, 1.6)), (35, 45, 20))[0]
    # Ink that was added on a screen, or scanned apart, is sharper than the print.
    ink_blur = dice.uniform(0.3, 0.7) if dice.chance(0.3) or sheet.pen.width < 2 else min(blur, 1.0)
    lines, clues = (cv2.GaussianBlur(layer, (0, 0), blur) for layer in (lines, clues))
    cover = cv2.GaussianBlur(sheet.pen.cover(ink), (0, 0), ink_blur)
    faintness = min(dice.uniform(0.08, 0.26), 0.3 * float(cover.max()) + 0.03) * (1 - sheet.pen.colour.mean() / 255)
    smear = cv2.GaussianBlur(rubbed, (0, 0), dice.uniform(0.7, 2.2)) * np.float32(faintness)

    black = np.full(3, dice.uniform(5, 70)) + dice.arrays.normal(0, 4, 3)
    clue_colour = np.array(dice.choice(_PRINT_COLOURS)) * dice.uniform(0.8, 1.1) if dice.chance(0.2) else black
    line_colour = clue_colour if dice.chance(0.25) else black
    worn = 1 - dice.uniform(0, 0.1) * np.abs(dice.field(size, 50))
    light = _light(dice, size) * (1 + dice.uniform(0, 0.02) * dice.field(size, 60))
    paper = dice.uniform(dice.choice((75, 120)), 250) * (1 - dice.arrays.uniform(0, dice.choice((0.05, 0.35)), 3))
    casts = 0.08 * dice.chance(0.2)  # lamps of two colours, or a lens that tints its middle
    opaque = dice.chance(0.35) and sheet.pen.kind != "pencil"
    glows = dice.chance(0.6)  # ink that was added on a screen lies in no shadow
    clean, photo = [], []
    for level, of_line, of_clue, of_pen in np.column_stack(
        [paper, line_colour, clue_colour, sheet.pen.colour]
    ).tolist():
        lit = light * level * (1 - casts * np.abs(dice.field(size, 2)) if casts else 1)
        plain = lit * (1 - np.maximum(lines * (1 - of_line / 255), clues * worn * (1 - of_clue / 255)))
        under = plain * (1 - smear)
        own = (of_pen * 0.8 if glows else lit * min(of_pen / 200, 1.1)) if opaque else under * (of_pen / 255)
        clean.append(plain)
        photo.append(under + cover * (own - under))
    by_hand = np.clip(cover * 7 + smear * 14 - 0.3, 0, 1)
    return _sensed(cv2.merge(photo), dice), cv2.convertScaleAbs(cv2.merge(clean)), np.asarray(by_hand, np.float32)


def _light(dice: Dice, size: tuple[int, int]) -> Floats:
    light = 1 - dice.uniform(0, 0.07) * np.abs(dice.field(size, 3))
    if dice.chance(0.35):
        edge = dice.field(size, 2) * dice.uniform(1, 10)
        light *= 1 - dice.uniform(0.05, 0.3) * (1 + np.tanh(edge))
    return np.asarray(light, np.float32)


def _sensed(light: Floats, dice: Dice) -> Pixels:
    if dice.chance(0.3):  # a phone sharpens
        light = light + dice.uniform(0.3, 1.1) * (light - cv2.GaussianBlur(light, (0, 0), 1.2))
    grain = dice.uniform(0, dice.choice((2, 5))) * dice.field(light.shape, dice.choice((80, 160)))
    photo = np.clip(light + grain[..., None], 0, 255).astype(np.uint8)
    if dice.chance(0.5):
        _, file = cv2.imencode(".jpg", photo, (cv2.IMWRITE_JPEG_QUALITY, dice.randint(45, 95)))
        photo = np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR), np.uint8)
    return photo
