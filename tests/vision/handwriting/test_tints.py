from dataclasses import replace

import cv2
import numpy as np
import pytest

from vision.handwriting import look, with_pen_told_by_tint
from vision.lattice import Lattice
from vision.page import Page
from vision.view import View

PRINTED, WRITTEN = (0, 0), [(1, 1), (2, 2), (3, 0), (0, 3)]


def seen_with_all_taken_for_handwriting(pen):
    image = np.full((384, 384, 3), 245, np.uint8)
    for at in range(64, 321, 64):
        cv2.line(image, (at, 64), (at, 320), (20, 20, 20), 2)
        cv2.line(image, (64, at), (320, at), (20, 20, 20), 2)
    for row, col in [PRINTED, *WRITTEN]:
        cv2.circle(image, (96 + 64 * col, 96 + 64 * row), 16, (20, 20, 20) if (row, col) == PRINTED else pen, 4)
    mesh = np.dstack(np.meshgrid(*[np.arange(64, 321, 64)] * 2)).astype(np.float32)
    sheet = look(View(Page(1, image, "picture"), Lattice(mesh)))
    by_hand = np.zeros_like(sheet.by_hand)
    for cell in [PRINTED, *WRITTEN]:
        by_hand[sheet.window(cell, 0.12)] = 1
    return replace(sheet, by_hand=by_hand)


@pytest.mark.parametrize("pen", [(170, 60, 40), (40, 40, 200)])
def test_black_print_is_given_back_beside_a_coloured_pen(pen):
    sheet = with_pen_told_by_tint(seen_with_all_taken_for_handwriting(pen))
    assert sheet.by_hand[sheet.window(PRINTED, 0.12)].max() < 0.1
    assert sheet.chances("written", PRINTED) == {"": 1}
    assert all(sheet.by_hand[sheet.window(cell, 0.12)].max() > 0.9 for cell in WRITTEN)


def test_a_pencil_has_no_tint():
    assert with_pen_told_by_tint(seen_with_all_taken_for_handwriting((90, 90, 90))) is None
