"""What is kept from someone who is still solving."""

from __future__ import annotations

from dataclasses import replace

from puzzlelens.results import Result


def without_spoilers(result: Result) -> Result:
    if result.status != "solved":
        return replace(result, printed_answer=None)
    return replace(result, solution=None, answer=None, printed_answer=None, found={}, message=None)
