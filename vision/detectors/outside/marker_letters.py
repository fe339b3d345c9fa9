"""The letter or number that is printed in a marker."""

from __future__ import annotations

import cv2
import numpy as np

from vision.detectors.outside.blobs import Blob
from vision.detectors.outside.writing import GlyphRun, TextReader

LETTER_HEIGHT = 0.2
"""The least height of the letter in a marker, as a share of the marker's."""
HOLLOW = 0.6
"""A marker that inks less of its body is an outline, with a dark letter in it."""


def letter_in(text_reader: TextReader, blob: Blob) -> str:
    holes = blob.body - blob.mask
    if not holes.any():
        return ""
    if typed := text_reader.printed_on(blob.box, blob.body):
        return typed
    if blob.solidity < HOLLOW:
        inner = [
            one for one in text_reader.surroundings.blobs if one is not blob and blob.box.union(one.box) == blob.box
        ]
        return text_reader.read([GlyphRun.of(inner)])[0].text if inner else ""
    x, y, width, height = cv2.boundingRect(holes)
    if height < LETTER_HEIGHT * holes.shape[0]:
        return ""
    light = (255 - text_reader.surroundings.ink[blob.window]) * cv2.dilate(holes, np.ones((3, 3), np.uint8))
    return text_reader.reader.read([np.pad(light, 2)[y : y + height + 4, x : x + width + 4]])[0][0].value
