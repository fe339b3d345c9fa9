"""Runs of glyphs, read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from puzzles.marks import Guess
from vision.detectors.glyphs.blobs import GlyphBlob, Patch
from vision.detectors.glyphs.text_layer import vouched
from vision.ocr.network import Sighting, sightings
from vision.ocr.reader import GlyphReader
from vision.page import Box, Pixels

LEAST_GLYPH_CHANCE = 0.01
"""Ink that is less likely than this to be a glyph makes no label."""


@dataclass(eq=False)
class StrokeRun:
    patch: Patch
    blob: GlyphBlob
    crop: Pixels
    seen: Sighting
    typeset: bool
    """Whether its text is the text layer's."""

    @property
    def box(self) -> Box:
        return self.blob.box

    @cached_property
    def contrast(self) -> float:
        """How far its strokes stand from their ground, from 0 to 255."""
        ink = np.sort(self.crop, axis=None)
        return float(ink[-1 - len(ink) // 25]) if len(ink) else 0.0

    @property
    def best(self) -> Guess:
        return self.seen.guesses[0]

    @property
    def clearness(self) -> float:
        """The chance of its likeliest reading as a glyph."""
        return next((chance for text, chance in self.seen.guesses if text), 0.0)

    @property
    def glyph_chance(self) -> float:
        return sum(chance for text, chance in self.seen.guesses if text)


def read_blobs(blobs: Sequence[tuple[Patch, GlyphBlob]]) -> list[StrokeRun]:
    """The network's first look."""
    crops = [patch.crop(blob) for patch, blob in blobs]
    runs = []
    for (patch, blob), crop, seen in zip(blobs, crops, sightings(crops), strict=True):
        certain = vouched(blob, crop, seen.guesses)
        runs.append(
            StrokeRun(patch, blob, crop, seen._replace(guesses=certain, pen=0) if certain else seen, bool(certain))
        )
    return runs


def glyph_runs(runs: Sequence[StrokeRun]) -> list[StrokeRun]:
    """Those of one place that may be glyphs. The holes and gaps of a dark label are no light one, nor the reverse."""
    kept: list[StrokeRun] = []
    for run in sorted(runs, key=lambda run: (not run.typeset, -(run.clearness**2) * run.box.height * run.box.width)):
        if run.glyph_chance >= LEAST_GLYPH_CHANCE and not any(_displaces(other, run) for other in kept):
            kept.append(run)
    return kept


def _displaces(kept: StrokeRun, run: StrokeRun) -> bool:
    if kept.patch.light != run.patch.light:
        return kept.box.gap(run.box) <= 1
    return kept.typeset and kept.box.overlap(run.box) > 0.5 * run.box.width * run.box.height


def review(runs: Sequence[StrokeRun], reader: GlyphReader) -> None:
    """Gives the reader the last word on what was recognised."""
    recognised = [run for run in runs if not run.typeset]
    reviewed = reader.review([run.crop for run in recognised], [run.seen for run in recognised])
    for run, seen in zip(recognised, reviewed, strict=True):
        run.seen = seen
