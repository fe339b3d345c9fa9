"""Whole phrases of "Answer" texts that tell the form of the string, and the term that each stands for."""

from __future__ import annotations

from parsers.booklet.answer_text.lexicon import CELL, HOLDS, TOP_LEFT

_LINE = r"(?:row|column|line)s?"
_CLUES = rf"(?:(?:given |printed )?(?:clue|number|digit|letter|given|hint|arrow|circle)(?:s|e?d)?(?: {CELL})?)"
_CLUED = rf"(?:{CELL} {HOLDS} (?:an? )?{_CLUES}|{_CLUES})"
_WRITE = r"(?:use|using|enter|entering|write|writing|give|giving|type|take|taking|keep|keeping|submit|record|put)"
_BIG = (
    r"(?:(?:an? |any |the )?(?:two|2|multi|double)[- ]?digit(?:ed)? \w+|double digits"
    r"|(?:an? |any |the )?\w+ (?:(?:is|are) )?(?:(?:of )?(?:10|ten) or (?:more|above|higher|greater|larger|longer)"
    r"|(?:above|over|exceed(?:s|ing)?|(?:greater|larger|more|longer|bigger|higher) than) (?:9|nine)"
    r"|(?:has|have|with) (?:two|2|more than one|several|multiple) digits))"
)
_IF_BIG = rf"(?:(?:for|if|when|where|of|in (?:the )?case of|with) {_BIG})"
_OF_A_NUMBER = (
    r"(?=.*\b[1-9]\d\b)(?:[\s,=:>→-]|«\d+»|\d+|\b(?:use|enter|write|written|entered|type|for|if|an?|the|is|as|of|in"
    r"|and|it|that|becomes?|gives?|counts?|would|be|should|instead|size|length|column|row|number|value|area|segment|run"
    r"|block|group|region|cells?|contents|were|then|black|white|(?:un)?shaded|contains?|with|appears?|first"
    r"|left-?most|ship|piece|star|has|inside|loop|\w+omino)\b)*\)?"
)
"""What is written for some number of two digits. Any other word ends it, so that no instruction is lost with it."""
_ILLUSTRATION = rf"(?:[;,:]? ?\(?(?:e\.?g\.?|for (?:example|instance)|so|i\.e\.|thus|such as)(?=[\s,]){_OF_A_NUMBER})?"
_LAST = r"(?:only |just )?(?:the |its |their )?(?:last|final|units?'?s?|ones|right-?most)[- ](?:place )?digits?\b"
_EVERY = r"(?:all|both|every)(?: of)?(?: the| its| their)? digits?|(?:it|them) in full"
_INCLUDING = r"(?<!not )(?<!n't )(?<!never )(?<!without )includ(?:e|ing)"
_APART = r"(?:commas?|semicolons?)"
_THE_A = rf"(?:the )?(?:letter )?A(?: \(?(?:in|at|near) {TOP_LEFT}(?: of the grid)?\)?)?"

