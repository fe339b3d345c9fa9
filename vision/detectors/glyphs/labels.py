"""The labels in a grid. The network for places says where print stands, and the glyph reader what it says."""

from __future__ import annotations

import math
from collections.abc import Collection
from statistics import median

from puzzles.grid import STEPS, Point, centre, is_cell
from puzzles.marks import UNKNOWN, Guess
from vision.detectors.glyphs.blobs import GlyphBlob
from vision.detectors.glyphs.cells import cell_runs, in_cells, labels_of
from vision.detectors.glyphs.masked import masked_blobs
from vision.detectors.glyphs.peers import discount_faint, favour_own_kind
from vision.detectors.glyphs.pens import Inks
from vision.detectors.glyphs.runs import StrokeRun, read_blobs, review
from vision.detectors.glyphs.text_layer import typeset
from vision.detectors.places import Places, around
from vision.evidence import Label, ranked
from vision.ocr.frame import ARROWS
from vision.ocr.reader import GlyphReader
from vision.view import View

WORTH_READING = 0.1
"""The chance of text from which it is cut out where the network sees it."""
NO_TEXT = 0.005
"""A grid in which no text is this likely is not searched for any."""
SURE_RING = 0.95
"""A ring that is less sure than this may be a letter."""
LEGIBLE, CLEAR, CERTAIN = 0.25, 0.9, 0.999
FULLY_PRINTED = 0.4
"""The share of its box that the network marks as text in the smallest labels. Less counts against a label."""
TALL, OVERGROWN = 0.4, (0.15, 0.55)
"""A run that is this high, in cells, has grown together with other ink if that share lies between these."""
LIKE_PRINT = 0.6
"""The share of the grid's usual contrast from which a clear glyph counts as print wherever it stands in its cell."""
LEAST_PRINT, LEAST_BOLD, MOST_PRINT = 0.002, 0.03, 0.9995
"""The network alone rules no label out, least of all a clear one in dark print, and none in."""
GLYPH_WEIGHT, SUREST_GLYPH = 0.6, 0.99
"""How much the glyph reader's odds of a glyph count beside the network's, and the chance up to which it is believed."""
BESIDE_TEXT = 0.2
"""The most that the network's chance of text says for a stroke that is hardly a glyph, beside other runs."""
ILLEGIBLE = 0.1
"""The chance that the glyph reader sees no glyph in a text."""
DIGIT_WEIGHT, LEAST_VOTE, LEAST_READING = 0.7, 0.02, 0.002
"""How much the network's own reading of a lone digit counts, and the least that it and the glyph reader give to any."""

Runs = dict[Point, list[StrokeRun]]


def grid_labels(
    view: View, reader: GlyphReader, places: Places, caged: Collection[Point] = ()
) -> dict[Point, list[Label]]:
    """The labels at each cell, edge and corner that has any, in reading order. `caged` cells have dashed sides."""
    if not typeset(view) and not any(
        0 <= y <= 2 * view.grid.rows and 0 <= x <= 2 * view.grid.cols for y, x in places.where("text", NO_TEXT)
    ):
        return {}
    crowded = _crowded(places).union(caged)
    plain = cell_runs(view, {cell for cell in view.grid.cells if centre(cell) not in crowded})
    found = {
        centre(cell): runs
        for cell, runs in plain.items()
        if _is_pointed_number(runs)
        or places.chance("symbol", centre(cell)) < 0.5
        or not _is_arrow(centre(cell), places)
    }
    cut_out = _cut_out(view, places, found, caged)
    found = _once_each(found | cut_out, places)
    contrasts = [run.contrast for runs in found.values() for run in runs if _clarity([run], view, places) > CLEAR]
    dark, inks = LIKE_PRINT * median(contrasts) if contrasts else math.inf, Inks(view, places)
    for point, runs in found.items():
        for run in (run for run in runs if not run.typeset):
            is_bold = point not in cut_out and run.clearness > CLEAR and run.contrast > dark
            printed = _print_chance(run, runs, point, view, places, is_bold)
            written = places.chance("hand", point) * (1 - printed)
            there = max(printed + written, LEAST_BOLD if is_bold else LEAST_PRINT)
            guesses = _weighed(run, there, places.chances("text", point) if len(runs) == 1 else None)
            run.seen = run.seen._replace(guesses=guesses, pen=inks.pen(run, point, written / max(printed, LEAST_PRINT)))
    runs = [run for own in found.values() for run in own]
    discount_faint(runs, view.page)
    favour_own_kind([run for run in runs if run.seen.pen < 0.5])
    review(runs, reader)
    return {point: labels for point in sorted(found) if (labels := labels_of(found[point], view))}


