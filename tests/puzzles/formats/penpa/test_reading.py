import base64
import json
import zlib
from itertools import pairwise
from urllib.parse import quote

import pytest

from puzzles.canonical import canonical
from puzzles.formats.transcription import load

# A board of 3 by 3 has 7 by 7 numbered cells, so its own are 16-18, 23-25 and 30-32. Corners start at 49,
# lower edges at 98, right edges at 147, and the corners inside cells at 196.
WHOLE = [16, 17, 18, 23, 24, 25, 30, 31, 32]
LOWER_RIGHT = [24, 25, 31, 32]


def packed(text):
    return (
        "https://example.org/penpa-edit/#m=solve&p="
        + base64.b64encode(zlib.compress(text.encode(), wbits=-15)).decode()
    )


def link(layer, cells=WHOLE, tags=(), header="square,3,3,38,0,1,1,152,152,24,24"):
    """A link as the editor writes it, with shortened names."""
    steps = [cells[0], *(b - a for a, b in pairwise(cells))]
    return packed(
        "\n".join(
            [
                header,
                "[0,0,0,0]",
                "",
                f"{{zR:{{z_:[]}},zT:[],{layer}}}",
                "",
                json.dumps(steps),
                *[""] * 11,
                json.dumps(tags),
            ]
        )
    )


def read(text, genre=None):
    [entry] = load(text.encode(), genre)
    return entry


@pytest.mark.parametrize(
    ("genre", "layer", "cells", "text"),
    [
        ("tapa", 'zN:{"16":["1?",1,"4"]},zS:{"32":4}', WHOLE, "1,? . .\n. . .\n. . #"),
        ("nurikabe", 'zN:{"17E":[3,1,"1"]}', WHOLE[1:], "# 3 .\n. . .\n. . ."),
        ("yajilin", 'zN:{"16":["2_3",1,"2"],"18":["?",1,"2"]}', WHOLE, "2v . #\n. . .\n. . ."),
        ("castle-wall", 'zS:{"32":4},zN:{"32":["1_0",7,"2"]},zE:{"58,65":2,"64,65":2}', WHOLE, "w . .\n. . .\n. . b1^"),
        ("masyu", 'zY:{"16":[8,"circle_M",1],"17":[2,"circle_L",2]}', WHOLE, "WB.\n...\n..."),
        ("galaxies", 'zY:{"65":[2,"circle_SS",2]},zN:{"123":["a",6,"5"]}', WHOLE, "size: 3\ndots: r1-2c1-2 r2-3c3=A"),
        (
            "futoshiki",
            'zY:{"163":[1,"inequality",2]},zN:{"114":["v",1,"1"]}',
            WHOLE,
            "size: 3\nsigns: r1c1<r1c2 r1c1>r2c1",
        ),
        ("skyscrapers", 'zN:{"17":["2",1,"1"],"30":["1",1,"1"]}', LOWER_RIGHT, "top: 2 .\nleft: . 1"),
        ("tomtom", 'z6:[[24,25]],zC:{"1,2":10},z1:{"292":[" 2÷",1]}', LOWER_RIGHT, "cages:\nAA\n..\nclues: A=2/"),
        ("kakuro", 'zY:{"24":[1,"kakuro",2]},z1:{"293":["3",4],"294":["4",4]}', LOWER_RIGHT, "4/3 .\n. ."),
        (
            "star-battle",
            'zN:{"17":["1",1,"1"]},zY:{"18":[2,"star",2]},zE:{"72,73":2,"73,74":21}',
            LOWER_RIGHT,
            "regions:\nAA\nBB\nstars: 1",
        ),
        (
            "battleships",
            'zY:{"16":[3,"battleship_B",1],"17":[5,"battleship_B",1],"32":[7,"battleship_B",1]}',
            LOWER_RIGHT,
            ". .\n. ~\nfleet: 2",
        ),
        ("statue-park", 'zY:{"16":[2,"square_L",1],"17":[2,"square_L",1]}', LOWER_RIGHT, "size: 2\nshapes: ##"),
        ("yajilin", 'zN:{"16":["1",1,"1"]},zY:{"16":[7,"arrow_N_B",1]}', WHOLE, "1v . .\n. . .\n. . ."),
        ("masyu", 'zY:{"16":[2,"circle_L",1]},zL:{"16,17":12},zE:{"58,65":12}', WHOLE, "B..\n...\n..."),
        ("kakuro", 'zY:{"24":[1,"kakuro",2]},z1:{"293":["3",4]},zN:{"25":["3",1,"1"]}', LOWER_RIGHT, "/3 3\n. ."),
        ("snake", 'zY:{"16":[1,"circle_L",1],"32":[8,"circle_M",1]}', WHOLE, "O . .\n. . .\n. . O"),
        ("nurikabe", 'zN:{"16":["2",1,"1"]},zS:{"18":1}', WHOLE, "2 . B\n. . .\n. . ."),
        ("statue-park", 'zS:{"16":1,"17":1}', LOWER_RIGHT, "size: 2\nshapes: ##"),
    ],
)
def test_the_ways_that_authors_draw(genre, layer, cells, text):
    entry = read(link(layer, cells), genre)
    assert entry.puzzle, entry.error
    assert canonical(entry.puzzle) == canonical(read(f"genre: {genre}\n{text}").puzzle)


