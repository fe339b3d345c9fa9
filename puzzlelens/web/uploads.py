"""What is asked about an uploaded file, and the way of its parts to the workers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from puzzlelens.options import Options
from puzzlelens.pipeline.inputs import Source, Transcription, file_sources, only
from puzzlelens.pipeline.messages import DocumentFile, Job
from puzzlelens.pipeline.pool import Pool
from puzzlelens.pipeline.runner import PAGE_PATIENCE, Runner
from puzzlelens.results import Failure
from puzzlelens.web.limits import Limits
from puzzles.catalogue import CATALOGUE
from puzzles.errors import InputError
from puzzles.formats.json import variant_slugs
from puzzles.limits import MAX_PAGES
from vision.framing import Framing, framing_from

TASKS, _EXHIBITS = "puzzlelens.web.tasks", "puzzlelens.web.exhibits"

_Text = Annotated[str, Field(max_length=1000)]


class UploadQuery(BaseModel):
    """The query of a request. Lists have commas between their items."""

    name: _Text = "upload"
    member: _Text = ""
    """The one file of a zip that is meant, as its cards name it."""
    genre: _Text = ""
    variants: _Text = ""
    page: Annotated[int | None, Field(ge=1)] = None
    """The only page to read. On it, `genre` holds whatever the headings say."""
    first_page: Annotated[int, Field(ge=1, le=MAX_PAGES)] = 1
    spot: Annotated[str | None, Field(pattern=r"^\d{1,6},\d{1,6}$")] = None
    """The place of the only puzzle to read, from its earlier card."""
    turn: int | None = None
    crop: _Text = ""
    size: _Text = ""
    corners: _Text = ""

    def options(self, passwords: tuple[str, ...], timeout: float) -> Options:
        later = frozenset(range(self.first_page, MAX_PAGES + 1)) if self.first_page > 1 else None
        return Options(
            genre=CATALOGUE.known(self.genre).slug if self.genre else None,
            variants=variant_slugs(self.variants.split(",") if self.variants else [], CATALOGUE),
            pages=frozenset([self.page]) if self.page else later,
            passwords=passwords,
            timeout=timeout,
            trace=True,
            framing=self._framing(),
        )

    def sources(self, body: Path) -> Iterator[Source | Failure]:
        for source in file_sources(str(body), self.name or "upload"):
            if isinstance(source, Failure) or self.member in ("", source.name):
                yield source

    def _framing(self) -> Framing:
        lengths = _numbers(self.corners)
        corners = None if lengths is None else [lengths[start : start + 2] for start in range(0, len(lengths), 2)]
        return framing_from(self.turn, _numbers(self.crop), _numbers(self.size), corners)


def read_upload(pool: Pool, body: Path, asked: UploadQuery, options: Options, limits: Limits) -> Iterator[object]:
    job = Job(exhibit=f"{_EXHIBITS}:show_exhibit", args=(asked.spot, asked.page is not None))
    patience = PAGE_PATIENCE + options.timeout
    for is_typed, group in groupby(asked.sources(body), lambda source: isinstance(source, Transcription)):
        if not is_typed:
            yield from Runner(pool, options, job).run(group)
            continue
        for source in group:
            try:
                yield from pool.submit(
                    f"{TASKS}:show_transcription", source, options, limits.puzzles, patience=patience
                )
            except InputError as error:
                yield Failure(asked.name, None, error)


def page_of_upload(pool: Pool, body: Path, asked: UploadQuery, options: Options, limits: Limits) -> Iterator[object]:
    """The page of the file, or of a zip's first picture or PDF unless another is meant, and the names of all those."""
    sources = list(file_sources(str(body), asked.name or "upload"))
    documents = {source.name: source for source in sources if isinstance(source, DocumentFile)}
    if not documents:
        raise sources[0].error if isinstance(sources[0], Failure) else InputError("the file holds no picture")
    source = documents.get(asked.member) or next(iter(documents.values()))
    task = f"{_EXHIBITS}:show_page"
    for event in pool.submit(task, source, options.passwords, asked.page or 1, patience=PAGE_PATIENCE):
        yield event | {"file": source.name, "files": list(documents)}


def grade_upload(pool: Pool, body: Path, timeout: float) -> Iterator[object]:
    """The body is a line of JSON with the puzzle's state, and then the photo."""
    request, _, photo = body.read_bytes().partition(b"\n")
    for known in pool.submit(f"{TASKS}:solve_for_grading", request, timeout, patience=PAGE_PATIENCE + timeout):
        options = Options(genre=known.genre, timeout=timeout, trace=True)
        sheets = only(DocumentFile, photo, "a filled sheet must be a picture or a PDF")
        yield from Runner(pool, options, Job(exhibit=f"{_EXHIBITS}:show_grade", args=(known,))).run(sheets)


def _numbers(text: str) -> list[float] | None:
    """Anything else gives an empty list, which is refused with the words for its own setting."""
    with suppress(ValueError):
        return [float(number) for number in text.split(",")] if text else None
    return []
