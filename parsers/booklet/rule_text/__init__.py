"""Compares printed rules with those of a genre.

Both are turned into claims by the same code: the printed sentences, and the prose in the genre's file. A claim that the
genre lacks selects a variant or the stricter rule if those make it, and otherwise casts doubt on its sentence.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from parsers.booklet.prose import quoted, sentences
from parsers.booklet.rule_text.claims import (
    GRAVE,
    USUAL,
    bare_clauses,
    claims_of,
    clauses_of,
    implied_claims,
    open_clauses,
    permissive_clauses,
    without_topics,
)
from parsers.booklet.rule_text.commonplaces import commonplaces
from parsers.booklet.rule_text.named_rules import PERMITS
from parsers.booklet.rule_text.surplus import VAGUE, Ideas, ideas_in, reads_like_a_rule, subjects_in, surplus
from parsers.booklet.rule_text.terms import is_remark, stems, terms_of
from parsers.booklet.rule_text.vocabulary import PLAIN_WORDS, SMALL_WORDS
from puzzles.catalogue import Catalogue
from puzzles.genre import Genre, Variant
from puzzles.wording import Wording

MOST_SENTENCES = 60
"""Of a longer text, the rest is not compared, and a caveat says so."""
MOST_DOUBTS = 3
FOREIGN_SHARE = 0.55
"""A text with more unknown words than this is in another language."""
LEAST_FOREIGN_WORDS = 12
LEAST_SHARED = 0.6
"""The share of a clause's words that one of the genre's sentences must have, to say the same."""

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_ONE_PUZZLE = re.compile(rf"(?i)^\W*(?:in|for) the ({'|'.join(_ORDINALS)}) (?:puzzle|grid)")
_USUAL_RULES = re.compile(
    r"(?i)\b(?:standard|classic|regular|normal|usual|ordinary)\b.{0,30}\brules|\bapply (?:the )?rules of"
)
_ANNOUNCED = re.compile(
    r"(?i)\b(?:in addition|additional(?:ly)?|moreover|furthermore|extra (?:rule|constraint|condition)|special rule"
    r"|twist|unlike|this time|in this (?:variant|variation|version|puzzle|round)|one more (?:rule|thing)|exception)\b"
)
_BINDING = re.compile(r" (?:MUST|MAY NOT|exactly|always|never) |^ NOT ")
_TELLING = frozenset(
    ("DIAGONALLY", "TOUCH", "CONNECTED", "SAME", "DIFFERENT", "SHADED", "UNSHADED", "SHAPE", "LOOP", "TURN", "CROSS")
)
"""Terms that are news by themselves, in a sentence that is announced as a further rule."""
_PERMISSIVE = re.compile(r" MAY (?!NOT)|NEED NOT")
_NOT_NEEDED = re.compile(r" NEED NOT ")
_GENERAL = re.compile(r" (?:NOT|EACH|MAY|only|instead) ")
_ABOUT_THE_GRID = re.compile(
    r" (?:0|addition|multiplication|CELL|SHADED|UNSHADED|LOOP|NUMBER|CLUE|REGION|LINE|GROUP|SHAPE|DIAGONALS"
    r"|letters?|circles?|dots?"
    r"|signs?|lines?|words?|arrows?|grid|solution|galax\w+|domino\w*|rectangles?|bridges?|buildings?"
    r"|skyscrapers?|towers?|pearls?|trees?|stitch\w*) "
)
_HEDGED = re.compile(r"(?i)\b(?:if|when|where) (?:so )?(?:indicated|given|provided|marked|shown|present)|some puzzles")


class RuleComparison(NamedTuple):
    refusal: str | None = None
    """The sentence by which the clues or the grid mean something else."""
    variants: tuple[str, ...] = ()
    strict: bool | None = None
    doubts: tuple[str, ...] = ()
    """The sentences that may add to the rules or change them."""


@dataclass(frozen=True)
class _Known:
    """All that a genre's rules claim, and the words that they use."""

    claims: frozenset[str]
    words: frozenset[str]
    clauses: tuple[tuple[str, frozenset[str]], ...]
    """Whether each of its clauses forbids or allows, and of what it speaks."""
    ideas: tuple[tuple[Ideas, str], ...]
    """Those of each of its sentences, with its terms."""

    def accounts_for(self, mood: str, clause: str) -> bool:
        """A prohibition must be much like one of the genre's. A permission must not, unless that is allowed too."""
        subjects = _subjects(clause)
        alike = {other for other, known in self.clauses if len(subjects & known) >= LEAST_SHARED * len(subjects)}
        return not subjects or mood in alike or (mood == "MAY" and not alike)

    def brings_together(self, ideas: Ideas) -> bool:
        return len(ideas) < 2 or any(ideas <= told for told, _ in self.ideas)

    def allows(self, mood: str, ideas: Ideas) -> bool:
        """A permission may lift a rule, and so give another solution. It must be one that the genre gives too."""
        said = _PERMISSIVE if mood == "MAY" else _NOT_NEEDED
        return ideas <= VAGUE or any(ideas <= told for told, terms in self.ideas if said.search(terms))

    def lacks(self, claim: str) -> bool:
        if claim.startswith(PERMITS):
            return claim[1:] in self.claims and claim not in self.claims
        return claim not in self.claims


