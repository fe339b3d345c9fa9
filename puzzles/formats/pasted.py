"""Finds the links in what people paste: with or without a scheme or a site, alone or in a sentence."""

from __future__ import annotations

import re

from puzzles.catalogue import CATALOGUE, Catalogue

_SITE = re.compile(r"\s*<?(https?://|(www\.)?(puzz\.link|pzv\.jp|\w{1,40}\.github\.io)/)", re.IGNORECASE)
_SLASH = "(?:/|%2[fF])"
_SAVED_FILE = r"(?:v:[^/\s]{0,40}/)?pzprv3[./%]"
_QUERY = rf"{_SAVED_FILE}|[a-z][\w-]{{1,40}}(?:{_SLASH}[a-z:]{{1,40}}){{0,2}}(?:{_SLASH}[0-9]{{1,9}}){{2}}"
_BARE = re.compile(rf"\s*\??(?:{_QUERY})")
_PUZZLE_LINK = re.compile(rf"\?(?:\w{{1,40}}=\w{{1,40}}&){{0,9}}(?:{_QUERY})|[?#&]p=[\w+/%]{{20}}")
_WORD = re.compile(r"""[^\s<>"'`()\[\]“”‘’]+""")


def is_link(text: str, catalogue: Catalogue = CATALOGUE) -> bool:
    """Whether this is a web address or has a puzzle's link in it, as opposed to being a file's name."""
    return bool(links_in(text, catalogue))


def begins_with_link(line: str) -> bool:
    return bool(_SITE.match(line))


def links_in(line: str, catalogue: Catalogue = CATALOGUE) -> list[str]:
    """The links of one line. In a sentence, only those count that hold a puzzle."""
    whole = line.strip().strip("<>")
    if _BARE.match(line):
        from puzzles.formats.puzzlink.address import is_address

        # A path such as scans/2024/01/a.pdf has this form too.
        if "pzprv3" in whole or is_address(whole.split()[0].removeprefix("?"), catalogue):
            return [whole]
    if not _PUZZLE_LINK.search(line):
        return [whole] if begins_with_link(line) else []
    words = [found for found in _WORD.finditer(line) if _PUZZLE_LINK.search(found[0])]
    if len(words) == 1 and (begins_with_link(line) or "pzprv3" in line):
        return [line[words[0].start() :].strip().strip("<>")] if _has_spaces(words[0][0], line) else [words[0][0]]
    return list(dict.fromkeys(found[0] for found in words))


def _has_spaces(first_word: str, line: str) -> bool:
    """A saved file has spaces, and so has a Penpa+ link whose plus signs a program has replaced."""
    return "%20" not in line if "pzprv3" in first_word else bool(re.search("[?#&]p=", first_word))
