"""Scores a round: a competitor's sheet of answer keys against a booklet."""

from puzzlelens.judging.scoring.answer_sheet import SheetLine, read_answer_sheet
from puzzlelens.judging.scoring.scores import scored

__all__ = ["SheetLine", "read_answer_sheet", "scored"]
