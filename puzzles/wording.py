"""How the rules of a genre or variant are put."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Wording:
    rules: str = ""
    """In our own words, for the manual, the sample booklet and links."""
    phrases: tuple[str, ...] = ()
    """Other ways in which booklets put them."""
