"""How the rules of a genre or variant are put."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Wording:
    rules: str = ""
    """In our own words, for the manual, the sample booklet and links."""
    phrases: tuple[str, ...] = ()
    """Other ways in which booklets put them."""
    shaded: tuple[str, ...] = ()
    """The genre's own nouns for a cell that its solution marks with "#": "mine"."""
    unshaded: tuple[str, ...] = ()
    """And for any other cell: "sea"."""
