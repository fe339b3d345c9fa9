"""The key that an "Answer" text asks for. It is understood only if every one of its words is.

`words` turns a sentence into terms, `clauses` takes out where, which way and in which symbols, and `request` makes a
key of what is left. A word that is in no term, or a term that no clause or request uses, means that there is no key.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from parsers.booklet.answer_text.clauses import AnswerClauses
from parsers.booklet.answer_text.request import key_requested
from parsers.booklet.answer_text.words import NotUnderstoodError, terms_of
from parsers.booklet.prose import quoted, sentences
from puzzles.genre import Genre
from puzzles.keys import BadKeyError, alternatives, suits

LONGEST_TEXT = 2000
"""In characters."""


class Asked(NamedTuple):
    key: str | None
    obscure: str = ""
    """Where there is no key, the sentence that was not understood."""


@lru_cache(maxsize=256)
def key_asked(genre: Genre, text: str, recognised: bool = False) -> Asked:
    """`recognised` allows for the slips of OCR."""
    if len(text) > LONGEST_TEXT:
        return Asked(None, quoted(text))
    clauses = AnswerClauses()
    for sentence in sentences(text):
        try:
            clauses.take(terms_of(sentence, genre, recognised))
        except NotUnderstoodError:
            return Asked(None, quoted(sentence))
    try:
        key = key_requested(clauses, genre, recognised)
    except (NotUnderstoodError, BadKeyError):
        return Asked(None, quoted(text))
    if key == alternatives(genre.key)[0]:
        return Asked(genre.key if " or " not in genre.key else str(key))
    return Asked(str(key)) if suits(str(key), genre) else Asked(None, quoted(text))
