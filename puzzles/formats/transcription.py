"""Transcriptions in and out: JSON, JSON Lines, plain text and links, told apart by their content."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from puzzles.catalogue import CATALOGUE, Catalogue
from puzzles.errors import InputError, MalformedPuzzleError, UnknownGenreError, UnwritableError, shown
from puzzles.formats.json import Warn, check_format, draft_from_json, puzzle_from_json, puzzle_to_json, variant_slugs
from puzzles.formats.origin import Origin, unquoted
from puzzles.formats.pasted import is_link
from puzzles.formats.penpa.board import LinkDetails
from puzzles.formats.text.read import DraftReader
from puzzles.formats.text.scan import Draft, scan
from puzzles.formats.text.unnamed import UNNAMED_GENRE, check_unnamed
from puzzles.formats.text.write import write_text
from puzzles.limits import MAX_PUZZLES, MAX_TEXT_BYTES, MAX_TEXT_LINES
from puzzles.puzzle import Puzzle

__all__ = ["FORMATS", "Record", "dump", "is_link", "load"]

FORMATS = ("json", "text", "puzzlink", "penpa")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_MOST_BROKEN_LINES = 100
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_SPACE = re.compile(r"(?:\s|(?://|#)[^\n]*)*+")
_JSON_START = re.compile(r"\{|\[\s*[][{]")
_NOWHERE = Origin()


@dataclass(frozen=True)
class Record:
    """One puzzle of a transcription, or why it could not be read."""

    line: int
    """Where it starts, from 1. In one JSON document that lists several puzzles: its place in the list."""
    puzzle: Puzzle | None = None
    error: str | None = None
    warnings: tuple[str, ...] = ()
    label: str | None = None
    """Its title, or its number in a booklet."""
    unsupported: str | None = None
    """The name of its genre, if the error is only that this is not supported."""
    origin: Origin = _NOWHERE


@dataclass(frozen=True)
class _Options:
    genre: str | None
    given: Mapping[str, Any]
    variants: tuple[str, ...]
    catalogue: Catalogue
    drafts: bool

    def puzzle(self, keys: object, warn: Warn) -> Puzzle:
        """The puzzle with these keys and the user's."""
        if isinstance(keys, dict):
            keys = {str(key).lower(): value for key, value in keys.items() if key not in Origin._fields}
            named = self.catalogue.named(str(keys.get("genre")))
            if self.genre and (
                keys.get("genre") is None or (named and named.slug in self.catalogue[self.genre].parents)
            ):
                keys["genre"] = self.genre
            elif self.genre and named and named.slug != self.genre:
                warn(f"it names its own genre, {named.slug}, so {self.genre} is not used")
            keys |= self.given
            keys["variants"] = [*variant_slugs(keys.get("variants"), self.catalogue), *self.variants]
        return (draft_from_json if self.drafts else puzzle_from_json)(keys, warn, self.catalogue)

    def typed(self, draft: Draft, warn: Warn) -> Puzzle:
        """The puzzle of a link or of some lines of text."""
        if draft.link:
            from puzzles.formats.links import read_link

            return self.puzzle(read_link(draft.link, self.genre, warn, self.catalogue, self.variants, self.given), warn)
        reader = DraftReader(draft, warn)
        try:
            reader.check_version()
            if not (name := draft.text("genre") or self.genre):
                check_unnamed(draft)
            slug = self.catalogue.known(name or UNNAMED_GENRE).slug
            variants = variant_slugs([*reader.variants(), *self.variants], self.catalogue)
            keys = reader.keys(self.catalogue.definition(slug, variants))
            return self.puzzle({"genre": slug, "variants": list(variants)} | keys, warn)
        except UnknownGenreError:
            raise
        except MalformedPuzzleError as error:
            raise reader.placed(error) from None


def load(
    data: bytes,
    genre: str | None = None,
    given: Mapping[str, Any] | None = None,
    variants: tuple[str, ...] = (),
    catalogue: Catalogue = CATALOGUE,
    *,
    drafts: bool = False,
) -> list[Record]:
    """Every puzzle in a file. One that is faulty gets a record with its error, and does not stop the others.

    `genre` is the slug for puzzles that name none, or name its parent. `given` replaces keys, as JSON values.
    With `drafts`, the puzzles are not validated: they may be incomplete or faulty.
    Raises InputError for a file that is too large, is not text, or holds nothing.
    """
    text = decoded(data)
    options = _Options(genre and catalogue.known(genre).slug, given or {}, variants, catalogue, drafts)
    if text.count("\n") > MAX_TEXT_LINES:
        raise InputError(f"a transcription may have at most {MAX_TEXT_LINES:,} lines")
    read = _json_records if _JSON_START.match(text, _skip(text, 0)) else _text_records
    records = list(islice(read(text, options), MAX_PUZZLES + 1)) if text.strip() else []
    if len(records) > MAX_PUZZLES:
        raise InputError(f"a transcription may have at most {MAX_PUZZLES:,} puzzles")
    if not records:
        raise InputError("the file holds no puzzle")
    return records