@dataclass(frozen=True)
class _Sentence:
    text: str
    terms: str
    claims: frozenset[str]
    bare: tuple[tuple[str, str], ...]
    """The clauses that forbid or allow something for which there is no claim."""
    announced: bool
    """Whether the text itself says that a further rule follows."""
    permissions: tuple[tuple[str, Ideas], ...]
    """MAY or NEED NOT, and the ideas, of each clause that allows something for which there is no claim."""
    spare: tuple[Ideas, ...] = ()
    """The ideas of each clause, if the genre's rules are all stated by other sentences."""

    def news(self, known: _Known, recognised: bool) -> set[str]:
        """The claims that the genre lacks, and `?word` for unknown words where they are likely to make a rule."""
        new = {claim for claim in self.claims if known.lacks(claim)}
        new |= {f"?{mood}{clause}" for mood, clause in self.bare if not known.accounts_for(mood, clause)}
        unknown = stems(self.terms) - known.words - PLAIN_WORDS
        strange = {f"?{word}" for word in unknown and unknown & stems(without_topics(self.terms))}
        if self.announced and _BINDING.search(self.terms):
            new |= {f"?{term}" for term in _TELLING.intersection(self.terms.split()) - known.words}
        new |= {f"?{sorted(each)}" for each in self.spare if not known.brings_together(each)}
        new |= {f"?may {sorted(each)}" for mood, each in self.permissions if not known.allows(mood, each)}
        binding = _BINDING.search(self.terms)
        allowed = 0 if binding or self.announced else 1 if _GENERAL.search(self.terms) else 2
        if len(strange) > allowed + 2 * recognised:
            new |= strange
        # A sentence that speaks of nothing in the grid is no rule.
        about_the_grid = _ABOUT_THE_GRID.search(self.terms) or (
            _GENERAL.search(self.terms) and (stems(self.terms) & known.words) - PLAIN_WORDS
        )
        return new if self.announced or about_the_grid or new & GRAVE else set()


@lru_cache(maxsize=1024)
def compare_rules(
    genre: Genre, rules: str, catalogue: Catalogue, diagram: int | None = None, recognised: bool = False
) -> RuleComparison:
    """A sentence about "the second puzzle" counts only if `diagram`, from 0, is that one."""
    if not rules:
        return RuleComparison()
    texts = sentences(rules)
    known = _known(genre, catalogue)
    said = list(_sentences(texts[:MOST_SENTENCES], genre, diagram))
    words = [word for text in texts[:MOST_SENTENCES] for word in terms_of(text, genre).split() if word.isalpha()]
    strange = sum(bool(stems(f" {word} ") - known.words - PLAIN_WORDS) for word in words)
    if len(words) >= LEAST_FOREIGN_WORDS and strange > FOREIGN_SHARE * len(words):
        return RuleComparison(doubts=(quoted(rules),))
    variants: list[Variant] = []
    while variant := _variant_said(said, genre, catalogue, recognised):
        variants.append(variant)
        genre = catalogue.definition(genre.slug, tuple(sorted(each.slug for each in (*genre.variants, variant))))
    known = _known(genre, catalogue)
    strict, known = _strictness(said, genre, known)
    news = [(sentence, new) for sentence in said if (new := sentence.news(known, recognised))]
    grave = next((sentence for sentence, new in news if new & GRAVE and not _HEDGED.search(sentence.text)), None)
    if grave:
        return RuleComparison(f'"{quoted(grave.text)}"')
    doubts = [*(sentence.text for sentence, _ in news), *texts[MOST_SENTENCES:][:1]]
    return RuleComparison(None, tuple(each.slug for each in variants), strict, tuple(map(quoted, doubts[:MOST_DOUBTS])))


def singles_out_a_puzzle(rules: str) -> bool:
    """Whether a sentence is about only one of the section's puzzles."""
    return any(_ONE_PUZZLE.match(sentence) for sentence in sentences(rules))


def _sentences(texts: list[str], genre: Genre, diagram: int | None) -> list[_Sentence]:
    found, follows_usual, scope = [], False, None
    for text in texts:
        one = _ONE_PUZZLE.match(text)
        # An aside in brackets belongs to the sentence before it.
        scope = _ORDINALS.index(one[1].lower()) if one else scope if text.startswith(("(", "Otherwise")) else None
        announced = bool(follows_usual or _ANNOUNCED.search(text) or re.search(r"(?i)rules appl\w+,? \w", text))
        follows_usual = follows_usual or bool(_USUAL_RULES.search(text))
        if scope in (None, diagram) and not is_remark(text):
            terms = terms_of(text[one.end() :] if one else text, genre)
            bare, claims = tuple(bare_clauses(terms, genre)), claims_of(terms, genre)
            permissions = tuple((mood, ideas_in(clause, genre)) for mood, clause in permissive_clauses(terms, genre))
            found.append(_Sentence(text, terms, claims, bare, announced, permissions))
    wordings = [genre.wording, *(variant.wording for variant in genre.variants)]
    rules = [terms_of(text, genre) for wording in wordings for text in sentences(wording.rules)]
    parts = [subjects_in(part, genre) for terms in rules for part in (terms, *clauses_of(terms))]
    for at in surplus([subjects_in(each.terms, genre) for each in found], parts):
        if reads_like_a_rule(found[at].terms):
            clauses = open_clauses(found[at].terms, genre)
            found[at] = replace(found[at], spare=tuple(ideas_in(clause, genre) for clause in clauses))
    return found


