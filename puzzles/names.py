"""Finds a genre by any of its names."""

from __future__ import annotations

import difflib
import unicodedata

from puzzles.catalogue import GENRES
from puzzles.errors import UnknownGenreError, shown
from puzzles.genre import Genre


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


_BY_NAME = {_folded(name): genre for genre in GENRES.values() for name in (genre.slug, genre.name, *genre.aliases)}


def genre_named(name: str) -> Genre | None:
    """The genre with this slug, name or alias. Case, spaces and punctuation do not count."""
    return _BY_NAME.get(_folded(name))


def known_genre(name: str) -> Genre:
    """Like `genre_named`, but an unknown name is an error that suggests the nearest known one."""
    if genre := genre_named(name):
        return genre
    near = difflib.get_close_matches(_folded(name[:100]), _BY_NAME, n=1, cutoff=0.75)
    hint = f"did you mean {_BY_NAME[near[0]].slug}?" if near else "`puzzlelens genres` lists them"
    raise UnknownGenreError(f"genre: {shown(name)} is not a known genre; {hint}", name[:100])
