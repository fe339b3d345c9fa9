"""Takes the clauses out of a sentence's terms: which lines, which way, which symbols, and what is left out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from parsers.booklet.answer_text.words import NotUnderstoodError

WAYS = ("RIGHTWARDS", "LEFTWARDS", "DOWNWARDS", "UPWARDS", "BACKWARDS", "CLOCKWISE", "IN_READING_ORDER")
SLANTS = ("NW_SE", "SE_NW", "NE_SW", "SW_NE", "FROM_NW", "FROM_NE", "FROM_SW", "FROM_SE")
FORMS = (
    "LAST_DIGIT",
    "ALL_DIGITS",
    "ANY_SYMBOLS",
    "JOINED",
    "LETTERED",
    "ONCE",
    "CLUES_TOO",
    "COUNTED_LEFTWARDS",
    "COUNTED_UPWARDS",
)
COMPASS = ("NW", "NE", "SW", "SE", "N", "S", "W", "E")
KINDS = (
    *("SHADED", "UNSHADED", "SHADED_THING", "UNSHADED_THING", "SHIP_CELL", "EMPTY", "FILLED", "UNUSED", "TURN"),
    *("STRAIGHT", "HORIZONTAL", "VERTICAL", "INSIDE", "OUTSIDE", "LOOP", "ODD", "EVEN", "PLUS", "MINUS", "CLUE"),
    *("SLANTING_LEFT", "SLANTING_RIGHT", "ARROW", "MAGNET"),
    *("MISSING", "OTHER", "NOT", *(f"TO_{way}" for way in COMPASS)),
)
"""The terms that say what kind a cell is of."""

_LINE = "(?:ROW|COLUMN|LINE)"
_SYMBOL = r"\$(\S+)"
_OF_A_CELL = rf"(?:{'|'.join(KINDS)}|CELL|EACH|OF|WITH|WHERE|IF|NONE|ROW|COLUMN|RUN|LETTER|SHAPE|(?<=SHADED )DOT)"
_DESCRIBED = rf"{_OF_A_CELL}(?: (?:(?:OR|AND) )?{_OF_A_CELL})*"
_NTH = r"(?:FIRST|LAST|NTH\d+|TOPMOST|BOTTOMMOST|LEFTMOST|RIGHTMOST)"
_COUNTED_FROM_THE_END = rf" {_NTH} (?:ROW (?:COUNTED_)?UPWARDS|COLUMN (?:COUNTED_)?LEFTWARDS) (?!WHERE|WITH)"
"""As in "the third row from the bottom"."""
_ENDS = {
    "FIRST": "first",
    "TOPMOST": "first",
    "LEFTMOST": "first",
    "LAST": "last",
    "BOTTOMMOST": "last",
    "RIGHTMOST": "last",
}
_CORNERS = {"NW": "top-left", "NE": "top-right", "SW": "bottom-left", "SE": "bottom-right"}


@dataclass
class AnswerClauses:
    """What the sentences of one text have said so far."""

    places: list[str] = field(default_factory=list)
    """Words of the key language."""
    axes: set[str] = field(default_factory=set)
    """ROW, COLUMN or both."""
    line_by_line: bool = False
    """Whether the text says "each" of its lines, so that a total is not of them all."""
    ways: set[str] = field(default_factory=set)
    forms: set[str] = field(default_factory=set)
    symbols: list[tuple[list[str], str]] = field(default_factory=list)
    """Each with the terms that say what it stands for."""
    skipped: list[list[str]] = field(default_factory=list)
    request: list[str] = field(default_factory=list)
    """The terms that no clause took."""
    _terms: str = ""

    def take(self, terms: str) -> None:
        self._terms = terms
        if re.search(_COUNTED_FROM_THE_END, terms):
            raise NotUnderstoodError
        self.forms |= {match[0].strip() for match in self._found("|".join(FORMS))}
        ways = [match[0].strip() for match in self._found("|".join((*WAYS, *SLANTS)))]
        self.ways.update(ways)
        self._replace(r"\( (?:(?:,|OR) )*\)", "")
        self._numbered_lines()
        self._places()
        self._symbols()
        for match in self._found(rf"SKIP ({_DESCRIBED})|({_DESCRIBED}) SKIPPED"):
            self.skipped += [part.split() for part in re.split(" (?:AND|OR) ", match[1] or match[2])]
        self.request += self._terms.split()

    def _found(self, pattern: str, leave: str = "") -> Iterator[re.Match[str]]:
        """Each phrase of whole terms that fits, which is then taken out."""
        while match := re.search(rf"(?<= )(?:{pattern})(?= )", self._terms):
            self._terms = f" {' '.join(f'{self._terms[: match.start()]}{leave}{self._terms[match.end() :]}'.split())} "
            yield match

    def _replace(self, pattern: str, leave: str) -> None:
        list(self._found(pattern, leave))

    def _numbered_lines(self) -> None:
        """In "the first column where a star stands", the column is what is asked for, and no place."""
        following = rf"(?= (?:WHERE|WITH|OF|{'|'.join(KINDS)}) )"
        for axis in ("COLUMN", "ROW"):
            crossing = "ROW" if axis == "COLUMN" else "COLUMN"
            if crossing in self.axes or re.search(rf"(?:EACH|MARKED) {crossing} |{crossing} BY_ARROW", self._terms):
                for end in _ENDS:
                    self._replace(rf"(?:NUMBER OF )?{end} {axis}{following}", f"{axis}_NUMBER {end}")
                self._replace(
                    (
                        rf"LETTER OF {axis}{following}"
                        rf"|LETTER OF {axis}(?= (?:FIRST|LAST) )"
                    ),
                    f"LETTER {axis}_NUMBER",
                )
                self._replace(rf"(?<!EACH )(?<!MARKED )(?<!OR )(?<!AND ){axis}(?= (?:WHERE|OF) )", f"{axis}_NUMBER")

    def _places(self) -> None:
        lines = rf"{_LINE}(?: (?:OR|AND|AND OR) (?:MARKED )?{_LINE})?"
        marked = rf"(?:(?:EACH|OF) )*(?:(?:FIRST|NTH2) )?(?:MARKED {lines}(?: BY_ARROW)?|{lines} (?:BY_ARROW|MARKED))"
        if re.search(r"(?:FIRST|NTH2) MARKED", self._terms) and not re.search(
            r"FIRST MARKED.* NTH2 MARKED", self._terms
        ):
            raise NotUnderstoodError
        if re.search(r"MARKED COLUMN.* THEN .*ROW|MARKED COLUMN (?:\S+ )*AND (?:MARKED )?ROW", self._terms):
            raise NotUnderstoodError
        self.line_by_line |= bool(re.search(r"EACH (?:OF )?(?:MARKED|ROW|COLUMN)", self._terms))
        for match in self._found(rf"(?:(?:, )?THEN )?{marked}" if "MARKED" in self._terms.split("THEN")[0] else marked):
            self._place("marked", match[0])
        for _ in self._found("(?:EACH )?DOTTED CELL", "EACH CELL"):
            self.places.append("dotted")
        for match in self._found(r"EACH (?:OF )?(ROW|COLUMN)"):
            if self.places[:1] != ["marked"] or match[1] not in self.axes:
                self._place(f"{match[1].lower()}s", match[0])
        single = rf"({_NTH}) (?:AND ({_NTH}) )?(ROW|COLUMN)|(ROW|COLUMN)((?: (?:, )?(?:AND )?\$[1-9](?! (?:IF|FOR)))+)"
        others = r"(ANTIDIAGONAL|(?:MAIN )?DIAGONAL|CORNERS|NW|NE|SW|SE)"
        for match in self._found(rf"(?:(?:, )?(?:THEN|AND) )?(?:{single}|{others})"):
            if match[6]:
                self.places.append(_CORNERS.get(match[6], match[6].lower()))
                continue
            axis = match[3] or match[4]
            for which in filter(None, (match[1], match[2], *re.findall(r"\d", match[5] or ""))):
                if which in (("LEFTMOST", "RIGHTMOST") if axis == "ROW" else ("TOPMOST", "BOTTOMMOST")):
                    raise NotUnderstoodError
                end = _ENDS.get(which)
                self._place(
                    f"last-{axis.lower()}"
                    if end == "last"
                    else f"{axis[0].lower()}{'1' if end else which.removeprefix('NTH')}",
                    axis,
                )

    def _place(self, place: str, terms: str) -> None:
        if place not in self.places:
            self.places.append(place)
        self.axes |= {axis for axis in ("ROW", "COLUMN") if axis in terms.split() or "LINE" in terms.split()}

    def _symbols(self) -> None:
        """ "O for a mine", "if there is none, enter 0", "a mine as O"."""
        # Of two symbols that are both allowed, the first is taken.
        self._terms = re.sub(r"(?<= )(\$\S+) (?:OR \$\S+|\( OR \$\S+ \))(?= (?:FOR|IF) )", r"\1", self._terms)
        if opening := re.match(
            rf" (?:\( )?((?:IF|FOR) {_DESCRIBED}) (?:, )?{_SYMBOL} (?:FOR (?:ROW|COLUMN) )?(?:\) )?$", self._terms
        ):
            self.symbols.append((opening[1].split(), opening[2]))
            self._terms = " "
        leading = rf"{_SYMBOL} (?:(?:FOR|IF|WHERE|=) ({_DESCRIBED})|\( ({_DESCRIBED}) \)|(OTHER(?: CELL)?))"
        trailing = rf"({_DESCRIBED}) (?:AS|=|WITH) {_SYMBOL}"
        count = self._terms.count(" $")
        if len(re.findall(rf"(?<= ){leading}(?= )", self._terms)) == count:
            self.symbols += [((each[2] or each[3] or each[4]).split(), each[1]) for each in self._found(leading)]
        else:
            self.symbols += [(each[1].split(), each[2]) for each in self._found(trailing)]
