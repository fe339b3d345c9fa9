"""Hands the inputs' pages and puzzles to the workers, and gives back what they yield in a stable order."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import Any

from puzzlelens.options import Options
from puzzlelens.pipeline.examples import with_examples_tested
from puzzlelens.pipeline.inputs import Source, Transcription
from puzzlelens.pipeline.messages import DocumentFile, Job, PageCount, Surveyed
from puzzlelens.pipeline.picking import is_picked
from puzzlelens.pipeline.pool import Pool, Stream
from puzzlelens.pipeline.surveys import Surveys
from puzzlelens.results import Failure, Note, Progress, Result
from puzzles.errors import InputError, PuzzlelensError
from puzzles.formats.transcription import Record, load

PAGE_PATIENCE = 120.0
"""Seconds that a worker may spend on a page without a word, beyond a puzzle's time limit."""
BATCH_PAGES = 12
"""Pages that are surveyed before their puzzles are read. It bounds the memory of a long booklet."""

_PAGES = "puzzlelens.pipeline.pages"
_OUTLINING = "puzzlelens.pipeline.outlining"
_READING = "puzzlelens.pipeline.reading_pages"


class NoPuzzleError(PuzzlelensError):
    """An input that was opened, and shows no puzzle."""


def no_puzzle(options: Options) -> NoPuzzleError:
    if options.puzzles:
        return NoPuzzleError(f"no puzzle has the label {' or '.join(sorted(options.puzzles)[:5])}: `solve` lists them")
    return NoPuzzleError("no puzzle was found: a whole, unsolved grid must be in view, sharp and evenly lit")


class Runner:
    def __init__(self, pool: Pool, options: Options, job: Job) -> None:
        self._pool = pool
        self._options = options
        self._job = job

    def run(self, sources: Iterable[Source | Failure]) -> Iterator[Any]:
        """Every item of every source. On Ctrl-C it closes the pool, yields what is finished, and raises."""
        drivers = ThreadPoolExecutor(self._pool.size + 1)
        streams: deque[Stream] = deque()
        try:
            for source in sources:
                streams.append(stream := Stream())
                drivers.submit(stream.fill, partial(self._source, source))
            while streams:
                yield from streams[0]
                streams.popleft()
        except KeyboardInterrupt:
            self._pool.close()
            yield from chain.from_iterable(streams)
            raise
        finally:
            drivers.shutdown(wait=False, cancel_futures=True)

    def _submit(self, task: str, *args: Any) -> Stream:
        return self._pool.submit(task, *args, patience=PAGE_PATIENCE + self._options.timeout)

    def _source(self, source: Source | Failure) -> Iterator[Any]:
        if isinstance(source, Failure):
            yield source
        elif not self._pool.closed:
            items = (
                with_examples_tested(self._document(source))
                if isinstance(source, DocumentFile)
                else self._transcription(source)
            )
            silent = True
            for item in _guarded(source.name, None, items):
                silent = silent and isinstance(item, Progress | Note)
                yield item
            if silent and not self._pool.closed:
                yield Failure(source.name, None, no_puzzle(self._options))

    def _transcription(self, source: Transcription) -> Iterator[Any]:
        options = self._options
        records = load(source.data, options.genre, options.given, options.variants, options.catalogue)
        if len(records) == 1 and records[0].error and not records[0].unsupported:
            raise InputError(records[0].error)
        records = [each for at, each in enumerate(records, 1) if is_picked(self._options.puzzles, each.label, at)]
        streams = [self._record(source.name, record) for record in records]
        for done, (record, stream) in enumerate(zip(records, streams, strict=True), 1):
            yield from (Note(source.name, record.line, warning) for warning in record.warnings)
            yield from _guarded(source.name, record.line, stream)
            yield Progress(source.name, done, len(records))

    def _record(self, name: str, record: Record) -> Iterable[Any]:
        if record.unsupported:
            return [
                Result(name, record.line, "unsupported", record.label, name=record.unsupported, message=record.error)
            ]
        if record.puzzle is None:
            return [Result(name, record.line, "unreadable", record.label, message=record.error)]
        return self._submit(self._job.record, name, record, self._options)

    def _document(self, source: DocumentFile) -> Iterator[Any]:
        if source.data:
            with _on_disk(source.data) as path:
                yield from self._document(source._replace(path=path, data=b""))
            return
        opening = self._submit(f"{_PAGES}:open_pages", source, self._options, self._job)
        if source.is_pdf and self._pool.size > 1:
            self._submit(f"{_PAGES}:warm_up")
        for item in opening:
            if isinstance(item, PageCount):
                yield from self._pages(source, item.pages)
            else:
                yield item

    def _pages(self, source: DocumentFile, count: int) -> Iterator[Any]:
        """A section's text may stand on earlier pages and on the next, so those are surveyed before a page is read."""
        wanted = [page for page in range(1, count + 1) if self._options.pages is None or page in self._options.pages]
        in_parts = len(wanted) < count or count > BATCH_PAGES
        surveys = Surveys(self._submit, source, self._options, count, in_parts)
        self._submit(f"{_OUTLINING}:warm_up", self._options)
        for start in range(0, len(wanted), BATCH_PAGES):
            batch = wanted[start : start + BATCH_PAGES]
            for done, _ in enumerate(surveys.gather(batch), 1):
                yield Progress(source.name, 2 * start + done, 2 * len(wanted))
            outlining = self._submit(
                f"{_OUTLINING}:outline_pages", surveys.texts(surveys.context_of(batch[0])), self._options
            )
            # The other workers need not wait for the outline.
            surveys.start(wanted[start + BATCH_PAGES :][: self._pool.size + 1])
            for _ in range(1, min(self._pool.size, len(batch))) if not start else ():
                self._submit(f"{_READING}:warm_up", self._job)
            booklet = next(iter(outlining), None)
            # The fullest pages go first, so that no worker is left alone with one at the end.
            order = sorted(batch, key=surveys.cells, reverse=True) if self._pool.size > 1 else batch
            streams = {page: self._page(source, surveys.take(page), page, booklet) for page in order}
            for done, page in enumerate(batch, 1):
                yield from _guarded(source.name, page, streams[page])
                yield Progress(source.name, 2 * start + len(batch) + done, 2 * len(wanted))
        if self._job.booklet:
            yield from self._submit(f"{_OUTLINING}:finish", source.name, surveys.texts(1), self._options, self._job)

    def _page(
        self, source: DocumentFile, survey: Surveyed | Exception | None, page: int, booklet: Any
    ) -> Iterable[Any]:
        if isinstance(survey, PuzzlelensError):
            return [Failure(source.name, page, survey)]
        return self._submit(f"{_READING}:read_page", source.name, survey, booklet, self._options, self._job)


@contextmanager
def _on_disk(data: bytes) -> Iterator[str]:
    """A path for the workers to open, in a folder that only this user can read."""
    from tempfile import TemporaryDirectory

    try:
        with TemporaryDirectory(prefix="puzzlelens-", ignore_cleanup_errors=True) as folder:
            with open(path := os.path.join(folder, "input"), "wb") as file:
                file.write(data)
            yield path
    except OSError as error:
        raise InputError(f"no temporary file could be written: {error.strerror}") from None


def _guarded(name: str, page: int | None, items: Iterable[Any]) -> Iterator[Any]:
    """The items, with an error that ends them as a last Failure."""
    try:
        yield from items
    except PuzzlelensError as error:
        yield Failure(name, page, error)
