"""The words of "Answer" texts, and the term that each stands for. The first that fits is taken."""

from __future__ import annotations

CELL = r"(?:cell|square|field|space|tile)s?"
HOLDS = r"(?:that |which )?(?:with|ha(?:ve|s|ving)|contain(?:s|ing)?|hold(?:s|ing)?)"
_LEFT, _RIGHT = r"(?:the )?left(?:most)?(?: side| end| column)?", r"(?:the )?right(?:most)?(?: side| end| column)?"
_TOP = r"(?:the )?(?:top(?:most)?|up|upper)(?: row| end)?"
_BOTTOM = r"(?:the )?(?:bottom(?:most)?|down|lower)(?: row| end)?"
_TO = r"[- ](?:(?:down |up |across )?to|towards?)[- ]"
_FROM = r"(?:(?:starting|beginning) (?:from|at|with|on)|from)"


def _corner(high: str, side: str) -> str:
    return rf"(?:the )?(?:{high})[- ]?{side}(?:[- ]hand)?(?: corner)?(?: {CELL})?"


TOP_LEFT, _TOP_RIGHT = _corner("top|upper", "left"), _corner("top|upper", "right")
_BOTTOM_LEFT, _BOTTOM_RIGHT = _corner("bottom|lower", "left"), _corner("bottom|lower", "right")
PHRASES = {
    "": (
        r"in the order (?:in which |that )?(?:they|you) (?:appear|occur|are met|meet them)"
        r"|in (?:that |the same )?(?:order|turn|sequence)(?! of)|runs through"
        r"|(?:the |your )?answer (?:key|string)|these values"
    ),
    "SHIP_CELL": r"(?:battle)?ship (?:segment|piece|part)s?|(?:segment|piece|part)s? of (?:a |the )?ships?",
    "DIVIDED": (
        r"(?:into which|that) the (?:borders?|edges?|regions?) (?:divides?|splits?|cuts?) it(?: into)?"
        r"|(?:between|separated by) (?:the )?(?:region )?(?:borders|boundaries)"
    ),
}
"""Phrases whose first word means something else alone."""

