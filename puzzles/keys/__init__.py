"""Answer keys, which say how to make the string that a competitor types in to show that a puzzle is solved."""

from puzzles.keys.cells import NoAnswerError
from puzzles.keys.describing import describe_form, describe_key, key_choices, what_it_takes
from puzzles.keys.facets import suited_names, suits
from puzzles.keys.language import NAMES, UNKNOWN, BadKeyError, Key, alternatives, parse_key, tidied
from puzzles.keys.spelling import (
    HOW_TO_GIVE,
    AnswerPart,
    answer,
    check_key,
    has_released_key,
    key_of,
    spelled,
    why_no_answer,
)
from puzzles.keys.typed import has_free_key, key_parts, same_answer

__all__ = [
    "HOW_TO_GIVE",
    "NAMES",
    "UNKNOWN",
    "AnswerPart",
    "BadKeyError",
    "Key",
    "NoAnswerError",
    "alternatives",
    "answer",
    "check_key",
    "describe_form",
    "describe_key",
    "has_free_key",
    "has_released_key",
    "key_choices",
    "key_of",
    "key_parts",
    "parse_key",
    "same_answer",
    "spelled",
    "suited_names",
    "suits",
    "tidied",
    "what_it_takes",
    "why_no_answer",
]
