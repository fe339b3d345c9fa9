import json

import pytest

from puzzles.canonical import canonical
from puzzles.errors import InputError
from puzzles.formats.transcription import dump, load
from puzzles.limits import MAX_TEXT_BYTES
from samples import SAMPLES

TAPA, SNAKE = SAMPLES["tapa"].puzzle, SAMPLES["snake"].puzzle


@pytest.mark.parametrize("to", ["json", "text", "penpa"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(to, encoding, newline):
    text = f"\n// caf\xe9\n{dump(TAPA, to)}\n\n{dump(SNAKE, to)}\n".replace("\n", newline)
    assert [canonical(entry.puzzle) for entry in load(text.encode(encoding))] == [canonical(TAPA), canonical(SNAKE)]


def test_a_broken_line_costs_only_itself():
    lines = [dump(TAPA, "json"), '{"genre": "tapa",', "", '{"genre": "icebarn", "rows": 1, "cols": 1}', "{oops}"]
    entries = load("\n".join([*lines, dump(SNAKE, "json")]).encode())
    assert [(entry.line, entry.puzzle) for entry in entries] == [(1, TAPA), (2, None), (4, None), (5, None), (6, SNAKE)]
    assert entries[1].error == "line 2: the JSON is cut short"
    assert [entry.unsupported for entry in entries[1:3]] == [None, "icebarn"]
    assert entries[3].error.startswith("line 5, column 2: not valid JSON")


def test_our_own_results_are_read_back():
    results = [{"label": "7", "puzzle": json.loads(dump(TAPA, "json"))}, {"status": "unsupported", "puzzle": None}]
    [entry] = load(json.dumps({"format": 1, "results": results}, indent=2).encode())
    assert (entry.puzzle, entry.label) == (TAPA, "7")
    [entry] = load(json.dumps({"format": 3, "results": results}).encode())
    assert "newer" in entry.error


def test_given_keys_complete_a_puzzle():
    data = b'{"rows": 2, "cols": 2, "regions": [[0, 0], [1, 1]]}'
    assert load(data, "star-battle", {"stars": 1})[0].puzzle.stars == 1


def test_a_given_genre_narrows_its_parent_and_yields_to_any_other():
    data = dump(SAMPLES["futoshiki"].puzzle, "json").encode()
    assert load(data, "futoshiki-nonconsecutive")[0].puzzle.genre == "futoshiki-nonconsecutive"
    [entry] = load(data, "tapa")
    assert (entry.puzzle.genre, len(entry.warnings)) == ("futoshiki", 1)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "holds no puzzle"),
        (b"[]", "holds no puzzle"),
        (b"{x\n" * 101, "more than 100 lines are not valid JSON"),
        (b"\n" * 250_001, "at most 250,000 lines"),
        (b"PK\x03\x04", "not a PDF"),
        (None, "at most 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_transcription(data, message):
    with pytest.raises(InputError, match=message):
        load(data or b" " * (MAX_TEXT_BYTES + 1))


def test_deep_nesting_is_an_error_like_any_other():
    assert "nested too deeply" in load(b"[" * 100_000)[0].error
