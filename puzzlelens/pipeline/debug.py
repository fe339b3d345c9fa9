"""`--debug`: pictures of what each detector saw."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import cv2

from puzzlelens.output.files import output_stem, write_file
from puzzlelens.pipeline.exhibits import Exhibit
from vision.overlays import around, glyphs, grids, marks, pages
from vision.survey import Survey


def write_debug_pictures(folder: str, name: str, survey: Survey, exhibits: Sequence[Exhibit]) -> None:
    pictures = grids.overlays(survey) | pages.overlays(survey)
    for number, exhibit in enumerate(exhibits, 1):
        for role, diagram in (("puzzle", exhibit.diagram), ("solution", exhibit.printed_solution)):
            if diagram:
                seen = glyphs.overlays(diagram) | marks.overlays(diagram) | around.overlays(diagram)
                pictures |= {f"{role}{number}-{kind}": picture for kind, picture in seen.items()}
    for kind, picture in pictures.items():
        path = Path(folder, f"{output_stem(name)}-p{survey.page.number}-{kind}.png")
        write_file(path, cv2.imencode(".png", picture)[1].tobytes(), [name])