REMARKS = {
    "FROM_A": (rf"(?:start|begin)(?:n?ing)? (?:at|with|from) {_THE_A}(?: again)?"),
    "FROM_A BACK_TO_A": rf"(?:start|begin)(?:n?ing)? and (?:end|finish)(?:ing)? (?:at|with) {_THE_A}",
    "TO_THE_RIGHT": (
        r"(?:mov|go|head|travell?|leav)(?:e|ing)?(?: it)?(?: first)? (?:to(?:wards?)? the right"
        r"|right(?:wards?)?|east)(?! to)"
    ),
    "ROUND_THE_LOOP": (
        r"in (?:the )?order (?:in which |that )?(?:the loop (?:(?:passes|goes)(?: through)?|meets|visits"
        r"|encounters) them"
        r"|(?:they (?:are )?)?(?:appear|met|visited|encountered|passed) (?:in|on|along|by) the loop)"
        r"|(?<=letters )(?:that you meet|encountered|met|visited)"
        r"(?: (?:along|on|by) the loop)(?:,? in order)?|(?:follow(?:ing)?|trac(?:e|ing)|along|around) the loop"
    ),
    "BACK_TO_A": (
        r"(?:(?:end|finish)(?:ing)? (?:at|with)|until you (?:return to|reach|are back at))"
        rf" {_THE_A}(?: again)?"
    ),
    "LETTERED": (
        r"\(A, ?B, ?C(?:, ?D)?,? ?(?:\.\.\.|etc\.?|and so on)?\)"
        r"|\(?A for the first(?: column| row)?, B for the second,? (?:etc|and so on)\.?\)?"
    ),
    "LAST_DIGIT": (
        rf"(?:{_IF_BIG},? (?:only )?{_WRITE} {_LAST}|(?:only )?(?:{_WRITE} )?{_LAST}(?: of (?:each|every|the|a|any) "
        rf"(?:number|length|value|size|count|total|sum))?(?! (?:of|in) (?!{_BIG}))(?: only)?(?:"
        rf" {_IF_BIG})?|mod(?:ulo)? (?:10|ten))"
        rf"(?: only)?(?: (?:is|are) (?:used|entered|written|needed)| counts)?{_ILLUSTRATION}"
    ),
    "ALL_DIGITS": (
        rf"(?:{_IF_BIG},? {_WRITE} (?:{_EVERY})|{_WRITE} (?:{_EVERY}) {_IF_BIG}|(?:{_WRITE} )?{_BIG} "
        rf"(?:(?:is|are) (?:written|entered) )?in full|in full|with all (?:its|their) digits){_ILLUSTRATION}"
    ),
    "ANY_SYMBOLS": (
        r"you (?:may|can) (?:also )?(?:use|choose) (?:any )?(?:(?:two|three|2|3) )?(?:other|different|distinct)"
        r"(?: (?:two|three))? (?:letters|numbers|characters|symbols|digits)(?: or (?:letters|numbers"
        r"|digits))?(?: instead)?"
        r"(?:,? (?:as long as|provided(?: that)?|if) (?:they|the \w+ \w+(?: you choose)?) are (?:all )?"
        r"(?:distinct|different|consistent)(?: from (?:each other|one another))?)?"
    ),
    "JOINED": (
        r"(?:do not use|don't use|use no|with no|without|no)(?: any)? (?:spaces (?:or|and) )?"
        r"(?:separat\w+(?: characters?| symbols?)?|commas?)(?: (?:or|and) spaces)?(?: (?:in )?between(?: them)?)?"
        r"|as (?:a single|one)(?: long)? (?:string|sequence|word)|concatenated?|run together"
    ),
    "": (
        rf"separat(?:e|ed|ing)(?: (?:the |each |different )?(?:two )?(?:{_LINE}(?:'s)?|parts?|answers?|them|entries)"
        rf"(?: entry| entries)?)?(?: from the next)? (?:by|with) (?:an? )?{_APART}"
        r"|,? ?start(?:ing)? (?:at the top|with the (?:top|upper)(?:most)? (?:marked )?row)(?=[.,;]|$)"
        r"|(?<=[a-z] )\((?:e\.?g\.?|i\.?e\.?)[,:]? \"[^\"]+\"\)"
        rf"|(?:use |put |with )(?:an? )?{_APART} (?:between|to separate)(?: (?:the )?(?:two )?(?:{_LINE}|parts|them))?"
        r"|comma[- ]separated|(?:with no|without(?: any)?|do not use) spaces|spaces (?:are ignored|do not matter)"
        r"|for the example,? .*|\((?:e\.?g\.?|for example|example)[,:]? (?:«?[^\s a-z]+»?,? ?)+\)"
        rf"|(?:do not|don't) (?:include|enter|use) (?:any |the )?(?:{_CLUES} outside(?: of)? the grid|outside {_CLUES})"
        rf"|(?:ignor|exclud|omit)\w* (?:any |the )?(?:{_CLUES} outside(?: of)? the grid|outside {_CLUES})"
        r"|\(the number (?:on|at|above)(?: the)?(?: far)?(?: top)?(?: of)? (?:that|the) column\)"
        r"|\((?:on|at the) top\)"
        r"|\(?ignore which rows? the dots are in\.?\)?|reading the dots"
        r"|outlined cells are not unused"
        rf"|{_INCLUDING} (?:the |any |all )?(?:given|printed)(?:s| ones| digits| numbers| letters| clues)"
        r"|givens included"
        r"|(?:in|along|following) the (?:direction of the arrows?|arrows?'?s? direction|(?:marked|indicated) direction)"
        r"|along the arrows?"
        r"|that is the (?:point|cent(?:er|re)) of symmetry (?:for|of)"
        r"|(?:in|of|from) (?:the|your) (?:solution|(?:solved|completed|finished) (?:grid|puzzle)|grid|diagram|puzzle)"
    ),
    "IN_CELLS": r"\((?:the )?numbers? of cells\)|\(in cells\)",
    "CLUES_TOO": (
        rf"{_INCLUDING} (?:the |any |all )?{_CLUED}|\(or {HOLDS} (?:an? )?{_CLUES}\)|{_CLUED} included"
        rf"|{_CLUED} (?:counts? as|(?:are|is) (?:counted as |considered |treated as )?) ?(?:unshaded|white"
        rf"|empty)(?: {CELL})?"
    ),
}
"""Those with no term say only what holds anyway."""
