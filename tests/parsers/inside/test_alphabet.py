import pytest

from parsers.inside.alphabet import joined, narrow, options_of
from puzzles.marks import Guess
from vision.evidence import Label
from vision.page import Box


def label(pen=0.0, **guesses):
    return Label(tuple(Guess(*guess) for guess in guesses.items()), Box(0, 0, 1, 1), pen=pen)


def digits(text):
    return text if text.isdigit() else None


def test_twins_count_in_full_and_look_alikes_a_little():
    assert narrow(label(IO=0.9), digits) == {"10": 0.9}
    assert 0 < narrow(label(S=0.9), digits)["5"] < 0.2
    assert not narrow(label(S=1.0), digits)
    assert not narrow(label(W=1.0), digits)


def test_labels_join_in_order_and_handwriting_reads_as_nothing():
    guesses = dict(joined([label(A=1.0), label(pen=0.75, B=1.0), label(C=1.0)]).guesses)
    assert guesses == pytest.approx({"AC": 0.75, "ABC": 0.25})


def test_a_clear_clue_has_no_alternative():
    assert [option.value for option in options_of({"3": 0.0001, "8": 0.99})] == ["8"]
    assert [option.value for option in options_of({"3": 0.1, "8": 0.2})] == ["8", "3"]
