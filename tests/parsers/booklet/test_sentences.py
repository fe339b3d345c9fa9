"""The sentences in `sentences/` are model-written and model-labelled."""

import random
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from parsers.booklet.answer_text import key_asked
from parsers.booklet.prose import sentences
from parsers.booklet.rule_text import compare_rules
from parsers.booklet.rule_text.claims import claims_of
from parsers.booklet.rule_text.terms import terms_of
from puzzles.catalogue import CATALOGUE
from puzzles.keys import answer, describe_key, key_of, parse_key, suits
from samples import EXAMPLES
from samples.rules import answer_text, rules


def rows(name):
    lines = (Path(__file__).parent / "sentences" / name).read_text(encoding="utf-8").splitlines()
    return [line.split(" | ") for line in lines if not line.startswith("//")]


def compared(slug, text, **more):
    return compare_rules(CATALOGUE[slug], text, CATALOGUE, **more)


def test_an_answer_text_gives_its_key_or_none():
    def asked(slug, text):
        key = key_asked(CATALOGUE[slug], text).key
        return key and parse_key(key)

    wrong = [
        text for slug, key, text in rows("keys.txt") if asked(slug, text) != (None if key == "-" else parse_key(key))
    ]
    assert wrong == []


def test_any_word_that_is_not_known_withholds_the_key():
    rng = random.Random(14)
    for slug, _, text in rows("keys.txt"):
        words = text.split()
        words.insert(rng.randint(1, min(len(words), 4)), rng.choice(["alternate", "adjacent", "sorted", "squared"]))
        assert key_asked(CATALOGUE[slug], " ".join(words)).key is None, words


def test_a_key_in_plain_words_is_read_back_or_withheld():
    heads = ["cells", "cells odd", "runs shaded", "runs by-region", "segments", "positions shaded", "sizes", "clues"]
    picks = ["", "count", "first", "longest", "sum"]
    places = ["", "rows", "columns bottom-to-top", "rows last-line-first", "antidiagonal", "r2 c3", "joined"]
    rng, read = random.Random(19), 0
    for slug, head, pick in product(("sudoku", "tapa", "masyu", "fillomino"), heads, picks):
        sample = EXAMPLES[slug]
        puzzle = replace(sample.puzzle, key=f"{pick} {head} {rng.choice(places)}")
        if suits(puzzle.key, puzzle.definition) and (key := key_asked(puzzle.definition, describe_key(puzzle)).key):
            read += 1
            assert answer(replace(puzzle, key=key), sample.solution) == answer(puzzle, sample.solution), puzzle.key
    assert read > 20


def test_the_sentence_that_was_not_understood_is_quoted():
    asked = key_asked(CATALOGUE["tapa"], "Enter the lengths of the shaded runs. Double each of them.")
    assert asked == (None, "Double each of them.")


def test_slips_of_recognition_are_forgiven():
    text = "For each desiqnated row, enter its contents. Use '0' for a cell inside the loop and 'X' for a cell outslde."
    assert key_asked(CATALOGUE["slitherlink"], text, recognised=True).key == "shaded-o"
    assert key_asked(CATALOGUE["slitherlink"], text).key is None


def test_a_further_rule_selects_its_variant_or_is_quoted():
    def noticed(slug, variant, text):
        found = compared(slug, text)
        return (
            found.variants == (variant,) if variant != "?" else not found.variants and (found.doubts or found.refusal)
        )

    assert [row for row in rows("extra-rules.txt") if not noticed(*row)] == []


def test_a_change_in_the_genres_own_words_is_quoted_from_among_the_usual_rules():
    def quoted(slug, text):
        return compared(slug, f"{CATALOGUE[slug].wording.rules} {text}").doubts == (text,)

    assert [row for row in rows("changed-rules.txt") if not quoted(*row)] == []


def test_a_remark_on_difficulty_hides_no_rule():
    assert compared("masyu", "To make it harder, the loop must visit every cell.").variants == ("full",)


def test_ordinary_rules_pass():
    assert [text for slug, text in rows("plain-rules.txt") if any(compared(slug, text))] == []


def test_the_prose_of_each_variant_selects_it():
    for variant in CATALOGUE.variants.values():
        genre = next(
            CATALOGUE[slug] for slug in ("sudoku", "masyu", "nurikabe") if not variant.objection(CATALOGUE[slug])
        )
        found = compared(genre.slug, f"{genre.wording.rules} {variant.wording.rules}")
        assert found == (None, (variant.slug,), None, ()), variant.slug


@pytest.mark.parametrize(
    ("slug", "text", "strict"),
    [
        ("numberlink", "Every cell must be used by a path.", True),
        ("numberlink", "Some cells may remain unused.", False),
        ("numberlink", "Paths may not cross.", None),
        ("binairo", "No two rows may be identical, and no two columns.", True),
        ("binairo", "Two rows may be identical.", False),
        ("nonogram", "A row without clues has no shaded cells.", True),
        ("nonogram", "A row without clues may hold any shaded cells.", False),
    ],
)
def test_the_printed_rules_decide_where_sources_differ(slug, text, strict):
    assert compared(slug, text) == (None, (), strict, ())


@pytest.mark.parametrize(
    ("slug", "text"),
    [
        ("arithmetic-square", "The usual order of operations holds."),
        ("tapa", "The grid wraps around at its edges."),
        ("battleships", "Ships may bend or branch."),
        ("minesweeper", "A cell may hold up to three mines."),
    ],
)
def test_a_rule_that_changes_what_the_clues_mean_is_refused(slug, text):
    assert text in compared(slug, text).refusal


def test_rules_in_another_language_are_not_taken_for_understood():
    text = "Schwärze einige Felder so, dass alle schwarzen Felder zusammenhängen und keine Insel eine andere berührt."
    assert compared("nurikabe", text).doubts == (text,)


def test_mangled_sentences_never_raise():
    rng = random.Random(16)
    texts = [row[-1] for name in ("keys.txt", "extra-rules.txt") for row in rows(name)]
    genres, spare = list(CATALOGUE.values()), ["«9»", "$", "(", ")", "'", "\0", "9" * 5000, "=", "²", "'='", "','", "٣"]
    for _ in range(250):
        words, other = rng.choice(texts).split(), rng.choice(texts).split()
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(words))
            words[at : at + rng.randint(0, 1)] = [rng.choice(rng.choice([other, other, spare]))]
        genre, text = rng.choice(genres), " ".join(words)
        key = key_asked(genre, text, recognised=rng.random() < 0.1).key
        assert key is None or suits(key, genre)
        assert len(compare_rules(genre, text, CATALOGUE).doubts) <= 3


def test_the_words_of_the_sample_booklet_are_understood():
    for slug, sample in EXAMPLES.items():
        genre = sample.puzzle.definition
        key = key_asked(genre, answer_text(sample.puzzle)).key
        assert key_of(replace(sample.puzzle, key=key or "unknown")) == key_of(sample.puzzle), slug
        found = compared(slug, " ".join(rules(sample.puzzle)))
        assert (found.refusal, found.variants, found.doubts) == (None, (), ()), slug


def test_no_phrase_lifts_a_rule_of_its_own_genre():
    for genre in CATALOGUE.values():
        texts = [*sentences(genre.wording.rules), *genre.wording.phrases]
        claims = set().union(*(claims_of(terms_of(text, genre), genre) for text in texts))
        assert {claim for claim in claims if f"~{claim}" in claims} == set(), genre.slug
