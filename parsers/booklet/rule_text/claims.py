"""What a sentence of the rules claims.

A claim is a topic, a number, or a rule such as `rule:apart:corners`. With `~` before it, the rule is said not to hold.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from parsers.booklet.rule_text.meanings import meanings_in
from parsers.booklet.rule_text.named_rules import NO_CONTACT, forbids, rules_in
from parsers.booklet.rule_text.terms import has, without
from parsers.booklet.rule_text.topics import TOPICS
from puzzles import clues, solutions
from puzzles.genre import Genre
from puzzles.keys.facets import WRITTEN

USUAL = (
    "rule:no crossing",
    "rule:one loop",
    "rule:clues unshaded",
    "rule:one in a cell",
    "rule:pieces turn",
    "rule:turned shapes are alike",
)
"""These hold unless a genre's own rules deny them."""
GRAVE = frozenset(("wrap", "lie", "cipher", "swap", "hexagons", "bent ships", "rule:precedence", "~rule:one in a cell"))
"""With one of these, the clues or the grid mean something else, and the usual rules prove nothing."""

_CLAUSE_END = re.compile(
    r" (?:[;:]|(?:so|such) that|but|while|whereas|though|although|however|, and|, so|,(?= EACH (?:SHADED|UNSHADED))"
    r"|and(?= (?:NOT|EACH|the (?:\w+ )?(?:SHADED|UNSHADED|LOOP)|draw|MUST) )) "
)
_HARMLESS = "|".join(
    (
        r"CROSS|TOUCH SELF(?! at)|(?:VISIT|use|enter)s? (?:\S+ ){0,4}REPEAT",
        r"guess\w*|logic\w*|arithmetic|math\w*|constraints?|you (?:MAY|do NOT|NEED NOT)|NOT (?:MUST|needed|matter)",
        r"given|provided|shown|marked|already|outlined CELL|waves?|NOT (?:\S+ ){0,2}(?:CLUE|NUMBER) (?:is|are)",
        r"(?:CLUE|NUMBER|circles?) (?:\S+ ){0,4}NOT (?:\S+ ){0,4}(?:SHADED|LOOP)",
        r"NOT (?:\S+ ){0,6}(?:CLUE|with (?:a )?NUMBER|containing NUMBER)",
        r"rotat\w+|reflect\w+|flip\w*|mirror\w*|MAY (?:\S+ )?(?:seen?|found|read|reached)",
        (
            r"(?:CLUE|NUMBER) (?:\S+ ){0,3}or NOT|more than 1|any (?:positive )?(?:NUMBER|sum)(?! of SHADED)"
            r"|NOT (?:or )?NOT"
        ),
        NO_CONTACT,
    )
)
"""What the rules of nearly every genre say, and remarks on what is printed."""
_ON_THE_PRINT = (
    r"already|for you|(?:is|are|be|been) (?:\S+ )?(?:given|provided|shown|supplied|drawn)|rules (?:\S+ )?appl\w+"
    r"|stands? for any|question marks?|\?"
    r"|(?:is|are) marked|grid contains some|(?:is|are) placed in the grid"
    r"|(?:CLUE|NUMBER|circle[sd]?) (?:CELL )?(?:MAY |is |are )*(?:NOT (?:be )?SHADED|(?:stays?|remains?) UNSHADED)"
)
_NO_PERMISSION = (
    r"MAY (?:\S+ ){0,2}(?:seen?|found|read|reach\w*|get|travel|rotat\w+|reflect\w+|flip\w*|mirror\w*)"
    r"|MAY .*only|only MAY"
    r"|MAY (?:\S+ ){0,3}AT_MOST|AT_MOST (?:\S+ ){0,3}MAY|MAY to \w+|EACH MAY"
    r"|(?:rotat|reflect|flip|mirror)\w* (?:\S+ ){0,5}MAY|MAY be missing"
)
_PROHIBITION = (
    r"MAY NOT|(?<=^ )NOT (?!ORTHOGONALLY|on|in|at|by|VISIT)\S+|(?:is|are|do|does|has|have) NOT"
    r"|, NOT (?:the|its|a|those|SHADED)"
)
_RELATIVE = re.compile(r" (?:that|which|if|when) (?:it |they )?(?:MAY|is|are|do|does|has|have) NOT |\([^)]*\)?")
_PLAIN_NUMBERS = "|".join(
    (
        r"\d+ (?:to|-|VISIT|and) \w+(?= (?!or))|\d+(?: , (?:and |or )?\d+){2,}|2 or more|by AT_LEAST 2",
        r"45|90|180|360|\d+ points?|(?:puzzle|rule|page|NUMBER) \d+ \d+",
        r"(?:AT_MOST|\( AT_MOST \)|the|its|EACH|surrounding|TOUCH) [48]|ring of 8",
        r"[48] (?:\S+ )?(?:TOUCH|surrounding|directions|sides|basic|operations|potential|possible|standard)",
    )
)
"""Ranges, angles, and the four sides or eight neighbours of a cell."""
_LONGEST_RUN = r"(AT_MOST |than )?(\d) (?:consecutive|successive|(?:\S+ ){1,3}in succession)"
_TWO_OF = r"(?:holds?|contains?|has|are) 2 (?:\d )?(?:SHAPE|SHADED|NUMBER|CLUE)"
_LEFT_BLANK = r"(?:remain|stay|left|leave|be|is|are)s? (?:\S+ ){0,2}(?:empty|blank|unused)|parks?|gaps?"


