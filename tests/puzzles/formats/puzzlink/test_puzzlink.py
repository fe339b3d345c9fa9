import importlib.util
import json
import random
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from puzzles import solutions
from puzzles.canonical import canonical, clues_only
from puzzles.catalogue import CATALOGUE
from puzzles.errors import InputError, UnwritableError
from puzzles.formats.json import with_keys
from puzzles.formats.transcription import dump, is_link, load
from puzzles.puzzle import Puzzle
from samples import EXAMPLES
from tests.solvers.made import made

PACKAGE = importlib.util.find_spec("ppbench")
needs_engine = pytest.mark.skipif(not (PACKAGE and shutil.which("node")), reason="needs node and the package ppbench")

LINKED = {slug: genre.puzzlink for slug, genre in CATALOGUE.items() if genre.puzzlink}
FAMILIES = {"lines": solutions.Lines, "division": solutions.Division, "writing": solutions.Writing}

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
    made("masyu", "W_/_B", variants=["full"]),
    made("numberlink", "A_B/B_A", strict=True),
    made("numberlink", "A_B/B_A", strict=False),
    made("akari", "#4___/____0"),
    made("aquapelago", "B _ 17"),
    made("balance-loop", "B W12 _/W B8 _"),
    made("double-back", "#__/___", "011/221"),
    made("double-choco", "g g17 _/? 3 g"),
    made("fireflies", "17> _ ^/0< _ v"),
    made("fivecells", "#0?/4__"),
    made("heyawake", "_ 17 _/_ _ _", "011/002"),
    made("magnets", "+_#/__-", "001/233", top=[1, None, 0], right=[None, 2]),
    made("pentopia", "N E S W/NE NESW SW _", shapes=[["##"]]),
    made("sashigane", "? 17 ^ >/v < _ _"),
    made("tents", "/".join(["T" + "_" * 9, *["_" * 10] * 4, "_" * 9 + "T"]), left=[0, None, 1, None, None, None]),
    made("voxas", "___/___", walls=[[[0, 0], [0, 1]]], edge_dots=[[[0, 1], [1, 1], "G"], [[1, 1], [1, 2], "B"]]),
    made("japanese-sums", "___/_2_/___", numbers=[1, 2, 3], top=[["?", 3], None, [17]]),
    made("nonogram", "___/___", top=[[0], [2], [1]], left=[[1], [2]]),
]


def read(link):
    [entry] = load(link.encode())
    return entry


def linkable(slug):
    """The genre's sample without the clues that puzz.link has no place for."""
    puzzle = replace(EXAMPLES[slug].puzzle, total=None)
    lost = {"futoshiki": "123456789", "kropki": "123456789", "snake": "X", "easy-as-abc": "."}.get(slug, "")
    puzzle = replace(puzzle, cells=tuple(tuple(text.strip(lost) for text in row) for row in puzzle.cells))
    return with_every_stack(puzzle, EXAMPLES[slug].solution) if slug == "nonogram" else puzzle


def with_every_stack(puzzle, solution):
    def stacks(lines):
        return tuple(tuple(map(len, "".join(line).replace(".", " ").split())) or (0,) for line in lines)

    return replace(puzzle, top=stacks(zip(*solution, strict=True)), left=stacks(solution))


def judged(tasks):
    engine = Path(PACKAGE.origin).parent / "vendor" / "pzprjs" / "dist" / "js" / "pzpr.js"
    command = ["node", str(Path(__file__).with_name("judge.js")), str(engine)]
    return json.loads(
        subprocess.run(command, input=json.dumps(tasks), capture_output=True, text=True, check=True).stdout
    )


def task(puzzle, solution):
    kind = puzzle.definition.solution
    return {
        "link": dump(puzzle, "puzzlink"),
        "kind": kind.name,
        "family": next((name for name, family in FAMILIES.items() if isinstance(kind, family)), None),
        "solution": solution,
        "letters": puzzle.letters,
        "margin": LINKED[puzzle.genre].margin,
    }


@pytest.fixture(scope="module")
def verdicts():
    """The engine's, for each genre's sample with its solution and then for the unusual puzzles."""
    solved = [task(linkable(slug), EXAMPLES[slug].solution) for slug in LINKED]
    return judged(solved + [{"link": dump(puzzle, "puzzlink")} for puzzle in UNUSUAL])


@needs_engine
def test_the_engine_accepts_our_solutions_to_our_links(verdicts):
    assert {slug: verdict["faults"] for slug, verdict in zip(LINKED, verdicts, strict=False) if verdict["faults"]} == {}


