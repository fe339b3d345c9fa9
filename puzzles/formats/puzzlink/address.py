"""Links to puzz.link, pzv.jp and the other sites that run pzprjs: `...?name/columns/rows/body`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote

from puzzles import expect
from puzzles.catalogue import Catalogue
from puzzles.errors import InputError, UnknownGenreError, UnwritableError, shown
from puzzles.formats.puzzlink.codes import PUNCTUATION, Body
from puzzles.formats.puzzlink.part import Decoding, Puzzlink, Stage
from puzzles.formats.puzzlink.saved import SavedFile
from puzzles.genre import Genre
from puzzles.grid import Grid
from puzzles.puzzle import Puzzle

_SITE = "https://puzz.link/p?"
_OPTIONS = r"(?:\w{1,40}=\w{1,40}&){0,9}"
_ADDRESS = re.compile(
    _OPTIONS + r"(?P<name>[a-z0-9-]{1,100}?)(?:_edit|_play)?(?P<variant>/v:[^/]*)?(?:/(?P<flags>[a-z]+))?"
    r"/(?P<cols>[0-9]{1,9})/(?P<rows>[0-9]{1,9})(?:/(?P<body>[^&#]*))?(?:[&#].*)?"
)
_SAVED = re.compile(_OPTIONS + r"(?P<variant>v:[^/]*/)?pzprv3(?:\.[0-9]+)?/(?P<name>[a-z0-9-]+)/(?P<lines>.*)")
_ESCAPE = re.compile("%(?:2[24579abdef]|3[ade]|40)", re.IGNORECASE)
_SAVED_FLAGS = {"passallcell": "", "dontpassallcell": "e"}

_Warn = Callable[[str], None]


def is_address(query: str, catalogue: Catalogue) -> bool:
    """Whether some text is what follows the `?` of a link, in a genre that we know."""
    address = _SAVED.fullmatch(unquote(query)) or _ADDRESS.fullmatch(unquote(query))
    return bool(address and any(_named(address["name"], catalogue)))


def read_puzzlink(query: str, catalogue: Catalogue, warn: _Warn) -> dict[str, Any] | None:
    """The JSON keys of the puzzle after a link's `?`, or None if that is not in this format."""
    if saved := _SAVED.fullmatch(unquote(query)):
        return _read_saved(saved, catalogue)
    query = (query.split() or [""])[0]
    if not _ESCAPE.search(query):
        return _read_address(query, catalogue, warn)
    # Mail and chat programs escape signs, some of them twice, or end the address with "=".
    plain = query.replace("%25", "%") if "%252" in query else query
    try:
        return _read_address(_ESCAPE.sub(lambda found: unquote(found[0]), plain).removesuffix("="), catalogue, warn)
    except InputError:
        if re.search("%2[A-F]|%2f", query):
            raise
        return _read_address(query, catalogue, warn)  # "%" is also one of the editor's own codes.


def written_forms(puzzle: Puzzle) -> Iterator[tuple[Puzzlink, Puzzle]]:
    """Each of the editor's genres that may hold a valid puzzle, with the puzzle as it would come back."""
    genre = puzzle.definition
    if not (forms := genre.puzzlink):
        raise UnwritableError(f"puzz.link has no {genre.name}")
    for form in forms:
        if not form.fits(puzzle.grid):
            raise UnwritableError(f"puzz.link has no {genre.name} of {puzzle.rows} by {puzzle.cols}")
        spelled = puzzle
        for part in form.parts:
            spelled = part.as_read(spelled)
        yield form, spelled


def write_puzzlink(form: Puzzlink, puzzle: Puzzle) -> str:
    """The link. It leaves out what the editor has no place for."""
    flags = "".join(flag.letters for flag in form.flags if flag.key and getattr(puzzle, flag.key) == flag.value)
    body = "".join(part.write(puzzle) for part in form.parts)
    # A final dot would be taken for the end of a sentence.
    ending = "" if body[-1:].isalnum() else "/"
    size = f"{puzzle.cols - form.margin}/{puzzle.rows - form.margin}"
    return f"{_SITE}{form.names[0]}/{flags and flags + '/'}{size}/{body}{ending}"


def _named(name: str, catalogue: Catalogue) -> Iterator[tuple[Genre, Puzzlink]]:
    """The genre of the same slug is tried first, which mostly spares loading the others."""
    for slug in (name, *catalogue):
        if genre := catalogue.get(slug):
            yield from ((genre, form) for form in genre.puzzlink or () if name in form.names)


def _known(name: str, catalogue: Catalogue) -> tuple[Genre, Puzzlink]:
    for found in _named(name, catalogue):
        return found
    raise UnknownGenreError(f"the link is of the genre {shown(name)}, which is not supported", name[:100])


def _begin(genre: Genre, form: Puzzlink, rows: int, cols: int) -> Decoding:
    grid = Grid(rows + form.margin, cols + form.margin)
    expect.size(grid.rows, grid.cols)
    if not form.fits(grid):
        raise InputError(f"puzz.link has no {genre.name} of {rows} by {cols}")
    return Decoding(grid, {"genre": genre.slug, "rows": grid.rows, "cols": grid.cols})


def _set_flags(link: Decoding, genre: Genre, form: Puzzlink, letters: str, variant: str | None) -> None:
    if variant or set(letters) - {letter for flag in form.flags for letter in flag.letters}:
        problem = f"the link is marked as a variant of {genre.name}, with other rules, which is not supported"
        raise UnknownGenreError(problem, f"{genre.name} (variant)")
    link.flags = letters
    for flag in form.flags:
        if flag.key and (value := flag.value if flag.letters in letters else flag.without) is not None:
            link.keys[flag.key] = value


def _read_address(query: str, catalogue: Catalogue, warn: _Warn) -> dict[str, Any] | None:
    address = _ADDRESS.fullmatch(query) or _ADDRESS.fullmatch(query.rstrip(PUNCTUATION))
    if not address:
        return None
    genre, form = _known(address["name"], catalogue)
    link = _begin(genre, form, int(address["rows"]), int(address["cols"]))
    _set_flags(link, genre, form, address["flags"] or "", address["variant"])
    if not address["body"]:
        raise InputError(f"the link is an empty {genre.name} grid")
    body = Body(address["body"])
    for part in form.parts:
        part.read(link, body)
    if not body.ended:
        warn(f"the end of the link, {shown(body.rest.strip('/'))}, is more than fits its grid, and is ignored")
    return link.keys


def _read_saved(saved: re.Match[str], catalogue: Catalogue) -> dict[str, Any]:
    """Only the clues are read. The solver's own work, which follows them, is not."""
    genre, form = _known(saved["name"], catalogue)
    body = Body(saved["lines"])
    rows = int(body.take("[0-9]{1,9}/")[:-1])
    link = _begin(genre, form, rows, rows if form.sides else int(body.take("[0-9]{1,9}/")[:-1]))
    margins = {side: depth for part in form.parts for side, depth in part.margins(link.grid).items()}
    file = SavedFile(body.rest.split("/"), link.grid, margins)
    for stage in Stage:
        if stage is Stage.ROOMS:
            flags = file.line() if re.fullmatch("[a-z_,]*", file.peek()) else ""
            _set_flags(link, genre, form, _SAVED_FLAGS.get(flags, flags), saved["variant"])
        for part in form.parts:
            if part.stage is stage:
                part.load(link, file)
    return link.keys
