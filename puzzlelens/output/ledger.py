"""The words of an audit's ledger, for the terminal and the report."""

from __future__ import annotations

from collections import Counter

from puzzlelens.results import Run

CHECK_NAMES = {"unique": "Unique", "solution": "Solution", "answer": "Answer", "points": "Points"}
FINDING_NAMES = {
    "no-solution": "No solution",
    "multiple": "Several solutions",
    "answer-mismatch": "Wrong answer",
    "solution-mismatch": "Wrong printed solution",
    "points-mismatch": "Points disagree",
    "cell-mismatch": "Differs from the picture",
    "entry-mismatch": "Wrong entries",
    "missing-puzzle": "Missing puzzle",
    "numbering": "Wrong number",
}


def tally(run: Run) -> Counter[str]:
    """How many checks have passed, have failed, and so on."""
    return Counter(check for result in run.results if result.checks for check in result.checks.to_json().values())


def last_line(run: Run) -> str:
    """Such as "2 faults found. Checks: 40 passed, 1 failed, 3 not checked."."""
    counts, findings = tally(run), run.findings or ()
    if findings:
        missing = sum(finding.kind == "missing-puzzle" for finding in findings)
        lead = f"{len(findings)} fault{'s' * (len(findings) > 1)} found"
        if missing:
            noun, verb = ("puzzles", "are") if missing > 1 else ("puzzle", "is")
            lead += f": {missing} {noun} of the points table {verb} missing"
    elif not counts["passed"]:
        lead = "Nothing could be checked"
    else:
        lead = "No fault found" + " in what could be checked" * bool(counts["unchecked"] or run.failures)
    return f"{lead}. Checks: {counts['passed']} passed, {counts['failed']} failed, {counts['unchecked']} not checked."
