"""Finds what is wrong with a transcription or an answer key. Nothing here opens a file or looks at a pixel."""

from puzzlelens.verification.answers import judge_answer
from puzzlelens.verification.comparison import best_match, compare
from puzzlelens.verification.diagnosis import diagnose

__all__ = ["best_match", "compare", "diagnose", "judge_answer"]
