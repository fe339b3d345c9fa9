import pytest

import puzzlelens
from tests.command import warm
from tests.typesetting import Typesetter

pytestmark = warm

GIVENS = "1  4 4 22  3 3 1"


@pytest.mark.parametrize(("genre", "status"), [(None, "unsupported"), ("futoshiki", "solved")])
def test_a_given_genre_stands_in_for_a_lost_heading(tmp_path, genre, status):
    book = Typesetter(tmp_path / "a.pdf")
    book.section(50, 100, "1. Futoshiki")
    for number in (1, 2):
        if number == 2:
            book.next_page()
        book.text(100, 210, f"Puzzle {number}")
        book.grid(100, 220, side=4, cell=30, digits=GIVENS)
    results = puzzlelens.solve(book.save(), genre=genre, jobs=1).results
    assert [(result.label, result.status) for result in results] == [("1", "solved"), ("2", status)]
