"""What a section's words say about its puzzles, once their genre is known."""

from __future__ import annotations

from dataclasses import replace

from parsers.booklet.model import Section
from puzzles.catalogue import Catalogue
from puzzles.errors import MalformedPuzzleError
from puzzles.keys import HOW_TO_GIVE, UNKNOWN


def understood(section: Section, slug: str, catalogue: Catalogue, diagram: int | None = None) -> Section:
    """The section as one of a genre: with the variants, keys and caveats that its words give, or else unsupported.

    A sentence about "the second puzzle" counts only if `diagram`, from 0, is that one.
    """
    # The grammars are slow to load, and most photos have no words.
    from parsers.booklet.answer_text import key_asked
    from parsers.booklet.parameters import parameters
    from parsers.booklet.rule_text import compare_rules, singles_out_a_puzzle

    try:
        genre = catalogue.definition(slug, section.variants)
    except MalformedPuzzleError as error:
        why = f"{section.name} is not a supported genre: {str(error).removeprefix('variants: ')}"
        return replace(section, genre=None, variants=(), unsupported=why)
    diagram = diagram if singles_out_a_puzzle(section.rules) else None
    found = compare_rules(genre, section.rules, catalogue, diagram, section.recognised)
    if found.refusal:
        why = f"the printed rules differ from those of {genre.name}: {found.refusal}"
        return replace(section, genre=None, variants=(), given={}, unsupported=why)
    variants = tuple(sorted({*section.variants, *found.variants}))
    genre = catalogue.definition(slug, variants)
    given = parameters(genre, f"{section.name}. {section.rules}")
    if found.strict is not None:
        given["strict"] = found.strict
    asked = key_asked(genre, section.answer_text, section.recognised) if section.answer_text else None
    if asked and asked.key != genre.key:
        given["key"] = asked.key or UNKNOWN
    key_caveat = None
    if asked and asked.key is None:
        key_caveat = f'there is no answer string, as this was not understood: "{asked.obscure}"; {HOW_TO_GIVE}'
    caveats = tuple(
        f'this may be a rule that {genre.name} lacks, and was not applied: "{each}"' for each in found.doubts
    )
    return replace(section, genre=slug, variants=variants, given=given, caveats=caveats, key_caveat=key_caveat)
