"""Judging what people made: transcriptions, booklets, and puzzles solved by hand."""
