"""What the user named, sorted by content into documents and transcriptions."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from puzzlelens.pipeline import DOCUMENT_SUFFIXES
from puzzlelens.pipeline.messages import Document
from puzzlelens.results import Failure
from puzzles.errors import InputError
from puzzles.formats.json import puzzle_to_json
from puzzles.formats.transcription import is_link
from puzzles.limits import MAX_TEXT_BYTES
from puzzles.puzzle import Puzzle
from vision.intake.kinds import HEAD_BYTES, kind_of

Input = str | os.PathLike[str] | Puzzle | Mapping[str, Any]
"""A file, a folder, a link, "-" for standard input, or a puzzle, as such or in the JSON format."""

_TEXT_SUFFIXES = (".json", ".jsonl", ".txt")


class Transcription(NamedTuple):
    name: str
    data: bytes


Source = Document | Transcription


def sources(inputs: Iterable[Input]) -> Iterator[Source | Failure]:
    for item in inputs:
        if isinstance(item, Puzzle | Mapping):
            keys = puzzle_to_json(item) if isinstance(item, Puzzle) else dict(item)
            yield Transcription("puzzle", json.dumps(keys, default=str).encode())
        elif item == "-":
            yield Transcription("-", sys.stdin.buffer.read(MAX_TEXT_BYTES + 1))
        elif isinstance(item, str) and is_link(item) and not os.path.exists(item):
            yield Transcription(item, item.encode(errors="replace"))
        elif os.path.isdir(item):
            names = _files_in(os.fspath(item))
            yield from map(file_source, names)
            if not names:
                yield Failure(os.fspath(item), None, InputError("the folder holds no PDF, picture or transcription"))
        else:
            yield file_source(os.fspath(item))


def only(kind: type[Source], item: Input, otherwise: str) -> Iterator[Source | Failure]:
    """The sources of one input, with a Failure in place of each that is of the other kind."""
    for source in sources([item]):
        yield source if isinstance(source, kind | Failure) else Failure(source.name, None, InputError(otherwise))


def file_source(path: str, name: str | None = None) -> Source | Failure:
    """One file, under its own name or another."""
    name = name or path
    try:
        with open(path, "rb") as stream:
            head = stream.read(HEAD_BYTES)
            if kind := kind_of(head):
                return Document(name, os.path.abspath(path), kind == "PDF")
            if not head:
                problem = "the file is empty"
            elif Path(name).suffix.lower() in DOCUMENT_SUFFIXES:
                problem = "not a PDF or a picture, despite its name"
            else:
                return Transcription(name, head + stream.read(MAX_TEXT_BYTES))
    except (FileNotFoundError, ValueError):
        problem = "no such file"
    except OSError as error:
        problem = f"the file cannot be read: {error.strerror}"
    return Failure(name, None, InputError(problem))


def _files_in(folder: str) -> list[str]:
    """The files of known kinds at any depth, without hidden ones."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            path = os.path.join(parent, name)
            known = Path(name).suffix.lower() in DOCUMENT_SUFFIXES + _TEXT_SUFFIXES
            if known and not name.startswith(".") and os.path.isfile(path):
                found.append(path)
    return found
