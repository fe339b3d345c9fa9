"""Tells the two kinds of link apart, and makes sure that a link says all that its puzzle does."""

from __future__ import annotations

import re
from typing import Any

from puzzles import clues
from puzzles.addresses import describe
from puzzles.canonical import canonical, clues_only
from puzzles.catalogue import CATALOGUE
from puzzles.errors import InputError, MalformedPuzzleError, UnwritableError
from puzzles.formats.json import Warn, puzzle_from_json
from puzzles.formats.links.penpa_read import read_penpa
from puzzles.formats.links.penpa_write import write_penpa
from puzzles.formats.links.puzzlink import read_puzzlink, write_puzzlink
from puzzles.limits import MAX_LINK_BYTES
from puzzles.puzzle import KEY_NAMES, Puzzle
from puzzles.validate import validate

_EDITORS = {"puzzlink": ("puzz.link", write_puzzlink), "penpa": ("Penpa+", write_penpa)}
_LOST = {
    "cells": "all the clues in the cells",
    "regions": "these regions",
    "dots": "the letters of the dots",
    "key": "the kind of answer key",
}


def read_link(link: str, genre: str | None, warn: Warn) -> dict[str, Any]:
    """The JSON keys of the puzzle in a link. `genre` is for Penpa+, which draws marks and knows no rules."""
    if len(link) > MAX_LINK_BYTES:
        raise InputError(f"the link is longer than the limit of {MAX_LINK_BYTES // 2**20} MB")
    link = link.replace("&amp;", "&")
    if payload := re.search(r"[?#&]p=(?!http)([^&#]*)", link):
        return _without_stray_borders(read_penpa(payload[1], genre, warn), warn)
    if keys := read_puzzlink(link.split()[0].rpartition("?")[2], warn):
        return _without_stray_borders(keys, warn)
    raise InputError(
        "this is not a puzz.link or Penpa+ link with a puzzle in it; nothing is fetched, so open a shortened link "
        "in a browser and copy its full address"
    )


def write_link(puzzle: Puzzle, to: str, warn: Warn) -> str:
    """The link, read back before it is given out. A lost clue is an error; a lost part of the answer key, a warning."""
    editor, write = _EDITORS[to]
    other = "; try --to penpa or --to text" if to == "puzzlink" else "; try --to text"
    try:
        validate(puzzle)
    except MalformedPuzzleError as error:
        raise UnwritableError(f"no link can be made of a malformed puzzle ({error}); try --to text") from None
    try:
        link = write(puzzle)
        back = puzzle_from_json(read_link(link, puzzle.genre, lambda message: None))
    except UnwritableError as error:
        raise UnwritableError(f"{error}{other}") from None
    except InputError as error:
        raise UnwritableError(f"a {editor} link cannot hold this puzzle ({error}){other}") from None
    if lost := _differing(clues_only(puzzle), clues_only(back)):
        raise UnwritableError(f"a {editor} link of this genre cannot hold {lost}{other}")
    if lost := _differing(puzzle, back):
        warn(f"the {editor} link leaves out {lost}, which only the answer string needs")
    return link


def _without_stray_borders(keys: dict[str, Any], warn: Warn) -> dict[str, Any]:
    """A border inside a region means nothing, unless the genre has walls. It may be a slip, so it is named."""
    if "regions" in keys and clues.WALLS not in CATALOGUE[keys["genre"]].layers:
        for border in keys.pop("walls"):
            warn(f"{describe(('border', *border))} parts no two regions, and is ignored")
    return keys


def _differing(puzzle: Puzzle, back: Puzzle) -> str:
    first, second = canonical(puzzle), canonical(back)
    keys = [key for key in KEY_NAMES if getattr(first, key) != getattr(second, key)]
    return " and ".join(_LOST.get(key) or describe((key,)) for key in keys)
