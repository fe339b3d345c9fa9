"""The word list."""

from __future__ import annotations

import re
from typing import Any

from parsers.outside import options as read
from parsers.reading import Chooser, Option
from puzzles.genre import Genre
from vision.around import Around
from vision.detectors.outside.owners import Claim
from vision.detectors.outside.words import Entry
from vision.page import enclosing

HEADING = 0.05
"""The chance that a first line such as "WORDS" names the list and is no part of it."""
CLEAR = 0.5
_HEADINGS = re.compile(r"(THE)?(WORDS?|LIST|WORD(LIST|BANK)|WORDSTOFIND|FIND(THESEWORDS)?)")
_NO_WORD = re.compile(
    r".*:|.*ANSWER:.*|\(.*\)|\d+(LETTERS?|POINTS?)|(PUZZLE|PAGE)\W*\w?\.?\d.*|\W*\d+\W*|WORD(LIST|BANK)"
)
_NUMBERING = re.compile(r"^\d+[.)]|\(\d+\)$")
_CURE = """pass --set 'words=["ONE", "TWO", ...]'"""


def read_words(around: Around, genre: Genre, chooser: Chooser) -> dict[str, Any]:
    lists = [claim for claim in around.lists if _is_word_list(claim)]
    if not lists:
        chooser.problems.append(f"no word list in the picture: {_CURE}")
        return {}
    options = read.distinct(Option([_best(entry) for entry in entries], chance) for entries, chance in lists)
    taken = chooser.choose(("words",), options) if len(options) > 1 else options[0].value
    entries = next(entries for entries, _ in lists if [_best(entry) for entry in entries] == taken)
    if around.is_cut_off(enclosing(entry.box for entry in entries)):
        chooser.problems.append(f"the word list is cut off by the edge of the picture: show all of it, or {_CURE}")
    words: list[str] = []
    for entry in entries:
        if entry.decoy == 1 or _is_caption(entry):
            continue
        options = _options(entry, first=entry is entries[0])
        if not options:
            after = f"after {words[-1]}" if words else "at its top"
            chooser.problems.append(f"the word list cannot be read {after}: {_CURE}")
        elif word := chooser.choose(("words", len(words)), options, key=("word", entry.box)):
            words.append(word)
    return {"words": tuple(words)}


def _is_caption(entry: Entry) -> bool:
    """A blurred word may read as a number too, but not with any confidence."""
    text, chance = entry.label.guesses[0]
    return bool(_NO_WORD.fullmatch(text.upper())) and (chance >= CLEAR or any(map(str.isalpha, text)))


def _word(text: str) -> str | None:
    letters = read.as_letters(_NUMBERING.sub("", text))
    return letters if len(letters) > 1 and letters.isalpha() else None


def _best(entry: Entry) -> str:
    options = read.options_of(entry.label, _word)
    return options[0].value if options else entry.label.text


def _is_word_list(claim: Claim[Entry]) -> bool:
    texts = [_best(entry) for entry in claim.items if not _is_caption(entry)]
    return sum(len(text) > 1 and text.isalpha() for text in texts) >= max(2, 0.6 * len(texts))


def _options(entry: Entry, first: bool) -> list[Option]:
    options = read.options_of(entry.label, _word)
    absent = entry.decoy
    if first and _HEADINGS.fullmatch(_best(entry)):
        absent = 1 - HEADING if absent else HEADING
    if absent:
        return [*(Option(word, chance * (1 - absent)) for word, chance in options), Option(None, absent)]
    return options
