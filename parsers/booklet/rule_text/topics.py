"""Subjects that a rule may be about. One that a genre's own rules never raise marks a rule that it lacks."""

from __future__ import annotations

_FEW = r"(?:\S+ ){0,3}"

TOPICS = {
    "wrap": (
        r"wrap\w*|toro\w+|torus|cylind\w+|glued|mobius|klein"
        r"|(?:opposite|left and right|top and bottom) (?:edges|sides|borders) (?:\S+ ){0,5}(?:CONNECTED"
        r"|TOUCH|identified)"
    ),
    "lie": (
        r"liars?|(?:a|are|is|tells?) (?:lie|lies|lying)(?! (?:in|on|ORTHOGONALLY))"
        r"|(?:CLUE|NUMBER|signs?) lies?(?= [,;:]| $)|false|untrue|wrong(?:ly)?"
        r"|incorrect|inaccurate|fake|erroneous|misleading|off by|NOT (?:true|correct)"
        r"|too (?:small|large|big|high|low)"
    ),
    "off-by-one": (
        r"off by 1|1 (?:\w+ )?(?:more|less|higher|lower|greater|larger|smaller|high|low|big|small|above|below)"
        r" (?:than )?or 1|1 (?:more|less|higher|lower) or (?:more|less|higher|lower)|by exactly 1 from"
    ),
    "cipher": (
        rf"(?:en)?cipher\w*|encrypt\w+|(?:en)?coded|(?:NUMBER|CLUE) {_FEW}(?:replaced|substituted|disguised)"
        r" (?:by|with|as) letters"
        rf"|letters? {_FEW}(?:stands?|standing) (?:in )?for {_FEW}NUMBER"
    ),
    "swap": (
        r"swap\w*|revers(?:ed|es)|invert\w*|interchang\w+|exchang\w+|other way (?:a)?round"
        r"|opposite (?:meaning|role|colou?r)s?"
    ),
    "hexagons": r"hexagon\w*|triangular",
    "chess": r"knights?|queens?|bishops?|rooks?",
    "long diagonals": r"DIAGONALS|(?:main|long|marked|the) DIAGONALLY(?! CONNECTED| TOUCH)",
    "parity": r"odd|even(?= (?:NUMBER|CELL|CLUE|sizes?|lengths?|GROUP|amount|[,;)]|1|or|and)| $)|parity",
    "arithmetic kinds": r"primes?|divisible|multiples? of|perfect CELL|fibonacci|magic|modulo|average|palindrom\w+",
    "sum": (
        r"sum(?:s|med|ming)?|add(?:s|ed|ing)?(?: up| together| AT_MOST)"
        r"|total(?:s|led|ling)?(?! (?:NUMBER|count|amount) of)(?! of \d)|combined|addition(?= is| only)"
    ),
    "product": r"products?|multipl(?:y|ie[sd]|ying|ication)",
    "consecutive": (
        r"differ(?:s|ence)? (?:by|of) (?:exactly )?1|consecutive(?= NUMBER| [,;)]| $)|differ(?:s|ence)? (?:by"
        r"|of) (?:AT_LEAST 2|more than 1)"
    ),
    "difference": (
        r"difference(?! of (?:1|AT_LEAST 2))"
        r"|differs? by (?!1|exactly 1|AT_LEAST 2|more than 1)\S+|subtract\w*"
    ),
    "ratio": r"ratio|doubles?(?= (?:the|of|[,;)]|$))|\d:\d|REPEAT (?:as|the)|half (?:as|the other)",
    "comparison": (
        r"(?:greater|larger|smaller|bigger|higher|lower|taller|shorter|longer|less|fewer) than(?! \d)"
        r"|(?<!or )(?:larger|smaller|taller)"
        r"|inequalit\w+|increas\w+|decreas\w+|ascend\w+|descend\w+"
    ),
    "extreme": r"largest|smallest|longest|shortest|highest|lowest|tallest|greatest|biggest",
    "symmetry": r"a?symmetr\w+|half TURN|180",
    "rectangle": (
        r"rectang\w+(?! enclosed| outlined| bounded)"
        r"|(?:be|are|is|forms?) (?:a )?(?:perfect )?CELL(?= [,;)]| $)"
    ),
    "alternation": r"alternat(?:e|es|ing|ely)|checker\w*|chessboard",
    "equal counts": (
        r"SAME (?:NUMBER|amount|count|total) of|SAME many"
        rf"|as many {_FEW}as(?! (?:its|the) (?:NUMBER|CLUE))"
    ),
    "lines": r"LINE",
    "corner cells": r"corner (?:CELL|NUMBER)|4 corners|corners? of the (?:grid|board|diagram)",
    "middle": r"(?:cent(?:er|re|ral)|middle) (?:CELL|REGION|LINE)|(?:cent(?:er|re)|middle) of the (?:grid|board)",
    "frame": (
        r"(?:TOUCH|VISIT|reach(?:es)?|(?:CONNECTED|path) to|(?:be|lies?|placed|located|is|are|stands?|sits?"
        r"|appears?) (?:on|along|at|in)) "
        r"(?:the|an?|any) (?:outer |outside |grid |outermost )?(?:edge|border|boundary|perimeter|rim|frame"
        r"|ring)s?(?! of (?:a|an|EACH|its) )(?! between)"
    ),
    "sides of the loop": r"(?:inside|outside|within)(?: of)? (?:the )?LOOP|enclos\w+(?! by (?:bold|thick))|encircl\w+",
    "sight": r"visible|seen?|sees|sight|view(?:ed)?",
    "ordinal": r"second(?! (?:puzzle|grid|example))|third|fourth|fifth|nth",
    "sides of a cell": r"(?:left|right) of the \d|directly (?:above|below)|(?:above|below) the (?:NUMBER )?\d",
    "perimeter": r"(?:gives?|is|shows?|equals?|indicates?) (?:the |its )perimeter|circumference",
    "half": r"half of (?:the|EACH) (?!CELL it|piece|GROUP)\S+",
    "ends": r"(?:at|on) (?:1|an|the) end",
    "first": (
        r"(?:first|last|longest) (?:SHADED )?(?:GROUP|run|segment)"
        r"|(?:first|last|nearest|closest|farthest|furthest) (?:LINE|NUMBER|letter|building|skyscraper"
        r"|tower|SHADED|CELL)"
    ),
    "instead": r"instead(?! of)",
    "only some": r"(?<=^ )only (?:\S+ ){1,6}(?:is|are|MAY be) used",
    "last": r"last (?:1|letter|NUMBER|building|SHADED)(?: \S+){0,2} (?:seen|met|visible)",
    "points at the larger": r"points? (?:to|at|towards?) the (?:larger|greater|bigger|higher)",
    "low hides high": (
        r"(?:shorter|smaller|lower) (?:\S+ )?(?:hides?|GROUP|obscures?)"
        r" (?:the )?(?:taller|higher|larger)"
    ),
    "beyond the blocks": r"outside (?:of )?the 2 SHADED",
    "joined at corners": r"CONNECTED (?:also |EVEN )?(?:VISIT corners|DIAGONALLY)|DIAGONALLY CONNECTED",
    "named shape": r"[ltsu] shaped|mirror symmetr\w+",
    "least size": r"NOT (?:REGION|GROUP|SHAPE|UNSHADED) (?:of|has|with) (?:size|GROUP|length) \d",
    "on water": r"(?<!NOT )be placed on (?:waves|UNSHADED)",
    "turns on both sides": r"MUST TURN (?:in|on|at) both",
    "either end": r"(?:from|at) (?:either|both|any) ends?",
    "seeing through": r"(?<!NOT )(?:sees?|looks?|shines?) (?:VISIT|past|over)|transparent",
    "one missing": (
        r"(?:1|some|a) (?:SHADED|SHAPE|domino\w*|words?) (?:\S+ ){0,4}(?:is|are)"
        r" (?:missing|left out|NOT used)"
    ),
    "segment limit": r"(?:segments?|stretch\w*) (?:\S+ ){0,3}(?:(?:longer|shorter) than|AT_MOST|AT_LEAST) \d",
    "distance": r"distances?|\d+ (?:CELL|steps) (?:apart|away)",
    "position": r"SAME (?:relative )?(?:position|place|location|spot)",
    "turns": r"TURN",
    "straight": r"straight",
    "in succession": (
        r"(?:[3-9]|\d\d) (?:\S+ ){0,3}(?:in a LINE|in succession|in a line)"
        r"|[3-9] (?:consecutive|successive)"
    ),
    "same shapes": rf"(?:SAME|DIFFERENT) SHAPE|SHAPE {_FEW}(?:SAME|DIFFERENT)(?! letter)",
    "same sizes": r"(?:SAME|DIFFERENT) (?:sizes?|lengths?|GROUP(?= [,;)]| $| MAY| never| NOT))",
    "dominoes": r"domino(?:e?s)?|in pairs|pairs? up",
    "thermometers": r"thermo\w*|bulbs?",
    "zero": r"0 (?:to|-|VISIT) \S+|NUMBER 0|0 MAY(?! NOT)",
}