def dump(
    puzzle: Puzzle,
    to: str,
    warn: Warn = lambda message: None,
    details: LinkDetails | None = None,
    origin: Origin = _NOWHERE,
) -> str:
    """The puzzle in one of FORMATS, with no final newline.

    Raises UnwritableError if a link cannot hold a clue. `warn` is told if it leaves out markers or answer letters.
    `details` are for Penpa+: the number and authors for its title, and the solution for its answer check.
    `origin` is for text and JSON.
    """
    if to == "text":
        return write_text(puzzle, origin)
    if to in ("puzzlink", "penpa"):
        from puzzles.formats.links import write_link

        return write_link(puzzle, to, warn, details or LinkDetails())
    if to == "json":
        return json.dumps({"format": 1} | puzzle_to_json(puzzle) | origin.to_json())
    raise UnwritableError(f"{shown(to)} is not one of the formats {', '.join(FORMATS)}")


def decoded(data: bytes) -> str:
    if len(data) > MAX_TEXT_BYTES:
        raise InputError(f"a transcription may have at most {MAX_TEXT_BYTES // 2**20} MB")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if _CONTROL.search(text):
        raise InputError("the file is not a PDF, a picture or a transcription")
    return _FENCE.sub("", re.sub(r"\r\n?", "\n", re.sub("[\ufeff\u200b\x1a]", "", text)))


def _record(line: int, read: Callable[[Warn], Puzzle], origin: Origin) -> Record:
    label = origin.label or (None if origin.file else origin.title)
    warnings: list[str] = []
    try:
        puzzle = read(warnings.append)
    except InputError as error:
        unsupported = error.name if isinstance(error, UnknownGenreError) else None
        return Record(line, None, str(error), tuple(warnings), label, unsupported, origin)
    return Record(line, puzzle, None, tuple(warnings), label, origin=origin)


def _text_records(text: str, options: _Options) -> Iterator[Record]:
    return (
        _record(draft.line, partial(options.typed, draft), _origin(draft)) for draft in scan(text, options.catalogue)
    )


def _origin(draft: Draft) -> Origin:
    return Origin.among({name: unquoted(draft.text(name)) for name in Origin._fields})


def _json_records(text: str, options: _Options) -> Iterator[Record]:
    """JSON values one after another: one document, or one a line. After a broken line, the next is tried."""
    decoder = json.JSONDecoder()
    line, position, broken = 1, 0, 0
    while (start := _skip(text, position)) < len(text):
        line += text.count("\n", position, start)
        try:
            value, position = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            if (broken := broken + 1) > _MOST_BROKEN_LINES:
                raise InputError(
                    f"more than {_MOST_BROKEN_LINES} lines are not valid JSON, such as line {line}"
                ) from None
            following = text.find("\n{", start)
            position = len(text) if following < 0 else following
            yield Record(line, error=_json_error(text[start:position], line, error))
        else:
            yield from _value_records(value, line, options)
        line += text.count("\n", start, position)


def _skip(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _json_error(piece: str, line: int, error: Exception) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return f"line {line}: the JSON is nested too deeply, or has a number that is too long"
    last = line + piece.rstrip().count("\n")
    if error.lineno > last:
        return f"line {last}: the JSON is cut short"
    return f"line {error.lineno}, column {error.colno}: not valid JSON ({error.msg})"


def _value_records(value: Any, line: int, options: _Options) -> Iterator[Record]:
    if isinstance(value, dict) and isinstance(value.get("results"), list):
        try:
            check_format(value.get("format", 1))
        except InputError as error:
            yield Record(line, error=str(error))
            return
        value = value["results"]
    for place, item in enumerate(value, 1) if isinstance(value, list) else [(line, value)]:
        origin = Origin.among({"title": item.get("name")} | item) if isinstance(item, dict) else _NOWHERE
        if isinstance(item, dict) and "puzzle" in item and "rows" not in item:
            item = item["puzzle"]
            if item is None:
                continue
        yield _record(place, partial(options.puzzle, item), origin)
