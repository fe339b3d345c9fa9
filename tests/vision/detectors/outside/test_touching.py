import cv2
import numpy as np

from vision.detectors.outside.blobs import Blob
from vision.detectors.outside.touching import parted
from vision.page import Box


def test_each_part_is_in_one_piece():
    """Two hollow shapes share a thick side, and a hook comes back to one of them across a narrow gap."""
    numbers = np.zeros((130, 240), np.int32)
    numbers[20:80, :] = 1
    numbers[22:78, 2:110] = numbers[22:78, 130:238] = 0
    numbers[:20, 180:183] = numbers[:3, 40:183] = numbers[:17, 40:43] = 1
    parts = parted([Blob(Box(0, 0, 6, 3.25), np.s_[0:130, 0:240], 1, numbers)], 40)
    assert [cv2.connectedComponents(part.mask)[0] - 1 for part in parts] == [1, 1]
