"""What holds for every file of a genre or variant."""

import ast
import re
import subprocess
import sys

import pytest

from puzzlelens import kit
from puzzles.catalogue import CATALOGUE
from tests.command import ROOT

FILES = sorted(path for folder in ("genres", "variants") for path in (ROOT / "solvers" / folder).rglob("*.py"))
SOLVERS_OWN = {"selective", "selector", "selectors", "add_all", "add_units", "lazily", "lits", "lit", "escapes"}


def test_a_file_is_written_against_the_kit_and_other_such_files_alone():
    for path in FILES:
        source = path.read_text(encoding="utf-8")
        nodes = list(ast.walk(ast.parse(source)))
        modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
        ours = {name for name in modules if name.startswith(("puzzle", "solvers"))}
        others = {
            name for name in ours if not name.startswith(("puzzlelens.kit", "solvers.genres", "solvers.variants"))
        }
        assert not others or "solver=" in source, path
        assert not SOLVERS_OWN & {node.attr for node in nodes if isinstance(node, ast.Attribute)}, path


@pytest.mark.parametrize("known", [CATALOGUE, CATALOGUE.variants], ids=["genres", "variants"])
def test_a_file_is_named_for_its_slug_and_has_its_rules_in_words(known):
    assert [slug for slug, one in known.items() if one.slug != slug or not one.wording.rules] == []


def test_the_list_of_genres_is_current():
    written = subprocess.run([sys.executable, ROOT / "scripts" / "write-genres-page", "--print"], capture_output=True)
    page = (ROOT / "docs" / "genres.md").read_text(encoding="utf-8")
    assert written.stdout.decode() == page, "run scripts/write-genres-page"


def test_the_manual_has_every_word_of_the_kit():
    words = set(re.findall(r"\w+", " ".join(re.findall("`(.*?)`", (ROOT / "docs" / "rules.md").read_text("utf-8")))))
    assert set(kit.__all__) - words == set()