@needs_engine
def test_the_engine_refuses_our_solutions_with_their_rows_shifted():
    shifted = {slug: (*EXAMPLES[slug].solution[1:], EXAMPLES[slug].solution[0]) for slug in LINKED}
    tasks = [task(linkable(slug), shifted[slug]) for slug in LINKED]
    assert [slug for slug, verdict in zip(LINKED, judged(tasks), strict=True) if not verdict["faults"]] == []


@needs_engine
@pytest.mark.parametrize("form", ["link", "saved"])
def test_what_the_engine_writes_decodes_to_the_same_puzzles(verdicts, form):
    for puzzle, verdict in zip([*map(linkable, LINKED), *UNUSUAL], verdicts, strict=True):
        entry = read(verdict[form])
        assert (entry.error, entry.warnings) == (None, ()), verdict[form]
        assert canonical(entry.puzzle) == canonical(clues_only(puzzle)), verdict[form]


@pytest.mark.parametrize("puzzle", [*map(linkable, LINKED), *UNUSUAL], ids=lambda puzzle: puzzle.genre)
def test_round_trip(puzzle):
    assert canonical(read(dump(puzzle, "puzzlink")).puzzle) == canonical(clues_only(puzzle))


@pytest.mark.parametrize(
    "link",
    [
        "https://puzz.link/p?nurikabe/3/2/h2g-11./",
        "http://pzv.jp/p.html?nurikabe_edit/3/2/h2g-11.",
        "puzz.link/p?nurikabe/3/2/h2g-11.&source=mail",
        " <https://puzz.link/p?nurikabe%2F3%2F2%2Fh2g-11.=>",
        "https://puzz.link/p?nurikabe/3/2/h2g%2D11%2E",
        "https://puzz.link/p?nurikabe%252F3%252F2%252Fh2g-11%252e",
        "https://puzz.link/p?nurikabe/3/2/h2g%2B011%2e",
        "pzprxs.vercel.app/p?nurikabe/3/2/h2g-11.",
        "nurikabe/3/2/h2g-11.",
        "?nurikabe/3/2/h2g-11./",
        "Try this one: https://puzz.link/p?nurikabe/3/2/h2g-11., it is easy.",
        "Is [this](https://puzz.link/p?nurikabe/3/2/h2g-11.) unique?",
        "Have you tried https://puzz.link/p?nurikabe/3/2/h2g-11./?",
        "https://puzz.link/p?pzprv3/nurikabe/2/3/.%20%23%202%20/%2B%2017%20-%20/",
        "https://puzz.link/p?type=player&pzprv3/nurikabe/2/3/. # 2 /+ 17 - /",
        "pzprv3/nurikabe/2/3/. . 2/. 17 -",
    ],
)
def test_forms_of_one_link(link):
    entry = read(link)
    assert is_link(link)
    assert (entry.puzzle, entry.warnings) == (NURIKABE, ())


@pytest.mark.parametrize("text", ["scans/2024/01/a.pdf", "nurikabe/1.png", "see https://example.org/puzzles?page=2"])
def test_paths_and_other_addresses_in_sentences_are_no_links(text):
    assert not is_link(text)


def test_a_sentence_may_hold_two_links():
    entries = load(b"First puzz.link/p?nurikabe/2/1/1g and then puzz.link/p?cave/2/1/2g.")
    assert [entry.puzzle.genre for entry in entries] == ["nurikabe", "cave"]


@pytest.mark.parametrize("source", ["// from {}", "# from {}", "title: as in {}", "source: {}"])
def test_a_link_that_credits_a_typed_puzzle_is_no_second_puzzle(source):
    credit = source.format("https://puzz.link/p?cave/2/1/2g")
    assert read(f"genre: nurikabe\n{credit}\ngrid:\n. . 2\n. 17 ?").puzzle == NURIKABE


def test_a_percent_sign_may_be_the_editors_own_code():
    assert read("https://puzz.link/p?nurikabe/1/1/%2b0").puzzle.cells == (("8880",),)


def test_the_old_form_names_the_room_of_each_cell():
    assert read("http://pzv.jp/p.html?lits/d/4/2/aaaabbbb").puzzle.regions == ((0,) * 4, (1,) * 4)


def mutated(link, rng):
    site, _, query = link.partition("?")
    at = rng.randrange(len(query))
    new = rng.choice([*"0149afgz./-+%,*#", "", "99", "%20", "%2C", "//", "%D9%A3", "9" * 5000, query[:at]])
    return f"{site}?{query[:at]}{new}{query[at + rng.choice([0, 1, 1, 3, 1000]) :]}"


