"""The genres and variants, laid out for a person or as JSON."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from puzzlelens.cli.console import plain
from puzzlelens.cli.listing import aligned
from puzzlelens.results import FORMAT
from puzzles.catalogue import Catalogue
from puzzles.genre import Genre, Variant

MOST_WITH_RULES = 3
"""A search that finds no more than this shows their rules too."""

RULES_WIDTH = 100


def matching(catalogue: Catalogue, words: Sequence[str]) -> tuple[list[Genre], list[Variant]]:
    """Those whose names or family have all the words; or if there are none, those whose rules have them."""
    wanted = " ".join(words).casefold().replace("-", " ").split()

    def fits(one: Genre | Variant, *more: str) -> bool:
        text = " ".join((one.slug, one.name, *one.aliases, _family(one), *more)).casefold()
        return all(word in text for word in wanted)

    known: list[Genre | Variant] = [*catalogue.values(), *catalogue.variants.values()]
    found = [one for one in known if fits(one)] or [one for one in known if fits(one, one.wording.rules)]
    return [one for one in found if isinstance(one, Genre)], [one for one in found if isinstance(one, Variant)]


def genre_lines(genres: Sequence[Genre], variants: Sequence[Variant]) -> Iterator[str]:
    listed: list[Genre | Variant] = [*genres, *variants]
    rows = zip(listed, aligned([(one.slug, one.name, ", ".join(one.aliases)) for one in listed]), strict=True)
    for index, (family, group) in enumerate(groupby(rows, lambda row: _family(row[0]))):
        yield "\n" * bool(index) + family.capitalize() + ":"
        for one, row in group:
            yield "  " + "".join(row).rstrip()
            if len(listed) <= MOST_WITH_RULES:
                yield from (f"    {line}" for line in textwrap.wrap(plain(one.wording.rules), RULES_WIDTH))


def genres_json(catalogue: Catalogue, genres: Sequence[Genre], variants: Sequence[Variant]) -> dict[str, Any]:
    def named(one: Genre | Variant) -> dict[str, Any]:
        return {"slug": one.slug, "name": one.name, "aliases": one.aliases, "rules": one.wording.rules}

    return {
        "format": FORMAT,
        "genres": [named(genre) | {"family": genre.family} for genre in genres],
        "variants": [
            named(variant) | {"genres": [slug for slug, genre in catalogue.items() if not variant.objection(genre)]}
            for variant in variants
        ],
    }


def _family(one: Genre | Variant) -> str:
    return one.family if isinstance(one, Genre) else "variants"
