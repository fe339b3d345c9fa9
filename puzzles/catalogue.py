"""The genres and variants that are known. They are found by their files, and loaded when first asked for."""

from __future__ import annotations

import difflib
import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from importlib import import_module
from typing import Any, TypeVar

from puzzles.errors import MalformedPuzzleError, UnknownGenreError, shown
from puzzles.genre import Genre, Variant
from puzzles.genre_file import GenreFile

_GENRES, _VARIANTS = "solvers.genres", "solvers.variants"
_ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_LONGEST_NAME = 100

_Named = TypeVar("_Named", Genre, Variant)


class Catalogue(Mapping[str, Genre]):
    """Our own genres and those of a user's files, by slug. It can be passed to another process."""

    def __init__(self, files: tuple[GenreFile, ...] = ()) -> None:
        self._files = files
        self._genres: dict[str, Genre] = {}
        self._definitions: dict[tuple[str, tuple[str, ...]], Genre] = {}
        for file in files:
            genre = file.load()
            for name in _names(genre):
                if rival := CATALOGUE.named(name) or _by_name(self._genres.values()).get(_folded(name)):
                    raise file.fault(f"{shown(name)} is already a name of {rival.name}; choose another")
            self._genres[genre.slug] = genre
        self._added = tuple(self._genres)

    def __reduce__(self) -> tuple[Any, ...]:
        return _loaded, (self._files,)

    def __hash__(self) -> int:
        return hash(self._files)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Catalogue) and self._files == other._files

    def __getitem__(self, slug: str) -> Genre:
        if slug not in self._genres:
            self._genres[slug] = _own_genre(slug)
        return self._genres[slug]

    def __iter__(self) -> Iterator[str]:
        return iter((*_genre_modules(), *self._added))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @cached_property
    def variants(self) -> dict[str, Variant]:
        return {slug: import_module(module).VARIANT for slug, module in _modules(_VARIANTS).items()}

    def definition(self, slug: str, variants: tuple[str, ...] = ()) -> Genre:
        """A genre with some variants applied. One that makes no sense for it is refused with the reason."""
        if not variants:
            return self[slug]
        if (slug, variants) not in self._definitions:
            genre = self[slug]
            for variant in map(self.known_variant, variants):
                if reason := variant.objection(genre):
                    problem = f"{variant.slug} makes no sense for {genre.name}: {reason}"
                    raise MalformedPuzzleError(f"variants: {problem}", ("variants",))
                genre = variant.applied_to(genre)
            self._definitions[slug, variants] = genre
        return self._definitions[slug, variants]

    def named(self, name: str) -> Genre | None:
        """The genre with this slug, name or alias. Case, spaces and punctuation do not count."""
        return self.get(name) or (self._genres_by_name.get(_folded(name)) if name else None)

    def variant_named(self, name: str) -> Variant | None:
        return self._variants_by_name.get(_folded(name))

    def known(self, name: str) -> Genre:
        """Like `named`, but an unknown name is an error that suggests the nearest known one."""
        return self.named(name) or _refuse(name, "genre", self._genres_by_name)

    def known_variant(self, name: str) -> Variant:
        return self.variant_named(name) or _refuse(name, "variant", self._variants_by_name)

    @cached_property
    def _genres_by_name(self) -> dict[str, Genre]:
        return _by_name(self.values())

    @cached_property
    def _variants_by_name(self) -> dict[str, Variant]:
        return _by_name(self.variants.values())


CATALOGUE = Catalogue()
"""Our own genres alone."""


def catalogue_with(paths: Iterable[str]) -> Catalogue:
    """Our own genres and those that some files define. The files are run as code."""
    return _loaded(tuple(dict.fromkeys(map(GenreFile.at, paths))))


@lru_cache(maxsize=16)
def _loaded(files: tuple[GenreFile, ...]) -> Catalogue:
    return Catalogue(files) if files else CATALOGUE


def _modules(package: str) -> dict[str, str]:
    """The modules of a package by their slugs, without those whose name starts with an underscore."""
    folder = os.path.join(_ROOT, *package.split("."))
    names = sorted(name[:-3] for name in os.listdir(folder) if name.endswith(".py")) if os.path.isdir(folder) else []
    return {name.replace("_", "-"): f"{package}.{name}" for name in names if name[0].isalpha()}


@cache
def _genre_modules() -> dict[str, str]:
    families = sorted(name for name in os.listdir(os.path.join(_ROOT, *_GENRES.split("."))) if name.isalpha())
    return {slug: module for family in families for slug, module in _modules(f"{_GENRES}.{family}").items()}


def _own_genre(slug: str) -> Genre:
    module = _genre_modules()[slug]
    genre: Genre = import_module(module).GENRE
    return replace(genre, family=module.split(".")[-2])


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def _names(named: Genre | Variant) -> tuple[str, ...]:
    return named.slug, named.name, *named.aliases


def _by_name(items: Iterable[_Named]) -> dict[str, _Named]:
    return {_folded(name): item for item in items for name in _names(item)}


def _refuse(name: str, what: str, known: Mapping[str, _Named]) -> _Named:
    name = name[:_LONGEST_NAME]
    near = difflib.get_close_matches(_folded(name), known, n=1, cutoff=0.75)
    hint = f"did you mean {known[near[0]].slug}?" if near else "`puzzlelens genres` lists them"
    raise UnknownGenreError(f"{what}: {shown(name)} is not a known {what}; {hint}", name)
