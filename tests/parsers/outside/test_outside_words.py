import pytest

from tests.outside_pictures import PROSE, Paper

WORDS = ("APPLE", "QUINCE", "FIG", "MELON", "FIG", "PAPAYA")
CYAN = "#00aeef"


def words_of(paper, index=0, finish="clean"):
    return paper.fields("scrabble", index, finish)["words"]


@pytest.mark.parametrize("finish", ["clean", "worn", "dark"])
@pytest.mark.parametrize(("x", "y", "anchor"), [(5.6, 0.5, "lm"), (-0.6, 0.5, "rm"), (2.5, 5.7, "mm")])
def test_one_column_on_any_side(x, y, anchor, finish):
    paper = Paper()
    paper.column(x, y, WORDS, anchor=anchor)
    paper.column(-4, -2.6, [PROSE, "Enter the rows.", "Example Answer: APLE, FIG, MEL"])
    assert words_of(paper, finish=finish) == WORDS


def test_close_columns_with_spaces_and_hyphens():
    paper = Paper()
    paper.column(0, 5.7, ["NEW YORK", "OSLO", "AIX-EN"])
    paper.column(2.65, 5.7, ["LA PAZ", "ROME", "BERN"])
    assert words_of(paper) == ("NEWYORK", "OSLO", "AIXEN", "LAPAZ", "ROME", "BERN")


@pytest.mark.parametrize("spelt", [str.lower, str.title, " ".join])
def test_small_letters_and_spaced_letters(spelt):
    paper = Paper(cell=50)
    paper.column(5.6, 0.5, map(spelt, WORDS))
    assert words_of(paper) == WORDS


@pytest.mark.parametrize("separator", [", ", "    "])
def test_a_running_list(separator):
    paper = Paper()
    paper.column(-1, 5.7, [separator.join(WORDS[:3]) + separator, separator.join(WORDS[3:])])
    assert sorted(words_of(paper)) == sorted(WORDS)


def test_headings_and_numbers_are_no_words():
    paper = Paper(cell=50)
    paper.column(5.6, 0.2, ["WORDS:", "3 LETTERS", "FIG", "YAM", "4 LETTERS", "PLUM"])
    assert words_of(paper) == ("FIG", "YAM", "PLUM")


@pytest.mark.parametrize("finish", ["clean", "worn", "grey"])
@pytest.mark.parametrize("font", ["source-sans", "source-serif"])
def test_cyan_italics_are_left_out(font, finish):
    paper = Paper(font=font, cell=32)
    paper.column(5.6, 0.5, [*WORDS[:2], "", *WORDS[2:]])
    paper.column(5.6, 1.9, ["FRUIT"], face="italic", fill=CYAN)
    assert [word[0] for word in words_of(paper, finish=finish)] == [word[0] for word in WORDS]


def test_a_list_that_is_all_in_colour_is_kept():
    paper = Paper()
    paper.column(5.6, 0.5, WORDS, face="italic", fill=CYAN)
    assert words_of(paper) == WORDS


def test_each_grid_gets_its_own_list():
    paper = Paper(size=(22, 17))
    paper.grid(0, 5.8, 5, 5)
    paper.column(5.6, 0.6, WORDS, 0.75)
    paper.column(5.6, 6.3, ["OAK", "ELM", "BIRCH", "LARCH"], 0.75)
    assert (words_of(paper), words_of(paper, 1)) == (WORDS, ("OAK", "ELM", "BIRCH", "LARCH"))


def test_a_smudged_word_is_not_dropped_in_silence():
    paper = Paper()
    paper.column(5.6, 0.5, WORDS)
    paper.pen.rectangle(paper.at(5.6, 2.42, 7.2, 2.78), "black")
    assert "after FIG" in paper.read("scrabble")[1].problems[0]


def test_a_missing_list_names_its_cure():
    paper = Paper()
    paper.column(-4, 5.7, [PROSE, PROSE])
    assert "--set 'words=" in paper.read("scrabble")[1].problems[0]


def test_groups_of_words_with_blank_lines_between_them():
    paper = Paper()
    paper.column(5.6, 0, [*WORDS[:3], "", *WORDS[3:5], "", WORDS[5]])
    assert words_of(paper) == WORDS


def test_a_list_on_both_sides_of_the_grid():
    paper = Paper()
    paper.column(-0.6, 1, WORDS[:3], anchor="rm")
    paper.column(5.6, 1, WORDS[3:])
    assert words_of(paper) == WORDS


def test_tick_boxes_and_the_next_grids_arrows_are_no_letters():
    paper = Paper()
    paper.column(6.1, 0.5, WORDS, 1)
    paper.grid(9.4, 0, 5, 5)
    for line in range(6):
        paper.box(5.5, line + 0.32, 0.36, 0.36)
    paper.arrow(8.6, 1.5)
    paper.arrow(8.4, 3.5, "triangle")
    assert words_of(paper) == WORDS
