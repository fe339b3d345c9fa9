"""The tasks that a worker does on pictures and PDFs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np

from puzzlelens.options import Options
from puzzlelens.output.rings import rings_svg
from puzzlelens.output.showing import picture_of
from puzzlelens.output.wording import grade_remarks, verdict_text
from puzzlelens.pipeline.exhibits import Exhibit
from puzzlelens.pipeline.messages import DocumentFile
from puzzlelens.pipeline.pages import opened
from puzzlelens.pipeline.solved_sheets import grade_exhibit
from puzzlelens.pipeline.solving import solve_exhibit
from puzzlelens.pipeline.sources import with_source
from puzzlelens.pipeline.tracing import JPEG_QUALITY, trace_of
from puzzlelens.results import Note, Result
from puzzlelens.web.cards import first_card
from puzzlelens.web.events import CardResult, Event, for_page
from puzzles.catalogue import CATALOGUE
from puzzles.genre import Board
from puzzles.puzzle import Puzzle
from puzzles.reading import Reading
from vision.lattice import projected

PAGE_SIDE = 1400
"""The longer side, in pixels, of a page that is shown to be turned and cropped."""
_USUAL_KEY = (
    "the booklet's words were set aside, so the key is the genre's usual one: check that it is the one asked for"
)


def show_exhibit(exhibit: Exhibit, options: Options, spot: str | None, insist: bool) -> Iterator[Result | Note]:
    """With `spot`, "x,y" in the source, only the puzzle there is wanted. To `insist` puts the genre above a heading."""
    if spot:
        point = projected([float(length) for length in spot.split(",")], np.linalg.inv(exhibit.page.to_source))
        if not exhibit.box.holds(*point):
            return
    section, overruled = exhibit.section, []
    if insist and section and options.genre:
        if section.unsupported:
            overruled.append(f"it was read as the genre that you chose, though {section.unsupported}")
        if overruled or section.genre != options.genre or not set(section.variants) <= set(options.variants):
            exhibit = replace(exhibit, section=None)
            overruled += [_USUAL_KEY] * bool(section.answer_text)
    for item in solve_exhibit(exhibit, options):
        if isinstance(item, Note):
            yield item
            continue
        result = with_source(replace(item, caveats=(*item.caveats, *overruled)), exhibit, options)
        event = first_card(result if result.puzzle else _with_empty_grid(result, exhibit, options))
        event["origin"] |= _place(exhibit)
        shown = CardResult(result.file, result.page, result.status, example_differs=result.example_differs, card=event)
        yield replace(shown, answer=result.answer, printed_answer=result.printed_answer)


def show_page(source: DocumentFile, passwords: Sequence[str], number: int) -> Iterator[Event]:
    """A whole page or photo, as a viewer shows it."""
    with opened(source.path, passwords) as document:
        pixels, count = document.source(number), document.page_count
    scale = min(PAGE_SIDE / max(pixels.shape[:2]), 1.0)
    small = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    jpeg = cv2.imencode(".jpg", small, (cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY))[1].tobytes()
    yield {"type": "page", "url": picture_of(jpeg).url, "size": pixels.shape[1::-1], "pages": count}


def show_grade(exhibit: Exhibit, options: Options, known: Result) -> Iterator[Event]:
    """A grid that is another puzzle, as a neighbour on the sheet is, gives nothing."""
    for result in grade_exhibit(exhibit, options, False, [known]):
        if isinstance(result, Result) and (grade := result.grade) and (trace := result.trace) and trace.mesh:
            picture = picture_of(trace.crop)
            yield {
                "type": "grade",
                "verdict": grade.verdict,
                "messages": [verdict_text(grade), *map(for_page, grade_remarks(result))],
                "entries": grade.entries,
                "picture": picture._asdict(),
                "rings": rings_svg(grade, trace.mesh, picture.size),
            }


def _place(exhibit: Exhibit) -> Event:
    """Where it lies, in the source's pixels, which no turn or crop changes."""
    left, top, right, bottom = exhibit.box
    corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
    if exhibit.diagram:
        corners = exhibit.diagram.view.lattice.mesh[[0, 0, -1, -1], [0, -1, -1, 0]]
    corners = projected(corners, exhibit.page.to_source)
    spot = ",".join(str(max(round(length), 0)) for length in corners.mean(axis=0))
    return {"spot": spot, "corners": corners.round().tolist()}


def _with_empty_grid(result: Result, exhibit: Exhibit, options: Options) -> Result:
    """Where the grid and genre are known and the clues would not be read, the user can still put them in."""
    if not result.genre or not exhibit.diagram or CATALOGUE[result.genre].board is Board.ROW:
        return result
    lattice = exhibit.diagram.view.lattice
    variants = options.variants if result.genre == options.genre else ()
    puzzle = Puzzle(result.genre, lattice.grid.rows, lattice.grid.cols, variants=variants)
    trace = trace_of(exhibit, Reading(puzzle, (), lattice.mesh))
    return replace(result, puzzle=puzzle, name=result.name or CATALOGUE[result.genre].name, trace=trace)
