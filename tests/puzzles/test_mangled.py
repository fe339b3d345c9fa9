"""No input crashes a reader, and whatever a reader accepts can be solved, keyed, drawn and written."""

import base64
import json
import zlib
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from puzzlelens.output.drawing import svg
from puzzles.canonical import canonical
from puzzles.errors import InputError, UnwritableError
from puzzles.formats.json import KEY_NAMES, puzzle_to_json
from puzzles.formats.transcription import FORMATS, dump, load
from puzzles.keys import answer
from samples import SAMPLES
from solvers.solve import solve

seeded = settings(
    max_examples=150, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

PIECES = [*'0123456789abgvxzAOX#.?,;:/|<>^=+-*~ \t\n"[]{}é²٣×', "", "99999999999", "null", "genre:", "grid:", "r0c0"]
edits = st.lists(
    st.tuples(st.floats(0, 1), st.sampled_from([0, 1, 1, 2, 20]), st.sampled_from(PIECES)), min_size=1, max_size=3
)
values = st.recursive(
    st.sampled_from([None, True, -1, 0, 1, 2, 3, 7, 100, 10**20, 1.5, *PIECES]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)


@cache
def written(to):
    texts = []
    for sample in SAMPLES.values():
        with suppress(UnwritableError):
            texts.append(dump(sample.puzzle, to))
    return texts


def mangled(text, changes):
    for share, length, piece in changes:
        at = int(share * len(text))
        text = text[:at] + piece + text[at + length :]
    return text


def use(data):
    try:
        entries = load(data)
    except InputError:
        return
    for entry in entries:
        assert (entry.puzzle is None) == bool(entry.error)
        if puzzle := entry.puzzle:
            for solution in solve(puzzle, effort=300).solutions[:1] or [None]:
                assert svg(puzzle, solution, answer=solution and answer(puzzle, solution)).startswith("<svg")
            [again] = load(dump(puzzle, "text").encode())
            assert canonical(again.puzzle) == canonical(puzzle), again.error
            for to in ("puzzlink", "penpa"):
                with suppress(UnwritableError):
                    dump(puzzle, to)


@pytest.mark.parametrize("to", FORMATS)
@seeded
@given(index=st.integers(0, 999), changes=edits)
def test_mangled_characters(to, index, changes):
    use(mangled(written(to)[index % len(written(to))], changes).encode())


@seeded
@given(index=st.integers(0, 999), changes=edits)
def test_mangled_insides_of_a_penpa_link(index, changes):
    head, _, payload = written("penpa")[index % len(written("penpa"))].partition("&p=")
    lines = zlib.decompress(base64.b64decode(payload), -15).decode().split("\n")
    line = (0, 3, 3, 5)[index % 4]
    lines[line] = mangled(lines[line], changes)
    use(head.encode() + b"&p=" + base64.b64encode(zlib.compress("\n".join(lines).encode(), wbits=-15)))


@seeded
@given(name=st.sampled_from(sorted(SAMPLES)), path=st.lists(st.integers(0, 99), min_size=1, max_size=4), value=values)
def test_mangled_json_values(name, path, value):
    data = holder = puzzle_to_json(SAMPLES[name].puzzle)
    key = KEY_NAMES[path[0] % len(KEY_NAMES)] if len(path) == 1 else list(data)[-1 - path[0] % (len(data) - 3)]
    for step in path[1:]:
        if isinstance(inner := holder[key], list | dict) and inner:
            holder, key = inner, (list(inner) if isinstance(inner, dict) else range(len(inner)))[step % len(inner)]
    holder[key] = value
    use(json.dumps(data).encode())


@seeded
@given(st.binary(max_size=40) | st.lists(st.sampled_from(PIECES)).map(lambda pieces: "".join(pieces).encode()))
def test_noise(data):
    use(data)
