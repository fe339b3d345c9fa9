"""Second thoughts on where a label begins and ends, once its ink has been read."""

from __future__ import annotations

import math

import numpy as np

from puzzles.grid import Cell
from vision.detectors.glyphs.blobs import HALO, Blob, joined, merged, runs_on
from vision.detectors.glyphs.runs import Run, read_blobs
from vision.ocr.frame import ARROWS, EDGE
from vision.ocr.network import sightings
from vision.page import Box, Pixels
from vision.view import View

# In cells.
FILLS_THE_CELL = 0.6
PAST_THE_EDGE = 0.04
SMALLEST_STACK = 0.4

OPERATIONS = frozenset("+-×÷/:X")
ARROW_SHARES = (0.22, 0.28, 0.35)
"""How much of the height an arrow over or under a number may take."""
ARROW_OVERHANG = 1.15
CLEAR = 0.7
SURE = 0.95
LEAST_CLARITY = 0.4
CRACK = 0.3
"""The widest gap in a broken label, as a share of the size of its largest piece."""


def join_pieces(found: dict[Cell, list[Run]], view: View) -> None:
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


def _is_near(large: Blob, small: Blob) -> bool:
    return large.box.gap(small.box) <= CRACK * large.size


def _clarity(runs: list[Run]) -> float:
    """The chance that each is a number, a word or an arrow. A lone sign beside another label is a piece of it."""
    return math.prod(
        sum(chance for text, chance in run.seen.guesses if text[:1].isalnum() or text in ARROWS) for run in runs
    )


def join_overruns(found: dict[Cell, list[Run]], view: View) -> None:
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


def part_arrows(found: dict[Cell, list[Run]], view: View) -> None:
    """Parts a number from the level arrow that touches it above or below."""
    has_arrows = any(not ARROWS.isdisjoint(run.best.value) for runs in found.values() for run in runs)
    trials = [
        (runs, run, cut)
        for runs in found.values()
        for run in runs
        if min(run.box.width, run.box.height) >= SMALLEST_STACK * view.cell and not run.typeset
        if has_arrows or (run.best.chance < SURE and run.seen.pen < 0.5)
        for cut in _cuts(run.crop)
    ]
    seen = sightings([half for _, run, cut in trials for half in (run.crop[:cut], run.crop[cut:])])
    for (runs, run, cut), upper, lower in zip(trials, seen[::2], seen[1::2], strict=True):
        number, arrow = sorted((upper.guesses[0], lower.guesses[0]))
        is_clear = min(number.chance, arrow.chance) >= CLEAR
        if is_clear and number.value.replace("O", "0").isdigit() and arrow.value in ("←", "→") and run in runs:
            runs.remove(run)
            for top, crop, sighting in ((0, run.crop[:cut], upper), (cut, run.crop[cut:], lower)):
                rows, cols = np.nonzero(crop > EDGE * crop.max())
                x, y = run.box.left - HALO, run.box.top - HALO + top
                box = Box(*map(float, (x + cols.min(), y + rows.min(), x + cols.max() + 1, y + rows.max() + 1)))
                runs.append(Run(run.patch, Blob(box), crop, sighting, typeset=False))


def _cuts(crop: Pixels) -> list[int]:
    """The rows that part a wide top or bottom from a narrower rest."""
    inked = crop > EDGE * crop.max()

    def width(rows: slice) -> int:
        columns = np.flatnonzero(inked[rows].any(axis=0))
        return int(columns[-1] - columns[0]) if len(columns) else 0

    cuts = []
    for share in ARROW_SHARES:
        cut = HALO + round(share * (len(crop) - 2 * HALO))
        if width(np.s_[:cut]) > ARROW_OVERHANG * width(np.s_[cut:]):
            cuts.append(cut)
        if width(np.s_[-cut:]) > ARROW_OVERHANG * width(np.s_[:-cut]):
            cuts.append(len(crop) - cut)
    return cuts
