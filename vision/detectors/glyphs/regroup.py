"""Second thoughts on where a label begins and ends, once its ink has been read."""

from __future__ import annotations

import math

from puzzles.grid import Cell
from vision.detectors.glyphs.blobs import GlyphBlob, joined, merged, runs_on
from vision.detectors.glyphs.runs import StrokeRun, read_blobs
from vision.ocr.frame import ARROWS
from vision.view import View

# In cells.
FILLS_THE_CELL = 0.6
PAST_THE_EDGE = 0.04

OPERATIONS = frozenset("+-×÷/:X")
CLEAR = 0.7
LEAST_CLARITY = 0.4
CRACK = 0.3
"""The widest gap in a broken label, as a share of the size of its largest piece."""


def join_pieces(found: dict[Cell, list[StrokeRun]], view: View) -> None:
    """Mends a label that blur or a thin stroke has broken, where the whole reads better than its pieces."""
    trials = []
    for runs in found.values():
        pieces = [run for run in runs if not run.typeset and run.patch is runs[0].patch]
        if len(pieces) < 2:
            continue
        for whole in merged([run.blob for run in pieces], _is_near):
            own = [run for run in pieces if run.blob.parts[0] in whole.parts]
            if len(own) > 1 and whole.size < view.cell and _clarity(own) < CLEAR:
                trials.append((runs, own, whole))
    for (runs, own, _), run in zip(
        trials, read_blobs([(own[0].patch, whole) for _, own, whole in trials]), strict=True
    ):
        if _clarity([run]) > max(_clarity(own), LEAST_CLARITY):
            runs[:] = [other for other in runs if other not in own] + [run]


def _is_near(large: GlyphBlob, small: GlyphBlob) -> bool:
    return large.box.gap(small.box) <= CRACK * large.size


def _clarity(runs: list[StrokeRun]) -> float:
    """The chance that each is a number, a word or an arrow. A lone sign beside another label is a piece of it."""
    return math.prod(
        sum(chance for text, chance in run.seen.guesses if text[:1].isalnum() or text in ARROWS) for run in runs
    )


def join_overruns(found: dict[Cell, list[StrokeRun]], view: View) -> None:
    """Gives a long cage label the end that it has in the next cell."""
    for (row, col), runs in found.items():
        for i, run in enumerate(runs):
            if run.box.width < FILLS_THE_CELL * view.cell or not run.best.value.isdigit():
                continue
            crosses = run.box.right > view.pixel(col + 1 + PAST_THE_EDGE)
            beyond = found.get((row, col + 1), [])
            for end in beyond:
                is_its_end = end.best.value in OPERATIONS or (crosses and end.best.value[-1:] in OPERATIONS)
                if is_its_end and end.patch is run.patch and runs_on(run.box, end.box):
                    (runs[i],) = read_blobs([(run.patch, joined((run.blob, end.blob)))])
                    beyond.remove(end)
                    break
