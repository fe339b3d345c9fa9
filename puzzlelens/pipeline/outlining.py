"""The tasks on a document's text. Its grammars take long to compile, so they are best all done by one worker."""

from __future__ import annotations

import pickle
import pkgutil
from collections.abc import Iterator
from typing import Any

from parsers.booklet import Booklet, Section, outline, understood
from puzzlelens.options import Options
from puzzlelens.pipeline.messages import Job

_ANSWER_TEXT = "For each designated row, enter its contents from left to right."


def warm_up(options: Options) -> Iterator[Any]:
    """Loads the genres and compiles the grammars, while other workers survey the pages."""
    genre = options.catalogue.known("Easy as ABC")
    section = Section(None, genre.name, genre.slug, 1, rules=genre.wording.rules, answer_text=_ANSWER_TEXT)
    understood(section, genre.slug, options.catalogue)
    yield from ()


def outline_pages(texts: list[bytes], options: Options) -> Iterator[bytes]:
    yield pickle.dumps(_outline(texts, options))


def finish(name: str, texts: list[bytes], options: Options, job: Job) -> Iterator[Any]:
    assert job.booklet
    yield from pkgutil.resolve_name(job.booklet)(name, _outline(texts, options))


def _outline(texts: list[bytes], options: Options) -> Booklet:
    return outline([pickle.loads(text) for text in texts], options.catalogue)
