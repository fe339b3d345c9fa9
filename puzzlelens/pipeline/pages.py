"""The tasks that open PDFs and pictures, and survey their pages."""

from __future__ import annotations

import pickle
import pkgutil
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from puzzlelens.options import Options
from puzzlelens.pipeline.messages import DocumentFile, Job, PageCount, Surveyed
from puzzles.errors import InputError, PasswordError
from vision import intake
from vision.framing import Framing
from vision.ocr.reader import GlyphReader, glyph_reader
from vision.survey import survey, unread_survey

SWITCH_SECONDS = 1e-4


def warm_up() -> Iterator[Any]:
    """Lets a second worker do its imports while the first opens the file."""
    yield from ()


def count_pages(source: DocumentFile, passwords: Sequence[str]) -> Iterator[PageCount]:
    with opened(source.path, passwords) as document:
        yield PageCount(document.page_count)


def open_pages(source: DocumentFile, options: Options, job: Job) -> Iterator[Any]:
    """Reads a document of one page at once. Of a longer one, it only yields the PageCount."""
    with opened(source.path, options.passwords) as document:
        if options.pages is not None and min(options.pages, default=0) not in range(1, document.page_count + 1):
            raise InputError(f"none of the chosen pages exists: the last is {document.page_count}")
        if document.page_count > 1:
            yield PageCount(document.page_count)
            return
        with _loading(options, job):
            surveyed = survey(document, 1, *_ways(document, options))
    from parsers.booklet import outline, page_text
    from puzzlelens.pipeline.reading_pages import read_survey

    booklet = outline([page_text(surveyed)], options.catalogue)
    yield from read_survey(source.name, surveyed, booklet, options, job)
    if job.booklet:
        yield from pkgutil.resolve_name(job.booklet)(source.name, booklet)


def survey_page(
    source: DocumentFile, options: Options, in_parts: bool, number: int
) -> Iterator[tuple[Surveyed, bytes, bool, bytes | None]]:
    """With its text, whether that has a heading, and what `recognising` needs if there is more to read."""
    from parsers.booklet import has_heading, page_text

    with opened(source.path, options.passwords) as document:
        found, prose = unread_survey(document, number, *_ways(document, options))
    text, cells = page_text(found), sum(lattice.grid.rows * lattice.grid.cols for lattice in found.lattices)
    headed = in_parts and has_heading(text, options.catalogue)
    unread = pickle.dumps((text, found.page.words, prose)) if prose else None
    yield Surveyed(pickle.dumps(found), cells), pickle.dumps(text), headed, unread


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


def _ways(document: intake.Document, options: Options) -> tuple[GlyphReader, bool, Framing]:
    """The reader, whether prose is wanted, and the framing."""
    return glyph_reader(options.ocr), document.is_pdf or options.genre is None, options.framing


@contextmanager
def _loading(options: Options, job: Job) -> Iterator[None]:
    """Loads what reads a survey beside it, on another core: OpenCV works without the interpreter's lock."""

    def load() -> None:
        from puzzlelens.pipeline.reading_pages import warm_up

        list(warm_up(job))
        if options.genre is None:
            list(options.catalogue.values())

    usual = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_SECONDS)
    loader = threading.Thread(target=load)
    loader.start()
    try:
        yield
    finally:
        loader.join()
        sys.setswitchinterval(usual)
