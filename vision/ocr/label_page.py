"""Reads many labels with one run of Tesseract, by setting them on a sheet."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from puzzles.marks import Guess
from vision.ocr import tesseract
from vision.ocr.frame import ALPHABET, EDGE
from vision.page import Pixels

TYPE_HEIGHT = 28
LINE_PITCH = 64
SPACE = 30
LONGEST = 900
LINES_ON_A_SHEET = 400
LEAD_IN = "No"
"""Stands before each label: Tesseract passes over a lone character, but reads one that is part of a line."""

_SPELLINGS = str.maketrans({"*": "×", "—": "-", "–": "-", "~": "-", "|": "I"})


def read_labels(crops: Sequence[Pixels]) -> list[Guess]:
    """Tesseract's text and confidence for each label's ink. The text is "" where it read nothing."""
    guesses = []
    for start in range(0, len(crops), LINES_ON_A_SHEET):
        guesses += _read_lines([_set(crop) for crop in crops[start : start + LINES_ON_A_SHEET]])
    return guesses


def _read_lines(labels: list[Pixels]) -> list[Guess]:
    lead_in = np.zeros((80, 160), np.uint8)
    cv2.putText(lead_in, LEAD_IN, (5, 60), cv2.FONT_HERSHEY_SIMPLEX, 2, 255, 4, cv2.LINE_AA)
    lead = _set(lead_in)
    indent = 2 * SPACE + lead.shape[1]
    width = indent + max(label.shape[1] for label in labels) + SPACE
    sheet = np.zeros((LINE_PITCH * len(labels), width), np.uint8)
    for line, label in enumerate(labels):
        for x, ink in ((SPACE, lead), (indent, label)):
            y = line * LINE_PITCH + (LINE_PITCH - ink.shape[0]) // 2
            sheet[y : y + ink.shape[0], x : x + ink.shape[1]] = ink
    guesses = [Guess("", 1.0)] * len(labels)
    for word in tesseract.read_words(255 - sheet, tesseract.Segmentation.BLOCK):
        line = int(word.box.centre[1]) // LINE_PITCH
        if word.box.right > indent and line < len(labels):
            text = word.text.removeprefix(LEAD_IN) if word.box.left < indent - SPACE else word.text
            so_far = guesses[line]
            guesses[line] = Guess(_spelled(so_far.value + text), min(so_far.chance, word.confidence))
    return guesses


def _set(crop: Pixels) -> Pixels:
    """A label's ink at the sheet's size of type."""
    if not crop.any():
        return np.zeros((1, 1), np.uint8)
    left, top, width, height = cv2.boundingRect((crop > EDGE / 2 * crop.max()).view(np.uint8))
    is_dash = height * 3 < width and crop[top : top + height, left : left + width].mean() > crop.max() / 2
    scale = min(TYPE_HEIGHT / (width if is_dash else height), LONGEST / width)
    size = (max(round(width * scale), 1), max(round(height * scale), 1))
    ink = cv2.resize(crop[top : top + height, left : left + width], size, interpolation=cv2.INTER_CUBIC)
    return np.asarray(cv2.convertScaleAbs(ink, alpha=330 / max(int(ink.max()), 1), beta=0), np.uint8)


def _spelled(text: str) -> str:
    """In the network's alphabet."""
    text = "".join(char for char in text.upper().translate(_SPELLINGS) if char in ALPHABET)
    return text[:-1] + "×" if text.endswith("X") and text[:-1].isdigit() else text
