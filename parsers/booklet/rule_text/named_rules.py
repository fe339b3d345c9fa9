"""The rules that many genres have, each read from one clause with whether it holds: connection, 2x2, touching."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from parsers.booklet.rule_text.terms import has, up_to
from parsers.booklet.rule_text.topics import TOPICS
from puzzles import solutions
from puzzles.genre import Genre
from puzzles.keys.facets import WRITTEN

PERMITS = "~"
NO_CONTACT = r"DIAGONALLY (?:TOUCH )?(?:does|do|is|are) NOT (?:count|CONNECTED|consider\w*)|NOT counting \S+ TOUCH"
"""Says only that a corner connects nothing."""

_COLOUR = "(SHADED|UNSHADED)"


def rules_in(clause: str, genre: Genre) -> Iterator[str]:
    for reader in (_connection, _blocks, _contact, _repeats, _coverage):
        yield from reader(clause, genre)
    for rule in _SHORT_RULES:
        if has(clause, rule.said) and not has(clause, rule.unless) and rule.suits(genre):
            yield _signed(rule.name, rule.holds(clause))


def forbids(clause: str) -> bool:
    return " NOT " in clause and not has(clause, r"NEED NOT|NOT (?:\S+ )?(?:rule|constraint|restriction)")


def _signed(rule: str, holds: object) -> str:
    return f"{'' if holds else PERMITS}rule:{rule}"


_ONE_GROUP = (
    r"(?<!than )(?:1|a single|the SAME) (?:(?:single|large|big|ORTHOGONALLY|CONNECTED|,) )*"
    r"(?:GROUP|REGION|SHAPE|SHADED(?! TOUCH| CELL))|a (?:ORTHOGONALLY )?CONNECTED (?:GROUP|REGION)"
)
_IS_CONNECTED = rf"(?:be|are|is|remains?|stays?|EACH|CELL) {up_to(3)}CONNECTED(?! GROUP| REGION)"
_A_CONNECTED = r"(?:a|1) (?:(?:single|ORTHOGONALLY) )*CONNECTED (?:(?:GROUP|REGION) of )?"


def _connection(clause: str, genre: Genre) -> Iterator[str]:
    if "shading" not in genre.solution.facets or has(clause, TOPICS["frame"]) or has(clause, NO_CONTACT):
        return
    match = has(clause, rf"{_COLOUR} {up_to(7)}(?:{_IS_CONNECTED}|{_ONE_GROUP})") or has(clause, _A_CONNECTED + _COLOUR)
    if has(clause, rf"{_COLOUR} {up_to(3)}(?:exactly )?[2-9] (?:CONNECTED|separate) (?:GROUP|REGION)"):
        yield "several groups"
    elif match and not has(clause, rf"EACH {up_to(2)}(?:GROUP|REGION)|if|(?:NUMBER|CLUE) MUST be in"):
        never_split = has(clause, r"split|divide|separate|cut|isolat\w+")
        yield _signed(f"connected:{match[1].lower()}", never_split or " NOT " not in clause[: match.end()])


def _blocks(clause: str, genre: Genre) -> Iterator[str]:
    holds = forbids(clause)
    if " 2x2 " not in clause or (has(clause, "AT_LEAST 2x2|2x2 (?:REGION|or)") and not holds):
        return
    yield _signed("no 2x2", holds) if has(clause, "MAY|NOT") else "every 2x2"
    before, after = clause.split(" 2x2", 1)
    colours = re.findall(_COLOUR, after) or re.findall(_COLOUR, before)[-1:]
    if "shading" in genre.solution.facets:
        yield from (_signed(f"no 2x2:{colour.lower()}", holds) for colour in colours)


_NO_CROSSING = re.compile(r"NOT (?:(?:or|,|SELF) )*CROSS (?:(?:or|,|and|CROSS|SELF) )*(?!TOUCH|or TOUCH|, TOUCH)")
_ASIDE = re.compile(r"\( that is ,.*|CELL (?:that )?(?:the LOOP|it) (?:does NOT VISIT|misses)")
_ALIKE = rf"(?<!of the )SAME|SAME (?:SHAPE|size|GROUP|NUMBER|letter)|REPEAT|consecutive|{TOPICS['consecutive']}"
_MUST_DIFFER = r"(?:be|are|MUST) (?:EACH )?DIFFERENT|DIFFERENT NUMBER|differ by (?:AT_LEAST 2|more than 1)"


def _contact(clause: str, genre: Genre) -> Iterator[str]:
    """That some things keep apart, along edges or at corners too."""
    clause = _NO_CROSSING.sub("", clause)
    corners = " DIAGONALLY " in clause
    if has(clause, NO_CONTACT) or " TOUCH " not in clause or (has(clause, rf"TOUCH {up_to(3)}SELF") and not corners):
        return
    clause = _ASIDE.sub("", clause)
    colour = re.search(_COLOUR, clause) if "shading" in genre.solution.facets else None
    differ = has(clause, _MUST_DIFFER) and not colour
    what = ":alike" if differ or has(clause, _ALIKE) else f":{colour[0].lower()}" if colour else ""
    what = ":unlike" if has(clause, r"opposite|unlike") else what
    if forbids(clause) or differ:
        corners = corners and not has(clause, r"(?:except|only) DIAGONALLY|DIAGONALLY (?:\S+ )?is MAY")
        if not corners or has(clause, "EVEN|ORTHOGONALLY|or|and|either"):
            yield from (f"rule:apart{what}", *["rule:apart"] * (what != ":alike"))
        if corners:
            yield "rule:apart:corners"
    elif has(clause, r"(?:MUST|always) (?:be )?TOUCH|TOUCH (?:AT_LEAST \S+|exactly \S+|an?other|some other)"):
        yield from ["must touch", *["must touch:edge"] * (not corners)]
    elif has(clause, rf"(?<=^ )TOUCH {up_to(3)}(?:MUST )?(?:have|be|are) (?:the )?SAME"):
        yield "neighbours alike"
    elif "AT_MOST" in clause:
        return
    elif has(clause, rf"MAY {up_to(3)}TOUCH|TOUCH {up_to(3)}(?:is|are) MAY"):
        yield _signed("apart:corners" if corners else f"apart{what}", False)


_ONCE = (
    r"once|(?:be|are|is|contains?|holds?|MUST) (?:EACH )?DIFFERENT"
    r"|EACH (?:of )?(?:the )?(?:NUMBER|letter)|the NUMBER \d"
)
_MAY_REPEAT = rf"MAY (?!NOT){up_to(3)}REPEAT|REPEAT {up_to(3)}MAY(?! NOT)"


def _repeats(clause: str, genre: Genre) -> Iterator[str]:
    """Where a number or a letter may occur only once."""
    facets = set(genre.solution.facets)
    if facets.isdisjoint(WRITTEN) or "regions" in facets:
        return
    if facets == {"numbers"} and has(clause, rf"SHADED CELL {up_to(2)}(?:contains?|holds?)"):
        yield "tinted cells"
    allowed = has(clause, _MAY_REPEAT)
    if allowed and " NOT " not in clause[: allowed.start() + 1]:
        if scope := "region" if " REGION " in clause else "line" if " LINE " in clause else None:
            yield _signed(f"once:{scope}", False)
    elif has(clause, _ONCE) or (forbids(clause) and has(clause, "REPEAT|SAME")):
        scopes = {"LINE": "line", "REGION": "region", "DIAGONALS": "diagonals", "knights?": "knight"}
        for term, scope in scopes.items():
            if has(clause, term) and (term == "LINE" or not has(clause, "operations?|sum|add|target")):
                yield f"rule:once:{scope}"


_WHICH = r"(?! (?:with|containing|that (?:ha|contain|hold)\w+|which|having|holding|marked|AT_MOST|it|only once))"
_CELLS = r"(?:(?:UNSHADED|empty|remaining|other|grid|single|free|available|open) )*(?:CELL|grid|board)"
_USES = r"(?:VISIT|uses?|using|covers?|covering|fills?|filling) (?:the (?:cent\w+|middle) of )?(?:the )?"
_USED = r"(?:VISIT|used|covered|filled|(?:on|GROUP of|to|by) (?:the|a|some) (?:LOOP|line))"
_SPARE = (
    rf"CELL {up_to(7)}(?:left (?:out|over)|unused|unvisited|skipped|empty|uncovered)"
    r"|(?:empty|unused|unvisited) CELL (?:MAY )?(?:remain|be left)\w*"
)


def _coverage(clause: str, genre: Genre) -> Iterator[str]:
    """That the lines use every cell, or every point of the grid."""
    kind = genre.solution
    if "loop" not in kind.facets and kind is not solutions.INSIDE:
        return
    places = "(?:dots?|points?|vertices)" if kind is solutions.INSIDE else _CELLS
    every = rf"(?:EACH|NEED NOT) (?:of )?(?:the )?{places}{_WHICH}"
    if has(clause, rf"(?:exactly|only) \d {up_to(4)}(?:NOT VISIT|NOT on the LOOP|unused|unvisited)"):
        yield "unused cells counted"
    elif has(clause, rf"{_USES}{every}|{every} {up_to(7)}{_USED}") and not has(clause, rf"NOT {up_to(4)}REPEAT"):
        yield _signed("every cell", not has(clause, rf"NEED NOT|NOT {up_to(3)}EACH"))
    elif kind is not solutions.SHADED_LOOP and has(clause, _SPARE) and not has(clause, "SHADED|TOUCH|both"):
        yield from [_signed("every cell", forbids(clause))] * bool(has(clause, "NOT|MAY|some"))


class _Rule(NamedTuple):
    name: str
    said: str
    holds: Callable[[str], object] = lambda clause: False
    """Whether a clause that speaks of it states it. Most are spoken of only to be denied."""
    unless: str = "(?!)"
    suits: Callable[[Genre], object] = lambda genre: True


def _blank_line_is_empty(clause: str) -> object:
    rest = re.split("CLUE|NUMBER|unclued", clause, maxsplit=1)[-1]
    return has(rest, rf"NOT {up_to(3)}SHADED|empty|UNSHADED") and not has(rest, "MAY")


_SHORT_RULES = (
    _Rule(
        "no crossing",
        rf"MAY {up_to(2)}CROSS|CROSS {up_to(2)}MAY|MUST CROSS SELF|CROSS SELF (?:exactly|once|at)",
        unless="NOT|REGION|borders?",
    ),
    _Rule(
        "within borders",
        rf"(?:CROSS|span|straddle|extend|lies?) {up_to(3)}(?:REGION (?:borders?|boundar\w+)|(?:bold|thick) \w+)",
        forbids,
        unless=r"\d|more than|LOOP",
    ),
    _Rule(
        "never meets itself",
        rf"TOUCH {up_to(2)}SELF",
        forbids,
        suits=lambda genre: genre.solution in (solutions.INSIDE, solutions.SNAKE),
    ),
    _Rule(
        "turned shapes are alike",
        rf"(?:rotat|reflect|mirror|flipp|TURN)\w* {up_to(8)}(?:count\w*|consider\w*|are|is|treated) {up_to(2)}"
        r"(?:SAME|DIFFERENT)",
        lambda clause: (" DIFFERENT " in clause) == bool(has(clause, rf"NOT {up_to(3)}(?:SAME|DIFFERENT)")),
        suits=lambda genre: "symmetr" not in genre.wording.rules and "half turn" not in genre.wording.rules,
    ),
    _Rule(
        "all dots given",
        rf"(?:EACH|NEED NOT) {up_to(2)}(?:dots|circles) (?:are|have been) (?:given|marked|shown|drawn)",
        lambda clause: " NOT " not in clause,
        suits=lambda genre: "numbers" in genre.solution.facets,
    ),
    _Rule(
        "one loop",
        r"(?:[2-9]|several|multiple|more than 1|1 or more) (?:(?:separate|closed|DIFFERENT|disjoint) )*"
        r"LOOP(?! segment| GROUP| CELL| line| edge)",
        unless="NOT",
        suits=lambda genre: genre.solution is not solutions.PATHS,
    ),
    _Rule(
        "clues unshaded",
        rf"(?:CLUE|NUMBER) (?:CELL )?{up_to(1)}MAY {up_to(1)}(?:be|hold|contain) (?:a )?SHADED|SELF CELL MAY"
        rf"|MAY (?:also )?shade {up_to(2)}(?:CLUE|NUMBER)|SHADED MAY \S+ {up_to(4)}(?:CLUE|NUMBER)",
        unless="NOT",
        suits=lambda genre: genre.solution is not solutions.STRIKES,
    ),
    _Rule(
        "one in a cell",
        r"CELL MAY .*(?:AT_MOST|1 or|more than 1|several|multiple) (?:[2-9] )?SHADED"
        r"|(?:AT_MOST|1 or|more than 1|several|multiple) (?:[2-9] )?SHADED .*(?:a|EACH|per|1|any|single) CELL",
        unless=r"NOT|TOUCH|surround\w+|around|NUMBER|CLUE",
    ),
    _Rule("pieces turn", rf"NOT (?:be )?(?:rotat|reflect|mirror|flip)\w+|(?:rotat|reflect)\w+ {up_to(4)}MAY NOT"),
    _Rule(
        "counts itself",
        rf"(?:count\w*|EVEN|exclud\w+|includ\w+|with) {up_to(3)}SELF"
        r"|SELF (?:CELL )?(?:is |NOT )*(?:count\w*|EVEN|exclud\w+|once)",
        lambda clause: not has(clause, r"NOT|exclud\w+"),
        unless="TOUCH|CROSS",
    ),
    _Rule(
        "in order",
        r"in (?:(?:the|that|this|SAME|given|correct|exact|clockwise|any|NOT|particular|arbitrary|either|some) )*"
        r"order(?! of op)",
        lambda clause: not has(clause, rf"(?:any|NOT|arbitrary|either|some) {up_to(2)}order"),
    ),
    _Rule(
        "precedence",
        rf"order of operations|precedence|multiplication {up_to(4)}(?:before|first)|pemdas|bodmas",
        lambda clause: not has(clause, r"ignor\w+|disregard\w*|regardless|NOT|instead|rather"),
    ),
    _Rule(
        "lines differ",
        (
            rf"NOT LINE {up_to(5)}SAME|LINE {up_to(5)}(?:be|are|is) (?:EACH )?(?:DIFFERENT|SAME)"
            rf"|SAME LINE {up_to(3)}MAY"
        ),
        lambda clause: forbids(clause) or (" DIFFERENT " in clause and " NEED " not in clause),
        unless="NUMBER|letters?|TOUCH",
    ),
    _Rule(
        "once:shape",
        rf"EACH (?:of )?(?:the )?(?:\d+ )*SHAPE {up_to(5)}once|SHAPE {up_to(4)}NOT {up_to(2)}REPEAT"
        rf"|NOT (?:\d )?SHAPE {up_to(3)}REPEAT",
        lambda clause: True,
    ),
    _Rule(
        "a clue in each piece",
        rf"EACH (?:REGION|GROUP|SHAPE) \S+ {up_to(3)}(?:1|a) (?:given )?(?:NUMBER|CLUE|letter)",
        lambda clause: True,
        suits=lambda genre: "regions" in genre.solution.facets,
    ),
    _Rule(
        "blank line",
        rf"(?:LINE|line) {up_to(3)}NOT (?:any )?(?:CLUE|NUMBER)|(?:unclued|blank) LINE"
        r"|NOT (?:CLUE|NUMBER) (?:is|are) given",
        _blank_line_is_empty,
    ),
    _Rule("across holes", rf"across {up_to(1)}(?:holes|gaps|SHADED CELL)", lambda clause: not forbids(clause)),
    _Rule(
        "empty regions",
        rf"(?:REGION|SHAPE) {up_to(4)}NOT (?:any |have |contain )*SHADED"
        rf"|REGION {up_to(2)}(?:left|stays?|remains?) (?:empty|UNSHADED)",
        lambda clause: True,
        unless="2x2|fewer|less",
        suits=lambda genre: genre.layer_with("regions"),
    ),
)