def _crowded(places: Places) -> set[Point]:
    """The cells in which other marks may touch a text, or pass for glyphs. A diagonal is taken out like a grid line."""

    def may_be_glyph(point: Point) -> bool:
        symbol = places.chance("symbol", point)
        return (symbol < SURE_RING and places.chance("symbol", point, "circle-white") > symbol / 2) or _is_arrow(
            point, places
        )

    crowded = {point for head in ("hand", "covered") for point in places.where(head, 0.5)}
    crowded.update(point for point in places.where("symbol", 0.5) if not may_be_glyph(point))
    between = (point for head in ("symbol", "line", "rising") for point in places.where(head, 0.5))
    return crowded.union(*(around(point) for point in between if not is_cell(point)))


def _is_arrow(point: Point, places: Places) -> bool:
    arrows = places.chance("symbol", point, *(f"arrow-{way}" for way in STEPS))
    return arrows > max(places.chance("symbol", point), 0.5) / 2


def _is_pointed_number(runs: list[StrokeRun]) -> bool:
    """Whether they clearly read as a number and an arrow."""
    text = "".join(run.best.value for run in runs)
    return math.prod(run.best.chance for run in runs) > CLEAR and 0 < sum(char in ARROWS for char in text) < len(text)


def _cut_out(view: View, places: Places, found: Runs, caged: Collection[Point]) -> Runs:
    """The runs at the places with text where none was found, or none as legible."""
    chars = typeset(view)
    points = [point for point in _with_text(view, places, chars) if _is_poor(found.get(point, []), view, places)]
    # A long label runs on into the next cell.
    wide = [(point, run.box) for point, runs in found.items() for run in runs if run.box.width > view.cell]
    blobs = {
        point: [
            (patch, blob)
            for patch, blob in masked_blobs(view, places, point, chars, point in caged)
            if not any(other != point and box.overlap(blob.box) for other, box in wide)
        ]
        for point in points
    }
    read = iter(read_blobs([blob for own in blobs.values() for blob in own]))
    cut_out = {point: [next(read) for _ in own] for point, own in blobs.items()}
    return {
        point: runs
        for point, runs in cut_out.items()
        if point not in found or _is_better(runs, found[point], view, places)
    }


def _is_better(cut_out: list[StrokeRun], whole: list[StrokeRun], view: View, places: Places) -> bool:
    """The network's box may be too small. A doubtful piece of a sure glyph is no better than the glyph."""
    clarity = _clarity(cut_out, view, places)
    is_sure = any(run.clearness > SUREST_GLYPH and _share(run, view, places) > OVERGROWN[0] for run in whole)
    return clarity > CLEAR * max(_clarity(whole, view, places), is_sure)


def _is_poor(runs: list[StrokeRun], view: View, places: Places) -> bool:
    """Whether no run is legible, or one has grown together with other ink: a watermark, the box of an app's cell."""
    if _is_pointed_number(runs):
        return False
    tall = (run for run in runs if run.box.height > TALL * view.cell and run.best.value)
    return _clarity(runs, view, places) < LEGIBLE or any(
        OVERGROWN[0] < _share(run, view, places) < OVERGROWN[1] for run in tall
    )


def _share(run: StrokeRun, view: View, places: Places) -> float:
    return places.printed(in_cells(run.box, view))


