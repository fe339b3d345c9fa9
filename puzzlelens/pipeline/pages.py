"""The tasks that a worker does on PDFs and pictures."""

from __future__ import annotations

import pickle
import pkgutil
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from parsers.booklet import Booklet, Section, has_heading, outline, page_text
from puzzlelens.options import Options
from puzzlelens.pipeline.exhibits import Exhibit, exhibits_on, spare_grids
from puzzlelens.pipeline.linking import with_source
from puzzlelens.pipeline.messages import Document, Job, NextExhibit, PageCount, Surveyed
from puzzlelens.pipeline.picking import is_picked
from puzzlelens.pipeline.worker import explained
from puzzlelens.results import Failure, Note, Result
from puzzles.errors import InputError, PasswordError
from vision import intake
from vision.ocr.reader import glyph_reader
from vision.survey import Survey, survey


def warm_up() -> Iterator[Any]:
    """Lets a second worker do its imports while the first opens the file."""
    yield from ()


def count_pages(source: Document, passwords: Sequence[str]) -> Iterator[PageCount]:
    with opened(source.path, passwords) as document:
        yield PageCount(document.page_count)


def open_pages(source: Document, options: Options, job: Job) -> Iterator[Any]:
    """Reads a document of one page at once. Of a longer one, it only yields the PageCount."""
    with opened(source.path, options.passwords) as document:
        if options.pages is not None and min(options.pages, default=0) not in range(1, document.page_count + 1):
            raise InputError(f"none of the chosen pages exists: the last is {document.page_count}")
        if document.page_count > 1:
            yield PageCount(document.page_count)
            return
        surveyed = _survey(document, 1, options)
    booklet = outline([page_text(surveyed)], options.catalogue)
    yield from _read(source.name, surveyed, booklet, options, job)
    if job.booklet:
        yield from pkgutil.resolve_name(job.booklet)(source.name, booklet)


def survey_page(source: Document, options: Options, number: int) -> Iterator[Surveyed]:
    with opened(source.path, options.passwords) as document:
        surveyed = _survey(document, number, options)
    text = page_text(surveyed)
    yield Surveyed(pickle.dumps(surveyed), pickle.dumps(text), has_heading(text, options.catalogue))


def outline_pages(texts: list[bytes], options: Options) -> Iterator[bytes]:
    yield pickle.dumps(outline([pickle.loads(text) for text in texts], options.catalogue))


def read_page(name: str, surveyed: bytes, booklet: bytes, options: Options, job: Job) -> Iterator[Any]:
    yield from _read(name, pickle.loads(surveyed), pickle.loads(booklet), options, job)


def finish(name: str, texts: list[bytes], options: Options, job: Job) -> Iterator[Any]:
    assert job.booklet
    yield from pkgutil.resolve_name(job.booklet)(
        name, outline([pickle.loads(text) for text in texts], options.catalogue)
    )


def opened(path: str, passwords: Sequence[str]) -> intake.Document:
    for password in passwords[:-1]:
        with suppress(PasswordError):
            return intake.open_document(path, password)
    try:
        return intake.open_document(path, passwords[-1] if passwords else None)
    except PasswordError as error:
        if passwords:
            # A file that needs no password may refuse one that was meant for another.
            with suppress(PasswordError):
                return intake.open_document(path)
        raise error


def _survey(document: intake.Document, number: int, options: Options) -> Survey:
    prose = document.is_pdf or options.genre is None
    return survey(document, number, glyph_reader(options.ocr), prose, options.framing)


def _read(name: str, surveyed: Survey, booklet: Booklet, options: Options, job: Job) -> Iterator[Any]:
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
        from puzzlelens.pipeline.debug import write_overlays

        write_overlays(options.debug, name, surveyed, exhibits)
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
                yield with_source(item, exhibit, own) if isinstance(item, Result) else item
        except Exception as error:
            yield Failure(name, number, explained(error))
    return exhibits


def _has_puzzle(section: Section, exhibits: Sequence[Exhibit], booklet: Booklet, page: int) -> bool:
    here = [each.section for each in exhibits if each.role == "puzzle"]
    later = [
        spot.section for at, spots in booklet.spots.items() for spot in spots if at > page and spot.role != "solution"
    ]
    return any(other and other.identity == section.identity for other in here + later)
