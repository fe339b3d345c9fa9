"""What a sentence of the rules claims.

A claim is a topic, a number, or a rule such as `rule:apart:corners`. With `~` before it, the rule is said not to hold.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from parsers.booklet.rule_text.topics import TOPICS
from puzzles import clues, solutions
from puzzles.genre import Genre
from puzzles.keys.facets import WRITTEN

PERMITS = "~"
USUAL = ("rule:no crossing", "rule:one loop", "rule:clues unshaded", "rule:one in a cell", "rule:pieces turn")
"""These hold unless a genre's own rules deny them."""
GRAVE = frozenset(("wrap", "lie", "cipher", "swap", "hexagons", "bent ships", "rule:precedence", "~rule:one in a cell"))
"""With one of these, the clues or the grid mean something else, and the usual rules prove nothing."""

_CLAUSE_END = re.compile(
    r" (?:[;:]|(?:so|such) that|but|while|whereas|though|although|however|, and|, so|,(?= EACH (?:SHADED|UNSHADED))"
    r"|and(?= (?:NOT|EACH|the (?:\w+ )?(?:SHADED|UNSHADED|LOOP)|draw|MUST) )) "
)
_COLOUR = r"(SHADED|UNSHADED)"
_FEW = r"(?:\S+ ){0,3}?"
_MANY = r"(?:\S+ ){0,7}?"
_NO_CONTACT = re.compile(r"(?:TOUCH )?DIAGONALLY (?:TOUCH )?(?:does|do|is|are) NOT (?:count|CONNECTED|consider)|NOT counting \S+ TOUCH")
_HARMLESS = (
    r"CROSS|TOUCH SELF(?! at)|(?:VISIT|use|enter)s? (?:\S+ ){0,4}REPEAT|outlined CELL|waves?|constraints?|guess\w*|logic\w*|arithmetic|math\w*|given|provided|shown|marked|already"
    r"|(?:CLUE|NUMBER|circles?) (?:\S+ ){0,4}NOT (?:\S+ ){0,4}(?:SHADED|LOOP)|NOT (?:\S+ ){0,6}(?:CLUE|with (?:a )?NUMBER|containing NUMBER)"
    r"|rotat\w+|reflect\w+|flip\w*|mirror\w*|MAY (?:\S+ )?(?:seen?|found|read|reached)|you (?:MAY|do NOT|NEED NOT)|NOT (?:MUST|needed|matter)"
    r"|(?:CLUE|NUMBER) (?:\S+ ){0,3}or NOT|more than 1|any (?:positive )?(?:NUMBER|sum)(?! of SHADED)|NOT (?:\S+ ){0,2}(?:CLUE|NUMBER) (?:is|are)|NOT (?:or )?NOT"
)
"""What the rules of nearly every genre say, or remarks on what is printed."""
_PROHIBITION = r"MAY NOT|(?<=^ )NOT (?!ORTHOGONALLY|on|in|at|by|VISIT)\S+|(?:is|are|do|does|has|have) NOT|, NOT (?:the|its|a|those|SHADED)"
_RELATIVE = re.compile(r" (?:that|which|if|when) (?:it |they )?(?:MAY|is|are|do|does|has|have) NOT |\([^)]*\)?")
_PLAIN_NUMBERS = re.compile(
    r"\d+ (?:to|-|VISIT|and) \w+(?= (?!or))|\d+(?: , (?:and |or )?\d+){2,}|(?:45|90|180|360)|\d+ points?|(?:AT_MOST|\( AT_MOST \)|the|its|EACH) [48]"
    r"|[48] (?:\S+ )?(?:TOUCH|surrounding|directions|sides|basic|operations|potential|possible|standard)|ring of 8|by AT_LEAST 2|2 or more|(?:puzzle|rule|page|figure|NUMBER) \d+ \d+"
)


