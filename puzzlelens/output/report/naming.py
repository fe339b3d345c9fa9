"""A report is passed on, so it names files without the folders that they were in."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace

from puzzlelens.results import Failure, Note, Run
from puzzles.errors import PuzzlelensError


def without_folders(run: Run) -> Run:
    """Files of the same name keep as many folders as tell them apart."""
    paths = {each.file for group in (run.results, run.failures, run.notes) for each in group}
    names = _short_names({path for path in paths if "://" not in path})

    def told(path: str, message: str) -> str:
        return message.replace(path, names.get(path, path)) if path else message

    return replace(
        run,
        results=[replace(each, file=names.get(each.file, each.file)) for each in run.results],
        failures=[
            Failure(names.get(each.file, each.file), each.page, PuzzlelensError(told(each.file, str(each.error))))
            for each in run.failures
        ],
        notes=[Note(names.get(each.file, each.file), each.page, told(each.file, each.message)) for each in run.notes],
    )


def _short_names(paths: set[str]) -> dict[str, str]:
    parts = {path: [part for part in re.split(r"[/\\]", path) if part] or [path] for path in paths}
    names: dict[str, str] = {}
    for depth in range(1, max(map(len, parts.values()), default=0) + 1):
        tails = {path: "/".join(own[-depth:]) for path, own in parts.items()}
        uses = Counter(tails.values())
        names = {path: tail for path, tail in tails.items() if uses[tail] == 1} | names
    return names
