"""Finds what is wrong with a transcription or an answer key. Nothing here opens a file or looks at a pixel."""

from puzzlelens.judging.verify.answers import judge_answer
from puzzlelens.judging.verify.comparison import best_match, compare
from puzzlelens.judging.verify.diagnosis import diagnose

__all__ = ["best_match", "compare", "diagnose", "judge_answer"]
