"""The surveys of one document's pages: the text of all so far, and the pixels of those yet to be read."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from puzzlelens.options import Options
from puzzlelens.pipeline.messages import DocumentFile, PageWords, Surveyed
from puzzlelens.pipeline.pool import Stream
from puzzles.errors import MissingProgramError, ProgramError, PuzzlelensError

CONTEXT_PAGES = 12
"""Earlier pages that are outlined with each batch. With all of them, the time would grow as the pages squared."""

_RECOGNISING = "puzzlelens.pipeline.recognising"


class Surveys:
    def __init__(
        self, submit: Callable[..., Stream], source: DocumentFile, options: Options, count: int, in_parts: bool
    ) -> None:
        """Headings are sought only in a document that is outlined `in_parts`."""
        self._submit, self._source, self._options = submit, source, options
        self._count, self._in_parts = count, in_parts
        self._streams: dict[int, Stream] = {}
        self._texts: dict[int, bytes] = {}
        self._headed: dict[int, bool] = {}
        self._surveys: dict[int, Surveyed | PuzzlelensError] = {}
        self._unread: dict[int, bytes] = {}

    def gather(self, pages: list[int]) -> Iterator[int]:
        """Surveys some pages with their context, and yields each of them when its grids are found."""
        following = {page + 1 for page in pages if page < self._count}
        self.start(sorted({*pages, *following}))
        for page in pages:
            self._await(page)
            yield page
        for page in sorted(following):
            self._await(page)
        self._recognise()
        for page in pages:
            for earlier in range(page - 1, 0, -1):
                if earlier not in self._headed:
                    self._await(earlier)
                    self._recognise()
                    self._surveys.pop(earlier, None)
                if self._headed[earlier]:
                    break
        for page in following - {*pages, pages[-1] + 1}:
            self._surveys.pop(page, None)

    def context_of(self, page: int) -> int:
        """The first page whose text bears on this one: the last heading before those that are always looked at."""
        return max((each for each, headed in self._headed.items() if headed and each < page - CONTEXT_PAGES), default=1)

    def texts(self, first: int) -> list[bytes]:
        return [text for page, text in sorted(self._texts.items()) if page >= first]

    def cells(self, page: int) -> int:
        surveyed = self._surveys.get(page)
        return surveyed.cells if isinstance(surveyed, Surveyed) else 0

    def take(self, page: int) -> Surveyed | PuzzlelensError | None:
        """The page's survey or its error. None only after the pool was closed."""
        return self._surveys.pop(page, None)

    def start(self, pages: list[int]) -> None:
        for page in pages:
            if page not in self._streams:
                task = "puzzlelens.pipeline.pages:survey_page"
                self._streams[page] = self._submit(task, self._source, self._options, self._in_parts, page)

    def _await(self, page: int) -> None:
        self.start([page])
        self._headed.setdefault(page, False)
        try:
            for surveyed, text, has_heading, unread in self._streams[page]:
                self._surveys[page], self._texts[page], self._headed[page] = surveyed, text, has_heading
                if unread:
                    self._unread[page] = unread
        except PuzzlelensError as error:
            self._surveys[page] = error

    def _recognise(self) -> None:
        """Reads the prose of the pages that have no text layer."""
        unread, self._unread = dict(sorted(self._unread.items())), {}
        surveys = {page: own for page in unread if isinstance(own := self._surveys.get(page), Surveyed)}
        try:
            for page, found in zip(unread, self._words(list(unread.values())) if unread else (), strict=False):
                self._surveys[page] = surveys[page]._replace(words=found.words)
                self._texts[page], self._headed[page] = found.text, found.has_heading
        except (MissingProgramError, ProgramError) as error:
            self._surveys |= {page: surveyed._replace(text_error=error) for page, surveyed in surveys.items()}
        except PuzzlelensError as error:
            self._surveys |= dict.fromkeys(unread, error)

    def _words(self, unread: list[bytes]) -> Iterator[PageWords]:
        for plan, sheets in self._submit(f"{_RECOGNISING}:set_sheets", unread):
            streams = [self._submit(f"{_RECOGNISING}:read_sheet", sheet) for sheet in sheets]
            read = [words for stream in streams for words in stream]
            yield from self._submit(f"{_RECOGNISING}:place_words", plan, read, self._options, self._in_parts)