def claims_of(terms: str, genre: Genre) -> frozenset[str]:
    found = {topic for topic, pattern in TOPICS.items() if _has(terms, pattern)}
    if "off-by-one" in found:
        found -= {"lie", "comparison", "consecutive"}
    if "lines" in found and "in succession" in found:
        found.discard("lines")
    if "numbers" not in genre.solution.facets:
        found.discard("zero")
    found.update(_numbers(terms, genre), _in_genre(terms, genre))
    for clause in _clauses(terms):
        found.update(_rules(clause, genre))
    return frozenset(found)


def bare_clauses(terms: str, genre: Genre) -> Iterator[tuple[str, str]]:
    """Each clause that forbids or allows something which is no rule that we can name, with NOT or MAY for which."""
    for clause in _clauses(terms):
        if not any(_rules(clause, genre)) and not _has(clause, _HARMLESS) and not _NO_CONTACT.search(clause):
            if _forbids(clause) and _has(_RELATIVE.sub(" ", clause), _PROHIBITION):
                yield "NOT", clause
            elif _has(clause, "MAY|NEED NOT") and not _forbids(clause):
                yield "MAY", clause


def _clauses(terms: str) -> list[str]:
    return [f" {clause.strip()} " for clause in _CLAUSE_END.split(terms)]


def _rules(clause: str, genre: Genre) -> Iterator[str]:
    for reader in (_connection, _blocks, _contact, _repeats, _coverage, _others):
        yield from reader(clause, genre)


def without_topics(terms: str) -> str:
    """Without the words that are judged as topics."""
    for pattern in TOPICS.values():
        terms = re.sub(rf"(?<= )(?:{pattern})(?= |$)", "", terms)
    return terms


def implied_claims(genre: Genre) -> Iterator[str]:
    """What follows from the genre's kinds of clue and solution, and so need not be in its prose."""
    facets = genre.solution.facets
    if genre.outside or "numbers" in facets or clues.WORDS in genre.layers:
        yield "lines"
    if "numbers" in facets:
        yield "rule:once:line"
    if "loop" in facets or genre.solution is solutions.INSIDE:
        yield from ("turns", "straight")
    if genre.solution is solutions.SHADED_LOOP:
        yield from ("rule:every cell", "rule:apart")
    if "regions" in facets:
        yield "boxes"
    if genre.solution in (solutions.SHIPS, solutions.RAYS) or clues.WORDS in genre.layers:
        yield "straight"
    if clues.CAGES in genre.layers or clues.EQUATIONS in genre.layers:
        yield from ("sum", "product", "difference", "extreme", "ratio", "comparison", "number:2")
    if genre.outside is clues.VIEWS:
        yield from ("comparison", "sight", "extreme")
    if clues.STARS in genre.layers:
        yield from ("count in each line", "number:2")
    if "numbers" in facets and "shading" in facets:
        yield "blank cells"
    if genre.solution in (solutions.SHIPS, solutions.STARS, solutions.TENTS, solutions.SNAKE):
        yield from ("rule:apart", "rule:apart:shaded")
    if genre.layer_with("regions"):
        yield "boxes"


def _has(terms: str, pattern: str) -> re.Match[str] | None:
    return re.search(rf"(?<= )(?:{pattern})(?= |$)", terms)


def _signed(rule: str, holds: object) -> str:
    return f"{'' if holds else PERMITS}rule:{rule}"


def _forbids(clause: str) -> bool:
    return " NOT " in clause and not _has(clause, r"NEED NOT|NOT (?:\S+ )?(?:rule|constraint|restriction)")