def claims_of(terms: str, genre: Genre) -> frozenset[str]:
    found = {topic for topic, pattern in TOPICS.items() if has(terms, pattern)}
    if "off-by-one" in found:
        found -= {"lie", "comparison", "consecutive"}
    if "in succession" in found:
        found.discard("lines")
    if "numbers" not in genre.solution.facets:
        found.discard("zero")
    found.update(_numbers(terms, genre), _about_cells(terms, genre), _about_objects(terms, genre))
    for clause in clauses_of(terms):
        found.update(rules_in(clause, genre), meanings_in(clause, genre))
    return frozenset(found)


def bare_clauses(terms: str, genre: Genre) -> Iterator[tuple[str, str]]:
    """Each clause that forbids or allows something which is no rule that we can name, with NOT or MAY for which."""
    for clause in clauses_of(terms):
        if any(rules_in(clause, genre)) or has(clause, _HARMLESS):
            continue
        if forbids(clause) and has(_RELATIVE.sub(" ", clause), _PROHIBITION):
            yield "NOT", clause
        elif has(clause, "MAY|NEED NOT") and not forbids(clause):
            yield "MAY", clause


def open_clauses(terms: str, genre: Genre) -> Iterator[str]:
    """Each clause that states no rule that we can name, and is no remark on what is printed."""
    for clause in clauses_of(terms):
        if not any(rules_in(clause, genre)) and not has(clause, _ON_THE_PRINT):
            yield clause


def permissive_clauses(terms: str, genre: Genre) -> Iterator[tuple[str, str]]:
    """Each open clause that allows something, with MAY or NEED NOT for how. "Can be seen" allows nothing."""
    for clause in open_clauses(terms, genre):
        if has(clause, r"NEED NOT|(?<!you )(?<!that )(?<!which )MAY(?! NOT)") and not has(clause, _NO_PERMISSION):
            yield from [("NEED NOT" if " NEED NOT " in clause else "MAY", clause)] * (not forbids(clause))


def without_topics(terms: str) -> str:
    """Without the words that are judged as topics."""
    for pattern in TOPICS.values():
        terms = without(terms, pattern)
    return terms


def implied_claims(genre: Genre) -> set[str]:
    """What follows from the genre's kinds of clue and solution, and so need not be in its prose."""
    kind, facets, layers = genre.solution, genre.solution.facets, genre.layers
    arithmetic = ("sum", "product", "difference", "extreme", "ratio", "comparison", "number:2")
    apart = (solutions.SHIPS, solutions.STARS, solutions.TENTS, solutions.SNAKE)
    implied = (
        (genre.outside, ("lines",)),
        ("numbers" in facets, ("lines", "rule:once:line")),
        ("numbers" in facets and "shading" in facets, ("blank cells",)),
        ("loop" in facets or kind is solutions.INSIDE, ("turns", "straight")),
        ("regions" in facets or genre.layer_with("regions"), ("boxes",)),
        (kind is solutions.SHADED_LOOP, ("rule:every cell", "rule:apart")),
        (kind in (solutions.SHIPS, solutions.RAYS), ("straight",)),
        (kind in apart, ("rule:apart", "rule:apart:shaded")),
        (clues.RING_RUNS in genre.cells or kind is solutions.MINES, ("tells:corners too",)),
        ("regions" in facets, ("rule:counts itself",)),
        (clues.WORDS in layers, ("lines", "straight")),
        (clues.CAGES in layers or clues.EQUATIONS in layers, arithmetic),
        (clues.RANGE in layers, ("zero",)),
        (clues.STARS in layers, ("count in each line", "number:2")),
        (genre.outside is clues.VIEWS, ("comparison", "sight", "extreme")),
    )
    return {claim for holds, claims in implied if holds for claim in claims}


