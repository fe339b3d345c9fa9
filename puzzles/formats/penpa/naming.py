"""The genre and variants that a board's title and tags name."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.catalogue import Catalogue
from puzzles.errors import InputError, UnknownGenreError, shown
from puzzles.formats.json import Warn
from puzzles.formats.penpa.board import PenpaBoard
from puzzles.genre import Genre

AS_DRAWN = "as drawn, unverified"
LETTERS_TAG = "alphabet"
"""Lets the editor take letters of either case."""

_NEUTRAL_TAGS = {"noconflict", "non-alphanumeric", "wordpuzzle", "puzzlehunt", "latin", LETTERS_TAG}
_OTHER_TAGS = {"classic": "sudoku", "irregular": "sudoku", "evenodd": "odd-even"}
_PLAIN_WORDS = re.compile(
    r"\d+(x\d+)?|[a-z]?\d+[a-z]?|the|an?|my|no|nr|puzzle|example|classic|standard|regular|daily|mini|small|large|big|giant"
    r"|very|easy|medium|hard|expert|tricky|warm|up|warmup|practice|round|day|part|points?|pts"
)
"""Those that may stand beside a genre's name without making it another puzzle."""
_ASIDES = re.compile(rf'(?i)\({AS_DRAWN}\)|^\s*[A-Z]?\.?[\d.-]*\d\.?\s|"[^"]*"|“[^”]*”')
"""A number before the name, and a nickname in quotes."""
_AUTHOR = re.compile(r"(?i)\sby\s(?!.*\sby\s)[^()[\]]*")
_LONGEST_TITLE = 300
_MOST_WORDS = 20


class TitleNames(NamedTuple):
    slug: str | None
    variants: tuple[str, ...] = ()
    strange: tuple[str, ...] = ()
    """The words that are left."""


def title_of(genre: Genre, label: str | None) -> str:
    variants = ", ".join(variant.name for variant in genre.variants)
    name = f"{genre.name} ({variants})" if variants else genre.name
    return name if not label else f"{label}. {name}" if re.fullmatch(r"[A-Z]?[\d.-]*\d", label) else f'{name} "{label}"'


def naming_of(board: PenpaBoard, asked: str | None, catalogue: Catalogue, warn: Warn) -> TitleNames:
    """The title outranks the tags, which the editor adds by itself and keeps when the puzzle is changed."""
    titled, tagged = _titled(board.title, catalogue), _tagged(board.tags, catalogue)
    if "genre" in board.extras:
        titled = TitleNames(catalogue.known(str(board.extras["genre"])).slug, titled.variants)
    if asked:
        if titled.slug == asked and titled.strange:
            warn(f"the link's title, {shown(board.title)}, may name a variant; only the rules of {asked} are used")
        named = titled if titled.slug else tagged
        return TitleNames(asked, named.variants if named.slug == asked else ())
    if titled.slug and titled.strange:
        cure = f"if the usual rules hold, give --genre {titled.slug}"
        problem = f"the link's title, {shown(board.title)}, names a variant that is not supported"
        raise UnknownGenreError(f"{problem}; {cure}", board.title)
    if titled.slug:
        return titled
    if tagged.slug and not tagged.strange:
        return TitleNames(tagged.slug, tuple(sorted({*tagged.variants, *titled.variants})))
    raise InputError("the Penpa+ link does not name one known genre; give it with --genre")


def _titled(title: str, catalogue: Catalogue) -> TitleNames:
    """What follows "by" is an author, unless it belongs to a name such as "Paint by Numbers"."""
    title = _ASIDES.sub(" ", title[:_LONGEST_TITLE])
    whole = _named_in(title, catalogue)
    return whole if whole.slug and not whole.strange else _named_in(_AUTHOR.sub(" ", title), catalogue)


def _named_in(title: str, catalogue: Catalogue) -> TitleNames:
    """Of all the ways to find a genre's name among its words, the one that leaves the fewest unexplained."""
    words = re.findall(r"[^\W_]+", title.casefold())[:_MOST_WORDS]
    namings = [
        _beside(genre.slug, [words[:start], words[end:]], catalogue)
        for start, end in _spans(len(words))
        if (genre := catalogue.named(" ".join(words[start:end])))
    ]
    fitting = (naming for naming in namings if _is_sensible(naming, catalogue))
    return min(fitting, key=lambda naming: len(naming.strange), default=None) or (
        namings[0] if namings else _beside(None, [words], catalogue)
    )


def _spans(count: int) -> Iterator[tuple[int, int]]:
    """The longest first."""
    return ((start, start + length) for length in range(count, 0, -1) for start in range(count - length + 1))


def _beside(slug: str | None, phrases: Sequence[list[str]], catalogue: Catalogue) -> TitleNames:
    variants, strange = set(), []
    for words in phrases:
        while words:
            named = ((end, catalogue.variant_named(" ".join(words[:end]))) for end in range(len(words), 0, -1))
            end, variant = next((each for each in named if each[1]), (1, None))
            if variant:
                variants.add(variant.slug)
            elif not _PLAIN_WORDS.fullmatch(words[0]):
                strange.append(words[0])
            words = words[end:]
    return TitleNames(slug, tuple(sorted(variants)), tuple(strange))


def _is_sensible(naming: TitleNames, catalogue: Catalogue) -> bool:
    try:
        catalogue.definition(naming.slug or "", naming.variants)
    except InputError:
        return False
    return True


def _tagged(tags: Sequence[str], catalogue: Catalogue) -> TitleNames:
    """A tag may give several names: "slant (gokigen)"."""
    slugs, variants, strange = set(), set(), []
    for tag in (_OTHER_TAGS.get(tag, tag) for tag in tags[:_MOST_WORDS] if tag not in _NEUTRAL_TAGS):
        names = [tag, *re.split(r"[()/]", tag)[:_MOST_WORDS]]
        own = (genre for genre in catalogue.values() if genre.penpa_tag == tag)
        if genre := next(filter(None, map(catalogue.named, names)), None) or next(own, None):
            slugs.add(genre.slug)
        elif variant := catalogue.variant_named(tag):
            variants.add(variant.slug)
        else:
            strange.append(tag)
    return TitleNames(slugs.pop() if len(slugs) == 1 else None, tuple(sorted(variants)), tuple(strange))