@pytest.mark.parametrize("form", ["link", pytest.param("saved", marks=needs_engine)])
def test_a_damaged_link_gives_a_puzzle_or_a_short_message(form, request):
    rng = random.Random(1)
    if form == "saved":
        links = [verdict["saved"] for verdict in request.getfixturevalue("verdicts")]
    else:
        links = [dump(linkable(slug), "puzzlink") for slug in LINKED]
    outcomes = set()
    for link in links * 12:
        try:
            errors = [entry.error for entry in load(mutated(link, rng).encode())]
        except InputError as error:
            errors = [str(error)]
        assert all(error is None or len(error) < 400 for error in errors)
        outcomes |= set(map(bool, errors))
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("nurikabe/3/2/h2", "cut short"),
        ("nurikabe/3/2/h2!!!", "damaged at '!!!'"),
        ("nurikabe/3/2", "an empty Nurikabe grid"),
        ("nurikabe/9999/2/h", "cols: 9999 is not a number from 1 to 100"),
        ("nurikabe/v:/3/2/h2i", "variant of Nurikabe"),
        ("yajilin/o/3/1/c", "variant of Yajilin"),
        ("pzprv3/yajilin/1/2/o/. ./", "variant of Yajilin"),
        ("v:x/pzprv3/nurikabe/1/2/1 ./", "variant of Nurikabe"),
        ("pzprv3/nurikabe/2/2/1 ./", "does not fit its grid"),
        ("pzprv3/nurikabe/1/2/1 x/", "damaged at 'x'"),
        ("pzprv3/nurikabe/101/2/1 ./", "rows: 101 is not a number from 1 to 100"),
        ("icebarn/3/2/h2i", "'icebarn', which is not supported"),
        ("battleship/1/1/hg//p", "ships that are not straight"),
        ("minarism/2/2/1k", "numbers between its cells"),
        ("snake/1/1/9h", "'a white circle' is not a clue of Snake"),
        ("", "nothing is fetched"),
    ],
)
def test_links_that_are_refused(query, message):
    assert message in read(f"https://puzz.link/p?{query}").error


def test_labels_that_the_editor_lacks_are_named_anew():
    assert read(dump(made("numberlink", "B_X/X_B"), "puzzlink")).puzzle == made("numberlink", "1_2/2_1")
    strict = made("numberlink", "7_3/3_7", strict=True)
    assert read(dump(strict, "puzzlink")).puzzle == made("numberlink", "B_A/A_B", strict=True)


def test_a_nonogram_line_with_no_numbers_is_written_only_if_it_is_empty():
    free = made("nonogram", "__", top=[None, [1]], left=[[1]])
    assert read(dump(replace(free, strict=True), "puzzlink")).puzzle.top == ((0,), (1,))
    with pytest.raises(UnwritableError, match="cannot hold"):
        dump(free, "puzzlink")


def test_a_stray_border_is_named_and_ignored():
    entry = read("https://puzz.link/p?starbattle/2/2/1/g0")
    assert entry.puzzle.regions == ((0, 0), (0, 0))
    assert entry.warnings == ("the border in row 1, between columns 1 and 2 parts no two regions, and is ignored",)


@pytest.mark.parametrize(
    ("puzzle", "message"),
    [
        (EXAMPLES["tomtom"].puzzle, "puzz.link has no TomTom; try --to penpa"),
        (Puzzle("minesweeper", 2, 2, total=1), "cannot hold the total"),
        (Puzzle("futoshiki", 2, 2, (("1", ""), ("", ""))), "cannot hold all the clues in the cells"),
        (Puzzle("sudoku", 4, 4, regions=tuple((r,) * 4 for r in range(4))), "cannot hold these regions"),
        (Puzzle("sudoku", 8, 8), "no Sudoku of 8 by 8"),
        (Puzzle("masyu", 1, 2, (("#", "W"),)), "no way to write the clue '#'"),
        (Puzzle("kakuro", 2, 2), "cannot hold all the clues"),
        (Puzzle("battleships", 2, 2), "malformed"),
        (made("detour", "#_", "01"), "no holes in this genre"),
        (made("sudoku", "____/____/____/____", variants=["diagonal"]), "cannot hold the variants"),
    ],
)
def test_a_link_never_loses_a_clue(puzzle, message):
    with pytest.raises(UnwritableError, match=message):
        dump(puzzle, "puzzlink")


def test_lost_markers_are_a_warning():
    warnings = []
    dump(EXAMPLES["tapa"].puzzle, "puzzlink", warnings.append)
    assert warnings == ["the puzz.link link leaves out the markers, which only the answer string needs"]
