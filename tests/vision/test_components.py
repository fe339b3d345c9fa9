import cv2
import numpy as np
import pytest

from vision.components import components, patch_stats


@pytest.mark.parametrize("share", [0, 0.05, 0.4, 1])
@pytest.mark.parametrize("shape", [(1, 1), (1, 30), (30, 1), (41, 57)])
def test_patches_are_measured_as_opencv_measures_them(shape, share):
    mask = (np.random.default_rng(1).random(shape) < share).astype(np.uint8) * 255
    numbers, stats = components(mask)
    _, their_numbers, their_stats, _ = cv2.connectedComponentsWithStats(mask)
    assert np.array_equal(numbers, their_numbers)
    assert np.array_equal(stats[1:], their_stats[1:])
    assert sorted(patch_stats(mask).tolist()) == sorted(their_stats[1:].tolist())