def _once_each(found: Runs, places: Places) -> Runs:
    """A text that was found from a cell and from its edge or corner stays with the likelier place."""

    def is_taken(run: StrokeRun, point: Point) -> bool:
        rivals = (other for other in around(point) if other in found and other != point)
        likelier = (other for other in rivals if places.chance("text", other) > places.chance("text", point))
        return any(own.box.holds(*run.box.centre) for other in likelier for own in found[other])

    return {point: [run for run in runs if not is_taken(run, point)] for point, runs in found.items()}


def _with_text(view: View, places: Places, chars: list[GlyphBlob]) -> list[Point]:
    """Where the network sees text, or the text layer has some. On the frame it is a title's, unless it has a circle."""
    bottom, right = 2 * view.grid.rows, 2 * view.grid.cols
    seen = {
        (y, x)
        for y, x in places.where("text", WORTH_READING)
        if (0 < y < bottom and 0 < x < right)
        or (0 <= y <= bottom and 0 <= x <= right and places.chance("symbol", (y, x)) > 0.5)
    }
    cells = ((math.floor(y), math.floor(x)) for x, y in (in_cells(char.box, view).centre for char in chars))
    typed = {centre(cell) for cell in cells if cell in view.grid}
    # A character that is centred on a line belongs to the place there.
    return sorted(seen | typed.difference(*(around(point) for point in seen if not is_cell(point))))


def _print_chance(
    run: StrokeRun, runs: list[StrokeRun], point: Point, view: View, places: Places, is_bold: bool
) -> float:
    """The network's. A clear, dark glyph needs no box around it, and gains what the network half takes for a symbol."""
    text, symbol = places.chance("text", point), places.chance("symbol", point)
    beside_number = any(other.best.value.isdigit() and other.clearness > CLEAR for other in runs)
    if is_bold and (run.best.value.isalnum() or _is_pointed_number(runs) or (beside_number and run.best.value == "-")):
        return min(text + symbol * (symbol < 0.5), 1.0)
    return text * _printed(run, view, places)


def _printed(run: StrokeRun, view: View, places: Places) -> float:
    """From 0 to 1: how well a run lies where the network sees text."""
    return min(_share(run, view, places) / FULLY_PRINTED, 1.0) ** 2


def _clarity(runs: list[StrokeRun], view: View, places: Places) -> float:
    """The chance that the clearest of the printed runs is read rightly."""
    return max((run.clearness for run in runs if run.typeset or _printed(run, view, places) > 0.5), default=0.0)


def _weighed(run: StrokeRun, there: float, seen: dict[str, float] | None) -> tuple[Guess, ...]:
    """Its readings, given the network's chance of text there, and what that has `seen` if the run stands alone."""
    readings = {text: chance for text, chance in run.seen.guesses if text}
    glyph = min(max(sum(readings.values()), 1 - SUREST_GLYPH), SUREST_GLYPH)
    if seen is None and glyph < 0.5:
        there = min(there, BESIDE_TEXT)  # the text that the network sees may be all in the other runs
    if seen is not None and run.best.chance < CERTAIN:
        readings = _with_digits(readings, seen)
    odds = there / max(1 - there, 1 - MOST_PRINT) * (glyph / (1 - glyph)) ** GLYPH_WEIGHT
    readings[UNKNOWN] = ILLEGIBLE * max(1 - sum(readings.values()), 0.0)
    scale = odds / (1 + odds) / sum(readings.values())
    return ranked([*(Guess(text, own * scale) for text, own in readings.items() if own), Guess("", 1 / (1 + odds))])


def _with_digits(readings: dict[str, float], seen: dict[str, float]) -> dict[str, float]:
    """Shares out the chance of a lone digit anew. The network sees the whole cell, and so copes better with blur."""
    digits = {
        digit: (readings.get(digit, 0) + LEAST_READING) * (seen.get(digit, 0) + LEAST_VOTE) ** DIGIT_WEIGHT
        for digit in "0123456789"
    }
    unread = max(1 - sum(readings.values()), 0.0)
    share = sum(readings.get(digit, 0) + unread * seen.get(digit, 0) / 2 for digit in digits)
    return readings | {digit: chance * share / sum(digits.values()) for digit, chance in digits.items()}
