import pytest

from puzzlelens.judging.check.evidence import Audited, Contents, Listed, SectionHeading, Whereabouts
from puzzlelens.judging.check.numbering import numbers_of
from puzzlelens.judging.check.points import check_points
from puzzlelens.results import Checks, Finding, Result
from puzzles.catalogue import CATALOGUE


def section(name, numbers, captions, points=None, role="puzzle"):
    heading = SectionHeading((name, numbers), 2, name, tuple(numbers.split()), ())
    return [
        Audited(
            Whereabouts(2, heading, label if role == "puzzle" else None, points, False),
            Result("b", 2, "solved", label, role=role, checks=Checks()),
        )
        for label in captions.split()
    ]


def table(*names):
    return tuple(Listed(str(n), (str(n),), name, 5, 1) for n, name in enumerate(names, 1))


def faults(items, rows=(), whole=True):
    return [number.fault for number in numbers_of(items, rows, CATALOGUE, whole) if number.fault]


def booklet_findings(items, rows, total=None, whole=True):
    found = check_points(Contents("b", None, rows, total), numbers_of(items, rows, CATALOGUE, whole), whole)
    return [(each.kind, each.label) for each in found if isinstance(each, Finding)]


ROWS = table("Tapa", "Tapa", "Masyu", "Masyu")


@pytest.mark.parametrize(
    ("heading", "captions", "expected"),
    [
        ("3 4", "3 4", []),
        ("3 4", "4 3", []),
        ("3 4", "3 14", ["it is numbered 14, but its heading and the table make it 4"]),
        ("3 4", "4 4", ["it is numbered 4, but its heading and the table make it 3"]),
        ("3 4", "1 4", ["it is numbered 1, but its heading and the table make it 3"]),
        ("3 5", "3 4", ["it is numbered 4, as in the table, but its heading makes it 5"]),
        ("3 5", "3 5", ["it is numbered 5, but the table lists this Masyu as 4"]),
        ("3 4 5", "3 4 5", ["the number 5 is not in the points table"]),
    ],
)
def test_a_wrong_number_is_found_and_makes_no_puzzle_missing(heading, captions, expected):
    items = section("Tapa", "1 2", "1 2") + section("Masyu", heading, captions)
    assert faults(items, ROWS) == expected
    assert booklet_findings(items, ROWS) == []


def test_without_a_table_numbers_may_not_repeat_or_skip():
    assert faults(section("Tapa", "", "1 2 3 3 4")) == ["the number 3 is used twice"]
    assert faults(section("Tapa", "", "1 2 3 5 6")) == ["the numbers go from 3 to 5"]
    assert faults(section("Tapa", "", "1 2 3 5 6"), whole=False) == []
    assert faults(section("Tapa", "", "12 40 41 97")) == []


def test_each_chapter_may_count_from_one():
    assert faults(section("Tapa", "1", "1 2") + section("Masyu", "2", "1 2") + section("LITS", "3", "3.1 3.2")) == []


def test_a_puzzle_of_the_table_is_missing_only_if_all_pages_were_read():
    items = section("Tapa", "1 2", "1")
    assert booklet_findings(items, ROWS) == [("missing-puzzle", label) for label in "234"]
    assert booklet_findings(items, ROWS, whole=False) == []


def test_an_instruction_booklet_lacks_no_puzzle():
    items = section("Tapa", "1 2", "1-2", role="example") + section("Masyu", "3 4", "3-4", role="example")
    assert (faults(items, ROWS), booklet_findings(items, ROWS)) == ([], [])


@pytest.mark.parametrize(
    ("points", "rows", "total", "check"),
    [
        (5, ROWS, None, "passed"),
        (6, ROWS, None, "failed"),
        (None, ROWS, 20, "passed"),
        (None, ROWS, None, "unchecked"),
        (5, (), None, "unchecked"),
        (None, (), None, "absent"),
    ],
)
def test_points_pass_only_where_something_confirms_them(points, rows, total, check):
    items = section("Tapa", "1 2", "1 2", points) + section("Masyu", "3 4", "3 4", points)
    booklet_findings(items, rows, total)
    assert {item.result.checks.points for item in items} == {check}
