import importlib.util
import json
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from puzzles.canonical import canonical, clues_only
from puzzles.catalogue import CATALOGUE
from puzzles.errors import UnwritableError
from puzzles.formats.json import with_keys
from puzzles.formats.links.puzzlink import VARIETIES
from puzzles.formats.transcription import dump, load
from puzzles.puzzle import Puzzle
from samples import SAMPLES

PACKAGE = importlib.util.find_spec("ppbench")
needs_engine = pytest.mark.skipif(not (PACKAGE and shutil.which("node")), reason="needs node and the package ppbench")

NURIKABE = Puzzle("nurikabe", 2, 3, (("", "", "2"), ("", "17", "?")))
UNUSUAL = [
    NURIKABE,
    Puzzle("nurikabe", 7, 7, (("300",) + ("",) * 6,) + (("",) * 7,) * 6),
    Puzzle("tapa", 1, 6, (("? 2", "1 ? 3", "1 1 1 1", "? 1 ? 1", "?", "0"),)),
    Puzzle("tapa-loop", 1, 4, (("7 1", "? 2 5", "1 1 3 3", "8"),)),
    Puzzle("yajilin", 1, 4, (("17>", "#", "", "0^"),)),
    Puzzle("castle-wall", 1, 5, (("b20<", "g", "", "w", "g1v"),)),
    Puzzle("battleships", 1, 8, (tuple("~o<>^v+?"),), fleet=(6, 1)),
    Puzzle("slitherlink", 2, 4, (("?", "4", "", "0"), ("", "", "", "3"))),
    Puzzle("hitori", 1, 2, (("36", "35"),)),
    Puzzle("pentominous", 2, 3, (("#", "", "Z"), ("", "", "")), walls=(((0, 1), (1, 1)),)),
    with_keys(Puzzle("spiral-galaxies", 9, 9), {"dots": [[1, 3], [17, 17]], "cells": [["#"] + [""] * 8] * 9}),
    Puzzle("four-winds", 1, 3, (("#", "16", "?"),)),
    Puzzle("statue-park", 1, 2, (("B", "W"),), shapes=(("###", "#.#", "#.."), ("#",))),
]


def read(link):
    [entry] = load(link.encode())
    return entry


def linkable(slug):
    """The genre's sample without the clues that puzz.link has no place for."""
    puzzle = replace(SAMPLES[slug].puzzle, total=None)
    lost = {"futoshiki": "123456789", "snake": "X", "easy-as-abc": "."}.get(slug, "")
    return replace(puzzle, cells=tuple(tuple(text.strip(lost) for text in row) for row in puzzle.cells))


def judged(tasks):
    engine = Path(PACKAGE.origin).parent / "vendor" / "pzprjs" / "dist" / "js" / "pzpr.js"
    command = ["node", str(Path(__file__).with_name("judge.js")), str(engine)]
    return json.loads(
        subprocess.run(command, input=json.dumps(tasks), capture_output=True, text=True, check=True).stdout
    )


@needs_engine
def test_the_engine_accepts_our_solutions_to_our_links():
    tasks = [
        {
            "link": dump(linkable(slug), "puzzlink"),
            "kind": CATALOGUE[slug].solution,
            "solution": SAMPLES[slug].solution,
            "letters": SAMPLES[slug].puzzle.letters,
            "margin": variety.margin,
        }
        for slug, variety in VARIETIES.items()
    ]
    wrong = tasks[list(VARIETIES).index("tapa")] | {"solution": [row[::-1] for row in SAMPLES["tapa"].solution]}
    *verdicts, refusal = judged([*tasks, wrong])
    assert {
        slug: verdict["faults"] for slug, verdict in zip(VARIETIES, verdicts, strict=True) if verdict["faults"]
    } == {}
    assert refusal["faults"]


@needs_engine
def test_links_written_by_the_engine_decode_to_the_same_puzzles():
    puzzles = [*map(linkable, VARIETIES), *UNUSUAL]
    verdicts = judged([{"link": dump(puzzle, "puzzlink")} for puzzle in puzzles])
    assert [canonical(read(verdict["link"]).puzzle) for verdict in verdicts] == [
        canonical(clues_only(puzzle)) for puzzle in puzzles
    ]


@pytest.mark.parametrize("puzzle", [*map(linkable, VARIETIES), *UNUSUAL], ids=lambda puzzle: puzzle.genre)
def test_round_trip(puzzle):
    assert canonical(read(dump(puzzle, "puzzlink")).puzzle) == canonical(clues_only(puzzle))


@pytest.mark.parametrize(
    "link",
    [
        "https://puzz.link/p?nurikabe/3/2/h2g-11./",
        "http://pzv.jp/p.html?nurikabe_edit/3/2/h2g-11.",
        "puzz.link/p?nurikabe/3/2/h2g-11.&source=mail",
        " <https://puzz.link/p?nurikabe%2F3%2F2%2Fh2g-11.=>",
    ],
)
def test_forms_of_one_link(link):
    assert read(link).puzzle == NURIKABE


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("nurikabe/3/2/h2", "cut short"),
        ("nurikabe/3/2/h2!!!", "damaged at '!!!'"),
        ("nurikabe/3/2", "an empty Nurikabe grid"),
        ("nurikabe/9999/2/h", "cols: 9999 is not a number from 1 to 100"),
        ("nurikabe/v:/3/2/h2i", "variant of Nurikabe"),
        ("mashu/f/3/1/0", "variant of Masyu"),
        ("akari/3/2/h2i", "'akari', which is not supported"),
        ("battleship/1/1/hg//p", "ships that are not straight"),
        ("minarism/2/2/1k", "numbers between its cells"),
        ("snake/1/1/9h", "'a white circle' is not a clue of Snake"),
        ("", "nothing is fetched"),
    ],
)
def test_links_that_are_refused(query, message):
    assert message in read(f"https://puzz.link/p?{query}").error


def test_a_stray_border_is_named_and_ignored():
    entry = read("https://puzz.link/p?starbattle/2/2/1/g0")
    assert entry.puzzle.regions == ((0, 0), (0, 0))
    assert entry.warnings == ("the border in row 1, between columns 1 and 2 parts no two regions, and is ignored",)


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (SAMPLES["tomtom"].puzzle, "puzz.link has no TomTom; try --to penpa"),
        (Puzzle("minesweeper", 2, 2, total=1), "cannot hold the total"),
        (Puzzle("futoshiki", 2, 2, (("1", ""), ("", ""))), "cannot hold all the clues in the cells"),
        (Puzzle("sudoku", 4, 4, regions=tuple((r,) * 4 for r in range(4))), "cannot hold these regions"),
        (Puzzle("sudoku", 8, 8), "no Sudoku of 8 by 8"),
        (Puzzle("masyu", 1, 2, (("#", "W"),)), "no way to write the clue '#'"),
        (Puzzle("kakuro", 2, 2), "cannot hold all the clues"),
        (Puzzle("battleships", 2, 2), "malformed"),
    ],
)
def test_a_link_never_loses_a_clue(puzzle, message):
    with pytest.raises(UnwritableError, match=message):
        dump(puzzle, "puzzlink")


def test_lost_markers_are_a_warning():
    warnings = []
    dump(SAMPLES["tapa"].puzzle, "puzzlink", warnings.append)
    assert warnings == ["the puzz.link link leaves out the markers, which only the answer string needs"]
