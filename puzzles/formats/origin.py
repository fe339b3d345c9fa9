"""Where a puzzle is from. Text and JSON keep that beside its clues."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple


class Origin(NamedTuple):
    file: str | None = None
    page: int | None = None
    label: str | None = None
    """Its printed number."""
    title: str | None = None

    @classmethod
    def among(cls, keys: Mapping[str, Any]) -> Origin:
        """Out of the keys of a JSON object, or the fields of a text. It never fails: an origin decides nothing."""
        file, page, label, title = (_text(keys.get(name)) for name in cls._fields)
        return cls(file, int(page) if page and page.isdecimal() and len(page) < 10 else None, label, title)

    def to_json(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    def to_text(self) -> list[str]:
        """A value with anything that the text format would take for a comment or a break is written in quotes."""
        values = {"number" if name == "label" else name: str(value) for name, value in self.to_json().items()}
        return [f"{name}: {value if _is_plain(value) else _quoted(value)}" for name, value in values.items()]


def _is_plain(text: str) -> bool:
    return text.isprintable() and text == text.strip(" ,;") and not any(mark in text for mark in ("#", "//", '"'))


def _quoted(text: str) -> str:
    return json.dumps(text).replace("#", r"\u0023").replace("//", r"\/\/")


def unquoted(text: str) -> str:
    with suppress(ValueError):
        return str(json.loads(text)) if text.startswith('"') else text
    return text


def _text(value: object) -> str | None:
    return str(value) or None if isinstance(value, str | int | float) else None
