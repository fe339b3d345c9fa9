"""Tells the two kinds of link apart, and makes sure that a link says all that its puzzle does."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from puzzles import clues
from puzzles.addresses import describe
from puzzles.canonical import canonical, clues_only
from puzzles.catalogue import CATALOGUE, Catalogue
from puzzles.errors import InputError, MalformedPuzzleError, UnwritableError
from puzzles.formats.json import Warn, puzzle_from_json
from puzzles.formats.penpa.board import LinkDetails
from puzzles.formats.puzzlink.address import read_puzzlink, write_puzzlink, written_forms
from puzzles.limits import MAX_LINK_BYTES
from puzzles.puzzle import KEY_NAMES, Puzzle
from puzzles.validate import validate

_LOST = {
    "cells": "all the clues in the cells",
    "regions": "these regions",
    "dots": "the letters of the dots",
    "key": "the kind of answer key",
}


def read_link(
    link: str,
    genre: str | None,
    warn: Warn,
    catalogue: Catalogue = CATALOGUE,
    variants: Sequence[str] = (),
    given: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """The JSON keys of the puzzle in a link. Penpa+ draws marks and knows no rules, so it needs what the user says."""
    if len(link) > MAX_LINK_BYTES:
        raise InputError(f"the link is longer than the limit of {MAX_LINK_BYTES // 2**20} MB")
    link = link.replace("&amp;", "&")
    if payload := re.search(r"[?#&]p=(?!http)([^&#]*)", link):
        from puzzles.formats.penpa.puzzle_links import read_penpa

        return read_penpa(payload[1], genre, variants, given or {}, catalogue, warn)
    first = link.split()[0]
    if keys := read_puzzlink(link[first.rfind("?", 0, len(first) - 1) + 1 :], catalogue, warn):
        return _without_stray_borders(keys, catalogue, warn)
    raise InputError(
        "this is not a puzz.link or Penpa+ link with a puzzle in it; nothing is fetched, so open a shortened link "
        "in a browser and copy its full address"
    )


def write_link(puzzle: Puzzle, to: str, warn: Warn, details: LinkDetails) -> str:
    """The link, read back before it is given out. A lost clue is an error; a lost part of the answer key, a warning."""
    try:
        validate(puzzle)
    except MalformedPuzzleError as error:
        raise UnwritableError(f"no link can be made of a malformed puzzle ({error}); try --to text") from None
    try:
        if to == "penpa":
            from puzzles.formats.penpa.puzzle_links import write_penpa

            return _checked(write_penpa(puzzle, details), puzzle, "Penpa+", warn)
        return _puzzlink(puzzle, warn)
    except UnwritableError as error:
        raise UnwritableError(f"{error}; try {'--to penpa or ' if to == 'puzzlink' else ''}--to text") from None


def _puzzlink(puzzle: Puzzle, warn: Warn) -> str:
    """In the first of the editor's genres that holds the whole puzzle."""
    refusals = []
    for form, spelled in written_forms(puzzle):
        try:
            return _checked(write_puzzlink(form, spelled), spelled, "puzz.link", warn)
        except UnwritableError as error:
            refusals.append(error)
    raise refusals[0]


def _checked(link: str, puzzle: Puzzle, editor: str, warn: Warn) -> str:
    try:
        back = puzzle_from_json(
            read_link(link, puzzle.genre, lambda message: None, puzzle.catalogue), catalogue=puzzle.catalogue
        )
    except InputError as error:
        raise UnwritableError(f"a {editor} link cannot hold this puzzle ({error})") from None
    if lost := _differing(clues_only(puzzle), clues_only(back)):
        raise UnwritableError(f"a {editor} link of this genre cannot hold {lost}")
    if lost := _differing(puzzle, back):
        warn(f"the {editor} link leaves out {lost}, which only the answer string needs")
    return link


def _without_stray_borders(keys: dict[str, Any], catalogue: Catalogue, warn: Warn) -> dict[str, Any]:
    """A border inside a region means nothing, unless the genre has walls. It may be a slip, so it is named."""
    if "regions" in keys and clues.WALLS not in catalogue[keys["genre"]].layers:
        for border in keys.pop("walls"):
            warn(f"{describe(('border', *border))} parts no two regions, and is ignored")
    return keys


def _differing(puzzle: Puzzle, back: Puzzle) -> str:
    first, second = canonical(puzzle), canonical(back)
    keys = [key for key in KEY_NAMES if getattr(first, key) != getattr(second, key)]
    return " and ".join(_LOST.get(key) or describe((key,)) for key in keys)
