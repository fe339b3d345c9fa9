"""Meandering Wordsearch."""

from collections import Counter

from puzzlelens.kit import *
from solvers.genres.letters import meandering_words, word_search


def rules(model: Model, puzzle: Puzzle) -> Letters:
    letters, uses = meandering_words.words_in_regions(model, puzzle)
    for word, copies in Counter(puzzle.words).items():
        with model.clue(
            "words", puzzle.words.index(word), rule="a word that fills no region lies along a straight line"
        ):
            model.require((uses[word] >= copies) | in_a_line(letters, word))
    return letters


def check(filled: Filled) -> Violations:
    return meandering_words.check(filled, word_search.words_in_no_line(filled))


GENRE = Genre(
    "meandering-wordsearch",
    "Meandering Wordsearch",
    solutions.LETTERS,
    "contents",
    cells=(clues.LETTER, clues.HOLE),
    needs=(clues.REGIONS, clues.WORDS),
    allows=(clues.STARTS,),
    parents=("meandering-words", "word-search"),
    wording=Wording(
        "Write a different entry of the word list into each outlined region, a letter a cell, stepping from cell to "
        "neighbouring cell. Equal letters do not touch, not even at a corner. The entries that are left over can then "
        "be read along straight lines, in any of the eight directions.",
        phrases=("Words may run across, down or diagonally, and backwards, and may cross.",),
    ),
    rules=rules,
    check=check,
    tiny=meandering_words.TINY,
)
