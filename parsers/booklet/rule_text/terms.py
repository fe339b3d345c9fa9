"""From a sentence of the rules to its terms: "Stars may not touch" is "SHADED MAY NOT TOUCH"."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from parsers.booklet.prose import NUMBER_WORDS, plain
from puzzles.genre import Genre

LONGEST_SENTENCE = 600
"""In characters. The rest is taken for an unknown word."""
SHORTEST_STEM, LONGEST_STEM = 3, 6

_SPELLINGS = (
    (r"\bcan'?t\b|\bcannot\b", "can not"),
    (r"\bwon't\b", "will not"),
    (r"n't\b", " not"),
    (r"'(?:s|re|ve|ll|d)?\b|\"|\*", ""),
    (r", such as [^,]*,", ""),
    (r"\b(?:e\.g\.?|for example|for instance|such as)[^)]*(?=\)|$)", ""),
    (r"\bi\.e\.?|https?:\S+|www\.\S+|^\W*(?:rules?|instructions?|note|n\.?b\.?):", ""),
    (r"\b(?:2|two) ?(?:x|-?by-?) ?(?:2|two)s?\b", "2x2"),
    (r"\bnon[- ]?(?:self[- ])?(?=intersect|cross|overlap|touch|branch)", "not "),
    (r"\b(?:dis|un)connected", "in several separate parts"),
    (r"\bnon[- ]?(consecutive)", r"not \1"),
    (r"\bnon[- ]?shaded|\bnot (?:shaded|filled in)(?= (?:cells|squares))", "unshaded"),
    (r"\bnon[- ]?(?:black(?:ened)?|painted)", "unshaded"),
    (r"\bnon[- ]?(?:numbered|clue)", "empty"),
    (r"(?:a )?(?:chess )?kings? (?:move|step) (?:apart|away)", "touching even diagonally"),
    (r"corner[- ]to[- ]corner (?:lines|diagonals)|lines from corner to corner", "main diagonals"),
    (r"\btotal (?=height|value)", "sum of the "),
    (r"\(\d\)|\bfilled in(?= for you)|(?<=already be )filled in", ""),
    (r"(?<=[a-z])-(?=[a-z])|(?<=\d)-(?=[a-z])", " "),
)
_TERMS = {
    "": r"in order to|as well as|each other|one another|any two|(?<=no )two|so as to|of course|a number of",
    "NEED NOT": (
        r"need(?:s)? not|not (?:need|have|has|required|necessary|obliged)(?= to| that)|no need|not necessarily"
        r"|not (?:all|every|each)|may or may not"
    ),
    "NOT VISIT": r"avoid(?:s|ing)?",
    "MAY NOT": (
        r"(?:may|can|must|should|shall) (?:not|never)|not (?:allowed|permitted|permissible|ok|okay)"
        r"|never(?= (?!been))|forbidden|prohibited|disallowed|illegal"
    ),
    "EVEN": (
        r"(?:not |nor )?even(?= (?:diagonally|at|by|if|when|though|in|along|through|with|on))|including|included"
        r"|includes?(?= diag)"
    ),
    "AT_MOST": r"(?:no|not) (?:more|longer|larger|bigger|greater) than|at most|up to|(?:a )?maximum of",
    "AT_LEAST": r"(?:no|not) (?:fewer|less|shorter|smaller) than|at least|(?:a )?minimum of",
    "NOT": r"not|no|never|none|nor|neither|without|nowhere",
    "MAY": r"may|can|could|might|allow(?:s|ed|ing)?|permitted|permissible|possible|free to|ok|okay|fine",
    "MUST": r"must|ha(?:s|ve) to|needs? to|should|shall|required|are to",
    "SELF": r"itself|(?:its|their|the \w+) own|own",
    "DIAGONALS": (
        r"(?:(?:main|long|major|big|marked|both|two|principal) )+diagonals"
        r"|(?:each|every|either|neither|any(?= main| long)) "
        r"(?:(?:of|the|two|main|long|marked) )*diagonals?(?! line)"
    ),
    "DIAGONALLY": (
        r"diagonal(?:ly|s)?|(?:at|by|through|on|in) (?:a |an |the |their |its |any )?(?:single )?(?:corners?"
        r"|point)(?! (?:of|cells?|squares?))"
        r"|corner to corner|(?<=or )(?:a )?corners?|(?<=share )(?:a )?corners?|(?<=sharing )(?:a )?corners?"
        r"|corners?(?= included)"
    ),
    "TOUCH": (
        r"touch(?:es|ed|ing)?|adjacen\w+|neighbou?r(?:s|ing)?|next to|side by side|adjoin\w*|abut\w*|contact|meets?"
        r"|shar(?:e|es|ing) (?:an?|any|a common|AT_LEAST one) (?:edge|side|border)"
        r"|shar(?:e|es|ing)(?= (?:a )?corner)|border(?:s|ing)?(?= each| one)"
    ),
    "ORTHOGONALLY": r"orthogonal(?:ly)?|horizontal(?:ly)?|vertical(?:ly)?|edgewise",
    "CONNECTED": r"(?:inter)?connect(?:s|ed|ing|ion|ivity)?|contiguous|continuous|joined|linked|unbroken|reachable",
    "CROSS": r"cross(?:es|ed|ing|ings)?(?! out)|intersect\w*|overlap\w*|branch\w*",
    "REPEAT": r"repeat\w*|repetitions?|duplicat\w+|twice|more than once",
    "SAME": r"same|equal(?:ly)?|identical|alike|congruent|matching",
    "DIFFERENT": r"different|distinct|unique|differ(?! by)",
    "EACH": r"each|every|all|whole|entire",
    "UNSHADED": r"unshaded|unpainted|uncolou?red|unfilled|unblackened|white(?! (?:circle|pearl|dot|disc|stone|clue))",
    "SHADED": (
        r"shad(?:ed|ing)|black(?:ened)?(?! (?:circle|pearl|dot|disc|stone|clue|out))|painted|colou?red"
        r"|darkened|filled in"
        r"|(?:blacked|struck|crossed) out"
    ),
    "CELL": r"cells?|squares?|fields?|spaces?|tiles?",
    "LINE": r"rows?|columns?",
    "CLUE": r"clue[sd]?|hints?|numbered|givens",
    "NUMBER": r"numbers?|digits?|integers?|values?|numerals?|figures?|heights?",
    "REGION": r"regions?|rooms?|cages?|box(?:es)?",
    "GROUP": r"groups?|areas?|blocks?|pieces?|parts?|networks?|mass|clusters?|components?",
    "SHAPE": r"shapes?|(?:tetr|pent|poly|tri)omino(?:e?s)?",
    "LOOP": r"loops?|paths?|circuits?|routes?|fences?",
    "VISIT": (
        r"visit(?:s|ed|ing)?|(?:pass|go|goe|run|runn|travel|travell|mov)(?:e|s|es|ed|ing)? through"
        r"|through|traverse[sd]?"
    ),
    "TURN": r"turn(?:s|ing)?|bend(?:s|ing)?|bent",
}
_REMARK = re.compile(
    r"(?i)^\W*(?:for (?:example|instance)|e\.g\.|examples?\b|hints?\b|tips?\b|a few hints|theme|author"
    r"|time standards|good luck)"
    r"|(?:answer|notation) purposes?|entering your answer|your convenience"
    r"|(?:may|might|will) (?:find it|be) (?:useful|helpful)"
    r"|\boriginally\b|\binvented\b|first appeared|explanation by|earlier version|\bfor notation|it(?:.s| is) enough to"
    r"|points? (?:will be|are) awarded|aesthetic|decorati|marked with (?:a star|an asterisk)"
    r"|\b(?:figure|page) \d|in other words|an equivalent way|one can think of"
)
_ON_DIFFICULTY = re.compile(r"(?i)difficulty|\bharder\b|\beasier\b")
_COMMANDING = re.compile(r"(?i)\b(?:must|cannot|may not|never|exactly|every|each)\b")
_ENDINGS = tuple(map(re.compile, ("(?<!s)s$", "(?:al)?li$", "(?:ing|ed)$", "(?:ion|er|al)$", "e$")))


def is_remark(sentence: str) -> bool:
    """Whether a sentence is an example, a tip or a credit, and so no rule."""
    return bool(_REMARK.search(sentence) or (_ON_DIFFICULTY.search(sentence) and not _COMMANDING.search(sentence)))


@lru_cache(maxsize=4096)
def terms_of(sentence: str, genre: Genre) -> str:
    """Terms in capitals, other words as they are and numbers in digits, with a space before and after each."""
    text = plain(sentence[:LONGEST_SENTENCE]).lower() + " overlong" * (len(sentence) > LONGEST_SENTENCE)
    for pattern, spelling in _SPELLINGS:
        text = re.sub(pattern, spelling, text)
    for term, nouns in (("SHADED", genre.wording.shaded), ("UNSHADED", genre.wording.unshaded)):
        for noun in nouns:
            text = re.sub(rf"\b{re.escape(noun)}(?:e?s)?\b", term, text)
    text = re.sub(r"\b(tetr|pent)omino", lambda match: f"{4 if match[1] == 'tetr' else 5} {match[0]}", text)
    names = list(_TERMS)
    text = _pattern().sub(lambda match: names[(match.lastindex or 0) - 1], text)
    words = re.findall(r"\d+x\d+|\d+:\d+|\d+|[^\W\d]+|[,;:()?-]", text)
    return f" {' '.join(str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS else word for word in words)} "


def up_to(count: int) -> str:
    """A pattern for so many other words."""
    return rf"(?:\S+ ){{0,{count}}}?"


def has(terms: str, pattern: str) -> re.Match[str] | None:
    """The first run of whole terms that fits, with the space before it. A search is far quicker from a fixed start."""
    return _compiled(pattern).search(terms)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf" (?:{pattern})(?= |$)")


def without(terms: str, pattern: str) -> str:
    """With each run of whole terms that fits left out."""
    return _compiled(pattern).sub(" ", terms)


def stems(terms: str) -> frozenset[str]:
    """Those of the words that are in no term."""
    return frozenset(stem(word) for word in terms.split() if word.islower() and word.isalpha() and len(word) > 2)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """The same for "centres" and "centered", or "symmetry" and "symmetric"."""
    word = re.sub(r"(?<=\w\w\w)(?:ies|ied|y)$", "i", word.replace("centre", "center").replace("lour", "lor"))
    for ending in _ENDINGS:
        word = cut if len(cut := ending.sub("", word)) >= SHORTEST_STEM else word
    return (word[:-1] if len(word) > SHORTEST_STEM and word[-1] == word[-2] else word)[:LONGEST_STEM]


@cache
def _pattern() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(f'({said})' for said in _TERMS.values())})\b")