def _numbers(terms: str, genre: Genre) -> Iterator[str]:
    """A count of three or more, or one of two where it is a bound. The genre's parameters are none."""
    if clues.FLEET in genre.layers and _has(terms, r"length|size|long|\d CELL"):
        return
    if clues.STARS in genre.layers or clues.STITCHES in genre.layers:
        terms = re.sub(r"\d+ (?:\( \d+ \) )?(?:or \d+ )?(?=SHADED|stitch)", "", terms)
    if clues.TOTAL in genre.layers:
        terms = re.sub(r"\d+ (?=SHADED)", "", terms)
    for size in re.findall(r" (\d+x\d+)", terms):
        yield from ["boxes"] * (size != "2x2" and not _has(terms, rf"{size} (?:grid|board|puzzle|matri\w+)"))
    terms = re.sub(rf"(?<= )(?:{_PLAIN_NUMBERS.pattern})(?= )", "", terms)
    for bound, number in re.findall(r"(?<= )(?:(exactly|AT_MOST|AT_LEAST|than|only) )?(\d+)(?= )", terms):
        if int(number[:9]) > 2 or (number == "2" and (bound or _has(terms, r"(?:holds?|contains?|has|are) 2 (?:\d )?(?:SHAPE|SHADED|NUMBER|CLUE)"))):
            yield f"number:{number}"


def _in_genre(terms: str, genre: Genre) -> Iterator[str]:
    """Topics that are news for only some kinds of solution."""
    facets = genre.solution.facets
    if genre.solution is solutions.SHIPS:
        if _has(terms, r"TURN|CROSS|curved|crooked|[lt] shaped") and " NOT " not in terms and "rotat" not in terms:
            yield "bent ships"
        if _has(terms, r"(?:placed|lies?|laid|runs?|oriented|ORTHOGONALLY (?:, )?or) DIAGONALLY") and not _has(terms, "NOT|TOUCH"):
            yield "bent ships"
    if not set(facets).isdisjoint(WRITTEN):
        blank = r"(?:remain|stay|left|leave|be|is|are)s? (?:\S+ ){0,2}(?:empty|blank|unused)|parks?|gaps?"
        some = _has(terms, r"(?:in|into) some (?:of the )?(?:empty )?CELL") and not _has(terms, "given|already")
        if (_has(terms, blank) or some) and "signs" not in facets:
            yield "blank cells"
        if "numbers" in facets and "shading" not in facets and _has(terms, r"gr[ae]y|SHADED (?:REGION|GROUP)|tinted"):
            yield "tinted cells"
    if "numbers" in facets and "regions" not in facets and _has(terms, "DIAGONALLY") and not _has(terms, "TOUCH|MAY"):
        yield from ["long diagonals"] * (not _has(terms, r"REGION|CLUE|label|above|below"))
    if "shading" in facets and _has(terms, r"(?:EACH|per) LINE") and _has(terms, r"(?:exactly|AT_LEAST|AT_MOST|contains?|has|holds?) (?:\d|a) (?:CELL|SHADED)"):
        yield "count in each line"
    if _has(terms, "DIAGONALLY") and not _has(terms, r"TOUCH|NOT|CONNECTED|surround\w*|around|only|CLUE|REGION|EVEN|half|above"):
        yield "slanting"
    if genre.solution is solutions.RAYS and _has(terms, "TURN") and " NOT " not in terms:
        yield "bent lines"
    if genre.solution is solutions.MINES and _has(terms, r"only|directly|ORTHOGONALLY") and not _has(terms, "DIAGONALLY|8|only 1"):
        yield "four neighbours"
    if genre.solution is solutions.MINES and _has(terms, r"NOT \S* ?DIAGONALLY|DIAGONALLY (?:\S+ ){0,3}NOT"):
        yield "four neighbours"


