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


def test_every_link_leads_to_a_file_and_its_heading():
    broken = []
    for source in [DOCS.parent / "README.md", *DOCS.glob("*.md")]:
        prose = re.sub(r"(?ms)^```.*?^```|^    [^\n]*", "", source.read_text(encoding="utf-8"))
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = source.parent / (name or source.name)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((source.name, name, anchor))
    assert broken == []


def anchors(path):
    headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}
