"""Solutions drawn, and mistakes ringed, on the photos and pages that they were read from."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzlelens.output.drawing import Scene, ScenePart, compose
from puzzlelens.output.drawing.look import COLOURS
from puzzlelens.output.drawing.raster import to_image
from puzzlelens.output.drawing.scene import SOLUTION_PARTS, Area, Tone
from puzzlelens.output.files import output_stem, write_file
from puzzlelens.output.rings import outlines_of
from puzzlelens.pipeline.pages import opened
from puzzlelens.results import Result, Run
from puzzles import clues
from vision.page import Pixels

Corners = NDArray[np.float32]

BLEED = 0.25
"""How far beyond the grid, in cells, the solution may reach, as a loop along the frame does."""
LARGEST_DRAWING = 2400
JPEG_QUALITY = 92
DARK_THEME = 70
"""The grey level of a background on which ink would not show, so that light is added in its place."""
PALETTE = {**COLOURS, Tone.SHADE: "#6f9be6", Tone.WASH: "#a9c6f5"}
"""The colours multiply the picture, like ink on paper, so the print shows through them."""


def write_overlays(run: Run, folder: str | os.PathLike[str], passwords: Sequence[str] = ()) -> None:
    """Writes a picture of each page that has a solved puzzle: a PNG for a PDF's page, and a JPEG for a photo."""
    inputs = {result.file for result in run.results}
    pages: dict[str, dict[int, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for result in run.results:
        if result.puzzle and (result.solution or result.grade) and result.trace and result.trace.source_mesh:
            pages[result.file][result.page].append(result)
    for file, solved in pages.items():
        with opened(file, passwords) as document:
            suffix, flags = (".png", ()) if document.is_pdf else (".jpg", (cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY))
            for page, results in solved.items():
                data = cv2.imencode(suffix, overlaid(document.source(page), results), flags)[1].tobytes()
                write_file(Path(folder, f"{output_stem(file)}-p{page}{suffix}"), data, inputs)


def overlaid(source: Pixels, results: Sequence[Result]) -> Pixels:
    """A copy of a page or photo, with the solutions of some traced results on it."""
    picture = np.asarray(cv2.cvtColor(source, cv2.COLOR_GRAY2BGR), np.uint8) if source.ndim == 2 else source.copy()
    for result in results:
        assert result.puzzle and result.trace
        mesh = np.array(result.trace.source_mesh, np.float32)
        if result.solution:
            scene = compose(result.puzzle, result.solution, found=result.found)
            if clues.TERMS in result.puzzle.definition.layers:
                scene = scene.only(ScenePart.CLUES, ScenePart.SOLUTION)
                _print(picture, scene, _line_below(mesh, int(scene.area.right) + 1))
            else:
                _print(picture, scene.only(*SOLUTION_PARTS), mesh)
        for ring in outlines_of(result.grade, mesh.tolist()) if result.grade else ():
            outline = np.array(ring.outline).round().astype(np.int32)
            colour = tuple(reversed(bytes.fromhex(ring.colour[1:])))
            cv2.polylines(picture, [outline], True, colour, max(round(ring.width), 1), cv2.LINE_AA)
    return picture


def _line_below(mesh: Corners, cells: int) -> Corners:
    """Square cells under a line of text, whose blanks leave no room for values."""
    start, along = mesh[1, 0], (mesh[1, -1] - mesh[1, 0]) / cells
    down = np.array([-along[1], along[0]])
    return np.array([[start + row * down + col * along for col in range(cells + 1)] for row in (0.1, 1.1)], np.float32)


def _print(picture: Pixels, scene: Scene, mesh: Corners) -> None:
    rows, cols = mesh.shape[0] - 1, mesh.shape[1] - 1
    across = np.linalg.norm(np.diff(mesh, axis=1), axis=2).mean()
    cell = int(np.clip(across, 8, LARGEST_DRAWING / max(rows, cols)))
    area = Area(0, 0, cols, rows).grown(BLEED)
    drawn = np.asarray(to_image(scene, cell, area=area, palette=PALETTE), np.float32)
    ink = ((255 - drawn[..., 2::-1]) * drawn[..., 3:] / 255).astype(np.uint8)
    left, top, width, height = cv2.boundingRect(np.concatenate([bent for _, bent in _tiles(mesh)]))
    right, bottom = min(left + width, picture.shape[1]), min(top + height, picture.shape[0])
    left, top = max(left, 0), max(top, 0)
    if right <= left or bottom <= top:
        return
    # For each pixel of the picture, where it lies in the drawing.
    origins = np.full((bottom - top, right - left, 2), -cell, np.float32)
    for flat, bent in _tiles(mesh - np.array([left, top], np.float32)):
        _trace_back(origins, (flat + BLEED) * cell - 0.5, bent)
    laid = cv2.remap(ink, origins[..., 0], origins[..., 1], cv2.INTER_LINEAR)
    window = picture[top:bottom, left:right]
    if np.median(window[::8, ::8]) < DARK_THEME:
        window[:] = cv2.add(window, laid[..., ::-1].copy())
    else:
        window[:] = cv2.multiply(window, cv2.bitwise_not(laid), scale=1 / 255)


def _tiles(mesh: Corners) -> Iterator[tuple[Corners, Corners]]:
    """Each cell's corners in the flat grid and in the picture. The outer cells take in the bleed."""
    rows, cols = mesh.shape[0] - 1, mesh.shape[1] - 1
    for row, col in np.ndindex(rows, cols):
        square = np.array([(col, row), (col + 1, row), (col + 1, row + 1), (col, row + 1)], np.float32)
        view = cv2.getPerspectiveTransform(square, mesh[square[:, 1].astype(int), square[:, 0].astype(int)])
        flat = (square + BLEED * (square == (cols, rows)) - BLEED * (square == 0)).astype(np.float32)
        yield flat, np.asarray(cv2.perspectiveTransform(flat[None], view)[0], np.float32)


def _trace_back(origins: Corners, flat: NDArray[np.floating], bent: Corners) -> None:
    left, top, width, height = cv2.boundingRect(bent)
    inside = np.zeros((height, width), np.uint8)
    cv2.fillConvexPoly(inside, (bent - (left, top)).round().astype(np.int32), (1,))
    points = np.argwhere(inside)[:, ::-1] + (left, top)
    points = points[((points >= 0) & (points < origins.shape[1::-1])).all(axis=1)]
    if len(points):
        back = cv2.getPerspectiveTransform(bent, flat.astype(np.float32))
        origins[points[:, 1], points[:, 0]] = cv2.perspectiveTransform(points[None].astype(np.float32), back)[0]
