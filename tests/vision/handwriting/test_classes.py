import cv2
import numpy as np

from vision.handwriting.classes import paper_of


def test_red_ink_in_a_shadow_does_not_tint_the_paper():
    picture = np.full((160, 160, 3), 60, np.uint8)
    for x in range(16, 160, 32):
        cv2.line(picture, (x, 0), (x, 160), (25, 25, 170), 5)
    assert np.abs(paper_of(picture) - 64).max() < 4