def _connection(clause: str, genre: Genre) -> Iterator[str]:
    if "shading" not in genre.solution.facets or _has(clause, TOPICS["frame"]) or _NO_CONTACT.search(clause):
        return
    one = r"(?:1|a single|the SAME) (?:(?:single|large|big|ORTHOGONALLY|CONNECTED|,) )*(?:GROUP|REGION|SHAPE|SHADED(?! TOUCH| CELL)|polyomino)"
    stated = rf"{_COLOUR} {_MANY}(?:(?:be|are|is|remains?|stays?|EACH|CELL) (?:\S+ ){{0,3}}?CONNECTED(?! (?:GROUP|REGION))|{one}|a (?:ORTHOGONALLY )?CONNECTED (?:GROUP|REGION))"
    match = _has(clause, stated) or _has(clause, rf"(?:a|1) (?:(?:single|ORTHOGONALLY) )*CONNECTED (?:(?:GROUP|REGION) of )?{_COLOUR}")
    if match and not _has(clause, r"EACH (?:\S+ ){0,2}(?:GROUP|REGION)|if|(?:NUMBER|CLUE) MUST be in"):
        yield _signed(f"connected:{match[1].lower()}", " NOT " not in clause[: match.end()] or _has(clause, "split|divide|separate|cut|isolat\\w+"))


def _blocks(clause: str, genre: Genre) -> Iterator[str]:
    if " 2x2 " not in clause:
        return
    before, after = clause.split(" 2x2", 1)
    holds = _forbids(clause)
    if _has(clause, "AT_LEAST 2x2|2x2 (?:REGION|or)") and not holds:
        return
    yield _signed("no 2x2", holds) if holds or _has(clause, "MAY|NOT") else "every 2x2"
    colours = re.findall(_COLOUR, after) or re.findall(_COLOUR, before)[-1:]
    if "shading" in genre.solution.facets:
        yield from (_signed(f"no 2x2:{colour.lower()}", holds) for colour in colours)


def _contact(clause: str, genre: Genre) -> Iterator[str]:
    """That some things keep apart, along edges or at corners too."""
    clause = re.sub(r"NOT (?:(?:or|,|SELF) )*CROSS (?:(?:or|,|and|CROSS|SELF) )*(?!TOUCH|or TOUCH|, TOUCH)", "", clause)
    corners = " DIAGONALLY " in clause
    if _NO_CONTACT.search(clause) or not _has(clause, "TOUCH"):
        return
    if not corners and _has(clause, r"TOUCH (?:\S+ ){0,3}SELF"):
        return
    clause = re.sub(r"\( that is ,.*|CELL (?:that )?(?:the LOOP|it) (?:does NOT VISIT|misses)", "", clause)
    colours = re.findall(_COLOUR, clause)[:1] if "shading" in genre.solution.facets else []
    alike = _has(clause, "(?<!of the )SAME|SAME (?:SHAPE|size|GROUP|NUMBER|letter)|REPEAT|consecutive") or (_has(clause, "(?:be|are|MUST) (?:EACH )?DIFFERENT") and not colours)
    if _forbids(clause) or (alike and _has(clause, "DIFFERENT(?= [,;)]| $| NUMBER)|differ by (?:AT_LEAST 2|more than 1)")) or _has(clause, "differ by (?:AT_LEAST 2|more than 1)"):
        if _has(clause, r"(?:except|only) DIAGONALLY|DIAGONALLY (?:\S+ )?is MAY"):
            corners = False
        only_corners = corners and not _has(clause, "EVEN|ORTHOGONALLY|or|and|either")
        what = ":alike" if alike or _has(clause, TOPICS["consecutive"]) else f":{colours[0].lower()}" if colours else ""
        yield from [f"rule:apart{what}", *["rule:apart"] * (what in (":shaded", ":unshaded"))] * (not only_corners)
        yield from ["rule:apart:corners"] * corners
    elif _has(clause, r"MAY (?:\S+ ){0,3}TOUCH|TOUCH (?:\S+ ){0,3}(?:is|are) MAY"):
        yield _signed("apart:corners" if corners else f"apart:{'alike' if alike else colours[0].lower() if colours else ''}".rstrip(":"), False)


