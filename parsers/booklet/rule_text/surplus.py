"""The sentences of a text that are left over once each of the genre's rules has found the one that states it.

Such a sentence is an aside or a further rule. It is an aside only if the genre's own prose brings the same ideas
together, in one sentence.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from parsers.booklet.rule_text.terms import has, stems, up_to
from parsers.booklet.rule_text.vocabulary import PLAIN_WORDS
from puzzles import clues
from puzzles.genre import Genre

Ideas = frozenset[str]

LEAST_LIKENESS = 0.4
"""The share of their ideas that two sentences must have in common, for one to state the other."""

VAGUE = frozenset(("piece", "clue", "figure", "two"))
"""Ideas that are no rule by themselves."""
LONGEST_RULE = 16
"""In terms. A further rule is put briefly, and a long sentence explains one of the usual rules."""

_TASK = (
    r"(?<=^ )(?:draw|divide|shade|place|fill|put|write|try|find|locate|paint|blacken|cut|CONNECTED(?= [a-z]"
    r"| EACH)|join|link|insert|enter|if)"
)
_DEFINITION = (
    rf"(?:CLUE|NUMBER|arrows?) {up_to(6)}(?:is the|indicates?|represents?|gives?|shows?|tells?|means?)"
    r"|(?:solution|answer) (?:is|MUST be)|(?:is|are) the NUMBER of"
)
_IDEAS = {
    "shaded": r"SHADED(?! or white)|shade|blacken|paint",
    "unshaded": r"UNSHADED|unused|unvisited",
    "clue": r"CLUE|NUMBER(?! of)",
    "line": r"LINE",
    "loop": r"LOOP|VISIT",
    "turn": r"TURN",
    "straight": r"straight",
    "touch": r"TOUCH|beside|surround\w*|around (?!it|the grid)\S+|ring",
    "corner": r"DIAGONALLY|DIAGONALS|corners?",
    "connected": r"CONNECTED(?! CELL)|joins?|links?",
    "alike": r"SAME|DIFFERENT|REPEAT",
    "circle": r"circle[sd]?|dots?|pearls?|discs?|stones?",
    "arrow": r"arrows?",
    "size": r"sizes?|lengths?|long|longer|wide|width|large|big|NUMBER of|how many|counts?|amount|often",
    "bound": r"AT_LEAST|AT_MOST|(?:more|longer|larger|fewer|less) than",
    "figure": r"(?:a|an|the|EACH|NOT) \d+(?= [,;]| $| is| are| MUST| MAY)|\d\d+ CELL|(?:a|the) double",
    "upright": r"(?:is|are|be|lies?|runs?) ORTHOGONALLY(?= $)",
    "missing": r"missing|left out|absent",
    "skip": r"skips?|miss(?:es)?|dark|unlit",
    "several": r"several|multiple|more than 1|split into",
    "grey": r"gr[ae]y (?:CELL|REGION|GROUP)",
    "border": r"REGION (?:borders?|boundar\w+)",
    "another": r"another|others",
    "between": r"between",
    "end": r"(?<!in the )ends?|starts?|begins?|head|tail",
    "edge": r"(?:edges?|borders?|boundary|sides?|perimeter) of the (?:grid|board|diagram)|grid (?:edge|border)s?",
    "side": r"(?:left|right|top|bottom|upper|lower)(?:most)? (?:LINE|half|CELL)|north|south|east|west",
    "2x2": r"2x2",
    "two": r"2(?! halves)|pairs?|couple",
    "piece": (
        r"GROUP(?! of (?:the|a) (?:LOOP|SHADED|grid)| of it| the )|SHAPE|segments?|runs|stretch(?:es)?"
        r"|rectangles?|galax\w+"
    ),
}


@lru_cache(maxsize=4096)
def ideas_in(terms: str, genre: Genre) -> Ideas:
    """What some terms speak of, with one name for all the words for a thing."""
    ideas = {idea for idea, pattern in _IDEAS.items() if has(terms, pattern)}
    if {clues.STARS, clues.STITCHES, clues.TOTAL} & set(genre.layers):
        # How many there are is the puzzle's to say.
        ideas.discard("two")
    if " REGION " in terms:
        ideas.add("region" if genre.layer_with("regions") else "piece")
    return frozenset(ideas)


def subjects_in(terms: str, genre: Genre) -> Ideas:
    """The ideas, and the words that are not those of every day."""
    return ideas_in(terms, genre) | (stems(terms) - PLAIN_WORDS)


def reads_like_a_rule(terms: str) -> bool:
    """Whether a sentence is brief, and neither sets the task nor says what a clue is."""
    return len(terms.split()) <= LONGEST_RULE and not has(terms, rf"(?<=^ )\(|:|{_TASK}|{_DEFINITION}")


def surplus(said: Sequence[Ideas], rules: Sequence[Ideas]) -> set[int]:
    """The places of the printed sentences that no rule has for its closest match."""
    spare = set(range(len(said)))
    for rule in (each for each in rules if len(each) > 1):
        likeness = [len(rule & each) / len(rule | each) for each in said]
        if likeness and max(likeness) >= LEAST_LIKENESS:
            spare.discard(likeness.index(max(likeness)))
    return spare
