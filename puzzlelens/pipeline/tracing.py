"""The crop and meshes that tie a result to its picture."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import cv2
import numpy as np

from puzzlelens.output.drawing import ScenePart, compose
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.resolving.repair import doubts
from puzzlelens.results import Trace
from puzzles.puzzle import Address, Puzzle
from puzzles.reading import Reading
from vision.around import Around
from vision.diagram import Diagram
from vision.lattice import Lattice, projected
from vision.page import Box, Page, Points, enclosing

MARGIN = 0.22
"""What is shown on each side of a puzzle that was not wholly read, as a share of its longer side."""
RIM = 0.35
"""What is shown beyond all that was read, in cells."""
MARKERS_PLACE = Box(-1, -1, 0, 0)
"""Shown where no marker was read, so that a missed one can be seen."""
LONGEST_SIDE = 1100
JPEG_QUALITY = 85


def trace_of(exhibit: Exhibit, reading: Reading | None) -> Trace:
    mesh = reading.mesh if reading else None
    doubtful = {choice.at: choice.taken.chance for choice in doubts(reading)} if reading and mesh is not None else {}
    return _trace(exhibit.page, _framed(exhibit, reading), mesh, doubtful)


def trace_of_grid(diagram: Diagram) -> Trace:
    """A grid with the clues next to it."""
    lattice = diagram.view.lattice
    return _trace(diagram.view.page, lattice.box.grown(lattice.pitch), lattice.mesh, {})


def _trace(page: Page, box: Box, mesh: Points | None, doubtful: Mapping[Address, float]) -> Trace:
    height, width = page.image.shape[:2]
    left, top = min(max(int(box.left), 0), width - 1), min(max(int(box.top), 0), height - 1)
    crop = page.image[top : max(int(box.bottom), top) + 1, left : max(int(box.right), left) + 1]
    scale = min(LONGEST_SIDE / max(crop.shape[:2]), 1.0)
    small = cv2.resize(
        crop, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR if scale > 0.5 else cv2.INTER_AREA
    )
    jpeg = cv2.imencode(".jpg", small, (cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY))[1].tobytes()
    if mesh is None:
        return Trace(jpeg, None, None, {})
    return Trace(
        jpeg,
        ((mesh - np.array([left, top])) * scale).round(1).tolist(),
        projected(mesh, page.to_source).round(1).tolist(),
        doubtful,
    )


def _framed(exhibit: Exhibit, reading: Reading | None) -> Box:
    """The puzzle with its margins and lists, and little else: a printed answer may stand close by."""
    box, diagram = exhibit.box, exhibit.diagram
    roomy = box.grown(MARGIN * (max if diagram else min)(box.width, box.height))
    if diagram is None or reading is None or reading.mesh is None:
        return roomy
    scene = compose(reading.puzzle)
    drawn = enclosing(
        Box(*area)
        for area in (
            scene.only(ScenePart.FILLS, ScenePart.BOARD, ScenePart.CLUES, ScenePart.KEY).area,
            *scene.targets.values(),
        )
    )
    boxes = [roomy if reading.problems else box, _on_page(Lattice(reading.mesh), drawn)]
    return enclosing(boxes + [_on_page(diagram.view.lattice, each) for each in _beside(diagram.around, reading.puzzle)])


def _beside(around: Around, puzzle: Puzzle) -> Iterator[Box]:
    """Where the markers, lists and tags are printed, in cells."""
    if puzzle.markers:
        yield from (pointer.blob.box for pointer in around.pointers)
    else:
        yield MARKERS_PLACE
    if puzzle.outside:
        yield from (mark.label.box for marks in around.margins.values() for mark in marks)
    if puzzle.stars or puzzle.total or puzzle.letters:
        yield from (tag.box for tag in around.tags)
    if puzzle.fleet:
        yield from (fleet.box for fleet in around.fleets[:1])
    if puzzle.shapes:
        yield from (bank.box for bank in around.banks[:1])
    if puzzle.words or puzzle.sums:
        yield from (entry.box for claim in around.lists[:1] for entry in claim.items)


def _on_page(lattice: Lattice, box: Box) -> Box:
    left, top, right, bottom = box.grown(RIM)
    corners = lattice.to_page([(top, left), (top, right), (bottom, left), (bottom, right)])
    return Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())
