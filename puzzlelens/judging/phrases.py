"""Small pieces of the sentences in findings."""

from __future__ import annotations

from collections.abc import Iterable


def listed(items: Iterable[object], between: str = ", ", last: str = " and ", most: int = 8) -> str:
    """Some items in a sentence. A long list is cut short."""
    texts = [str(item) for item in items]
    if len(texts) > most + 1:
        texts = [*texts[:most], f"{len(texts) - most} more"]
    return between.join(texts[:-1]) + last + texts[-1] if len(texts) > 1 else "".join(texts)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def numbered(noun: str, indices: Iterable[int]) -> str:
    """Such as "row 3" or "rows 2 and 5", from indices that start at 0."""
    numbers = [index + 1 for index in indices]
    return f"{noun}{'' if len(numbers) == 1 else 's'} {listed(numbers)}"


def clue_text(value: object) -> str:
    """A clue of any layer as a person would type it."""
    match value:
        case None | "" | () | []:
            return "nothing"
        case bool():
            return "one" if value else "none"
        case {"ops": ops, "rel": rel, "value": number}:
            return f"{' '.join(ops)} {rel} {number}"
        case [str(word), int(total)]:
            return f"{word}={total}"
        case [*parts]:
            return " ".join("/".join(part) if isinstance(part, list | tuple) else str(part) for part in parts)
    return str(value)
