"""What earlier releases wrote still opens, and gives what it gave."""

import json

import pytest

import puzzlelens
from tests.shared import CASES

FILES = sorted(path for path in (CASES.parent / "released").glob("*/*") if path.is_file())


@pytest.mark.skipif(not FILES, reason="no released files beside the checkout")
def test_released_files_give_their_saved_results():
    run = puzzlelens.solve(*FILES)
    assert not run.failures
    for path in FILES:
        saved = json.loads(path.with_name("output.json").read_text(encoding="utf-8"))["results"]
        results = [result.to_json() for result in run.results if result.file == str(path)]
        assert results
        # A link to puzz.link has no markers, and numbers the galaxies in its own order.
        keys = ("genre", "status") if path.name == "puzzlink.txt" else ("genre", "solution", "answer")
        wanted = [[result[key] for key in keys] for result in saved]
        assert [found for result in results if (found := [result[key] for key in keys]) not in wanted] == [], path
