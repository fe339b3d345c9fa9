import pytest

from puzzles.marks import Guess, Mark, joined
from puzzles.sight.chances import narrow, options_of


def text(by_hand=0.0, **guesses):
    return Mark(tuple(Guess(*guess) for guess in guesses.items()), by_hand)


def digits(glyphs):
    return glyphs if glyphs.isdigit() else None


def test_twins_count_in_full_and_look_alikes_a_little():
    assert narrow(text(IO=0.9), digits) == {"10": 0.9}
    assert 0 < narrow(text(S=0.9), digits)["5"] < 0.2
    assert not narrow(text(S=1.0), digits)
    assert not narrow(text(W=1.0), digits)


def test_texts_join_in_order_and_handwriting_reads_as_nothing():
    guesses = dict(joined([text(A=1.0), text(by_hand=0.75, B=1.0), text(C=1.0)]).guesses)
    assert guesses == pytest.approx({"AC": 0.75, "ABC": 0.25})


def test_a_clear_clue_has_no_alternative():
    assert [option.value for option in options_of({"3": 0.0001, "8": 0.99})] == ["8"]
    assert [option.value for option in options_of({"3": 0.1, "8": 0.2})] == ["8", "3"]
