"""What the user named, sorted by content into documents and transcriptions."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from puzzlelens.pipeline import DOCUMENT_SUFFIXES
from puzzlelens.pipeline.messages import DocumentFile
from puzzlelens.results import Failure
from puzzles.errors import InputError, shown
from puzzles.formats.json import puzzle_to_json
from puzzles.formats.transcription import is_link
from puzzles.limits import MAX_FILE_BYTES, MAX_TEXT_BYTES
from puzzles.puzzle import Puzzle
from vision.intake.kinds import HEAD_BYTES, is_zip, kind_of

Input = str | os.PathLike[str] | bytes | IO[Any] | Puzzle | Mapping[str, Any] | Iterable["Input"]
"""A path of a file, folder or zip; a link or a typed puzzle; "-" for standard input; a file's bytes, or an open file; a
puzzle, as such or in the JSON format; or a list of those."""

_TEXT_SUFFIXES = (".json", ".jsonl", ".txt", ".sdk", ".sdm", ".ss")


class Transcription(NamedTuple):
    name: str
    data: bytes


Source = DocumentFile | Transcription


def sources(inputs: Iterable[Input]) -> Iterator[Source | Failure]:
    for item in inputs:
        if isinstance(item, Puzzle | Mapping):
            yield _from_keys(puzzle_to_json(item) if isinstance(item, Puzzle) else item)
        elif isinstance(item, bytes | bytearray | memoryview):
            yield _held("bytes", bytes(item))
        elif hasattr(item, "read"):
            name = getattr(item, "name", None)
            yield _streamed(name if isinstance(name, str) else "file", item)
        elif not isinstance(item, str | os.PathLike):
            yield from sources(item) if isinstance(item, Iterable) else [_no_input(item)]
        elif item == "-":
            yield _streamed("-", standard_input())
        elif isinstance(item, str) and is_link(item) and not os.path.exists(item):
            yield Transcription(item, item.encode(errors="replace"))
        elif isinstance(item, str) and _is_typed(item):
            yield Transcription("text", item.encode(errors="replace"))
        elif os.path.isdir(item):
            names = _files_in(os.fspath(item))
            yield from map(file_source, names)
            if not names:
                yield Failure(os.fspath(item), None, InputError("the folder holds no PDF, picture or transcription"))
        else:
            yield from file_sources(os.fspath(item))


def only(kind: type[Source], item: Input, otherwise: str) -> Iterator[Source | Failure]:
    """The sources of one input, with a Failure in place of each that is of the other kind."""
    for source in sources([item]):
        yield source if isinstance(source, kind | Failure) else Failure(source.name, None, InputError(otherwise))


def file_sources(path: str, name: str | None = None) -> Iterator[Source | Failure]:
    """One file, under its own name or another, or the files of known kinds in it if it is a zip."""
    name = name or path
    try:
        if not (os.path.isfile(path) and is_zip(_start_of(path, HEAD_BYTES))):
            yield file_source(path, name)
            return
        from vision.intake.archive import open_archive

        with open_archive(path) as archive:
            members = list(filter(_is_known, archive.names))
            for member in members:
                yield _source(f"{path}/{member}", f"{name}/{member}", partial(archive.read, member))
        if not members:
            raise InputError("the zip holds no PDF, picture or transcription")
    except InputError as error:
        yield Failure(name, None, error)


def file_source(path: str, name: str | None = None) -> Source | Failure:
    """One file that is no zip."""
    return _source(path, name or path, partial(_start_of, path))


def _source(path: str, name: str, start: Callable[[int], bytes]) -> Source | Failure:
    """`start` gives so many of the file's first bytes. It is called only once, as the file may be a pipe."""
    is_named_so = Path(name).suffix.lower() in DOCUMENT_SUFFIXES
    try:
        data = start(HEAD_BYTES if is_named_so else MAX_TEXT_BYTES + 1)
        if kind := kind_of(data[:HEAD_BYTES]):
            return DocumentFile(name, os.path.abspath(path), kind == "PDF")
        if not data:
            raise InputError("the file is empty")
        if is_zip(data):
            raise InputError("a zip cannot be read here: unpack it first")
        if is_named_so:
            raise InputError("not a PDF or a picture, despite its name")
        return Transcription(name, data)
    except InputError as error:
        return Failure(name, None, error)


def _from_keys(keys: Mapping[str, Any]) -> Transcription | Failure:
    try:
        return Transcription("puzzle", json.dumps(dict(keys), default=str).encode())
    except (TypeError, ValueError, RecursionError) as error:
        return Failure("puzzle", None, InputError(f"it is not in the JSON format: {error}"))


def standard_input() -> Any:
    """None if it is closed."""
    return sys.stdin and getattr(sys.stdin, "buffer", sys.stdin)


def first_bytes(stream: Any, count: int) -> bytes:
    """Of a stream of bytes or text. Raises OSError or ValueError."""
    if stream is None:
        raise ValueError("standard input is closed")
    data = stream.read(count)
    return data.encode(errors="replace") if isinstance(data, str) else bytes(data or b"")


def _streamed(name: str, stream: Any) -> Source | Failure:
    try:
        data = first_bytes(stream, MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        return Failure(name, None, InputError(f"it cannot be read: {getattr(error, 'strerror', None) or error}"))
    return _held(name, data)


def _held(name: str, data: bytes) -> Source | Failure:
    """A file that is in memory alone."""
    source = _source("", name, lambda count: data[:count])
    return source._replace(path="", data=data) if isinstance(source, DocumentFile) else source


def _no_input(item: object) -> Failure:
    problem = f"a value of type {type(item).__name__} is no input: give a path, a link, bytes, an open file or a puzzle"
    return Failure(shown(item), None, InputError(problem))


def _start_of(path: str, count: int) -> bytes:
    try:
        with open(path, "rb") as stream:
            return stream.read(count)
    except (FileNotFoundError, ValueError):
        raise InputError("no such file") from None
    except OSError as error:
        raise InputError(f"the file cannot be read: {error.strerror}") from None


def _is_typed(text: str) -> bool:
    """Whether a text is a transcription, and no path: several lines, JSON, or the 81 cells of a Sudoku."""
    if os.path.exists(text) or _is_known(text := text.strip()):
        return False
    return "\n" in text or bool(re.match(r'[\[ ]*\{ *"|(?:\w+ +)?[0-9.]{81}', text))


def _is_known(name: str) -> bool:
    return Path(name).suffix.lower() in DOCUMENT_SUFFIXES + _TEXT_SUFFIXES


def _files_in(folder: str) -> list[str]:
    """The files of known kinds at any depth, without hidden ones."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            path = os.path.join(parent, name)
            if _is_known(name) and not name.startswith(".") and os.path.isfile(path):
                found.append(path)
    return found
