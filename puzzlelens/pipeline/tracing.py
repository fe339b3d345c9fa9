"""The crop and meshes that tie a result to its picture."""

from __future__ import annotations

import cv2
import numpy as np

from parsers.reading import Reading
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.repair import doubts
from puzzlelens.results import Trace
from vision.lattice import projected

MARGIN = 0.22
"""What is shown beyond the puzzle on each side, as a share of its longer side."""
LONGEST_SIDE = 1100
JPEG_QUALITY = 85


def trace_of(exhibit: Exhibit, reading: Reading | None) -> Trace:
    page, box = exhibit.page, exhibit.box
    box = box.grown(MARGIN * (max if exhibit.diagram else min)(box.width, box.height))
    height, width = page.image.shape[:2]
    left, top = min(max(int(box.left), 0), width - 1), min(max(int(box.top), 0), height - 1)
    crop = page.image[top : max(int(box.bottom), top) + 1, left : max(int(box.right), left) + 1]
    scale = min(LONGEST_SIDE / max(crop.shape[:2]), 1.0)
    small = cv2.resize(crop, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    jpeg = cv2.imencode(".jpg", small, (cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY))[1].tobytes()
    if reading is None or reading.mesh is None:
        return Trace(jpeg, None, None, {})
    return Trace(
        jpeg,
        ((reading.mesh - np.array([left, top])) * scale).round(1).tolist(),
        projected(reading.mesh, page.to_source).round(1).tolist(),
        {choice.at: choice.taken.chance for choice in doubts(reading)},
    )
