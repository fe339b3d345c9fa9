import csv
import json
from dataclasses import replace

import pytest

import puzzlelens
from puzzlelens import Result, Run
from puzzles.formats.origin import Origin
from puzzles.formats.transcription import dump, load
from samples import SAMPLES
from tests.command import ROOT, run_here, warm

pytestmark = warm

MASYU = SAMPLES["masyu"].puzzle
BOOKLET = ROOT / "samples" / "booklet.pdf"


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def test_a_booklet_given_twice_repeats_itself_row_for_row():
    table = rows(run_here("solve", BOOKLET, BOOKLET, "--pages", 2, "--csv").stdout)
    first, second = table[: len(table) // 2], table[len(table) // 2 :]
    assert first
    assert {(row["status"], row["page"], row["repeats"]) for row in first} == {("solved", "2", "")}
    assert [row["repeats"] for row in second] == [f"{BOOKLET}:2 no. {row['number']}" for row in first]
    assert all(row["answer"] and "penpa-edit" in row["penpa"] for row in table)


def test_text_is_never_a_formula():
    result = Result("=cmd()", 1, "unsupported", "-1", name=" @x\n\x1b[2J", authors=("+A", "B"), points=5)
    [row] = rows(puzzlelens.write(Run([result]), "csv"))
    assert [row[key] for key in ("file", "number", "title", "authors", "points")] == [
        *("'=cmd()", "'-1", "' @x  [2J", "'+A; B", "5")
    ]


def test_other_markers_do_not_make_another_puzzle():
    results = [
        Result(name, 1, "solved", puzzle=each) for name, each in (("a", MASYU), ("b", replace(MASYU, markers=())))
    ]
    assert [row["repeats"] for row in rows(puzzlelens.write(Run(results), "csv"))] == ["", "a:1"]


@pytest.mark.parametrize("to", ["text", "json"])
@pytest.mark.parametrize("title", ["Masyu (Full)", 'A "hard" one # of // many\ngenre: tapa', "https://puzz.link/"])
def test_text_and_json_keep_where_a_puzzle_is_from(to, title):
    origin = Origin("rounds/Sudoku: one.pdf", 4, "B.2", title)
    entries = load("\n\n".join([dump(MASYU, to, origin=origin)] * 2).encode())
    assert [(each.puzzle, each.origin, each.label, each.warnings) for each in entries] == [
        (MASYU, origin, "B.2", ())
    ] * 2


def test_read_names_the_page_and_a_second_reading_keeps_it():
    text = run_here("read", BOOKLET, "--pages", 2, "--to", "text").stdout
    keys = json.loads(run_here("read", "-", input=text).stdout.splitlines()[-1])
    assert (keys["file"], keys["page"]) == (str(BOOKLET), 2)
    assert keys["label"]
    assert keys["title"]


@pytest.mark.parametrize("to", ["json", "text", "puzzlink", "penpa"])
def test_the_api_writes_every_format(to):
    [entry] = load(puzzlelens.write(MASYU, to).encode())
    assert entry.puzzle.cells == MASYU.cells
