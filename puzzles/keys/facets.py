"""Which keys make sense for a genre."""

from __future__ import annotations

from puzzles.genre import Genre
from puzzles.keys.language import CLASSES, NAMES, UNKNOWN, BadKeyError, Key, alternatives

WRITTEN = ("numbers", "letters", "signs")
"""The facets of a solution that has something written in its cells."""

_NEEDS: dict[str, tuple[str, ...]] = {
    "shapes": ("shapes",),
    "dot-letters": ("dots",),
    "sources": ("rays",),
    "paths": ("paths",),
    "bridges": ("bridges",),
    "sizes": ("regions", "shading"),
    "once": ("regions", "shading"),
    "by-region": ("regions",),
    **dict.fromkeys(("shaded", "unshaded", "by-shading"), ("shading",)),
    **dict.fromkeys(("odd", "even"), ("numbers",)),
    **dict.fromkeys(("blank", "filled", "missing"), WRITTEN),
    **dict.fromkeys(("segments", "around-loop", "loop", "unused", "turn", "straight"), ("loop",)),
    **dict.fromkeys(("end", "horizontal", "vertical"), ("loop",)),
}
"""For a word, the facets of which the solution must have one."""


def check_suits(key: Key, genre: Genre) -> None:
    """Raises BadKeyError for a key that asks for something that the genre's solutions do not have."""
    has = set(genre.solution.facets)
    kinds = [*key.only, *key.skip, *(kind for kind, _ in key.symbols)]
    for word in (key.items, key.split, *key.places, *key.flags, *kinds):
        if isinstance(word, str) and word in _NEEDS and has.isdisjoint(_NEEDS[word]):
            raise BadKeyError(f"`{word}` means nothing in {genre.name}")
    if key.items == "cells" and has.isdisjoint(WRITTEN) and not key.symbols and key.pick != "count":
        raise BadKeyError(
            f"the cells of {genre.name} hold nothing to copy: give symbols, as in `cells shaded=O other=X`"
        )
    adds_up = key.pick in ("sum", "product", "longest", "shortest")
    if adds_up and key.items in ("cells", "shapes", "dot-letters") and "numbers" not in has:
        raise BadKeyError(f"the cells of {genre.name} hold no numbers for `{key.pick}`")
    if any(kind not in CLASSES for kind in kinds) and has.isdisjoint({*WRITTEN, "loop", "halves", "rays"}):
        raise BadKeyError(f"the cells of {genre.name} are told apart by class, as in `shaded`, and not by value")


def suits(text: str, genre: Genre) -> bool:
    """Whether a text is a key that makes sense for a genre."""
    try:
        for key in alternatives(text) if text != UNKNOWN else ():
            check_suits(key, genre)
    except BadKeyError:
        return False
    return True


def suited_names(genre: Genre) -> list[str]:
    """The named keys that suit a genre."""
    return [name for name in NAMES if suits(name, genre)]