def _repeats(clause: str, genre: Genre) -> Iterator[str]:
    """Where a number or a shape may occur only once."""
    forbids = _forbids(clause)
    once = _has(clause, r"once|(?:be|are|is|contains?|holds?|MUST) (?:EACH )?DIFFERENT|EACH (?:of )?(?:the )?(?:NUMBER|letter)|the NUMBER \d")
    once = once or (forbids and _has(clause, "REPEAT|SAME"))
    freely = _has(clause, r"MAY (?!NOT)(?:\S+ ){0,3}REPEAT|REPEAT (?:\S+ ){0,3}MAY(?! NOT)")
    freely = None if freely and " NOT " in clause[: freely.start()] else freely
    if _has(clause, r"NOT LINE (?:\S+ ){0,5}SAME(?! NUMBER| letter)|LINE (?:\S+ ){0,5}(?:be|are|is) (?:EACH )?(?:DIFFERENT|SAME)(?! NUMBER)|SAME LINE (?:\S+ ){0,3}MAY"):
        if not _has(clause, "NUMBER|letters?|TOUCH"):
            yield _signed("lines differ", forbids or (_has(clause, "DIFFERENT") and " NEED " not in clause))
    facets = set(genre.solution.facets)
    if not facets.isdisjoint(WRITTEN) and "regions" not in facets and (once or freely):
        if _has(clause, "LINE") and not (freely and _has(clause, "REGION")):
            yield _signed("once:line", not freely)
        for term, scope in (("REGION", "region"), ("DIAGONALS", "diagonals"), ("knights?", "knight")):
            if _has(clause, term) and not (freely and term != "REGION") and not _has(clause, "operations?|sum|add|target"):
                yield _signed(f"once:{scope}", not freely)
    if _has(clause, r"EACH (?:of )?(?:the )?(?:\d+ )*SHAPE (?:\S+ ){0,5}once|SHAPE (?:\S+ ){0,4}NOT (?:\S+ ){0,2}REPEAT|NOT (?:\d )?SHAPE (?:\S+ ){0,3}REPEAT"):
        yield "rule:once:shape"


def _coverage(clause: str, genre: Genre) -> Iterator[str]:
    """That the lines use every cell."""
    if "loop" not in genre.solution.facets and genre.solution is not solutions.INSIDE:
        return
    cells = r"(?:of )?(?:the )?(?:(?:UNSHADED|empty|remaining|other|grid|single|free|available|open) )*(?:CELL|grid|board|dots)"
    which = r"(?! (?:with|containing|that (?:ha|contain|hold)\w+|which|having|holding|marked|AT_MOST|it|only once))"
    if genre.solution is solutions.INSIDE:
        cells = r"(?:of )?(?:the )?(?:dots?|points?|vertices)"
    each = "(?:EACH|NEED NOT)"
    stated = _has(clause, rf"(?:VISIT|uses?|using|covers?|covering|fills?|filling) (?:the (?:cent\w+|middle) of )?(?:the )?{each} {cells}{which}")
    stated = stated or _has(clause, rf"{each} {cells}{which} {_MANY}(?:VISIT|used|covered|filled|(?:on|GROUP of|to|by) (?:the|a|some) (?:LOOP|line))")
    spare = _has(clause, rf"CELL {_MANY}(?:left (?:out|over)|unused|unvisited|skipped|empty|uncovered)|(?:empty|unused|unvisited) CELL (?:MAY )?(?:remain|be left)\w*")
    if stated and not _has(clause, "NOT (?:\\S+ ){0,4}REPEAT"):
        yield _signed("every cell", not _has(clause, rf"NEED NOT|NOT (?:\S+ ){{0,3}}EACH"))
    elif spare and genre.solution is not solutions.SHADED_LOOP and " SHADED " not in clause and not _has(clause, "TOUCH|both") and _has(clause, "NOT|MAY|some"):
        yield _signed("every cell", _forbids(clause))


