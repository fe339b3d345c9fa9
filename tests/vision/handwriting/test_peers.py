import cv2
import numpy as np

from vision.handwriting.peers import entry_odds, twin_odds
from vision.page import Box

ENTRY = [0.4, 0.65, 0.65, -0.4, 0, 0]


def test_a_glyph_that_repeats_the_printed_ones_is_print():
    fonts = [cv2.FONT_HERSHEY_SIMPLEX] * 5 + [None]
    darkness = np.zeros((64, 64 * len(fonts)), np.uint8)
    boxes = []
    for at, font in enumerate(fonts):
        cell = darkness[:, 64 * at : 64 * (at + 1)]
        if font is None:
            cv2.polylines(cell, [np.array([(20, 24), (44, 18), (34, 34), (30, 48)])], False, 255, 3, cv2.LINE_AA)
        else:
            cv2.putText(cell, "7", (18, 46), font, 1.3, 255, 2, cv2.LINE_AA)
        left, top, width, height = cv2.boundingRect(cell)
        boxes.append(Box(64 * at + left, top, 64 * at + left + width, top + height))
    odds = twin_odds(darkness.astype(np.float32) / 255, boxes, np.full(6, 7), np.array([-9.0] * 4 + [0, 0]))
    assert odds[4] < -3 < 3 < odds[5]


def test_a_glyph_in_a_corner_is_an_entry_only_if_it_is_large_and_the_sheet_has_no_notes():
    traits = np.array([ENTRY] * 3 + [[0.31, 0.45, 0.42, -0.4, 0, 0], [0.2, 0.4, 0.4, -0.4, 0, 0]])
    is_entry = np.arange(5) < 3
    assert np.sign(entry_odds(traits, is_entry, has_notes=False)[3:]).tolist() == [1, -1]
    assert np.sign(entry_odds(traits, is_entry, has_notes=True)[3:]).tolist() == [0, -1]
