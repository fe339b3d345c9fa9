"""A user's own genre file. It is code, so it is loaded only when it is named."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from types import ModuleType
from typing import NamedTuple

from puzzles.errors import InputError, PuzzlelensError
from puzzles.genre import Genre
from puzzles.wording import Wording

FAMILY = "added"
MAX_BYTES = 2**20


class GenreFile(NamedTuple):
    path: str
    source: bytes
    """Read once, so that every process runs the same code."""

    @classmethod
    def at(cls, path: str) -> GenreFile:
        try:
            with open(path, "rb") as stream:
                source = stream.read(MAX_BYTES + 1)
        except (OSError, ValueError) as error:
            raise InputError(f"{path}: the genre file cannot be read: {getattr(error, 'strerror', error)}") from None
        if len(source) > MAX_BYTES:
            raise InputError(f"{path}: a genre file may have at most {MAX_BYTES // 2**20} MB")
        return cls(path, source)

    def load(self) -> Genre:
        module = ModuleType(f"genre_file_{abs(hash(self))}")
        sys.modules[module.__name__] = module  # dataclasses look their module up
        try:
            exec(compile(self.source, self.path, "exec"), module.__dict__)
        except (Exception, SystemExit) as error:
            raise self.mistake(error) from None
        genre = getattr(module, "GENRE", None)
        if not isinstance(genre, Genre):
            raise self.fault("it does not end in GENRE = Genre(...)")
        if not isinstance(genre.slug, str) or not re.fullmatch("[a-z][a-z0-9-]*", genre.slug):
            raise self.fault("a slug has only small letters, digits and hyphens")
        if not callable(genre.rules):
            raise self.fault("its Genre has no `rules` function")
        if problem := _flaw(genre):
            raise self.fault(problem)
        return replace(genre, family=FAMILY, file=self)

    def fault(self, problem: str, line: int | None = None) -> InputError:
        return InputError(f"{self.path}{f', line {line}' if line else ''}: {problem}")

    def mistake(self, error: BaseException) -> InputError:
        """What the file's code raised, with the last of its lines that ran."""
        import traceback

        if isinstance(error, SyntaxError):
            return self.fault(error.msg, error.lineno)
        lines = [
            line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == self.path
        ]
        return self.fault(f"{type(error).__name__}: {error}{_suggestion(error)}", lines[-1] if lines else None)


def _flaw(genre: Genre) -> str | None:
    """What is wrong with a declaration, where that would otherwise show far from the file."""
    from puzzles.clues.kind import CellKind, Layer, OutsideKind
    from puzzles.keys import suits

    lists = {
        "cells": (CellKind, "kinds of clue in cells, such as (clues.NUMBER,)"),
        "needs": (Layer, "layers, such as (clues.REGIONS,)"),
        "allows": (Layer, "layers, such as (clues.WALLS,)"),
        "aliases": (str, "names"),
    }
    for name, (kind, what) in lists.items():
        if not isinstance(items := getattr(genre, name), tuple) or not all(isinstance(one, kind) for one in items):
            return f"`{name}` has to be a tuple of {what}"
    tests = {
        "its name has to be a text": isinstance(genre.name, str),
        "`outside` has to be a kind of clue such as clues.COUNTS": isinstance(genre.outside, OutsideKind | None),
        '`wording` has to be Wording("the rules")': isinstance(genre.wording, Wording),
        "`check` has to be a function": genre.check is None or callable(genre.check),
    }
    failed = next((problem for problem, passed in tests.items() if not passed), None)
    return failed or (None if suits(genre.key, genre) else "`key` is no answer key for its kind of solution")


def _suggestion(error: BaseException) -> str:
    """The name that a misspelt one is nearest to."""
    import difflib
    import traceback

    if not isinstance(error, NameError | AttributeError) or not error.name:
        return ""
    *_, (frame, _line) = traceback.walk_tb(error.__traceback__)
    names = dir(error.obj) if isinstance(error, AttributeError) else [*frame.f_globals, *frame.f_locals]
    return "".join(f"; did you mean {name}?" for name in difflib.get_close_matches(error.name, names, n=1))


@contextmanager
def blamed_on_its_file(genre: Genre) -> Iterator[None]:
    """Around the rules or the checker of a genre. If it is a user's, what goes wrong is a mistake in their file."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if genre.file is None or isinstance(error, PuzzlelensError | MemoryError):
            raise
        raise genre.file.mistake(error) from None
