import pytest

from parsers.booklet.names import Naming, identify
from parsers.booklet.titles import parse_title
from puzzles.catalogue import CATALOGUE


@pytest.mark.parametrize(
    ("text", "label", "name", "authors", "points"),
    [
        ("9. Star Battle [First Author] (103 points)", "9", "Star Battle", ("First Author",), (103,)),
        (
            "8-10. Nurikabe [First Author, Second Author] (XX, XX, XX points)",
            "8-10",
            "Nurikabe",
            ("First Author", "Second Author"),
            (None,) * 3,
        ),
        ("15. LITS (Tapa) (First Author} (15 points)", "15", "LITS (Tapa)", ("First Author",), (15,)),
        ("B.2.4 – B.2.6 : Skyscrapers", "B.2.4-B.2.6", "Skyscrapers", (), ()),
        ("1.1—1.3: Sudoku", "1.1-1.3", "Sudoku", (), ()),
        ("Puzzle 3 - Masyu (10 pts)", "3", "Masyu", (), (10,)),
        ("#4 Cave by First Author, 20 points", "4", "Cave", ("First Author",), (20,)),
        ("1 & 2. Tapa (5 points each)", "1-2", "Tapa", (), (5, 5)),
        ("Spiral Galaxies 2 + 4 + 6 points", None, "Spiral Galaxies", (), (2, 4, 6)),
        ("7) Tapa [Line]", "7", "Tapa [Line]", (), ()),
        ("7. Tapa [Double Back] (20 points)", "7", "Tapa [Double Back]", (), (20,)),
        ("2. Snake [First Author] (20 points) (Toroidal)", "2", "Snake [First Author] (Toroidal)", (), (20,)),
        ("6x6 Sudoku", None, "6x6 Sudoku", (), ()),
        ("(12 Points)", None, "", (), (12,)),
    ],
)
def test_the_parts_of_a_heading(text, label, name, authors, points):
    title = parse_title(text)
    assert (title.label, title.name, title.authors, title.points) == (label, name, authors, points)


def test_a_range_in_other_digits_is_no_label():
    assert parse_title("\u0661-\u0663. Tapa").label is None


def test_xv_is_a_variant_and_no_roman_number():
    assert (identify("XV Sudoku").naming, identify("Sudoku VI").naming) == (Naming.VARIANT, Naming.OURS)


def test_a_range_lists_its_numbers():
    assert parse_title("B.1.9-B.1.11: Tapa").numbers == ("B.1.9", "B.1.10", "B.1.11")
    assert parse_title("08-10 Tapa").numbers == ("08", "09", "10")
    assert parse_title("3, 7. Tapa").numbers == ("3", "7")


def test_rules_may_run_on_from_the_heading():
    title = parse_title("2. Hitori: Shade some cells so that no number repeats")
    assert (title.name, title.rest) == ("Hitori", "Shade some cells so that no number repeats")


@pytest.mark.parametrize("recognised", [False, True])
def test_every_name_and_alias_is_known(recognised):
    for genre in CATALOGUE.values():
        for name in (genre.name, *genre.aliases):
            assert identify(name, recognised) == (Naming.OURS, genre, ()), name


@pytest.mark.parametrize(
    ("title", "slug"),
    [
        ("Towers - 5x5 easy (1)", "skyscrapers"),
        ("Futoshiki III: harder 4×4s", "futoshiki"),
        ("Nurikabe (a.k.a. Islands in the Stream)", "nurikabe"),
        ("KenKen® (Calcudoku)", "tomtom"),
        ("CLASSIC SUDOKU No. 2041", "sudoku"),
        ("Sudoku Medium Ne 77", "sudoku"),
        ("Star Battle (2 stars)", "star-battle"),
        ("Mathdoku +/-/x/÷", "tomtom"),
        ("Easy as ABCD", "easy-as-abc"),
        ("Easy as ABC (A-D)", "easy-as-abc"),
    ],
)
def test_subtitles_leave_the_genre(title, slug):
    assert identify(title) == (Naming.OURS, CATALOGUE[slug], ())


@pytest.mark.parametrize("recognised", [False, True])
@pytest.mark.parametrize(
    "title",
    [
        *("Nurikabe Pairs", "Skyscrapers (Big Cells)", "Arrow Sudoku", "X-Sums Sudoku", "Tapa Loop Hex"),
        *("Fillomino (Blokus)", "Killer Sudoku (Toroidal)", "Kropki Lines Sudoku", "Arrows (Irregular)", "Tapa (LITS)"),
        *("Pentominos", "Snake Pit", "Kakurasu", "Slitherlink (Sheep and Wolves)", "Consecutive Sudoku"),
    ],
)
def test_a_variant_is_never_its_parent(title, recognised):
    assert identify(title, recognised).naming in (Naming.VARIANT, Naming.OTHER)


@pytest.mark.parametrize(
    ("title", "slug", "variants"),
    [
        ("Diagonal Killer Sudoku", "sudoku", ("diagonal", "killer")),
        ("Masyu (Full)", "masyu", ("full",)),
        ("Shikaku (Off by One)", "shikaku", ("off-by-one",)),
        ("X-Sudoku 6x6 easy", "sudoku", ("diagonal",)),
        ("Odd/Even Sudoku", "sudoku", ("odd-even",)),
        ("Skyscrapers Sudoku", "sudoku", ("skyscrapers",)),
        ("Irregular Anti-Knight Sudoku", "sudoku", ("antiknight",)),
        ("Sudoku (Jigsaw)", "sudoku", ()),
        ("Sumdoku", "sudoku", ("killer",)),
        ("Nonconsecutive Futoshiki", "futoshiki-nonconsecutive", ()),
    ],
)
def test_variants_combine_as_headings_write_them(title, slug, variants):
    assert identify(title) == (Naming.OURS, CATALOGUE[slug], variants)


@pytest.mark.parametrize("title", ["SudokuX", "Sudokid Plus", "Tapas", "Cove", "Tapa Place"])
def test_near_names_are_not_ours(title):
    assert identify(title, recognised=True).naming is not Naming.OURS


@pytest.mark.parametrize(
    ("title", "slug"),
    [
        ("Skyscrapcrs", "skyscrapers"),
        ("Yajiiin (Castle Wail)", "yajilin-castle-wall"),
        ("LlTS", "lits"),
        ("Futoshiki (Nonconsecutlve)", "futoshiki-nonconsecutive"),
        ("Futoshiki Ill", "futoshiki"),
        ("Torn Tom", "tomtom"),
    ],
)
def test_slips_of_recognition_are_forgiven(title, slug):
    assert identify(title, recognised=True) == (Naming.OURS, CATALOGUE[slug], ())
    assert identify(title).naming is not Naming.OURS


@pytest.mark.parametrize(
    ("brackets", "authors"),
    [("(First Author, Second Author)", ("First Author", "Second Author")), ("(Big Cells)", ()), ("(Line, Loop)", ())],
)
def test_round_brackets_hold_authors_only_if_they_hold_several_full_names(brackets, authors):
    assert parse_title(f"3. Tapa {brackets} (10 points)").authors == authors
