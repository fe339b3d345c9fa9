"""The labelled cases that may lie beside the checkout. Tests that use them skip when they are absent."""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"

needs_cases = pytest.mark.skipif(not CASES.is_dir(), reason="no labelled cases beside the checkout")


def cases(folder):
    return [json.loads(line) for line in (CASES / folder / "cases.jsonl").read_text(encoding="utf-8").splitlines()]
