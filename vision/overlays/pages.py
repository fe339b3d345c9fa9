"""Shows the lines of text that were found on a page."""

from __future__ import annotations

import cv2

from vision.page import Pixels
from vision.survey import Survey

PLAIN = (200, 120, 0)
BOLD = (0, 0, 220)
DOUBTFUL = (0, 160, 255)
SURE = 0.7


def overlays(survey: Survey) -> dict[str, Pixels]:
    """Each line boxed on the paled page, red if bold and orange if doubtful, with what it was read as."""
    picture = survey.page.image // 4 + 191
    for line in survey.lines:
        colour = DOUBTFUL if line.confidence < SURE else BOLD if line.bold else PLAIN
        left, top, right, bottom = map(round, line.box)
        cv2.rectangle(picture, (left - 2, top - 2), (right + 2, bottom + 2), colour)
        text = line.text.encode("ascii", "replace").decode()
        (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 1, 1)
        scale = max(min(line.box.width / max(width, 1), line.box.height / max(height, 1)), 0.3)
        cv2.putText(picture, text, (left, bottom - 2), cv2.FONT_HERSHEY_SIMPLEX, scale, colour, 1, cv2.LINE_AA)
    return {"text": picture}
