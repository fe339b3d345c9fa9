"""The small pieces of HTML that the parts of the report share."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from html import escape

from puzzlelens.output.ledger import CHECK_NAMES, FINDING_NAMES
from puzzlelens.output.showing import STATUS_NAMES
from puzzlelens.output.wording import verdict_text
from puzzlelens.results import Checks, Finding, Result

_VERDICT_STYLES = {"correct": "solved", "mistakes": "fault", "unfinished": "solved", "unclear": "unreadable"}
_SIGNS = dict(zip("*/<>^v", "×÷←→↑↓", strict=True))
_CHECK_WORDS = {"passed": "✓ passed", "failed": "✗ failed", "unchecked": "? unchecked", "absent": "– not printed"}


def text(words: str) -> str:
    """A user's text, with control and direction characters spelled out."""
    return escape("".join(char if char.isprintable() or char.isspace() else ascii(char)[1:-1] for char in words))


def bullets(kind: str, items: Iterable[str]) -> str:
    lines = "".join(f'<li class="{kind}">{item}</li>' for item in items)
    return lines and f'<ul class="remarks">{lines}</ul>'


def key(answer: str, marked: Collection[int] = ()) -> str:
    """An answer string that breaks only after a comma. `marked` counts its characters without commas and spaces."""
    parts, position = [], 0
    for part in answer.replace(", ", ",\0").split("\0"):
        glyphs = []
        for char in part:
            counts = not (char in ",;" or char.isspace())
            glyphs.append(f"<mark>{text(char)}</mark>" if counts and position in marked else text(char))
            position += counts
        parts.append(f"<span>{''.join(glyphs)}</span>")
    return f'<code class="key">{" ".join(parts)}</code>'


def finding_line(finding: Finding) -> str:
    name = FINDING_NAMES.get(finding.kind, finding.kind.replace("-", " "))
    return f'<span class="badge">{text(name)}</span> {text(_as_printed(finding.message))}'


def _as_printed(message: str) -> str:
    """A finding names a clue as it is typed, for whoever corrects a transcription. Here it is as in the booklet."""
    if "cage" in message:
        message = re.sub(r"(?<=\d)[*/](?!\w)", lambda sign: _SIGNS[sign[0]], message)
    return re.sub(r"(?<=\d)[<>^v](?=[ ;,.)]|$)", lambda sign: _SIGNS[sign[0]], message)


def badge(result: Result) -> str:
    if result.grade:
        style = _VERDICT_STYLES[result.grade.verdict]
        return f'<span class="badge {style}">{verdict_text(result.grade).capitalize()}</span>'
    status = f'<span class="badge {result.status}">{STATUS_NAMES[result.status]}</span>'
    return status + ' <span class="badge fault">At fault</span>' * (bool(result.findings) and result.status == "solved")


def check_cells(checks: Checks, tag: str) -> str:
    """A sign stands before each word, so that they differ without colour."""
    return "".join(
        f'<{tag} class="check {check}"><small>{CHECK_NAMES[name]}</small>{_CHECK_WORDS[check]}</{tag}>'
        for name, check in checks.to_json().items()
    )
