"""Cuts a text file into its puzzles, and each puzzle into its named fields, keeping every piece's place."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from puzzles import clues
from puzzles.catalogue import CATALOGUE, Catalogue
from puzzles.formats.origin import Origin
from puzzles.formats.pasted import begins_with_link, links_in
from puzzles.formats.text.tokens import Field, Token
from puzzles.genre import Genre
from puzzles.puzzle import KEY_NAMES

_OTHER_NAMES = {
    "grid": "cells",
    "signs": "less",
    "columns": "cols",
    "version": "format",
    "ships": "fleet",
    "boxes": "regions",
    "mines": "total",
    "variant": "variants",
    "range": "numbers",
    "number": "label",
    "marked": "markers",
}
FIELDS = frozenset({*KEY_NAMES, *Origin._fields, "format", "size", "clues"})
_OPENING_FIELDS = frozenset({*Origin._fields, "format", "genre"})
_ONE_LINE_FIELDS = frozenset(
    {*_OPENING_FIELDS, "size", "rows", "cols", "stars", "total", "letters", "all_given", "key"}
    | {"variants", "strict", "stitches"}
    | {"top", "bottom", "left", "right"}
)

_FIELD = re.compile(r"\s*([A-Za-z][A-Za-z_\s-]{2,30}?)\s*[:：]")
_SIZE = re.compile(r"[(,-]?\s*([0-9]{1,9}\s*[xX×*]\s*[0-9]{1,9})\)?$")
_ONE_LINE_GRID = re.compile(r"(?:[0-9a-f]{1,40}[\s,;]+)?([0-9._]{81})(?:[\s,;]+\S{1,40}){0,3}")
"""Collections put a number or checksum before it, and a rating after it."""
_FRAME = re.compile(r"\s*[*+][-+]{3,}[*+]\s*")
_WORD = re.compile(r"(?!\b[NESW]{2,8}\b)(?<![^\W\d_])[^\W\d_]{2}")
"""The start of a word. The exits of a line, such as ES, are none."""
_LONGEST_HEADING = 100


@dataclass
class Draft:
    """The text of one puzzle: a link, or fields by the names of the JSON keys."""

    line: int
    link: str | None = None
    fields: dict[str, Field] = field(default_factory=dict)
    repeated: list[Token] = field(default_factory=list)
    tab_rows: list[Token] = field(default_factory=list)
    """Lines of nothing but tabs, which are empty rows if the grid came from a spreadsheet."""

    @property
    def has_clues(self) -> bool:
        return bool(self.link) or any(
            name not in (*Origin._fields, "format") and name in FIELDS for name in self.fields
        )

    def text(self, name: str) -> str:
        return " ".join(line.text for line in self.fields[name].filled) if name in self.fields else ""


def scan(text: str, catalogue: Catalogue = CATALOGUE) -> Iterator[Draft]:
    """The puzzles of a text, in order."""
    scanner = _Scanner(catalogue)
    for number, line in enumerate(text.split("\n"), 1):
        scanner.feed(Token(line, number))
    scanner.flush()
    return (draft for draft in scanner.drafts if draft.has_clues or len(scanner.drafts) == 1)


class _Scanner:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.drafts = [Draft(1)]
        self._open = "cells"
        self._after_blank = False
        self._held: Token | None = None  # a title if a puzzle starts next, and otherwise data

    @property
    def _draft(self) -> Draft:
        return self.drafts[-1]

    @property
    def _genre(self) -> Genre | None:
        return self._catalogue.named(self._draft.text("genre"))

    def feed(self, line: Token) -> None:
        if links := self._links(line):
            for link in links:
                self._start(line)
                self._draft.link = link
            return
        line, was_blank = self._without_comment(line), not line.text.strip()
        if line.text.strip():
            self._read(line)
        elif was_blank and "\t" in line.text and self._open == "cells":
            self._draft.tab_rows.append(line)
        self._after_blank = was_blank or (self._after_blank and not line.text.strip())

    def _links(self, line: Token) -> list[str]:
        """A link in a comment, or in a field of a typed puzzle, only says where that is from."""
        if begins_with_link(line.text):
            return links_in(line.text, self._catalogue)
        if "/" not in line.text and "%" not in line.text:
            return []
        named = _FIELD.match(line.text)
        if named and (named[1].lower() in FIELDS or (self._draft.has_clues and not self._draft.link)):
            return []
        return (
            []
            if line.text.lstrip().startswith(("#", "//"))
            else links_in(re.split(r"\s(?://|# )", line.text)[0], self._catalogue)
        )

    def flush(self) -> None:
        if self._held:
            held, self._held = self._held, None
            self._data(held)

    def _read(self, line: Token) -> None:
        bare = line.stripped()
        named = _FIELD.match(line.text)
        name = re.sub(r"[\s-]+", "_", named[1].lower()) if named else ""
        name = _OTHER_NAMES.get(name, name)
        if named and (name in FIELDS or self._draft.fields):
            self._field(name, line.part(*named.span(1)), line.part(named.end()))
        elif self._heading(bare):
            pass
        elif (packed := _ONE_LINE_GRID.fullmatch(bare.text)) and (not (genre := self._genre) or genre.square):
            if ("cells" in self._draft.fields and self._draft.fields["cells"].filled) or self._draft.link:
                self._start(line)
            self._open = "cells"
            self._data(bare.part(*packed.span(1)))
        else:
            self.flush()
            if self._is_prose(bare.text) and (self._after_blank or self._draft.link):
                self._held = line
            else:
                self._data(line)

    def _field(self, name: str, head: Token, rest: Token) -> None:
        if self._begins_puzzle(name):
            self._start(head)
        self.flush()
        if name in self._draft.fields and name not in _OPENING_FIELDS:
            self._draft.repeated.append(head)
        if not self._draft.fields:
            self._draft.line = head.line
        self._draft.fields[name] = Field(head, [rest] if rest.text.strip() else [])
        closed = rest.text.strip() and (name in _ONE_LINE_FIELDS or name not in FIELDS)
        self._open = "cells" if closed else name

    def _begins_puzzle(self, name: str) -> bool:
        """A puzzle's genre, version and title may come in any order, but once each and before its clues."""
        fields = self._draft.fields
        if self._draft.link or name not in _OPENING_FIELDS:
            return bool(self._draft.link)
        under_way = "genre" in fields and not fields.keys() <= _OPENING_FIELDS
        return name in fields or (under_way and (self._after_blank or name == "format"))

    def _heading(self, line: Token) -> bool:
        """Takes a line such as "3. Nurikabe 6x6" as the start of a puzzle."""
        if len(line.text) > _LONGEST_HEADING or (self._open == "genre" and not self._draft.text("genre")):
            return False
        if self._is_row(line.text):
            return False
        size = _SIZE.search(line.text)
        name = line.part(0, size.start() if size else None)
        number = re.match(r"[0-9]+[.)]\s+", name.text)
        name = name.part(number.end() if number else 0)
        genre = self._catalogue.named(name.text)
        # A word list, or a grid of letters, may well hold the name of a genre.
        if not genre or (
            not size and self._holds_words() and not (self._after_blank and name.text != name.text.upper())
        ):
            return False
        self._field("genre", line, name)
        if size:
            self._field("size", line, line.part(*size.span(1)))
        return True

    def _is_row(self, text: str) -> bool:
        """Whether a line goes on with a grid, though its letters may spell a genre's name, as `A B C` does."""
        if self._after_blank or not self._draft.has_clues or self._draft.link:
            return False
        if all(len(cell) == 1 for cell in text.split()):
            return True
        if self._open not in ("regions", "cages") or not text.isupper():
            return False
        rows = self._draft.fields[self._open].filled
        return not rows or len(rows) < len(text) == len(rows[0].text)

    def _start(self, line: Token) -> None:
        """Begins the next puzzle, unless this one has only a title so far."""
        if self._draft.has_clues:
            self.drafts.append(Draft(line.line))
        elif not self._draft.fields:
            self._draft.line = line.line
        self._open = "cells"
        self.flush()

    def _data(self, line: Token) -> None:
        draft = self._draft
        if draft.link:
            self._start(line)
            draft = self._draft
        if self._open == "cells" and "cells" not in draft.fields and _FRAME.fullmatch(line.text):
            return
        if self._open == "cells" and "cells" not in draft.fields and self._is_title(line.text.strip()):
            draft.fields.setdefault("title", Field(line, [line]))
            return
        draft.fields.setdefault(self._open, Field(line)).lines.append(line)
        if self._open in _ONE_LINE_FIELDS:
            self._open = "cells"

    def _holds_words(self) -> bool:
        genre = self._genre
        lettered = genre is not None and bool(
            {clues.LETTER, clues.PENTOMINO, clues.PAIR, clues.WAYS} & set(genre.cells)
        )
        return self._open == "words" or (self._open in ("cells", "entries") and lettered)

    def _is_title(self, text: str) -> bool:
        return self._is_prose(text) or (not self._draft.has_clues and bool(re.fullmatch(r"[-=*~]{3,}", text)))

    def _is_prose(self, text: str) -> bool:
        if not re.search(r"[^\W\d_]{3}", text) or "." in text.split():
            return False
        if self._open == "words" and text == text.upper():
            return False
        return " " in text or not (self._holds_words() or self._open in ("regions", "cages", "sums"))

    def _without_comment(self, line: Token) -> Token:
        """`//` starts a comment. So does `#` before words: alone, it is a cell that is not part of the grid."""
        text = line.text
        if slashes := re.search(r"(?:^|\s)//", text):
            text = text[: slashes.start()]
        bare = text.strip()
        in_header = not self._draft.has_clues and not re.search("[./]", bare)
        if text.rstrip() == "#" or (bare.startswith("#") and in_header):
            return line.part(0, 0)
        if re.match(r"#+[^\s#]", bare) and _WORD.search(bare) and (" " in bare or not self._holds_words()):
            return line.part(0, 0)
        if (first := re.search(r"(?:^|\s)#+\s", text)) and (word := _WORD.search(text, first.end())):
            text = text[: list(re.finditer(r"(?<!\S)#+(?!\S)", text[: word.start()]))[-1].start()]
        return line.part(0, len(text))