def _others(clause: str, genre: Genre) -> Iterator[str]:
    forbids = _forbids(clause)
    if _has(clause, r"MAY (?:\S+ ){0,2}CROSS|CROSS (?:\S+ ){0,2}MAY|MUST CROSS SELF|CROSS SELF (?:exactly|once|at)") and not forbids:
        yield from [_signed("no crossing", False)] * (not _has(clause, "REGION|borders?") and not _has(clause, "crosswords?"))
    if _has(clause, r"(?:[2-9]|several|multiple|more than 1|1 or more) (?:(?:separate|closed|DIFFERENT|disjoint) )*(?:LOOP|snakes)(?! (?:segment|GROUP|CELL|line|edge))"):
        yield from [_signed("one loop", False)] * (genre.solution is not solutions.PATHS and not forbids)
    if _has(clause, r"(?:CLUE|NUMBER) (?:CELL )?(?:\S+ )?MAY (?:\S+ )?(?:be|hold|contain) (?:a )?SHADED|MAY (?:also )?shade (?:\S+ ){0,2}(?:CLUE|NUMBER)|SHADED MAY (?:\S+ ){1,5}(?:CLUE|NUMBER)|SELF CELL MAY"):
        yield from [_signed("clues unshaded", False)] * (not forbids and genre.solution is not solutions.STRIKES)
    if _has(clause, r"(?:AT_MOST|1 or|more than 1|several|multiple) (?:[2-9] )?SHADED") and _has(clause, r"(?:a|EACH|per|1|any|single) CELL|CELL MAY"):
        yield from [_signed("one in a cell", False)] * (not forbids and not _has(clause, "TOUCH|surround\\w+|around|NUMBER|CLUE"))
    if _has(clause, r"NOT (?:be )?(?:rotat|reflect|mirror|flip)\w+|(?:rotat|reflect)\w+ (?:\S+ ){0,4}MAY NOT"):
        yield _signed("pieces turn", False)
    if _has(clause, r"(?:count\w*|EVEN|exclud\w+|includ\w+|with) (?:\S+ ){0,3}SELF|SELF (?:CELL )?(?:is |NOT )*(?:count\w*|EVEN|exclud\w+|once)"):
        yield _signed("counts itself", not _has(clause, r"NOT|exclud\w+")) if not _has(clause, "TOUCH|CROSS") else "rule:no crossing"
    if _has(clause, r"in (?:(?:the|that|this|SAME|given|correct|exact|clockwise|any|NOT|particular|arbitrary|either|some) )*order(?! of op)"):
        yield _signed("in order", not _has(clause, "(?:any|NOT|arbitrary|either|some) (?:\\S+ ){0,2}order"))
    if _has(clause, r"order of operations|precedence|multiplication (?:\S+ ){0,4}(?:before|first)|pemdas|bodmas"):
        yield _signed("precedence", not _has(clause, r"ignor\w+|disregard\w*|regardless|NOT|instead|rather"))
    if "regions" in genre.solution.facets and _has(clause, r"EACH (?:REGION|GROUP|SHAPE) (?:\S+ ){1,3}(?:exactly |AT_LEAST |AT_MOST )?(?:1|a) (?:given )?(?:NUMBER|CLUE|letter)"):
        yield "rule:a clue in each piece"
    if _has(clause, r"(?:LINE|line) (?:\S+ ){0,3}(?:NOT|with NOT) (?:any )?(?:CLUE|NUMBER)|(?:unclued|blank) LINE|NOT (?:CLUE|NUMBER) (?:is|are) given"):
        rest = re.split(r"CLUE|NUMBER|unclued", clause, maxsplit=1)[-1]
        yield _signed("blank line", _has(rest, r"NOT (?:\S+ ){0,3}SHADED|empty|UNSHADED") and not _has(rest, "MAY"))
    if _has(clause, r"across (?:\S+ )?(?:holes|gaps|SHADED CELL)"):
        yield _signed("across holes", not forbids)
    if _has(clause, r"(?:REGION|SHAPE) (?:\S+ ){0,4}NOT (?:any |have |contain )*SHADED|REGION (?:\S+ ){0,2}(?:left |stays? |remains? )(?:empty|UNSHADED)"):
        yield from ["empty regions"] * (genre.layer_with("regions") is not None and not _has(clause, "2x2|fewer|less"))
