"""Claims that tie a thing to what is said of it: what a clue counts, what a colour asks, what each region holds.

A changed rule is often made of the genre's own words alone, and differs only in these ties.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from parsers.booklet.rule_text.terms import has, up_to
from puzzles import solutions
from puzzles.genre import Genre


def meanings_in(clause: str, genre: Genre) -> Iterator[str]:
    for reader in (_what_clues_tell, _what_colours_ask, _what_regions_hold, _visits, _what_clues_are):
        yield from reader(clause, genre)


_A_CLUE = r"CLUE|NUMBER(?! of)"
_MEASURE = r"NUMBER of|how (?:many|often|long)|counts?|amount of|lengths?|sizes?|(?:the|its) GROUP(?= of| in|$| $)"
_BESIDE_THE_POINT = re.compile(r" (?:separated|with AT_LEAST|until|before|unless|if|so|and (?:its|there|they)) .*")
_LEFT_ALONE = (
    r"UNSHADED|empty|blank|unused|unvisited|unoccupied|free|misses|skips"
    rf"|NOT {up_to(2)}(?:SHADED|VISIT|used?|LOOP|filled|covered|occupied)"
)
_PIECES = r"(?:GROUP|REGION|SHAPE|segments|runs|stretches|dominoes|rectangles)"
_TOLD = {
    "turns": rf"(?:NUMBER of|how many|how often|counts?) {up_to(6)}(?<!to )(?<!from )(?<!next )TURN",
    "straights": rf"(?:NUMBER of|how many|counts?) {up_to(1)}(?:CELL|times) {up_to(6)}straight(?! ahead| line)",
    "kinds": r"(?:NUMBER of|how many|counts(?: the)?) (?:DIFFERENT|separate)",
    "bound": r"(?:is|are|gives?|shows?|counts?) (?:only |the |a )?(?:AT_LEAST|AT_MOST|minimum|maximum|upper|lower)",
    "corners too": r"(?<!NOT )(?<!NOT EVEN )DIAGONALLY(?! (?:\S+ ){0,3}NOT)|8",
    "behind": r"behind|opposite (?:direction|side|way)|away from",
    "unseen": r"hidden(?! (?:behind|by|in))|invisible|NOT (?:be )?(?:seen|visible)",
    "extent": r"(?:the|its) (?:width|diameter)|(?:longer|shorter) side",
}
_OF_SEVERAL_CELLS = (solutions.SHIPS, solutions.SNAKE)


def _what_clues_tell(clause: str, genre: Genre) -> Iterator[str]:
    if has(clause, rf"(?:{_A_CLUE}) (?:only (?:count|look|see|consider)s?|(?:count|see|consider)s? only)"):
        yield "tells:only some"
    clue, measure = has(clause, _A_CLUE), has(clause, _MEASURE)
    if not clue or not measure:
        return
    facets = genre.solution.facets
    said = _BESIDE_THE_POINT.sub(" ", clause[min(clue.start(), measure.start()) :])
    told = said[max(said.find(f"{measure[0]} "), 0) :]
    yield from (f"tells:{name}" for name, pattern in _TOLD.items() if has(said, pattern))
    first = has(told, rf"({_LEFT_ALONE})|SHADED")
    if first and "numbers" not in facets and {"shading", "loop", "signs"} & set(facets):
        yield "tells:unshaded" if first[1] else "tells:shaded"
    if genre.solution not in _OF_SEVERAL_CELLS and has(
        told, rf"(?:NUMBER of|how many|counts the) (?:(?:CONNECTED|SHADED|UNSHADED|LOOP|TOUCH) )*{_PIECES}"
    ):
        yield "tells:pieces"
    if "loop" in facets and has(told, rf"(?:NUMBER of|how many|counts the) (?:times {up_to(3)}(?:VISIT|enter\w*))"):
        yield "tells:visits"
    elif "loop" in facets and not first and has(told, rf"CELL {up_to(8)}VISIT|VISIT CELL") and " TURN " not in told:
        yield "tells:cells used"
    if has(told, r"(?:NUMBER of|how many|counts the) (?:\S+ ){0,3}(?:corners|vertices)"):
        yield "tells:corners"


_COLOURED = r"(white|black|gr[ae]y) (?:circle|pearl|dot|disc|stone)s?"
_ASKED = {
    "turn": r"TURN",
    "straight": r"straight(?! (?:line )?(?:segment|arm|stretch|line|GROUP))",
    "next number": r"consecutive|differ\w* (?:by|of) (?:exactly )?1",
    "double": r"double|ratio|half|REPEAT (?:as|the)",
    "same": r"SAME",
    "different": r"DIFFERENT|unequal",
    "inside": r"inside",
    "outside": r"outside(?! the grid)",
}


def _what_colours_ask(clause: str, genre: Genre) -> Iterator[str]:
    """Each colour of circle with the nearest thing that is asked, unless that is asked of the cells beside it."""
    if genre.solution is solutions.DISCS:
        return
    for piece in re.split(r"(?<= )(?:and(?! its)|,|\(|\))(?= )", clause):
        colours = list(re.finditer(rf"(?<= ){_COLOURED}(?= )", piece))
        if len(colours) != 1 or has(piece, r"before|after|next|previous|TOUCH CELL|NOT|MAY|white or|black or"):
            continue
        asked = [(match, name) for name, pattern in _ASKED.items() if (match := has(piece, pattern))]
        if asked:
            colour = colours[0]
            _, name = min((max(m.start() + 1 - colour.end(), colour.start() - m.end()), name) for m, name in asked)
            yield f"{colour[1].replace('gray', 'grey')}:{name}"


_AREA = r"(?:REGION|GROUP|SHAPE|UNSHADED(?! CELL)|rectangles?|galax\w+)"
_HAS = r"(?:contains?|containing|holds?|has|have|includes?)"
_GIVEN = r"(?:given )?(?:NUMBER(?! of)|CLUE|circles?|dots?|letters?)"


def _what_regions_hold(clause: str, genre: Genre) -> Iterator[str]:
    bound = r"(AT_LEAST|AT_MOST|exactly|only) (?:1|a|an) (SHADED|UNSHADED|TURN)"
    each = rf"EACH {up_to(1)}(?:REGION|LINE)"
    if match := has(clause, rf"{each} {up_to(5)}{bound}") or has(clause, rf"{bound} {up_to(4)}{each}"):
        yield from [f"each:{match[1].lower()}:{match[2].lower()}"] * (match[1] in ("AT_LEAST", "AT_MOST"))
    if genre.layer_with("regions") or not {"regions", "shading"} & set(genre.solution.facets):
        return
    spare = rf"(?:NOT (?:a |any )?|0 |more than 1 |several |multiple |any NUMBER of |AT_MOST 1 ){_GIVEN}"
    if has(
        clause,
        (
            rf"(?<!NOT ){_AREA} (?:MAY |also |do )*(?:{_HAS} |be )?{spare}"
            rf"|{_AREA} {up_to(1)}NOT {_HAS} a {_GIVEN}"
        ),
    ):
        yield from ["any clues in a piece"] * (not has(clause, "MAY NOT"))


def _visits(clause: str, genre: Genre) -> Iterator[str]:
    """How often the loop comes to a region."""
    if (
        "loop" not in genre.solution.facets
        or not has(clause, r"VISIT|enter\w*")
        or not has(clause, "EACH (?:\\S+ )?REGION")
    ):
        return
    if match := has(clause, r"(?:(AT_LEAST|AT_MOST) )?(once|REPEAT|\d+ times?)"):
        times = {"once": "1", "REPEAT": "2"}.get(match[2], match[2].split()[0])
        if " NOT " not in clause:
            yield f"visits:{times}{(match[1] or '').lower()}"


def _what_clues_are(clause: str, genre: Genre) -> Iterator[str]:
    """That the cells of clues are shaded, or lie on the loop, and that shaded cells obey a rule of numbers."""
    kind = genre.solution
    if kind is solutions.STRIKES and has(clause, rf"SHADED NUMBER {up_to(3)}(?:REPEAT|DIFFERENT|SAME)"):
        yield "shaded numbers"
    if "shading" in kind.facets and has(
        clause,
        (
            rf"(?:CLUE CELL|CELL with (?:a )?(?:{_A_CLUE})|EACH (?:the )?CLUE) (?:is|are|MUST be|counts? as)"
            r" (?:always )?SHADED"
        ),
    ):
        yield "shaded clues"
