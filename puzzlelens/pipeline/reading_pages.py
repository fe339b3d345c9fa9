"""The tasks that give each exhibit of a surveyed page to the job."""

from __future__ import annotations

import pickle
import pkgutil
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from typing import Any

from parsers.booklet import Booklet, Section
from puzzlelens.options import Options
from puzzlelens.pipeline.exhibits import Exhibit, exhibits_on, spare_grids
from puzzlelens.pipeline.messages import Job, NextExhibit, Surveyed
from puzzlelens.pipeline.picking import is_picked
from puzzlelens.pipeline.sources import with_source
from puzzlelens.pipeline.worker import explained
from puzzlelens.results import Failure, Note, Result
from vision.ocr.reader import glyph_reader
from vision.survey import Survey


def warm_up(job: Job) -> Iterator[Any]:
    """Lets a worker do its imports while another outlines the booklet."""
    if job.exhibit:
        pkgutil.resolve_name(job.exhibit)
    yield from ()


def read_page(name: str, surveyed: Surveyed, booklet: bytes, options: Options, job: Job) -> Iterator[Any]:
    found = replace(pickle.loads(surveyed.survey), text_error=surveyed.text_error)
    found = found.with_words(pickle.loads(surveyed.words)) if surveyed.words else found
    yield from read_survey(name, found, pickle.loads(booklet), options, job)


def read_survey(name: str, surveyed: Survey, booklet: Booklet, options: Options, job: Job) -> Iterator[Any]:
    exhibits: list[Exhibit] = []
    if job.exhibit:
        exhibits = yield from _read_exhibits(name, surveyed, booklet, options, job)
    if job.spare:
        yield NextExhibit(None)
        for placement, diagram in spare_grids(surveyed, booklet, glyph_reader(options.ocr), exhibits):
            try:
                yield from pkgutil.resolve_name(job.spare)(name, placement, diagram, options, *job.args)
            except Exception as error:
                yield Failure(name, surveyed.page.number, explained(error))


def _read_exhibits(
    name: str, surveyed: Survey, booklet: Booklet, options: Options, job: Job
) -> Generator[Any, None, list[Exhibit]]:
    assert job.exhibit
    number = surveyed.page.number
    if surveyed.text_error and surveyed.whole and options.genre is None:
        # Without its heading, a variant could pass for its parent.
        yield Failure(name, number, explained(surveyed.text_error))
        return []
    if surveyed.text_error:
        yield Note(name, number, f"its text was not read: {surveyed.text_error}")
    exhibits = exhibits_on(name, surveyed, booklet, glyph_reader(options.ocr), options)
    if options.debug:
        from puzzlelens.pipeline.debug import write_debug_pictures

        write_debug_pictures(options.debug, name, surveyed, exhibits)
    for place, exhibit in enumerate(exhibits, 1):
        section, picked = exhibit.section, is_picked(options.puzzles, exhibit.label, place)
        tested = section.identity if section and section.example_answer else None
        if options.puzzles and section and exhibit.role == "example":
            if not picked and not (tested and any(is_picked(options.puzzles, label, 0) for label in section.numbers)):
                continue
            # A label that an example shares with a puzzle means the puzzle.
            picked = picked and not _has_puzzle(section, exhibits, booklet, number)
        elif not picked:
            continue
        yield NextExhibit(tested, picked)
        # An example that is solved only as a test takes the user's key, but none of another puzzle's clues.
        own = options if picked else replace(options, given={k: v for k, v in options.given.items() if k == "key"})
        try:
            for item in pkgutil.resolve_name(job.exhibit)(exhibit, own, *job.args):
                # The page's card is a kind of Result too, and is made of one that has its source.
                yield with_source(item, exhibit, own) if type(item) is Result else item
        except Exception as error:
            yield Failure(name, number, explained(error))
    return exhibits


def _has_puzzle(section: Section, exhibits: Sequence[Exhibit], booklet: Booklet, page: int) -> bool:
    here = [each.section for each in exhibits if each.role == "puzzle"]
    later = [
        spot.section for at, spots in booklet.spots.items() for spot in spots if at > page and spot.role != "solution"
    ]
    return any(other and other.identity == section.identity for other in here + later)
