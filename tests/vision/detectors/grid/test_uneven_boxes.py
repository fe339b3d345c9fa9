import cv2
import numpy as np

from vision.detectors.grid import find_lattices
from vision.page import Page


def test_boxes_that_were_spaced_by_eye_are_found():
    image = np.full((800, 800, 3), 255, np.uint8)
    for x in (110, 224, 356, 477):
        for y in (120, 242, 366, 488):
            cv2.rectangle(image, (x, y), (x + 76, y + 76), (90, 90, 90), 1)
    [lattice] = find_lattices(Page(1, image, "picture"))
    assert (lattice.kind, lattice.grid.rows, lattice.grid.cols) == ("boxes", 4, 4)
