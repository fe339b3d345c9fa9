"""A run as one HTML file that needs nothing else."""

from __future__ import annotations

from collections import Counter
from importlib.resources import files

from puzzlelens.output.ledger import last_line
from puzzlelens.output.report.card import card
from puzzlelens.output.report.markup import text
from puzzlelens.output.report.naming import without_folders
from puzzlelens.output.report.overview import overview
from puzzlelens.output.showing import STATUS_NAMES
from puzzlelens.output.wording import score_text
from puzzlelens.results import Run, place_name

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_STYLES = ("base.css", "report.css")


def report_html(run: Run) -> str:
    run = without_folders(run)
    inputs = {each.file for each in run.results} | {each.file for each in run.failures}
    title = place_name(min(inputs), None) if len(inputs) == 1 else f"{len(inputs)} inputs"
    style = "".join((files("puzzlelens") / "web" / "static" / name).read_text("utf-8") for name in _STYLES)
    cards = (card(result, number, len(inputs) > 1) for number, result in enumerate(run.results, 1))
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{text(title)} · puzzlelens</title>
<style>{style}</style>
</head>
<body>
<header><p class="brand">puzzlelens report</p><h1>{text(title)}</h1>{_summary(run)}</header>
<main>
{"".join(overview(run))}
{"".join(cards)}
</main>
</body>
</html>
"""


def _summary(run: Run) -> str:
    statuses = Counter(each.grade.verdict if each.grade else STATUS_NAMES[each.status].lower() for each in run.results)
    parts = [f"Puzzles: {len(run.results)}", *(f"{status}: {count}" for status, count in statuses.most_common())]
    audited = any(result.checks for result in run.results)
    if run.findings is not None and not audited:
        parts.append(f"findings: {len(run.findings)}")
    outcome = last_line(run) if audited else "" if run.score is None else score_text(run)
    return f'<p class="outcome">{outcome}</p>' * bool(outcome) + f'<p class="quiet">{" · ".join(parts)}</p>'