PLACES = {
    "NW_SE": rf"tl-br|(?:{_FROM} )?{TOP_LEFT}{_TO}{_BOTTOM_RIGHT}",
    "SE_NW": rf"(?:{_FROM} )?{_BOTTOM_RIGHT}{_TO}{TOP_LEFT}",
    "NE_SW": rf"tr-bl|(?:{_FROM} )?{_TOP_RIGHT}{_TO}{_BOTTOM_LEFT}",
    "SW_NE": rf"bl-tr|(?:{_FROM} )?{_BOTTOM_LEFT}{_TO}{_TOP_RIGHT}",
    **{
        f"FROM_{name}": rf"(?:{_FROM}|starting in) {corner}"
        for name, corner in (("NW", TOP_LEFT), ("NE", _TOP_RIGHT), ("SW", _BOTTOM_LEFT), ("SE", _BOTTOM_RIGHT))
    },
    "NW": TOP_LEFT,
    "NE": _TOP_RIGHT,
    "SW": _BOTTOM_LEFT,
    "SE": _BOTTOM_RIGHT,
    "COUNTED_LEFTWARDS": r"(?:count(?:ed|ing)|numbered) from the right",
    "COUNTED_UPWARDS": r"(?:count(?:ed|ing)|numbered) from the bottom",
    "RIGHTWARDS": rf"(?:{_FROM} )?{_LEFT}{_TO}{_RIGHT}|(?:(?:count(?:ed|ing)|numbered) )?{_FROM} {_LEFT}|rightwards?",
    "LEFTWARDS": rf"(?:{_FROM} )?{_RIGHT}{_TO}{_LEFT}|{_FROM} {_RIGHT}|leftwards?",
    "DOWNWARDS": (
        rf"(?:{_FROM} )?{_TOP}(?:{_TO}{_BOTTOM}|[- ]down(?:wards?)?)|(?:(?:count(?:ed|ing)|numbered) )?{_FROM} {_TOP}"
        r"|downwards?|(?:the )?(?:top|upper) (?:row|one) first"
    ),
    "UPWARDS": (
        rf"(?:{_FROM} )?{_BOTTOM}(?:{_TO}{_TOP}|[- ]up(?:wards?)?)|{_FROM} {_BOTTOM}|upwards?"
        r"|(?:the )?(?:bottom|lower) (?:row|one) first"
    ),
    "BACKWARDS": r"in reversed?(?: order)?|backwards?|reversed",
    "IN_READING_ORDER": r"in (?:normal |the usual )?reading order",
    "CLOCKWISE": r"(?:in )?clockwise(?: order)?",
    "EACH ROW": r"(?:(?:entire|whole|full|complete) grid,? )?row[- ]by[- ]row|per row",
    "EACH COLUMN": r"column[- ]by[- ]column|per column",
    "EACH CELL": rf"{CELL}[- ]by[- ]{CELL}|per {CELL}",
    "BY_ARROW": (
        r"(?:(?:that|which) (?:is|are) )?(?:(?:marked|indicated|designated|shown|pointed(?: at"
        r"| to)?) (?:with|by)|with) "
        r"(?:an |the )?arrows?|(?:that |which )?the arrows? points? (?:at|to)"
    ),
    "DOTTED CELL": (
        rf"(?:dotted|circled|marked|highlighted|indicated|designated) {CELL}|at (?:each|every|the) dots?"
        rf"|{CELL} (?:marked (?:with|by)|with|containing|that (?:has|have|contains?)) (?:a )?dots?"
    ),
    "MARKED": r"marked|designated|indicated|arrowed|highlighted|specified|selected|labell?ed|flagged",
    "ANTIDIAGONAL": r"(?:anti-?|secondary |minor |counter-?)diagonal",
    "MAIN DIAGONAL": r"(?:main|leading|principal|major) diagonal",
    "DIAGONAL": r"(?:long )?diagonal",
    "CORNERS": rf"(?:four|4) corners|(?:(?:four|4) )?corner(?= (?:{CELL}|digits|numbers|letters))|corners of the grid",
    "LETTER COLUMN_NUMBER": r"column (?:letter|label)s?",
    "COLUMN_NUMBER": r"column (?:number|position|index|indices)s?|(?:in )?which column|numbers? of the columns?",
    "ROW_NUMBER": (
        r"row (?:number|position|index|indices)s?|(?:in )?which row"
        r"|numbers? of the rows?(?= (?:in which|where|of|that|with|cont))"
    ),
    "ROW": r"rows?",
    "COLUMN": r"columns?",
    "LINE": r"(?<=marked )lines?|(?<=designated )lines?|(?<=indicated )lines?",
}

_A_VALUE = r" (?:\w+ )?(?:digit|number|value|height|letter|one|entry|building|skyscraper)"
"""After "highest", such a word leaves it open whether the place or the value is meant."""

MEASURES = {
    "TOTAL HOW_MANY": r"(?:total|overall|combined) number of",
    "HOW_MANY": r"how many|how often|(?:amount|quantity) of|count(?:s)? of|count(?: up)?|tally",
    "LENGTH": r"(?:run[- ])?lengths?|how long|widths?",
    "IN_CELLS": rf"in {CELL}(?= of)",
    "SIZE": r"sizes?",
    "AREA": r"areas?(?= of)",
    "POSITION": r"positions?|(?<!in )places?(?= of)|index|indices",
    "SUM": r"sum|total(?: of)?|add(?:ed)? (?:up|together)|add",
    "PRODUCT": r"product|multiply(?: together)?",
    "LONGEST": r"longest|largest|biggest|greatest|maximum|maximal|widest|tallest",
    "SHORTEST": r"shortest|smallest|minimum|minimal",
    "LEFTMOST": r"left[- ]?most",
    "RIGHTMOST": r"right[- ]?most",
    "TOPMOST": rf"top[- ]?most|upper[- ]?most|highest(?!{_A_VALUE})|top",
    "BOTTOMMOST": rf"bottom[- ]?most|lower[- ]?most|lowest(?!{_A_VALUE})|bottom",
    "FIRST": r"first|1st",
    "LAST": r"last|final",
    "NTH": r"second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|[1-9]\d?(?:nd|rd|th)",
    "ONCE": r"(?:only |just )?once(?: each| only)?",
    "REPLACEMENT": (
        r"(?:what|(?:that|which)) (?:should )?replaces? the (?:«\?»|\?|question marks?|blanks?)(?:"
        r" symbols?| marks?)?"
    ),
    "CONTENTS": r"contents?|entry|entries|symbols?|signs?|characters?|states?|colou?rs?",
    "LETTER": r"letters?",
    "NUMBER": r"numbers?",
    "DIGIT": r"digits?|values?|heights?|numerals?",
}