def _told(wording: Wording) -> list[str]:
    return [*sentences(wording.rules), *wording.phrases]


@lru_cache(maxsize=256)
def _known(genre: Genre, catalogue: Catalogue) -> _Known:
    parents = [catalogue[slug] for slug in genre.parents if slug in catalogue]
    sources: list[Genre | Variant] = [genre, *parents, *genre.variants]
    terms = [terms_of(text, genre) for source in sources for text in _told(source.wording)]
    names = [terms_of(name, genre) for source in sources for name in (source.name, *source.aliases)]
    claims = implied_claims(genre).union(*(claims_of(each, genre) for each in terms))
    plain = [terms_of(text, genre) for text in commonplaces(genre)]
    claims |= {claim for claim in USUAL if f"{PERMITS}{claim}" not in claims}
    claims |= {"tells:shaded"} if "tells:unshaded" not in claims else set()
    terms += plain
    return _Known(frozenset(claims), _words(terms + names), _moods(terms), _ideas(terms, genre))


def _words(terms: list[str]) -> frozenset[str]:
    """Their stems, and their telling terms. "Never the same" and "different" say one thing."""
    words = {word for each in terms for word in (*stems(each), *_TELLING.intersection(each.split()))}
    return frozenset(words | {"SAME", "DIFFERENT"} if words & {"SAME", "DIFFERENT"} else words)


def _ideas(terms: list[str], genre: Genre) -> tuple[tuple[Ideas, str], ...]:
    return tuple((ideas_in(each, genre), each) for each in terms)


def _subjects(terms: str) -> frozenset[str]:
    named = {word for word in terms.split() if word.isupper()} - {"NOT", "MAY", "MUST", "NEED", "EACH", "CELL", "EVEN"}
    return frozenset(named | (stems(terms) - SMALL_WORDS))


def _moods(terms: list[str]) -> tuple[tuple[str, frozenset[str]], ...]:
    moods = {"NOT": r"(?<!NEED) NOT ", "MAY": _PERMISSIVE.pattern}
    return tuple((mood, _subjects(each)) for each in terms for mood, said in moods.items() if re.search(said, each))


def _extended(known: _Known, texts: list[str], genre: Genre) -> tuple[_Known, list[set[str]]]:
    """What is known with some more sentences, and the claims that each of them adds."""
    terms = [terms_of(text, genre) for text in texts]
    added = [{claim for claim in claims_of(each, genre) if known.lacks(claim)} for each in terms]
    words, ideas = known.words | _words(terms), known.ideas + _ideas(terms, genre)
    return _Known(known.claims.union(*added), words, known.clauses + _moods(terms), ideas), added


def _variant_said(said: list[_Sentence], genre: Genre, catalogue: Catalogue, recognised: bool) -> Variant | None:
    """The variant that accounts for the most: one of its sentences is said in full, and nothing more with it."""
    known = _strictness(said, genre, _known(genre, catalogue))[1]
    news = [(each, new) for each in said if (new := each.news(known, recognised)) and not _HEDGED.search(each.text)]
    fitting, drawn = [], _marks(" ".join(each.text for each, _ in news))
    for variant in catalogue.variants.values() if news else ():
        if variant in genre.variants or variant.objection(genre):
            continue
        wider, added = _extended(known, _told(variant.wording), genre)
        covered = [new for sentence, new in news if not sentence.news(wider, recognised)]
        if _marks(" ".join(_told(variant.wording))) and not _marks(" ".join(_told(variant.wording))) & drawn:
            continue
        claims = set[str]().union(*covered)
        if any(each and each <= claims for each in added):
            fitting.append((-len(claims), len(wider.claims), variant.slug))
    return catalogue.variants[min(fitting)[2]] if fitting else None


def _marks(text: str) -> set[str]:
    """The things drawn in a grid that a text speaks of."""
    return {mark.replace("circle", "dot") for mark in re.findall(r"\b(?:dot|circle|cage|thermo|sign)", text.lower())}


def _strictness(said: list[_Sentence], genre: Genre, known: _Known) -> tuple[bool | None, _Known]:
    """Whether the text states the genre's stricter rule, denies it, or does neither."""
    if not genre.stricter:
        return None, known
    wider, (added,) = _extended(known, [genre.stricter], genre)
    claims = set[str]().union(*(sentence.claims for sentence in said))
    rules = {claim for claim in added if claim.startswith("rule:")}
    stated, denied = bool(rules) and rules <= claims, any(f"{PERMITS}{rule}" in claims for rule in rules)
    if stated == denied:
        return None, known
    return stated, wider if stated else replace(wider, claims=wider.claims - rules)