def clauses_of(terms: str) -> list[str]:
    return [f" {clause.strip()} " for clause in _CLAUSE_END.split(terms)]


def _numbers(terms: str, genre: Genre) -> Iterator[str]:
    """A count of three or more, or one of two where it is a bound. The genre's parameters are none."""
    if clues.FLEET in genre.layers and has(terms, r"length|size|long|\d CELL|the \d+ SHADED"):
        return
    if {clues.STARS, clues.STITCHES, clues.TOTAL} & set(genre.layers):
        terms = re.sub(r"\d+ (?:\( \d+ \) )?(?:or \d+ )?(?=SHADED|stitch)", "", terms)
    if "shading" in genre.solution.facets and (run := has(terms, _LONGEST_RUN)):
        yield f"longest run:{int(run[2]) - (not run[1])}"
    if " 2x2 " in terms:
        terms = terms.replace(" 4 ", " ")
    if has(terms, r"(?!2x2)\d+x\d+(?! grid| board| puzzle| matri)"):
        yield "boxes"
    terms = without(terms, _PLAIN_NUMBERS)
    for bound, number in re.findall(r"(?<= )(?:(exactly|AT_MOST|AT_LEAST|than|only) )?(\d{1,9})(?= )", terms):
        if int(number) > 2 or (number == "2" and (bound or has(terms, _TWO_OF))):
            yield f"number:{number}"


def _about_cells(terms: str, genre: Genre) -> Iterator[str]:
    """Topics that are news for only some kinds of solution."""
    facets, slanted = set(genre.solution.facets), " DIAGONALLY " in terms
    in_some = has(terms, r"(?:in|into) some (?:of the )?(?:empty )?CELL") and not has(terms, "given|already")
    if not facets.isdisjoint(WRITTEN) and "signs" not in facets and (in_some or has(terms, _LEFT_BLANK)):
        yield "blank cells"
    if facets == {"numbers"} and has(terms, r"gr[ae]y|SHADED (?:REGION|GROUP)|tinted"):
        yield "tinted cells"
    if facets == {"numbers"} and slanted and not has(terms, "TOUCH|MAY|REGION|CLUE|label|above|below"):
        yield "long diagonals"
    if slanted and not has(terms, r"TOUCH|NOT|CONNECTED|surround\w*|around|only|CLUE|REGION|EVEN|half|above"):
        yield "slanting"
    counted = r"(?:exactly|AT_LEAST|AT_MOST|contains?|has|holds?) (?:\d|a) (?:CELL|SHADED)"
    if "shading" in facets and has(terms, "(?:EACH|per) LINE") and has(terms, counted):
        yield "count in each line"


def _about_objects(terms: str, genre: Genre) -> Iterator[str]:
    kind, denied = genre.solution, " NOT " in terms
    if kind is solutions.SHIPS and not denied:
        bent = has(terms, r"TURN|CROSS|curved|crooked|[lt] shaped") and "rotat" not in terms
        slanted = has(terms, r"(?:placed|lies?|laid|runs?|oriented|ORTHOGONALLY (?:, )?or) DIAGONALLY")
        if bent or (slanted and " TOUCH " not in terms):
            yield "bent ships"
    if kind is solutions.RAYS and " TURN " in terms and not denied:
        yield "bent lines"
    if kind is solutions.MINES:
        along_edges = has(terms, "only|directly|ORTHOGONALLY") and not has(terms, "DIAGONALLY|8|only 1")
        if along_edges or has(terms, r"NOT (?:\S+ )?DIAGONALLY|DIAGONALLY (?:\S+ ){0,3}NOT"):
            yield "four neighbours"