THINGS = {
    **{
        f"SLANTING_{side.upper()}": (
            r"(?:(?:that |which )?(?:is )?(?:slant|tilt|lean)\w*|(?:pointing |points )?diagonally)"
            rf" (?:to(?:wards?)? the )?{side}"
            rf"|{side}[- ](?:slant|tilt|lean)\w*"
        )
        for side in ("left", "right")
    },
    "ARROW": r"arrows?",
    "MAGNET": r"magnets?|magnetic",
    **{
        f"TO_{''.join(word[0] for word in way.split()).upper()}": rf"(?:pointing |points )?{way.replace(' ', '[- ]?')}"
        for way in ("north west", "north east", "south west", "south east", "north", "south", "west", "east")
    },
    "BRIDGE": r"(?:bridges?|lines?) (?:on|in|of) each link(?: between two (?:islands|circles))?",
    "MISSING": (
        r"missing|(?:that |which )?you (?:have )?(?:filled in|entered|placed|added|wrote|written)|not given|non-?given"
        r"|(?:originally|initially) (?:empty|blank)"
    ),
    "CLUE": (
        rf"{CELL} {HOLDS} (?:an? )?(?:clue|number|given)s?"
        r"|(?:clue|hint|given|pre-?filled|numbered)[sd]?(?: digits?| numbers?| letters?)?"
    ),
    "OTHER": r"(?:any|every)thing else|otherwise|else|(?:all |any |every )?other(?:s| ones?)?|the rest|remaining",
    "SHADED": (
        r"shaded(?: in)?|black(?:ened|ed[- ]out)?|painted|dark(?:ened)?|colou?red(?: in)?|gr[ae]y"
        r"|(?:struck|crossed)[- ](?:out|off)|removed|deleted|eliminated"
    ),
    "UNSHADED": r"un-?shaded|non-?shaded|white|unpainted|uncolou?red|light",
    "EMPTY": r"empty|blanks?|neutral|non-?magnetic|vacant|unoccupied|unfilled|gaps?",
    "FILLED": r"filled(?:[- ]in)?|non-?empty|non-?blank",
    "UNUSED": r"unused|unvisited|untouched",
    "TURN": (
        r"(?:(?:makes?|making|takes?) (?:a )?)?(?:(?:90[- ]?(?:degree|°)|right[- ]angled?) )?(?:turn(?:s|ing)?"
        r"|bends?|corners?)"
    ),
    "STRAIGHT": r"straights?(?: (?:on|ahead|lines?))?",
    "HORIZONTAL": r"horizontal(?:ly)?",
    "VERTICAL": r"vertical(?:ly)?",
    "INSIDE": r"inside|within|interior|enclosed",
    "OUTSIDE": r"outside|exterior",
    "LOOP": r"loop(?:'s)?|paths?|lines?|route|track",
    "ODD": rf"odd(?! {CELL})",
    "EVEN": rf"even(?! {CELL})",
    "PLUS": r"(?:positive(?:ly)?|plus)(?: (?:pole|sign|charge|half|end)[sd]?)?",
    "MINUS": r"(?:negative(?:ly)?|minus)(?: (?:pole|sign|charge|half|end)[sd]?)?",
    "RUN": (
        r"(?:segment|run|block|group|section|piece|sequence|string|strip|chain|portion|span|streak|cluster)s?"
        r"|stretch(?:es)?|parts"
    ),
    "CONSECUTIVE": r"consecutive|continuous|contiguous|connected|unbroken|successive|uninterrupted|maximal",
    "SHAPE": r"shapes?|(?:tetr|pent)omino(?:e?s)?|statues?",
    "REGION": r"(?:region|room|area|polyomino(?:e?s)?|rectangle|domino(?:e?s)?)s?|galax(?:y|ies)",
    "DOT": r"dots?|circles?",
    "BOX": r"box(?:es)?",
    "CELL": rf"{CELL}|ones?",
    "SKIP": (
        r"ignor(?:e|ing)|skip(?:ping)?(?: over)?|omit(?:ting)?|exclud(?:e|ing)|leav(?:e|ing) out|disregard(?:ing)?"
        r"|(?:do not|don't|not) (?:count|includ|enter|writ)(?:e|ing)?|except(?: for)?|(?:write |enter )?nothing for"
    ),
    "SKIPPED": r"(?:are|is|should be) (?:ignored|skipped|omitted|left out|not (?:entered|written|counted|included))",
}