def test_the_genre_comes_from_one_known_tag():
    assert read(link("zN:{}", tags=["tapalikeloop", "noconflict"])).puzzle.genre == "tapa-loop"
    assert read(link('zN:{"65":["2",6,"5"]}', tags=["slant (gokigen)"])).puzzle.genre == "gokigen"
    for tags in ([], ["classic", "arrow"], ["tapa", "cave"]):
        assert "give it with --genre" in read(link("zN:{}", tags=tags)).error


def titled(title, genre=None):
    return read(link("zN:{}", tags=["futoshiki"], header=f"square,3,3,38,0,1,1,1,1,1,1,0,0,0,0,Title: {title}"), genre)


@pytest.mark.parametrize(
    ("title", "genre", "variants"),
    [
        ("12. Easy Cave by A. Setter", "cave", ()),
        ('Masyu (Full) "Snowflake"', "masyu", ("full",)),
        ("Diagonal Skyscrapers", "skyscrapers", ("diagonal",)),
        ("Cave (Off by One) by A. Setter", "cave", ("off-by-one",)),
        ("A rainy Sunday", "futoshiki", ()),
        ("Antiknight #3", "futoshiki", ("antiknight",)),
    ],
)
def test_the_title_outranks_the_tag(title, genre, variants):
    puzzle = titled(title).puzzle
    assert (puzzle.genre, puzzle.variants) == (genre, variants)


@pytest.mark.parametrize(
    "title", ["Futoshiki (Liar)", "Toroidal Futoshiki", "Futoshiki by A. Setter [Liar]", "Futoshiki: wrong signs"]
)
def test_a_title_with_an_unknown_variant_is_unsupported_unless_the_user_insists(title):
    assert titled(title).unsupported == title
    entry = titled(title, "futoshiki")
    assert entry.puzzle and "may name a variant" in entry.warnings[0]


def test_lines_of_the_text_format_in_the_rules_are_read():
    header = "square,3,3,38,0,1,1,1,1,1,1,0,0,0,0,Title: Battleships,Author: ,,fleet: 2 1%2Dmarkers: r2"
    puzzle = read(link("zN:{}", header=header)).puzzle
    assert (puzzle.fleet, puzzle.markers) == ((2, 1), ((1, None),))


def test_an_escaped_link_is_the_same():
    head, _, payload = link('zN:{"17":["3",1,"1"]}').partition("&p=")
    assert read(f"{head}&amp;p={quote(payload, safe='')}&a=xyz", "cave").puzzle.clues == {(0, 1): "3"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (link("zT:[[16,17]]"), "a line in row 1, between columns 1 and 2, which Cave has no rule for"),
        (link('zY:{"24":[1,"star",1]}'), "a star at row 2, column 2"),
        (link('zN:{"17":["2",1,"1"]}', LOWER_RIGHT), "a text beside the grid"),
        (link('zE:{"58,65":2}'), "a border"),
        (link("zN:{}", header="hex,3,3"), "only square grids"),
        (link("zN:{}", header="square,3,3,38,90,1,1"), "turned or mirrored"),
        (link("zN:{}", header="square,99999,3,38,0,1,1"), "larger than the limit"),
        (link("z3:[[16,17]]"), "long arrows, which Cave has no rule for"),
        (link(f"zT:[{[16] * 100_001}]"), "limit of 100,000 marks"),
        (link("zN:[1]"), "damaged"),
        (link("zN:{}")[:-12], "cut short"),
        (packed(" " * 2**22), "unpacks to more than the limit of 2 MB"),
    ],
    ids=lambda value: "link" if "://" in value else value,
)
def test_links_that_are_refused(text, message):
    assert message in read(text, "cave").error
