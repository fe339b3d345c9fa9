import re
from pathlib import Path

from puzzles.formats.transcription import load
from puzzles.keys import NAMES
from solvers.solve import solve

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_the_examples_load_with_their_fences():
    examples = re.findall(r"```.*?```|https://puzz\.link/[^']+", page("formats.md"), re.DOTALL)
    entries = [entry for example in examples for entry in load(example.encode())]
    assert [(entry.error, entry.warnings) for entry in entries] == [(None, ())] * 4
    assert {solve(entry.puzzle).status for entry in entries} == {"solved"}


def test_every_named_key_is_described():
    assert [name for name in NAMES if f"`{name}`" not in page("answer-keys.md")] == []