GRAMMAR = {
    "NONE": r"none",
    "NOT": r"not|no|without|isn't|doesn't|aren't|don't|off",
    "EACH": r"each|every|all",
    "OF": r"of",
    "IF": r"if|when|whenever|in case|wherever",
    "WHERE": r"where|in which|at which",
    "FOR": (
        r"(?:(?:stands?|standing) )?for|means?|meaning|denot(?:es?|ing)|represent(?:s|ing)?|indicat(?:es?|ing)"
        r"|to (?:denote|represent|indicate|mark|show)|(?<=» )in place of"
    ),
    "AS": r"as|becomes?|(?:(?:written|shown|denoted|represented|entered) )(?:as|by|with)",
    "WITH": r"with|using",
    "AND": r"and|&",
    "OR": r"or",
    "THEN": r"followed by|(?:and )?then|after that",
    "": (
        r"(?:the |your )?(?:answer|solution)(?: key| code| string)?(?: (?:is|consists of|should be|will be))?"
        r"|write down|note down|type in|fill in|read off|read out|part of"
        r"|(?:go(?:es|ing)?|pass(?:es|ing)?|runs|travels) through|corresponding to|corresponds to"
        r"|(?<!in )both"
        r"|any(?= (?:other|«|empty|blank|given|clue))"
        r"|(?<=if there are )any|(?<=if )any|(?<=not have )any|(?<=not contain )any|(?<=without )any"
        r"|single(?= «| digit| letter| number| row| line)"
        r"|to(?! «| (?:the )?(?:first|last|second|third|fourth|\w+th|row|column)\b)"
        r"|the|an?|its?|their|them|they|this|that|these|those|which|whose|what|there|here|you|your|please"
        r"|is|are|was|were|be|has|have|having|do|does|should|must|will|in|on|at|by|from|into|along|across|through"
        r"|enter(?:ing|ed)?|writ(?:e|ing|ten)|giv(?:e|ing)|list(?:ing|ed)?|typ(?:e|ing)|submit|record"
        r"|report|provide|note"
        r"|input|put|use[sd]?|read(?:ing)?|describe|copy|transcribe|replace(?= each| every)|find|determine|mark"
        r"|encode|spell out|key in|take"
        r"|working|go(?:es|ing)?|moving|running|proceeding|scanning|only|just|simply|respectively|times"
        r"|(?:separate|distinct|individual|different)(?= (?:\w+ )?(?:region|room|segment|group|block|run|part)s)"
        r"|same(?= region| room| colou?r)"
        r"|(?:entire|whole|full|complete)(?= (?:marked )?(?:row|column|content))"
        r"|two(?= (?:marked|designated|indicated|arrowed|rows|columns))"
        r"|appear(?:s|ing)?|occur(?:s|ring)?|l(?:ies?|ying)|stands?|sits?|located|placed|found|present|exists?"
        r"|contain(?:s|ing|ed)?|hold(?:s|ing)?|belong(?:s|ing)?|occup(?:y|ies|ied|ying)|cover(?:s|ed|ing)?"
        r"|visit(?:s|ed)?|pass(?:es|ing)?|made|makes|encountered|met"
    ),
}
"""Those with no term only hold a sentence together."""

NAMED_SYMBOLS = {
    "hyphen": "-", "dash": "-", "minus sign": "-", "plus sign": "+", "period": ".", "full stop": ".", "asterisk": "*",
    "hash": "#", "underscore": "_", "zero": "0", "question mark": "?", "slash": "/", "backslash": "\\",
}  # fmt: skip
